/* A player's high scores: the best ten of each single-player game. */
#ifndef BOOM_STORAGE_HIGH_SCORES_H
#define BOOM_STORAGE_HIGH_SCORES_H

#include "match/replay.h"
#include "storage/user_storage.h"

enum {
    SCORES_VERSION = 2, /* which adds `room`. A text stays at 1 until it has had one */
    SCORES_KEPT = 10,
    SCORE_NOTE_SIZE = 32,
    SCORE_DATE_SIZE = 11,
    SCORE_ROOM_SIZE = 16,
};

enum score_table { SCORES_STORY, SCORES_HUNT, SCORES_BREAKOUT, SCORE_TABLE_COUNT };

struct score {
    int points;
    char name[PLAYER_NAME_SIZE];
    char note[SCORE_NOTE_SIZE]; /* how far they came, such as "wave 4" */
    char date[SCORE_DATE_SIZE]; /* YYYY-MM-DD */
    char room[SCORE_ROOM_SIZE]; /* its game's room; stored only for a game that was cut off */
};

struct scores {
    struct score_list {
        int count;
        struct score rows[SCORES_KEPT]; /* best first */
    } tables[SCORE_TABLE_COUNT];
};

/* If it fails the tables are empty, and the error is a message for the player. */
bool scores_load(struct scores *scores, struct user_storage *storage, struct error *error);

/*
 * Enters a score under today's date, and gives its `rank`: from 1, or 0 if it is not among the
 * best. False means that there is a message for the player, which may come with a rank all the
 * same. It takes the place of a score that scores_defer() left for the same room.
 */
bool scores_record(struct user_storage *storage, enum score_table table, const struct score *score,
                   int *rank, struct error *error);

/* Has a server enter the score of a game in progress, should the connection end before the game. */
void scores_defer(struct user_storage *storage, enum score_table table, const struct score *score);

#endif
