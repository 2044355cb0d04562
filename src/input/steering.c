#include "input/steering.h"

#include <string.h>

#include "base/clock.h"
#include "game/arena/geometry.h"

enum {
    /* No finger presses a key twice this fast, and no keyboard repeats slower. */
    REPEAT_GAP_MS = 95,
    /* A held direction is sent again this often, so that it goes on once its way is clear. */
    RESEND_MS = 150,
    /* Two taps that arrive together look like one repeat, and a few steps like a few. */
    REPEATS_OF_HELD_RUN = 2,
    REPEATS_OF_HELD_STEP = 5,
    NO_PLAYER = -1,
};

static const struct {
    uint32_t key;
    enum action action;
} vi_keys[] = {{'k', ACTION_UP}, {'j', ACTION_DOWN}, {'h', ACTION_LEFT}, {'l', ACTION_RIGHT}},
  pad_keys[] = {{KEY_UP, ACTION_UP},          {KEY_DOWN, ACTION_DOWN},     {KEY_LEFT, ACTION_LEFT},
                {KEY_RIGHT, ACTION_RIGHT},    {KEY_ENTER, ACTION_BOMB},    {KEY_PAD_Y, ACTION_BOMB},
                {KEY_PAD_B, ACTION_DETONATE}, {KEY_PAD_X, ACTION_DETONATE}};

static enum direction direction_of(enum action action)
{
    return action <= ACTION_RIGHT ? DIR_UP + (action - ACTION_UP) : DIR_NONE;
}

/* Gives a gamepad to the last player who has none. One that is spare goes to the first player. */
static void assign_pad(struct steering *steering, int pad)
{
    int player = steering->players - 1;

    while (player > 0 && steering->player_keys[player].pad != 0)
        player--;
    if (player >= 0 && steering->player_keys[player].pad == 0)
        steering->player_keys[player].pad = pad;
}

static int pad_owner(const struct steering *steering, int pad)
{
    for (int player = 0; player < steering->players; player++)
        if (steering->player_keys[player].pad == pad)
            return player;
    return 0;
}

void steering_begin(struct steering *steering, const struct bindings *bindings, int players,
                    unsigned pads)
{
    int plugged = 0;

    *steering = (struct steering){
        .bindings = bindings,
        .hold = steering->hold,
        .automatic = steering->automatic,
        .releases = steering->releases,
        .players = clamp_int(players, 0, MAX_LOCAL_PLAYERS),
    };
    for (int pad = 1; pad <= MAX_PADS; pad++)
        plugged += pads >> (pad - 1) & 1;

    int player = max_int(steering->players - plugged, 0);

    for (int pad = 1; pad <= MAX_PADS && player < steering->players; pad++)
        if (pads >> (pad - 1) & 1)
            steering->player_keys[player++].pad = pad;
}

static struct binding pad_action(const struct steering *steering, const struct input *input)
{
    for (int i = 0; i < COUNT(pad_keys); i++)
        if (pad_keys[i].key == input->key)
            return (struct binding){pad_owner(steering, input->pad), pad_keys[i].action};
    return (struct binding){.player = NO_PLAYER};
}

/* A second player keeps their row even with a gamepad, which may have been plugged in unused. */
static struct binding action_of(const struct steering *steering, const struct input *input)
{
    struct binding bound;
    bool alone = steering->players == 1;

    if (input->type != INPUT_KEY || steering->players == 0)
        return (struct binding){.player = NO_PLAYER};
    if (input->pad != 0)
        return pad_action(steering, input);
    if (bindings_match(steering->bindings, input, &bound))
        return (struct binding){alone ? 0 : bound.player, bound.action};
    for (int i = 0; alone && i < COUNT(vi_keys); i++)
        if (input_stands_for(input, vi_keys[i].key))
            return (struct binding){0, vi_keys[i].action};
    return (struct binding){.player = NO_PLAYER};
}

bool steering_wants(const struct steering *steering, const struct input *input)
{
    if (input_is_press(input) && (input->mods & MOD_CTRL))
        return false;
    return action_of(steering, input).player != NO_PLAYER;
}

/* Held keys. */

static int find_held(const struct player_keys *keys, const struct input *input)
{
    for (int i = 0; i < keys->held_count; i++)
        if (keys->held[i].key == input->key && keys->held[i].pad == input->pad)
            return i;
    return -1;
}

static void release_key(struct player_keys *keys, int index)
{
    keys->held_count--;
    memmove(&keys->held[index], &keys->held[index + 1],
            (size_t)(keys->held_count - index) * sizeof keys->held[0]);
}

/* Notes a direction going down or up. Returns whether that changed what is held. */
static bool track(struct player_keys *keys, const struct input *input, enum direction dir)
{
    int index = find_held(keys, input);

    if ((input->stroke == STROKE_RELEASE) != (index >= 0))
        return false;
    if (index >= 0) {
        release_key(keys, index);
        return true;
    }
    if (keys->held_count == STEERING_HELD_MAX)
        release_key(keys, 0);
    keys->held[keys->held_count++] = (struct held_key){input->key, input->pad, dir};
    return true;
}

static enum direction newest_held(const struct player_keys *keys)
{
    return keys->held_count > 0 ? keys->held[keys->held_count - 1].dir : DIR_NONE;
}

/* The newest key leads. While an older one is down too, it is a turn for the next opening. */
static struct command follow_held(const struct player_keys *keys)
{
    if (keys->held_count == 0)
        return (struct command){.steer = STEER_HALT};
    return (struct command){.steer = keys->held_count > 1 ? STEER_TURN : STEER_HOLD,
                            .dir = newest_held(keys)};
}

/* Whether the input is a repeat, which a plain terminal does not say. Times are of arrival. */
static bool note_repeat(struct steering *steering, const struct input *input, int64_t now_ms)
{
    struct last_key *last = &steering->last;
    bool again = last->key == input->key && last->mods == input->mods;

    if (input->pad != 0)
        return false;
    if (input->stroke == STROKE_RELEASE) {
        last->key = again ? KEY_NONE : last->key;
        return false;
    }
    last->repeating =
        input->stroke == STROKE_REPEAT || (again && now_ms - last->seen_ms < REPEAT_GAP_MS);
    last->repeats = last->repeating ? min_int(last->repeats + 1, REPEATS_OF_HELD_STEP) : 0;
    last->gap_ms = (int)time_sooner(now_ms - last->seen_ms, REPEAT_GAP_MS);
    last->key = input->key;
    last->mods = input->mods;
    last->seen_ms = now_ms;
    return last->repeating;
}

/* Whether the input is a press that has yet to take effect, and not a repeat of one that has. */
static bool note_press(struct steering *steering, const struct input *input, int64_t now_ms)
{
    bool fresh = !note_repeat(steering, input, now_ms) && input->stroke == STROKE_PRESS;

    if (input->pad == 0 && input_is_press(input)) {
        fresh |= steering->last.press_pending;
        steering->last.press_pending = false;
    }
    return fresh;
}

static struct command move_while_down(struct player_keys *keys, const struct input *input,
                                      enum direction dir)
{
    /* The first release that a terminal sends is of a press that was taken for a tap. */
    bool ends_run =
        input->stroke == STROKE_RELEASE && input->pad == 0 && input->key == keys->run_key;

    if (!track(keys, input, dir) && !ends_run)
        return (struct command){0};
    keys->run_key = KEY_NONE;
    keys->auto_repeating = false;
    keys->steps = (struct step_queue){0};
    return follow_held(keys);
}

/* To hold without releases: a press is one tile, and repeats run until they end. */
static struct command move_by_presses(struct steering *steering, struct player_keys *keys,
                                      enum direction dir, bool step, int64_t now_ms)
{
    struct last_key *last = &steering->last;
    bool was_auto_repeating = keys->auto_repeating;

    keys->auto_repeating = steering->hold
                               ? last->repeating
                               : steering->automatic && last->repeats >= REPEATS_OF_HELD_RUN;
    keys->repeated_ms = now_ms;
    if (last->repeating && (!steering->hold || keys->auto_repeating == was_auto_repeating) &&
        now_ms - last->sent_ms < RESEND_MS)
        return (struct command){0};
    last->sent_ms = now_ms;
    if (steering->hold ? !keys->auto_repeating : step)
        return (struct command){.steer = STEER_STEP, .dir = dir};
    return (struct command){.steer = STEER_TURN, .dir = dir};
}

/* A step's key that is held goes a tile at a time, and leaves no steps for after it is let go. */
static struct command queue_step(const struct steering *steering, struct player_keys *keys,
                                 enum direction dir)
{
    keys->auto_repeating = false;
    if (steering->last.repeats >= REPEATS_OF_HELD_STEP && keys->steps.stepping) {
        keys->steps.count = 0;
        return (struct command){0};
    }
    return step_queue_add(&keys->steps, (struct command){.steer = STEER_STEP, .dir = dir});
}

static struct command move(struct steering *steering, struct player_keys *keys,
                           const struct input *input, enum direction dir, int64_t now_ms)
{
    bool step = input->mods & MOD_ALT || (input->mods & MOD_SHIFT && input->key >= KEY_UP);
    bool queues = steering->automatic && !steering->hold;

    if (input->pad != 0 || (steering->hold && steering->releases))
        return move_while_down(keys, input, dir);
    if (input->stroke == STROKE_RELEASE)
        return (struct command){0};
    keys->run_key = input->key;
    if (queues && step)
        return queue_step(steering, keys, dir);

    struct command command = move_by_presses(steering, keys, dir, step, now_ms);

    return queues && command.steer != STEER_KEEP ? step_queue_add(&keys->steps, command) : command;
}

/* A keyboard repeats only its last key, so repeats that another key ends tell of no release. */
static void note_other_key(struct steering *steering, const struct input *input)
{
    if (steering->hold || !steering->automatic || !input_is_press(input) || input->pad != 0 ||
        input->key == steering->last.key)
        return;
    steering->last.key = KEY_NONE;
    for (int player = 0; player < steering->players; player++)
        steering->player_keys[player].auto_repeating = false;
}

static int halt_players(struct steering *steering, int only_pad, struct local_command *out)
{
    int count = 0;

    for (int player = 0; player < steering->players; player++) {
        struct player_keys *keys = &steering->player_keys[player];

        if (only_pad != 0 && player != pad_owner(steering, only_pad))
            continue;
        if (keys->held_count > 0 || keys->auto_repeating)
            out[count++] = (struct local_command){player, {.steer = STEER_HALT}};
        keys->held_count = 0;
        keys->steps = (struct step_queue){0};
        keys->auto_repeating = false;
    }
    return count;
}

static int handle_device_change(struct steering *steering, const struct input *input,
                                struct local_command *out)
{
    struct player_keys *owner = &steering->player_keys[pad_owner(steering, input->pad)];
    int count = 0;

    if (input->type == INPUT_BLUR || input->type == INPUT_PAD_REMOVED)
        count = halt_players(steering, input->pad, out);
    if (input->type == INPUT_PAD_REMOVED && owner->pad == input->pad)
        owner->pad = 0;
    if (input->type == INPUT_PAD_ADDED && owner->pad != input->pad)
        assign_pad(steering, input->pad);
    return count;
}

int steering_input(struct steering *steering, const struct input *input, int64_t now_ms,
                   struct local_command out[MAX_LOCAL_PLAYERS])
{
    note_other_key(steering, input);
    if (!steering_wants(steering, input))
        return handle_device_change(steering, input, out);

    struct binding mapped = action_of(steering, input);
    enum direction dir = direction_of(mapped.action);
    bool fresh = note_press(steering, input, now_ms);
    struct command command = {
        .steer = fresh && mapped.action == ACTION_STOP ? STEER_STOP : STEER_KEEP,
        .bomb = fresh && mapped.action == ACTION_BOMB,
        .detonate = fresh && mapped.action == ACTION_DETONATE,
    };

    if (command.steer == STEER_STOP)
        steering->player_keys[mapped.player].steps = (struct step_queue){0};
    if (dir != DIR_NONE)
        command = move(steering, &steering->player_keys[mapped.player], input, dir, now_ms);
    out[0] = (struct local_command){mapped.player, command};
    return command.steer != STEER_KEEP || command.bomb || command.detonate;
}

void steering_start_play(struct steering *steering)
{
    steering->last.press_pending = true;
}

int steering_advance(struct steering *steering, int64_t now_ms,
                     struct local_command out[MAX_LOCAL_PLAYERS])
{
    /* A slow keyboard's next repeat may be only a little late. */
    int silence_ms = max_int(REPEAT_GAP_MS, steering->hold ? 0 : steering->last.gap_ms * 3 / 2);
    int count = 0;

    for (int player = 0; player < steering->players; player++) {
        struct player_keys *keys = &steering->player_keys[player];

        if (keys->auto_repeating && now_ms - keys->repeated_ms >= silence_ms) {
            keys->auto_repeating = false;
            keys->steps = (struct step_queue){0};
            out[count++] = (struct local_command){player, {.steer = STEER_STOP}};
        }
    }
    return count;
}

int steering_next_steps(struct steering *steering, unsigned resting,
                        struct local_command out[MAX_LOCAL_PLAYERS])
{
    int count = 0;

    for (int player = 0; player < steering->players; player++) {
        struct command next =
            step_queue_tick(&steering->player_keys[player].steps, resting >> player & 1);

        if (next.steer != STEER_KEEP)
            out[count++] = (struct local_command){player, next};
    }
    return count;
}

static enum paddle_move move_paddle(struct steering *steering, const struct input *input,
                                    enum direction dir)
{
    struct player_keys *keys = &steering->player_keys[0];

    if (input->pad == 0 && !(steering->hold && steering->releases)) {
        if (input->stroke == STROKE_RELEASE)
            return PADDLE_KEEP;
        return dir == DIR_LEFT ? PADDLE_NUDGE_LEFT : PADDLE_NUDGE_RIGHT;
    }
    if (!track(keys, input, dir))
        return PADDLE_KEEP;
    if (keys->held_count == 0)
        return PADDLE_STOP;
    return newest_held(keys) == DIR_LEFT ? PADDLE_LEFT : PADDLE_RIGHT;
}

bool steering_paddle(struct steering *steering, const struct input *input,
                     struct paddle_command *command)
{
    struct local_command halted[MAX_LOCAL_PLAYERS];
    enum action action = action_of(steering, input).action;

    *command = (struct paddle_command){0};
    if (!steering_wants(steering, input))
        command->move =
            handle_device_change(steering, input, halted) > 0 ? PADDLE_STOP : PADDLE_KEEP;
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        command->move = move_paddle(steering, input, direction_of(action));
    else if (input->stroke == STROKE_PRESS && action == ACTION_BOMB)
        command->launch = true;
    else if (input->stroke == STROKE_PRESS && (action == ACTION_STOP || action == ACTION_DOWN))
        command->move = PADDLE_STOP;
    return command->move != PADDLE_KEEP || command->launch;
}
