/* The table of games, used as a client that predicts would use it. */
#include "match/session.h"
#include "support/arena_fixture.h"

static const struct {
    enum mode_id mode;
    union game_command command; /* with steering and an action */
} cases[GAME_COUNT] = {
    [GAME_ARENA] = {MODE_BATTLE, {.arena = {STEER_HOLD, DIR_RIGHT, .bomb = true}}},
    [GAME_BREAKOUT] = {MODE_BREAKOUT, {.paddle = {PADDLE_LEFT, .launch = true}}},
};

static struct wire encode_visible(const struct session_state *state, uint8_t *bytes, size_t size)
{
    struct wire wire = wire_writer(bytes, size);
    struct session_state visible;

    session_state_visible(&visible, state, 1);
    game_get(state->game)->state_wire(&wire, session_state_game(&visible));
    ck_assert(!wire.failed);
    return wire;
}

START_TEST(a_decoded_snapshot_steps_to_what_the_session_shows_later)
{
    static uint8_t sent[16384], predicted[16384], shown[16384];
    const struct game_ops *game = game_get(_i);
    struct session_input input = {{cases[_i].command}};
    struct session_state snapshot = {.game = _i};
    struct session session;
    struct setup setup;
    struct error error;

    setup_default(&setup, cases[_i].mode);
    ck_assert(session_start(&session, &setup, shipped_catalog(), &error));
    session_enter(&session, PHASE_PLAYING);

    struct wire wire = wire_reader(sent, encode_visible(&session.state, sent, sizeof sent).at);

    game->state_wire(&wire, session_state_game(&snapshot));
    ck_assert(wire_done(&wire));
    for (int tick = 0; tick < 8; tick++) {
        session_tick(&session, &input);
        game->step(session_state_game(&snapshot), input.commands, NULL);
    }
    encode_visible(&snapshot, predicted, sizeof predicted);
    encode_visible(&session.state, shown, sizeof shown);
    ck_assert_mem_ne(predicted, sent, sizeof sent);
    ck_assert_mem_eq(predicted, shown, sizeof shown);
    session_free(&session);
}
END_TEST

START_TEST(a_zeroed_command_is_empty_and_steering_is_not)
{
    const struct game_ops *game = game_get(_i);

    ck_assert(game->is_empty((union game_command){0}));
    ck_assert(!game->is_empty(game->steering(cases[_i].command)));
    ck_assert_int_le(game->max_queued, GAME_MAX_QUEUED);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_decoded_snapshot_steps_to_what_the_session_shows_later, 0,
                        GAME_COUNT);
    tcase_add_loop_test(tests, a_zeroed_command_is_empty_and_steering_is_not, 0, GAME_COUNT);
}
