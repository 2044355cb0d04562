/* The best that a player has done in each stage of the game's own story, and its medals. */
#ifndef BOOM_STORAGE_STORY_MEDALS_H
#define BOOM_STORAGE_STORY_MEDALS_H

#include "content/catalog.h"
#include "storage/user_storage.h"

struct stage_best {
    int ticks; /* the quickest time; 0 if it was never cleared */
    bool no_deaths;
};

/* The time that earns a stage's medal for speed. */
static inline int medal_ticks(const struct catalog_stage *stage)
{
    return stage->clock / 2;
}

static inline bool medal_for_time(const struct catalog_stage *stage, struct stage_best best)
{
    return best.ticks > 0 && best.ticks <= medal_ticks(stage);
}

/* Fills `bests` in the order of the catalog's stages. */
bool medals_load(struct stage_best bests[MAX_STAGES], struct user_storage *storage,
                 const struct catalog *catalog, struct error *error);

/* Keeps whatever is better in `run` than in the stage's earlier ones. */
bool medals_record(const struct catalog_stage *stage, struct stage_best run,
                   struct user_storage *storage, struct error *error);

#endif
