/*
 * builtin:hard: a beam search over its own actions, played out with the engine's step.
 *
 * A line of play is worth the points that its bombs will earn, the bonuses it collects, the rivals
 * it leaves without a way out, and the ground it ends on. Rivals are taken to stand
 * still until a bomb threatens them, and from then on to take every way out at once. What they
 * might do to us instead is weighed for the first action alone (judgement.c).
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
    LOOSE_CELLS = 6,   /* a rival that may be on more cells than this has got away */
    TRAP_POINTS = 22,
    TRAP_FADE_PERCENT = 80, /* a step, since rivals do not really stand still */
    FADE_PERCENT = 90,      /* a step, for everything else: sooner is surer */
};

struct line {
    struct jam_game game;
    struct jam_set fleeing[JAM_PLAYERS]; /* where each threatened rival may be */
    enum jam_action first;
    int worth;  /* what it has, or is sure to get */
    int earned; /* each rise in that, faded by how far off it was */
};

/* One more action for a line, judged but not yet kept. */
struct twig {
    int parent;
    enum jam_action action;
    struct jam_set fleeing[JAM_PLAYERS];
    unsigned caught; /* a bit for each rival that it leaves no way out */
    uint64_t key;    /* equal for lines that have come to the same thing */
    int cell, worth, earned, value;
    int order; /* breaks ties, which qsort() would do differently from system to system */
};

struct search {
    int id, depth;
    int fade, trap_fade; /* out of JAM_POINT */
    int hit_cost, peril[JAM_ACTIONS];
    struct jam_terrain terrain;
    struct line beams[2][WIDTH];
    struct jam_fire fires[WIDTH];
    int width;
    struct twig twigs[WIDTH * JAM_ACTIONS];
    int twig_count;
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

/* Alarms the rivals that are now threatened. Returns how many of them cannot escape. */
static int count_trapped(struct twig *twig, const struct jam_game *game, int id,
                         const struct jam_forecast *forecast)
{
    int trapped = 0;

    for (int rival = 0; rival < JAM_PLAYERS; rival++) {
        const struct jam_player *player = &game->players[rival];
        struct jam_set *cells = &twig->fleeing[rival];

        if (rival != id && player->alive && player->respawning == 0 &&
            jam_has(&forecast->threatened, player->cell))
            *cells = jam_only(player->cell);
        if (jam_any(*cells) && jam_forecast_doom(forecast, 0, *cells, (struct jam_set){0})) {
            *cells = (struct jam_set){0};
            twig->caught |= 1U << rival;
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
    int doom = 0;

    if (!self->alive)
        doom = JAM_FORECAST_MAX + 1;
    else if (self->respawning == 0)
        doom = jam_forecast_doom(forecast, 0, jam_only(self->cell), jam_rival_cells(game, id));
    return doom ? search->hit_cost + doom * JAM_POINT : 0;
}

static void add_twig(struct search *search, const struct line *line, struct twig twig,
                     const struct jam_game *game, const struct jam_forecast *forecast)
{
    int id = search->id;
    const struct jam_player *self = &game->players[id];
    int trapped = count_trapped(&twig, game, id, forecast);

    twig.cell = self->cell;
    twig.key = key_of(game, id);
    twig.worth = jam_worth(game, id, forecast);
    twig.earned = line->earned + (twig.worth - line->worth) * search->fade / JAM_POINT +
                  trapped * TRAP_POINTS * search->trap_fade +
                  search->terrain.value[self->cell] / DEPTH;
    if (search->depth == 0)
        twig.earned -= search->peril[twig.action];
    if (self->respawning == game->rules.respawn_time)
        twig.earned -= search->hit_cost;
    twig.value =
        twig.earned + search->terrain.value[self->cell] - damage_of(search, game, forecast);
    twig.order = search->twig_count;
    search->twigs[search->twig_count++] = twig;
}

/* Rivals that are running leave the board, and live on only as sets of cells. */
static void step_board(struct line *line, struct jam_fire *fire)
{
    struct jam_game *game = &line->game;

    jam_step_board(game, fire);

    struct jam_set deadly = jam_either(game->flames, game->walls);
    struct jam_set open = jam_without(jam_walkable(game), game->flames);

    for (int rival = 0; rival < JAM_PLAYERS; rival++) {
        struct jam_set *cells = &line->fleeing[rival];

        if (!jam_any(*cells))
            continue;
        *cells = jam_spread(jam_without(*cells, deadly), open);
        if (jam_count(*cells) > LOOSE_CELLS)
            *cells = (struct jam_set){0};
    }
}

/* Tries every action that does something. Only a new bomb needs a new forecast. */
static void branch(struct search *search, struct line *line, int parent)
{
    int id = search->id;
    struct jam_forecast without_bomb, with_bomb;
    struct twig twig = {.parent = parent};

    step_board(line, &search->fires[parent]);
    jam_forecast(&without_bomb, &line->game);
    for (int rival = 0; rival < JAM_PLAYERS; rival++)
        twig.fleeing[rival] = line->fleeing[rival];
    for (int i = 0; i < JAM_ACTIONS; i++) {
        struct jam_game game = line->game;

        twig.action = (JAM_STAY + i) % JAM_ACTIONS;
        jam_step_player(&game, &search->fires[parent], id, twig.action);

        bool moved = game.players[id].cell != line->game.players[id].cell;
        bool bombed = game.players[id].bombs_left != line->game.players[id].bombs_left;

        if (bombed)
            jam_forecast(&with_bomb, &game);
        if (moved || bombed || twig.action == JAM_STAY)
            add_twig(search, line, twig, &game, bombed ? &with_bomb : &without_bomb);
    }
}

static int compare_twigs(const void *first, const void *second)
{
    const struct twig *a = first, *b = second;

    return a->value != b->value ? (a->value < b->value ? 1 : -1) : a->order - b->order;
}

static void grow(const struct search *search, const struct twig *twig, struct line *line)
{
    *line = search->beams[search->depth % 2][twig->parent];
    jam_step_player(&line->game, &search->fires[twig->parent], search->id, twig->action);
    for (int rival = 0; rival < JAM_PLAYERS; rival++) {
        line->fleeing[rival] = twig->fleeing[rival];
        if (jam_any(twig->fleeing[rival]) || twig->caught >> rival & 1)
            line->game.players[rival].alive = false;
    }
    if (search->depth == 0)
        line->first = twig->action;
    line->worth = twig->worth;
    line->earned = twig->earned;
}

/* Makes the next beam of the best twigs that differ. */
static void prune(struct search *search)
{
    struct line *next = search->beams[(search->depth + 1) % 2];
    uint8_t on_cell[JAM_CELLS] = {0};
    uint64_t keys[WIDTH];
    int kept = 0;

    qsort(search->twigs, (size_t)search->twig_count, sizeof *search->twigs, compare_twigs);
    for (int i = 0; i < search->twig_count && kept < WIDTH; i++) {
        const struct twig *twig = &search->twigs[i];
        bool wanted = on_cell[twig->cell] < SAME_CELL_MAX;

        for (int k = 0; k < kept && wanted; k++)
            wanted = keys[k] != twig->key;
        if (!wanted)
            continue;
        on_cell[twig->cell]++;
        keys[kept] = twig->key;
        grow(search, twig, &next[kept++]);
    }
    search->width = kept;
}

enum jam_action jam_hard_choose(const struct jam_game *game, int id)
{
    struct search search = {.id = id, .fade = JAM_POINT, .trap_fade = JAM_POINT, .width = 1};
    struct jam_forecast forecast;

    jam_forecast(&forecast, game);
    jam_survey(&search.terrain, game, id, &forecast);
    search.hit_cost = jam_hit_cost(game, id);
    jam_evaluate_threats(search.peril, game, id);
    search.beams[0][0] = (struct line){.game = *game, .worth = jam_worth(game, id, &forecast)};
    for (; search.depth < DEPTH; search.depth++) {
        search.twig_count = 0;
        for (int i = 0; i < search.width; i++)
            branch(&search, &search.beams[search.depth % 2][i], i);
        prune(&search);
        search.fade = search.fade * FADE_PERCENT / 100;
        search.trap_fade = search.trap_fade * TRAP_FADE_PERCENT / 100;
    }
    return search.beams[DEPTH % 2][0].first;
}
