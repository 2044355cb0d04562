#include "term/terminfo_entry.h"

#include <curses.h>
#include <string.h>
#include <term.h>

#include "base/util.h"

enum { MAGIC = 0432, ABSENT = 0xffff };

struct capability {
    const char *name;
    const char *text;
    int number;
    bool erasing; /* only for a terminal that erases in the current colour */
};

static const struct capability capabilities[] = {
    {.name = "msgr"},
    {.name = "bce", .erasing = true},
    {.name = "cols", .number = 80},
    {.name = "lines", .number = 24},
    {.name = "colors", .number = 256},
    {.name = "pairs", .number = 32767},
    {.name = "clear", .text = "\033[H\033[2J"},
    {.name = "cup", .text = "\033[%i%p1%d;%p2%dH"},
    {.name = "cuf", .text = "\033[%p1%dC"},
    {.name = "el", .text = "\033[K", .erasing = true},
    {.name = "ech", .text = "\033[%p1%dX", .erasing = true},
    {.name = "bold", .text = "\033[1m"},
    {.name = "smul", .text = "\033[4m"},
    {.name = "rev", .text = "\033[7m"},
    {.name = "sgr0", .text = "\033[m"},
    {.name = "op", .text = "\033[39;49m"},
    /* Curses expands one string for a pair, where `setaf` and `setab` would be two. */
    {.name = "scp", .text = "\033[%p1%dp"},
};

static const struct capability *find(const char *name, bool erases)
{
    for (int i = 0; i < COUNT(capabilities); i++)
        if (strcmp(capabilities[i].name, name) == 0 && (erases || !capabilities[i].erasing))
            return &capabilities[i];
    return NULL;
}

static void add_short(struct buffer *out, size_t value)
{
    buffer_add(out, (unsigned char[]){value & 0xff, value >> 8}, 2);
}

enum { HEADER, NAMES, FLAGS, NUMBERS, OFFSETS, STRINGS, PART_COUNT };

/* Each kind of capability is stored in the order of ncurses' list of their names. */
static void fill_parts(bool erases, struct buffer parts[PART_COUNT])
{
    const struct capability *found;

    buffer_add(&parts[NAMES], TERMINFO_ENTRY_NAME, sizeof TERMINFO_ENTRY_NAME);
    for (int i = 0; boolnames[i]; i++)
        buffer_add(&parts[FLAGS], find(boolnames[i], erases) ? "\1" : "", 1);
    for (int i = 0; numnames[i]; i++) {
        found = find(numnames[i], erases);
        add_short(&parts[NUMBERS], found ? (size_t)found->number : ABSENT);
    }
    for (int i = 0; strnames[i]; i++) {
        found = find(strnames[i], erases);
        add_short(&parts[OFFSETS], found ? parts[STRINGS].length : ABSENT);
        if (found)
            buffer_add(&parts[STRINGS], found->text, strlen(found->text) + 1);
    }
    add_short(&parts[HEADER], MAGIC);
    for (int part = NAMES; part < PART_COUNT; part++)
        add_short(&parts[HEADER],
                  parts[part].length / (part == NUMBERS || part == OFFSETS ? 2 : 1));
    if ((parts[NAMES].length + parts[FLAGS].length) % 2 != 0) /* numbers begin at an even place */
        buffer_add(&parts[FLAGS], "", 1);
}

void terminfo_entry_compile(bool erases, struct buffer *out)
{
    static const char digits[] = "0123456789ABCDEF";
    struct buffer parts[PART_COUNT] = {0};

    fill_parts(erases, parts);
    buffer_printf(out, "hex:");
    for (int part = 0; part < PART_COUNT; part++) {
        for (size_t i = 0; i < parts[part].length; i++) {
            unsigned char byte = (unsigned char)parts[part].data[i];

            buffer_add(out, (char[]){digits[byte >> 4], digits[byte & 15]}, 2);
        }
        out->failed |= parts[part].failed;
        buffer_free(&parts[part]);
    }
}
