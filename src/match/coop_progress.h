/* How far a story or a hunt has come: all that it takes to begin again from there. */
#ifndef BOOM_MATCH_COOP_PROGRESS_H
#define BOOM_MATCH_COOP_PROGRESS_H

#include "base/parse.h"
#include "base/wire.h"
#include "game/arena/quest.h"

enum difficulty { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT };

struct difficulty_kind {
    const char *name;
    const char *title;
    const char *help;
    int pace, boss_health, clock; /* percentages */
    bool shielded;                /* every stage begins with a shield */
};

extern const struct difficulty_kind difficulty_kinds[DIFFICULTY_COUNT];
extern const struct names difficulty_names;

enum { FIRST_LIVES = 3, LAST_WAVE = 999 };

struct progress {
    int difficulty;   /* enum difficulty */
    int stage;        /* the next stage or wave, from 0 */
    bool bonus_level; /* a level of Breakout comes before it */
    int score;
    struct kit kits[MAX_COOP_PLAYERS];
};

/* The progress of a new game. */
struct progress progress_new(enum difficulty difficulty);

void progress_wire(struct wire *wire, struct progress *progress);

#endif
