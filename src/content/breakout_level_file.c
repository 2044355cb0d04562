#include "content/breakout_level_file.h"

#include "base/path.h"
#include "content/grid_file.h"

static const struct field fields[] = {
    {"name", FIELD_TEXT, offsetof(struct breakout_level, name), .max = BREAKOUT_NAME_SIZE},
};

static bool is_brick_symbol(char symbol)
{
    return symbol == '.' || symbol == '+' || symbol == '#';
}

static const struct grid_format format = {
    .version = BREAKOUT_LEVEL_FILE_VERSION,
    .fields = fields,
    .field_count = COUNT(fields),
    .max_width = BRICK_COLUMNS,
    .max_height = BRICK_ROWS,
    .knows = is_brick_symbol,
};

bool breakout_level_file_parse(struct breakout_level *level, const char *path, const char *text,
                               size_t length, struct error *error)
{
    struct grid_file file;

    *level = (struct breakout_level){0};
    if (!grid_file_parse(&file, &format, level, path, text, length, error))
        return false;
    if (!*level->name)
        path_stem(path, level->name, sizeof level->name);
    for (int row = 0; row < file.height; row++) {
        for (int column = 0; column < file.width; column++) {
            char symbol = file.rows[row][column];

            if (symbol != '.')
                level->bricks[row][column] = symbol == '#' ? BRICK_REINFORCED : BRICK_PLAIN;
        }
    }
    if (breakout_bricks_left(level) == 0)
        return error_set(error, "%s:1: the level has no bricks", path);
    if (file.width == BRICK_COLUMNS)
        return true;
    error_set(error, "a row must be %d wide, not %d", BRICK_COLUMNS, file.width);
    return grid_file_locate_error(&file, point_at(file.width, 0), error);
}
