/* Fills a catalog: from the data compiled in, the player's own folders, and files named by path. */
#ifndef BOOM_CONTENT_CATALOG_LOAD_H
#define BOOM_CONTENT_CATALOG_LOAD_H

#include <stdbool.h>

#include "base/error.h"
#include "content/catalog.h"
#include "content/map_file.h"

/* Adds all that ships with the game. It reads no file. */
bool catalog_load_shipped(struct catalog *catalog, struct error *error);

/*
 * Adds the maps, rules, stages and walls in the player's data folder. Walls follow the shipped
 * ones, and the others replace those of the same id. A bad file is left out and the rest are
 * loaded; then it returns false, and the error tells of the first. Of many maps, each is read only
 * when needed.
 */
bool catalog_load_own(struct catalog *catalog, struct error *error);

/* Adds the player's own maps, with those that cannot be played yet, for an editor. */
void catalog_load_drafts(struct catalog *catalog);

/* Adds a map or a rule set from its text. `path` gives the id, and is named in errors. */
bool catalog_load_text(struct catalog *catalog, enum content_kind kind, const char *path,
                       const struct buffer *text, enum map_demand demand, struct error *error);

/* For `--stages DIR`: a story made of that folder's stages alone. Any bad file fails it. */
bool catalog_load_story(struct catalog *catalog, const char *path, struct error *error);

enum catalog_pick {
    PICK_OK,
    PICK_UNKNOWN,  /* a wrong name: the error lists the right ones */
    PICK_BAD_FILE, /* a file that is missing or wrong */
};

/*
 * For `--rules NAME|FILE` and `--map NAME|FILE`: finds the name, or adds the file, and gives the
 * id for a setup. A map from a file need only be well formed unless it is wanted `for_battle`.
 */
enum catalog_pick catalog_pick_rules(struct catalog *catalog, const char *word,
                                     char id[CATALOG_ID_SIZE], struct error *error);
enum catalog_pick catalog_pick_map(struct catalog *catalog, const char *word, bool for_battle,
                                   char id[CATALOG_ID_SIZE], struct error *error);

#endif
