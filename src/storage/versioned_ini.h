/*
 * A kept text that the game writes for itself, such as a save: INI that opens with its version.
 * What cannot be read is never written over, for it may be all that is left of an evening's play.
 */
#ifndef BOOM_STORAGE_VERSIONED_INI_H
#define BOOM_STORAGE_VERSIONED_INI_H

#include "base/ini.h"
#include "storage/user_storage.h"

enum ledger_state {
    LEDGER_READ,
    LEDGER_EMPTY,     /* nothing was ever kept */
    LEDGER_SET_ASIDE, /* it was damaged, and its place is free again */
    LEDGER_LOCKED,    /* it is from a newer boom, or cannot be read or moved: do not write it */
};

struct ledger_format {
    int version;
    inifile_handler *take; /* for every entry after the version */
    /* Refuses what is incomplete, once all has been taken. It may be NULL. */
    bool (*finish)(void *context, struct error *error);
};

/* In the last two states, `error` says what was wrong and what has been done about it. */
enum ledger_state ledger_read(struct keeper *keeper, const char *name,
                              const struct ledger_format *format, void *context,
                              struct error *error);

/* Keeps `text`, and frees it. */
bool ledger_write(struct keeper *keeper, const char *name, struct buffer *text,
                  struct error *error);

#endif
