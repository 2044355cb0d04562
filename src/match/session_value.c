#include "match/session_value.h"

static void write_replay(struct wire *wire, const struct replay *replay)
{
    struct buffer file = {0};
    struct error error;

    wire_require(wire, replay_encode(replay, &file, &error));
    wire_u32(wire, &(uint32_t){(uint32_t)file.length}, REPLAY_MAX_BYTES);
    wire_bytes(wire, file.data, file.length);
    buffer_free(&file);
}

static void read_replay(struct wire *wire, struct replay *replay)
{
    struct error error;
    uint32_t length = 0;

    wire_u32(wire, &length, REPLAY_MAX_BYTES);
    wire_require(wire, !wire->failed && length <= wire->size - wire->at &&
                           replay_decode(replay, wire->in + wire->at, length, &error));
    wire->at += wire->failed ? 0 : length;
}

/* Returns false if the round does not come out as it was recorded. */
static bool rebuild_game(struct session *session)
{
    static const struct session_input no_input;
    struct session_state *state = &session->state;
    const struct game_ops *game = game_get(session->replay.game);
    struct playback playback;

    playback_begin(&playback, &session->replay);
    playback_seek(&playback, session->replay.ticks);
    for (int tick = 0; tick < state->phase_age && game->is_over(&playback.state); tick++)
        game->step(&playback.state, no_input.commands, NULL);
    state->game = session->replay.game;
    if (state->game == GAME_ARENA)
        state->world = playback.state.world;
    else
        state->breakout = playback.state.breakout;
    return !playback.drifted;
}

void session_value_wire(struct wire *wire, struct session *session)
{
    setup_wire(wire, &session->setup);
    session_state_standings_wire(wire, &session->state);
    if (wire->out) {
        write_replay(wire, &session->replay);
        return;
    }
    read_replay(wire, &session->replay);
    session->recording = true;
    wire_require(wire, !wire->failed && session->state.mode == session->setup.mode &&
                           replay_seats(&session->replay) == session->setup.seats &&
                           rebuild_game(session));
}
