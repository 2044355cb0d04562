#include "ui/challenge/challenge.h"

#include <stdio.h>

#include "base/day.h"
#include "storage/local_record.h"
#include "ui/match/arena_layout.h"

enum { PORTRAIT_COLUMNS = 6, PORTRAIT_STRIDE = 10 };

void challenge_count_round(struct ui *ui, const struct match *match,
                           const struct session_state *next)
{
    int seat = room_view_seat(&match->room, 0);
    struct error error;

    if (ui_may(ui, UI_MAY_ONLINE) || seat == NOBODY || !mode_get(next->mode)->competitive ||
        match->state.phase != PHASE_PLAYING || next->phase < PHASE_FINISHED)
        return;
    if (!local_record_add_round(ui->storage, next->world.winners >> seat & 1,
                                next->standings[seat].round_kills, &error))
        ui_toast(ui, INK_WARN, "Not in your record: %s", error.text);
}

int challenge_draw_opponents(const struct ui *ui, const struct room_config *config,
                             struct grid *grid, struct rect area)
{
    static const uint8_t inks[BOT_LEVEL_COUNT] = {[BOT_EASY] = INK_GOOD,
                                                  [BOT_NORMAL] = INK_TEXT,
                                                  [BOT_HARD] = INK_WARN,
                                                  [BOT_EXPERT] = INK_BAD};
    bool pictured = display_has_pixels(&ui->display);
    struct size icon = icon_size(pictured ? PORTRAIT_COLUMNS : TEXT_TILE_COLUMNS, 1);
    int rise = max_int(pictured ? icon_player_rise(&ui->display, PORTRAIT_COLUMNS) : 0, 1);
    int x = area.x + (area.width - (config->setup.seats - 1) * PORTRAIT_STRIDE) / 2;

    if (rise + icon.height >= area.height)
        return 0;
    for (int seat = 1; seat < config->setup.seats; seat++, x += PORTRAIT_STRIDE) {
        int character = seat + 1 == ui->settings->character ? CHALLENGER : seat;
        int level = config->seats[seat].level;

        icon_player(grid, x + (PORTRAIT_STRIDE - icon.width) / 2, area.y + rise, &ui->display,
                    PORTRAIT_COLUMNS,
                    (struct portrait){seat, character, NO_TEAM, POSE_STAND, 0, false});
        grid_label(grid, x, area.y + rise + icon.height, PORTRAIT_STRIDE, ALIGN_CENTRE,
                   STYLE(inks[level]), bot_kinds[level].name);
    }
    return rise + icon.height + 1;
}

void challenge_describe(const struct catalog *catalog, const struct setup *setup, char *out,
                        size_t size)
{
    struct error ignored;
    const struct catalog_map *map = setup_map(setup, catalog, &ignored);

    snprintf(out, size, "%s on %s, %s rules", objective_kinds[setup->objective].title,
             map ? map->map.name : setup->map, setup->rules);
}

void daily_share_text(const struct catalog *catalog, const struct setup *setup,
                      struct daily_summary summary, char out[CHALLENGE_TEXT_SIZE])
{
    const struct daily_result *result = &summary.result;
    char date[DAY_TEXT_SIZE], challenge[CHALLENGE_TEXT_SIZE / 2], time[TIME_TEXT_SIZE];
    char outcome[32], rank[40] = "";

    challenge_describe(catalog, setup, challenge, sizeof challenge);
    format_ticks(result->ticks, time);
    if (result->won)
        snprintf(outcome, sizeof outcome, "Won in %s", time);
    else if (result->place)
        snprintf(outcome, sizeof outcome, "Place %d of %d", result->place, setup->seats);
    else
        snprintf(outcome, sizeof outcome, "Gave up");
    if (summary.rank)
        snprintf(rank, sizeof rank, ", #%d of %d", summary.rank, summary.players);
    snprintf(out, CHALLENGE_TEXT_SIZE,
             "boom daily %s: %d points%s\n%s\n%s, %d kill%s, %d-day streak",
             day_format(setup->challenge, date), result->score, rank, challenge, outcome,
             result->kills, result->kills == 1 ? "" : "s", summary.streak);
}
