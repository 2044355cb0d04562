#include "game/arena/movement.h"

#include "game/arena/flight.h"
#include "game/arena/revenge.h"

/* One player's move in one tick. */
struct move {
    struct world *world;
    const struct player *player;
    struct walker *body;
    int index;
    struct pushes *pushes;
    struct events *events;
};

struct walker walker_at(struct point tile)
{
    return (struct walker){.at = centre_of(tile), .facing = DIR_DOWN};
}

/* Clears all steering, and stops on the spot. */
static void walker_halt(struct walker *body)
{
    *body = (struct walker){.at = body->at,
                            .facing = body->facing,
                            .skid = body->skid,
                            .move_cost_left = body->move_cost_left};
}

static void steer_turn(struct walker *body, enum direction dir, bool once)
{
    bool straight_on = dir == body->heading;

    body->held = false;
    body->turn = straight_on ? DIR_NONE : dir;
    body->turn_once = once && !straight_on;
    body->stopping = once && straight_on;
}

static void steer_stop(struct walker *body)
{
    /* A second stop cancels the pending turn as well. */
    if (body->stopping)
        body->turn = DIR_NONE;
    body->held = false;
    body->stopping = true;
    if (!body->turn && (!body->heading || is_centred(body->at)))
        walker_halt(body);
}

static void apply_steering(struct walker *body, enum steer steer, enum direction dir)
{
    switch (steer) {
    case STEER_HOLD:
        if (dir != body->heading)
            body->push_ticks = 0;
        body->heading = dir;
        body->turn = DIR_NONE;
        body->held = true;
        body->stopping = false;
        break;
    case STEER_TURN:
    case STEER_STEP:
        steer_turn(body, dir, steer == STEER_STEP);
        break;
    case STEER_STOP:
        steer_stop(body);
        break;
    case STEER_HALT:
        walker_halt(body);
        break;
    default:
        break;
    }
}

static bool is_open(const struct move *move, struct point tile)
{
    if (move->player->state == PLAYER_GHOST)
        return revenge_rim_contains(move->world, tile);
    return tile_is_open(world_tile(move->world, tile));
}

/* How far `at` is past its tile's centre, looking in `dir`: -1, 0 or 1. */
static int past_centre(struct point at, enum direction dir)
{
    int offset = (direction_is_vertical(dir) ? at.y : at.x) % SUBCELLS - 1;

    return dir == DIR_UP || dir == DIR_LEFT ? -offset : offset;
}

/* The way back into the middle of the lane that runs in `dir`, or DIR_NONE if `at` is in it. */
static enum direction way_into_lane(struct point at, enum direction dir)
{
    enum direction across = direction_is_vertical(dir) ? DIR_RIGHT : DIR_DOWN;
    int offset = past_centre(at, across);

    return offset == 0 ? DIR_NONE : offset < 0 ? across : direction_reverse(across);
}

static struct point tile_ahead(const struct move *move, enum direction dir)
{
    return point_move(tile_of(move->body->at), dir, 1);
}

/* The tile that one is on never blocks, which is how one walks off a bomb. */
static bool is_blocked(const struct move *move, enum direction dir)
{
    return past_centre(move->body->at, dir) >= 0 && !is_open(move, tile_ahead(move, dir));
}

/* Whether a body that is out of its lane, on the side away from `inwards`, would hit a corner. */
static bool clips_corner(const struct move *move, enum direction dir, enum direction inwards)
{
    return past_centre(move->body->at, dir) == 0 &&
           !is_open(move, point_move(tile_ahead(move, dir), inwards, -1));
}

static bool can_push(const struct move *move, enum direction dir)
{
    return move->player->state == PLAYER_ALIVE &&
           push_is_possible(move->world, move->player, tile_ahead(move, dir), dir);
}

static bool has_opening(const struct move *move, enum direction dir)
{
    return !is_blocked(move, dir) || can_push(move, dir);
}

/* The tile underfoot. For a ghost it is always plain floor. */
static const struct tile *ground(const struct move *move)
{
    static const struct tile air = {0};

    if (move->player->state == PLAYER_GHOST)
        return &air;
    return world_tile(move->world, tile_of(move->body->at));
}

static void enter_portal(struct move *move)
{
    struct point from = tile_of(move->body->at);
    struct point to = world_portal_exit(move->world, from);

    if (point_equal(from, to) || !is_open(move, to))
        return;
    move->body->at = centre_of(to);
    events_add(move->events, (struct event){EVENT_PORTAL, move->index, .at = to, .from = from});
}

static void enter_spring(struct move *move, enum direction dir)
{
    int tiles = flight_spring_tiles(move->world, tile_of(move->body->at), dir);

    move->body->facing = dir;
    if (tiles > 0)
        flight_launch_player(move->world, move->index, tiles, move->events);
}

/*
 * Moves one sub-cell in `dir`, which is not blocked; or sideways, to get round a corner or, with
 * `keep_lane`, back into the lane. Returns whether it went forwards.
 */
static bool advance(struct move *move, enum direction dir, bool keep_lane)
{
    struct walker *body = move->body;
    enum direction inwards = way_into_lane(body->at, dir);

    if (inwards && (keep_lane || clips_corner(move, dir, inwards))) {
        body->at = point_move(body->at, inwards, 1);
        return false;
    }
    body->at = point_move(body->at, dir, 1);
    if (past_centre(body->at, dir) >= 0)
        return true;
    if (tile_is_portal(ground(move)))
        enter_portal(move);
    else if (ground(move)->floor == FLOOR_SPRING)
        enter_spring(move, dir);
    return true;
}

/* A turn followed by a stop asks for that opening, so go on one more tile to reach it. */
static bool turn_is_near(const struct move *move)
{
    const struct walker *body = move->body;
    struct point next = tile_ahead(move, body->heading);

    return body->turn && (has_opening(move, body->turn) ||
                          (is_open(move, next) && is_open(move, point_move(next, body->turn, 1))));
}

static void stop_if_arrived(struct move *move)
{
    const struct walker *body = move->body;

    if (body->stopping && !body->skid && is_centred(body->at) && !turn_is_near(move))
        walker_halt(move->body);
}

static void step(struct move *move, enum direction dir)
{
    struct walker *body = move->body;

    body->facing = dir;
    body->push_ticks = 0;
    if (!advance(move, dir, !body->held))
        return;
    body->skid = ground(move)->floor == FLOOR_ICE ? dir : DIR_NONE;
    stop_if_arrived(move);
}

static void turn_if_open(struct move *move)
{
    struct walker *body = move->body;

    if (has_opening(move, body->turn)) {
        body->heading = body->turn;
        body->turn = DIR_NONE;
        body->stopping = body->stopping || body->turn_once;
        body->push_ticks = 0;
    } else if (!body->heading) {
        body->facing = body->turn;
        walker_halt(body);
    }
}

/*
 * A run ends at whatever blocks it. Were it to go on once a crate had burnt or a bomb had slid
 * away, it would lead straight into the fire.
 */
static void bump(struct move *move)
{
    struct walker *body = move->body;
    enum direction dir = body->heading;
    struct point tile = tile_ahead(move, dir);
    bool pushable = can_push(move, dir);
    bool is_box = pushable && tile_block(world_tile(move->world, tile)) == BLOCK_BOX;

    body->facing = dir;
    if (is_box && ++body->push_ticks < PUSH_TICKS)
        return;
    body->push_ticks = 0;
    if (pushable)
        move->pushes->list[move->pushes->count++] = (struct push){move->index, dir, tile};
    if (!is_box && !body->held)
        walker_halt(body);
}

/* Takes a step if there is one to take, and returns whether it did. */
static bool try_step(struct move *move)
{
    struct walker *body = move->body;

    if (body->skid && is_blocked(move, body->skid)) {
        body->skid = DIR_NONE;
        stop_if_arrived(move);
    }
    if (body->skid) {
        step(move, body->skid);
        return true;
    }
    if (body->turn)
        turn_if_open(move);
    if (!body->heading)
        return false;
    if (is_blocked(move, body->heading)) {
        bump(move);
        return false;
    }
    step(move, body->heading);
    return true;
}

static void ride_belt(struct move *move)
{
    enum direction dir = tile_belt(ground(move));

    if (dir && !is_blocked(move, dir) && advance(move, dir, false) && dir == move->body->heading)
        stop_if_arrived(move);
}

static void descend(struct move *move, struct flight *flight)
{
    move->body->move_cost_left = 0;
    if (flight->ticks > 1) {
        flight->ticks--;
        return;
    }
    *flight = (struct flight){0};
    stop_if_arrived(move);
}

static enum direction cursed_direction(const struct player *player, enum direction dir)
{
    return player->curse == CURSE_REVERSED ? direction_reverse(dir) : dir;
}

static void walk(struct move *move)
{
    struct walker *body = move->body;
    bool is_going = body->heading || body->turn || body->skid;

    /* A step's delay comes after it, so that starting is instant, yet tapping gains nothing. */
    int move_cost_left = body->move_cost_left - player_speed(move->player);

    if (is_going && move_cost_left <= 0 && move->player->dazed_ticks == 0 && try_step(move))
        move_cost_left = body->move_cost_left == 0 ? STEP_COST : move_cost_left + STEP_COST;
    body->move_cost_left = max_int(move_cost_left, 0);
}

void players_move(struct world *world, const struct command *commands, struct pushes *pushes,
                  struct events *events)
{
    struct move move = {.world = world, .pushes = pushes, .events = events};
    bool belts_move = world->tick % BELT_PACE == 0;

    pushes->count = 0;
    for (int i = 0; i < world->player_count; i++) {
        struct player *player = &world->players[i];

        if (player->state != PLAYER_ALIVE && player->state != PLAYER_GHOST)
            continue;
        move.player = player;
        move.body = &player->body;
        move.index = i;
        if (commands[i].steer != STEER_KEEP)
            apply_steering(move.body, commands[i].steer, cursed_direction(player, commands[i].dir));
        if (player->flight.tiles > 0) {
            descend(&move, &player->flight);
            continue;
        }
        walk(&move);
        if (belts_move && player->flight.tiles == 0)
            ride_belt(&move);
    }
}
