#include "game/breakout/breakout.h"

#include <limits.h>

#include "base/rng.h"
#include "base/util.h"
#include "game/breakout/ball.h"

enum {
    PADDLE_STRIDE = 48, /* units a tick: four cells */
    PADDLE_NUDGE = 48,
    LEFTMOST = PADDLE_WIDTH / 2,
    RIGHTMOST = FIELD_WIDTH - PADDLE_WIDTH / 2,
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

static void ride_paddle(struct breakout *game)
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
    ride_paddle(game);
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

static void lose_ball(struct breakout *game)
{
    game->news |= BREAKOUT_MISSED;
    ride_paddle(game);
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
        ride_paddle(game);
        if (command.launch)
            ball_launch(game);
        return;
    }
    ball_fly(game);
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
    wire_int32(wire, &game->score, 0, INT_MAX);
    wire_int32(wire, &game->speed, 0, BALL_TOP_SPEED * BALL_FINE);
    wire_int8(wire, &game->breached, 0, UINT8_MAX);
    wire_int16(wire, &game->paddle, LEFTMOST, RIGHTMOST);
    wire_int16(wire, &game->target, LEFTMOST, RIGHTMOST);
    wire_int32(wire, &game->x, 0, FIELD_WIDTH * BALL_FINE);
    wire_int32(wire, &game->y, 0, 2 * FIELD_HEIGHT * BALL_FINE);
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
