/* Draws the parts common to screens: header, footer, cards, banners and notices. */
#ifndef BOOM_UI_WIDGET_CHROME_H
#define BOOM_UI_WIDGET_CHROME_H

#include "gfx/big_font.h"
#include "ui/ui.h"

/* A key and what it does, such as {"Esc", "back", KEY_ESCAPE}. A click on it presses `key`. */
struct hint {
    const char *name;
    const char *what; /* NULL leaves the hint out */
    uint32_t key;     /* KEY_NONE if it stands for several */
};

/* The top row: the game's name, `title`, and `right` (or NULL) at the far end. */
void chrome_header(struct grid *grid, const char *title, const char *right);

/* The bottom row. Hints that do not fit are left off its end. */
void chrome_footer(struct ui *ui, struct grid *grid, const struct hint *hints, int count);

/* Both bars. Returns the area between them, less a margin. */
struct rect chrome_page(struct ui *ui, struct grid *grid, const char *title,
                        const struct hint *hints, int count);

/* Hints along the first row of `area`. */
void chrome_hints(struct ui *ui, struct grid *grid, struct rect area, enum align align,
                  const struct hint *hints, int count);

/*
 * Hints one below another, each on two rows if it is too long for one. Returns the rows that they
 * need: an area of no height only measures.
 */
int chrome_hint_list(struct ui *ui, struct grid *grid, struct rect area, const struct hint *hints,
                     int count);

/*
 * Text on a bar of colour across `area`, as tall as it needs. It grows down from the top of
 * `area`, or up from its foot.
 */
void chrome_strip(struct grid *grid, struct rect area, bool at_foot, uint8_t ink, const char *text);

/*
 * A framed card in the middle of `area`, with `inside` cells for its contents if there is room.
 * Returns where those go. `title` may be NULL.
 */
struct rect chrome_card(struct grid *grid, struct rect area, struct size inside, const char *title);

/* A heading with a rule to the right of it, `width` columns in all. `title` may be NULL. */
void chrome_rule(struct grid *grid, int x, int y, int width, const char *title);

/* A card with a headline in big letters, some centred text and hints. Any part may be missing. */
struct banner {
    const char *headline;
    struct shades shades;
    const char *text;  /* wrapped; it may have newlines */
    struct size extra; /* cells kept free under the text, for the caller to draw in */
    const struct hint *hints;
    int hint_count;
};

/* Draws it in the middle of `area`. Returns the extra cells. */
struct rect chrome_banner(struct ui *ui, struct grid *grid, struct rect area,
                          const struct banner *banner);

/* Clears the window and says, as well as it can, what size is needed. */
void chrome_too_small(struct grid *grid, struct size needed);

#endif
