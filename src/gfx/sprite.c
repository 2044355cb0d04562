#include "gfx/sprite.h"

#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "gfx/colour.h"

/* Each set has a hash table, which is kept under three quarters full. */
enum { SLOTS = 512, MAX_SPRITES = SLOTS * 3 / 4, MAX_PALETTES = 1024 };

static const struct {
    const char *folder;
    struct size tile;
} sets[ART_SET_COUNT] = {
    [ART_16X16] = {"art/16x16/", {16, 16}}, [ART_12X12] = {"art/12x12/", {12, 12}},
    [ART_12X9] = {"art/12x9/", {12, 9}},    [ART_12X6] = {"art/12x6/", {12, 6}},
    [ART_8X8] = {"art/8x8/", {8, 8}},       [ART_8X6] = {"art/8x6/", {8, 6}},
    [ART_8X4] = {"art/8x4/", {8, 4}},       [ART_6X5] = {"art/6x5/", {6, 5}},
    [ART_6X3] = {"art/6x3/", {6, 3}},       [ART_HALF_BLOCKS] = {"art/half-blocks/", {1, 1}},
};

/* Only one thread draws, so these need no lock. */
static struct set_index {
    bool loaded;
    int count;
    struct sprite slots[SLOTS];
} indexes[ART_SET_COUNT];
static struct art_palette palettes[MAX_PALETTES];
static int palette_count;
static struct {
    const char *path, *what;
    int line;
} first_fault;

/* The state of reading one file. */
struct reader {
    struct set_index *index;
    struct art_palette palette;
    const struct art_palette *stored; /* a copy of `palette`, or NULL if that has changed */
    const char *name;
};

struct size art_tile(enum art_set set)
{
    return sets[set].tile;
}

/* FNV-1a, up to a `]`. It is long enough to stand for the name. */
static uint64_t hash_name(const char *name)
{
    uint64_t hash = 0xcbf29ce484222325;

    for (; *name && *name != ']'; name++)
        hash = (hash ^ (unsigned char)*name) * 0x100000001b3;
    return hash;
}

/* The slot that holds a sprite, or else the empty one where it belongs. */
static struct sprite *find_slot(struct set_index *index, uint64_t name_hash)
{
    for (uint64_t at = name_hash >> 24;; at++) {
        struct sprite *slot = &index->slots[at % SLOTS];

        if (!slot->rows || slot->name_hash == name_hash)
            return slot;
    }
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static bool is_colour(const char *line)
{
    return line[0] != '\0' && strncmp(line + 1, " = ", 3) == 0;
}

static bool is_row(const char *line)
{
    return *line && !strchr("\n;[", *line) && !is_colour(line);
}

/* Reads `#rrggbb` or `#rrggbbaa`. In cells, what is less than half opaque is left out. */
static void read_rgb(struct art_palette *palette, int letter, const char *text)
{
    char *end;
    uint32_t value = (uint32_t)strtoul(text, &end, 16);
    uint32_t argb = end - text == 8 ? value << 24 | value >> 8 : 0xff000000 | value;

    palette->argb[letter] = argb;
    for (int depth = 0; depth < DEPTH_COUNT; depth++)
        palette->xterm[depth][letter] = argb >> 31 ? colour_nearest(argb) : INK_NONE;
}

/* Reads an xterm colour, and perhaps its stand-ins among 16 and among 8 colours. */
static void read_xterm(struct art_palette *palette, int letter, const char *text)
{
    char *end;
    uint8_t colour = (uint8_t)strtol(text, &end, 10);

    palette->argb[letter] = 0xff000000 | colour_rgb(colour);
    palette->xterm[DEPTH_256][letter] = palette->xterm[DEPTH_NONE][letter] = colour;
    for (int depth = DEPTH_16; depth <= DEPTH_8; depth++) {
        if (*end == ' ')
            colour = colour_of_ansi((int)strtol(end, &end, 10));
        palette->xterm[depth][letter] = colour;
    }
}

static void read_colour(struct reader *reader, const char *line)
{
    const char *value = line + strlen("k = ");

    if (*value == '#')
        read_rgb(&reader->palette, *line & 0x7f, value + 1);
    else
        read_xterm(&reader->palette, *line & 0x7f, value);
    reader->stored = NULL;
}

/* Fills in the size of the sprite whose rows run up to `end`. Returns what is wrong, or NULL. */
static const char *measure(struct sprite *sprite, const char *end)
{
    int stride = (int)(next_line(sprite->rows) - sprite->rows);
    int width = (int)strcspn(sprite->rows, " \n"), bytes = (int)(end - sprite->rows);

    if (width == 0 || stride % (width + 1) != 0 || bytes % stride != 0)
        return "rows or frames differ in length";
    for (int gap = width; gap < bytes; gap += width + 1)
        if (sprite->rows[gap] != ((gap + 1) % stride ? ' ' : '\n'))
            return "rows or frames differ in length";
    sprite->stride = stride;
    sprite->size = (struct size){width, bytes / stride};
    sprite->frames = stride / (width + 1);
    return NULL;
}

static const char *add_sprite(struct reader *reader, const char *rows, const char *end)
{
    struct sprite sprite = {.rows = rows};
    const char *wrong = measure(&sprite, end);

    if (!reader->name)
        return "a sprite needs a [name] above it";
    if (wrong)
        return wrong;
    sprite.name_hash = hash_name(reader->name);

    struct sprite *slot = find_slot(reader->index, sprite.name_hash);

    if (slot->rows)
        return "the set already has a sprite of this name";
    if (reader->index->count == MAX_SPRITES || (!reader->stored && palette_count == MAX_PALETTES))
        return "too many sprites or lists of colours";
    if (!reader->stored) {
        palettes[palette_count] = reader->palette;
        reader->stored = &palettes[palette_count++];
    }
    sprite.palette = reader->stored;
    *slot = sprite;
    reader->index->count++;
    return NULL;
}

static void read_file(struct set_index *index, const struct embedded *file)
{
    struct reader reader = {.index = index};
    const char *rows = NULL;
    int number = 1;

    for (const char *line = file->text;; line = next_line(line), number++) {
        const char *wrong = rows && !is_row(line) ? add_sprite(&reader, rows, line) : NULL;

        if (wrong && !first_fault.what) {
            first_fault.path = file->path;
            first_fault.line = number - 1;
            first_fault.what = wrong;
        }
        if (!*line)
            return;
        if (*line == '[')
            reader.name = line[strcspn(line, "]\n")] == ']' ? line + 1 : NULL;
        else if (*line != ';' && is_colour(line))
            read_colour(&reader, line);
        rows = !is_row(line) ? NULL : rows ? rows : line;
    }
}

static struct set_index *index_of(enum art_set set)
{
    struct set_index *index = &indexes[set];
    const struct embedded *file = NULL;

    while (!index->loaded && (file = embedded_next(file, sets[set].folder)))
        read_file(index, file);
    index->loaded = true;
    return index;
}

const struct sprite *sprite_find(enum art_set set, const char *name)
{
    const struct sprite *slot = find_slot(index_of(set), hash_name(name));

    return slot->rows ? slot : NULL;
}

bool art_load_all(struct error *error)
{
    for (int set = 0; set < ART_SET_COUNT; set++)
        index_of(set);
    return !first_fault.what ||
           error_set(error, "etc/%s:%d: %s", first_fault.path, first_fault.line, first_fault.what);
}
