/* What a player has been told, so that each thing is said once. */
#ifndef BOOM_STORAGE_TAUGHT_H
#define BOOM_STORAGE_TAUGHT_H

#include "storage/user_storage.h"

enum { NEWCOMER_ROUNDS = 5 };

struct taught {
    bool controls;
    bool larger_window;
    int rounds; /* played to their end, up to NEWCOMER_ROUNDS */
};

/* If the record cannot be read or written, the worst that follows is the same lesson again. */
struct taught taught_load(struct user_storage *storage);
void taught_save(struct user_storage *storage, const struct taught *before,
                 const struct taught *after);

#endif
