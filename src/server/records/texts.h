/* Changes a player's stored texts. These belong between db_begin() and db_end(). */
#ifndef BOOM_SERVER_RECORDS_TEXTS_H
#define BOOM_SERVER_RECORDS_TEXTS_H

#include "base/buffer.h"
#include "proto/records.h"
#include "server/records/db.h"

/*
 * Applies a change (base/ini_change.h) to the text named in `text`, and leaves the result there.
 * Returns false, with nothing changed, if the text would be too long or one too many.
 */
bool texts_change(struct db *db, const char *key, const struct buffer *change,
                  struct user_text *text);

/* Moves the text named in `text` to NAME-old, and leaves `text` empty. */
void texts_set_aside(struct db *db, const char *key, struct user_text *text);

#endif
