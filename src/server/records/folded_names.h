/*
 * The column `folded_name`, which keeps players' names apart. Records made before accents were
 * folded can have names that now count as the same. The later ones keep their names, and are filed
 * under their exact spelling.
 */
#ifndef BOOM_SERVER_RECORDS_FOLDED_NAMES_H
#define BOOM_SERVER_RECORDS_FOLDED_NAMES_H

#include "server/records/db.h"

/* The id of the record that is filed under exactly this spelling, or 0. */
int64_t folded_names_find_exact(struct db *db, const char *name);

/* A step of the schema: folds the stored names anew. */
void folded_names_convert(struct db *db);

#endif
