/* Real bot processes, well and badly behaved. Limits are short only where they must run out. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "jam/bot_connection.h"
#include "jam/match.h"
#include "support/files.h"
#include "support/suite.h"

/* Shell for a bot that gives its name and reads its id, and for one that answers every state. */
#define HELLO           "echo 0:x; read -r id; "
#define ANSWERING(what) "t=0; while read -r state; do t=$((t + 1)); " what "; done"
#define STAYING         ANSWERING("echo $t:stay")

enum { FOR_EVER = -1, BRIEFLY = 5, TICKS = 12 };

static struct jam_record record;
static struct buffer log_text;

static void keep_log_line(void *context, int tick, int id, const char *text)
{
    buffer_printf(context, "%d/%d %s\n", tick, id, text);
}

/* The bot under test is player 0. It starts top left, where the first wall falls. */
static struct jam_match match_for(const char *command, int answer_ms)
{
    struct jam_match match = {.config = {.rules = jam_contest_rules},
                              .limits = {FOR_EVER, answer_ms, 60000},
                              .on_log = keep_log_line,
                              .context = &log_text};

    match.config.rules.shuffle_players = 0;
    match.config.rules.sudden_death = TICKS + 1;
    for (int id = 0; id < JAM_PLAYERS; id++)
        match.entrants[id].command = id == 0 ? command : "builtin:easy";
    if (answer_ms != FOR_EVER)
        match.limits.exit_ms = BRIEFLY;
    return match;
}

/* Returns player 0's errors. */
static const char *play_match(struct jam_match match)
{
    struct error error;

    jam_record_free(&record);
    buffer_free(&log_text);
    buffer_add(&log_text, "", 0);
    ck_assert_msg(jam_match_play(&match, &record, &error), "%s", error.text);
    ck_assert_msg(jam_record_verify(&record, &error), "%s", error.text);
    return record.results[0].errors.data ? record.results[0].errors.data : "";
}

static const char *play(const char *command, int answer_ms)
{
    return play_match(match_for(command, answer_ms));
}

static enum jam_action action_at(int tick)
{
    return record.frames[tick - 1].actions[0];
}

static void assert_gone(const char *pid_file)
{
    ck_assert(kill((pid_t)strtol(contents_of(pid_file)->data, NULL, 10), 0) != 0 && errno == ESRCH);
}

START_TEST(a_bot_gets_its_id_the_states_it_lives_for_and_the_last)
{
    ck_assert_str_eq(play("echo 0:x; tee seen | { read -r id; " STAYING "; }", FOR_EVER), "");

    const char *seen = contents_of("seen")->data;
    char last[64];
    int lines = 0;

    for (const char *at = seen; *at; at++)
        lines += *at == '\n';
    ck_assert_int_eq(lines, 1 + TICKS + 1);
    ck_assert_int_eq(strncmp(seen, "0\n{\"tiles\":\"", 12), 0);
    snprintf(last, sizeof last, "\"tick\":%d,\"isFinished\":true", record.count);
    assert_contains(seen, last);
    ck_assert_int_eq(record.frames[record.count - 1].game.tick, record.count - 1);
}
END_TEST

START_TEST(the_first_message_with_the_number_is_final_and_later_lines_wait)
{
    play("printf '%s\\n' chatter 5:x 0:name 2:left 1:right 1:down 2:bomb", FOR_EVER);
    ck_assert_str_eq(record.names.of[0], "name");
    ck_assert_int_eq(action_at(1), JAM_RIGHT);
    ck_assert_int_eq(action_at(2), JAM_BOMB);
    ck_assert_str_eq(record.results[0].errors.data,
                     "Tick#3 Process has exited: chatter 5:x 2:left 1:down");
    ck_assert(record.frames[1].game.players[0].alive && !record.frames[2].game.players[0].alive);
}
END_TEST

START_TEST(only_an_unknown_word_is_an_error)
{
    ck_assert_str_eq(play("printf '%s\\n' 0:x 1:UP 2:jump", FOR_EVER),
                     "Tick#2 Not a valid action: jump\nTick#3 Process has exited");
    ck_assert(action_at(1) == JAM_NO_ACTION && action_at(2) == JAM_NO_ACTION);
    ck_assert(record.frames[1].game.players[0].timed_out);
    assert_contains(log_text.data, "1/0 No action: 'UP' must be in lower case");
}
END_TEST

START_TEST(namesakes_count_down)
{
    struct jam_match match = match_for("echo 0:EASY", FOR_EVER);

    strcpy(match.entrants[2].name, "other"); /* NOLINT: it fits */
    play_match(match);
    ck_assert_str_eq(record.names.of[0], "EASY (3)");
    ck_assert_str_eq(record.names.of[1], "easy (2)");
    ck_assert_str_eq(record.names.of[2], "other");
    ck_assert_str_eq(record.names.of[3], "easy (1)");
}
END_TEST

START_TEST(a_nameless_bot_still_plays)
{
    struct jam_match match = match_for("echo '0:not a name'; read -r id; " STAYING, FOR_EVER);

    match.limits.name_ms = BRIEFLY;
    ck_assert_str_eq(play_match(match), "Tick#1 An invalid bot name has been provided");
    ck_assert_str_eq(record.names.of[0], "Player 0");
    ck_assert_int_eq(action_at(TICKS), JAM_STAY);
}
END_TEST

START_TEST(a_command_that_does_not_exist_dies_at_tick_one)
{
    const char *errors = play("./no-such-bot", FOR_EVER);

    assert_contains(errors, "provided\nTick#1 Process has exited: ");
    assert_contains(errors, "no-such-bot");
    assert_contains(log_text.data, "It ended with status 127");
}
END_TEST

START_TEST(a_crash_is_reported_as_plain_text)
{
    ck_assert_str_eq(
        play(HELLO
             "echo 1:stay; printf '\\033]0;x\\a\\033[2J\"bad\"\\377\\nluck\\n' >&2; kill -9 $$",
             FOR_EVER),
        "Tick#2 Process has exited: \"bad\" luck");
    assert_contains(log_text.data, "2/0 It was ended by signal 9");
}
END_TEST

START_TEST(a_bot_that_hangs_is_killed_after_nine_misses)
{
    ck_assert_str_eq(
        play("echo $$ >pid; echo 0:x; exec sleep 600", BRIEFLY),
        "Tick#10 Process has exited: killed after 9 waits in which it sent no message.");
    assert_contains(log_text.data, "9/0 No answer: time ran out (miss 9 of 9)");
    assert_gone("pid");
}
END_TEST

START_TEST(misses_add_up_and_a_message_for_another_tick_is_not_one)
{
    struct jam_match match = match_for("printf '%s\\n' 0:x 1:stay 2:stay 77:up >lines; "
                                       "cat lines; exec sleep 600",
                                       BRIEFLY);

    play_match(match);
    assert_contains(log_text.data, "3/0 No answer: its messages were for other ticks\n");
    assert_contains(log_text.data, "12/0 No answer: time ran out (miss 9 of 9)");
}
END_TEST

START_TEST(the_log_says_that_nothing_came_from_a_bot_that_never_flushes)
{
    struct jam_match match = match_for("exec sleep 600", BRIEFLY);

    match.limits.name_ms = BRIEFLY;
    play_match(match);
    assert_contains(log_text.data,
                    "Nothing came from it. It must print 0:NAME before it reads, and flush");
}
END_TEST

START_TEST(the_log_names_the_wrong_tick)
{
    play("printf '%s\\n' 0:x 77:up >lines; cat lines; exec sleep 600", BRIEFLY);
    assert_contains(log_text.data, "1/0 It sent 77:up where tick 1 was due");
}
END_TEST

START_TEST(half_a_line_is_no_answer)
{
    assert_contains(play("printf '0:x\\n1:u' >lines; cat lines; exec sleep 600", BRIEFLY),
                    "Tick#10 Process has exited");
    assert_contains(log_text.data, "1/0 No answer: it has not finished its line");
}
END_TEST

START_TEST(closing_stdout_misses_at_once_and_is_not_an_exit)
{
    struct jam_match match = match_for("echo 0:x; exec sleep 600 >&-", FOR_EVER);

    assert_contains(play_match(match), "Tick#10 Process has exited");
    assert_contains(log_text.data, "it has closed its output");
}
END_TEST

START_TEST(closing_stdin_does_not_stop_a_bot_from_answering)
{
    ck_assert_str_eq(play("exec <&-; echo 0:x; for t in {1..20}; do echo $t:stay; done", FOR_EVER),
                     "");
    ck_assert_int_eq(action_at(TICKS), JAM_STAY);
}
END_TEST

START_TEST(a_bot_that_never_reads_blocks_nobody)
{
    struct jam_match match =
        match_for("echo 0:x; for t in {1..400}; do echo $t:stay; done; exec sleep 600", FOR_EVER);

    match.config.rules.sudden_death = 300;
    match.limits.exit_ms = BRIEFLY;
    ck_assert_str_eq(play_match(match), "");
    ck_assert_int_eq(action_at(290), JAM_STAY);
}
END_TEST

START_TEST(floods_end_on_time_and_leave_a_short_error)
{
    static const char *const floods[] = {"echo 0:x; yes", "echo 0:x; yes >&2",
                                         "echo 0:x; cat /dev/zero"};

    for (int i = 0; i < COUNT(floods); i++) {
        const char *errors = play(floods[i], BRIEFLY);

        assert_contains(errors, "Tick#10 Process has exited");
        ck_assert_uint_le(strlen(errors), strlen("Tick#10 Process has exited: ") + 512);
    }
}
END_TEST

START_TEST(a_killed_bot_keeps_its_newest_output)
{
    assert_contains(play("seq 1000 >&2; echo 0:x; exec sleep 600", BRIEFLY), "999 1000");
}
END_TEST

START_TEST(noise_before_an_answer_is_no_harm)
{
    ck_assert_str_eq(
        play(HELLO "head -c 300000 /dev/zero | tee /dev/stderr; echo; " STAYING, FOR_EVER), "");
}
END_TEST

START_TEST(the_shell_exiting_is_an_exit_though_a_child_holds_its_pipes)
{
    ck_assert_str_eq(play("echo 0:x; sleep 600 & echo 1:stay", FOR_EVER),
                     "Tick#2 Process has exited");
}
END_TEST

#ifdef __linux__
START_TEST(children_die_even_in_sessions_of_their_own)
{
    play(
        "sleep 600 & echo $! >child; mkfifo ready; "
        "(setsid sh -c 'sleep 600 & echo $! >grandchild; echo >ready; wait' &); read <ready; " HELLO
            STAYING,
        FOR_EVER);
    assert_gone("child");
    assert_gone("grandchild");
}
END_TEST

START_TEST(a_bot_inherits_only_its_three_streams)
{
    ck_assert_str_eq(
        play("echo 0:x; for fd in {3..30}; do [ -e /dev/fd/$fd ] && echo $fd; done", FOR_EVER),
        "Tick#1 Process has exited");
}
END_TEST
#endif

START_TEST(the_contest_limits_are_ten_seconds_and_a_little_over_one)
{
    ck_assert_int_eq(jam_contest_limits.name_ms, 10000);
    ck_assert_int_eq(jam_contest_limits.answer_ms, 1100);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_bot_gets_its_id_the_states_it_lives_for_and_the_last);
    tcase_add_test(tests, the_first_message_with_the_number_is_final_and_later_lines_wait);
    tcase_add_test(tests, only_an_unknown_word_is_an_error);
    tcase_add_test(tests, namesakes_count_down);
    tcase_add_test(tests, a_nameless_bot_still_plays);
    tcase_add_test(tests, a_command_that_does_not_exist_dies_at_tick_one);
    tcase_add_test(tests, a_crash_is_reported_as_plain_text);
    tcase_add_test(tests, a_bot_that_hangs_is_killed_after_nine_misses);
    tcase_add_test(tests, misses_add_up_and_a_message_for_another_tick_is_not_one);
    tcase_add_test(tests, the_log_says_that_nothing_came_from_a_bot_that_never_flushes);
    tcase_add_test(tests, the_log_names_the_wrong_tick);
    tcase_add_test(tests, half_a_line_is_no_answer);
    tcase_add_test(tests, closing_stdout_misses_at_once_and_is_not_an_exit);
    tcase_add_test(tests, closing_stdin_does_not_stop_a_bot_from_answering);
    tcase_add_test(tests, a_bot_that_never_reads_blocks_nobody);
    tcase_add_test(tests, floods_end_on_time_and_leave_a_short_error);
    tcase_add_test(tests, a_killed_bot_keeps_its_newest_output);
    tcase_add_test(tests, noise_before_an_answer_is_no_harm);
    tcase_add_test(tests, the_shell_exiting_is_an_exit_though_a_child_holds_its_pipes);
#ifdef __linux__
    tcase_add_test(tests, children_die_even_in_sessions_of_their_own);
    tcase_add_test(tests, a_bot_inherits_only_its_three_streams);
#endif
    tcase_add_test(tests, the_contest_limits_are_ten_seconds_and_a_little_over_one);
}
