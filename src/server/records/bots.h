/*
 * Each outside bot's record, and their ladder. All of these belong between db_begin() and db_end().
 */
#ifndef BOOM_SERVER_RECORDS_BOTS_H
#define BOOM_SERVER_RECORDS_BOTS_H

#include "hub/outside_bots.h"
#include "server/records/db.h"

struct bot_record {
    char name[PLAYER_NAME_SIZE]; /* without the mark */
    int rating;                  /* 0 before its first match */
    int rounds, wins;
    bool built_in;
};

/* The best bots and the built-in levels, best first. */
struct bot_ladder {
    int count;
    struct bot_record list[LEADERBOARD_MAX + BOT_LEVEL_COUNT];
};

bool bots_has_key(struct db *db, const char *key);

/*
 * Gives a key a record if it has none, and the name in `record`, with a number added if another bot
 * has it. Fills in the record, and returns false if no such name was free.
 */
bool bots_sign_in(struct db *db, const char *key, struct bot_record *record);

/* Rates a match. A built-in level's rating does not move. */
void bots_store_match(struct db *db, const struct bot_ladder_seat seats[BOT_LADDER_SEATS],
                      struct receipt receipts[BOT_LADDER_SEATS]);

void bots_read_ladder(struct db *db, struct bot_ladder *ladder);

void bots_forget(struct db *db, const char *key);

/* The key of the bot that has this name. It is empty if there is none. */
void bots_key_by_name(struct db *db, const char *name, char key[FINGERPRINT_SIZE]);

#endif
