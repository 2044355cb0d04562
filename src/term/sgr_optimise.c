#include "term/sgr_optimise.h"

#include <curses.h>
#include <stdbool.h>
#include <string.h>

enum { BOLD = 1 << 1, FOREGROUND = 30, BACKGROUND = 40, BRIGHT = 60, INDEXED = 8, OWN = 9 };

static const char upper_half[] = "\xe2\x96\x80", lower_half[] = "\xe2\x96\x84";

enum { HALF_LENGTH = sizeof upper_half - 1 };

/* Reads a parameter, and the `;` after it. */
static int next_number(const char **at)
{
    int number = 0;

    for (; **at >= '0' && **at <= '9'; ++*at)
        number = number * 10 + **at - '0';
    *at += **at == ';';
    return number;
}

static void set_colour(int *colour, int code, const char **at)
{
    if (code % 10 == INDEXED) {
        next_number(at);
        *colour = 1 + next_number(at);
    } else {
        *colour = code % 10 == OWN ? 0 : 1 + code % 10 + (code >= FOREGROUND + BRIGHT ? 8 : 0);
    }
}

/* Applies the parameters of `CSI ... m`. Only a stand-in for the dialect chooses colours by it. */
static void set_pen(struct pen *pen, const char *at)
{
    do {
        int code = next_number(&at);
        int kind = code % BRIGHT / 10 * 10;

        if (code == 0)
            *pen = (struct pen){0};
        else if (code < 10)
            pen->attrs |= 1U << code;
        else if (kind == FOREGROUND || kind == BACKGROUND)
            set_colour(kind == FOREGROUND ? &pen->fg : &pen->bg, code, &at);
        else if (code >= 20)
            pen->attrs &= ~(1U << code % 10);
    } while (*at >= '0' && *at <= '9');
}

/* printf() would take much of a frame's time. */
static char *put_number(char *out, int number)
{
    if (number >= 100)
        *out++ = (char)('0' + number / 100);
    if (number >= 10)
        *out++ = (char)('0' + number / 10 % 10);
    *out++ = (char)('0' + number % 10);
    *out++ = ';';
    return out;
}

static char *put_colour(char *out, int side, int colour)
{
    int index = colour - 1;

    if (index >= 16)
        return put_number(put_number(put_number(out, side + INDEXED), 5), index);
    return put_number(out, side + (colour == 0 ? OWN : index < 8 ? index : BRIGHT + index - 8));
}

static void take_pen(struct pen *held, struct pen pen, struct buffer *out)
{
    char sequence[64] = "\033[";
    char *end = sequence + 2;

    if (held->attrs & ~pen.attrs) { /* a VT100 can only turn them off all at once */
        end = put_number(end, 0);
        *held = (struct pen){0};
    }
    for (unsigned code = 1, added = pen.attrs & ~held->attrs; added >> code; code++)
        if (added >> code & 1)
            end = put_number(end, (int)code);
    if (pen.fg != held->fg)
        end = put_colour(end, FOREGROUND, pen.fg);
    if (pen.bg != held->bg)
        end = put_colour(end, BACKGROUND, pen.bg);
    *held = pen;
    if (end == sequence + 2)
        return;
    end[-1] = 'm';
    buffer_add(out, sequence, (size_t)(end - sequence));
}

static void take_background(struct sgr_optimiser *optimiser, struct buffer *out)
{
    struct pen pen = optimiser->wanted;

    if (!(pen.attrs & ~BOLD) && !(optimiser->held.attrs & ~BOLD))
        pen = (struct pen){optimiser->held.fg, pen.bg, optimiser->held.attrs};
    take_pen(&optimiser->held, pen, out);
}

/* Applies `CSI n p`, the choice of a colour pair in term/terminfo_entry.h. */
static void set_pair(struct pen *pen, const char *at)
{
    short fg = -1, bg = -1;

    pair_content((short)next_number(&at), &fg, &bg);
    pen->fg = 1 + fg;
    pen->bg = 1 + bg;
}

static size_t copy_sequence(struct sgr_optimiser *optimiser, const char *text, struct buffer *out)
{
    size_t length = 2;

    if (text[1] != '[') { /* the choice of a character set, which is never needed */
        length = 1 + strspn(text + 1, "()");
        return length + (text[length] != '\0');
    }
    while (text[length] != '\0' && text[length] < '@')
        length++;
    if (text[length] == 'm') {
        set_pen(&optimiser->wanted, text + 2);
        return length + 1;
    }
    if (text[length] == 'p') {
        set_pair(&optimiser->wanted, text + 2);
        return length + 1;
    }
    if (text[length] != 'H' && text[length] != 'C')
        take_background(optimiser, out);
    length += text[length] != '\0';
    buffer_add(out, text, length);
    return length;
}

static size_t copy_half(struct sgr_optimiser *optimiser, bool lower, struct buffer *out)
{
    const struct pen *held = &optimiser->held;
    struct pen pen = optimiser->wanted;
    int kept = (held->fg == pen.fg) + (held->bg == pen.bg);
    int kept_if_flipped = (held->fg == pen.bg) + (held->bg == pen.fg);

    if (kept_if_flipped > kept && pen.attrs == 0 && pen.fg != 0 && pen.bg != 0) {
        pen = (struct pen){pen.bg, pen.fg, 0};
        lower = !lower;
    }
    take_pen(&optimiser->held, pen, out);
    buffer_add(out, lower ? lower_half : upper_half, HALF_LENGTH);
    return HALF_LENGTH;
}

static size_t copy_next(struct sgr_optimiser *optimiser, const char *text, struct buffer *out)
{
    size_t length = 1;

    if (*text == '\033')
        return copy_sequence(optimiser, text, out);
    if (strncmp(text, lower_half, HALF_LENGTH) == 0 || strncmp(text, upper_half, HALF_LENGTH) == 0)
        return copy_half(optimiser, text[2] == lower_half[2], out);
    if (*text == ' ')
        take_background(optimiser, out);
    else
        take_pen(&optimiser->held, optimiser->wanted, out);
    while (*text == ' ' ? text[length] == ' ' : (text[length] & 0xc0) == 0x80)
        length++;
    buffer_add(out, text, length);
    return length;
}

void sgr_optimise(struct sgr_optimiser *optimiser, const char *text, struct buffer *out)
{
    while (*text)
        text += copy_next(optimiser, text, out);
}
