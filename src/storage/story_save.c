#include "storage/story_save.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "content/field.h"

enum { NAME_SIZE = 16 };

/* The stage goes by its id, so that a save outlives the adding of stages. */
struct record {
    struct save save;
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

enum stored_state save_load(struct save *save, struct user_storage *storage,
                            const struct catalog *catalog, struct error *error)
{
    static const struct versioned_ini_format format = {SAVE_VERSION, take_entry, check_complete};
    struct record record = {0};
    char name[NAME_SIZE];
    enum stored_state state =
        versioned_ini_read(storage, storage_name(catalog, name), &format, &record, error);

    record.save.progress.stage = find_stage(catalog, record.stage);
    *save = state == STORED_READ ? record.save : (struct save){progress_new(DIFFICULTY_NORMAL), 1};
    return state;
}

static void format_kit(const struct kit *kit, const char *section, struct buffer *out)
{
    buffer_printf(out, "\n[%s]\n", section);
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        if (kit->carried[item] > 0)
            buffer_printf(out, "%s = %d\n", item_kinds[item].name, kit->carried[item]);
}

bool save_store(const struct save *save, struct user_storage *storage,
                const struct catalog *catalog, struct error *error)
{
    struct record record = {0};
    struct buffer text = {0};
    char name[NAME_SIZE], value[CATALOG_ID_SIZE];

    if (save_load(&record.save, storage, catalog, error) == STORED_LOCKED)
        return false;
    record.save = *save;
    if (save->progress.stage < catalog->stage_count)
        text_copy(record.stage, sizeof record.stage, catalog->stages[save->progress.stage].id);
    buffer_printf(&text, "; boom's saved story.\nversion = %d\n", SAVE_VERSION);
    for (int i = 0; i < MAX_COOP_PLAYERS; i++)
        format_kit(&save->progress.kits[i], kit_sections[i], &text);
    buffer_printf(&text, "\n[%s]\n", story_section);
    for (int i = 0; i < COUNT(fields); i++) {
        field_format(&fields[i], &record, value, sizeof value);
        buffer_printf(&text, "%s = %s\n", fields[i].name, value);
    }
    return versioned_ini_write(storage, storage_name(catalog, name), &text, error);
}
