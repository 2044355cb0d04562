#include <stdlib.h>
#include <unistd.h>
#include <zlib.h>

#include "base/folder.h"
#include "game/bot/bot.h"
#include "match/session.h"
#include "storage/replay_files.h"
#include "support/arena_fixture.h"
#include "support/files.h"

static struct session session;
static struct buffer bytes;
static struct replay copy;
static struct error error;

static void begin(enum mode_id mode)
{
    struct setup setup;

    setup_default(&setup, mode);
    ck_assert(session_start(&session, &setup, shipped_catalog(), &error));
}

static void record_round(void)
{
    struct session_input input = {0};
    struct bot bots[4];

    begin(MODE_BATTLE);
    strcpy(session.replay.names[2], "Zo\xc3\xab");
    for (int i = 0; i < 4; i++)
        bot_begin(&bots[i], BOT_RANDOM, i, 7);
    do {
        for (int i = 0; i < 4; i++)
            input.commands[i].arena = bot_decide(&bots[i], &session.state.world);
    } while (!session_tick(&session, &input));
    ck_assert(replay_encode(&session.replay, &bytes, &error));
}

START_TEST(a_replay_plays_to_the_same_end)
{
    struct playback playback;

    record_round();
    ck_assert(replay_decode(&copy, bytes.data, bytes.length, &error));
    ck_assert_str_eq(copy.names[2], "Zo\xc3\xab");
    playback_begin(&playback, &copy);
    playback_seek(&playback, LAST_TICK);
    ck_assert(!playback.drifted);
    ck_assert_uint_eq(world_hash(&playback.state.world), world_hash(&session.state.world));
}
END_TEST

START_TEST(seeking_back_gives_the_same_world_again)
{
    struct playback playback;

    record_round();
    playback_begin(&playback, &session.replay);
    playback_seek(&playback, 25);

    uint64_t hash = world_hash(&playback.state.world);

    playback_seek(&playback, 40);
    playback_seek(&playback, 25);
    ck_assert_uint_eq(world_hash(&playback.state.world), hash);
}
END_TEST

START_TEST(verifying_fails_on_drift)
{
    record_round();
    ck_assert(replay_verify(&session.replay, &error));
    session.replay.start.plan.rules.fuse++;
    ck_assert(!replay_verify(&session.replay, &error));
    assert_contains(error.text, "drifts");
}
END_TEST

START_TEST(every_cut_and_every_changed_byte_is_refused)
{
    record_round();
    for (size_t i = 1; i < bytes.length; i++) {
        ck_assert(!replay_decode(&copy, bytes.data, i, &error));
        assert_contains(error.text, "cut short");
        bytes.data[i] ^= 0x10;
        ck_assert(!replay_decode(&copy, bytes.data, bytes.length, &error));
        bytes.data[i] ^= 0x10;
    }
}
END_TEST

START_TEST(a_newer_version_and_a_stranger_are_told_apart)
{
    record_round();
    bytes.data[11]++;
    ck_assert(!replay_decode(&copy, bytes.data, bytes.length, &error));
    assert_contains(error.text, "newer version");
    ck_assert(!replay_decode(&copy, "hello, world", 12, &error));
    assert_contains(error.text, "not a replay");
}
END_TEST

START_TEST(an_unknown_extra_is_blamed_on_a_newer_version)
{
    enum { CRC_AT = 16, BODY_AT = 20 };

    record_round();
    bytes.data[bytes.length - 1] = 0x7f;

    uint8_t *file = (uint8_t *)bytes.data;
    uint32_t crc = (uint32_t)crc32(0, file + BODY_AT, (uInt)bytes.length - BODY_AT);
    struct wire wire = wire_writer(file + CRC_AT, sizeof crc);

    wire_u32(&wire, &crc, UINT32_MAX);
    ck_assert(!replay_decode(&copy, bytes.data, bytes.length, &error));
    assert_contains(error.text, "newer version");
}
END_TEST

START_TEST(the_last_twenty_are_kept)
{
    char path[FILE_PATH_SIZE];

    record_round();
    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    for (int i = 1; i <= 23; i++) {
        session.replay.played_at = i;
        ck_assert(replay_file_store(&session.replay, i == 1 ? REPLAYS_KEPT : REPLAYS_RECENT, path,
                                    &error));
    }

    struct folder kept = replay_file_list(REPLAYS_KEPT), recent = replay_file_list(REPLAYS_RECENT);

    ck_assert(kept.count == 1 && recent.count == 20);
    ck_assert_str_eq(recent.names[19], "19700101-000023-01.replay");
    ck_assert_str_eq(recent.names[0], "19700101-000004-01.replay");
    folder_free(&kept);
    folder_free(&recent);
    ck_assert(replay_file_load(&copy, path, &error));
    ck_assert_uint_eq(copy.played_at, 23);
}
END_TEST

/* Follows the ball with the mouse, a little off centre. */
static void clear_a_level(void)
{
    struct session_input input = {{{.paddle = {PADDLE_JUMP, .launch = true}}}};
    struct rng rng = {1};

    do {
        int x = session.state.breakout.x / BALL_FINE + rng_below(&rng, 80) - 40;

        input.commands[0].paddle.x = (uint16_t)clamp_int(x, 0, FIELD_WIDTH);
    } while (!session_tick(&session, &input));
}

static void copy_through_a_file(void)
{
    ck_assert(replay_encode(&session.replay, &bytes, &error));
    ck_assert_msg(replay_decode(&copy, bytes.data, bytes.length, &error), "%s", error.text);
}

START_TEST(a_later_level_of_breakout_plays_to_the_same_score)
{
    struct playback playback;

    begin(MODE_BREAKOUT);
    clear_a_level();
    session_proceed(&session);
    clear_a_level();
    copy_through_a_file();
    ck_assert_str_eq(replay_title(&copy), shipped_catalog()->breakout_levels[1].name);
    ck_assert_int_eq(copy.winners, 1);
    playback_begin(&playback, &copy);
    playback_seek(&playback, copy.ticks);
    ck_assert(!playback.drifted);
    ck_assert_int_eq(playback.state.breakout.score, session.state.breakout.score);

    copy.start.breakout.speed += BALL_FINE;
    ck_assert(!replay_verify(&copy, &error));
    assert_contains(error.text, "by tick 20");
}
END_TEST

START_TEST(a_ball_that_is_never_served_fills_no_more_than_a_replay_holds)
{
    begin(MODE_BREAKOUT);
    for (int tick = 0; tick < LAST_TICK + 100; tick++)
        session_tick(&session, &(struct session_input){0});
    copy_through_a_file();
    ck_assert_int_eq(copy.ticks, LAST_TICK);
    ck_assert(replay_verify(&copy, &error));
}
END_TEST

START_TEST(every_released_replay_still_plays_to_its_end)
{
    struct folder files;
    unsigned modes = 0;

    ck_assert_int_eq(chdir(source_path("tests/released")), 0);
    ck_assert(folder_list(&files, ".", ".replay", &error));
    for (int i = 0; i < files.count; i++) {
        ck_assert_msg(replay_file_load(&copy, files.names[i], &error) &&
                          replay_verify(&copy, &error),
                      "%s: %s", files.names[i], error.text);
        modes |= 1U << copy.mode;
        replay_free(&copy);
    }
    folder_free(&files);
    ck_assert_uint_eq(modes, (1U << MODE_COUNT) - 1);
}
END_TEST

/* This fails if a new item, rule or objective moves a byte of a replay that does not use it. */
START_TEST(a_released_replay_is_written_as_its_sample_of_format_2)
{
    static const char *const pairs[][2] = {{"battle-1.replay", "battle-2.replay"},
                                           {"story-1.replay", "story-2.replay"},
                                           {"breakout-1.replay", "breakout-2.replay"}};
    struct buffer sample = {0};

    ck_assert_int_eq(chdir(source_path("tests/released")), 0);
    ck_assert(replay_file_load(&copy, pairs[_i][0], &error));
    ck_assert(replay_encode(&copy, &bytes, &error));
    ck_assert(file_read(pairs[_i][1], REPLAY_MAX_BYTES, &sample, &error));
    ck_assert_uint_eq(bytes.length, sample.length);
    ck_assert_mem_eq(bytes.data, sample.data, sample.length);
    buffer_free(&sample);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_replay_plays_to_the_same_end);
    tcase_add_test(tests, seeking_back_gives_the_same_world_again);
    tcase_add_test(tests, verifying_fails_on_drift);
    tcase_add_test(tests, every_cut_and_every_changed_byte_is_refused);
    tcase_add_test(tests, a_newer_version_and_a_stranger_are_told_apart);
    tcase_add_test(tests, an_unknown_extra_is_blamed_on_a_newer_version);
    tcase_add_test(tests, the_last_twenty_are_kept);
    tcase_add_test(tests, a_later_level_of_breakout_plays_to_the_same_score);
    tcase_add_test(tests, a_ball_that_is_never_served_fills_no_more_than_a_replay_holds);
    tcase_add_loop_test(tests, a_released_replay_is_written_as_its_sample_of_format_2, 0, 3);
    tcase_add_test(tests, every_released_replay_still_plays_to_its_end);
}
