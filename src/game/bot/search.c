#include "game/bot/search.h"

#include <limits.h>

#include "game/bot/evaluate.h"
#include "game/bot/threats.h"

enum {
    SEARCH_RANGE = 4, /* tiles */
    /* A foe may not find the reply that kills, so it counts for less than walking into fire. */
    POINTS_REFUTED = -3 * POINTS_KILL,
    PESSIMISM = 60, /* percent of a move's rating that comes from the worst reply, not the mean */
};

int search_opponent(const struct bot_context *context)
{
    struct point here = player_tile(context->me);
    int foe = context_nearest(context, here, context->foes & context->near);

    if (foe == NOBODY ||
        point_distance(here, player_tile(&context->world.players[foe])) > SEARCH_RANGE)
        return NOBODY;
    return foe;
}

static int rate_reply(const struct bot_context *context, struct move move, int foe,
                      struct move reply, int unopposed)
{
    struct position position;

    position_after_reply(&position, context, move, foe, reply);

    int points = evaluate_position(&position);

    if (position.death != REACH_NEVER)
        return max_int(points, unopposed + POINTS_REFUTED);
    /* Nor is a foe expected to walk into the fire. */
    if (position.world.players[foe].state != PLAYER_ALIVE)
        points = min_int(points, unopposed + POINTS_BEST_CHANCE);
    return points + threat_to_foes(&position) - threat_to_bot(&position);
}

int search_move(const struct bot_context *context, struct move move, int foe, int unopposed)
{
    struct move replies[MAX_MOVES];
    int count = moves_list(&context->world, foe, 1, replies);
    int worst = INT_MAX;
    int total = 0;

    for (int i = 0; i < count; i++) {
        int points = rate_reply(context, move, foe, replies[i], unopposed);

        worst = min_int(worst, points);
        total += points;
    }
    return (PESSIMISM * worst + (100 - PESSIMISM) * (total / max_int(count, 1))) / 100;
}
