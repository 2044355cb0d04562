/* What a story in a shared room does to each player's own save. */
#include "match/session.h"
#include "storage/story_save.h"
#include "support/ui_harness.h"

static struct story_save save;
static struct error error;

/* Sits in the second seat of a private room, and sees `stage` cleared there. */
static void clear_as_guest(int stage)
{
    static struct session session;
    static struct message message = {.type = MESSAGE_SNAPSHOT};
    struct session_state *state = &message.snapshot.state;
    struct room_view room = {.playing = true, .mine = 1 << 1};

    room_config_default(&room.config, MODE_STORY, ACCESS_PRIVATE);
    room.config.setup.seats = 2;
    room.config.setup.progress.stage = stage;
    ck_assert(session_start(&session, &room.config.setup, &harness.catalog, &error));
    match_join(&harness.ui, &room);
    *state = session.state;
    state->phase = PHASE_PLAYING;
    ui_message(&harness.ui, &message);
    state->phase = PHASE_FINISHED;
    state->progress.stage++;
    state->progress.kits[1].lives = 5;
    ui_message(&harness.ui, &message);
    session_free(&session);
    ck_assert_int_eq(story_save_load(&save, harness.ui.storage, &harness.catalog, &error),
                     STORED_READ);
}

START_TEST(a_cleared_stage_is_saved_with_the_players_own_kit)
{
    clear_as_guest(2);
    ck_assert(save.progress.stage == 3 && save.players == 1);
    ck_assert_int_eq(save.progress.kits[0].lives, 5);
}
END_TEST

START_TEST(a_save_that_is_further_on_stays)
{
    save = (struct story_save){progress_new(DIFFICULTY_NORMAL), 1};
    save.progress.stage = 11;
    ck_assert(story_save_store(&save, 0, harness.ui.storage, &harness.catalog, &error));
    clear_as_guest(2);
    ck_assert_int_eq(save.progress.stage, 11);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, ui_harness_begin, ui_harness_end);
    tcase_add_test(tests, a_cleared_stage_is_saved_with_the_players_own_kit);
    tcase_add_test(tests, a_save_that_is_further_on_stays);
}
