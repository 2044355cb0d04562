/* The requests that a client sends to a hub. One that fails is answered by MESSAGE_REFUSED. */
#ifndef BOOM_PROTO_REQUEST_H
#define BOOM_PROTO_REQUEST_H

#include <stdbool.h>
#include <stdint.h>

#include "match/game.h"
#include "proto/outside_bot.h"
#include "proto/records.h"
#include "proto/room.h"

enum {
    GREETING_VERSION = 2, /* apart from the protocol's, for relays outlive an upgrade */
    PROTO_VERSION = 9,
    TOKEN_SIZE = 33,
    ADDRESS_SIZE = 64,
    COMMAND_LINE_SIZE = 512,
    CHAT_SIZE = 400,
    CHAT_COLUMNS = 120,
    LINK_CODE_SIZE = 32,
    COMMAND_INPUT_MAX = 16 * 1024, /* bytes that a text command may read */
};

enum request_type {
    REQUEST_GREET, /* .greeting: first and once, by the relay. An in-process hub needs none */
    REQUEST_INPUT, /* .input: from the relay, in answer to MESSAGE_INPUT_WANTED */

    /* Finding a room. The first four leave any room that one is in. */
    REQUEST_CREATE, /* .config */
    REQUEST_QUICK,  /* a seat in a shared arena, as soon as possible */
    REQUEST_JOIN,   /* .text: a room's code */
    REQUEST_WATCH,  /* .text: a room's code, or empty for the busiest public match */
    REQUEST_LEAVE,
    REQUEST_BROWSE, /* .on: whether to be sent MESSAGE_LOBBY, now and as it changes */

    /* In a waiting room. It starts by itself once two or more people are all ready. */
    REQUEST_CONFIGURE, /* .config, from the host */
    REQUEST_TEAM,      /* .number: 0 or 1 */
    REQUEST_READY,     /* .on */
    REQUEST_START,     /* from the host, who is thereby ready */

    /* In play. */
    REQUEST_COMMAND, /* .command */
    REQUEST_PAUSE,   /* .on */
    /*
     * Leaves a card, a result or a scoreboard, where a closed room waits. After a battle's result
     * that is the rematch, and wins are kept. In PHASE_OVER it is REQUEST_RESTART in a closed room,
     * and REQUEST_STOP from the host of another. Once every person is out of a round, any of them
     * can fast-forward to its end.
     */
    REQUEST_PROCEED,
    REQUEST_RESTART, /* a new session of the same setup, from the stage or wave reached */
    REQUEST_STOP,    /* back to the waiting room: after this round, if others are playing it */

    /* In a room, waiting or in play. */
    REQUEST_HOST, /* .host, from the host */

    /* Anywhere. */
    REQUEST_SAY,     /* .text, to the room or else the lobby; or /ignore, /unignore, /who, /help */
    REQUEST_LATENCY, /* .number: the round trip in ms; LATENCY_MAX once answers have stopped */
    REQUEST_ACTIVE,  /* sent now and then for keys that send nothing, to reset the idle timer */
    REQUEST_SECOND_PLAYER, /* .on: whether to be given two seats in a shared room */
    REQUEST_PING, /* .id: answered with MESSAGE_PONG by proto/protocol_filter.h, not by the hub */

    /* For a server's records. */
    REQUEST_RENAME,      /* .text; answered by MESSAGE_WELCOME */
    REQUEST_SAVE_TEXT,   /* .user_text; a guest's is dropped */
    REQUEST_LEADERBOARD, /* answered by MESSAGE_LEADERBOARD */
    REQUEST_PROFILE,     /* .text: a name, or empty for one's own; answered by MESSAGE_PROFILE */
    REQUEST_REPLAY,      /* .id, from one's profile; answered by MESSAGE_REPLAY_CHUNKs */
    REQUEST_FORGET,      /* deletes one's record; answered by MESSAGE_WELCOME, as a guest */

    REQUEST_OUTSIDE_ANSWER, /* .outside_answer: see outside/bot_filter.h */

    /* Cups and kept rooms. REQUEST_JOIN and REQUEST_WATCH also take a cup's code or a league's. */
    REQUEST_CUP,       /* .cup: about the cup that one follows */
    REQUEST_OPEN_CUP,  /* .cup_config; answered by MESSAGE_CUP */
    REQUEST_CUP_LIST,  /* answered by MESSAGE_CUP_LIST */
    REQUEST_LEAGUE,    /* .text: its name; answered by MESSAGE_LEAGUE */
    REQUEST_KEEP_ROOM, /* .text: a name for the room that one hosts, or empty to give that up */

    /* Keys, public rounds, uploads and reports. MESSAGE_DONE answers those that name no answer. */
    REQUEST_KEYS,          /* answered by MESSAGE_KEYS */
    REQUEST_LINK_CODE,     /* answered by MESSAGE_LINK_CODE */
    REQUEST_LINK,          /* .link; MESSAGE_LINK_LOSS if it must be confirmed */
    REQUEST_UNLINK,        /* .text: a fingerprint */
    REQUEST_MATCHES,       /* .text: a name, or empty; answered by MESSAGE_MATCHES */
    REQUEST_UPLOADS,       /* answered by MESSAGE_UPLOADS */
    REQUEST_PUT_MAP,       /* .map */
    REQUEST_DELETE_UPLOAD, /* .upload */
    REQUEST_REPORT,        /* .report */

    /* A server's daily challenge. REQUEST_CREATE with that mode plays it. */
    REQUEST_DAILY,        /* answered by MESSAGE_DAILY */
    REQUEST_DAILY_REPLAY, /* .id, of one of its runs; answered by MESSAGE_REPLAY_CHUNKs */

    REQUEST_CHARACTER, /* .number: a choice, as in base/character_names.h */
    REQUEST_COUNT
};

/*
 * Who is connecting. Sent once by the relay; the client that inherits the socket cannot change it.
 */
struct greeting {
    char key[FINGERPRINT_SIZE]; /* as ssh-keygen -l prints it, if it was proved; else empty */
    char user[PLAYER_NAME_SIZE];
    char address[ADDRESS_SIZE]; /* numeric, without a port */
    char token[TOKEN_SIZE];     /* a secret that a client repeats when it reconnects; or empty */
    uint64_t link_id;           /* names the SSH connection, to its relay and the hub alone; or 0 */
    bool needs_catalog;         /* to be sent MESSAGE_RULES and MESSAGE_MAP before the welcome */
    /*
     * Empty for a client, which is sent its MESSAGE_USER_TEXTs and then MESSAGE_WELCOME. Otherwise
     * a line such as "scores --json", answered by MESSAGE_OUTPUTs and MESSAGE_EXIT: the hub refuses
     * those that it does not know. Either may get MESSAGE_GOODBYE instead.
     */
    char command[COMMAND_LINE_SIZE];
};

struct player_command {
    int player; /* which of the sender's players, from 0 */
    int game;   /* enum game: the one that the sender saw */
    union game_command action;
    int phase_age; /* of the snapshot that it should follow, if that is yet to come; or 0 */
};

/* A text command's standard input. One byte more than the limit shows that there was too much. */
struct command_input {
    int length;
    char bytes[COMMAND_INPUT_MAX + 1];
};

struct link_request {
    char code[LINK_CODE_SIZE];
    bool confirmed; /* the sender's own record may be lost */
};

struct upload_name {
    int kind; /* enum content_kind */
    char name[CATALOG_ID_SIZE];
};

struct report_request {
    char name[PLAYER_NAME_SIZE];
    char reason[CHAT_SIZE];
};

struct request {
    enum request_type type;
    union {
        struct greeting greeting;
        struct room_config config;
        struct host_request host;
        struct cup_request cup;
        struct cup_config cup_config;
        struct player_command command;
        struct outside_answer outside_answer;
        struct user_text user_text;
        struct command_input input;
        struct link_request link;
        struct upload_name upload;
        struct catalog_map map;
        struct report_request report;
        char text[CHAT_SIZE];
        int number;
        uint32_t id;
        bool on;
    };
};

/* Where a client is, as far as the hub knows. */
enum place { PLACE_CONNECTING, PLACE_LOBBY, PLACE_WAITING, PLACE_PLAYING };

enum legality {
    LEGAL,
    UNTIMELY, /* a client may send it before it learns that it has moved: drop it */
    ILLEGAL,  /* no correct client sends it there: disconnect */
};

enum legality request_legality(enum request_type type, enum place place);

void upload_name_wire(struct wire *wire, struct upload_name *upload);

/* The type and the body. */
void request_wire(struct wire *wire, struct request *request);

#endif
