#include "gfx/sprite_index.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "gfx/sprite.h"

/* A hash table, kept under three quarters full. */
enum { SLOTS = 1024, MAX_BLOCKS = SLOTS * 3 / 4, MAX_INKS = 1024 };

static struct sprite_block blocks[MAX_BLOCKS];
static struct sprite_ink inks[MAX_INKS];
static int block_count, ink_count;
static uint16_t slots[SLOTS]; /* an index into `blocks` plus one, or 0 */
static pthread_once_t once = PTHREAD_ONCE_INIT;

static struct {
    const char *path, *what;
    int line;
} fault;

/* The slot that holds a block, or else the empty one where it belongs. */
static uint16_t *find_slot(const char *name, int height)
{
    unsigned hash = height;
    size_t length = 0;

    while (name[length] && name[length] != ']')
        hash = hash * 31 + (unsigned char)name[length++];
    for (hash = hash * 2654435761U >> 16;; hash++) {
        uint16_t *slot = &slots[hash % SLOTS];

        if (!*slot)
            return slot;

        const struct sprite_block *block = &blocks[*slot - 1];

        if (block->height == height && !strncmp(block->name, name, length) &&
            block->name[length] == ']')
            return slot;
    }
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static bool is_row(const char *line)
{
    return *line && !strchr("\n;[", *line);
}

/* Fills in the size of the picture in the rows up to `end`. Returns what is wrong, or NULL. */
static const char *measure(struct sprite_block *block, const char *end)
{
    size_t stride = next_line(block->rows) - block->rows, width = strcspn(block->rows, " \n");
    size_t size = end - block->rows;

    if (width == 0 || width > UINT8_MAX || size / stride > UINT8_MAX || stride / 2 > UINT8_MAX)
        return "a frame is empty or too large";
    if (stride % (width + 1) || size % stride)
        return "rows or frames differ in length";
    for (size_t gap = width; gap < size; gap += width + 1)
        if (block->rows[gap] != ((gap + 1) % stride ? ' ' : '\n'))
            return "rows or frames differ in length";
    block->stride = stride;
    block->width = width;
    block->height = size / stride;
    block->frames = stride / (width + 1);
    return NULL;
}

/* A row is `L = XTERM ANSI16 ANSI8`. The later numbers may be left off. */
static struct sprite_ink read_ink(const char *row)
{
    struct sprite_ink ink = {.letter = *row & 0x7f};
    char *end;

    ink.colours[DEPTH_256] = ink.colours[DEPTH_NONE] = strtol(row + 4, &end, 10);
    for (int depth = DEPTH_16; depth <= DEPTH_8; depth++) {
        bool given = end[0] == ' ' && end[strspn(end, " ")] != ';';

        ink.colours[depth] =
            given ? colour_of_ansi((int)strtol(end, &end, 10)) : ink.colours[depth - 1];
    }
    return ink;
}

static bool is_ink(const char *row)
{
    return strncmp(row + 1, " = ", 3) == 0;
}

static const char *read_inks(struct sprite_block *block, const char *end)
{
    block->inks = &inks[ink_count];
    for (const char *row = block->rows; row < end; row = next_line(row)) {
        if (!is_ink(row))
            return "a list of colours has a row of another kind";
        if (ink_count == MAX_INKS)
            return "too many colours";
        inks[ink_count++] = read_ink(row);
        block->ink_count++;
    }
    return NULL;
}

static const char *add_block(const char *name, const char *rows, const char *end)
{
    struct sprite_block block = {.name = name, .rows = rows};
    const char *wrong = is_ink(rows) ? read_inks(&block, end) : measure(&block, end);

    if (!name)
        return "a block needs a [name] above it";
    if (wrong)
        return wrong;

    uint16_t *slot = find_slot(name, block.height);

    if (*slot)
        return "this name already has a block of this size";
    if (block_count == MAX_BLOCKS)
        return "too many blocks";
    blocks[block_count++] = block;
    *slot = block_count;
    return NULL;
}

static void index_file(const struct embedded *file)
{
    const char *name = NULL, *rows = NULL;
    int number = 1;

    for (const char *line = file->text;; line = next_line(line), number++) {
        const char *wrong = rows && !is_row(line) ? add_block(name, rows, line) : NULL;

        if (wrong && !fault.what) {
            fault.path = file->path;
            fault.line = number - 1;
            fault.what = wrong;
        }
        if (!*line)
            return;
        if (*line == '[')
            name = line[strcspn(line, "]\n")] == ']' ? line + 1 : NULL;
        rows = !is_row(line) ? NULL : rows ? rows : line;
    }
}

static void index_files(void)
{
    for (const struct embedded *file = NULL; (file = embedded_next(file, "art/"));)
        index_file(file);
}

const struct sprite_block *sprite_index_find(const char *name, int height)
{
    pthread_once(&once, index_files);

    int index = *find_slot(name, height);

    return index ? &blocks[index - 1] : NULL;
}

bool sprite_check(struct error *error)
{
    pthread_once(&once, index_files);
    return !fault.what || error_set(error, "etc/%s:%d: %s", fault.path, fault.line, fault.what);
}
