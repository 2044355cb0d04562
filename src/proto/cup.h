/*
 * A cup: a knockout contest whose heats are played side by side. It is a plain value with no
 * pointers and no clock. hub/bracket.h has its rules, and hub/cups.h runs it.
 */
#ifndef BOOM_PROTO_CUP_H
#define BOOM_PROTO_CUP_H

#include "proto/room.h"

#define CUP_CODE_PREFIX "cup-"

enum {
    CUP_VERSION = 1, /* of the encoding, which is stored */
    CUP_MIN_ENTRANTS = 4,
    CUP_MAX_ENTRANTS = 64,
    CUP_MAX_HEATS = 63,
    CUP_MAX_ROUNDS = 20,
    CUP_MAX_BREAK = 600,         /* seconds */
    CUP_MAX_DELAY = 7 * 24 * 60, /* minutes */
    CUP_MAX_BYTES = 16 * 1024,   /* when encoded */
    CUP_TEXT_SIZE = 200,
    NO_ENTRANT = -1,
    NO_HEAT = -1,
};

/* All that an organiser chooses. */
struct cup_config {
    char title[ROOM_TITLE_SIZE];                       /* empty to be named for the organiser */
    char league[ROOM_CODE_SIZE];                       /* or empty */
    char rules[CATALOG_ID_SIZE], map[CATALOG_ID_SIZE]; /* as in struct setup */
    int size;                                          /* it starts by itself with this many */
    int seats;                                         /* the most in a heat */
    int goal;                                          /* of a heat; 0 to suit its players */
    int rounds;                                        /* after which a heat ends regardless */
    int break_seconds;                                 /* before each stage */
    int delay_minutes;                                 /* until it starts by itself; 0 for never */
    bool unlisted, unrated;
};

enum cup_state {
    CUP_OPEN,  /* people enter */
    CUP_DRAWN, /* the break before a stage */
    CUP_PLAYING,
    CUP_FINISHED,
    CUP_CANCELLED,
    CUP_STATE_COUNT
};

enum entrant_status {
    ENTRANT_IN,
    ENTRANT_OUT, /* beaten */
    ENTRANT_WITHDRAWN,
    ENTRANT_NO_SHOW,
    ENTRANT_REMOVED, /* by the organiser */
    ENTRANT_STATUS_COUNT
};

struct entrant {
    char name[PLAYER_NAME_SIZE];
    char key[FINGERPRINT_SIZE]; /* empty for a guest, who is known by name */
    int rating;
    int status; /* enum entrant_status */
    bool away;
    int stage; /* the last that they reached, from 0 */
    int rank;  /* in the last heat that they finished, from 1; or 0 */
    int place; /* in a finished cup, from 1; 0 if they finished no heat */
};

enum heat_state { HEAT_WAITING, HEAT_PLAYING, HEAT_DONE, HEAT_STATE_COUNT };

struct heat_seat {
    int entrant;
    int points;
    int rank; /* from 1, once the heat is done */
};

struct heat {
    int stage;
    int state;   /* enum heat_state */
    int advance; /* how many go on */
    int count;
    struct heat_seat seats[MAX_PLAYERS];
    char room[ROOM_CODE_SIZE]; /* while it is played */
};

struct cup {
    char code[ROOM_CODE_SIZE];
    struct cup_config config;
    char organiser[PLAYER_NAME_SIZE], organiser_key[FINGERPRINT_SIZE];
    uint64_t seed; /* breaks ties when heats are drawn */
    int state;     /* enum cup_state */
    int stage;     /* the one that is drawn or played, from 0 */
    int champion;  /* an entrant, or NO_ENTRANT */
    int entrant_count, heat_count;
    struct entrant entrants[CUP_MAX_ENTRANTS];
    struct heat heats[CUP_MAX_HEATS]; /* stage after stage */
};

/* A cup as one of the people in it sees it. */
struct cup_view {
    struct cup cup; /* without keys */
    int seconds;    /* until it starts, or its break ends; 0 if that is not fixed */
    int entrant;    /* the receiver, or NO_ENTRANT */
    bool organising;
    bool arrived; /* the receiver has just come into it */
};

enum cup_action {
    CUP_ENTER, /* enters the cup, or goes back to one's heat */
    CUP_WITHDRAW,
    CUP_LEAVE, /* stops following the cup, and keeps any place in it */

    /* For the organiser. */
    CUP_START, /* makes the first draw, or ends a break */
    CUP_REMOVE,
    CUP_CANCEL,
    CUP_ACTION_COUNT
};

struct cup_request {
    int action;                  /* enum cup_action */
    char name[PLAYER_NAME_SIZE]; /* for CUP_REMOVE */
};

extern const char *const cup_state_names[CUP_STATE_COUNT];
extern const char *const entrant_status_names[ENTRANT_STATUS_COUNT];

void cup_config_default(struct cup_config *config);

static inline bool cup_is_over(const struct cup *cup)
{
    return cup->state >= CUP_FINISHED;
}

/* Whether the first heats have yet to begin, so that a latecomer can still enter. */
static inline bool cup_takes_entries(const struct cup *cup)
{
    return cup->state <= CUP_DRAWN && cup->stage == 0;
}

bool cup_is_code(const char *text);

/* How many entrants are still in; and how many of those are not away. */
int cup_count_in(const struct cup *cup);
int cup_count_present(const struct cup *cup);

/* How many go on from a stage that has been drawn. From the final, that is one. */
int cup_count_advancing(const struct cup *cup, int stage);

/* The heat of the current stage that an entrant is in, or NO_HEAT. */
int cup_heat_of(const struct cup *cup, int entrant);

/* "Heat 3", or "Final". */
void cup_name_heat(const struct cup *cup, int heat, char name[ROOM_TITLE_SIZE]);

/* Says in a sentence what happens next. `seconds` is as in struct cup_view. */
void cup_describe_next(const struct cup *cup, int seconds, char text[CUP_TEXT_SIZE]);

void cup_drop_keys(struct cup *cup);

void cup_config_wire(struct wire *wire, struct cup_config *config);

/* It begins with CUP_VERSION. Every index in what it reads is in range. */
void cup_wire(struct wire *wire, struct cup *cup);
void cup_view_wire(struct wire *wire, struct cup_view *view);

#endif
