#include "ui/online/screens.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "ui/match/arena_layout.h"
#include "ui/online/online_state.h"
#include "ui/online/replay_download.h"
#include "ui/solo/high_scores.h"
#include "ui/widget/dialog.h"
#include "ui/widget/menu.h"
#include "view/icon.h"

enum { RECORD_WIDTH = 28, GUTTER = 3, FIGURE_SCALE = 8, PAGE_WIDTH = 88, PAGE_HEIGHT = 26 };

struct profile_screen {
    bool own, loaded;
    char problem[CHAT_SIZE];
    struct profile profile;
    struct menu menu;
    struct replay_download download;
};

static void profile_open(struct ui *ui, void *state, const void *argument)
{
    struct profile_screen *screen = state;

    screen->own = !argument || strcmp(argument, online_of(ui)->welcome.name) == 0;
    hub_client_ask_text(ui->link, REQUEST_PROFILE, screen->own ? "" : argument);
}

static void profile_close(struct ui *ui, void *state)
{
    (void)ui;
    buffer_free(&((struct profile_screen *)state)->download.bytes);
}

static void take_profile(struct profile_screen *screen, const struct profile *profile)
{
    static const char *const places[MAX_PLAYERS + 1] = {"-",   "1st", "2nd", "3rd", "4th",
                                                        "5th", "6th", "7th", "8th"};

    screen->profile = *profile;
    screen->loaded = true;
    menu_clear(&screen->menu);
    for (int i = 0; i < profile->replay_count; i++) {
        const struct replay_entry *entry = &profile->replays[i];
        struct menu_row *row = menu_add(&screen->menu, i, entry->map, NULL);
        char change[16] = "", length[TIME_TEXT_SIZE];

        if (entry->rated)
            snprintf(change, sizeof change, "%+d", entry->change);
        snprintf(row->value, sizeof row->value, "%s of %d %5s %4s", places[entry->place],
                 entry->seats, format_ticks(entry->ticks, length), change);
        row->ink = entry->place == 1 ? INK_GOLD : INK_NONE;
    }
}

static void take_refusal(struct profile_screen *screen, const struct refusal *refusal)
{
    if (refusal->request == REQUEST_PROFILE) {
        text_copy(screen->problem, sizeof screen->problem, refusal->text);
        screen->loaded = false;
        menu_clear(&screen->menu);
    }
}

static void profile_message(struct ui *ui, void *state, const struct message *message)
{
    struct profile_screen *screen = state;

    replay_download_take(ui, &screen->download, message);
    if (message->type == MESSAGE_PROFILE)
        take_profile(screen, &message->profile);
    else if (message->type == MESSAGE_REFUSED)
        take_refusal(screen, &message->refusal);
    else if (message->type == MESSAGE_WELCOME && screen->own)
        hub_client_ask_text(ui->link, REQUEST_PROFILE, "");
}

static void delete_record(struct ui *ui, void *owner, int answer)
{
    (void)owner;
    if (answer == 1)
        hub_client_ask(ui->link, REQUEST_FORGET);
}

static void confirm_delete(struct ui *ui)
{
    dialog_ask(ui,
               &(struct question){
                   .title = "Delete your record?",
                   .text = "Your name, rating, statistics, settings, story progress, replays and "
                           "uploads will be gone for good, for all of your keys.",
                   .answers = {"Keep it", "Delete it"},
                   .answered = delete_record,
               });
}

static bool profile_input(struct ui *ui, void *state, const struct input *input)
{
    struct profile_screen *screen = state;
    struct menu_event event = menu_input(ui, &screen->menu, input);

    if (event.id != MENU_NOTHING) {
        replay_download_start(ui, &screen->download, REQUEST_REPLAY,
                              screen->profile.replays[event.id].id);
    } else if (screen->own && input_is(input, 'n')) {
        online_rename(ui);
    } else if (screen->own && input_is(input, 'b')) {
        screen_push(ui, &high_scores_screen, NULL);
    } else if (screen->own && screen->loaded && input_is(input, 'x')) {
        confirm_delete(ui);
    } else {
        return event.used;
    }
    return true;
}

/* Returns the rows that it took. */
static int draw_rating(const struct ui *ui, const struct record *record, struct grid *card)
{
    bool pictured = display_has_pixels(&ui->display) && card->height >= 14;
    int x = pictured ? FIGURE_SCALE + 2 : 0;
    char rating[16];

    if (pictured)
        icon_player(card, 0, 2, &ui->display, FIGURE_SCALE,
                    (struct portrait){chat_box_character(record->name),
                                      chat_box_character(record->name), NO_TEAM, POSE_STAND, 0,
                                      false});
    snprintf(rating, sizeof rating, "%d", record->rating);
    if (!record->rating)
        grid_text(card, x, pictured ? 3 : 1, STYLE(INK_DIM), "Not yet rated");
    else if (pictured)
        big_font_draw(card, x, 2, FONT_SMALL, SHADES_GOLD, rating);
    if (record->rating && !record->rank)
        grid_printf(card, x, pictured ? 5 : 1, STYLE(INK_GOLD), "Rated %s, banned", rating);
    else if (record->rating)
        grid_printf(card, x, pictured ? 5 : 1, STYLE(INK_GOLD), "Rated %s, no. %d", rating,
                    record->rank);
    if (!record->rating || !record_is_provisional(record))
        return pictured ? 7 : 2;
    grid_printf(card, x, pictured ? 6 : 2, STYLE(INK_DIM), "Provisional: %d/%d",
                record->rated_rounds, PROVISIONAL_ROUNDS);
    return pictured ? 7 : 3;
}

/* Returns the rows that it took. */
static int draw_record(const struct ui *ui, const struct record *record, struct grid *card)
{
    const struct {
        const char *label;
        int value;
    } stats[] = {{"Rounds", record->rounds},      {"Rated rounds", record->rated_rounds},
                 {"Wins", record->wins},          {"Kills", record->kills},
                 {"Chain kills", record->chains}, {"Deaths", record->deaths}};
    int y = draw_rating(ui, record, card);

    chrome_rule(card, 0, 0, card->width, record->name);
    for (int i = 0; i < COUNT(stats); i++, y++) {
        grid_text(card, 0, y, STYLE(INK_TEXT), stats[i].label);
        grid_printf(card, card->width - 9, y, STYLE(INK_BRIGHT, INK_NONE, ATTR_BOLD), "%9d",
                    stats[i].value);
    }
    if (record->rounds == 0)
        return y;

    int percent = (int)(100LL * min_int(record->wins, record->rounds) / record->rounds);

    grid_printf(card, 0, ++y, STYLE(INK_TEXT), "Won %d%%", percent);
    grid_meter(card, 10, y, card->width - 10, percent, 100, INK_GOOD);
    return y + 1;
}

static void draw_titles(const struct titles *titles, struct grid *card, int y)
{
    char text[CUP_TEXT_SIZE];

    if (titles->count == 0)
        return;
    snprintf(text, sizeof text, "%d cup%s, %d tournament%s", titles->cups,
             titles->cups == 1 ? "" : "s", titles->tournaments,
             titles->tournaments == 1 ? "" : "s");
    chrome_rule(card, 0, y++, card->width, text);
    for (int i = 0; i < titles->count; i++) {
        const struct won_title *title = &titles->list[i];

        snprintf(text, sizeof text, "Won %s%s", title->name,
                 title->name[0] ? ""
                 : title->cup   ? "a private cup"
                                : "a private tournament");
        grid_label(card, 0, y + i, card->width, ALIGN_LEFT, STYLE(title->cup ? INK_GOLD : INK_TEXT),
                   text);
    }
}

static void draw_replays(const struct ui *ui, struct profile_screen *screen, struct grid *grid,
                         struct rect area)
{
    const struct menu_row *row = menu_current(&screen->menu);
    struct rect note = {area.x, area.y + area.height - 3, area.width, 3};
    char text[2 * INVITE_SIZE];

    chrome_rule(grid, area.x, area.y, area.width, "Recent rounds");
    if (!row) {
        grid_text(grid, area.x, area.y + 2, STYLE(INK_DIM), "None yet. Go and play one!");
        return;
    }
    menu_draw(&screen->menu, grid, (struct rect){area.x, area.y + 1, area.width, area.height - 5});
    snprintf(text, sizeof text, "To keep this one:\nssh %s replay %u > FILE",
             online_of(ui)->welcome.invite, (unsigned)screen->profile.replays[row->id].id);
    grid_wrap(grid, note, ALIGN_LEFT, STYLE(INK_DIM), text);
}

static void profile_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct profile_screen *screen = state;
    const struct hint hints[] = {
        {"Enter", screen->menu.count ? "watch" : NULL, KEY_ENTER},
        {"N", screen->own ? "change name" : NULL, 'n'},
        {"B", screen->own ? "best scores" : NULL, 'b'},
        {"X", screen->own && screen->loaded ? "delete record" : NULL, 'x'},
        {"Esc", "back", KEY_ESCAPE},
    };
    struct rect body = online_page(ui, grid, "Profile", hints, COUNT(hints));
    int record_width = body.width >= 64 || !screen->own ? RECORD_WIDTH : 0;

    if (!screen->loaded) {
        grid_wrap(grid, rect_centre(body, min_int(body.width, 40), 3), ALIGN_CENTRE,
                  STYLE(INK_TEXT), screen->problem[0] ? screen->problem : "Loading");
        return;
    }
    body = rect_centre(body, screen->own ? min_int(body.width, PAGE_WIDTH) : RECORD_WIDTH,
                       min_int(body.height, PAGE_HEIGHT));

    struct grid card = grid_part(grid, (struct rect){body.x, body.y, record_width, body.height});
    int taken = record_width ? record_width + GUTTER : 0;

    draw_titles(&screen->profile.titles, &card,
                draw_record(ui, &screen->profile.record, &card) + 1);
    if (screen->own)
        draw_replays(ui, screen, grid,
                     (struct rect){body.x + taken, body.y, body.width - taken, body.height});
}

const struct screen_class profile_screen = {
    .size = sizeof(struct profile_screen),
    .open = profile_open,
    .close = profile_close,
    .input = profile_input,
    .message = profile_message,
    .draw = profile_draw,
};
