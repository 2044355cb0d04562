/* The last battle and tournament that were arranged, kept as the INI text "setup". */
#ifndef BOOM_UI_SETUP_SAVED_SETUP_H
#define BOOM_UI_SETUP_SAVED_SETUP_H

#include "proto/room.h"
#include "storage/user_storage.h"

enum { SETUP_MEMORY_VERSION = 1 };

/* Only the versus modes' plans are used. */
struct setup_memory {
    struct room_plan plans[MODE_COUNT];
};

/* On failure it has the defaults, one person against bots, and a damaged text is set aside. */
bool setup_memory_load(struct setup_memory *memory, struct keeper *keeper, struct error *error);

bool setup_memory_save(const struct setup_memory *memory, struct keeper *keeper,
                       struct error *error);

#endif
