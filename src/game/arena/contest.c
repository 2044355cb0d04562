#include "game/arena/contest.h"

#include <limits.h>

#include "game/arena/damage.h"
#include "game/arena/distance_map.h"
#include "game/arena/pickup.h"

int contest_score(const struct world *world, int player)
{
    int score = 0;

    for (int i = 0; i < world->player_count; i++)
        if (world->players[i].team == world->players[player].team)
            score += world->contest.scores[i];
    return score;
}

unsigned contest_leaders(const struct world *world)
{
    unsigned leaders = 0;
    int best = 0;

    for (int i = 0; i < world->player_count; i++) {
        int score = contest_score(world, i);

        if (score > best) {
            best = score;
            leaders = world_side(world, i);
        } else if (score == best && !(leaders >> i & 1)) {
            leaders = 0;
        }
    }
    return leaders;
}

static void respawn_those_due(struct world *world, struct events *events)
{
    for (int i = 0; i < world->player_count; i++) {
        struct player *player = &world->players[i];

        if (player_stands(player) || world->tick < player->fell_at + RESPAWN_TICKS)
            continue;
        if (world->rules.scatter)
            world_reset_stats(world, player);
        damage_respawn(world, i, events);
    }
}

/* No walls close in, but their first tick is the deadline, as in a quest. */
void contest_end_tick(struct world *world, unsigned fallen, struct events *events)
{
    int left = world->closing_walls.begins - world->tick;

    if (fallen && world->rules.scatter)
        pickups_scatter(world, fallen);
    respawn_those_due(world, events);
    if (left == HURRY_TICKS)
        events_add(events, (struct event){.type = EVENT_HURRY, .player = NOBODY});
    if (left <= 0)
        world_end(world, contest_leaders(world), events);
}

int contest_wearer(const struct world *world)
{
    for (int i = 0; i < world->player_count; i++)
        if (world->players[i].crowned)
            return i;
    return NOBODY;
}

bool contest_crown_is_loose(const struct world *world)
{
    return world->objective == OBJECTIVE_CROWN && contest_wearer(world) == NOBODY;
}

/* The nearest tile to the middle that can be dug to and stood on. The seed picks among equals. */
static struct point choose_crown_tile(struct world *world)
{
    struct point homes[MAX_PLAYERS];
    struct point chosen = world->players[0].home;
    struct distance_map distances;
    int least = INT_MAX, ties = 0;

    for (int i = 0; i < world->player_count; i++)
        homes[i] = world->players[i].home;
    distance_map_fill(&distances, world, homes, world->player_count, 0);
    for (int i = 0; i < world->width * world->height; i++) {
        struct point at = point_at(i % world->width, i / world->width);
        int distance = abs_int(2 * at.x + 1 - world->width) + abs_int(2 * at.y + 1 - world->height);

        if (distance > least || distance_map_at(&distances, at) == DISTANCE_NONE ||
            tile_transports(world_tile(world, at)))
            continue;
        ties = distance < least ? 1 : ties + 1;
        least = distance;
        if (rng_below(&world->rng, ties) == 0)
            chosen = at;
    }
    return chosen;
}

void crown_place(struct world *world, const struct plan *plan)
{
    struct point at = choose_crown_tile(world);
    struct tile *tile = &world->tiles[at.y][at.x];

    (void)plan;
    *tile = (struct tile){.floor = tile->floor};
    world->contest.crown = at;
}

void crown_drop(struct world *world, int player, struct events *events)
{
    struct player *wearer = &world->players[player];

    if (!wearer->crowned)
        return;
    wearer->crowned = false;
    /* Where nobody could walk up to it, it goes back to where it was taken from. */
    if (!tile_transports(world_tile(world, player_tile(wearer))))
        world->contest.crown = player_tile(wearer);
    events_add(events, (struct event){EVENT_CROWN_LOST, player, .at = world->contest.crown});
}

/* Not one whom fire cannot harm: a wearer whose shield took the hit would have it back at once. */
static unsigned find_claimants(const struct world *world)
{
    unsigned claimants = 0;

    for (int i = 0; i < world->player_count; i++) {
        const struct player *player = &world->players[i];

        if (player_is_afoot(player) && player->safe_ticks == 0 &&
            point_equal(player_tile(player), world->contest.crown))
            claimants |= 1U << i;
    }
    return claimants;
}

/* While opponents share its tile, neither gets it. */
static void offer_crown(struct world *world, struct events *events)
{
    struct point at = world->contest.crown;
    unsigned claimants = find_claimants(world);
    int taker = world_nearest_touch(world, centre_of(at), claimants);

    if (taker == NOBODY || claimants & ~world_side(world, taker))
        return;
    world->players[taker].crowned = true;
    events_add(events, (struct event){EVENT_CROWN, taker, .at = at});
}

void crown_end_tick(struct world *world, unsigned fallen, struct events *events)
{
    int wearer = contest_wearer(world);

    if (wearer == NOBODY)
        offer_crown(world, events);
    else
        world->contest.scores[wearer]++;
    if (wearer != NOBODY && contest_score(world, wearer) >= CROWN_TICKS)
        world_end(world, world_side(world, wearer), events);
    else
        contest_end_tick(world, fallen, events);
}

int contest_painter(const struct world *world, struct point tile)
{
    int paint = world->contest.paint[tile.y][tile.x];

    return paint ? paint - 1 : NOBODY;
}

void paint_tile(struct world *world, const struct blast *blast, struct point tile)
{
    struct contest *contest = &world->contest;
    int before = contest_painter(world, tile);

    if (blast->owner == NOBODY)
        return;
    /* Of the blasts of one tick the oldest has the tile, as it would have a kill. */
    for (const struct blast *older = world->blasts; older < blast; older++)
        if (older->lit == blast->lit && blast_covers(older, tile))
            return;
    if (before != NOBODY)
        contest->scores[before]--;
    contest->scores[blast->owner]++;
    contest->paint[tile.y][tile.x] = blast->owner + 1;
}
