#include "storage/story_save.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "content/field.h"

enum { NAME_SIZE = 16 };

/* The stage goes by its id, so that a save outlives the adding of stages. */
struct record {
    struct story_save save;
    char stage[CATALOG_ID_SIZE];
    unsigned seen; /* the fields that have been read, as bits */
};

#define AT(member) offsetof(struct record, member)

static const struct field fields[] = {
    {"difficulty", FIELD_CHOICE, AT(save.progress.difficulty), .choices = &difficulty_names},
    {"players", FIELD_INT, AT(save.players), .min = 1, .max = MAX_COOP_PLAYERS},
    {"stage", FIELD_TEXT, AT(stage), .max = CATALOG_ID_SIZE},
    {"wall", FIELD_BOOL, .offset = AT(save.progress.bonus_level)},
    {"score", FIELD_INT, AT(save.progress.score), .max = MAX_SCORE},
    /* These are last, and of one digit: a save that is cut short anywhere lacks a field. */
    {"lives-1", FIELD_INT, AT(save.progress.kits[0].lives), .min = 1, .max = MAX_LIVES},
    {"lives-2", FIELD_INT, AT(save.progress.kits[1].lives), .min = 1, .max = MAX_LIVES},
};

static const char *const kit_sections[MAX_COOP_PLAYERS] = {"player 1", "player 2"};
static const char story_section[] = "story";

static const char *storage_name(const struct catalog *catalog, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "story-%08x", (unsigned)catalog->story);
    return catalog->story ? name : "story";
}

static bool take_item(struct record *record, const struct ini_file_entry *entry,
                      struct error *error)
{
    int player =
        parse_name(entry->section, &(struct names)NAMES_OF_LIST(kit_sections), "section", error);
    int item = player < 0 ? -1 : parse_name(entry->key, &item_names, "power-up", error);

    return item >= 0 && parse_int(entry->value, 0, item_kinds[item].most,
                                  &record->save.progress.kits[player].carried[item], error);
}

static bool take_entry(void *context, const struct ini_file_entry *entry, struct error *error)
{
    struct record *record = context;

    if (!parse_same_name(entry->section, story_section))
        return take_item(record, entry, error);

    int index = parse_name(entry->key, &(struct names)NAMES_OF_TABLE(fields), "key", error);

    if (index < 0)
        return false;
    record->seen |= 1U << index;
    return field_set(&fields[index], record, entry->value, error);
}

static bool check_complete(void *context, struct error *error)
{
    const struct record *record = context;

    for (int i = 0; i < COUNT(fields); i++)
        if (!(record->seen >> i & 1))
            return error_set(error, "it is cut short: '%s' is missing", fields[i].name);
    return true;
}

/* If that stage is gone, the one that has taken its place in the order. */
static int find_stage(const struct catalog *catalog, const char *id)
{
    int index = 0;

    while (index < catalog->stage_count - 1 && strcmp(catalog->stages[index].id, id) < 0)
        index++;
    return index;
}

enum stored_state story_save_load(struct story_save *save, struct user_storage *storage,
                                  const struct catalog *catalog, struct error *error)
{
    static const struct versioned_ini_format format = {STORY_SAVE_VERSION, take_entry,
                                                       check_complete};
    struct record record = {0};
    char name[NAME_SIZE];
    enum stored_state state =
        versioned_ini_read(storage, storage_name(catalog, name), &format, &record, error);

    record.save.progress.stage = find_stage(catalog, record.stage);
    *save = state == STORED_READ ? record.save
                                 : (struct story_save){progress_new(DIFFICULTY_NORMAL), 1};
    return state;
}

static const char *stage_id(const struct catalog *catalog, int stage)
{
    return stage < catalog->stage_count ? catalog->stages[stage].id : "";
}

static void set_kit(struct buffer *change, const struct kit *kit, const char *section)
{
    ini_change_remove_section(change, section, "", "");
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        if (kit->carried[item] > 0)
            ini_change_add(change, section, item_kinds[item].name, kit->carried[item]);
}

static void set_story(struct buffer *change, const struct record *record)
{
    char value[CATALOG_ID_SIZE];

    ini_change_remove_section(change, story_section, "", "");
    for (int i = 0; i < COUNT(fields); i++) {
        field_format(&fields[i], record, value, sizeof value);
        ini_change_set(change, story_section, fields[i].name, value);
    }
}

bool story_save_store(const struct story_save *save, int known_stage, struct user_storage *storage,
                      const struct catalog *catalog, struct error *error)
{
    struct record record = {0};
    struct buffer change = {0};
    char name[NAME_SIZE];
    int furthest = max_int(known_stage, save->progress.stage);

    if (story_save_load(&record.save, storage, catalog, error) == STORED_LOCKED)
        return false;
    record.save = *save;
    text_copy(record.stage, sizeof record.stage, stage_id(catalog, save->progress.stage));
    versioned_ini_begin(&change, "boom's saved story.", STORY_SAVE_VERSION);
    if (furthest < catalog->stage_count - 1)
        ini_change_stop_if_after(&change, story_section, "stage", stage_id(catalog, furthest));
    for (int i = 0; i < MAX_COOP_PLAYERS; i++)
        set_kit(&change, &save->progress.kits[i], kit_sections[i]);
    set_story(&change, &record);
    return storage_change(storage, storage_name(catalog, name), &change, error);
}
