/* Loads and stores the story's saved game. Each folder of stages has one of its own. */
#ifndef BOOM_STORAGE_STORY_SAVE_H
#define BOOM_STORAGE_STORY_SAVE_H

#include "content/catalog.h"
#include "match/coop_progress.h"
#include "storage/versioned_ini.h"

enum { STORY_SAVE_VERSION = 1 };

struct story_save {
    struct progress progress;
    int players;
};

/*
 * Unless it returns STORED_READ, `save` is a new one-player game. See versioned_ini_read() for the
 * error.
 */
enum stored_state story_save_load(struct story_save *save, struct user_storage *storage,
                                  const struct catalog *catalog, struct error *error);

/*
 * All or nothing. It fails rather than replace a save that it cannot read or set aside. A save that
 * is past both this one's stage and `known_stage` is another game's progress, and is left as it is.
 */
bool story_save_store(const struct story_save *save, int known_stage, struct user_storage *storage,
                      const struct catalog *catalog, struct error *error);

#endif
