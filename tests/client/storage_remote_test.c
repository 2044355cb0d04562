#include "client/storage_remote.h"

#include "base/clock.h"
#include "support/suite.h"

/* A hub that has a story save, says `last`, and notes what it is asked to keep. */
static enum message_type last;
static int message_count;
static struct user_text asked;

static void take_request(struct hub_client *link, const struct request *request)
{
    (void)link;
    ck_assert_int_eq(request->type, REQUEST_SAVE_TEXT);
    asked = request->user_text;
}

static enum hub_client_status next_message(struct hub_client *link, int64_t now_ms,
                                           struct message *message)
{
    (void)link;
    (void)now_ms;
    if (message_count++ == 0)
        *message = (struct message){MESSAGE_USER_TEXT, .user_text = {"story", 3, .text = "old"}};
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
    static struct hub_client link = {.ops = &ops, .fd = -1};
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

static bool set(const char *name, const char *value)
{
    struct buffer change = {0};

    ini_change_begin(&change, "");
    ini_change_set(&change, "", "key", value);
    return storage_change(&user_text.storage, name, &change, &error);
}

START_TEST(a_change_goes_to_the_hub_and_shows_at_once)
{
    open_until(MESSAGE_WELCOME);
    assert_holds("story", "old");
    assert_holds("scores", "");
    ck_assert(set("scores", "new"));
    assert_holds("scores", "key = new\n");
    ck_assert_str_eq(asked.name, "scores");
    ck_assert(ini_change_is_valid(asked.text, (size_t)asked.length));
}
END_TEST

START_TEST(the_hub_is_asked_to_set_a_damaged_text_aside)
{
    ck_assert(storage_set_aside(open_until(MESSAGE_WELCOME), "story", &error));
    assert_holds("story", "");
    ck_assert_str_eq(asked.name, "story");
    ck_assert_int_eq(asked.length, 0);
}
END_TEST

START_TEST(too_long_a_text_is_refused_and_the_old_one_stays)
{
    static char value[USER_TEXT_MAX + 1];

    memset(value, 'x', USER_TEXT_MAX);
    open_until(MESSAGE_WELCOME);
    ck_assert(!set("story", value));
    assert_holds("story", "old");
    ck_assert_str_eq(asked.name, "");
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
    tcase_add_test(tests, a_change_goes_to_the_hub_and_shows_at_once);
    tcase_add_test(tests, the_hub_is_asked_to_set_a_damaged_text_aside);
    tcase_add_test(tests, too_long_a_text_is_refused_and_the_old_one_stays);
    tcase_add_test(tests, a_goodbye_is_the_reason_for_failing);
}
