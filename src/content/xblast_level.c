#include "content/xblast_level.h"

#include <string.h>
#include <strings.h>

#include "base/parse.h"
#include "base/text.h"

/* An entry belongs to the first row whose key it begins with. */
static const struct {
    const char *section, *key, *what;
} rules[] = {
    {"player", "bombs", "starting bombs"},
    {"player", "range", "starting range"},
    {"player", "initExtra", "starting extras"},
    {"player", "initVirus", "starting health"},
    {"player", "", "other player settings"},
    {"bombs", "", "bomb behaviour"},
    {"func", "key", "special key"},
    {"map", "", "odds of extras"},
    {"shrink", "", "shrink pattern"},
    {"scrambleDraw", "", "walls that appear"},
    {"scrambleDel", "", "walls that vanish"},
    {"info", "hint", "hint"},
    {"info", "gameMode", "game modes"},
    {"graphics", "", "graphics"},
    {NULL, "", "unknown settings"},
};

static const char tile_letters[] = "_BRXbrsqveV";

static bool begins(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

static bool is(const struct ini_file_entry *entry, const char *section, const char *key)
{
    return parse_same_name(entry->section, section) && begins(entry->key, key);
}

static void note_rule(struct xblast_level *level, const struct ini_file_entry *entry)
{
    int row = 0;

    while (rules[row].section && !is(entry, rules[row].section, rules[row].key))
        row++;
    level->rules |= 1U << row;
}

/* Reads "X Y". */
static bool parse_place(const char *value, struct point *at, struct error *error)
{
    char first[XBLAST_TEXT_SIZE];
    size_t length = strcspn(value, " ");
    int x, y;

    text_copy_part(first, sizeof first, value, length);
    if (!parse_int(first, 0, XBLAST_WIDTH - 1, &x, error) ||
        !parse_int(value + length + strspn(value + length, " "), 0, XBLAST_HEIGHT - 1, &y, error))
        return false;
    *at = point_at(x, y);
    return true;
}

static bool take_row(struct xblast_level *level, const struct ini_file_entry *entry,
                     struct error *error)
{
    const char *row = entry->value;
    int y;

    if (!parse_int(entry->key + strlen("row"), 0, XBLAST_HEIGHT - 1, &y, error))
        return false;
    if (strlen(row) != XBLAST_WIDTH || strspn(row, tile_letters) != XBLAST_WIDTH)
        return error_set(error, "a row must be %d of the letters %s", XBLAST_WIDTH, tile_letters);
    memcpy(level->rows[y], row, XBLAST_WIDTH);
    return true;
}

static bool take_start(struct xblast_level *level, const struct ini_file_entry *entry,
                       struct error *error)
{
    int number;

    if (!parse_int(entry->key + strlen("pos"), 1, XBLAST_STARTS, &number, error))
        return false;
    level->has_start[number - 1] = true;
    level->anywhere[number - 1] = strchr(entry->value, '-') != NULL;
    return level->anywhere[number - 1] ||
           parse_place(entry->value, &level->starts[number - 1], error);
}

/* XBlast lets these lie outside the arena, where they do nothing. */
static void take_vanishing_wall(struct xblast_level *level, const char *value)
{
    struct point at;
    struct error ignored;

    if (parse_place(value, &at, &ignored))
        level->vanishes[at.y][at.x] = true;
}

static char *kept_text(struct xblast_level *level, const struct ini_file_entry *entry)
{
    if (is(entry, "info", "name"))
        return level->name;
    if (is(entry, "info", "author"))
        return level->author;
    if (is(entry, "func", "extra"))
        return level->extra;
    return is(entry, "graphics", "block00") ? level->floor : NULL;
}

static bool take_entry(void *context, const struct ini_file_entry *entry, struct error *error)
{
    struct xblast_level *level = context;
    char *text = kept_text(level, entry);

    if (is(entry, "map", "row"))
        return take_row(level, entry, error) || error_prefix(error, "%s", entry->key);
    if (is(entry, "player", "pos"))
        return take_start(level, entry, error) || error_prefix(error, "%s", entry->key);
    if (is(entry, "scrambleDel", "pos"))
        take_vanishing_wall(level, entry->value);
    if (text)
        text_clean(text, XBLAST_TEXT_SIZE, entry->value, XBLAST_TEXT_SIZE);
    else
        note_rule(level, entry);
    return true;
}

bool xblast_level_parse(struct xblast_level *level, const char *path, const char *text,
                        size_t length, struct error *error)
{
    *level = (struct xblast_level){0};
    if (!ini_file_parse(path, text, length, take_entry, level, error))
        return false;
    for (int y = 0; y < XBLAST_HEIGHT; y++)
        if (!level->rows[y][0])
            return error_set(error, "%s: it is not an XBlast level: [map] has no row%02d", path, y);
    return true;
}

void xblast_level_list_rules(const struct xblast_level *level, char list[XBLAST_LIST_SIZE])
{
    for (int row = 0; row < COUNT(rules); row++)
        if (level->rules >> row & 1)
            text_list_add(list, XBLAST_LIST_SIZE, rules[row].what);
}
