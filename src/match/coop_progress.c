#include "match/coop_progress.h"

#include "game/arena/encoding.h"

const struct difficulty_kind difficulty_kinds[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {"easy", "Easy",
                         "Slower monsters, more time, and a shield for every stage.", 80, 70, 150,
                         true},
    [DIFFICULTY_NORMAL] = {"normal", "Normal", "The break-out as it was planned.", 100, 100, 100,
                           false},
    [DIFFICULTY_HARD] = {"hard", "Hard", "Quicker monsters, tougher bosses, and more points.", 135,
                         140, 85, false},
};

const struct names difficulty_names = NAMES_OF_TABLE(difficulty_kinds);

struct progress progress_new(enum difficulty difficulty)
{
    struct progress progress = {.difficulty = difficulty};

    for (int i = 0; i < MAX_COOP_PLAYERS; i++)
        progress.kits[i].lives = FIRST_LIVES;
    return progress;
}

void progress_wire(struct wire *wire, struct progress *progress)
{
    wire_int(wire, &progress->difficulty, 0, DIFFICULTY_COUNT - 1);
    wire_int(wire, &progress->stage, 0, LAST_WAVE);
    wire_bool(wire, &progress->bonus_level);
    wire_int(wire, &progress->score, 0, MAX_SCORE);
    for (int i = 0; i < MAX_COOP_PLAYERS; i++)
        kit_wire(wire, &progress->kits[i]);
}
