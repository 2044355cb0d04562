/* The hub's loop on a thread, with clients that misbehave. */
#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/ini_change.h"
#include "base/text.h"
#include "proto/fdpass.h"
#include "proto/framing.h"
#include "proto/hub_client.h"
#include "proto/relay_report.h"
#include "server/records/players.h"
#include "server/server.h"
#include "support/arena_fixture.h"
#include "support/database.h"

enum { TIMEOUT_MS = 30000 };

static struct message message;
static struct error error;
static pthread_t thread;
static int hub_accept[2], stop_fd[2];
static struct hub_client *links[8];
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
    config.max_queue = 0;
    ck_assert(freopen("log", "w", stderr) && pipe(stop_fd) == 0);
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_DGRAM, 0, hub_accept), 0);

    struct server *server = server_open(&(struct server_options){.config = &config,
                                                                 .catalog = shipped_catalog(),
                                                                 .database = test_database(),
                                                                 .stop_fd = stop_fd[0],
                                                                 .hub_accept = hub_accept[0],
                                                                 .socket = -1,
                                                                 .metrics = -1},
                                        &error);

    ck_assert_msg(server, "%s", error.text);
    ck_assert_int_eq(pthread_create(&thread, NULL, serve, server), 0);
}

static void tear_down(void)
{
    void *failure;

    close(stop_fd[1]);
    pthread_join(thread, &failure);
    ck_assert_ptr_null(failure);
    while (link_count > 0)
        hub_client_close(links[--link_count]);
}

static struct hub_client *connect_to_hub(void)
{
    struct relay_report report = {.kind = REPORT_STREAM};
    int ends[2];

    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    ck_assert(fdpass_send(hub_accept[1], &(struct fdpass){&report, sizeof report, {ends[1]}, 1}));
    close(ends[1]);
    return links[link_count++] = hub_client_over_socket(ends[0], &error);
}

static struct hub_client *greet(struct hub_client *link, const char *user, const char *key)
{
    struct request request = {REQUEST_GREET, .greeting = {.address = "192.0.2.7"}};

    text_copy(request.greeting.user, sizeof request.greeting.user, user);
    text_copy(request.greeting.key, sizeof request.greeting.key, key);
    hub_client_send(link, &request);
    return link;
}

static void expect(struct hub_client *link, enum message_type type)
{
    do
        ck_assert_int_eq(hub_client_await(link, TIMEOUT_MS, &message), HUB_CLIENT_MESSAGE);
    while (message.type != type);
}

static struct hub_client *log_in(const char *user, const char *key)
{
    struct hub_client *link = greet(connect_to_hub(), user, key);

    expect(link, MESSAGE_WELCOME);
    return link;
}

static void expect_goodbye(struct hub_client *link, const char *words)
{
    expect(link, MESSAGE_GOODBYE);
    assert_contains(message.text, words);
    ck_assert_int_eq(hub_client_await(link, TIMEOUT_MS, &message), HUB_CLIENT_CLOSED);
}

START_TEST(a_client_cannot_greet_again_nor_act_before_the_greeting)
{
    struct hub_client *early = connect_to_hub();
    struct hub_client *junk = log_in("cat", "");

    expect_goodbye(greet(log_in("ann", ""), "bob", "B"), "could not understand");
    hub_client_ask(early, REQUEST_QUICK);
    expect_goodbye(early, "could not understand");
    ck_assert_int_eq(write(junk->fd, "\xff\xff", 2), 2);
    expect_goodbye(junk, "could not understand");
}
END_TEST

START_TEST(requests_that_come_during_the_login_are_not_lost)
{
    struct hub_client *ann = greet(connect_to_hub(), "ann", "A");

    hub_client_ask(ann, REQUEST_QUICK);
    expect(ann, MESSAGE_ROOM);
    ck_assert_str_eq(message.room.seats[0].name, "ann");
}
END_TEST

START_TEST(of_two_who_rename_at_once_one_gets_the_name)
{
    struct hub_client *rivals[] = {log_in("ann", "A"), log_in("bob", "")};
    int winners = 0;

    hub_client_ask_text(rivals[0], REQUEST_RENAME, "Zed");
    hub_client_ask_text(rivals[1], REQUEST_RENAME, "zED");
    for (int i = 0; i < COUNT(rivals); i++) {
        ck_assert_int_eq(hub_client_await(rivals[i], TIMEOUT_MS, &message), HUB_CLIENT_MESSAGE);
        winners += message.type == MESSAGE_WELCOME;
    }
    ck_assert_int_eq(winners, 1);
}
END_TEST

START_TEST(an_upload_is_answered_once_it_can_be_picked)
{
    struct hub_client *ann = log_in("ann", "A");
    struct request put = {REQUEST_PUT_MAP, .map = {.id = "mine"}};
    struct catalog catalog = {0};

    put.map.map = catalog_find_map(shipped_catalog(), "duel", &error)->map;
    ann->catalog = &catalog;
    hub_client_send(ann, &put);
    expect(ann, MESSAGE_DONE);
    ck_assert(catalog_has(&catalog, CONTENT_MAP, "mine"));
    hub_client_send(ann, &(struct request){REQUEST_DELETE_UPLOAD, .upload = {CONTENT_MAP, "mine"}});
    expect(ann, MESSAGE_DONE);
    ck_assert(!catalog_has(&catalog, CONTENT_MAP, "mine"));
    catalog_free(&catalog);
}
END_TEST

START_TEST(a_request_that_cannot_be_encoded_is_refused)
{
    struct hub_client *ann = log_in("ann", "A");

    hub_client_ask_number(ann, REQUEST_LATENCY, -1);
    expect(ann, MESSAGE_REFUSED);
    ck_assert_int_eq(message.refusal.request, REQUEST_LATENCY);
    hub_client_ask(ann, REQUEST_QUICK);
    expect(ann, MESSAGE_ROOM);
}
END_TEST

START_TEST(a_client_that_reads_nothing_holds_up_nobody)
{
    static struct request keep = {REQUEST_SAVE_TEXT,
                                  .user_text = {.name = "story", .length = USER_TEXT_MAX}};
    struct hub_client *deaf = log_in("ann", "A");
    struct hub_client *bob = log_in("bob", "");

    for (int i = 0; i < 400; i++)
        hub_client_ask_text(deaf, REQUEST_SAY, "/who");
    for (int i = 0; i < 8; i++)
        hub_client_send(deaf, &keep);
    hub_client_ask(deaf, REQUEST_QUICK);
    hub_client_ask(bob, REQUEST_LEADERBOARD);
    expect(bob, MESSAGE_LEADERBOARD);
    expect(deaf, MESSAGE_ROOM);
}
END_TEST

static void add_to(struct hub_client *client, const char *key, bool deferred)
{
    struct request request = {REQUEST_SAVE_TEXT, .user_text = {"record", .deferred = deferred}};
    struct buffer change = {0};

    ini_change_begin(&change, "");
    ini_change_add(&change, "", key, 1);
    memcpy(request.user_text.text, change.data, change.length);
    request.user_text.length = (int)change.length;
    hub_client_send(client, &request);
    buffer_free(&change);
}

static void expect_text(struct hub_client *client, const char *text)
{
    expect(client, MESSAGE_USER_TEXT);
    ck_assert_int_eq(message.user_text.length, strlen(text));
    ck_assert_mem_eq(message.user_text.text, text, strlen(text));
}

START_TEST(changes_from_one_key_connected_twice_are_both_kept_and_shown)
{
    struct hub_client *first = log_in("ann", "A");
    struct hub_client *second = log_in("ann", "A");

    add_to(first, "wins", false);
    expect_text(second, "wins = 1\n");
    add_to(second, "wins", false);
    expect_text(second, "wins = 2\n");
    hub_client_send(first, &(struct request){REQUEST_SAVE_TEXT, .user_text.name = "record"});
    expect_text(second, "");

    struct hub_client *third = greet(connect_to_hub(), "ann", "A");

    expect_text(third, "wins = 2\n");
    ck_assert_str_eq(message.user_text.name, "record-old");
}
END_TEST

START_TEST(the_last_deferred_change_is_made_when_the_connection_ends)
{
    struct hub_client *first = log_in("ann", "A");
    struct hub_client *second = log_in("ann", "A");

    add_to(first, "early", true);
    add_to(first, "late", true);
    ck_assert_int_eq(shutdown(first->fd, SHUT_WR), 0);
    expect_text(second, "late = 1\n");
}
END_TEST

static void store_longest_texts(const char *key)
{
    static struct user_text text = {.length = USER_TEXT_MAX};
    struct db *db = db_open(test_database(), &error);

    ck_assert_msg(db, "%s", error.text);
    db_begin(db, true);
    players_claim(db, key, "ann");
    for (int i = 0; i < USER_TEXT_COUNT; i++) {
        snprintf(text.name, sizeof text.name, "%d", i);
        players_save_text(db, key, &text);
    }
    ck_assert(db_end(db));
    db_close(db);
}

/* The texts are more than a socket holds, and the second greeting ends the connection. */
START_TEST(output_that_had_to_wait_is_sent_before_the_connection_closes)
{
    store_longest_texts("A");

    struct hub_client *ann = greet(greet(connect_to_hub(), "ann", "A"), "ann", "A");

    log_in("bob", "");
    for (int i = 0; i < USER_TEXT_COUNT; i++)
        expect(ann, MESSAGE_USER_TEXT);
    expect_goodbye(ann, "could not understand");
}
END_TEST

START_TEST(a_connection_that_cannot_be_written_to_is_still_closed)
{
    struct hub_client *ann = connect_to_hub();
    struct pollfd hangup = {.fd = ann->fd};

    ck_assert_int_eq(shutdown(ann->fd, SHUT_RD), 0);
    greet(greet(ann, "ann", ""), "ann", "");
    ck_assert_int_eq(poll(&hangup, 1, TIMEOUT_MS), 1);
    ck_assert(hangup.revents & POLLHUP);
}
END_TEST

START_TEST(a_full_server_says_so)
{
    for (int i = 0; i < 3; i++)
        log_in("boom", "");
    expect_goodbye(greet(connect_to_hub(), "dan", ""), "full");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, changes_from_one_key_connected_twice_are_both_kept_and_shown);
    tcase_add_test(tests, the_last_deferred_change_is_made_when_the_connection_ends);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_client_cannot_greet_again_nor_act_before_the_greeting);
    tcase_add_test(tests, requests_that_come_during_the_login_are_not_lost);
    tcase_add_test(tests, of_two_who_rename_at_once_one_gets_the_name);
    tcase_add_test(tests, an_upload_is_answered_once_it_can_be_picked);
    tcase_add_test(tests, a_request_that_cannot_be_encoded_is_refused);
    tcase_add_test(tests, a_client_that_reads_nothing_holds_up_nobody);
    tcase_add_test(tests, output_that_had_to_wait_is_sent_before_the_connection_closes);
    tcase_add_test(tests, a_connection_that_cannot_be_written_to_is_still_closed);
    tcase_add_test(tests, a_full_server_says_so);
}
