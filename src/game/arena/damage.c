#include "game/arena/damage.h"

#include "game/arena/blast.h"
#include "game/arena/movement.h"
#include "game/arena/revenge.h"

static void tell_objective(struct world *world, int index, struct events *events)
{
    if (world_objective(world)->on_hit)
        world_objective(world)->on_hit(world, index, events);
}

static void immobilise(struct player *player, enum player_state state, int by)
{
    player->dazed_ticks = 0;
    player->flight = (struct flight){0};
    player->state = state;
    player->hit_by = by;
    player->body = (struct walker){.at = player->body.at, .facing = player->body.facing};
}

void damage_kill(struct world *world, int index, struct death_cause death, struct events *events)
{
    struct player *player = &world->players[index];
    struct point at = player_tile(player);

    tell_objective(world, index, events);
    immobilise(player, PLAYER_DEAD, death.by);
    player->fell_at = world->tick;
    player->curse = CURSE_NONE;
    player->curse_ticks = player->safe_ticks = player->trapped_ticks = 0;
    if (modifiers_have(world->modifiers, MODIFIER_REVENGE)) {
        player->state = PLAYER_GHOST;
        player->body = walker_at(revenge_rim_nearest(world, at));
    }
    events_add(events,
               (struct event){EVENT_DEATH, index, death.by, death.starter, death.cause, .at = at});
}

void damage_respawn(struct world *world, int index, struct events *events)
{
    struct player *player = &world->players[index];

    /* A box may have been pushed onto the start. */
    world->tiles[player->home.y][player->home.x].flags &= ~BLOCK_BOX;
    player->state = PLAYER_ALIVE;
    player->body = walker_at(player->home);
    player->hit_by = NOBODY;
    player->safe_ticks = SAFE_TICKS;
    events_add(events, (struct event){EVENT_RETURN, index, .at = player->home});
}

void damage_rescue(struct world *world, int index, int by, struct events *events)
{
    struct player *player = &world->players[index];

    player->state = PLAYER_ALIVE;
    player->hit_by = NOBODY;
    player->trapped_ticks = 0;
    player->safe_ticks = GRACE_TICKS;
    events_add(events, (struct event){EVENT_RESCUE, index, by, .at = player_tile(player)});
}

/* `able` is the set of players who can touch. A rescue comes before a foe's touch or the timer. */
static void update_bubble(struct world *world, int index, unsigned able, struct events *events)
{
    const struct player *player = &world->players[index];
    unsigned side = world_side(world, index);
    int friend = world_nearest_touch(world, player->body.at, able & side);
    int foe = world_nearest_touch(world, player->body.at, able & ~side);

    if (friend != NOBODY)
        damage_rescue(world, index, friend, events);
    else if (foe != NOBODY)
        damage_kill(world, index, (struct death_cause){CAUSE_TOUCH, foe, foe}, events);
    else if (player->trapped_ticks == 0)
        damage_kill(world, index,
                    (struct death_cause){CAUSE_BUBBLE, player->hit_by, player->hit_by}, events);
}

bool damage_absorb(struct world *world, int index, int by, struct events *events)
{
    struct player *player = &world->players[index];
    enum item guard = player->carried[ITEM_SHIELD] ? ITEM_SHIELD : ITEM_EGG;

    if (!player->carried[guard])
        return false;
    player->carried[guard]--;
    player->safe_ticks = GRACE_TICKS;
    events_add(events,
               (struct event){EVENT_SHIELD, index, by, .kind = guard, .at = player_tile(player)});
    tell_objective(world, index, events);
    return true;
}

static void hit(struct world *world, int index, const struct blast *blast, struct events *events)
{
    struct player *player = &world->players[index];
    struct point at = player_tile(player);

    if (damage_absorb(world, index, blast->owner, events))
        return;
    if (world->rules.hit == HIT_TRAPPED) {
        tell_objective(world, index, events);
        immobilise(player, PLAYER_TRAPPED, blast->owner);
        player->trapped_ticks = world->rules.trap;
        events_add(events, (struct event){EVENT_TRAP, index, blast->owner, .at = at});
    } else {
        damage_kill(world, index, (struct death_cause){CAUSE_FIRE, blast->owner, blast->starter},
                    events);
    }
}

static void burn(struct world *world, int index, struct events *events)
{
    const struct player *player = &world->players[index];
    struct point at = player_tile(player);

    if (player->safe_ticks > 0 || !(world_tile(world, at)->flags & TILE_FIRE))
        return;

    const struct blast *blast = blast_responsible(world, at);

    if (blast)
        hit(world, index, blast, events);
}

static bool is_anyone_trapped(const struct world *world)
{
    for (int i = 0; i < world->player_count; i++)
        if (world->players[i].state == PLAYER_TRAPPED)
            return true;
    return false;
}

void damage_step(struct world *world, struct events *events)
{
    unsigned able = 0;

    if (world->blast_count == 0 && !is_anyone_trapped(world))
        return;
    for (int i = 0; i < world->player_count; i++)
        able |= (unsigned)player_is_afoot(&world->players[i]) << i;
    for (int i = 0; i < world->player_count; i++)
        if (world->players[i].state == PLAYER_TRAPPED)
            update_bubble(world, i, able, events);
    for (int i = 0; world->blast_count > 0 && i < world->player_count; i++)
        if (able >> i & 1)
            burn(world, i, events);
}
