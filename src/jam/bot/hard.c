/*
 * builtin:hard: a beam search over its own actions, played out with the engine's step.
 *
 * A line of play is worth the points that its bombs will earn, the bonuses it collects, the
 * rivals it leaves without a way out, and the ground it ends on. Rivals are taken to stand still
 * until a bomb threatens them, and from then on to take every way out at once. What they might do
 * to us instead is weighed for the first action alone (evaluate.c).
 *
 * The work is at most DEPTH * WIDTH * 6 positions a tick, whatever the clock says.
 */
#include <stdlib.h>

#include "base/rng.h"
#include "jam/bot/builtin.h"
#include "jam/bot/evaluate.h"
#include "jam/bot/forecast.h"

enum {
    DEPTH = 18,
    WIDTH = 48,
    SAME_CELL_MAX = 6, /* lines in the beam that end on one cell, to keep it varied */
    ESCAPED_CELLS = 6, /* a rival that may be on more cells than this has got away */
    TRAP_POINTS = 22,
    TRAP_FADE_PERCENT = 80, /* a step, since rivals do not really stand still */
    FADE_PERCENT = 90,      /* a step, for everything else: sooner is surer */
};

struct line {
    struct jam_game game;
    struct jam_set fleeing[JAM_PLAYERS]; /* where each threatened rival may be */
    enum jam_action first;
    int64_t worth;  /* what it has, or is sure to get */
    int64_t earned; /* each rise in that, faded by how far off it was */
};

/* One more action for a line, rated but not yet kept. */
struct candidate {
    int parent;
    enum jam_action action;
    struct jam_set fleeing[JAM_PLAYERS];
    unsigned caught; /* a bit for each rival that it leaves no way out */
    uint64_t key;    /* equal for lines that have come to the same thing */
    int cell;
    int64_t worth, earned, value;
    int order; /* breaks ties, which qsort() would do differently from system to system */
};

struct search {
    int id, depth;
    int fade, trap_fade; /* out of JAM_POINT */
    int hit_cost, threat[JAM_ACTIONS];
    struct jam_cell_values cell_values;
    struct line beams[2][WIDTH];
    struct jam_fire fires[WIDTH];
    int width;
    struct candidate candidates[WIDTH * JAM_ACTIONS];
    int candidate_count;
};

static uint64_t key_of(const struct jam_game *game, int id)
{
    uint64_t key = rng_mix(game->players[id].cell, game->players[id].score);

    for (int slot = 0; slot < game->bombs.slots; slot++) {
        const struct jam_item *bomb = &game->bombs.slot[slot];

        if (bomb->present && bomb->owner == id)
            key += rng_mix(bomb->cell, bomb->countdown);
    }
    return key + game->players[id].max_bombs * 256U + game->players[id].range;
}

/* Marks newly threatened rivals as fleeing. Returns how many of them cannot escape. */
static int count_trapped(struct candidate *candidate, const struct jam_game *game, int id,
                         const struct jam_forecast *forecast)
{
    int trapped = 0;

    for (int rival = 0; rival < JAM_PLAYERS; rival++) {
        const struct jam_player *player = &game->players[rival];
        struct jam_set *cells = &candidate->fleeing[rival];

        if (rival != id && player->alive && player->respawning == 0 &&
            jam_set_has(&forecast->threatened, player->cell))
            *cells = jam_set_of(player->cell);
        if (jam_set_any(*cells) && jam_forecast_death(forecast, 0, *cells, (struct jam_set){0})) {
            *cells = (struct jam_set){0};
            candidate->caught |= 1U << rival;
            trapped++;
        }
    }
    return trapped;
}

/* What it costs to have been hit, or to be about to be. */
static int damage_of(const struct search *search, const struct jam_game *game,
                     const struct jam_forecast *forecast)
{
    int id = search->id;
    const struct jam_player *self = &game->players[id];
    int death = 0;

    if (!self->alive)
        death = JAM_FORECAST_MAX + 1;
    else if (self->respawning == 0)
        death = jam_forecast_death(forecast, 0, jam_set_of(self->cell), jam_rival_cells(game, id));
    return death ? search->hit_cost + death * JAM_POINT : 0;
}

static void add_candidate(struct search *search, const struct line *line,
                          struct candidate candidate, const struct jam_game *game,
                          const struct jam_forecast *forecast)
{
    int id = search->id;
    const struct jam_player *self = &game->players[id];
    int trapped = count_trapped(&candidate, game, id, forecast);

    candidate.cell = self->cell;
    candidate.key = key_of(game, id);
    candidate.worth = jam_worth(game, id, forecast);
    candidate.earned = line->earned + (candidate.worth - line->worth) * search->fade / JAM_POINT +
                       (int64_t)trapped * TRAP_POINTS * search->trap_fade +
                       search->cell_values.value[self->cell] / DEPTH;
    if (search->depth == 0)
        candidate.earned -= search->threat[candidate.action];
    if (self->respawning == game->rules.respawn_time)
        candidate.earned -= search->hit_cost;
    candidate.value = candidate.earned + search->cell_values.value[self->cell] -
                      damage_of(search, game, forecast);
    candidate.order = search->candidate_count;
    search->candidates[search->candidate_count++] = candidate;
}

/* Rivals that are running leave the board, and live on only as sets of cells. */
static void step_board(struct line *line, struct jam_fire *fire)
{
    struct jam_game *game = &line->game;

    jam_step_board(game, fire);

    struct jam_set deadly = jam_set_or(game->flames, game->walls);
    struct jam_set open = jam_set_minus(jam_walkable(game), game->flames);

    for (int rival = 0; rival < JAM_PLAYERS; rival++) {
        struct jam_set *cells = &line->fleeing[rival];

        if (!jam_set_any(*cells))
            continue;
        *cells = jam_set_spread(jam_set_minus(*cells, deadly), open);
        if (jam_set_count(*cells) > ESCAPED_CELLS)
            *cells = (struct jam_set){0};
    }
}

/* Tries every action that does something. Only a new bomb needs a new forecast. */
static void branch(struct search *search, struct line *line, int parent)
{
    int id = search->id;
    struct jam_forecast without_bomb, with_bomb;
    struct candidate candidate = {.parent = parent};

    step_board(line, &search->fires[parent]);
    jam_forecast(&without_bomb, &line->game);
    for (int rival = 0; rival < JAM_PLAYERS; rival++)
        candidate.fleeing[rival] = line->fleeing[rival];
    for (int i = 0; i < JAM_ACTIONS; i++) {
        struct jam_game game = line->game;

        candidate.action = (JAM_STAY + i) % JAM_ACTIONS;
        jam_step_player(&game, &search->fires[parent], id, candidate.action);

        bool moved = game.players[id].cell != line->game.players[id].cell;
        bool bombed = game.players[id].bombs_left != line->game.players[id].bombs_left;

        if (bombed)
            jam_forecast(&with_bomb, &game);
        if (moved || bombed || candidate.action == JAM_STAY)
            add_candidate(search, line, candidate, &game, bombed ? &with_bomb : &without_bomb);
    }
}

static int compare_candidates(const void *first, const void *second)
{
    const struct candidate *a = first, *b = second;

    return a->value != b->value ? (a->value < b->value ? 1 : -1) : a->order - b->order;
}

static void extend_line(const struct search *search, const struct candidate *candidate,
                        struct line *line)
{
    *line = search->beams[search->depth % 2][candidate->parent];
    jam_step_player(&line->game, &search->fires[candidate->parent], search->id, candidate->action);
    for (int rival = 0; rival < JAM_PLAYERS; rival++) {
        line->fleeing[rival] = candidate->fleeing[rival];
        if (jam_set_any(candidate->fleeing[rival]) || candidate->caught >> rival & 1)
            line->game.players[rival].alive = false;
    }
    if (search->depth == 0)
        line->first = candidate->action;
    line->worth = candidate->worth;
    line->earned = candidate->earned;
}

/* Makes the next beam of the best candidates that differ. */
static void prune(struct search *search)
{
    struct line *next = search->beams[(search->depth + 1) % 2];
    uint8_t on_cell[JAM_CELLS] = {0};
    uint64_t keys[WIDTH];
    int kept = 0;

    qsort(search->candidates, (size_t)search->candidate_count, sizeof *search->candidates,
          compare_candidates);
    for (int i = 0; i < search->candidate_count && kept < WIDTH; i++) {
        const struct candidate *candidate = &search->candidates[i];
        bool wanted = on_cell[candidate->cell] < SAME_CELL_MAX;

        for (int k = 0; k < kept && wanted; k++)
            wanted = keys[k] != candidate->key;
        if (!wanted)
            continue;
        on_cell[candidate->cell]++;
        keys[kept] = candidate->key;
        extend_line(search, candidate, &next[kept++]);
    }
    search->width = kept;
}

enum jam_action jam_hard_choose(const struct jam_game *game, int id)
{
    struct search search = {.id = id, .fade = JAM_POINT, .trap_fade = JAM_POINT, .width = 1};
    struct jam_forecast forecast;

    jam_forecast(&forecast, game);
    jam_rate_cells(&search.cell_values, game, id, &forecast);
    search.hit_cost = jam_hit_cost(game, id);
    jam_evaluate_threats(search.threat, game, id);
    search.beams[0][0] = (struct line){.game = *game, .worth = jam_worth(game, id, &forecast)};
    for (; search.depth < DEPTH; search.depth++) {
        search.candidate_count = 0;
        for (int i = 0; i < search.width; i++)
            branch(&search, &search.beams[search.depth % 2][i], i);
        prune(&search);
        search.fade = search.fade * FADE_PERCENT / 100;
        search.trap_fade = search.trap_fade * TRAP_FADE_PERCENT / 100;
    }
    return search.beams[DEPTH % 2][0].first;
}
