/* The pacer against a simulated link, a millisecond at a time. */
#include "term/frame_pacer.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/util.h"
#include "support/suite.h"

enum { RUN_MS = 60000, SETTLED_MS = 6000, MAX_FRAMES = RUN_MS / 50 };

struct trial {
    int rate; /* bytes a second */
    int rtt_ms;
    bool mute, sounded;
    int outage_ms;            /* nothing gets through for this long, from the tenth second */
    int whole[3], changes[3]; /* bytes in a frame, by enum link_speed */

    struct pacer pacer;
    int frames, marks, largest;
    int ages[RUN_MS / 10], age_count; /* of the picture on the screen, sampled */
};

struct flight {
    int drawn_ms, shown_ms;
    bool marked;
};

static int by_value(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int leave_link(const struct trial *trial, int start_ms, int bytes)
{
    if (start_ms >= 10000 && start_ms < 10000 + trial->outage_ms)
        start_ms = 10000 + trial->outage_ms;
    return start_ms + (int)((int64_t)bytes * 1000 / trial->rate);
}

static void run(struct trial *trial)
{
    static struct flight flights[MAX_FRAMES + 2];
    struct pacer *pacer = &trial->pacer;
    int count = 1, shown = 0, answered = 0, free_ms = 0, speed = -1, half = trial->rtt_ms / 2;
    bool wanted = false;

    flights[0] = (struct flight){0, half, true};
    pacer_begin(pacer, 0);
    for (int now = 0; now < RUN_MS; now++) {
        for (; answered < count && flights[answered].shown_ms + half <= now; answered++)
            if (flights[answered].marked && !trial->mute)
                pacer_answered(pacer, now);
        wanted |= now % 50 == 0;
        if (wanted && trial->sounded && pacer_wants_probe(pacer, now)) {
            free_ms = leave_link(trial, now, PACER_PROBE_BYTES);
            flights[count++] = (struct flight){now, free_ms + half, true};
        }
        if (wanted && pacer_next_frame(pacer, now, false) <= now) {
            int bytes = (speed == (int)pacer->speed ? trial->changes : trial->whole)[pacer->speed];

            trial->largest = max_int(trial->largest, bytes);
            speed = pacer->speed;
            free_ms = leave_link(trial, max_int(free_ms, now), bytes);
            flights[count] = (struct flight){now, free_ms + half, pacer_sent(pacer, bytes, now)};
            trial->marks += flights[count++].marked;
            trial->frames++;
            wanted = false;
        }
        while (shown + 1 < count && flights[shown + 1].shown_ms <= now)
            shown++;
        if (now >= SETTLED_MS && now % 10 == 0)
            trial->ages[trial->age_count++] = now - flights[shown].drawn_ms;
    }
    qsort(trial->ages, (size_t)trial->age_count, sizeof(int), by_value);
}

#define LARGE_WINDOW .whole = {84000, 24000, 12000}, .changes = {4000, 1800, 900}

START_TEST(a_fast_link_gets_every_frame_and_few_marks)
{
    static struct trial trial = {.rate = 2000000, .rtt_ms = 150, LARGE_WINDOW};

    run(&trial);
    ck_assert_int_ge(trial.frames, MAX_FRAMES - 10);
    ck_assert_int_lt(trial.marks, trial.frames * 2 / 3);
    ck_assert_int_eq(trial.pacer.speed, LINK_FAST);
    ck_assert(trial.pacer.rtt_ms >= 150 && trial.pacer.rtt_ms < 160);
}
END_TEST

START_TEST(a_slow_link_drops_frames_and_keeps_the_picture_fresh)
{
    static struct trial trials[] = {
        {.rate = 32000, .rtt_ms = 150, LARGE_WINDOW},
        {.rate = 32000, .rtt_ms = 150, .whole = {6000, 6000, 6000}, .changes = {3000, 2500, 2000}},
    };
    struct trial *trial = &trials[_i];

    run(trial);
    ck_assert_int_le(trial->ages[trial->age_count / 2], 250);
    ck_assert_int_le(trial->ages[trial->age_count * 99 / 100], 600);
    ck_assert_int_ge(trial->frames, MAX_FRAMES / 2);
    ck_assert_int_eq(trial->pacer.speed, LINK_CRAWLING);
}
END_TEST

START_TEST(a_probed_link_gets_only_the_frames_that_suit_it)
{
    static struct trial slow = {.rate = 32000, .rtt_ms = 150, .sounded = true, LARGE_WINDOW};
    static struct trial fast = {.rate = 2000000, .rtt_ms = 150, .sounded = true, LARGE_WINDOW};

    run(&slow);
    ck_assert_int_eq(slow.largest, slow.whole[LINK_CRAWLING]);
    run(&fast);
    ck_assert_int_eq(fast.largest, fast.whole[LINK_FAST]);
    ck_assert_int_ge(fast.frames, MAX_FRAMES - 10);
    ck_assert(!pacer_wants_probe(&fast.pacer, RUN_MS));
}
END_TEST

START_TEST(a_brief_outage_does_not_shrink_the_picture_for_good)
{
    static struct trial trial = {.rate = 2000000, .rtt_ms = 40, LARGE_WINDOW};

    trial.outage_ms = 700 + _i * 1500;
    run(&trial);
    ck_assert_int_eq(trial.pacer.speed, LINK_FAST);
}
END_TEST

START_TEST(a_terminal_that_never_answers_still_plays)
{
    static struct trial trial = {.rate = 2000000, .mute = true, LARGE_WINDOW};

    trial.sounded = _i;
    run(&trial);
    ck_assert_int_ge(trial.frames, MAX_FRAMES - 10);
    ck_assert_int_le(trial.marks, 2);
    ck_assert(trial.pacer.speed == LINK_FAST && !pacer_stalled(&trial.pacer, RUN_MS));
}
END_TEST

START_TEST(no_frame_follows_one_that_is_still_unsent)
{
    struct pacer pacer;

    pacer_begin(&pacer, 0);
    ck_assert_int_eq(pacer_next_frame(&pacer, 5000, true), TIME_NEVER);
}
END_TEST

START_TEST(each_answer_names_the_frame_that_is_on_the_screen)
{
    struct pacer labelled;

    pacer_begin(&labelled, 0);
    pacer_answered(&labelled, 100);
    for (int frame = 1; frame <= 3; frame++) {
        labelled.next_label = frame;
        ck_assert(pacer_sent(&labelled, 10, 100 + 50 * frame));
    }
    for (int frame = 1; frame <= 3; frame++) {
        pacer_answered(&labelled, 200 + 50 * frame);
        ck_assert_int_eq(labelled.shown_label, frame);
    }
    ck_assert(pacer_usual_delay(&labelled) > 100 && pacer_usual_delay(&labelled) < 120);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_answer_names_the_frame_that_is_on_the_screen);
    tcase_add_test(tests, a_fast_link_gets_every_frame_and_few_marks);
    tcase_add_loop_test(tests, a_slow_link_drops_frames_and_keeps_the_picture_fresh, 0, 2);
    tcase_add_loop_test(tests, a_brief_outage_does_not_shrink_the_picture_for_good, 0, 4);
    tcase_add_loop_test(tests, a_terminal_that_never_answers_still_plays, 0, 2);
    tcase_add_test(tests, a_probed_link_gets_only_the_frames_that_suit_it);
    tcase_add_test(tests, no_frame_follows_one_that_is_still_unsent);
}
