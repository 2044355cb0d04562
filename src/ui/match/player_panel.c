#include "ui/match/player_panel.h"

#include <stdio.h>

#include "base/text.h"
#include "view/icon.h"

/* The widths in which all three figures, or two of them, can be given in words. */
enum { FEED_ROWS = 4, TEXT_WIDTH = 25, FOLDED_WIDTH = 20, IMAGE_PORTRAIT = 4 };

/* The ways to show a player, from the fullest. */
static const struct entry_layout {
    int rows;     /* with the gap below */
    int portrait; /* its scale, or 0 */
    int width;    /* the least */
} entry_layouts[] = {
    {4, 6, TEXT_WIDTH + 8}, {3, 4, FOLDED_WIDTH + 5}, {3, 0, TEXT_WIDTH}, {2, 0, 0}, {1, 0, 0},
};

/* One player's lines. */
struct entry {
    struct ui *ui;
    const struct match *match;
    int seat;
    const struct player *player;
    struct grid grid;
    bool narrow;
    bool folded; /* speed goes on the last row */
};

/* Draws text at the right end of a row, and returns the columns left before it. */
static int draw_right(struct entry *entry, int y, struct style style, const char *text)
{
    int x = entry->grid.width - text_width(text);

    grid_text(&entry->grid, x, y, style, text);
    return x - 1;
}

/* Their side's seconds with the crown, or its tiles. The leaders' score stands out. */
static int draw_contest_score(struct entry *entry)
{
    const struct world *world = &entry->match->state.world;
    int score = contest_score(world, entry->seat);
    bool leads = contest_leaders(world) >> entry->seat & 1;
    char text[32];

    if (world->objective == OBJECTIVE_CROWN)
        snprintf(text, sizeof text, entry->narrow ? " %ds " : " %d/%ds ", score / TICKS_PER_SECOND,
                 CROWN_TICKS / TICKS_PER_SECOND);
    else
        snprintf(text, sizeof text, entry->narrow ? " %d " : " %d tiles ", score);
    return 1 +
           draw_right(entry, 0,
                      leads ? STYLE(INK_GOLD, INK_NONE, ATTR_BOLD | ATTR_REVERSE) : STYLE(INK_TEXT),
                      text);
}

static int draw_score(struct entry *entry)
{
    const struct session_state *state = &entry->match->state;
    const struct standing *standing = &state->standings[entry->seat];
    int count = state->goal > 0 ? standing->points : standing->wins;
    char text[32];

    if (world_objective(&state->world)->is_contest)
        return draw_contest_score(entry);
    if (!mode_get(state->mode)->competitive || state->round == 0)
        return entry->grid.width;
    if (entry->narrow)
        snprintf(text, sizeof text, "%d", count);
    else
        snprintf(text, sizeof text, "%d %s%s", count, state->goal > 0 ? "pt" : "win",
                 count == 1 ? " " : "s");
    return draw_right(entry, 0, STYLE(count > 0 ? INK_GOLD : INK_DIM), text);
}

/* What to say after a name: that it is the reader's, or who really plays it. */
static const char *role_of(const struct entry *entry)
{
    const struct room_view *room = &entry->match->room;

    if (match_is_mine(entry->match, entry->seat))
        return "YOU";
    return room->seats[entry->seat].away ? "away" : "";
}

static void draw_name(struct entry *entry, int width)
{
    const struct match *match = entry->match;
    bool mine = match_is_mine(match, entry->seat);
    uint8_t colour = match_colour(entry->ui, match, entry->seat);
    const char *name = match_name(match, entry->seat), *role = role_of(entry);
    bool chip = !entry->folded || match->state.teams;
    int x = chip ? 1 + icon_player_chip(&entry->grid, 0, 0, &entry->ui->display, entry->seat,
                                        match_team(match, entry->seat))
                 : 0;
    int role_x = x + text_width(name) + 1;

    /* The YOU label may cut a name short, unless several people share this terminal. */
    if (match->room.mine == 1U << entry->seat)
        role_x = min_int(role_x, width - text_width(role));
    grid_label(&entry->grid, x, 0, min_int(role_x - 1, width) - x, ALIGN_LEFT,
               STYLE(player_stands(entry->player) ? colour : INK_DIM, INK_NONE, ATTR_BOLD), name);
    if (role_x + text_width(role) <= width)
        grid_text(&entry->grid, role_x, 0,
                  mine ? STYLE(INK_BRIGHT, INK_NONE, ATTR_BOLD | ATTR_REVERSE) : STYLE(INK_DIM),
                  role);
}

enum { STAT_COUNT = 3 };

struct stat_row {
    const char *label, *letter;
    int value, first;
};

/* The columns that some figures take in words, with no gaps between them. */
static int width_in_words(const struct stat_row *stats, int count)
{
    int width = 0;

    for (int i = 0; i < count; i++)
        width += snprintf(NULL, 0, "%s%d", stats[i].label, stats[i].value);
    return width;
}

/* Long figures take the room of gaps, and then of words. Returns the column after the last. */
static int draw_stats(struct entry *entry)
{
    const struct player *player = entry->player;
    const struct rules *rules = &entry->match->state.world.rules;
    const struct stat_row stats[STAT_COUNT] = {{"bombs ", "b", player->bombs, rules->bombs},
                                               {"range ", "r", player->range, rules->range},
                                               {"speed ", "s", player_speed(player), rules->speed}};
    int on_first_row = STAT_COUNT - entry->folded;
    int gap =
        min_int((entry->grid.width - width_in_words(stats, on_first_row)) / (on_first_row - 1), 2);
    bool words = !entry->narrow && gap > 0;
    int x = 0;

    for (int i = 0; i < STAT_COUNT; i++) {
        bool gained = stats[i].value > stats[i].first;
        bool below = i == on_first_row;

        x = grid_text(&entry->grid, below ? 0 : x, 1 + below, STYLE(INK_DIM),
                      words ? stats[i].label : stats[i].letter);
        x = grid_printf(&entry->grid, x, 1 + below,
                        gained ? STYLE(INK_GOOD, INK_NONE, ATTR_BOLD) : STYLE(INK_TEXT), "%d",
                        stats[i].value);
        x += words && !below ? gap : 1;
    }
    return x;
}

static void draw_bubble(struct entry *entry)
{
    int ticks = entry->player->trapped_ticks;
    int x = grid_printf(&entry->grid, 0, 1, STYLE(INK_KEY, INK_NONE, ATTR_BOLD), "trapped %ds ",
                        seconds_of_ticks(ticks));

    grid_meter(&entry->grid, x, 1, entry->grid.width - x, ticks,
               entry->match->state.world.rules.trap, INK_KEY);
}

static void draw_out(struct entry *entry)
{
    const struct player *player = entry->player;
    const struct world *world = &entry->match->state.world;
    bool killed = player->hit_by < MAX_PLAYERS && player->hit_by != entry->seat;
    int x = grid_text(&entry->grid, 0, 1, STYLE(INK_BAD), "out");

    if (world_objective(world)->is_contest && !world->over)
        grid_printf(&entry->grid, x, 1, STYLE(INK_DIM), ", back in %d",
                    seconds_of_ticks(player->fell_at + RESPAWN_TICKS - world->tick));
    else if (player->state == PLAYER_GHOST)
        grid_text(&entry->grid, x, 1, STYLE(INK_DIM), ", on the rim");
    else if (killed && !entry->narrow)
        grid_printf(&entry->grid, x, 1, STYLE(INK_DIM), ", to %s",
                    match_name(entry->match, player->hit_by));
}

/* Whether they carry an item that does not already show in their figures. */
static bool has_ability(const struct player *player, int item)
{
    return player->carried[item] > 0 && !item_kinds[item].apply;
}

static int width_of_count(int count)
{
    return count > 0 ? snprintf(NULL, 0, " +%d", count) : 0;
}

int player_panel_abilities(struct grid *grid, const struct player *player, int x, int y, int end)
{
    int left = 0;

    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        left += has_ability(player, item);
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        const char *title = item_kinds[item].title;

        if (has_ability(player, item) && x + text_width(title) + width_of_count(left - 1) <= end) {
            x = grid_text(grid, x, y, STYLE(INK_GOLD), title) + 1;
            left--;
        }
    }
    if (left > 0 && x - 1 + width_of_count(left) <= end)
        x = grid_printf(grid, x, y, STYLE(INK_GOLD), "+%d", left) + 1;
    return x;
}

/* Names their curse, crown or abilities. */
static void draw_extras(struct entry *entry, int x, int y, int end)
{
    const struct player *player = entry->player;

    if (player->crowned && player->curse == CURSE_NONE) {
        grid_label(&entry->grid, x, y, end - x, ALIGN_LEFT, STYLE(INK_GOLD, INK_NONE, ATTR_BOLD),
                   "CROWN");
        return;
    }
    if (player->curse != CURSE_NONE) {
        char text[64];

        snprintf(text, sizeof text, "%s %ds", curse_titles[player->curse],
                 seconds_of_ticks(player->curse_ticks));
        grid_label(&entry->grid, x, y, end - x, ALIGN_LEFT, STYLE(INK_BAD), text);
        return;
    }
    player_panel_abilities(&entry->grid, player, x, y, end);
}

static int draw_latency(struct entry *entry, int y)
{
    int latency = entry->match->room.seats[entry->seat].latency;
    char text[32];

    if (!ui_may(entry->ui, UI_MAY_ONLINE) || latency == 0)
        return entry->grid.width;
    snprintf(text, sizeof text, entry->narrow ? "%dms" : "%d ms", latency);
    return draw_right(entry, y, STYLE(latency < 150 ? INK_DIM : INK_WARN), text);
}

static void draw_lines(struct entry *entry)
{
    int last = entry->grid.height - 1;
    int x = 0;

    draw_name(entry, draw_score(entry));
    if (entry->player->state == PLAYER_TRAPPED)
        draw_bubble(entry);
    else if (!player_stands(entry->player))
        draw_out(entry);
    else
        x = draw_stats(entry);
    if (last >= 2 || x > 0) {
        int end = draw_latency(entry, last);

        if (player_stands(entry->player))
            draw_extras(entry, last >= 2 && !entry->folded ? 0 : x, last, end);
    }
}

static void draw_one_line(struct entry *entry)
{
    const struct player *player = entry->player;
    char text[32] = "out";

    if (world_objective(&entry->match->state.world)->is_contest) {
        draw_name(entry, draw_contest_score(entry));
        return;
    }
    if (player->state == PLAYER_TRAPPED)
        snprintf(text, sizeof text, "(%ds)", seconds_of_ticks(player->trapped_ticks));
    else if (player_stands(player))
        snprintf(text, sizeof text, "%d/%d/%d", player->bombs, player->range, player_speed(player));
    draw_name(entry, draw_right(entry, 0, STYLE(INK_TEXT), text));
}

static enum pose pose_of(const struct entry *entry)
{
    const struct world *world = &entry->match->state.world;

    if (entry->player->state == PLAYER_TRAPPED)
        return POSE_TRAPPED;
    if (!player_stands(entry->player))
        return POSE_FALLEN;
    return world->over && world->winners >> entry->seat & 1 ? POSE_CHEER : POSE_STAND;
}

static void draw_entry(struct entry *entry, const struct entry_layout *entry_layout,
                       struct grid *panel, int y)
{
    struct rect area = {0, y, panel->width, min_int(entry_layout->rows, 3)};

    if (entry_layout->rows > area.height) {
        grid_fill(panel, area, ' ', STYLE(INK_TEXT, INK_PANEL));
        area = rect_inset(area, 1, 0);
    }
    if (entry_layout->portrait > 0) {
        const struct display_mode *display = &entry->ui->display;
        int columns = display->images != IMAGES_NONE ? IMAGE_PORTRAIT : entry_layout->portrait;

        icon_player(panel, area.x + (entry_layout->portrait - columns) / 2,
                    y + icon_player_rise(display, columns), display, columns,
                    match_portrait(entry->match, entry->seat, pose_of(entry), 0));
        area.x += entry_layout->portrait + 1;
        area.width -= entry_layout->portrait + 1;
    }
    entry->grid = grid_part(panel, area);
    entry->narrow = entry_layout->rows < 3 && area.width < TEXT_WIDTH + 9;
    entry->folded = !entry->narrow && area.width < TEXT_WIDTH;
    if (entry_layout->rows == 1)
        draw_one_line(entry);
    else
        draw_lines(entry);
}

int player_panel_draw(struct ui *ui, const struct match *match, struct grid *panel)
{
    const struct world *world = &match->state.world;
    const struct entry_layout *entry_layout = entry_layouts;

    while (entry_layout < &entry_layouts[COUNT(entry_layouts) - 1] &&
           (entry_layout->width > panel->width ||
            (entry_layout->portrait > 0 && !display_has_pixels(&ui->display)) ||
            entry_layout->rows * world->player_count + FEED_ROWS > panel->height))
        entry_layout++;
    for (int seat = 0; seat < world->player_count; seat++) {
        struct entry entry = {.ui = ui, .match = match, .seat = seat};

        entry.player = &world->players[seat];
        draw_entry(&entry, entry_layout, panel, seat * entry_layout->rows);
    }
    return entry_layout->rows * world->player_count;
}
