#include "content/rules_file.h"

#include "base/ini.h"
#include "base/path.h"
#include "content/field.h"

static const char *const hits[HIT_COUNT] = {[HIT_DIES] = "dies", [HIT_TRAPPED] = "trapped"};
static const struct names hit_names = NAMES_OF_LIST(hits);

#define AT(member) offsetof(struct catalog_rules, member)

static const struct field fields[] = {
    {"name", FIELD_TEXT, AT(name), .max = MAP_NAME_SIZE},
    {"about", FIELD_TEXT, AT(about), .max = MAP_ABOUT_SIZE},
    {"map", FIELD_TEXT, AT(map), .max = CATALOG_ID_SIZE},
    {"large-map", FIELD_TEXT, AT(large_map), .max = CATALOG_ID_SIZE},
    {"fuse", FIELD_TICKS, AT(rules.fuse), .min = MIN_FUSE, .max = MAX_FUSE},
    {"pierce", FIELD_BOOL, AT(rules.pierce), .max = 1},
    {"hit", FIELD_CHOICE, AT(rules.hit), .choices = &hit_names},
    {"bubble", FIELD_TICKS, AT(rules.trap), .min = TICKS_PER_SECOND, .max = MAX_TRAP},
    {"clock", FIELD_TICKS, AT(rules.clock), .min = TICKS_PER_SECOND, .max = MAX_CLOCK},
    {"bombs", FIELD_INT, AT(rules.bombs), .min = 1, .max = MAX_BOMBS_EACH},
    {"range", FIELD_INT, AT(rules.range), .min = 1, .max = MAX_RANGE},
    {"speed", FIELD_INT, AT(rules.speed), .min = CURSED_SPEED, .max = MAX_SPEED},
    {"crates", FIELD_INT, AT(rules.crates), .max = 100},
    {"power-ups", FIELD_INT, AT(rules.items), .max = 100},
    {"scatter", FIELD_BOOL, AT(rules.scatter), .max = 1},
};

struct parser {
    struct catalog_rules *rules;
    const struct catalog *catalog;
    int entries;
};

static bool read_rule(struct parser *parser, const struct ini_file_entry *entry,
                      struct error *error)
{
    bool names_map = parse_same_name(entry->key, "map") || parse_same_name(entry->key, "large-map");

    if (parse_same_name(entry->key, "version"))
        return ini_file_check_version(entry->value, RULES_FILE_VERSION, error);
    if (names_map && !catalog_find_map(parser->catalog, entry->value, error))
        return false;
    return field_set_named(fields, COUNT(fields), parser->rules, entry->key, entry->value, error);
}

static bool read_weight(struct rules *rules, const struct ini_file_entry *entry,
                        struct error *error)
{
    int item = parse_name(entry->key, &item_names, "power-up", error);
    bool on;

    if (item < 0)
        return false;
    /* "yes" keeps the weight that it had. */
    if (!parse_same_name(entry->value, "1") && parse_bool(entry->value, &on, error)) {
        rules->weights[item] = on ? max_int(rules->weights[item], 1) : 0;
        return true;
    }
    return parse_int(entry->value, 0, MAX_WEIGHT, &rules->weights[item], error) ||
           error_prefix(error, "%s", item_kinds[item].name);
}

static bool read_entry(void *context, const struct ini_file_entry *entry, struct error *error)
{
    static const char *const sections[] = {"rules", "power-ups"};
    static const struct names names = NAMES_OF_LIST(sections);
    struct parser *parser = context;
    int section = *entry->section ? parse_name(entry->section, &names, "section", error) : 0;

    parser->entries++;
    if (section < 0)
        return false;
    return section == 0 ? read_rule(parser, entry, error)
                        : read_weight(&parser->rules->rules, entry, error);
}

bool rules_file_parse(struct catalog_rules *rules, const struct catalog *catalog, const char *path,
                      const char *text, size_t length, struct error *error)
{
    struct parser parser = {rules, catalog, 0};

    path_stem(path, rules->id, sizeof rules->id);
    rules->name[0] = rules->about[0] = '\0';
    if (!ini_file_parse(path, text, length, read_entry, &parser, error))
        return false;
    if (!*rules->name)
        path_stem(path, rules->name, sizeof rules->name);
    return parser.entries > 0 || error_set(error, "%s:1: the file has no rules in it", path);
}
