/* The story's opening: a few pictures with captions, shown over the first stage's card. */
#include "ui/solo/solo.h"
#include "view/scene.h"

enum { CAPTION_ROWS = 4, CAPTION_WIDTH = 64 };

static const struct {
    enum scene scene;
    const char *caption;
} pages[] = {
    {SCENE_ISLAND, "Cinder Rock. Cells, yard, sewers and docks, and then a great deal of sea. "
                   "Nobody has ever left it early."},
    {SCENE_CELL, "They took away your matches, your powder and your good name. "
                 "They did not think to watch the cook."},
    {SCENE_BLAST,
     "Twenty doors stand between you and a boat. You have always been good with doors."},
};

static bool opening_input(struct ui *ui, void *state, const struct input *input)
{
    int *page = state;

    if (input_nav(input) != NAV_PICK && input_nav(input) != NAV_RIGHT)
        return false;
    ui_sound(ui, SOUND_MENU_PICK);
    if (*page + 1 < COUNT(pages))
        ++*page;
    else
        screen_close(ui, state);
    return true;
}

static void opening_draw(struct ui *ui, void *state, struct grid *grid)
{
    static const struct hint hints[] = {{"Enter", "go on", KEY_ENTER}, {"Esc", "skip", KEY_ESCAPE}};
    int page = *(int *)state;
    struct rect body = chrome_page(ui, grid, "Story", hints, COUNT(hints));
    struct rect picture = {0, body.y, grid->width, body.height - CAPTION_ROWS};
    struct rect below = {body.x, picture.y + picture.height + 1, body.width, CAPTION_ROWS - 1};

    scene_draw(grid, picture, &ui->display, pages[page].scene,
               max_int(ui->settings->character - 1, 0));
    grid_wrap(grid, rect_centre(below, min_int(below.width, CAPTION_WIDTH), below.height),
              ALIGN_CENTRE, STYLE(INK_BRIGHT), pages[page].caption);
}

const struct screen_class opening_screen = {
    .size = sizeof(int),
    .input = opening_input,
    .draw = opening_draw,
};
