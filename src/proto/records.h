/* Players' records as a server sends them: profiles, the leaderboard and saved texts. */
#ifndef BOOM_PROTO_RECORDS_H
#define BOOM_PROTO_RECORDS_H

#include <stdbool.h>
#include <stdint.h>

#include "proto/cup_records.h"
#include "proto/room.h"

enum {
    USER_TEXT_NAME_SIZE = 16,
    USER_TEXT_MAX = 16 * 1024, /* bytes in a saved text */
    USER_TEXT_COUNT = 32,      /* that one key may have */
    LEADERBOARD_MAX = 50,
    PROFILE_REPLAYS = 20,
    PROVISIONAL_ROUNDS = 20, /* rated ones, after which a rating means something */
};

/*
 * From a server, one of the small named texts of storage/user_storage.h, as it now is. From a
 * client, a change to one (base/ini_change.h); or nothing, to have it set aside as NAME-old.
 */
struct user_text {
    char name[USER_TEXT_NAME_SIZE];
    int length;
    char text[USER_TEXT_MAX];
    bool deferred; /* of a change: see storage_defer() */
};

struct record {
    char name[PLAYER_NAME_SIZE];
    int rank, rating; /* both 0 until a first rated round */
    int rounds, rated_rounds, wins, kills, chains, deaths;
};

static inline bool record_is_provisional(const struct record *record)
{
    return record->rated_rounds < PROVISIONAL_ROUNDS;
}

struct leaderboard {
    int count;
    struct record list[LEADERBOARD_MAX];
};

struct replay_entry {
    uint32_t id;
    uint64_t played_at; /* seconds since 1970 */
    char map[MAP_NAME_SIZE];
    int ticks;
    int place, seats; /* as in "second of four" */
    bool rated;
    int change; /* in rating */
};

struct profile {
    struct record record;
    uint64_t since; /* seconds since 1970 */
    struct titles titles;
    int replay_count;
    struct replay_entry replays[PROFILE_REPLAYS]; /* newest first; only in one's own profile */
};

/* What became of a round that the receiver played with a key. */
struct receipt {
    bool stored; /* it is on the disk, and will outlive a crash */
    bool rated;
    int rating, change;
};

void user_text_wire(struct wire *wire, struct user_text *user_text);
void leaderboard_wire(struct wire *wire, struct leaderboard *leaderboard);
void profile_wire(struct wire *wire, struct profile *profile);
void receipt_wire(struct wire *wire, struct receipt *receipt);

#endif
