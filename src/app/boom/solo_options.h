/* The options that only `boom story` and `boom hunt` take. */
#ifndef BOOM_APP_BOOM_SOLO_OPTIONS_H
#define BOOM_APP_BOOM_SOLO_OPTIONS_H

#include "ui/solo/solo.h"

/* The hunt's follow in the order of hunt_fields[]. */
enum {
    SOLO_NEW,
    SOLO_DIFFICULTY,
    SOLO_STAGES,
    SOLO_HUNT,
    SOLO_OPTION_COUNT = SOLO_HUNT + HUNT_FIELD_COUNT
};

/* clang-format off */
#define SOLO_OPTIONS \
    {"new", 0, NULL, "story: start again, rather than from the save"}, \
    {"difficulty", 0, "NAME", "story: easy, normal or hard"}, \
    {"stages", 0, "DIR", "story: play the .stage files in that folder"}, \
    {"hunters", 0, "N", "hunt: how many, 1 to 20 (3)"}, \
    {"speed", 0, "N", "hunt: their speed, 1 to 10 (2); yours is 5"}, \
    {"crates", 0, "PERCENT", "hunt: crate density, 0 to 90 (50)"}, \
    {"bombs", 0, "N", "hunt: bombs at a time, 1 to 8 (2)"}, \
    {"range", 0, "N", "hunt: their range, 1 to 8 (2)"}, \
    {"fuse", 0, "SECONDS", "hunt: their fuse, 0.5 to 10 (2)"}
/* clang-format on */

/* Zeroed, nothing was asked for. */
struct solo_options {
    struct story_options wish;
    const char *stages;
};

static inline enum mode_id solo_mode_of(int option)
{
    return option < SOLO_HUNT ? MODE_STORY : MODE_HUNT;
}

bool solo_take(struct solo_options *order, struct setup *setup, int option, const char *value,
               struct error *error);

#endif
