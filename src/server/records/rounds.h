/* Finished rounds in the database. Those that take it belong between db_begin() and db_end(). */
#ifndef BOOM_SERVER_RECORDS_ROUNDS_H
#define BOOM_SERVER_RECORDS_ROUNDS_H

#include "base/buffer.h"
#include "hub/hub.h"
#include "server/records/db.h"

struct listed_seat {
    char key[FINGERPRINT_SIZE]; /* empty for a guest or a bot */
    char name[PLAYER_NAME_SIZE];
    bool won;
};

struct round_entry {
    char map[MAP_NAME_SIZE];
    int64_t played_at;
    int ticks, seats;
    bool shared;
    struct buffer replay; /* its file, or empty */

    int count; /* of different keys */
    struct round_seat players[MAX_PLAYERS];

    bool listed; /* anyone may see it: see matches.h */
    struct listed_seat listed_seats[MAX_PLAYERS];
};

/* Takes from a report the seats that count, each key once, with the abandoned ones last. */
void rounds_take_seats(struct round_entry *entry, const struct round_report *report);

/*
 * Adds the round and its results, revises statistics and ratings, and fills a receipt a player.
 * It ends with rounds_drop_replays(), and returns what that does.
 */
bool rounds_store(struct db *db, const struct round_entry *entry, int max_replays,
                  struct receipt *receipts);

/*
 * Drops a few of the replays from before the last `max_replays` rounds, oldest first. Their results
 * stay. Returns true if there may be more to drop.
 */
bool rounds_drop_replays(struct db *db, int max_replays);

/* Lists in a player's profile their latest rounds that still have a replay. */
void rounds_list(struct db *db, int64_t player, struct profile *profile);

/* Adds the replay of a round that the player was in to `out`. An `id` of 0 is their latest. */
void rounds_replay(struct db *db, int64_t player, uint32_t id, struct buffer *out);

#endif
