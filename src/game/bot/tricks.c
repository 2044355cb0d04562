#include "game/bot/tricks.h"

#include "game/arena/ability.h"
#include "game/arena/bomb.h"
#include "game/arena/flight.h"
#include "game/bot/bombing.h"

/* In the points of evaluate.h. */
enum { TRICK_COST = 6, POINTS_DAZE = 40 };

/* Rates sending `bomb` through the air. False if it would do no good, or harm a teammate. */
static bool rate_flight(struct bot_context *context, struct bomb bomb, enum direction dir,
                        int tiles, int *points)
{
    const struct world *world = &context->world;
    struct point landing;

    bomb.slide = dir;
    bomb.at = flight_target(world, bomb.at, dir, tiles);
    if (!flight_bomb_landing(world, &bomb, &landing))
        return false;

    struct tile_set cross = bitboards_cross(&context->bitboards, &context->bitboards.terrain.crates,
                                            landing, bomb.range, bomb.spike);
    int foe = context_nearest(context, bomb.at, context->foes);

    if (!distant_fire_value(context, cross, points))
        return false;
    if (*points > 0 && foe != NOBODY && point_equal(player_tile(&world->players[foe]), bomb.at))
        *points += POINTS_DAZE;
    *points -= TRICK_COST;
    return *points > 0 || tile_set_has(&context->forecast.doomed, player_tile(context->me));
}

static bool try_ability(struct bot_context *context, bool can_bomb, struct move *move)
{
    const struct player *me = context->me;
    struct point here = player_tile(me), ahead = point_move(here, move->dir, 1);
    struct bomb fresh = {.at = here, .range = me->range, .spike = me->carried[ITEM_SPIKE]};

    move->second = PRESS_ABILITY;
    switch (ability_choose(&context->world, context->seat, move->dir)) {
    case ABILITY_THROW:
        return rate_flight(context, *bomb_find(&context->world, here), move->dir, THROW_TILES,
                           &move->bonus);
    case ABILITY_PUNCH:
        return rate_flight(context, *bomb_find(&context->world, ahead), move->dir, PUNCH_TILES,
                           &move->bonus);
    case ABILITY_HOP:
        if (world_tile(&context->world, ahead)->flags & (TILE_SOLID | TILE_BOMB | TILE_FIRE))
            return true;
        break;
    default:
        break;
    }
    move->bomb = true;
    return can_bomb && me->carried[ITEM_GLOVE] &&
           rate_flight(context, fresh, move->dir, THROW_TILES, &move->bonus) && move->bonus > 0;
}

static bool try_line(struct bot_context *context, struct move *move)
{
    const struct world *world = &context->world;
    int spare = context->me->bombs - world_bombs_down(world, context->seat);
    struct point at = player_tile(context->me);
    struct tile_set fire = {0};
    int laid = 0;

    for (; laid < spare && (laid == 0 || bomb_fits(world, at)); laid++) {
        fire = tile_set_or(fire, context_cross(context, at));
        at = point_move(at, move->dir, 1);
    }
    move->bomb = true;
    move->second = PRESS_BOMB;
    /* The bomb underfoot is rated like any other. */
    fire = tile_set_minus(fire, context_cross(context, player_tile(context->me)));
    if (laid < 2 || !distant_fire_value(context, fire, &move->bonus))
        return false;
    move->bonus = 2 * move->bonus - laid * TRICK_COST;
    return move->bonus > 0;
}

int tricks_list(struct bot_context *context, struct move moves[MAX_TRICKS])
{
    const uint8_t *carried = context->me->carried;
    int count = 0;

    if (!(carried[ITEM_GLOVE] || carried[ITEM_PUNCH] || carried[ITEM_EGG] || carried[ITEM_LINE]) ||
        !player_can_act(context->me))
        return 0;
    if (!tile_set_has(&context->forecast.doomed, player_tile(context->me)) &&
        !rng_chance(&context->bot->rng, context->skill->trickery))
        return 0;

    bool can_bomb = move_can_bomb(&context->world, context->seat);

    for (int dir = DIR_UP; dir < DIR_COUNT; dir++) {
        moves[count] = (struct move){.dir = dir};
        count += try_ability(context, can_bomb, &moves[count]);
        moves[count] = (struct move){.dir = dir};
        count += can_bomb && carried[ITEM_LINE] && try_line(context, &moves[count]);
    }
    return count;
}
