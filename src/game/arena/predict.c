#include "game/arena/predict.h"

#include <string.h>

enum { LONGEST_EASE = 4 * SUBCELLS };

/* Takes out of the copy to be stepped whatever would rest on a guess. */
static void remove_unknowns(struct world *ahead, unsigned seats)
{
    ahead->rules.scatter = false;
    ahead->rules.curses = 0;
    for (int i = 0; i < ahead->player_count; i++) {
        struct player *player = &ahead->players[i];

        if (seats >> i & 1)
            continue;
        player->body = (struct walker){.at = player->body.at, .facing = player->body.facing};
        player->curse = CURSE_NONE;
        player->safe_ticks = UINT8_MAX;
    }
    for (int i = 0; i < ahead->quest.monster_count; i++)
        ahead->quest.monsters[i].flinch = UINT8_MAX;
}

/* Returns those of `following` still to be followed. One who is hit is left standing there. */
static unsigned follow_players(struct world *shown, const struct world *ahead, unsigned following)
{
    for (int i = 0; i < shown->player_count; i++) {
        if (!(following >> i & 1))
            continue;
        if (ahead->players[i].state != shown->players[i].state) {
            following &= ~(1U << i);
            continue;
        }
        shown->players[i].body = ahead->players[i].body;
        shown->players[i].flight = ahead->players[i].flight;
    }
    return following;
}

/* On a tile's centre a monster chooses its way with random numbers that a client does not have. */
static bool has_choice(const struct monster *monster)
{
    bool charging = monster->roused && monster_kinds[monster->kind].behaviour == BEHAVIOUR_CHARGE;

    return is_centred(monster->at) && !charging;
}

static void follow_monsters(struct quest *shown, const struct quest *ahead)
{
    for (int i = 0; i < shown->monster_count; i++) {
        struct monster *monster = &shown->monsters[i];

        if (!has_choice(monster) && ahead->monsters[i].facing == monster->facing) {
            monster->at = ahead->monsters[i].at;
            monster->move_cost_left = ahead->monsters[i].move_cost_left;
        }
    }
}

/* An item in the open stays until the true world has it taken. */
static void copy_tiles(struct world *shown, const struct world *ahead)
{
    for (int y = 0; y < shown->height; y++) {
        for (int x = 0; x < shown->width; x++) {
            struct tile *tile = &shown->tiles[y][x];

            if ((tile->flags | ahead->tiles[y][x].flags) & TILE_SOLID)
                tile->item = ahead->tiles[y][x].item;
            tile->flags = ahead->tiles[y][x].flags;
        }
    }
}

/* A boss's warning that has become fire is gone. Where it aims next is not guessed. */
static void drop_lit_strikes(struct quest *quest, int tick)
{
    int kept = 0;

    for (int i = 0; i < quest->strike_count; i++)
        if (quest->strikes[i].lit > tick)
            quest->strikes[kept++] = quest->strikes[i];
    quest->strike_count = kept;
}

static void copy_hazards(struct world *shown, const struct world *ahead)
{
    /* A death's picture is timed from its tick, and must not begin part of the way through. */
    for (int i = 0; i < shown->player_count; i++)
        if (shown->players[i].fell_at != 0)
            shown->players[i].fell_at += ahead->tick - shown->tick;
    shown->tick = ahead->tick;
    shown->closing_walls = ahead->closing_walls;
    shown->bomb_count = ahead->bomb_count;
    shown->blast_count = ahead->blast_count;
    memcpy(shown->bombs, ahead->bombs, sizeof shown->bombs);
    memcpy(shown->blasts, ahead->blasts, sizeof shown->blasts);
    copy_tiles(shown, ahead);
    drop_lit_strikes(&shown->quest, ahead->tick);
}

void world_predict(struct world *shown, const struct world *world, unsigned seats,
                   const struct command *commands, int ticks)
{
    struct world ahead = *world;

    *shown = *world;
    if (world->over)
        return;
    remove_unknowns(&ahead, seats);
    for (int i = 0; i < ticks && ahead.tick < LAST_TICK; i++, commands += MAX_PLAYERS) {
        world_step(&ahead, commands, NULL);
        ahead.over = false;
        seats = follow_players(shown, &ahead, seats);
        follow_monsters(&shown->quest, &ahead.quest);
    }
    copy_hazards(shown, &ahead);
}

/* Goes first along the axis on which `to` is in a lane, so as to keep to the corridors. */
static struct point step_towards(struct point from, struct point to)
{
    bool x_first = to.x == centre_of(tile_of(to)).x;

    if (from.x != to.x && (x_first || from.y == to.y))
        return point_move(from, to.x > from.x ? DIR_RIGHT : DIR_LEFT, 1);
    return point_move(from, to.y > from.y ? DIR_DOWN : DIR_UP, 1);
}

/* Halves the gap. A leap, as through a portal or over a wall, is shown as one. */
static struct point ease(const struct world *world, struct point from, const struct walker *body)
{
    int distance = point_distance(from, body->at);
    bool moving = body->heading || body->skid;

    if (distance > LONGEST_EASE || tile_is_portal(world_tile(world, tile_of(body->at))))
        return body->at;
    for (int steps = min_int((distance + 1 + moving) / 2, distance); steps > 0; steps--)
        from = step_towards(from, body->at);
    return world_tile(world, tile_of(from))->flags & TILE_SOLID ? body->at : from;
}

void world_ease(struct world *shown, const struct world *before, unsigned seats)
{
    for (int i = 0; i < shown->player_count; i++) {
        struct player *player = &shown->players[i];

        /* In the air, a character is already placed where it will come down. */
        if (seats >> i & 1 && player->state == before->players[i].state && !player->flight.tiles)
            player->body.at = ease(shown, before->players[i].body.at, &player->body);
    }
}
