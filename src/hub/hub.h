/*
 * The hub runs rooms for the clients attached to it. It has no sockets, no clock and no files:
 * the program around it, its *embedder*, hands it requests and the time, and takes messages
 * and finished rounds.
 */
#ifndef BOOM_HUB_HUB_H
#define BOOM_HUB_HUB_H

#include <stdbool.h>
#include <stdint.h>

#include "base/clock.h"
#include "content/catalog.h"
#include "proto/message.h"
#include "proto/request.h"

struct hub;
struct member; /* an attached client */

enum { IGNORED_MAX = 16 }; /* people whose chat one member can ignore */

struct hub_policy {
    /* In each of these, 0 is no limit. */
    int rooms;
    int idle_seconds;
    int chat_per_minute;
    int bot_cost; /* of all bots in a tick (see game/bot/bot.h); past it they play weaker */

    bool no_expert;
    int hold_seconds;         /* for which a key that was cut off can get its seat back */
    struct room_config quick; /* what quick play is */
};

/* Who a member is. The embedder sees to it that names are unique. */
struct identity {
    char name[PLAYER_NAME_SIZE];
    char key[FINGERPRINT_SIZE]; /* empty for a guest */
    int rating;
    char token[TOKEN_SIZE]; /* as in the greeting: with it even a guest's seat is held */
    uint64_t link_id;       /* as in the greeting: it finds the member again after an upgrade */
};

/* It is a part of saved rooms, so it never changes. */
void identity_wire(struct wire *wire, struct identity *identity);

/* One seat's part in a round. */
struct round_seat {
    char key[FINGERPRINT_SIZE]; /* of whoever began the round in it; empty for a guest or a bot */
    bool abandoned;             /* they left while still alive and did not come back */
    bool won, fell;
    int team;
    int place; /* from 1 */
    int kills, chains;
};

struct round_report {
    const struct replay *replay; /* with the names */
    const char *room;            /* its code */
    const char *map;
    uint64_t id; /* the same if a saved room plays the round again; 0 without `random_u64` */
    bool rated;
    bool shared;              /* the room was open to others */
    bool unrated;             /* its host chose that it should change no rating */
    bool listed;              /* the room was public, and a person began the round */
    const char *public_title; /* of the room; empty if it is not public */
    unsigned champions;       /* the seats that win a shared tournament with it. A heat has none */
    bool first_try;           /* at a daily, which has the next two */
    int day;
    struct daily_result daily;
    int seat_count;
    struct round_seat seats[MAX_PLAYERS];
};

/* No hook may call back into the hub. `peer` is what was given to hub_attach(). */
struct hub_hooks {
    void *context;
    void (*send)(void *peer, const struct message *message);
    /* Optional. While true, the peer misses snapshots; it gets the latest once it has caught up. */
    bool (*is_behind)(void *peer);
    /* Optional. Asks the embedder to say goodbye to the peer, and soon to detach it. */
    void (*dismiss)(void *peer, const char *why);
    /* Optional. Unpredictable numbers for codes and seeds, in place of the seeded ones. */
    uint64_t (*random_u64)(void);
    /* Optional. The report and its replay last only for the call. */
    void (*round_finished)(void *context, const struct round_report *report);
    /* Optional. The same for an arena round that is left or restarted before its end. */
    void (*round_abandoned)(void *context, const struct replay *replay);
    /* Optional. A cup has its champion. It lasts only for the call. */
    void (*cup_finished)(void *context, const struct cup *cup);
    /*
     * Optional. A room's value (hub/room_value.h), at each round's start and end and when its
     * people or set-up change; NULL once it has closed. The bytes last only for the call. A cup is
     * saved in the same way (hub/cup_value.h).
     */
    void (*save_room)(void *context, const char *code, const void *value, size_t size);
    /* Optional, for one of several hubs: whether another has this code or title. */
    bool (*is_used_elsewhere)(void *context, const char *code);
    /* Likewise: a line of the lobby's chat, for hub_say_in_lobby() in the others. */
    void (*said_in_lobby)(void *context, const struct identity *who, const char *line);
    /*
     * Likewise: the person of this name in another, or NULL; and the nth of those in their lobbies.
     */
    const struct identity *(*find_elsewhere)(void *context, const char *name);
    const struct identity *(*in_lobby_elsewhere)(void *context, int nth);
};

/* `catalog` must outlive the hub. Returns NULL if memory runs out, as does hub_attach(). */
struct hub *hub_new(const struct catalog *catalog, const struct hub_hooks *hooks, uint64_t seed);
void hub_free(struct hub *hub);

/* Frees every member, room and cup, as hub_free() does, but leaves the hub in use. */
void hub_clear(struct hub *hub);

/* To begin with there are no limits, seats are held for a minute, and quick play is a battle. */
void hub_policy_default(struct hub_policy *policy);
void hub_set_policy(struct hub *hub, const struct hub_policy *policy);

/* Call this when the catalog has changed. A room that has lost its map or rules gets the usual. */
void hub_catalog_changed(struct hub *hub);

/* Adds a client, in the lobby. The embedder welcomes it, then calls hub_resume(). */
struct member *hub_attach(struct hub *hub, const struct identity *identity, void *peer);

/*
 * Call this when a client connects. It dismisses the client's earlier connection: one with the same
 * token, or a dead one that has a seat and the same key. If a seat is then held for the client, it
 * returns the name that it had there; otherwise NULL.
 */
const char *hub_prepare_resume(struct hub *hub, const struct identity *who);

/* Puts a member back in such a seat, if there is one. */
void hub_resume(struct member *member);

/* Frees the member. If their connection `dropped` in a match, their seat is held for them. */
void hub_detach(struct member *member, bool dropped);

/*
 * Acts on a request, at the time last given to the hub. Those for a server's records are
 * refused: a server takes them first. Returns false if no correct client would have sent it.
 */
bool hub_receive(struct member *member, const struct request *request);

/* Sets the time, on any clock that only moves forward. The second also plays the ticks now due. */
void hub_set_time(struct hub *hub, int64_t now_ms);
void hub_advance(struct hub *hub, int64_t now_ms);

/* When hub_advance() next has work, or TIME_NEVER. */
int64_t hub_due(const struct hub *hub);

/* Members who are absent. Bots steer their seats meanwhile. */

/* Says whether a member's link has stopped answering. */
void hub_set_silent(struct member *member, bool silent);

/* The absent member that a new client continues: by its link or token, or else its key; or NULL. */
struct member *hub_find_absent(const struct hub *hub, const struct identity *identity);
const struct identity *hub_identity_of(const struct member *member);

/* Gives that member to the client, in place of hub_attach(). Its old peer hears nothing more. */
void hub_reattach(struct member *member, const struct identity *identity, void *peer);

/* Whether a restored guest who is not yet back has this name. */
bool hub_keeps_name(const struct hub *hub, const char *name);

/* Rooms as values. */

/* Calls `save_room` for every room as it stands, and for the lobby, whose code is "". */
void hub_save_rooms(struct hub *hub);

enum restore_cause {
    RESTORE_AFTER_UPGRADE,  /* its people are still connected, and will be back in a moment */
    RESTORE_AFTER_RESTART,  /* they must connect again, so the room waits for the first of them */
    RESTORE_AFTER_FAILOVER, /* the same, but those who were on other nodes are still connected */
};

/* Opens a saved room with all its members absent. A match counts down before it goes on. */
bool hub_restore_room(struct hub *hub, const void *value, size_t size, enum restore_cause cause,
                      struct error *error);

/* For a server and its operator. */

struct hub_status {
    int members, playing, rooms;
    uint64_t ticks, late_ticks; /* of all rooms; a late one began over HUB_LATE_MS after its time */
    uint64_t lateness_ms;       /* of all ticks together */
    uint64_t rounds;
};

enum { HUB_LATE_MS = 10 };

void hub_status(const struct hub *hub, struct hub_status *status);
void hub_lobby(const struct hub *hub, struct lobby *lobby);
void hub_announce(struct hub *hub, const char *text);
void hub_say_in_lobby(struct hub *hub, const struct identity *who, const char *line);
/* Changes who a member is. Without a key they forfeit their claim on the current round. */
void hub_identify(struct member *member, const struct identity *identity);
void hub_mute(struct member *member, bool muted);

/* The code of the member's room, or "". */
const char *hub_room_of(const struct member *member);

#endif
