#include "storage/story_medals.h"

#include <string.h>

#include "content/field.h"
#include "storage/versioned_ini.h"

enum { MEDALS_VERSION = 1 };

static const char storage_name[] = "medals";

struct reading {
    struct stage_best *bests;
    const struct catalog *catalog; /* NULL to check the text alone */
};

/* A section is named for its stage. One that the catalog lacks stays stored. */
static bool take_entry(void *context, const struct ini_file_entry *entry, struct error *error)
{
    static const struct field fields[] = {
        {"ticks", FIELD_INT, offsetof(struct stage_best, ticks), 0, LAST_TICK, NULL, NULL},
        {"no-deaths", FIELD_BOOL, offsetof(struct stage_best, no_deaths), 0, 0, NULL, NULL},
    };
    const struct reading *reading = context;
    struct stage_best unknown, *best = &unknown;

    for (int i = 0; reading->catalog && i < reading->catalog->stage_count; i++)
        if (strcmp(reading->catalog->stages[i].id, entry->section) == 0)
            best = &reading->bests[i];
    return field_set_named(fields, COUNT(fields), best, entry->key, entry->value, error);
}

static bool read_medals(struct reading reading, struct user_storage *storage, struct error *error)
{
    static const struct versioned_ini_format format = {MEDALS_VERSION, take_entry, NULL};

    return versioned_ini_read(storage, storage_name, &format, &reading, error) <= STORED_EMPTY;
}

bool medals_load(struct stage_best bests[MAX_STAGES], struct user_storage *storage,
                 const struct catalog *catalog, struct error *error)
{
    memset(bests, 0, MAX_STAGES * sizeof *bests);
    return read_medals((struct reading){bests, catalog}, storage, error);
}

bool medals_record(const struct catalog_stage *stage, struct stage_best run,
                   struct user_storage *storage, struct error *error)
{
    struct buffer change = {0};

    if (!read_medals((struct reading){0}, storage, error))
        return false;
    versioned_ini_begin(&change, "Your best in each stage. A second is 20 ticks.", MEDALS_VERSION);
    ini_change_min(&change, stage->id, "ticks", run.ticks);
    if (run.no_deaths)
        ini_change_set(&change, stage->id, "no-deaths", "yes");
    return storage_change(storage, storage_name, &change, error);
}
