#include "content/map_file.h"

#include <string.h>

#include "base/file.h"
#include "base/ini.h"
#include "base/path.h"
#include "base/text.h"
#include "content/grid_file.h"
#include "game/arena/map_check.h"

static const struct field fields[] = {
    {"name", FIELD_TEXT, offsetof(struct map, name), .max = MAP_NAME_SIZE},
    {"about", FIELD_TEXT, offsetof(struct map, about), .max = MAP_ABOUT_SIZE},
    {"theme", FIELD_CHOICE, offsetof(struct map, theme), .choices = &theme_names},
    {"crates", FIELD_INT, offsetof(struct map, crates), .max = 100},
};

static bool is_map_symbol(char symbol)
{
    return map_symbol_title(symbol) != NULL;
}

static const struct grid_format format = {
    .version = MAP_FILE_VERSION,
    .fields = fields,
    .field_count = COUNT(fields),
    .max_width = MAP_MAX_WIDTH,
    .max_height = MAP_MAX_HEIGHT,
    .knows = is_map_symbol,
};

static bool check(const struct map *map, const struct grid_file *file, enum map_demand demand,
                  struct error *error)
{
    struct map_fault fault;

    if (file->height == 0)
        return error_set(error, "%s:1: the map has no grid", file->path);
    if (map->width < MAP_MIN_SIDE || map->height < MAP_MIN_SIDE) {
        error_set(error, "the map is %d x %d; the smallest is %d x %d", map->width, map->height,
                  MAP_MIN_SIDE, MAP_MIN_SIDE);
        return grid_file_locate_error(file, point_at(0, 0), error);
    }
    if ((demand < MAP_FORMED || map_check_form(map, &fault)) &&
        (demand < MAP_PLAYABLE || map_check_play(map, 1, &fault)))
        return true;
    error_set(error, "%s", fault.what);
    return grid_file_locate_error(file, fault.at, error);
}

bool map_file_parse(struct map *map, const char *path, const char *text, size_t length,
                    enum map_demand demand, struct error *error)
{
    struct grid_file file;

    *map = (struct map){.crates = -1};
    if (!grid_file_parse(&file, &format, map, path, text, length, error))
        return false;
    if (!*map->name)
        path_stem(path, map->name, sizeof map->name);
    map->width = file.width;
    map->height = file.height;
    memcpy(map->grid, file.rows, sizeof map->grid);
    return check(map, &file, demand, error);
}

bool map_file_load(struct map *map, const char *path, enum map_demand demand, struct error *error)
{
    struct buffer text = {0};
    bool ok = file_read(path, FILE_TYPED_MAX, &text, error) &&
              map_file_parse(map, path, text.data, text.length, demand, error);

    buffer_free(&text);
    return ok;
}

/* It is quoted only if it would else be read as something shorter. */
static void add_text(struct buffer *out, const char *key, const char *text)
{
    char copy[INI_FILE_LINE_MAX + 1];

    text_copy(copy, sizeof copy, text);

    const char *quote = *text != ';' && strcmp(ini_file_bare_value(copy), text) == 0 ? "" : "\"";

    buffer_printf(out, "%s = %s%s%s\n", key, quote, text, quote);
}

void map_file_format(const struct map *map, struct buffer *out)
{
    buffer_printf(out, "version = %d\n", MAP_FILE_VERSION);
    add_text(out, "name", map->name);
    if (*map->about)
        add_text(out, "about", map->about);
    buffer_printf(out, "theme = %s\n", names_at(&theme_names, map->theme));
    if (map->crates >= 0)
        buffer_printf(out, "crates = %d\n", map->crates);
    buffer_add(out, "\n", 1);
    for (int y = 0; y < map->height; y++)
        buffer_printf(out, "%.*s\n", map->width, map->grid[y]);
}
