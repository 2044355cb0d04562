#include "storage/settings.h"

#include <stdio.h>
#include <string.h>

#include "base/ini.h"
#include "base/util.h"

static const char *const movements[] = {"auto", "sticky", "hold"};
static const char *const colours[] = {"auto", "256", "16", "8", "none"};

static const char *const themes[] = {"night", "ember", "contrast", "colour-blind"};

static const struct names movement_names = NAMES_OF_LIST(movements);
static const struct names colour_names = NAMES_OF_LIST(colours);

static const struct names theme_names = NAMES_OF_LIST(themes);

static const char *const blast_marks[] = {"auto", "always", "never"};
static const struct names blast_mark_names = NAMES_OF_LIST(blast_marks);

#define AT(member) offsetof(struct settings, member)

const struct field settings_fields[] = {
    {"name", FIELD_TEXT, AT(name), 0, SETTINGS_NAME_SIZE, NULL,
     "What the game calls you. Left empty, it is your login name."},
    {"character", FIELD_CHOICE, AT(character), 0, 0, &character_choice_names,
     "Who you play as, in your seat's colour. Auto goes by the seat."},
    {"movement", FIELD_CHOICE, AT(movement), 0, 0, &movement_names,
     "Sticky runs until you turn or stop; hold walks while a key is down."},
    {"mouse", FIELD_BOOL, AT(mouse), 0, 0, NULL, "Use the mouse in menus and for the paddle."},
    {"draw-ahead", FIELD_BOOL, AT(draw_ahead), 0, 0, NULL,
     "Over a slow link, show where you will be when your key arrives."},
    {"theme", FIELD_CHOICE, AT(theme), 0, 0, &theme_names, "The colours of menus and players."},
    {"colours", FIELD_CHOICE, AT(colours), 0, 0, &colour_names,
     "How many colours to use. Auto goes by the terminal's description."},
    {"glyphs", FIELD_CHOICE, AT(glyphs), 0, 0, &graphics_names,
     "Images, block characters or plain ASCII. Auto asks the terminal."},
    {"reduced-motion", FIELD_BOOL, AT(reduced_motion), 0, 0, NULL,
     "Leave out flicker, sparks and other movement that is only for show."},
    {"kill-replay", FIELD_BOOL, AT(kill_replay), 0, 0, NULL,
     "Show a round's last kill again in slow motion."},
    {"blast-marks", FIELD_CHOICE, AT(blast_marks), 0, 0, &blast_mark_names,
     "Mark the floor that bombs will burn. Auto does for a newcomer."},
    {"volume", FIELD_INT, AT(volume), 0, SETTINGS_MAX_VOLUME, NULL, "How loud the game is."},
    {"mute", FIELD_BOOL, AT(mute), 0, 0, NULL, "Make no sound at all."},
    {"music", FIELD_BOOL, AT(music), 0, 0, NULL, "Play the tune on the title screen."},
    {"bell", FIELD_BOOL, AT(bell), 0, 0, NULL,
     "Where there is no sound, ring the terminal's bell as a round starts."},
};

const int settings_field_count = COUNT(settings_fields);

/* The entries of a file: its version, the fields, and then the keys. */
enum {
    FIRST_FIELD = 1,
    FIRST_KEY = FIRST_FIELD + COUNT(settings_fields),
    ENTRY_COUNT = FIRST_KEY + KEYBOARD_PLAYERS * ACTION_COUNT,
    VALUE_SIZE = SETTINGS_NAME_SIZE + 2,
};

static const char *const key_entries[] = {
    "player1-up",    "player1-down",     "player1-left", "player1-right",    "player1-bomb",
    "player1-stop",  "player1-detonate", "player2-up",   "player2-down",     "player2-left",
    "player2-right", "player2-bomb",     "player2-stop", "player2-detonate",
};

struct reading {
    struct settings settings;
    int lines[ENTRY_COUNT]; /* where each entry was set, or 0 */
};

void settings_default(struct settings *settings)
{
    *settings = (struct settings){
        .mouse = true, .draw_ahead = true, .kill_replay = true, .volume = 60, .music = true};
    bindings_default(&settings->bindings);
}

static const char *entry_name(int entry)
{
    if (entry >= FIRST_KEY)
        return key_entries[entry - FIRST_KEY];
    return entry >= FIRST_FIELD ? settings_fields[entry - FIRST_FIELD].name : "version";
}

static struct binding entry_binding(int entry)
{
    return (struct binding){(entry - FIRST_KEY) / ACTION_COUNT, (entry - FIRST_KEY) % ACTION_COUNT};
}

static uint32_t entry_key(const struct settings *settings, int entry)
{
    struct binding place = entry_binding(entry);

    return settings->bindings.keys[place.player][place.action];
}

static const char *entry_value(const struct settings *settings, int entry, char out[VALUE_SIZE])
{
    bool is_name = entry >= FIRST_FIELD && entry < FIRST_KEY &&
                   settings_fields[entry - FIRST_FIELD].type == FIELD_TEXT;

    if (entry >= FIRST_KEY)
        key_name(entry_key(settings, entry), out);
    else if (is_name)
        snprintf(out, VALUE_SIZE, "\"%s\"", settings->name);
    else if (entry >= FIRST_FIELD)
        field_format(&settings_fields[entry - FIRST_FIELD], settings, out, VALUE_SIZE);
    else
        snprintf(out, VALUE_SIZE, "%d", SETTINGS_VERSION);
    return out;
}

/* Reading. */

static bool set_key(struct settings *settings, int entry, const char *value, struct error *error)
{
    struct binding place = entry_binding(entry);
    uint32_t *key = &settings->bindings.keys[place.player][place.action];

    return (key_parse(value, key, error) && bindings_allow(*key, error)) ||
           error_prefix(error, "%s", entry_name(entry));
}

/* Names are unique, so a person may group them under any headings that they like. */
static bool take_entry(void *context, const struct ini_file_entry *line, struct error *error)
{
    struct reading *reading = context;
    const char *list[ENTRY_COUNT];
    struct names names = NAMES_OF_LIST(list);

    for (int i = 0; i < ENTRY_COUNT; i++)
        list[i] = entry_name(i);

    int entry = parse_name(line->key, &names, "setting", error);

    if (entry < 0)
        return false;
    if (reading->lines[entry] != 0)
        return error_set(error, "%s is already set on line %d", list[entry], reading->lines[entry]);
    reading->lines[entry] = line->line;
    if (entry >= FIRST_KEY)
        return set_key(&reading->settings, entry, line->value, error);
    if (entry >= FIRST_FIELD)
        return field_set(&settings_fields[entry - FIRST_FIELD], &reading->settings, line->value,
                         error);
    return ini_file_check_version(line->value, SETTINGS_VERSION, error);
}

static bool check_clashes(const struct reading *reading, const char *path, struct error *error)
{
    char name[KEY_NAME_SIZE];

    for (int a = FIRST_KEY; a < ENTRY_COUNT; a++)
        for (int b = a + 1; b < ENTRY_COUNT; b++)
            if (entry_key(&reading->settings, a) == entry_key(&reading->settings, b))
                return error_set(error, "%s:%d: %s and %s are both %s", path,
                                 max_int(reading->lines[a], reading->lines[b]), entry_name(a),
                                 entry_name(b), key_name(entry_key(&reading->settings, a), name));
    return true;
}

static bool read_text(struct reading *reading, const char *path, const char *text, size_t length,
                      struct error *error)
{
    *reading = (struct reading){0};
    settings_default(&reading->settings);
    return ini_file_parse(path, text, length, take_entry, reading, error) &&
           check_clashes(reading, path, error);
}

bool settings_parse(struct settings *settings, const char *path, const char *text, size_t length,
                    struct error *error)
{
    struct reading reading;

    if (!read_text(&reading, path, text, length, error))
        return false;
    *settings = reading.settings;
    return true;
}

bool settings_load(struct settings *settings, struct user_storage *storage, struct error *error)
{
    struct buffer text = {0};
    bool ok = storage_load(storage, "settings", &text, error) &&
              settings_parse(settings, storage_location(storage, "settings"), text.data,
                             text.length, error);

    buffer_free(&text);
    return ok;
}

/* Writing. */

static void add_help(const struct field *field, struct buffer *out)
{
    buffer_printf(out, "\n; %s\n", field->help);
    if (field->type == FIELD_INT)
        buffer_printf(out, "; From %d to %d.\n", field->min, field->max);
    for (int i = 0; field->choices && i < field->choices->count; i++)
        buffer_printf(out, "%s%s%s", i == 0 ? "; One of: " : ", ", names_at(field->choices, i),
                      i == field->choices->count - 1 ? ".\n" : "");
}

static void write_new(const struct settings *settings, struct buffer *out)
{
    char value[VALUE_SIZE];

    buffer_printf(out,
                  "; Settings for boom(6). The game's own Settings screen changes values here,\n"
                  "; and keeps whatever else you write.\n");
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        if (entry == FIRST_KEY)
            buffer_printf(out, "\n; A key is one character, or a name such as Space, Enter, Up, "
                               "PageDown or F5.\n");
        else if (entry >= FIRST_FIELD && entry < FIRST_KEY)
            add_help(&settings_fields[entry - FIRST_FIELD], out);
        buffer_printf(out, "%s = %s\n", entry_name(entry), entry_value(settings, entry, value));
    }
}

static bool differs(const struct settings *a, const struct settings *b, int entry)
{
    char one[VALUE_SIZE], other[VALUE_SIZE];

    return strcmp(entry_value(a, entry, one), entry_value(b, entry, other)) != 0;
}

/* Whether the keys that were changed would clash with those that another copy has stored. */
static bool keys_would_clash(const struct settings *before, const struct settings *after,
                             const struct settings *stored)
{
    struct reading merged = {.settings = *stored};
    struct error ignored;

    for (int entry = FIRST_KEY; entry < ENTRY_COUNT; entry++) {
        struct binding place = entry_binding(entry);

        if (differs(before, after, entry))
            merged.settings.bindings.keys[place.player][place.action] = entry_key(after, entry);
    }
    return !check_clashes(&merged, "", &ignored);
}

static void begin_change(struct buffer *change)
{
    struct settings defaults;
    struct buffer initial = {0};

    settings_default(&defaults);
    write_new(&defaults, &initial);
    if (initial.failed)
        change->failed = true;
    else
        ini_change_begin(change, initial.data);
    buffer_free(&initial);
}

bool settings_save(const struct settings *before, const struct settings *after,
                   struct user_storage *storage, struct error *error)
{
    struct settings stored;
    struct buffer change = {0};
    char value[VALUE_SIZE];

    if (!settings_load(&stored, storage, error))
        return false;

    const struct settings *keys_before =
        keys_would_clash(before, after, &stored) ? &stored : before;

    begin_change(&change);
    for (int entry = FIRST_FIELD; entry < ENTRY_COUNT; entry++)
        if (differs(entry >= FIRST_KEY ? keys_before : before, after, entry))
            ini_change_set(&change, INI_ANY_SECTION, entry_name(entry),
                           entry_value(after, entry, value));
    return storage_change(storage, "settings", &change, error);
}
