/* Breakout's row in the table of games. */
#include <limits.h>

#include "game/breakout/predict.h"
#include "match/game.h"

static const char *title(const union game_start *start)
{
    return start->breakout.level.name;
}

static int count_seats(const union game_start *start)
{
    (void)start;
    return 1;
}

/* A reader keeps only what carries over from the level before, and puts the ball on the paddle. */
static void start_wire(struct wire *wire, union game_start *start, int format)
{
    struct breakout *game = &start->breakout;

    (void)format;
    breakout_wire(wire, game);
    wire_require(wire, game->lives > 0 && game->score <= INT_MAX / 2);

    struct breakout_level level = game->level;

    if (wire->in)
        breakout_load(game, &level);
}

static int get_version(const union game_start *start)
{
    return start->breakout.version;
}

static void set_version(union game_start *start, int version)
{
    start->breakout.version = version;
}

static void begin(void *state, const union game_start *start)
{
    *(struct breakout *)state = start->breakout;
}

/* What happened is in the state's `news`, so there are no events. */
static void step(void *state, const union game_command *commands, struct events *events)
{
    if (events)
        events->count = 0;
    breakout_step(state, commands[0].paddle);
}

static bool is_over(const void *state)
{
    return breakout_is_over(state);
}

static uint8_t winners(const void *state)
{
    return ((const struct breakout *)state)->status == BREAKOUT_CLEARED;
}

static uint64_t hash(const void *state)
{
    return breakout_hash(state);
}

static void visible(void *out, const void *state, unsigned seats)
{
    (void)seats;
    *(struct breakout *)out = *(const struct breakout *)state;
}

static void state_wire(struct wire *wire, void *state)
{
    breakout_wire(wire, state);
}

static void predict(void *shown, const void *state, unsigned seats,
                    const union game_command *commands, int ticks)
{
    struct paddle_command unpacked[GAME_MAX_LEAD] = {0};

    (void)seats;
    for (int i = 0; i < ticks; i++, commands += MAX_PLAYERS)
        unpacked[i] = commands[0].paddle;
    breakout_predict(shown, state, unpacked, ticks);
}

static void ease(void *shown, const void *before, unsigned seats)
{
    (void)seats;
    breakout_ease(shown, before);
}

static bool is_empty(union game_command command)
{
    return command.paddle.move == PADDLE_KEEP && !command.paddle.launch;
}

static union game_command steering(union game_command command)
{
    command.paddle.launch = false;
    return command;
}

/* Nudges add up. Any other move replaces the one before it. */
static bool can_merge(union game_command first, union game_command second)
{
    (void)first;
    return second.paddle.move != PADDLE_NUDGE_LEFT && second.paddle.move != PADDLE_NUDGE_RIGHT;
}

static void merge(union game_command *first, union game_command second)
{
    if (second.paddle.move != PADDLE_KEEP) {
        first->paddle.move = second.paddle.move;
        first->paddle.x = second.paddle.x;
    }
    first->paddle.launch |= second.paddle.launch;
}

static void paddle_wire(struct wire *wire, union game_command *command)
{
    paddle_command_wire(wire, &command->paddle);
}

const struct game_ops breakout_ops = {
    .title = title,
    .seats = count_seats,
    .start_wire = start_wire,
    .version = get_version,
    .set_version = set_version,
    .newest_version = BREAKOUT_VERSION,
    .begin = begin,
    .step = step,
    .is_over = is_over,
    .winners = winners,
    .hash = hash,
    .visible = visible,
    .state_wire = state_wire,
    .predict = predict,
    .ease = ease,
    .is_empty = is_empty,
    .steering = steering,
    .can_merge = can_merge,
    .merge = merge,
    .command_wire = paddle_wire,
    .max_queued = 2,
    .shared_control = true,
};
