/* The story's save and the high scores: kept whole, and never written over when unreadable. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "storage/high_scores.h"
#include "storage/storage_files.h"
#include "storage/story_save.h"
#include "support/arena_fixture.h"
#include "support/files.h"

static const char save_path[] = "boom-game/story.ini";
static struct storage_files files;
static struct user_storage *storage;
static struct error error;
static struct story_save save;

static void begin(void)
{
    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    storage = storage_files_open(&files, NULL);
    ck_assert(file_make_parents(save_path, 0700, &error));
}

static void put(const char *path, const char *text, size_t length)
{
    FILE *file = fopen(path, "w");

    ck_assert(file && fwrite(text, 1, length, file) == length && fclose(file) == 0);
}

static void assert_file(const char *path, const char *expected)
{
    const char *text = contents_of(path)->data;

    ck_assert_str_eq(text, expected);
}

static struct buffer get(const char *path)
{
    struct buffer text = {0};

    buffer_printf(&text, "%s", contents_of(path)->data);
    return text;
}

/* Begins with a released sample in place, and returns its text. */
static struct buffer begin_with(const char *sample, const char *path)
{
    char source[FILE_PATH_SIZE];

    begin();
    snprintf(source, sizeof source, "tests/released/%s", sample);

    struct buffer text = get(source_path(source));

    put(path, text.data, text.length);
    return text;
}

static enum stored_state load(void)
{
    return story_save_load(&save, storage, shipped_catalog(), &error);
}

static bool store(void)
{
    return story_save_store(&save, 0, storage, shipped_catalog(), &error);
}

START_TEST(a_released_save_loads_and_is_written_back_the_same)
{
    struct buffer sample = begin_with("story-1.ini", save_path);
    const struct progress *progress = &save.progress;

    ck_assert_int_eq(load(), STORED_READ);
    ck_assert(progress->stage == 10 && progress->bonus_level && progress->score == 48210);
    ck_assert(progress->difficulty == DIFFICULTY_HARD && save.players == 2);
    ck_assert(progress->kits[0].lives == 4 && progress->kits[0].carried[ITEM_FIRE] == 3);
    ck_assert(unlink(save_path) == 0 && store());
    assert_file(save_path, sample.data);
    buffer_free(&sample);
}
END_TEST

START_TEST(a_save_cut_short_anywhere_is_set_aside)
{
    struct buffer sample = begin_with("story-1.ini", save_path);

    for (size_t length = 1; length < sample.length - 1; length++) {
        put(save_path, sample.data, length);
        ck_assert_msg(load() == STORED_SET_ASIDE, "%zu bytes", length);
        assert_contains(error.text, "story.ini.damaged");
        ck_assert(save.progress.stage == 0 && unlink("boom-game/story.ini.damaged") == 0);
    }
    buffer_free(&sample);
}
END_TEST

START_TEST(a_newer_save_is_left_alone)
{
    static const char newer[] = "version = 2\n[wonders]\nnew = yes\n";

    begin();
    put(save_path, newer, sizeof newer - 1);
    ck_assert_int_eq(load(), STORED_LOCKED);
    ck_assert(!store());
    assert_contains(error.text, "newer boom");
    assert_file(save_path, newer);
}
END_TEST

START_TEST(a_full_disk_or_a_kill_in_mid_save_leaves_the_earlier_save_whole)
{
    struct buffer sample = begin_with("story-1.ini", save_path);
    int status;

    ck_assert_int_eq(load(), STORED_READ);
    save.progress.stage++;

    pid_t child = fork();

    if (child == 0) {
        /* Past the limit a write fails, or else the signal kills the writer on the spot. */
        signal(SIGXFSZ, _i ? SIG_DFL : SIG_IGN);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, 40});
        _exit(store());
    }
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(_i ? WIFSIGNALED(status) : status == 0);
    assert_file(save_path, sample.data);
    buffer_free(&sample);
}
END_TEST

START_TEST(another_folder_of_stages_has_another_save)
{
    struct buffer sample = begin_with("story-1.ini", save_path);
    struct catalog other = *shipped_catalog();

    other.story = 5;
    ck_assert_int_eq(story_save_load(&save, storage, &other, &error), STORED_EMPTY);
    ck_assert(story_save_store(&save, 0, storage, &other, &error));
    assert_file(save_path, sample.data);
    buffer_free(&sample);
}
END_TEST

START_TEST(an_older_game_does_not_put_the_save_back_but_a_new_one_may)
{
    struct buffer sample = begin_with("story-1.ini", save_path);

    save = (struct story_save){progress_new(DIFFICULTY_NORMAL), 1};
    ck_assert(store());
    assert_file(save_path, sample.data);
    ck_assert(story_save_store(&save, 10, storage, shipped_catalog(), &error));
    ck_assert(load() == STORED_READ && save.progress.stage == 0);
    ck_assert_int_eq(save.progress.kits[0].carried[ITEM_FIRE], 0);
    buffer_free(&sample);
}
END_TEST

static int record(int points, const char *name)
{
    struct score score = {.points = points};
    int rank;

    snprintf(score.name, sizeof score.name, "%s", name);
    ck_assert_msg(scores_record(storage, SCORES_HUNT, &score, &rank, &error), "%s", error.text);
    return rank;
}

START_TEST(a_table_keeps_its_best_ten_with_the_earlier_of_equals_first)
{
    struct buffer sample = begin_with("scores-1.ini", "boom-game/scores.ini");
    struct scores scores;

    ck_assert_int_eq(record(5400, "\"] = #1"), 2);
    for (int i = 0; i < SCORES_KEPT - 2; i++)
        ck_assert_int_eq(record(6000 + i, "Bo"), 1);
    ck_assert_int_eq(record(5400, "Cy"), 0);
    ck_assert(scores_load(&scores, storage, &error));
    ck_assert_str_eq(scores.tables[SCORES_HUNT].rows[8].name, "Zoë");
    ck_assert_str_eq(scores.tables[SCORES_HUNT].rows[9].name, "\"] = #1");
    ck_assert_int_eq(scores.tables[SCORES_STORY].rows[0].points, 91200);
    buffer_free(&sample);
}
END_TEST

START_TEST(damaged_scores_are_set_aside_and_the_new_score_is_kept)
{
    int rank;

    begin();
    put("boom-game/scores.ini", "rubbish", 7);
    ck_assert(!scores_record(storage, SCORES_HUNT, &(struct score){.points = 9}, &rank, &error));
    assert_file("boom-game/scores.ini.damaged", "rubbish");
    ck_assert(rank == 1 && record(8, "Bo") == 2);
}
END_TEST

START_TEST(copies_that_quit_together_keep_every_score)
{
    struct scores scores;
    int rank, status;

    begin();
    for (int i = 1; i <= SCORES_KEPT; i++)
        if (fork() == 0)
            _exit(
                !scores_record(storage, SCORES_HUNT, &(struct score){.points = i}, &rank, &error));
    for (int i = 0; i < SCORES_KEPT; i++)
        ck_assert(wait(&status) > 0 && status == 0);
    ck_assert(scores_load(&scores, storage, &error));
    for (int i = 0; i < SCORES_KEPT; i++)
        ck_assert_int_eq(scores.tables[SCORES_HUNT].rows[i].points, SCORES_KEPT - i);
}
END_TEST

START_TEST(a_game_that_was_cut_off_and_taken_up_again_has_one_score)
{
    struct buffer sample = begin_with("scores-2.ini", "boom-game/scores.ini");
    struct score score = {.points = 700, .room = "KXQRTWB"};
    struct scores scores;
    const struct score_list *list = &scores.tables[SCORES_BREAKOUT];
    int rank;

    ck_assert(scores_record(storage, SCORES_BREAKOUT, &score, &rank, &error) && rank == 1);
    ck_assert(scores_load(&scores, storage, &error) && list->count == 1);
    ck_assert(scores_record(storage, SCORES_BREAKOUT, &score, &rank, &error) && rank == 2);
    buffer_free(&sample);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_older_game_does_not_put_the_save_back_but_a_new_one_may);
    tcase_add_test(tests, copies_that_quit_together_keep_every_score);
    tcase_add_test(tests, a_game_that_was_cut_off_and_taken_up_again_has_one_score);
    tcase_add_test(tests, a_released_save_loads_and_is_written_back_the_same);
    tcase_add_test(tests, a_save_cut_short_anywhere_is_set_aside);
    tcase_add_test(tests, a_newer_save_is_left_alone);
    tcase_add_loop_test(tests, a_full_disk_or_a_kill_in_mid_save_leaves_the_earlier_save_whole, 0,
                        2);
    tcase_add_test(tests, another_folder_of_stages_has_another_save);
    tcase_add_test(tests, a_table_keeps_its_best_ten_with_the_earlier_of_equals_first);
    tcase_add_test(tests, damaged_scores_are_set_aside_and_the_new_score_is_kept);
}
