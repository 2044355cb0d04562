/*
 * The hub's private structures, and the small operations on them that all of its files use.
 *
 * Each file of this folder calls only those before it here; tools/check-layers refuses a cycle:
 * player_name, code, command_queue, bracket, state, key_use, room_value, cup_value, chat,
 * outside_seats, seats, room_view, room_play, waiting_room, room, lobby, absence, directory,
 * room_restore, host, kept_rooms, heat_room, cup_run, cups, bot_ladder, invitation, hub, requests,
 * local_hub.
 */
#ifndef BOOM_HUB_STATE_H
#define BOOM_HUB_STATE_H

#include <string.h>

#include "base/rng.h"
#include "base/time_units.h"
#include "base/token_bucket.h"
#include "game/bot/bot.h"
#include "hub/command_queue.h"
#include "hub/hub.h"
#include "match/session.h"

enum { KICKED_MAX = 32, LOBBY_DELAY_MS = 400 };

/* Someone whom a member ignores. The key and the serial identify them after a change of name. */
struct ignored {
    struct identity who;
    uint64_t serial;
};

/* What a host has decided about a member. It waits for the end of a rated round that they play. */
enum removal { REMOVAL_NONE, REMOVAL_FROM_SEAT, REMOVAL_FROM_ROOM };

struct member {
    struct hub *hub;
    struct member *next;
    void *peer; /* NULL if they were restored, and are not yet back */
    uint64_t serial;
    struct identity identity;
    int latency;
    int64_t active_at;
    bool absent;        /* they have no peer, or its link is silent */
    int64_t expires_at; /* when one with no peer is given up on */

    struct room *room;
    struct member *next_in_room;
    bool wants_seat; /* rather than to watch */
    bool benched;    /* the host has taken their seat, so they may not ask for one */
    enum removal removal;
    bool has_second_player;
    int character; /* their choice, as in base/character_names.h */
    bool browsing;

    struct cup_run *cup;               /* the one that they follow, as an entrant or not */
    char restored_cup[ROOM_CODE_SIZE]; /* the code of that, until a restored cup finds them */
    bool cup_due, cup_arrived;

    /* What they have yet to be sent, perhaps because they were behind. */
    bool room_due, snapshot_due, lobby_due;
    bool may_proceed, may_restart; /* as in their latest room view */

    bool muted;
    struct token_bucket chat;
    int ignored_count;
    struct ignored ignored[IGNORED_MAX];
};

struct seat {
    struct member *member;
    bool joining; /* it is the member's, but a bot still plays it */
    bool ready;
    struct command_queue commands;

    struct bot bot; /* plays whenever no member steers */
    int bot_level;  /* enum bot_level: as configured, or lower to stay within the budget */

    struct identity held_for; /* whom it is held for, if it is recognisable */
    int64_t held_until;

    char starter_key[FINGERPRINT_SIZE]; /* the key that began this round in it */
    bool had_person;                    /* at the start of this round, a guest too */
    bool abandoned;
    int chains_before; /* its standing counts them over the whole session */
};

struct room {
    struct hub *hub;
    struct room *next;
    char code[ROOM_CODE_SIZE];
    struct room_config config;
    struct member *members; /* seated or watching, in the order in which they get seats */
    struct member *host;
    struct seat seats[MAX_PLAYERS];
    char owner[FINGERPRINT_SIZE]; /* the key that keeps it under its code, or empty */
    bool locked;
    int ladder_bots; /* how many outside bots began its match, if it is the ladder's */
    bool ladder_reported;
    int kicked_count;
    struct identity kicked[KICKED_MAX];
    struct cup_run *cup; /* the cup whose heat it plays, or NULL */
    int heat;

    int64_t due;   /* of its next tick or, while it waits, its next second; or TIME_NEVER */
    int starts_in; /* seconds until it starts or, if it is playing, until it goes on */
    bool unsaved;  /* it has changed since room_save() */

    /* For a room that was restored. */
    int64_t kept_until; /* it waits so long for its people, and then this is 0 */
    int wait_ms;        /* for the absent, once someone is here */

    bool playing; /* the fields below are valid only then */
    bool paused;
    bool fast_forward;
    bool stopping;     /* after this round */
    uint64_t round_id; /* as in struct round_report */
    struct session session;
};

/* A cup, with what ties it to the hub. */
struct cup_run {
    struct cup cup; /* first, so that a pointer to it leads back here */
    struct hub *hub;
    struct cup_run *next;
    struct member *players[CUP_MAX_ENTRANTS]; /* of each entrant who is not away */
    int64_t away_since[CUP_MAX_ENTRANTS];
    struct room *rooms[CUP_MAX_HEATS]; /* of each heat that is being played */
    int64_t deadline;                  /* of its draw or its break; or TIME_NEVER */
    int64_t expires;                   /* if it is still open then, it is cancelled */
    bool unsaved, restored;
    bool reported; /* it is over, and the hooks have been told */
};

struct hub {
    const struct catalog *catalog;
    struct hub_hooks hooks;
    struct hub_policy policy;
    struct rng rng;
    int64_t now;
    int64_t housekeeping_due; /* or TIME_NEVER */
    uint64_t serials;
    struct member *members; /* longest here first, as are the rooms */
    struct room *rooms;
    struct cup_run *cups;
    struct outside_bot *outside_bots; /* newest first */
    uint64_t ticks, late_ticks, lateness_ms, rounds, sessions;
};

uint64_t hub_random(struct hub *hub);
bool hub_is_used_elsewhere(const struct hub *hub, const char *code);

/* Has housekeeping (the lobby, idle members, held seats, delayed updates) run within `delay_ms`. */
void hub_schedule_housekeeping(struct hub *hub, int64_t delay_ms);

/* Marks the lobby as out of date. Changes within LOBBY_DELAY_MS are sent as one update. */
void lobby_changed(struct hub *hub);

/* Marks the members' views of the room as out of date; the first also its saved value. */
void room_changed(struct room *room);
void room_views_changed(struct room *room);

/* How long a member who has no client is waited for. */
int64_t hub_hold_ms(const struct hub *hub);

/* Whether the current round affects ratings. Such a round is played out, whoever leaves. */
bool room_is_rated(const struct room *room);

bool room_is_kept_by(const struct room *room, const struct member *member);

void member_send(const struct member *member, const struct message *message);
bool member_is_behind(const struct member *member);

/* Whether someone can be told from all others when they come back. */
static inline bool identity_is_recognisable(const struct identity *who)
{
    return who->key[0] || who->token[0];
}

static inline bool identity_same_client(const struct identity *a, const struct identity *b)
{
    return a->token[0] && strcmp(a->token, b->token) == 0 && strcmp(a->key, b->key) == 0;
}

static inline bool identity_same_player(const struct identity *a, const struct identity *b)
{
    return a->key[0] ? strcmp(a->key, b->key) == 0 : identity_same_client(a, b);
}

static inline bool cup_run_is_under_way(const struct cup_run *run)
{
    return run->cup.state == CUP_DRAWN || run->cup.state == CUP_PLAYING;
}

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
