#include "ui/jam/jam_panel.h"

#include <stdio.h>

#include "ui/widget/chrome.h"
#include "view/icon.h"

enum { INDENT = ICON_CHIP_WIDTH + 1, BOT_ROWS = 3, SCORE_WIDTH = 10, SLOW_US = 500000 };

struct panel {
    struct grid *grid;
    const struct display_mode *display;
    const struct jam_record *record;
    int at;
};

static void draw_title(const struct panel *panel, int y, int id)
{
    static const char *const places[] = {"", "1st ", "2nd ", "3rd ", "4th "};
    const struct jam_game *game = &panel->record->frames[panel->at].game;
    const struct jam_player *player = &game->players[id];
    int rank = game->finished ? panel->record->results[id].rank : 0;
    int width = panel->grid->width;
    char score[32];

    snprintf(score, sizeof score, "%s%4d", places[rank], player->score);
    icon_player_chip(panel->grid, 0, y, panel->display, id, NO_TEAM);
    grid_label(panel->grid, INDENT, y, width - INDENT - SCORE_WIDTH, ALIGN_LEFT,
               STYLE(player->alive || rank == 1 ? INK_BRIGHT : INK_DIM, INK_NONE, ATTR_BOLD),
               panel->record->names.of[id]);
    grid_label(panel->grid, width - SCORE_WIDTH, y, SCORE_WIDTH, ALIGN_RIGHT,
               STYLE(rank > 1 ? INK_TEXT : INK_GOLD, INK_NONE, ATTR_BOLD), score);
}

static void draw_action(const struct panel *panel, int y, int id)
{
    static const char *const signs[JAM_ACTIONS] = {"↑", "↓", "←", "→", "·", "●"};
    const struct jam_frame *frame = &panel->record->frames[panel->at];
    enum jam_action action = frame->actions[id];
    int64_t latency = frame->latency_us[id];
    char text[32];

    if (!frame->game.players[id].alive) {
        grid_text(panel->grid, INDENT, y, STYLE(INK_DIM), "dead");
    } else if (frame->game.finished) {
        grid_text(panel->grid, INDENT, y, STYLE(INK_GOOD), "survived");
    } else if (action == JAM_NO_ACTION) {
        grid_text(panel->grid, INDENT, y, STYLE(INK_BAD), "no action");
    } else {
        grid_printf(panel->grid, INDENT, y, STYLE(action == JAM_BOMB ? INK_WARN : INK_KEY), "%s %s",
                    signs[action], jam_action_words[action]);
        if (frame->game.players[id].respawning > 0)
            grid_printf(panel->grid, INDENT + 9, y, STYLE(INK_WARN), "hit %d",
                        frame->game.players[id].respawning);
        snprintf(text, sizeof text, "%.2f ms", (double)latency / 1000);
        grid_label(panel->grid, panel->grid->width - 11, y, 11, ALIGN_RIGHT,
                   STYLE(latency > SLOW_US ? INK_WARN : INK_TEXT), text);
    }
}

/* Bombs and range while the game goes on; at its end, how long the bot took on the whole. */
static void draw_stats(const struct panel *panel, int y, int id)
{
    const struct jam_frame *frames = panel->record->frames;
    const struct jam_player *player = &frames[panel->at].game.players[id];
    int64_t sum = 0, worst = 0, answers = 0;

    if (!frames[panel->at].game.finished) {
        grid_printf(panel->grid, INDENT, y, STYLE(INK_DIM), "id %d  bombs %d/%d  range %d", id,
                    player->bombs_left, player->max_bombs, player->range);
        return;
    }
    for (int i = 0; i < panel->at; i++) {
        answers += frames[i].actions[id] != JAM_NO_ACTION;
        sum += frames[i].latency_us[id];
        worst = frames[i].latency_us[id] > worst ? frames[i].latency_us[id] : worst;
    }
    if (answers > 0)
        grid_printf(panel->grid, INDENT, y, STYLE(INK_DIM), "mean %.2f ms, worst %.1f",
                    (double)sum / (double)answers / 1000, (double)worst / 1000);
}

/* Formats a fault without its first `cut` bytes. */
static void format_fault(const struct jam_error_line *error_line, int cut, char *out, size_t size)
{
    snprintf(out, size, "Tick %d: %s%.*s", error_line->tick, cut > 0 ? "…" : "",
             error_line->length - cut, error_line->text + cut);
}

/* Returns the rows that it takes. */
static int draw_fault(const struct panel *panel, int y, int id,
                      const struct jam_error_line *error_line)
{
    bool fresh = error_line->tick == panel->at + 1;
    struct rect area = {INDENT, y, panel->grid->width - INDENT, panel->grid->height - y};
    struct rect measure = {.width = area.width};
    char text[1024];

    format_fault(error_line, 0, text, sizeof text);
    /* A crash names its cause last, so words that do not fit are taken from the front. */
    for (int cut = 1; fresh && cut < error_line->length; cut++) {
        if (error_line->text[cut] != ' ')
            continue;
        if (grid_wrap(panel->grid, measure, ALIGN_LEFT, STYLE(INK_BAD), text) <= area.height)
            break;
        format_fault(error_line, cut, text, sizeof text);
    }
    icon_player_chip(panel->grid, 0, y, panel->display, id, NO_TEAM);
    return max_int(
        grid_wrap(panel->grid, area, ALIGN_LEFT, STYLE(fresh ? INK_BAD : INK_TEXT), text), 1);
}

/* The errors so far, the latest first. */
static void draw_faults(const struct panel *panel, int top)
{
    int y = top + 1;

    chrome_rule(panel->grid, 0, top, panel->grid->width, "Errors");
    for (int before = panel->at + 2; before > 0 && y < panel->grid->height;) {
        int tick = jam_record_nearest_error(panel->record, before, -1);

        for (int id = 0; id < JAM_PLAYERS && tick > 0; id++)
            for (struct jam_error_line error_line = {0};
                 y < panel->grid->height && jam_record_next_error(panel->record, id, &error_line);)
                if (error_line.tick == tick)
                    y += draw_fault(panel, y, id, &error_line);
        before = tick;
    }
    if (y == top + 1)
        grid_text(panel->grid, 0, y, STYLE(INK_DIM), "None so far");
}

void jam_panel_draw(struct grid *grid, const struct display_mode *display,
                    const struct jam_record *record, int at)
{
    const struct panel panel = {grid, display, record, at};
    int error_rows = jam_record_nearest_error(record, 0, 1) ? 8 : 2;
    int pitch = BOT_ROWS + (grid->height >= JAM_PLAYERS * (BOT_ROWS + 1) + error_rows);

    for (int id = 0; id < JAM_PLAYERS; id++) {
        draw_title(&panel, id * pitch, id);
        draw_action(&panel, id * pitch + 1, id);
        draw_stats(&panel, id * pitch + 2, id);
    }
    draw_faults(&panel, JAM_PLAYERS * pitch);
}
