/* The arena's row in the table of games. */
#include "game/arena/encoding.h"
#include "game/arena/predict.h"
#include "game/arena/visibility.h"
#include "match/game.h"

static const char *arena_title(const union game_start *start)
{
    return start->plan.map.name;
}

static int arena_seats(const union game_start *start)
{
    return start->plan.player_count;
}

static void arena_start_wire(struct wire *wire, union game_start *start, int format)
{
    (format == 1 ? plan_read_v1 : plan_wire)(wire, &start->plan);
}

static int arena_version(const union game_start *start)
{
    return plan_version(&start->plan);
}

static void arena_set_version(union game_start *start, int version)
{
    start->plan.version = version;
}

static void arena_begin(void *state, const union game_start *start)
{
    world_begin(state, &start->plan);
}

static void arena_step(void *state, const union game_command *commands, struct events *events)
{
    struct world *world = state;
    struct command unpacked[MAX_PLAYERS] = {0};

    for (int i = 0; i < world->player_count; i++)
        unpacked[i] = commands[i].arena;
    world_step(world, unpacked, events);
}

static bool arena_is_over(const void *state)
{
    return ((const struct world *)state)->over;
}

static uint8_t arena_winners(const void *state)
{
    return ((const struct world *)state)->winners;
}

static uint64_t arena_hash(const void *state)
{
    return world_hash(state);
}

static void arena_visible(void *out, const void *state, unsigned seats)
{
    world_visible(out, state, seats);
}

static void arena_state_wire(struct wire *wire, void *state)
{
    world_wire(wire, state);
}

static void arena_predict(void *shown, const void *state, unsigned seats,
                          const union game_command *commands, int ticks)
{
    struct command unpacked[GAME_MAX_LEAD * MAX_PLAYERS] = {0};

    for (int i = 0; i < ticks * MAX_PLAYERS; i++)
        unpacked[i] = commands[i].arena;
    world_predict(shown, state, seats, unpacked, ticks);
}

static void arena_ease(void *shown, const void *before, unsigned seats)
{
    world_ease(shown, before, seats);
}

static bool arena_is_empty(union game_command command)
{
    return command.arena.steer == STEER_KEEP && !command.arena.bomb && !command.arena.detonate;
}

static union game_command arena_steering(union game_command command)
{
    command.arena.bomb = command.arena.detonate = false;
    return command;
}

/* A tick acts on the second button first, then drops its bomb, and then moves. */
static bool arena_can_merge(union game_command earlier, union game_command later)
{
    struct command first = earlier.arena, second = later.arena;
    bool repeats = first.steer == second.steer && first.dir == second.dir;
    bool presses = second.bomb || second.detonate;

    if ((first.detonate && second.detonate) || (first.bomb && presses))
        return false;
    if (first.steer == STEER_KEEP || first.steer == STEER_HALT)
        return first.steer == STEER_KEEP || !presses || second.steer == STEER_KEEP;
    return !presses && (second.steer == STEER_KEEP || (repeats && first.steer != STEER_STEP));
}

static void arena_merge(union game_command *first, union game_command second)
{
    if (second.arena.steer != STEER_KEEP) {
        first->arena.steer = second.arena.steer;
        first->arena.dir = second.arena.dir;
    }
    first->arena.bomb |= second.arena.bomb;
    first->arena.detonate |= second.arena.detonate;
}

static void arena_command_wire(struct wire *wire, union game_command *command)
{
    command_wire(wire, &command->arena);
}

const struct game_ops arena_ops = {
    .title = arena_title,
    .seats = arena_seats,
    .start_wire = arena_start_wire,
    .version = arena_version,
    .set_version = arena_set_version,
    .newest_version = SIM_VERSION,
    .begin = arena_begin,
    .step = arena_step,
    .is_over = arena_is_over,
    .winners = arena_winners,
    .hash = arena_hash,
    .visible = arena_visible,
    .state_wire = arena_state_wire,
    .predict = arena_predict,
    .ease = arena_ease,
    .is_empty = arena_is_empty,
    .steering = arena_steering,
    .can_merge = arena_can_merge,
    .merge = arena_merge,
    .command_wire = arena_command_wire,
    .max_queued = GAME_MAX_QUEUED,
};
