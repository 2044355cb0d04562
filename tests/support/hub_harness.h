/* A hub with made-up time, and players who remember what it has told them. */
#ifndef BOOM_TESTS_SUPPORT_HUB_HARNESS_H
#define BOOM_TESTS_SUPPORT_HUB_HARNESS_H

#include "hub/hub.h"
#include "support/arena_fixture.h"

struct visitor {
    struct member *member;
    bool behind; /* set it to stop reading */

    bool in_room;
    struct room_view room;
    struct scene scene;
    struct lobby lobby;
    int messages, snapshots;
    char heard[4096]; /* a line for each MESSAGE_CHAT, as "name: text" */
    char refusal[CHAT_SIZE], dismissal[CHAT_SIZE];
};

/* Each test has one of its own, from club_begin() on. */
extern struct club {
    struct hub *hub;
    struct hub_policy policy; /* quick play has idle bots; club_apply() any change */
    int64_t now;
    int reports;
    struct round_report report; /* the last, without what it points to */
    char names[MAX_PLAYERS][PLAYER_NAME_SIZE];
} club;

void club_begin(void);
void club_end(void);
void club_apply(void);

/* `key` is "" for a guest. */
struct visitor *club_arrive(const char *name, const char *key);
void club_wait(int ms);
void club_await(const struct visitor *visitor, enum phase phase);

#define club_ask(visitor, ...)                                                                     \
    ck_assert(hub_receive((visitor)->member, &(struct request){.type = __VA_ARGS__}))

void club_say(struct visitor *visitor, enum request_type type, const char *text);
void club_order(struct visitor *visitor, int player, struct command command);

/* A battle whose seats are as in `seats`: p for a person, b for an idle bot, and . for open. */
struct room_plan club_plan(enum access access, const char *seats);

#endif
