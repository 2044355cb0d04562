/* A room as its members see it: what is played, and who sits where. */
#ifndef BOOM_PROTO_ROOM_H
#define BOOM_PROTO_ROOM_H

#include <stdbool.h>
#include <stdint.h>

#include "base/wire.h"
#include "game/bot/bot.h"
#include "match/replay.h"
#include "match/setup.h"

enum {
    ROOM_CODE_SIZE = 16, /* what follows `join` on a command line */
    ROOM_TITLE_SIZE = 80,
    ROOM_TITLE_COLUMNS = 24,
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
};

struct seat_view {
    char name[PLAYER_NAME_SIZE]; /* of the person or the bot; empty while nobody plays it */
    bool host, ready;
    bool away;    /* a bot holds the seat for a person whose connection dropped */
    bool joining; /* a bot plays it until a safe moment, or the next round, for a newcomer */
    int latency;  /* round trip in milliseconds; 0 if unknown */
    int rating;   /* 0 for guests, bots and the not yet rated */
};

struct room_view {
    char code[ROOM_CODE_SIZE];
    struct room_config config; /* with each seat's kind as it now is, and no seed */
    struct seat_view seats[MAX_PLAYERS];
    bool playing;  /* snapshots are coming; otherwise the room is waiting */
    int starts_in; /* seconds until a waiting room starts by itself, or 0 */
    bool paused;
    bool stopping; /* it goes back to waiting after this round */
    int watchers;

    /* The rest is about whoever receives it. */
    uint8_t mine;     /* the seats they steer, as a set: their nth player has its nth member */
    bool hosting;     /* they may send REQUEST_CONFIGURE, _START, _STOP and _RESTART */
    bool queued;      /* they watch now, and are promised a seat */
    bool may_pause;   /* they are the only person here, so REQUEST_PAUSE works */
    bool may_proceed; /* REQUEST_PROCEED would be acted on now */
    bool may_restart; /* so would REQUEST_RESTART */
};

/* The mode's default setup in a room of `access`, with every seat open to a normal bot. */
void room_config_default(struct room_config *config, enum mode_id mode, enum access access);

/* The seat of the receiver's nth player, from 0, or NOBODY. */
int room_view_seat(const struct room_view *room, int player);

void room_config_wire(struct wire *wire, struct room_config *config);
void room_view_wire(struct wire *wire, struct room_view *room);

#endif
