#include "input/steering.h"

#include <string.h>

#include "game/arena/geometry.h"

enum {
    /* No finger presses a key twice this fast, and no keyboard repeats slower. */
    REPEAT_GAP_MS = 95,
    /* A held direction is sent again this often, so that it goes on once its way is clear. */
    RESEND_MS = 150,
    NO_PLAYER = -1,
};

/* What a key means. */
struct meaning {
    int player;
    enum action action;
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
static void seat_pad(struct steering *steering, int pad)
{
    int player = steering->players - 1;

    while (player > 0 && steering->hands[player].pad != 0)
        player--;
    if (player >= 0 && steering->hands[player].pad == 0)
        steering->hands[player].pad = pad;
}

static int pad_owner(const struct steering *steering, int pad)
{
    for (int player = 0; player < steering->players; player++)
        if (steering->hands[player].pad == pad)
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
        .releases = steering->releases,
        .players = clamp_int(players, 0, MAX_LOCAL_PLAYERS),
    };
    for (int pad = 1; pad <= MAX_PADS; pad++)
        plugged += pads >> (pad - 1) & 1;

    int player = max_int(steering->players - plugged, 0);

    for (int pad = 1; pad <= MAX_PADS && player < steering->players; pad++)
        if (pads >> (pad - 1) & 1)
            steering->hands[player++].pad = pad;
}

static struct meaning pad_meaning(const struct steering *steering, const struct input *input)
{
    for (int i = 0; i < COUNT(pad_keys); i++)
        if (pad_keys[i].key == input->key)
            return (struct meaning){pad_owner(steering, input->pad), pad_keys[i].action};
    return (struct meaning){.player = NO_PLAYER};
}

/* A second player keeps their row even with a gamepad, which may have been plugged in unused. */
static struct meaning meaning_of(const struct steering *steering, const struct input *input)
{
    struct binding bound;
    bool alone = steering->players == 1;

    if (input->type != INPUT_KEY || steering->players == 0)
        return (struct meaning){.player = NO_PLAYER};
    if (input->pad != 0)
        return pad_meaning(steering, input);
    if (bindings_find(steering->bindings, input->key, &bound))
        return (struct meaning){alone ? 0 : bound.player, bound.action};
    for (int i = 0; alone && i < COUNT(vi_keys); i++)
        if (vi_keys[i].key == input->key)
            return (struct meaning){0, vi_keys[i].action};
    return (struct meaning){.player = NO_PLAYER};
}

bool steering_wants(const struct steering *steering, const struct input *input)
{
    if (input_is_press(input) && (input->mods & MOD_CTRL))
        return false;
    return meaning_of(steering, input).player != NO_PLAYER;
}

/* Held keys. */

static int find_held(const struct hand *hand, const struct input *input)
{
    for (int i = 0; i < hand->held_count; i++)
        if (hand->held[i].key == input->key && hand->held[i].pad == input->pad)
            return i;
    return -1;
}

static void let_go(struct hand *hand, int index)
{
    hand->held_count--;
    memmove(&hand->held[index], &hand->held[index + 1],
            (size_t)(hand->held_count - index) * sizeof hand->held[0]);
}

/* Notes a direction going down or up. Returns whether that changed what is held. */
static bool track(struct hand *hand, const struct input *input, enum direction dir)
{
    int index = find_held(hand, input);

    if ((input->stroke == STROKE_RELEASE) != (index >= 0))
        return false;
    if (index >= 0) {
        let_go(hand, index);
        return true;
    }
    if (hand->held_count == STEERING_HELD_MAX)
        let_go(hand, 0);
    hand->held[hand->held_count++] = (struct held_key){input->key, input->pad, dir};
    return true;
}

static enum direction newest_held(const struct hand *hand)
{
    return hand->held_count > 0 ? hand->held[hand->held_count - 1].dir : DIR_NONE;
}

/* The newest key leads. While an older one is down too, it is a turn for the next opening. */
static struct command follow_held(const struct hand *hand)
{
    if (hand->held_count == 0)
        return (struct command){.steer = STEER_HALT};
    return (struct command){.steer = hand->held_count > 1 ? STEER_TURN : STEER_HOLD,
                            .dir = newest_held(hand)};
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
    last->key = input->key;
    last->mods = input->mods;
    last->seen_ms = now_ms;
    return last->repeating;
}

static struct command move(struct steering *steering, struct hand *hand, const struct input *input,
                           enum direction dir, int64_t now_ms)
{
    struct last_key *last = &steering->last;
    bool step = input->mods & MOD_ALT || (input->mods & MOD_SHIFT && input->key >= KEY_UP);

    if (input->pad != 0 || (steering->hold && steering->releases))
        return track(hand, input, dir) ? follow_held(hand) : (struct command){0};
    if (input->stroke == STROKE_RELEASE)
        return (struct command){0};

    /* To hold without releases: a press is one tile, and repeats run until they end. */
    bool was_coasting = hand->coasting;

    hand->coasting = steering->hold && last->repeating;
    hand->repeated_ms = now_ms;
    if (last->repeating && hand->coasting == was_coasting && now_ms - last->sent_ms < RESEND_MS)
        return (struct command){0};
    last->sent_ms = now_ms;
    if (steering->hold ? !hand->coasting : step)
        return (struct command){.steer = STEER_STEP, .dir = dir};
    return (struct command){.steer = STEER_TURN, .dir = dir};
}

static int halt_hands(struct steering *steering, int only_pad, struct steered *out)
{
    int count = 0;

    for (int player = 0; player < steering->players; player++) {
        struct hand *hand = &steering->hands[player];

        if (only_pad != 0 && player != pad_owner(steering, only_pad))
            continue;
        if (hand->held_count > 0 || hand->coasting)
            out[count++] = (struct steered){player, {.steer = STEER_HALT}};
        hand->held_count = 0;
        hand->coasting = false;
    }
    return count;
}

static int take_change(struct steering *steering, const struct input *input, struct steered *out)
{
    struct hand *owner = &steering->hands[pad_owner(steering, input->pad)];
    int count = 0;

    if (input->type == INPUT_BLUR || input->type == INPUT_PAD_REMOVED)
        count = halt_hands(steering, input->pad, out);
    if (input->type == INPUT_PAD_REMOVED && owner->pad == input->pad)
        owner->pad = 0;
    if (input->type == INPUT_PAD_ADDED && owner->pad != input->pad)
        seat_pad(steering, input->pad);
    return count;
}

int steering_input(struct steering *steering, const struct input *input, int64_t now_ms,
                   struct steered out[MAX_LOCAL_PLAYERS])
{
    if (!steering_wants(steering, input))
        return take_change(steering, input, out);

    struct meaning meaning = meaning_of(steering, input);
    enum direction dir = direction_of(meaning.action);
    bool fresh = !note_repeat(steering, input, now_ms) && input->stroke == STROKE_PRESS;
    struct command command = {
        .steer = fresh && meaning.action == ACTION_STOP ? STEER_STOP : STEER_KEEP,
        .bomb = fresh && meaning.action == ACTION_BOMB,
        .detonate = fresh && meaning.action == ACTION_DETONATE,
    };

    if (dir != DIR_NONE)
        command = move(steering, &steering->hands[meaning.player], input, dir, now_ms);
    out[0] = (struct steered){meaning.player, command};
    return command.steer != STEER_KEEP || command.bomb || command.detonate;
}

int steering_advance(struct steering *steering, int64_t now_ms,
                     struct steered out[MAX_LOCAL_PLAYERS])
{
    int count = 0;

    for (int player = 0; player < steering->players; player++) {
        struct hand *hand = &steering->hands[player];

        if (hand->coasting && now_ms - hand->repeated_ms >= REPEAT_GAP_MS) {
            hand->coasting = false;
            out[count++] = (struct steered){player, {.steer = STEER_STOP}};
        }
    }
    return count;
}

static enum paddle_move move_paddle(struct steering *steering, const struct input *input,
                                    enum direction dir)
{
    struct hand *hand = &steering->hands[0];

    if (input->pad == 0 && !(steering->hold && steering->releases)) {
        if (input->stroke == STROKE_RELEASE)
            return PADDLE_KEEP;
        return dir == DIR_LEFT ? PADDLE_NUDGE_LEFT : PADDLE_NUDGE_RIGHT;
    }
    if (!track(hand, input, dir))
        return PADDLE_KEEP;
    if (hand->held_count == 0)
        return PADDLE_STOP;
    return newest_held(hand) == DIR_LEFT ? PADDLE_LEFT : PADDLE_RIGHT;
}

bool steering_paddle(struct steering *steering, const struct input *input,
                     struct paddle_command *command)
{
    struct steered halted[MAX_LOCAL_PLAYERS];
    enum action action = meaning_of(steering, input).action;

    *command = (struct paddle_command){0};
    if (!steering_wants(steering, input))
        command->move = take_change(steering, input, halted) > 0 ? PADDLE_STOP : PADDLE_KEEP;
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        command->move = move_paddle(steering, input, direction_of(action));
    else if (input->stroke == STROKE_PRESS && action == ACTION_BOMB)
        command->launch = true;
    else if (input->stroke == STROKE_PRESS && (action == ACTION_STOP || action == ACTION_DOWN))
        command->move = PADDLE_STOP;
    return command->move != PADDLE_KEEP || command->launch;
}
