#include "ui/setup/saved_setup.h"

#include <stddef.h>

#include "base/ini.h"
#include "base/text.h"
#include "content/field.h"
#include "storage/stored_fields.h"

static const char storage_name[] = "setup";

static const char *const seat_kinds[SEAT_KIND_COUNT] = {"open", "person", "bot"};
static const struct names seat_kind_names = NAMES_OF_LIST(seat_kinds);

/* A room_config, flattened to the types that struct field supports. */
struct flat_config {
    int players, modifiers, goal, objective;
    bool teams, draw_modifiers;
    char rules[CATALOG_ID_SIZE], map[CATALOG_ID_SIZE];
    struct seat_config seats[MAX_PLAYERS];
    int team[MAX_PLAYERS];
};

/* clang-format off */
#define AT(member) .offset = offsetof(struct flat_config, member)
#define SEAT(number) \
    {"seat-" #number, FIELD_CHOICE, AT(seats[(number) - 1].kind), .choices = &seat_kind_names}, \
    {"level-" #number, FIELD_CHOICE, AT(seats[(number) - 1].level), .choices = &bot_level_names}, \
    {"team-" #number, FIELD_INT, AT(team[(number) - 1]), .max = 1}

static const struct field fields[] = {
    {"players", FIELD_INT, AT(players), .min = 2, .max = MAX_PLAYERS},
    {"teams", FIELD_BOOL, AT(teams)},
    {"rules", FIELD_TEXT, AT(rules), .max = CATALOG_ID_SIZE},
    {"map", FIELD_TEXT, AT(map), .max = CATALOG_ID_SIZE},
    {"objective", FIELD_CHOICE, AT(objective), .choices = &objective_names},
    {"modifiers", FIELD_INT, AT(modifiers), .max = ALL_MODIFIERS},
    {"draw-modifiers", FIELD_BOOL, AT(draw_modifiers)},
    {"goal", FIELD_INT, AT(goal), .min = 1, .max = MAX_GOAL},
    SEAT(1), SEAT(2), SEAT(3), SEAT(4), SEAT(5), SEAT(6), SEAT(7), SEAT(8),
};
/* clang-format on */

static struct flat_config flatten(const struct room_config *config)
{
    const struct setup *setup = &config->setup;
    struct flat_config flat_config = {setup->seats, setup->modifiers,
                                      setup->goal,  setup->objective,
                                      setup->teams, .draw_modifiers = setup->draw_modifiers};

    text_copy(flat_config.rules, sizeof flat_config.rules, setup->rules);
    text_copy(flat_config.map, sizeof flat_config.map, setup->map);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        flat_config.seats[seat] = config->seats[seat];
        flat_config.team[seat] = setup->team[seat];
    }
    return flat_config;
}

static void unflatten(struct room_config *config, const struct flat_config *flat_config)
{
    struct setup *setup = &config->setup;

    setup->seats = flat_config->players;
    setup->modifiers = flat_config->modifiers;
    setup->objective = flat_config->objective;
    setup->goal = flat_config->goal;
    setup->teams = flat_config->teams;
    setup->draw_modifiers = flat_config->draw_modifiers;
    text_copy(setup->rules, sizeof setup->rules, flat_config->rules);
    text_copy(setup->map, sizeof setup->map, flat_config->map);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        config->seats[seat] = flat_config->seats[seat];
        setup->team[seat] = (uint8_t)flat_config->team[seat];
    }
}

static bool take_entry(void *context, const struct ini_file_entry *entry, struct error *error)
{
    struct saved_setup *saved = context;
    struct flat_config flat_config;
    int mode;

    if (entry->section[0] == '\0' && parse_same_name(entry->key, "version"))
        return ini_file_check_version(entry->value, SAVED_SETUP_VERSION, error);
    mode = mode_find(entry->section, error);
    if (mode < 0)
        return false;
    flat_config = flatten(&saved->configs[mode]);
    if (!field_set_named(fields, COUNT(fields), &flat_config, entry->key, entry->value, error))
        return false;
    unflatten(&saved->configs[mode], &flat_config);
    return true;
}

static void set_defaults(struct saved_setup *saved)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        struct room_config *config = &saved->configs[mode];

        room_config_default(config, mode, ACCESS_CLOSED);
        for (int seat = 0; seat < MAX_PLAYERS; seat++)
            config->seats[seat].kind = seat == 0 ? SEAT_PERSON : SEAT_BOT;
    }
}

bool saved_setup_load(struct saved_setup *saved, struct user_storage *storage, struct error *error)
{
    struct buffer text = {0};
    bool ok;

    set_defaults(saved);
    if (!storage_load(storage, storage_name, &text, error))
        return false;
    ok = text.length == 0 || ini_file_parse(storage_location(storage, storage_name), text.data,
                                            text.length, take_entry, saved, error);
    buffer_free(&text);
    if (!ok) {
        set_defaults(saved);
        storage_set_aside(storage, storage_name, error);
    }
    return ok;
}

bool saved_setup_save(const struct room_config *before, const struct room_config *after,
                      struct user_storage *storage, struct error *error)
{
    static const struct stored_fields format = {storage_name, SAVED_SETUP_VERSION, fields,
                                                COUNT(fields)};
    struct flat_config old = flatten(before), new = flatten(after);
    struct buffer change = {0};

    versioned_ini_begin(&change, "The last set-up of each kind of game.", format.version);
    stored_fields_diff(&format, &old, &new, mode_get(after->setup.mode)->name, &change);
    return storage_change(storage, storage_name, &change, error);
}
