/* What a hub is made of. Only this folder looks inside. */
#ifndef BOOM_HUB_STATE_H
#define BOOM_HUB_STATE_H

#include "base/rng.h"
#include "base/token_bucket.h"
#include "game/bot/bot.h"
#include "hub/command_queue.h"
#include "hub/hub.h"
#include "match/session.h"

enum { IGNORED_MAX = 16, SECOND_MS = 1000 };

/* Someone whom a member will not hear: known by their key if they have one, whatever their name. */
struct ignored {
    struct identity who;
    uint64_t serial;
};

struct member {
    struct hub *hub;
    struct member *next;
    void *peer;
    uint64_t serial;
    struct identity identity;
    int latency;
    int64_t active_at;

    struct room *room;
    struct member *next_in_room;
    bool wants_seat; /* rather than to watch */
    bool browsing;

    /* What they have yet to be sent, perhaps because they were behind. */
    bool lacks_room, lacks_snapshot, lacks_lobby;

    bool muted;
    struct token_bucket chat;
    int ignored_count;
    struct ignored ignored[IGNORED_MAX];
};

struct seat {
    struct member *member;
    bool coming; /* the member has it, but does not steer it yet */
    bool ready;
    struct command_queue orders;

    struct bot bot; /* plays whenever no member steers */
    int bot_level;  /* enum level: the plan's, or less for want of budget */

    struct identity absent; /* whom it is held for, if this has a key */
    int64_t held_until;

    char starter[FINGERPRINT_SIZE]; /* the key that began this round in it */
    bool abandoned;
    int chains_before; /* its standing counts them over the whole session */
};

struct room {
    struct hub *hub;
    struct room *next;
    char code[ROOM_CODE_SIZE];
    struct room_config config;
    struct member *members; /* seated or watching, longest here first */
    struct member *host;
    struct seat seats[MAX_PLAYERS];

    int64_t due;   /* of its next tick or, while it waits, its next second; or HUB_NEVER */
    int starts_in; /* seconds */

    bool playing; /* the rest counts only then */
    bool paused;
    bool fast_forward;
    bool stopping; /* after this round */
    struct session session;
    struct paddle_queue paddle;
};

struct hub {
    const struct catalog *catalog;
    struct hub_hooks hooks;
    struct hub_policy policy;
    struct rng rng;
    int64_t now;
    int64_t housekeeping_due; /* or HUB_NEVER */
    uint64_t serials;
    struct member *members; /* longest here first, as are the rooms */
    struct room *rooms;
    uint64_t ticks, late_ticks, rounds, sessions;
};

uint64_t hub_random(struct hub *hub);

/* The room where a seat is held for a key, or NULL. */
struct room *hub_room_holding(const struct hub *hub, const char *key);

/* Ends a piece of work: see room_settle(). */
void hub_settle(struct hub *hub);

/* Has the slow work (lobby, idlers, held seats, those who were behind) done within `delay_ms`. */
void hub_schedule_housekeeping(struct hub *hub, int64_t delay_ms);

void member_send(const struct member *member, const struct message *message);
bool member_is_behind(const struct member *member);

static inline bool room_is_shared(const struct room *room)
{
    return room->config.access != ACCESS_CLOSED;
}

static inline bool room_is_public(const struct room *room)
{
    return room->config.access == ACCESS_PUBLIC || room->config.access == ACCESS_QUICK;
}

static inline const struct mode *room_mode(const struct room *room)
{
    return mode_get(room->config.setup.mode);
}

/* Whether a round of either game is under way; and whether one is in the arena. */
static inline bool room_is_in_play(const struct room *room)
{
    return room->playing && room->session.state.phase == PHASE_PLAYING;
}

static inline bool room_is_in_mid_round(const struct room *room)
{
    return room_is_in_play(room) && room->session.state.game == GAME_ARENA;
}

/* What is being played, or else what is to be. */
static inline const struct setup *room_setup(const struct room *room)
{
    return room->playing ? &room->session.setup : &room->config.setup;
}

#endif
