/* Loads and saves the last battle and tournament set-ups, as the INI text "setup". */
#ifndef BOOM_UI_SETUP_SAVED_SETUP_H
#define BOOM_UI_SETUP_SAVED_SETUP_H

#include "proto/room.h"
#include "storage/user_storage.h"

enum { SAVED_SETUP_VERSION = 1 };

/* Only those of modes with a custom arena are used. */
struct saved_setup {
    struct room_config configs[MODE_COUNT];
};

/* On failure it has the defaults, one person against bots, and a damaged text is set aside. */
bool saved_setup_load(struct saved_setup *saved, struct user_storage *storage, struct error *error);

/* Stores the fields in which `after` differs from `before`. Both are of one mode. */
bool saved_setup_save(const struct room_config *before, const struct room_config *after,
                      struct user_storage *storage, struct error *error);

#endif
