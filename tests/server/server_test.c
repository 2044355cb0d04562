/* The hub's loop on a thread, faced with screens that no honest client would be. */
#include <pthread.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/text.h"
#include "proto/fdpass.h"
#include "proto/framing.h"
#include "proto/hub_client.h"
#include "server/server.h"
#include "support/arena_fixture.h"

enum { PATIENCE_MS = 30000 };

static struct message message;
static struct error error;
static pthread_t thread;
static int door[2], lifeline[2];
static struct link *links[8];
static int link_count;

static void *serve(void *server)
{
    static struct error failure;

    return server_run(server, &failure) ? NULL : &failure;
}

static void set_up(void)
{
    static struct server_config config;

    server_config_default(&config);
    config.max_players = 3;
    ck_assert(freopen("log", "w", stderr) && pipe(lifeline) == 0);
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_DGRAM, 0, door), 0);

    struct server *server = server_open(&(struct server_options){.config = &config,
                                                                 .catalog = shipped_catalog(),
                                                                 .database = "boom.db",
                                                                 .lifeline = lifeline[0],
                                                                 .door = door[0],
                                                                 .socket = -1},
                                        &error);

    ck_assert_msg(server, "%s", error.text);
    ck_assert_int_eq(pthread_create(&thread, NULL, serve, server), 0);
}

static void tear_down(void)
{
    void *failure;

    close(lifeline[1]);
    pthread_join(thread, &failure);
    ck_assert_ptr_null(failure);
    while (link_count > 0)
        link_close(links[--link_count]);
}

static struct link *knock(void)
{
    char byte = 0;
    int ends[2];

    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    ck_assert(parcel_send(door[1], &(struct parcel){&byte, 1, {ends[1]}, 1}));
    close(ends[1]);
    return links[link_count++] = link_over_socket(ends[0], &error);
}

static struct link *greet(struct link *link, const char *user, const char *key)
{
    struct request request = {REQUEST_GREET, .greeting = {.address = "192.0.2.7"}};

    text_copy(request.greeting.user, sizeof request.greeting.user, user);
    text_copy(request.greeting.key, sizeof request.greeting.key, key);
    link_send(link, &request);
    return link;
}

static void expect(struct link *link, enum message_type type)
{
    do
        ck_assert_int_eq(link_await(link, PATIENCE_MS, &message), LINK_MESSAGE);
    while (message.type != type);
}

static struct link *log_in(const char *user, const char *key)
{
    struct link *link = greet(knock(), user, key);

    expect(link, MESSAGE_WELCOME);
    return link;
}

static void expect_goodbye(struct link *link, const char *words)
{
    expect(link, MESSAGE_GOODBYE);
    assert_contains(message.text, words);
    ck_assert_int_eq(link_await(link, PATIENCE_MS, &message), LINK_CLOSED);
}

START_TEST(a_screen_cannot_greet_again_nor_act_before_the_greeting)
{
    struct link *early = knock();
    struct link *junk = log_in("cat", "");

    expect_goodbye(greet(log_in("ann", ""), "bob", "B"), "could not understand");
    link_ask(early, REQUEST_QUICK);
    expect_goodbye(early, "could not understand");
    ck_assert_int_eq(write(junk->fd, "\xff\xff", 2), 2);
    expect_goodbye(junk, "could not understand");
}
END_TEST

START_TEST(requests_that_come_during_the_login_are_not_lost)
{
    struct link *ann = greet(knock(), "ann", "A");

    link_ask(ann, REQUEST_QUICK);
    expect(ann, MESSAGE_ROOM);
    ck_assert_str_eq(message.room.seats[0].name, "ann");
}
END_TEST

START_TEST(of_two_who_rename_at_once_one_gets_the_name)
{
    struct link *rivals[] = {log_in("ann", "A"), log_in("bob", "")};
    int winners = 0;

    link_ask_text(rivals[0], REQUEST_RENAME, "Zed");
    link_ask_text(rivals[1], REQUEST_RENAME, "zED");
    for (int i = 0; i < COUNT(rivals); i++) {
        ck_assert_int_eq(link_await(rivals[i], PATIENCE_MS, &message), LINK_MESSAGE);
        winners += message.type == MESSAGE_WELCOME;
    }
    ck_assert_int_eq(winners, 1);
}
END_TEST

START_TEST(a_screen_that_reads_nothing_holds_up_nobody)
{
    static struct request keep = {REQUEST_KEEP, .kept = {"story", KEPT_MAX, ""}};
    struct link *deaf = log_in("ann", "A");
    struct link *bob = log_in("bob", "");

    for (int i = 0; i < 400; i++)
        link_ask_text(deaf, REQUEST_SAY, "/who");
    for (int i = 0; i < 8; i++)
        link_send(deaf, &keep);
    link_ask(deaf, REQUEST_QUICK);
    link_ask(bob, REQUEST_LEADERS);
    expect(bob, MESSAGE_LEADERS);
    expect(deaf, MESSAGE_ROOM);
}
END_TEST

START_TEST(a_full_server_says_so)
{
    for (int i = 0; i < 3; i++)
        log_in("boom", "");
    expect_goodbye(greet(knock(), "dan", ""), "full");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_screen_cannot_greet_again_nor_act_before_the_greeting);
    tcase_add_test(tests, requests_that_come_during_the_login_are_not_lost);
    tcase_add_test(tests, of_two_who_rename_at_once_one_gets_the_name);
    tcase_add_test(tests, a_screen_that_reads_nothing_holds_up_nobody);
    tcase_add_test(tests, a_full_server_says_so);
}
