/* The map editor's state, shared by its input handling, drawing and menu. */
#ifndef BOOM_UI_EDITOR_EDITOR_STATE_H
#define BOOM_UI_EDITOR_EDITOR_STATE_H

#include "game/arena/map_check.h"
#include "ui/editor/edited_file.h"
#include "ui/editor/map_edits.h"
#include "ui/screen_stack.h"
#include "view/board_layout.h"

enum {
    EDITOR_SAVE_KEY = 'w',
    EDITOR_TRY_KEY = 't',
    EDITOR_UNDO_KEY = 'u',
    EDITOR_REDO_KEY = 'y',
    EDITOR_MIRROR_KEY = 'x',
    EDITOR_BRUSH_KEYS = 0xe000, /* plus a map's character: what a click on the palette presses */
    EDITOR_PALETTE_SIZE = 64,
};

struct editor_state {
    struct edited_file file;
    struct map_edits edits;
    struct point cursor;
    char palette[EDITOR_PALETTE_SIZE]; /* every character that a map may have */
    char brush;
    char dragged; /* what the mouse is painting with, or 0 */

    struct map autosaved; /* what is safe, in the file or the autosave file */
    int64_t autosave_at;

    /* As last drawn. */
    struct rect field;
    struct board_layout layout;
};

bool editor_is_changed(const struct editor_state *editor);
bool editor_is_playable(const struct editor_state *editor, struct map_fault *fault);

/* Each reports its outcome in a toast. */
bool editor_save(struct ui *ui, struct editor_state *editor);
void editor_try(struct ui *ui, const struct editor_state *editor);
void editor_upload(struct ui *ui, const struct editor_state *editor);

void editor_draw(struct ui *ui, void *state, struct grid *grid);

/* The editor's menu. Its argument is the address of a pointer to the editor_state. */
extern const struct screen_class editor_menu_screen;

#endif
