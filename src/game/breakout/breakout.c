#include "game/breakout/breakout.h"

#include <limits.h>

#include "base/rng.h"
#include "base/util.h"

enum {
    PADDLE_STRIDE = 48, /* units a tick: four cells */
    PADDLE_NUDGE = 48,
    LEFTMOST = PADDLE_WIDTH / 2,
    RIGHTMOST = FIELD_WIDTH - PADDLE_WIDTH / 2,
    STEPS_PER_SECOND = 20, /* as in the arena: a session steps both on one clock */
    RADIUS = BALL_RADIUS * BALL_FINE,
    /* The ball is swept in hops of no more than this, a sixth of its own radius. */
    LONGEST_HOP = BALL_FINE,
    PADDLE_REACH = (PADDLE_WIDTH / 2 + BALL_RADIUS) * BALL_FINE,
    PADDLE_DEPTH = 16 * BALL_FINE,
    WIDEST_ANGLE = 1072, /* 60 degrees, in radians times BALL_FINE */
    LAUNCH_ANGLE = WIDEST_ANGLE / 4,
};

void breakout_begin(struct breakout *game)
{
    *game = (struct breakout){
        .version = BREAKOUT_VERSION,
        .lives = BREAKOUT_LIVES,
        .speed = BALL_FIRST_SPEED * BALL_FINE,
        .paddle = FIELD_WIDTH / 2,
        .target = FIELD_WIDTH / 2,
    };
}

static void put_ball_on_paddle(struct breakout *game)
{
    game->status = BREAKOUT_SERVING;
    game->x = game->paddle * BALL_FINE;
    game->y = (PADDLE_TOP - BALL_RADIUS) * BALL_FINE;
    game->dx = 0;
    game->dy = -BALL_FINE;
}

void breakout_load(struct breakout *game, const struct breakout_level *level)
{
    game->level = *level;
    game->breached = 0;
    game->target = game->paddle;
    put_ball_on_paddle(game);
}

/* Nudges never pile up: key repeats that arrive late must not carry the paddle off. */
static int target_of(const struct breakout *game, struct paddle_command command)
{
    switch (command.move) {
    case PADDLE_LEFT:
        return LEFTMOST;
    case PADDLE_RIGHT:
        return RIGHTMOST;
    case PADDLE_STOP:
        return game->paddle;
    case PADDLE_NUDGE_LEFT:
        return game->paddle - PADDLE_NUDGE;
    case PADDLE_NUDGE_RIGHT:
        return game->paddle + PADDLE_NUDGE;
    case PADDLE_JUMP:
        return command.x;
    default:
        return game->target;
    }
}

static void move_paddle(struct breakout *game, struct paddle_command command)
{
    int stride = command.move == PADDLE_JUMP ? FIELD_WIDTH : PADDLE_STRIDE;

    game->target = clamp_int(target_of(game, command), LEFTMOST, RIGHTMOST);
    game->paddle += clamp_int(game->target - game->paddle, -stride, stride);
}

/* Points the ball `angle` off straight up. By Taylor's series: integers agree on every machine. */
static void aim(struct breakout *game, int angle)
{
    int square = angle * angle / BALL_FINE;
    int sine = BALL_FINE;
    int cosine = BALL_FINE;

    for (int n = 6; n > 0; n -= 2) {
        sine = BALL_FINE - sine * square / (n * (n + 1) * BALL_FINE);
        cosine = BALL_FINE - cosine * square / (n * (n - 1) * BALL_FINE);
    }
    game->dx = sine * angle / BALL_FINE;
    game->dy = -cosine;
}

/* Sends the ball off the paddle, towards the middle of the field. */
static void launch_ball(struct breakout *game)
{
    game->status = BREAKOUT_FLYING;
    game->news |= BREAKOUT_HIT_PADDLE;
    aim(game, game->paddle > FIELD_WIDTH / 2 ? -LAUNCH_ANGLE : LAUNCH_ANGLE);
}

static void hit_brick(struct breakout *game, int row, int column)
{
    uint8_t *brick = &game->level.bricks[row][column];

    if (*brick == BRICK_REINFORCED) {
        *brick = BRICK_CRACKED;
        game->score += CRACK_POINTS;
        game->news |= BREAKOUT_CRACKED;
        return;
    }
    game->score += *brick == BRICK_CRACKED ? CRACKED_POINTS : PLAIN_POINTS;
    game->news |= BREAKOUT_BROKE;
    *brick = BRICK_NONE;
    if (!(game->breached >> row & 1))
        game->speed = min_int(game->speed + game->speed / 20, BALL_TOP_SPEED * BALL_FINE);
    game->breached |= 1 << row;
}

/* Whether the ball, at `at` on some axis, overlaps the stretch from `start`, `length` long. */
static bool overlaps(int at, int start, int length)
{
    return at + RADIUS > start * BALL_FINE && at - RADIUS < (start + length) * BALL_FINE;
}

/* Hits every brick that a ball at (x, y) would overlap. Returns whether there was one. */
static bool hit_bricks(struct breakout *game, int x, int y)
{
    bool hit = false;

    for (int row = 0; row < BRICK_ROWS; row++) {
        if (!overlaps(y, BRICKS_TOP + row * BRICK_HEIGHT, BRICK_HEIGHT))
            continue;
        for (int column = 0; column < BRICK_COLUMNS; column++) {
            if (game->level.bricks[row][column] &&
                overlaps(x, BRICKS_LEFT + column * BRICK_WIDTH, BRICK_WIDTH)) {
                hit_brick(game, row, column);
                hit = true;
            }
        }
    }
    return hit;
}

/* Moves the ball to (x, y) if it can go there. Returns false if it hit something instead. */
static bool hop_to(struct breakout *game, int x, int y)
{
    if (x < RADIUS || x > FIELD_WIDTH * BALL_FINE - RADIUS || y < RADIUS) {
        game->news |= BREAKOUT_HIT_WALL;
        return false;
    }
    if (hit_bricks(game, x, y))
        return false;
    game->x = x;
    game->y = y;
    return true;
}

static void bounce_off_paddle(struct breakout *game)
{
    int offset = game->x - game->paddle * BALL_FINE;
    int depth = game->y + RADIUS - PADDLE_TOP * BALL_FINE;
    int half = PADDLE_WIDTH / 2 * BALL_FINE;

    if (game->dy <= 0 || depth < 0 || depth > PADDLE_DEPTH || abs_int(offset) > PADDLE_REACH)
        return;
    aim(game, clamp_int(offset, -half, half) * WIDEST_ANGLE / half);
    game->news |= BREAKOUT_HIT_PADDLE;
}

static void move_ball(struct breakout *game)
{
    for (int left = game->speed / STEPS_PER_SECOND; left > 0; left -= LONGEST_HOP) {
        int length = min_int(left, LONGEST_HOP);

        /* One axis at a time, which tells the side of a brick from its face. */
        if (!hop_to(game, game->x + game->dx * length / BALL_FINE, game->y))
            game->dx = -game->dx;
        if (!hop_to(game, game->x, game->y + game->dy * length / BALL_FINE))
            game->dy = -game->dy;
        bounce_off_paddle(game);
    }
}

static void lose_ball(struct breakout *game)
{
    game->news |= BREAKOUT_MISSED;
    put_ball_on_paddle(game);
    if (--game->lives == 0)
        game->status = BREAKOUT_LOST;
}

int breakout_bricks_left(const struct breakout_level *level)
{
    int count = 0;

    for (int row = 0; row < BRICK_ROWS; row++)
        for (int column = 0; column < BRICK_COLUMNS; column++)
            count += level->bricks[row][column] != BRICK_NONE;
    return count;
}

bool breakout_is_over(const struct breakout *game)
{
    return game->status == BREAKOUT_CLEARED || game->status == BREAKOUT_LOST;
}

uint64_t breakout_hash(const struct breakout *game)
{
    const int fields[] = {game->status,   game->lives,  game->score,  game->speed,
                          game->breached, game->paddle, game->target, game->x,
                          game->y,        game->dx,     game->dy};
    uint64_t hash = 0;

    for (int i = 0; i < COUNT(fields); i++)
        hash = rng_mix(hash, (uint32_t)fields[i]);
    for (int row = 0; row < BRICK_ROWS; row++)
        for (int column = 0; column < BRICK_COLUMNS; column++)
            hash = rng_mix(hash, game->level.bricks[row][column]);
    return hash;
}

void breakout_step(struct breakout *game, struct paddle_command command)
{
    game->news = 0;
    if (breakout_is_over(game))
        return;
    move_paddle(game, command);
    if (game->status == BREAKOUT_SERVING) {
        put_ball_on_paddle(game);
        if (command.launch)
            launch_ball(game);
        return;
    }
    move_ball(game);
    if (breakout_bricks_left(&game->level) == 0)
        game->status = BREAKOUT_CLEARED;
    else if (game->y >= (FIELD_HEIGHT + BALL_RADIUS) * BALL_FINE)
        lose_ball(game);
}

void breakout_wire(struct wire *wire, struct breakout *game)
{
    wire_text(wire, game->level.name, sizeof game->level.name);
    for (int row = 0; row < BRICK_ROWS; row++)
        for (int column = 0; column < BRICK_COLUMNS; column++)
            wire_u8(wire, &game->level.bricks[row][column], BRICK_COUNT - 1);
    wire_int8(wire, &game->status, 0, BREAKOUT_LOST);
    wire_int8(wire, &game->lives, 0, BREAKOUT_LIVES);
    wire_int(wire, &game->score, 0, INT_MAX);
    wire_int(wire, &game->speed, 0, BALL_TOP_SPEED * BALL_FINE);
    wire_int8(wire, &game->breached, 0, UINT8_MAX);
    wire_int16(wire, &game->paddle, LEFTMOST, RIGHTMOST);
    wire_int16(wire, &game->target, LEFTMOST, RIGHTMOST);
    wire_int(wire, &game->x, 0, FIELD_WIDTH * BALL_FINE);
    wire_int(wire, &game->y, 0, 2 * FIELD_HEIGHT * BALL_FINE);
    wire_int16(wire, &game->dx, -BALL_FINE, BALL_FINE);
    wire_int16(wire, &game->dy, -BALL_FINE, BALL_FINE);
    wire_int8(wire, &game->news, 0, UINT8_MAX);
}

void paddle_command_wire(struct wire *wire, struct paddle_command *command)
{
    wire_u8(wire, &command->move, PADDLE_MOVE_COUNT - 1);
    wire_u16(wire, &command->x, FIELD_WIDTH);
    wire_bool(wire, &command->launch);
}
