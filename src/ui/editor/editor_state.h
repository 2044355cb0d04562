/* What the editor's screen, its picture and its menu share. */
#ifndef BOOM_UI_EDITOR_EDITOR_STATE_H
#define BOOM_UI_EDITOR_EDITOR_STATE_H

#include "game/arena/map_check.h"
#include "ui/editor/edited_file.h"
#include "ui/editor/map_edits.h"
#include "ui/screen_stack.h"

enum {
    DESK_SAVE_KEY = 'w',
    DESK_TRY_KEY = 't',
    DESK_UNDO_KEY = 'u',
    DESK_REDO_KEY = 'y',
    DESK_MIRROR_KEY = 'x',
    DESK_BRUSH_KEYS = 0xe000, /* plus a map's character: what a click on the palette presses */
    DESK_PALETTE_SIZE = 64,
};

struct desk {
    struct document document;
    struct draft draft;
    struct point cursor;
    char palette[DESK_PALETTE_SIZE]; /* every character that a map may have */
    char brush;
    char dragged; /* what the mouse is painting with, or 0 */

    struct map rescued; /* what is safe, in the file or the rescue file */
    int64_t rescue_at;

    /* As last drawn. */
    struct rect field;
    int scale;
};

bool desk_is_changed(const struct desk *desk);
bool desk_is_playable(const struct desk *desk, struct map_fault *fault);

/* Each says how it went. */
bool desk_save(struct ui *ui, struct desk *desk);
void desk_try(struct ui *ui, const struct desk *desk);

void desk_draw(struct ui *ui, void *state, struct grid *grid);

/* The editor's menu. Its argument is the address of a pointer to the desk. */
extern const struct screen_class desk_menu_screen;

#endif
