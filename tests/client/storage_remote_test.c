#include "client/storage_remote.h"

#include <stdio.h>

#include "base/clock.h"
#include "support/suite.h"

/* A hub that has a story save, says `last`, and notes what it is asked to keep. */
static enum message_type last;
static int message_count;
static char asked[256];

static void take_request(struct hub_client *link, const struct request *request)
{
    (void)link;
    ck_assert_int_eq(request->type, REQUEST_SAVE_TEXT);
    sprintf(asked + strlen(asked), "%s=%.*s ", request->user_text.name, request->user_text.length,
            request->user_text.text);
}

static enum hub_client_status next_message(struct hub_client *link, int64_t now_ms,
                                           struct message *message)
{
    (void)link;
    (void)now_ms;
    if (message_count++ == 0)
        *message = (struct message){MESSAGE_USER_TEXT, .user_text = {"story", 3, "old"}};
    else
        *message = (struct message){last, .text = "the server is full"};
    return HUB_CLIENT_MESSAGE;
}

static int64_t never(const struct hub_client *link)
{
    (void)link;
    return TIME_NEVER;
}

static struct storage_remote user_text;
static struct error error;

static struct user_storage *open_until(enum message_type type)
{
    static const struct hub_client_ops ops = {
        .send = take_request, .receive = next_message, .due = never};
    static struct hub_client link = {&ops, -1};
    static struct message welcome;

    last = type;
    return storage_remote_open(&user_text, &link, &welcome, &error);
}

static void assert_holds(const char *name, const char *text)
{
    struct buffer loaded = {0};

    ck_assert(storage_load(&user_text.storage, name, &loaded, &error));
    ck_assert_str_eq(loaded.data, text);
    buffer_free(&loaded);
}

START_TEST(what_is_saved_goes_to_the_hub_and_loads_again)
{
    struct user_storage *storage = open_until(MESSAGE_WELCOME);

    assert_holds("story", "old");
    assert_holds("scores", "");
    ck_assert(storage_save(storage, "scores", "new", 3, &error));
    assert_holds("scores", "new");
    ck_assert_str_eq(asked, "scores=new ");
}
END_TEST

START_TEST(a_damaged_text_is_kept_under_another_name)
{
    ck_assert(storage_set_aside(open_until(MESSAGE_WELCOME), "story", &error));
    assert_holds("story", "");
    ck_assert_str_eq(asked, "story-old=old story= ");
}
END_TEST

START_TEST(too_long_a_text_is_refused_and_the_old_one_stays)
{
    static const char text[USER_TEXT_MAX + 1];

    ck_assert(!storage_save(open_until(MESSAGE_WELCOME), "story", text, sizeof text, &error));
    assert_holds("story", "old");
    ck_assert_str_eq(asked, "");
}
END_TEST

START_TEST(a_goodbye_is_the_reason_for_failing)
{
    ck_assert_ptr_null(open_until(MESSAGE_GOODBYE));
    ck_assert_str_eq(error.text, "the server is full");
    storage_remote_close(&user_text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, what_is_saved_goes_to_the_hub_and_loads_again);
    tcase_add_test(tests, a_damaged_text_is_kept_under_another_name);
    tcase_add_test(tests, too_long_a_text_is_refused_and_the_old_one_stays);
    tcase_add_test(tests, a_goodbye_is_the_reason_for_failing);
}
