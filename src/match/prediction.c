#include "match/prediction.h"

#include "base/util.h"

enum {
    GROW_AFTER_TICKS = TICKS_PER_SECOND,
    SHRINK_AFTER_TICKS = 5 * TICKS_PER_SECOND,
    SHRINK_MARGIN_MS = 10,
};

static int lead_for(int delay_ms)
{
    if (delay_ms < PREDICTION_MIN_DELAY_MS)
        return 0;
    return min_int((delay_ms + TICK_MS - 1) / TICK_MS, GAME_MAX_LEAD);
}

void prediction_set_delay(struct prediction *prediction, int delay_ms)
{
    int wanted = lead_for(delay_ms);
    int *misfit = &prediction->misfit_ticks;

    if (wanted > prediction->lead)
        *misfit = max_int(*misfit, 0) + 1;
    else if (lead_for(delay_ms + SHRINK_MARGIN_MS) < prediction->lead)
        *misfit = min_int(*misfit, 0) - 1;
    else
        *misfit -= clamp_int(*misfit, -1, 1);
    if (prediction->phase != PHASE_PLAYING || delay_ms == 0 || *misfit >= GROW_AFTER_TICKS ||
        *misfit <= -SHRINK_AFTER_TICKS) {
        prediction->lead = wanted;
        *misfit = 0;
    }
}

/* Forgets the commands that the snapshot holds. One whose tick was skipped is due at once. */
static void drop_confirmed(struct prediction *prediction)
{
    int kept = 0;

    for (int i = 0; i < prediction->pending_count; i++) {
        struct pending_command pending = prediction->pending[i];
        bool past = pending.tick < prediction->now || !prediction->active;

        if (past)
            pending.tick = prediction->now;
        if (!past || !pending.sent)
            prediction->pending[kept++] = pending;
    }
    prediction->pending_count = kept;
}

static void predict(struct prediction *prediction, unsigned seats)
{
    const struct game_ops *game = game_get(prediction->game);
    union game_command commands[GAME_MAX_LEAD * MAX_PLAYERS] = {0};
    union game_state truth = prediction->shown;

    for (int i = 0; i < prediction->pending_count; i++) {
        const struct pending_command *pending = &prediction->pending[i];
        int64_t tick = pending->tick - prediction->now;
        int seat = game->shared_control ? 0 : pending->seat;

        if (tick < prediction->lead)
            game->merge(&commands[tick * MAX_PLAYERS + seat], pending->command);
    }
    game->predict(&prediction->shown, &truth, seats, commands, prediction->lead);
}

void prediction_update(struct prediction *prediction, const struct session_state *state,
                       unsigned seats)
{
    int passed = state->phase_age - prediction->phase_age;
    bool continues =
        state->game == prediction->game && state->phase == prediction->phase && passed >= 0;
    union game_state before = prediction->shown;

    /* The age stops at LAST_TICK, which a game of Breakout can outlast. */
    prediction->now += continues && state->phase_age < LAST_TICK ? passed : 1;
    if (state->game != prediction->game)
        prediction->pending_count = 0; /* one game's commands mean nothing to another */
    prediction->game = state->game;
    prediction->phase = state->phase;
    prediction->phase_age = state->phase_age;
    prediction->active = state->phase == PHASE_PLAYING && prediction->lead > 0 && seats != 0;
    session_state_copy_game(&prediction->shown, state);
    drop_confirmed(prediction);
    if (!prediction->active)
        return;
    predict(prediction, seats);
    if (continues)
        game_get(state->game)->ease(&prediction->shown, &before, seats);
}

int prediction_shown_age(const struct prediction *prediction)
{
    int age = prediction->phase_age + prediction->lead;

    return age < LAST_TICK ? age : 0;
}

static struct pending_command *last_of_seat(struct prediction *prediction, int seat)
{
    for (int i = prediction->pending_count - 1; i >= 0; i--)
        if (prediction->pending[i].seat == seat)
            return &prediction->pending[i];
    return NULL;
}

void prediction_add(struct prediction *prediction, struct pending_command command)
{
    const struct game_ops *game = game_get(prediction->game);
    struct pending_command *last = last_of_seat(prediction, command.seat);

    if (command.tick < prediction->now)
        command.tick = prediction->now;
    if (command.tick > prediction_shown_tick(prediction))
        command.tick = prediction_shown_tick(prediction);
    if (last && last->tick >= command.tick) {
        bool full = last->tick - command.tick + 1 >= game->max_queued;

        if (full || game->can_merge(last->command, command.command)) {
            /* What has been sent must not be sent again with the addition. */
            if (last->sent && !command.sent)
                *last = (struct pending_command){.tick = last->tick, .seat = last->seat};
            game->merge(&last->command, command.command);
            return;
        }
        command.tick = last->tick + 1;
    }
    /* A seat has one command a tick at most, but for those of skipped ticks, which are due. */
    if (prediction->pending_count < PREDICTION_MAX_PENDING)
        prediction->pending[prediction->pending_count++] = command;
}

bool prediction_take_due(struct prediction *prediction, struct pending_command *out)
{
    for (int i = 0; i < prediction->pending_count; i++) {
        struct pending_command *pending = &prediction->pending[i];

        if (!pending->sent && pending->tick <= prediction->now) {
            pending->sent = true;
            *out = *pending;
            return true;
        }
    }
    return false;
}
