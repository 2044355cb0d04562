/* A hub with a simulated clock, and test clients that record the messages it sends them. */
#ifndef BOOM_TESTS_SUPPORT_HUB_HARNESS_H
#define BOOM_TESTS_SUPPORT_HUB_HARNESS_H

#include "hub/hub.h"
#include "support/arena_fixture.h"

struct test_client {
    struct member *member;
    bool behind; /* set it to stop reading */

    bool in_room;
    struct room_view room;
    struct session_state state;
    struct lobby lobby;
    struct cup_view cup;
    int messages, snapshots;
    char heard[4096]; /* a line for each MESSAGE_CHAT, as "name: text" */
    char refusal[CHAT_SIZE], dismissal[CHAT_SIZE];
};

/* Each test has one of its own, from hub_harness_begin() on. */
extern struct hub_harness {
    struct hub *hub;
    struct hub_policy policy; /* quick play has idle bots; hub_harness_apply() any change */
    int64_t now;
    uint64_t (*random_u64)(void); /* the hook, from the next restart on */
    int reports;
    struct round_report report; /* the last, without what it points to */
    char names[MAX_PLAYERS][PLAYER_NAME_SIZE];
    struct replay replay; /* of that report, without its track */
    int cups_finished;
    struct cup cup; /* the last of those */
    int saved_count;
    struct saved_room {
        char code[ROOM_CODE_SIZE];
        struct buffer value;
    } saved[64]; /* as a database would have them */
} hub_harness;

void hub_harness_begin(void);
void hub_harness_end(void);
void hub_harness_apply(void);

/* Replaces the hub with one that has only the saved rooms. No client may be used again. */
void hub_harness_restart(enum restore_cause cause);

/* `key` is "" for a guest. One name is one link, so it finds its absent member again. */
struct test_client *hub_harness_connect(const char *name, const char *key);
void hub_harness_wait(int ms);
void hub_harness_await(const struct test_client *client, enum phase phase);

#define hub_harness_ask(client, ...)                                                               \
    ck_assert(hub_receive((client)->member, &(struct request){.type = __VA_ARGS__}))

void hub_harness_say(struct test_client *client, enum request_type type, const char *text);
void hub_harness_command(struct test_client *client, int player, struct command command);

/* A battle whose seats are as in `seats`: p for a person, b for an idle bot, and . for open. */
struct room_config hub_harness_config(enum access access, const char *seats);

#endif
