/*
 * The rule sets, maps, stages and levels that a session can be asked for by id.
 * content/catalog_load.h fills one from the compiled-in data and the player's files; a hub and its
 * clients only read it.
 */
#ifndef BOOM_CONTENT_CATALOG_H
#define BOOM_CONTENT_CATALOG_H

#include <stdbool.h>

#include "base/error.h"
#include "content/content_folder.h"
#include "game/arena/map.h"
#include "game/arena/objective.h"
#include "game/arena/quest.h"
#include "game/arena/rules.h"
#include "game/breakout/breakout.h"

struct map_folder;

/* What a player can add to a server's catalog. */
enum content_kind { CONTENT_MAP, CONTENT_RULES, CONTENT_KIND_COUNT };

struct catalog_rules {
    char id[CATALOG_ID_SIZE];
    char name[MAP_NAME_SIZE];
    char about[MAP_ABOUT_SIZE];
    char map[CATALOG_ID_SIZE];       /* played unless another is asked for */
    char large_map[CATALOG_ID_SIZE]; /* played when that one has too few starts */
    struct rules rules;
};

struct catalog_map {
    char id[CATALOG_ID_SIZE];
    struct map map;
    bool uploaded; /* by a player of a server: it is played only where a host picks it */
};

enum { MAX_STAGES = 200, STAGE_TEXT_SIZE = 240 };

/* A stage of the story. */
struct catalog_stage {
    char id[CATALOG_ID_SIZE];
    char place[MAP_NAME_SIZE];   /* the name of its world, or empty */
    char story[STAGE_TEXT_SIZE]; /* on its card */
    char tip[STAGE_TEXT_SIZE];
    char after[STAGE_TEXT_SIZE]; /* once it is cleared; the last stage's is the ending */
    bool lesson;                 /* the screen prompts a beginner through it */
    int clock;                   /* in ticks */
    struct map map;              /* with two starts */
    int objective;               /* enum objective */
    struct quest_plan quest;     /* for one player at normal difficulty, and without kits */
};

/* A zeroed catalog is empty. Adding to it may move its entries: keep ids, not pointers. */
struct catalog {
    struct catalog_rules *rules;
    int rules_count;
    struct catalog_map *maps;
    int map_count;
    struct map_folder *unread_maps; /* more, which are read as they are needed; or NULL */
    struct catalog_stage *stages;   /* in the order of their ids, which is the order of play */
    int stage_count;
    uint32_t story; /* 0 for the game's own stages; else it tells one folder of them from another */
    struct breakout_level breakout_levels[BREAKOUT_MAX_LEVELS];
    int breakout_level_count;
};

/* Each adds a copy, in place of any entry with the same id. They fail only for lack of room. */
bool catalog_add_rules(struct catalog *catalog, const struct catalog_rules *rules,
                       struct error *error);
bool catalog_add_map(struct catalog *catalog, const struct catalog_map *map, struct error *error);
bool catalog_add_stage(struct catalog *catalog, const struct catalog_stage *stage,
                       struct error *error);

/* These three are for a catalog with no unread maps. A failed copy is left empty. */
bool catalog_has(const struct catalog *catalog, enum content_kind kind, const char *id);
void catalog_remove(struct catalog *catalog, enum content_kind kind, const char *id);
bool catalog_copy(struct catalog *copy, const struct catalog *catalog, struct error *error);

/* Each returns NULL for an unknown id, with an error that lists the known ones. */
const struct catalog_rules *catalog_find_rules(const struct catalog *catalog, const char *id,
                                               struct error *error);
const struct catalog_map *catalog_find_map(const struct catalog *catalog, const char *id,
                                           struct error *error);

/* All of the maps, the unread included, by index from 0. The map is NULL if its file is bad. */
int catalog_map_total(const struct catalog *catalog);
int catalog_map_index(const struct catalog *catalog, const char *id); /* or -1 */
const char *catalog_map_id(const struct catalog *catalog, int index);
const struct catalog_map *catalog_map_at(const struct catalog *catalog, int index,
                                         struct error *error);

/* Like a file, a map whose id begins with a dot is not offered. */
static inline bool catalog_id_is_hidden(const char *id)
{
    return id[0] == '.';
}

void catalog_free(struct catalog *catalog);

#endif
