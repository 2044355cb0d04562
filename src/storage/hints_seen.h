/* What a player has been told, so that each thing is said once. */
#ifndef BOOM_STORAGE_HINTS_SEEN_H
#define BOOM_STORAGE_HINTS_SEEN_H

#include "storage/user_storage.h"

enum { NEWCOMER_ROUNDS = 5 };

struct hints_seen {
    bool controls;
    bool larger_window;
    int rounds; /* played to their end, up to NEWCOMER_ROUNDS */
};

/* If the record cannot be read or written, the worst that follows is the same lesson again. */
struct hints_seen hints_seen_load(struct user_storage *storage);
void hints_seen_save(struct user_storage *storage, const struct hints_seen *before,
                     const struct hints_seen *after);

#endif
