#include "ui/match/arena_layout.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "game/arena/closing_walls.h"
#include "ui/match/battle_cards.h"
#include "ui/match/player_panel.h"
#include "view/arena.h"
#include "view/icon.h"

enum {
    PANEL_MIN_WIDTH = 16,
    PANEL_WIDE = 25, /* has room for portraits */
    PANEL_MAX_WIDTH = 38,
    SMALLEST_GOOD_TILE = 3, /* in columns */
    PANEL_ROWS = 20, /* it is at least this tall where the window allows, however low the arena */
    LEGEND_LARGEST = 6,
    LEGEND_GAP = 3,
    FOOT_HINTS = 2,
    FEED_LINE_ROWS = 2, /* what a line of the feed takes in a narrow panel */
    CLOCK_COLUMNS = 9,
    COUNTDOWN_ROWS = 9,
    LAST_SECONDS = 10 * TICKS_PER_SECOND,
};

struct layout {
    struct board_layout arena;
    struct rect field, panel; /* the panel has no width if there is no room for one */
    bool footer;
};

struct size arena_layout_min_size(const struct world *world)
{
    struct size size = board_layout_text((struct size){world->width, world->height}).cells;

    return (struct size){max_int(size.width, 40), max_int(size.height + 2, 12)};
}

/* The panel and the footer give way to the arena, but only as far as makes its tiles larger. */
static struct board_layout fit_arena(const struct display_mode *display, const struct world *world,
                                     struct size window, int spare_rows)
{
    const struct size rooms[] = {
        {window.width - PANEL_WIDE - 1, window.height - 2 - spare_rows},
        {window.width - PANEL_MIN_WIDTH - 1, window.height - 2 - spare_rows},
        {window.width - PANEL_WIDE - 1, window.height - 1},
        {window.width - PANEL_MIN_WIDTH - 1, window.height - 1},
        {window.width, window.height - 1},
    };
    struct board_layout best = board_layout_text((struct size){world->width, world->height});

    for (int i = 0; i < COUNT(rooms); i++) {
        struct board_layout layout = arena_fit(display, world, rooms[i]);
        bool keeps_panel = i < COUNT(rooms) - 1;

        if (board_layout_is_larger(&layout, &best) &&
            (keeps_panel || board_layout_columns(&best) < SMALLEST_GOOD_TILE))
            best = layout;
    }
    return best;
}

int arena_layout_tile_columns(const struct display_mode *display, struct size window)
{
    enum { USUAL_WIDTH = 15, USUAL_HEIGHT = 13 };
    struct board_layout layout =
        board_layout_fit(display, (struct size){USUAL_WIDTH, USUAL_HEIGHT}, true,
                         (struct size){window.width - PANEL_MIN_WIDTH - 1, window.height - 1});

    return board_layout_columns(&layout);
}

static bool has_larger_tiles(const struct display_mode *display, const struct world *world,
                             struct size window, const struct board_layout *than)
{
    struct board_layout layout = fit_arena(display, world, window, 0);

    return board_layout_is_larger(&layout, than);
}

struct size arena_layout_better_window(const struct display_mode *display,
                                       const struct world *world, struct size window)
{
    enum { MORE_COLUMNS = 20, MORE_ROWS = 5 };
    struct board_layout now = fit_arena(display, world, window, 0);
    struct size best = {window.width + MORE_COLUMNS, window.height + MORE_ROWS};

    if (!has_larger_tiles(display, world, best, &now))
        return (struct size){0, 0};
    while (best.height > window.height &&
           has_larger_tiles(display, world, (struct size){best.width, best.height - 1}, &now))
        best.height--;
    while (best.width > window.width &&
           has_larger_tiles(display, world, (struct size){best.width - 1, best.height}, &now))
        best.width--;
    return best;
}

static struct layout lay_out(const struct ui *ui, const struct arena_content *content,
                             struct size window)
{
    struct layout layout = {
        .arena = fit_arena(&ui->display, content->world, window, content->spare_rows)};
    struct size arena = layout.arena.cells;
    int spare = window.width - arena.width;
    int gap = clamp_int((spare - PANEL_WIDE - 1) / 4, 1, 4);
    int margin = spare > PANEL_WIDE + 1; /* at the right, once the panel has its portraits */
    int width = spare > PANEL_MIN_WIDTH
                    ? clamp_int(spare - 2 * gap + 1 - margin, PANEL_MIN_WIDTH, PANEL_MAX_WIDTH)
                    : 0;
    struct rect body = {0, 1, window.width, window.height - 1};
    int x = (spare - (width > 0 ? gap + width : 0)) / 2;

    layout.footer = arena.height < body.height;
    body.height = max_int(body.height - 1 - content->spare_rows, arena.height);
    layout.field = rect_centre(body, arena.width, arena.height);
    layout.field.x = x;
    layout.panel = rect_centre(body, width, clamp_int(PANEL_ROWS, arena.height, body.height));
    layout.panel.height = max_int(layout.panel.height, arena.height);
    layout.panel.y = min_int(layout.panel.y, layout.field.y);
    layout.panel.x = x + arena.width + gap;
    return layout;
}

const char *format_ticks(int ticks, char out[TIME_TEXT_SIZE])
{
    int seconds = seconds_of_ticks(ticks);

    snprintf(out, TIME_TEXT_SIZE, "%d:%02d", seconds / 60, seconds % 60);
    return out;
}

static void draw_header(const struct match *match, const struct arena_content *content,
                        struct grid *grid)
{
    const struct session_state *state = &match->state;
    const struct match_mode *mode = match_mode_of(state);
    const struct world *world = &state->world;
    int left = closing_walls_ticks_left(world);
    char title[MATCH_TITLE_SIZE], time[TIME_TEXT_SIZE], clock[2 * TIME_TEXT_SIZE];

    text_copy(title, sizeof title, state->title);
    if (mode->describe && state->round > 0)
        mode->describe(match, title + strlen(title), sizeof title - strlen(title));
    snprintf(clock, sizeof clock, " %s ", left > 0 ? format_ticks(left, time) : "HURRY!");
    chrome_header(grid, title, content->status ? content->status : clock);
    if (!content->status)
        grid_text(grid, grid->width - text_width(clock) - 1, 0,
                  left > LAST_SECONDS ? STYLE(INK_BRIGHT, INK_RAISED, ATTR_BOLD)
                                      : STYLE(COLOUR_BLACK, INK_BAD, ATTR_BOLD),
                  clock);
}

/* With no footer, the hints for the menu and the help go at the panel's foot. */
static void draw_panel_hints(struct ui *ui, const struct arena_content *content, struct grid *grid,
                             struct rect *panel)
{
    int count = min_int(content->hint_count, FOOT_HINTS);

    panel->height--;
    chrome_hints(ui, grid, (struct rect){panel->x, panel->y + panel->height, panel->width, 1},
                 ALIGN_LEFT, content->hints + content->hint_count - count, count);
}

/*
 * The hints that the panel's foot has no room for, until the feed needs the rows. Returns the rows
 * taken.
 */
static int draw_other_hints(struct ui *ui, const struct match *match,
                            const struct arena_content *content, struct grid *panel,
                            struct rect area)
{
    int count = content->hint_count - FOOT_HINTS;
    struct rect list = {0, 0, area.width, 0};

    list.height = chrome_hint_list(ui, panel, list, content->hints, count);
    list.y = area.y + area.height - list.height;
    if (list.y - area.y < FEED_LINE_ROWS * match->feed.count)
        return 0;
    return chrome_hint_list(ui, panel, list, content->hints, count);
}

/*
 * The common power-ups, at the foot of `area` while the feed can spare the rows. Returns the rows
 * taken.
 */
static int draw_legend(const struct ui *ui, const struct match *match, struct grid *panel,
                       struct rect area, int scale)
{
    static const struct {
        enum item item;
        const char *label;
    } common[] = {{ITEM_BOMB, "bombs"}, {ITEM_FIRE, "range"}, {ITEM_SPEED, "speed"}};
    struct size icon = icon_size(scale, 1);
    int slot = max_int(icon.width, text_width(common[0].label)), rows = icon.height + 1;
    int gap = min_int((area.width - COUNT(common) * slot) / (COUNT(common) - 1), LEGEND_GAP);
    int x = (area.width - COUNT(common) * (slot + gap) + gap) / 2, y = area.y + area.height - rows;

    if (gap < 1 || y - area.y <= max_int(FEED_LINE_ROWS * match->feed.count, 2))
        return 0;
    for (int i = 0; i < COUNT(common); i++, x += slot + gap) {
        icon_item(panel, x + (slot - icon.width) / 2, y, &ui->display, scale, common[i].item);
        grid_label(panel, x, y + icon.height, slot, ALIGN_CENTRE, STYLE(INK_DIM), common[i].label);
    }
    return rows + 1;
}

/* The players, with a countdown below them; or a result in their place. Returns the rows taken. */
static int draw_panel_top(struct ui *ui, const struct match *match, const struct round_card *card,
                          struct grid *panel)
{
    const struct match_mode *mode = match_mode_of(&match->state);
    bool own = mode->panel && match->state.round > 0;

    if (card && card->is_result)
        return round_card_draw(ui, match, card, panel);

    int y = own ? mode->panel(ui, match, panel) : player_panel_draw(ui, match, panel);

    if (!card)
        return y;
    y = clamp_int(y, 0, max_int(panel->height - COUNTDOWN_ROWS, 0));

    struct grid rest =
        grid_part(panel, (struct rect){0, y + 1, panel->width, panel->height - y - 1});

    grid_fill(panel, (struct rect){0, y, panel->width, panel->height - y}, ' ',
              STYLE(INK_TEXT, INK_BACK));
    chrome_rule(panel, 0, y, panel->width, NULL);
    return y + 1 + round_card_draw(ui, match, card, &rest);
}

static void draw_panel(struct ui *ui, const struct match *match,
                       const struct arena_content *content, const struct layout *layout,
                       struct grid *panel)
{
    int y = draw_panel_top(ui, match, content->card, panel);
    struct rect feed_area = {0, y + 1, panel->width, panel->height - y - 1};

    if (feed_area.height <= 0)
        return;
    chrome_rule(panel, 0, y, panel->width, NULL);
    if (layout->footer || ui->unattended)
        feed_area.height -=
            draw_legend(ui, match, panel, feed_area,
                        min_int(board_layout_columns(&layout->arena), LEGEND_LARGEST));
    else
        feed_area.height -= draw_other_hints(ui, match, content, panel, feed_area);
    feed_draw(ui, &match->feed, panel, feed_area);
}

void arena_layout_draw_hint(struct grid *grid, struct rect field, uint8_t ink, const char *text)
{
    if (field.y > 1 && text_width(text) <= field.width)
        chrome_strip(grid, (struct rect){field.x, field.y - 1, field.width, 1}, false, ink, text);
    else
        chrome_strip(grid, (struct rect){0, 0, grid->width - CLOCK_COLUMNS, 1}, false, ink, text);
}

/* A countdown becomes one line, and a result goes in the half where the last kill was not. */
static void draw_card_without_panel(struct ui *ui, const struct arena_content *content,
                                    struct grid *grid, struct rect field)
{
    const struct round_card *card = content->card;
    struct rect half = {0, 1, grid->width, max_int((grid->height - 1) / 2, 7)};
    char line[2 * CARD_WORDS_SIZE];

    if (!card->is_result) {
        snprintf(line, sizeof line, "%s%s", *card->text ? "Get ready! " : "", card->headline);
        arena_layout_draw_hint(grid, field, INK_GOLD, line);
        return;
    }
    if (player_tile(last_player_out(content->world)).y * 2 < content->world->height)
        half.y = grid->height - half.height;
    round_card_draw_banner(ui, card, grid, half);
}

/* Under the arena alone, where there is room, so that it hides nothing on the panel. */
static void draw_advice(const struct layout *layout, struct grid *grid, const char *line)
{
    struct rect field = layout->field;
    int foot = field.y + field.height;
    int left = max_int(field.x - 1, 0), right = field.x + field.width + 1;
    struct rect below = {left, foot, min_int(right, grid->width) - left, 0};

    if (foot + grid_wrap(grid, below, ALIGN_CENTRE, STYLE(INK_KEY), line) < grid->height)
        chrome_strip(grid, below, false, INK_KEY, line);
    else if (foot < grid->height)
        chrome_strip(grid, (struct rect){0, foot, grid->width, 1}, true, INK_KEY, line);
    else if (layout->panel.width > 0)
        chrome_strip(grid, (struct rect){right, 0, grid->width - right, grid->height}, true,
                     INK_KEY, line);
    else
        arena_layout_draw_hint(grid, field, INK_KEY, line);
}

struct rect arena_layout_draw(struct ui *ui, const struct match *match,
                              const struct arena_content *content, struct grid *grid)
{
    struct layout layout = lay_out(ui, content, (struct size){grid->width, grid->height});
    struct arena_view view = {.display = &ui->display,
                              .layout = layout.arena,
                              .you = match->room.mine,
                              .teams = match->state.teams,
                              .characters = match->room.characters,
                              .effects = content->effects,
                              .tick_parts = content->tick_parts,
                              .blast_marks = content->blast_marks};

    draw_header(match, content, grid);
    arena_draw(grid, layout.field.x, layout.field.y, content->world, &view);
    if (layout.footer)
        chrome_footer(ui, grid, content->hints, content->hint_count);
    else
        draw_panel_hints(ui, content, grid, &layout.panel);
    if (layout.panel.width > 0) {
        struct grid panel = grid_part(grid, layout.panel);

        draw_panel(ui, match, content, &layout, &panel);
    } else if (content->card) {
        draw_card_without_panel(ui, content, grid, layout.field);
    }
    if (content->advice)
        draw_advice(&layout, grid, content->advice);
    return layout.field;
}

void arena_layout_take_events(struct ui *ui, struct match *match, const struct events *events)
{
    static const struct {
        enum event_type type;
        enum sound sound;
    } sounds[] = {
        {EVENT_BOMB, SOUND_BOMB},
        {EVENT_BLAST, SOUND_BLAST},
        {EVENT_PICKUP, SOUND_PICKUP},
        {EVENT_KICK, SOUND_KICK},
        {EVENT_PUSH, SOUND_KICK},
        {EVENT_PORTAL, SOUND_PORTAL},
        {EVENT_CURSE, SOUND_CURSE},
        {EVENT_SHIELD, SOUND_SHIELD},
        {EVENT_TRAP, SOUND_TRAP},
        {EVENT_RESCUE, SOUND_RESCUE},
        {EVENT_DEATH, SOUND_DEATH},
        {EVENT_CLOSING, SOUND_HURRY},
        {EVENT_WALL, SOUND_WALL},
        {EVENT_WOUND, SOUND_CRACK},
        {EVENT_SLAY, SOUND_BRICK},
        {EVENT_BOSS_HIT, SOUND_TRAP},
        {EVENT_EXIT, SOUND_RESCUE},
        {EVENT_RETURN, SOUND_SHIELD},
        {EVENT_HURRY, SOUND_HURRY},
        {EVENT_CROWN, SOUND_CROWN},
        {EVENT_CROWN_LOST, SOUND_CROWN_LOST},
        {EVENT_THROW, SOUND_THROW},
        {EVENT_BOUNCE, SOUND_BOUNCE},
        {EVENT_LAND, SOUND_BOMB},
        {EVENT_DAZE, SOUND_DAZE},
        {EVENT_JUMP, SOUND_JUMP},
    };

    effects_add(&match->effects, events->list, events->count);
    for (const struct event *event = events->list; event < events->list + events->count; event++) {
        feed_event(ui, match, event);
        for (int i = 0; i < COUNT(sounds); i++)
            if (sounds[i].type == event->type)
                ui_sound(ui, sounds[i].sound);
    }
}
