/* Finds whom an admin's command is about, whether or not they are connected. */
#ifndef BOOM_SERVER_COMMANDS_ADMIN_TARGET_H
#define BOOM_SERVER_COMMANDS_ADMIN_TARGET_H

#include "server/commands/command_context.h"

struct admin_target {
    char name[PLAYER_NAME_SIZE]; /* or empty, for an address or a key that has no record */
    /* All the keys of a record, or one key, or one network. A guest's network may be unknown. */
    int count;
    char keys_or_network[KEYS_PER_PLAYER][ADDRESS_SIZE];
    struct connection *guest; /* if it is one who was named */
};

typedef void target_found(struct command_context *context, const struct admin_target *target);

/*
 * Takes a word that is a name, a fingerprint or an address. Later it calls `found` with the rest of
 * the command, or else ends the command. Without the database, it still finds those who are here.
 * `expected` is a constant that says, in a refusal, whose name was wanted.
 */
void admin_find_target(struct command_context *context, const char *expected, target_found *found);

bool admin_target_covers(const struct admin_target *target, const struct connection *connection);

bool admin_is_fingerprint(const char *word);

/* The record with this name or key, or 0. It belongs between db_begin() and db_end(). */
int64_t admin_find_record(struct db *db, const char *word);

void admin_log(const struct command_context *context, const char *target, const char *text);

#endif
