#include "ui/setup/saved_setup.h"

#include <stddef.h>

#include "base/ini.h"
#include "base/text.h"
#include "content/field.h"
#include "storage/versioned_ini.h"

static const char kept_name[] = "setup";

static const char *const seat_kinds[SEAT_KIND_COUNT] = {"open", "person", "bot"};
static const struct names seat_kind_names = NAMES_OF_LIST(seat_kinds);

/* A plan in the types that fields can have. */
struct sheet {
    int players, modifiers, goal;
    bool teams, draw_modifiers;
    char rules[CATALOG_ID_SIZE], map[CATALOG_ID_SIZE];
    struct seat_config seats[MAX_PLAYERS];
    int team[MAX_PLAYERS];
};

/* clang-format off */
#define AT(member) .offset = offsetof(struct sheet, member)
#define SEAT(number) \
    {"seat-" #number, FIELD_CHOICE, AT(seats[(number) - 1].kind), .choices = &seat_kind_names}, \
    {"level-" #number, FIELD_CHOICE, AT(seats[(number) - 1].level), .choices = &level_names}, \
    {"team-" #number, FIELD_INT, AT(team[(number) - 1]), .max = 1}

static const struct field fields[] = {
    {"players", FIELD_INT, AT(players), .min = 2, .max = MAX_PLAYERS},
    {"teams", FIELD_BOOL, AT(teams)},
    {"rules", FIELD_TEXT, AT(rules), .max = CATALOG_ID_SIZE},
    {"map", FIELD_TEXT, AT(map), .max = CATALOG_ID_SIZE},
    {"modifiers", FIELD_INT, AT(modifiers), .max = ALL_MODIFIERS},
    {"draw-modifiers", FIELD_BOOL, AT(draw_modifiers)},
    {"goal", FIELD_INT, AT(goal), .min = 1, .max = MAX_GOAL},
    SEAT(1), SEAT(2), SEAT(3), SEAT(4), SEAT(5), SEAT(6), SEAT(7), SEAT(8),
};
/* clang-format on */

static struct sheet sheet_of(const struct room_config *config)
{
    const struct setup *setup = &config->setup;
    struct sheet sheet = {setup->seats, setup->modifiers, setup->goal, setup->teams,
                          .draw_modifiers = setup->draw_modifiers};

    text_copy(sheet.rules, sizeof sheet.rules, setup->rules);
    text_copy(sheet.map, sizeof sheet.map, setup->map);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        sheet.seats[seat] = config->seats[seat];
        sheet.team[seat] = setup->team[seat];
    }
    return sheet;
}

static void apply_sheet(struct room_config *config, const struct sheet *sheet)
{
    struct setup *setup = &config->setup;

    setup->seats = sheet->players;
    setup->modifiers = sheet->modifiers;
    setup->goal = sheet->goal;
    setup->teams = sheet->teams;
    setup->draw_modifiers = sheet->draw_modifiers;
    text_copy(setup->rules, sizeof setup->rules, sheet->rules);
    text_copy(setup->map, sizeof setup->map, sheet->map);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        config->seats[seat] = sheet->seats[seat];
        setup->team[seat] = (uint8_t)sheet->team[seat];
    }
}

static bool take_entry(void *context, const struct ini_file_entry *entry, struct error *error)
{
    struct saved_setup *memory = context;
    struct sheet sheet;
    int mode;

    if (entry->section[0] == '\0' && parse_same_name(entry->key, "version"))
        return ini_file_check_version(entry->value, SAVED_SETUP_VERSION, error);
    mode = mode_find(entry->section, error);
    if (mode < 0)
        return false;
    sheet = sheet_of(&memory->plans[mode]);
    if (!field_set_named(fields, COUNT(fields), &sheet, entry->key, entry->value, error))
        return false;
    apply_sheet(&memory->plans[mode], &sheet);
    return true;
}

static void set_defaults(struct saved_setup *memory)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        struct room_config *config = &memory->plans[mode];

        room_config_default(config, mode, ACCESS_CLOSED);
        for (int seat = 0; seat < MAX_PLAYERS; seat++)
            config->seats[seat].kind = seat == 0 ? SEAT_PERSON : SEAT_BOT;
    }
}

bool saved_setup_load(struct saved_setup *memory, struct user_storage *storage, struct error *error)
{
    struct buffer text = {0};
    bool ok;

    set_defaults(memory);
    if (!storage_load(storage, kept_name, &text, error))
        return false;
    ok = text.length == 0 || ini_file_parse(storage_location(storage, kept_name), text.data,
                                            text.length, take_entry, memory, error);
    buffer_free(&text);
    if (!ok) {
        set_defaults(memory);
        storage_set_aside(storage, kept_name, error);
    }
    return ok;
}

static void add_section(struct buffer *text, const struct room_config *config)
{
    struct sheet sheet = sheet_of(config);

    buffer_printf(text, "\n[%s]\n", mode_get(config->setup.mode)->name);
    for (int i = 0; i < COUNT(fields); i++) {
        char value[2 * CATALOG_ID_SIZE];

        field_format(&fields[i], &sheet, value, sizeof value);
        if (value[0] != '\0')
            buffer_printf(text, "%s = %s\n", fields[i].name, value);
    }
}

bool saved_setup_save(const struct saved_setup *memory, struct user_storage *storage,
                      struct error *error)
{
    struct buffer text = {0};

    buffer_printf(&text, "; boom writes this anew whenever a game is set up.\nversion = %d\n",
                  SAVED_SETUP_VERSION);
    for (int mode = 0; mode < MODE_COUNT; mode++)
        if (mode_get(mode)->custom_arena)
            add_section(&text, &memory->plans[mode]);
    return versioned_ini_write(storage, kept_name, &text, error);
}
