#include "content/stage_file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/path.h"
#include "base/text.h"
#include "content/grid_file.h"
#include "game/arena/map_check.h"

enum {
    MONSTER_START = '*',
    EXIT = 'X',
    LIST_SIZE = 256,
    USUAL_WIDTH = 15,
    USUAL_HEIGHT = 13,
    USUAL_CLOCK = 200 * TICKS_PER_SECOND,
    MIN_CLOCK = 10 * TICKS_PER_SECOND,
};

/* A stage as it is being read. */
struct stage_parser {
    struct catalog_stage stage;
    char monsters[LIST_SIZE], prizes[LIST_SIZE];
    struct grid_file file;
    const char *text;
    size_t length;
};

#define AT(member) offsetof(struct stage_parser, member)

static const struct field fields[] = {
    {"name", FIELD_TEXT, AT(stage.map.name), .max = MAP_NAME_SIZE},
    {"place", FIELD_TEXT, AT(stage.place), .max = MAP_NAME_SIZE},
    {"story", FIELD_TEXT, AT(stage.story), .max = STAGE_TEXT_SIZE},
    {"tip", FIELD_TEXT, AT(stage.tip), .max = STAGE_TEXT_SIZE},
    {"after", FIELD_TEXT, AT(stage.after), .max = STAGE_TEXT_SIZE},
    {"lesson", FIELD_BOOL, .offset = AT(stage.lesson)},
    {"theme", FIELD_CHOICE, AT(stage.map.theme), .choices = &theme_names},
    {"clock", FIELD_TICKS, AT(stage.clock), .min = MIN_CLOCK, .max = MAX_CLOCK},
    {"width", FIELD_INT, AT(stage.map.width), .min = MAP_MIN_SIDE, .max = MAP_MAX_WIDTH},
    {"height", FIELD_INT, AT(stage.map.height), .min = MAP_MIN_SIDE, .max = MAP_MAX_HEIGHT},
    {"crates", FIELD_INT, AT(stage.quest.crates), .max = MAP_MAX_TILES},
    {"monsters", FIELD_TEXT, AT(monsters), .max = LIST_SIZE},
    {"pace", FIELD_INT, AT(stage.quest.pace), .min = MIN_PACE, .max = MAX_PACE},
    {"boss", FIELD_CHOICE, AT(stage.quest.boss), .choices = &boss_names},
    {"power-ups", FIELD_TEXT, AT(prizes), .max = LIST_SIZE},
};

static bool is_stage_symbol(char symbol)
{
    return symbol == MONSTER_START || symbol == EXIT || map_symbol_title(symbol);
}

static const struct grid_format format = {
    .version = STAGE_FILE_VERSION,
    .fields = fields,
    .field_count = COUNT(fields),
    .max_width = MAP_MAX_WIDTH,
    .max_height = MAP_MAX_HEIGHT,
    .knows = is_stage_symbol,
};

/* Puts the line of `key` before an error that shows only once the whole file is read. */
static bool locate_key_error(const struct stage_parser *parser, const char *key,
                             struct error *error)
{
    struct lines lines;
    struct error none;
    int line = 1;

    lines_open(&lines, parser->file.path, parser->text, parser->length);
    while (lines_next(&lines, &none)) {
        lines.text[strcspn(lines.text, "=")] = '\0';
        if (parse_same_name(text_trim(lines.text), key))
            line = lines.number;
    }
    return error_prefix(error, "%s:%d: %s", parser->file.path, line, key);
}

/* A list such as "3 wanderers, hunter" being read into `indexes`. */
struct list {
    const struct names *names;
    const char *what;
    uint8_t *indexes;
    int *count;
    int most;
};

static int find_name(const struct list *list, char *word, struct error *error)
{
    int index = parse_name(word, list->names, list->what, error);
    size_t length = strlen(word);
    struct error singular;

    if (index >= 0 || length == 0 || tolower((unsigned char)word[length - 1]) != 's')
        return index;
    word[length - 1] = '\0';
    return parse_name(word, list->names, list->what, &singular);
}

static bool read_entry(const struct list *list, char *entry, struct error *error)
{
    long times = isdigit((unsigned char)*entry) ? strtol(entry, &entry, 10) : 1;
    int index = find_name(list, text_trim(entry), error);

    if (index < 0)
        return false;
    if (times > list->most - *list->count)
        return error_set(error, "there can be no more than %d", list->most);
    while (times-- > 0)
        list->indexes[(*list->count)++] = index;
    return true;
}

static bool read_list(const struct list *list, char *text, struct error *error)
{
    char *rest;

    for (char *entry = strtok_r(text, ",", &rest); entry; entry = strtok_r(NULL, ",", &rest))
        if (!read_entry(list, text_trim(entry), error))
            return false;
    return true;
}

static bool read_lists(struct stage_parser *parser, struct error *error)
{
    struct quest_plan *quest = &parser->stage.quest;
    const struct list monsters = {&monster_names, "monster", quest->monsters, &quest->monster_count,
                                  MAX_MONSTERS};
    const struct list prizes = {&item_names, "power-up", quest->prizes, &quest->prize_count,
                                MAX_PRIZES / MAX_COOP_PLAYERS};

    if (!read_list(&monsters, parser->monsters, error))
        return locate_key_error(parser, "monsters", error);
    return read_list(&prizes, parser->prizes, error) ||
           locate_key_error(parser, "power-ups", error);
}

/* The classic layout, with the second start beside the first. */
static void generate(struct map *map)
{
    struct map classic;

    map->width = map->width ? map->width : USUAL_WIDTH;
    map->height = map->height ? map->height : USUAL_HEIGHT;
    map_generate(&classic, map->width, map->height);
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            map->grid[y][x] =
                (char)(classic.grid[y][x] > '1' && classic.grid[y][x] <= '4' ? MAP_FLOOR
                                                                             : classic.grid[y][x]);
    map->grid[1][2] = '2';
    map->grid[1][3] = MAP_FLOOR;
}

/* Turns one of the stage's own marks into a map's character. */
static bool read_mark(struct quest_plan *quest, char *symbol, struct point at, struct error *error)
{
    if (*symbol == MONSTER_START) {
        if (quest->monster_start_count == quest->monster_count)
            return error_set(error, "there are more * than monsters");
        quest->monster_starts[quest->monster_start_count++] = at;
        *symbol = MAP_FLOOR;
    } else if (*symbol == EXIT) {
        if (quest->exit_is_placed || quest->boss)
            return error_set(error, quest->boss ? "a boss's stage has no exit" : "a second exit");
        quest->exit_is_placed = true;
        quest->exit = at;
        *symbol = '+';
    }
    return true;
}

static bool read_grid(struct stage_parser *parser, struct error *error)
{
    struct map *map = &parser->stage.map;
    const struct grid_file *file = &parser->file;

    if ((map->width && map->width != file->width) || (map->height && map->height != file->height)) {
        error_set(error, "the grid is %d x %d", file->width, file->height);
        return locate_key_error(
            parser, map->width && map->width != file->width ? "width" : "height", error);
    }
    if (file->width < MAP_MIN_SIDE || file->height < MAP_MIN_SIDE) {
        error_set(error, "the grid is %d x %d; the smallest is %d x %d", file->width, file->height,
                  MAP_MIN_SIDE, MAP_MIN_SIDE);
        return grid_file_locate_error(file, point_at(0, 0), error);
    }
    map->width = file->width;
    map->height = file->height;
    memcpy(map->grid, file->rows, sizeof map->grid);
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (!read_mark(&parser->stage.quest, &map->grid[y][x], point_at(x, y), error))
                return grid_file_locate_error(file, point_at(x, y), error);
    return true;
}

static bool find_fault(const struct catalog_stage *stage, struct map_fault *fault)
{
    const struct quest_plan *quest = &stage->quest;

    if (!map_check_form(&stage->map, fault))
        return true;
    if (map_starts(&stage->map) != MAX_COOP_PLAYERS) {
        map_find(&stage->map, (char)('0' + map_starts(&stage->map)), &fault->at);
        fault->what = "a stage has two starts, 1 and 2";
        return true;
    }
    return !map_check_play(&stage->map, 1, fault) ||
           !map_check_reach(&stage->map, quest->monster_starts, quest->monster_start_count,
                            fault) ||
           !map_check_reach(&stage->map, &quest->exit, quest->exit_is_placed, fault);
}

static bool lay_out(struct stage_parser *parser, enum map_demand demand, struct error *error)
{
    struct map_fault fault;

    if (parser->file.height == 0) {
        generate(&parser->stage.map);
        return true;
    }
    if (!read_grid(parser, error))
        return false;
    if (demand == MAP_DRAFT || !find_fault(&parser->stage, &fault))
        return true;
    error_set(error, "%s", fault.what);
    return grid_file_locate_error(&parser->file, fault.at, error);
}

static bool check_counts(const struct stage_parser *parser, struct error *error)
{
    const struct catalog_stage *stage = &parser->stage;
    int sites = 0;

    for (int y = 0; y < stage->map.height; y++)
        for (int x = 0; x < stage->map.width; x++)
            sites += stage->map.grid[y][x] == MAP_CHANCE;
    if (stage->quest.crates > sites) {
        error_set(error, "there is room for only %d", sites);
        return locate_key_error(parser, "crates", error);
    }
    if (stage->quest.monster_count > 0 || stage->quest.boss)
        return true;
    error_set(error, "a stage needs some, or a boss");
    return locate_key_error(parser, "monsters", error);
}

bool stage_file_parse(struct catalog_stage *stage, const char *path, const char *text,
                      size_t length, enum map_demand demand, struct error *error)
{
    struct stage_parser parser = {
        .stage = {.clock = USUAL_CLOCK,
                  .map = {.theme = THEME_CELLS, .crates = 40},
                  .quest = {.pace = 100, .crates = -1}},
        .text = text,
        .length = length,
    };

    if (!grid_file_parse(&parser.file, &format, &parser, path, text, length, error) ||
        !read_lists(&parser, error) || !lay_out(&parser, demand, error) ||
        !check_counts(&parser, error))
        return false;
    *stage = parser.stage;
    stage->objective = stage->quest.boss ? OBJECTIVE_BURN : OBJECTIVE_ESCAPE;
    stage->quest.boss_health = boss_kinds[stage->quest.boss].health;
    path_stem(path, stage->id, sizeof stage->id);
    if (!*stage->map.name)
        path_stem(path, stage->map.name, sizeof stage->map.name);
    return true;
}
