#include "game/arena/ability.h"

#include "game/arena/bomb.h"
#include "game/arena/damage.h"
#include "game/arena/flight.h"

/* One press, with what it does in the arena as the tick began. */
struct press {
    int player;
    enum ability ability;
    enum direction dir;
    struct bomb *bomb; /* that it throws, punches or sets off */
};

static bool is_older(const struct bomb *a, const struct bomb *b)
{
    return a->born != b->born ? a->born < b->born : point_compare(a->at, b->at) < 0;
}

int ability_remote_bomb(const struct world *world, int owner)
{
    int oldest = -1;

    for (int i = 0; i < world->bomb_count; i++) {
        const struct bomb *bomb = &world->bombs[i];

        if (bomb->owner == owner && bomb->remote && !bomb_is_flying(bomb) &&
            (oldest < 0 || is_older(bomb, &world->bombs[oldest])))
            oldest = i;
    }
    return oldest;
}

enum ability ability_choose(const struct world *world, int index, enum direction dir)
{
    const struct player *player = &world->players[index];
    struct point here = player_tile(player);
    const struct tile *ahead = world_tile(world, point_move(here, dir, 1));
    bool can_hop = player->carried[ITEM_EGG] &&
                   tile_is_open(world_tile(world, point_move(here, dir, HOP_TILES)));

    if (player->state == PLAYER_TRAPPED && player->carried[ITEM_NEEDLE])
        return ABILITY_NEEDLE;
    if (!player_can_act(player))
        return ABILITY_NONE;
    if (player->carried[ITEM_GLOVE] && world_tile(world, here)->flags & TILE_BOMB)
        return ABILITY_THROW;
    if (player->carried[ITEM_PUNCH] && ahead->flags & TILE_BOMB)
        return ABILITY_PUNCH;
    if (can_hop && ahead->flags & (TILE_SOLID | TILE_BOMB | TILE_FIRE))
        return ABILITY_HOP;
    /* A hop over bare floor comes last, or a rider could seldom use Remote. */
    if (ability_remote_bomb(world, index) >= 0)
        return ABILITY_DETONATE;
    return can_hop ? ABILITY_HOP : ABILITY_NONE;
}

static bool sends_bomb(const struct press *press)
{
    return press->ability == ABILITY_THROW || press->ability == ABILITY_PUNCH;
}

static struct press read_press(struct world *world, int index)
{
    const struct player *player = &world->players[index];
    enum direction dir = player->body.facing;
    struct press press = {index, ability_choose(world, index, dir), dir, NULL};

    if (sends_bomb(&press))
        press.bomb =
            bomb_find(world, point_move(player_tile(player), dir, press.ability == ABILITY_PUNCH));
    else if (press.ability == ABILITY_DETONATE)
        press.bomb = &world->bombs[ability_remote_bomb(world, index)];
    return press;
}

static bool is_contradicted(const struct press *presses, int count, const struct press *press)
{
    for (const struct press *other = presses; other < presses + count; other++)
        if (sends_bomb(other) && other->bomb == press->bomb &&
            (other->dir != press->dir || other->ability != press->ability))
            return true;
    return false;
}

static void send_bomb(struct world *world, const struct press *press, struct events *events)
{
    struct bomb *bomb = press->bomb;
    bool thrown = press->ability == ABILITY_THROW;

    if (!bomb || bomb_is_flying(bomb))
        return;

    struct point from = bomb->at;

    flight_launch_bomb(world, bomb, press->dir, thrown ? THROW_TILES : PUNCH_TILES);
    events_add(events,
               (struct event){EVENT_THROW, press->player, .kind = thrown ? ITEM_GLOVE : ITEM_PUNCH,
                              .at = bomb->at, .from = from});
}

static void act(struct world *world, const struct press *press, struct events *events)
{
    switch (press->ability) {
    case ABILITY_NEEDLE:
        world->players[press->player].carried[ITEM_NEEDLE]--;
        damage_rescue(world, press->player, press->player, events);
        break;
    case ABILITY_THROW:
    case ABILITY_PUNCH:
        send_bomb(world, press, events);
        break;
    case ABILITY_HOP:
        flight_launch_player(world, press->player, HOP_TILES, events);
        break;
    case ABILITY_DETONATE:
        press->bomb->due = world->tick;
        break;
    case ABILITY_NONE:
        break;
    }
}

void abilities_apply_commands(struct world *world, const struct command *commands,
                              struct events *events)
{
    struct press presses[MAX_PLAYERS];
    int count = 0;

    for (int i = 0; i < world->player_count; i++)
        if (commands[i].detonate)
            presses[count++] = read_press(world, i);
    for (const struct press *press = presses; press < presses + count; press++)
        if (!sends_bomb(press) || !is_contradicted(presses, count, press))
            act(world, press, events);
}
