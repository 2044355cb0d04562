/* The messages that a hub sends to a client. */
#ifndef BOOM_PROTO_MESSAGE_H
#define BOOM_PROTO_MESSAGE_H

#include <stdbool.h>
#include <stdint.h>

#include "match/session_state.h"
#include "proto/community.h"
#include "proto/daily_board.h"
#include "proto/records.h"
#include "proto/request.h"
#include "proto/room.h"

enum {
    MOTD_LINES = 4,
    MOTD_LINE_SIZE = 256,
    INVITE_SIZE = 320,
    LOBBY_ROOMS = 48,
    LOBBY_PEOPLE = 64,
    CHUNK_MAX = 8 * 1024,
};

enum message_type {
    /* These five keep their numbers and bodies in every version: see proto/version.h. */
    MESSAGE_VERSION, /* .id: the hub's version, before all else; 0 to have a client start anew */
    MESSAGE_GOODBYE, /* .text: why. Nothing follows; show it once the terminal is restored */
    MESSAGE_OUTPUT,  /* .output: the next part of what a text command prints */
    MESSAGE_EXIT,    /* .status: the text command is done */
    MESSAGE_INPUT_WANTED, /* the text command waits for REQUEST_INPUT */

    MESSAGE_WELCOME, /* .welcome: at the start, and again when any of it changes */
    MESSAGE_REFUSED, /* .refusal */

    MESSAGE_LOBBY,    /* .lobby */
    MESSAGE_ROOM,     /* .room: on entering, on any change, and before the snapshot it explains */
    MESSAGE_LEFT,     /* out of the room: no more of its messages follow */
    MESSAGE_SNAPSHOT, /* .snapshot: each tick in which something changed */
    MESSAGE_CHAT,     /* .chat */

    MESSAGE_USER_TEXT,    /* .user_text: each of a key's texts, before the first welcome */
    MESSAGE_RECEIPT,      /* .receipt: some time after a round's end */
    MESSAGE_LEADERBOARD,  /* .leaderboard */
    MESSAGE_PROFILE,      /* .profile */
    MESSAGE_REPLAY_CHUNK, /* .chunk: the next part of a replay file */

    MESSAGE_RULES, /* .rules: to add to the receiver's catalog, or to replace one of that id */
    MESSAGE_MAP,   /* .map: likewise */
    MESSAGE_PONG,  /* .id: that of a REQUEST_PING */

    MESSAGE_OUTSIDE_VIEW, /* .outside_view: see outside/bot_filter.h */

    MESSAGE_CUP,      /* .cup: on coming into one, and on any change */
    MESSAGE_CUP_LIST, /* .cup_list */
    MESSAGE_LEAGUE,   /* .league */

    MESSAGE_QUEUED,  /* .id: one's place in a full server's queue, each second until the welcome */
    MESSAGE_REMOVED, /* .removed: to take out of the receiver's catalog */
    MESSAGE_DONE,    /* .text: what a request has brought about */
    MESSAGE_KEYS,    /* .keys */
    MESSAGE_LINK_CODE, /* .text */
    MESSAGE_LINK_LOSS, /* .text: what linking this key would lose */
    MESSAGE_MATCHES,   /* .matches */
    MESSAGE_UPLOADS,   /* .uploads */
    MESSAGE_DAILY,     /* .daily */
    MESSAGE_COUNT
};

struct welcome {
    char name[PLAYER_NAME_SIZE];
    bool keyed; /* the server keeps a record for them; otherwise they are a guest */
    int rating;
    bool resumed;   /* they are being put back in the seat that they lost: MESSAGE_ROOM follows */
    bool continued; /* it was here before an upgrade, so its ssh command is not run again */
    char notice[CHAT_SIZE]; /* about the name that they asked for; as a rule, empty */
    bool expert;            /* BOT_EXPERT is allowed */
    char motd[MOTD_LINES][MOTD_LINE_SIZE];
    char invite[INVITE_SIZE]; /* such as "-p 2222 boom@example.org": what follows `ssh` */
};

struct refusal {
    int request; /* enum request_type */
    char text[CHAT_SIZE];
};

struct lobby_room {
    char code[ROOM_CODE_SIZE];
    char title[ROOM_TITLE_SIZE];
    char map[MAP_NAME_SIZE];
    int mode; /* enum mode_id */
    bool teams, playing;
    int people, seats, watchers; /* `seats` leaves out those kept for bots */
};

struct lobby_person {
    char name[PLAYER_NAME_SIZE];
    int rating;
    bool playing; /* in a room */
};

/* The public rooms and everyone here, or as many as fit. */
struct lobby {
    int room_count, person_count;
    int online, playing; /* people in all, and in rooms */
    struct lobby_room rooms[LOBBY_ROOMS];
    struct lobby_person people[LOBBY_PEOPLE];
};

/* Outside a round, snapshots stop once a phase is this old, since only its age changes. */
enum { SETTLED_TICKS = 10 * TICKS_PER_SECOND };

struct snapshot {
    struct session_state state; /* as the receiver's seats may see it */
    struct events events;
};

enum chat_kind {
    CHAT_SAID,
    CHAT_NOTICE,       /* from the hub, with no name: who came, who left, an answer to /help */
    CHAT_ANNOUNCEMENT, /* from the operator */
    CHAT_KIND_COUNT
};

struct chat {
    int kind; /* enum chat_kind */
    char name[PLAYER_NAME_SIZE];
    char text[CHAT_SIZE];
};

struct replay_chunk {
    bool last;
    int length;
    uint8_t bytes[CHUNK_MAX];
};

struct output {
    bool is_error; /* for stderr */
    int length;
    uint8_t bytes[CHUNK_MAX]; /* lines end in a bare newline, and a replay is not text at all */
};

struct message {
    enum message_type type;
    union {
        struct welcome welcome;
        struct refusal refusal;
        struct lobby lobby;
        struct room_view room;
        struct snapshot snapshot;
        struct outside_view outside_view;
        struct chat chat;
        struct user_text user_text;
        struct receipt receipt;
        struct leaderboard leaderboard;
        struct profile profile;
        struct cup_view cup;
        struct cup_list cup_list;
        struct league_table league;
        struct replay_chunk chunk;
        struct output output;
        char text[CHAT_SIZE];
        struct catalog_rules rules;
        struct catalog_map map;
        struct upload_name removed;
        struct key_list keys;
        struct match_list matches;
        struct upload_list uploads;
        struct daily_board daily;
        uint32_t id;
        int status;
    };
};

/* The type and the body. */
void message_wire(struct wire *wire, struct message *message);

#endif
