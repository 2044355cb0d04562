#include "ui/match/round_card.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "match/standings.h"
#include "ui/match/arena_layout.h"
#include "ui/widget/headline.h"

enum { PORTRAIT_COLUMNS = 8, CHEER_TICKS = 4 * TICKS_PER_SECOND, FRAME_TICKS = 2 };
enum { FIGURE_COLUMNS = 6, NAME_COLUMNS = 7 };

void round_card_begin_result(struct round_card *card, const char *headline, struct shades shades)
{
    *card = (struct round_card){.shades = shades, .is_result = true};
    text_copy(card->headline, sizeof card->headline, headline);
}

void round_card_add_text(struct round_card *card, const char *format, ...)
{
    size_t length = strlen(card->text);
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(card->text + length, sizeof card->text - length, format, arguments);
    va_end(arguments);
}

/* The cells of the card's portraits side by side, with the rows that heads rise into. */
static struct size portraits_size(const struct ui *ui, const struct round_card *card)
{
    struct size size = icon_size(PORTRAIT_COLUMNS, 1);

    if (!card->portraits || !display_has_pixels(&ui->display))
        return (struct size){0, 0};
    return (struct size){size.width * __builtin_popcount(card->portraits),
                         size.height + icon_player_rise(&ui->display, PORTRAIT_COLUMNS)};
}

/* Those of a large team overlap. */
static void draw_portraits(struct ui *ui, const struct match *match, const struct round_card *card,
                           struct grid *grid, struct rect area)
{
    int count = __builtin_popcount(card->portraits);
    int stride = min_int(PORTRAIT_COLUMNS, (area.width - PORTRAIT_COLUMNS) / max_int(count - 1, 1));
    int x = area.x + (area.width - PORTRAIT_COLUMNS - (count - 1) * stride) / 2;
    int y = area.y + area.height - icon_size(PORTRAIT_COLUMNS, 1).height;
    int age = min_int(match_phase_ticks(ui, match), CHEER_TICKS);

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (!(card->portraits >> seat & 1))
            continue;
        icon_player(grid, x, y, &ui->display, PORTRAIT_COLUMNS,
                    match_portrait(match, seat, card->pose, age));
        x += stride;
    }
    if (age < CHEER_TICKS)
        ui_wake_in(ui, FRAME_TICKS * TICK_MS);
}

/* The portraits beside the headline, or above it, or not at all. Returns the rows taken. */
static int draw_heading(struct ui *ui, const struct match *match, const struct round_card *card,
                        struct grid *grid, struct size room)
{
    struct size portraits = portraits_size(ui, card);
    struct rect rest = {0, 0, room.width, room.height};
    struct headline beside =
        headline_fit(&ui->display, card->headline,
                     (struct size){room.width - portraits.width - 1, room.height}, true);
    struct headline below =
        headline_fit(&ui->display, card->headline,
                     (struct size){room.width, room.height - portraits.height}, true);
    struct headline headline = headline_fit(&ui->display, card->headline, room, true);
    bool has_room = portraits.height > 0 && portraits.height <= room.height;

    if (has_room && beside.font != FONT_COUNT) {
        int x = (room.width - portraits.width - 1 - beside.size.width) / 2;

        rest = (struct rect){x + portraits.width + 1, 0, beside.size.width,
                             max_int(beside.size.height, portraits.height)};
        draw_portraits(ui, match, card, grid,
                       (struct rect){x, (rest.height - portraits.height) / 2, portraits.width,
                                     portraits.height});
        headline_draw(&beside, card->shades, grid, rest);
        return rest.height;
    }
    if (has_room && portraits.height < room.height && below.font == headline.font) {
        draw_portraits(ui, match, card, grid, (struct rect){0, 0, room.width, portraits.height});
        rest.y = portraits.height;
        headline = below;
    }
    rest.height = headline.size.height;
    headline_draw(&headline, card->shades, grid, rest);
    return rest.y + rest.height;
}

enum { FIGURE_COUNT = 3 };

/* As many figures as leave room for a name, from the right. Returns the columns left for it. */
static int draw_figure_row(struct grid *grid, int y, struct style style,
                           const char *const figures[FIGURE_COUNT])
{
    int x = grid->width;

    for (int i = FIGURE_COUNT - 1; i >= 0; i--) {
        int width = i == FIGURE_COUNT - 1 ? FIGURE_COLUMNS - 1 : FIGURE_COLUMNS;

        if (x - width < NAME_COLUMNS)
            break;
        x -= width;
        grid_label(grid, x, y, width, ALIGN_RIGHT, style, figures[i]);
    }
    return x;
}

static void draw_player_figures(const struct ui *ui, const struct match *match, int seat,
                                struct grid *grid, int y)
{
    const struct session_state *state = &match->state;
    const struct world *world = &state->world;
    const struct standing *standing = &state->standings[seat];
    const struct player *player = &world->players[seat];
    char first[TIME_TEXT_SIZE], kills[16], score[16];

    if (world->objective == OBJECTIVE_CROWN)
        format_ticks(contest_score(world, seat) / TICKS_PER_SECOND * TICKS_PER_SECOND, first);
    else if (world_objective(world)->is_contest)
        snprintf(first, sizeof first, "%d", contest_score(world, seat));
    else if (player_stands(player))
        text_copy(first, sizeof first, "-");
    else
        format_ticks(player->fell_at, first);
    snprintf(kills, sizeof kills, "%d", standing->round_kills);
    snprintf(score, sizeof score, "%d", state->goal > 0 ? standing->points : standing->wins);

    int width = draw_figure_row(grid, y, STYLE(world->winners >> seat & 1 ? INK_GOLD : INK_TEXT),
                                (const char *const[]){first, kills, score});

    grid_label(grid, 0, y, width + 1, ALIGN_LEFT,
               STYLE(match_colour(ui, match, seat), INK_NONE, ATTR_BOLD), match_name(match, seat));
}

static void draw_figures(const struct ui *ui, const struct match *match, struct grid *grid, int y)
{
    const struct session_state *state = &match->state;
    const char *first = state->world.objective == OBJECTIVE_CROWN    ? "crown"
                        : world_objective(&state->world)->is_contest ? "tiles"
                                                                     : "out";
    int seats[MAX_PLAYERS];

    draw_figure_row(grid, y, STYLE(INK_DIM),
                    (const char *const[]){first, "kills", state->goal > 0 ? "pts" : "wins"});
    standings_sort(state, standing_placed_higher, seats);
    for (int i = 0; i < state->world.player_count; i++)
        draw_player_figures(ui, match, seats[i], grid, y + 1 + i);
}

int round_card_draw(struct ui *ui, const struct match *match, const struct round_card *card,
                    struct grid *panel)
{
    struct style style = STYLE(INK_BRIGHT);
    struct rect text = {0, 0, panel->width, 0};
    int hint_rows = chrome_hint_list(ui, panel, text, card->hints, CARD_MAX_HINTS);
    int figure_rows = card->figures ? match->state.world.player_count + 2 : 0;

    text.height = *card->text ? grid_wrap(panel, text, ALIGN_CENTRE, style, card->text) : 0;

    int spare = panel->height - 1 - text.height - (hint_rows > 0 ? hint_rows + 1 : 0);

    if (figure_rows > spare)
        figure_rows = 0;
    spare = max_int(spare - figure_rows, 0);

    int top = card->is_result && spare > 2 * icon_size(PORTRAIT_COLUMNS, 1).height;
    struct grid heading = grid_part(panel, (struct rect){0, top, panel->width, 1 + spare - top});

    text.y = top + draw_heading(ui, match, card, &heading, rect_size(grid_rect(&heading)));
    text.height = min_int(text.height, panel->height - text.y - hint_rows);
    grid_wrap(panel, text, ALIGN_CENTRE, style, card->text);

    int y = text.y + text.height;

    if (figure_rows > 0)
        draw_figures(ui, match, panel, y + 1);
    y += figure_rows;
    if (hint_rows > 0)
        y = min_int(y + 1, panel->height - hint_rows);
    return y + chrome_hint_list(ui, panel, (struct rect){0, y, panel->width, hint_rows},
                                card->hints, CARD_MAX_HINTS);
}

void round_card_draw_banner(struct ui *ui, const struct round_card *card, struct grid *grid,
                            struct rect area)
{
    struct banner banner = {card->headline, card->shades, card->text, .hints = card->hints};

    for (int i = 0; i < CARD_MAX_HINTS; i++)
        if (card->hints[i].what)
            banner.hint_count = i + 1;
    chrome_banner(ui, grid, area, &banner);
}
