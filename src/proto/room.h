/* A room as its members see it: what is played, and who sits where. */
#ifndef BOOM_PROTO_ROOM_H
#define BOOM_PROTO_ROOM_H

#include <stdbool.h>
#include <stdint.h>

#include "base/character_names.h"
#include "base/wire.h"
#include "game/bot/bot.h"
#include "match/replay.h"
#include "match/setup.h"

enum {
    FINGERPRINT_SIZE = 64, /* of a key: "SHA256:" and 43 characters */
    ROOM_CODE_SIZE = 16,   /* what follows `join` on a command line */
    ROOM_TITLE_SIZE = 80,
    ROOM_TITLE_COLUMNS = 24,
    ROOM_PEOPLE = 64,   /* that a host is told of */
    LATENCY_MAX = 9999, /* milliseconds */
    RATING_MAX = 9999,
    CROWD_MAX = 65535, /* any count of people or rooms */
};

enum seat_kind {
    SEAT_OPEN, /* for whoever comes. A bot plays it until then, if the mode takes bots */
    SEAT_PERSON,
    SEAT_BOT,
    SEAT_KIND_COUNT
};

enum access {
    ACCESS_CLOSED,  /* for its creator alone, and started at once: local play and the solo modes */
    ACCESS_PRIVATE, /* for those who know its code */
    ACCESS_PUBLIC,
    ACCESS_QUICK, /* public, with no host and no end: the hub makes these for quick play */
    ACCESS_COUNT
};

struct seat_config {
    int kind;  /* enum seat_kind */
    int level; /* enum bot_level, of the bot that plays it when no person does */
};

/* All that the creator or host of a room chooses. */
struct room_config {
    struct setup setup;
    /*
     * The first setup.seats count. In a closed room each SEAT_PERSON is one of the creator's own
     * players, in order, and there may be none. In other rooms the hub seats people: any seat that
     * is not SEAT_BOT is open.
     */
    struct seat_config seats[MAX_PLAYERS];
    int access;                  /* enum access */
    char title[ROOM_TITLE_SIZE]; /* empty to be named for the host */
    bool seeded;                 /* closed rooms: use setup.seed, where the hub would pick one */
    bool attract_mode;           /* closed rooms: play on for ever, and report no rounds */
    bool unrated;                /* its rounds change no rating */
    bool rotate; /* those who wait get seats after each round of a battle, or else each match */
};

struct seat_view {
    char name[PLAYER_NAME_SIZE]; /* of the person or the bot; empty while nobody plays it */
    bool host, ready;
    bool away;    /* a bot holds the seat for a person whose connection dropped */
    bool outside; /* an outside bot plays it */
    bool joining; /* a bot plays it until a safe moment, or the next round, for a newcomer */
    int latency;  /* round trip in milliseconds; 0 if unknown */
    int rating;   /* 0 for guests, bots and the not yet rated */
};

enum role { ROLE_SEATED, ROLE_QUEUED, ROLE_WATCHING, ROLE_COUNT };

struct room_person {
    char name[PLAYER_NAME_SIZE];
    int role; /* enum role */
};

/* The first four are about a person. */
enum host_action {
    HOST_SEAT, /* puts them first in the queue for a seat */
    HOST_UNSEAT,
    HOST_KICK,
    HOST_HAND_OVER,
    HOST_LOCK,
    HOST_UNLOCK,
    HOST_ROTATE,
    HOST_NEXT_MAP, /* between rounds, in any room with one map: later rounds use the next */
    HOST_ACTION_COUNT
};

struct host_request {
    int action; /* enum host_action */
    char name[PLAYER_NAME_SIZE];
};

struct room_view {
    char code[ROOM_CODE_SIZE];
    struct room_config config; /* with each seat's kind as it now is, and no seed */
    struct seat_view seats[MAX_PLAYERS];
    uint8_t characters[MAX_PLAYERS]; /* of each seat */
    bool playing;                    /* snapshots are coming; otherwise the room is waiting */
    int starts_in; /* seconds until a waiting room starts, or a held match goes on; or 0 */
    bool paused;
    bool stopping; /* it goes back to waiting after this round */
    int watchers;
    bool locked;
    bool kept;                   /* a player keeps it under its code */
    char host[PLAYER_NAME_SIZE]; /* empty if it has none */

    /* The rest is about whoever receives it. */
    uint8_t mine;     /* the seats they steer, as a set: their nth player has its nth member */
    bool hosting;     /* they may send REQUEST_CONFIGURE, _START, _STOP, _RESTART and _HOST */
    bool queued;      /* they watch now, and are promised a seat */
    bool may_pause;   /* they are the only person here, so REQUEST_PAUSE works */
    bool may_proceed; /* REQUEST_PROCEED would be acted on now */
    bool may_restart; /* so would REQUEST_RESTART */
    int queue_place;  /* from 1, if they are waiting for a seat to be free; else 0 */
    int person_count; /* only a host is told who else is here */
    struct room_person people[ROOM_PEOPLE];
};

/* The mode's default setup in a room of `access`, with every seat open to a normal bot. */
void room_config_default(struct room_config *config, enum mode_id mode, enum access access);

/* The seat of the receiver's nth player, from 0, or NOBODY. */
int room_view_seat(const struct room_view *room, int player);

void room_config_wire(struct wire *wire, struct room_config *config);
void room_view_wire(struct wire *wire, struct room_view *room);

#endif
