/*
 * usage: jam-strength [GAMES]
 * Measures builtin:hard against three farmers, from each seat in turn. A farmer stands for a good
 * contest entry: it takes the best bombing spot for the walk, collects bonuses, sees chain
 * reactions, never bombs without a way out, and makes for the centre in sudden death.
 */
#include <stdio.h>
#include <time.h>

#include "base/parse.h"
#include "base/rng.h"
#include "base/statistics.h"
#include "jam/bot/builtin.h"
#include "jam/bot/forecast.h"

typedef enum jam_action chooser(const struct jam_game *game, int id);

/* The blocks that a bomb on `cell` would add to those already doomed; 0 if it cannot be fled. */
static int blocks_gained(const struct jam_game *game, int id, const struct jam_forecast *now,
                         int cell)
{
    struct jam_game next = *game;
    struct jam_forecast then;

    if (jam_set_has(&game->bombs.cells, cell))
        return 0;
    jam_items_add(&next.bombs, (struct jam_item){.cell = cell,
                                                 .owner = id,
                                                 .countdown = game->rules.fuse,
                                                 .range = game->players[id].range});
    jam_forecast(&then, &next);
    if (jam_forecast_death(&then, 1, jam_set_of(cell), jam_rival_cells(game, id)))
        return 0;
    return jam_set_count(now->blocks) - jam_set_count(then.blocks);
}

/* The best that can be reached from `start`, each prize divided by the walk to it. */
static int best_reachable(const int prizes[JAM_CELLS], struct jam_set open, int start, int walked)
{
    struct jam_set seen = jam_set_of(start), edge = seen;
    int best = 0;

    for (; jam_set_any(edge); walked++) {
        for (int cell; (cell = jam_set_take(&edge)) != JAM_NOWHERE;)
            best = max_int(best, prizes[cell] / (walked + 5));
        edge = jam_set_minus(jam_set_spread(seen, open), seen);
        seen = jam_set_or(seen, edge);
    }
    return best;
}

static void find_prizes(int prizes[JAM_CELLS], const struct jam_game *game, int id,
                        const struct jam_forecast *forecast)
{
    struct jam_set spots = jam_set_and(jam_set_spread(forecast->blocks, jam_walkable(game)),
                                       jam_set_minus(jam_walkable(game), forecast->threatened));
    struct jam_set bonuses = game->bonuses.cells;

    for (int cell; (cell = jam_set_take(&spots)) != JAM_NOWHERE;)
        prizes[cell] = 10000 * blocks_gained(game, id, forecast, cell);
    for (int cell; (cell = jam_set_take(&bonuses)) != JAM_NOWHERE;)
        prizes[cell] += 30000;
    if (game->countdown < 10)
        prizes[JAM_LAST_CELL] += 100000;
}

static enum jam_action farm(const struct jam_game *game, int id)
{
    const struct jam_player *self = &game->players[id];
    struct jam_set rivals = jam_rival_cells(game, id);
    struct jam_set open = jam_set_minus(jam_walkable(game), rivals);
    struct rng rng = {rng_mix(game->tick, self->cell)};
    struct jam_forecast forecast;
    int prizes[JAM_CELLS] = {0};
    enum jam_action choice = JAM_STAY;
    int best = INT32_MIN;

    jam_forecast(&forecast, game);
    find_prizes(prizes, game, id, &forecast);
    for (int action = 0; action < JAM_BOMB; action++) {
        int cell = jam_neighbour(self->cell, action);

        if (action != JAM_STAY && (cell == JAM_NOWHERE || !jam_set_has(&forecast.open[0], cell) ||
                                   jam_set_has(&rivals, cell)))
            continue;

        int value = 4 * best_reachable(prizes, open, cell, action != JAM_STAY) + rng_below(&rng, 4);

        if (jam_set_has(&forecast.threatened, cell))
            value = value / 4 - 10;
        value -= 1000000 * jam_forecast_death(&forecast, 1, jam_set_of(cell), rivals);
        if (value > best) {
            best = value;
            choice = action;
        }
    }

    bool ready = choice == JAM_STAY && self->bombs_left > 0;

    return ready && blocks_gained(game, id, &forecast, self->cell) > 0 ? JAM_BOMB : choice;
}

static enum jam_action idle(const struct jam_game *game, int id)
{
    (void)game;
    (void)id;
    return JAM_STAY;
}

/* Returns the processor time that the bot in `seat` took, a tick, in microseconds. */
static int play(struct jam_game *game, int seat, chooser *one, chooser *others)
{
    int64_t spent = 0, turns = 0;

    while (!game->finished) {
        enum jam_action actions[JAM_PLAYERS];
        struct jam_game known = *game;

        jam_keep_visible(&known);
        for (int id = 0; id < JAM_PLAYERS; id++)
            actions[id] = id != seat && known.players[id].alive ? others(&known, id) : JAM_STAY;
        if (known.players[seat].alive) {
            clock_t start = clock();

            actions[seat] = one(&known, seat);
            spent += clock() - start;
            turns++;
        }
        jam_step(game, actions);
    }
    return (int)(spent * 1000000 / CLOCKS_PER_SEC / (turns ? turns : 1));
}

static void measure(const char *title, int games, chooser *one, chooser *others)
{
    struct tally score = {0}, cpu_time = {0};
    int wins[JAM_PLAYERS] = {0};

    for (int i = 0; i < games; i++) {
        int seat = i % JAM_PLAYERS;
        struct jam_game game;

        jam_begin(&game, &jam_contest_rules, i + 1);
        tally_add(&cpu_time, play(&game, seat, one, others));
        tally_add(&score, game.players[seat].score);
        wins[seat] += jam_rank(&game, seat) == 1;
    }

    struct interval rate = rate_interval(wins[0] + wins[1] + wins[2] + wins[3], games);

    printf("%-22s first in %.1f%% (%.1f-%.1f), by seat %d/%d/%d/%d; %.0f points; %.2f ms a tick\n",
           title, 100 * rate.mean, 100 * rate.low, 100 * rate.high, wins[0], wins[1], wins[2],
           wins[3], tally_mean(&score).mean, tally_mean(&cpu_time).mean / 1000);
}

int main(int argc, char **argv)
{
    struct error error;
    int games = 200;

    if (argc > 1 && !parse_int(argv[1], 1, 1000000, &games, &error))
        return error_report(&error, "jam-strength", STATUS_USAGE);
    measure("farmer v. 3 idle:", games, farm, idle);
    measure("farmer v. 3 easy:", games, farm, jam_easy_choose);
    measure("hard v. 3 farmers:", games, jam_hard_choose, farm);
    return STATUS_OK;
}
