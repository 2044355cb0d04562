#include "ui/online/community.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/editor/screens.h"
#include "ui/online/online_state.h"
#include "ui/widget/dialog.h"
#include "ui/widget/menu.h"

enum { PAGE_WIDTH = 72, NOTE_ROWS = 8 };

struct upload_list_screen {
    bool loaded;
    struct upload_list list;
    struct menu menu;
    struct upload_name deleting;
};

static void ask_for_list(struct ui *ui, void *state)
{
    (void)state;
    hub_client_ask(ui->link, REQUEST_UPLOADS);
}

static void uploads_open(struct ui *ui, void *state, const void *argument)
{
    (void)argument;
    ask_for_list(ui, state);
}

static void uploads_message(struct ui *ui, void *state, const struct message *message)
{
    struct upload_list_screen *screen = state;

    if (message->type == MESSAGE_DONE)
        ask_for_list(ui, screen);
    if (message->type != MESSAGE_UPLOADS)
        return;
    screen->list = message->uploads;
    screen->loaded = true;
    screen->menu = (struct menu){0};
    for (int i = 0; i < screen->list.count; i++) {
        const struct upload_name *id = &screen->list.names[i];

        text_copy(menu_add(&screen->menu, i, id->name, NULL)->value, MENU_TEXT_SIZE,
                  id->kind == CONTENT_MAP ? "map" : "rule set");
    }
}

static void delete_upload(struct ui *ui, void *owner, int answer)
{
    const struct upload_list_screen *screen = owner;

    if (answer == 1)
        hub_client_send(ui->link,
                        &(struct request){REQUEST_DELETE_UPLOAD, .upload = screen->deleting});
}

static void confirm_delete(struct ui *ui, struct upload_list_screen *screen, int index)
{
    screen->deleting = screen->list.names[index];
    dialog_ask(ui, &(struct question){screen->deleting.name,
                                      "Delete it from the server? Rooms that use it will go back "
                                      "to the usual one.",
                                      {"Keep it", "Delete it"},
                                      delete_upload,
                                      screen});
}

static bool uploads_input(struct ui *ui, void *state, const struct input *input)
{
    struct upload_list_screen *screen = state;
    const struct menu_row *row = menu_current(&screen->menu);

    if (input_is(input, 'e') && ui_may(ui, UI_MAY_UPLOAD))
        open_map_menu_show(ui);
    else if (input_is(input, 'x') && row)
        confirm_delete(ui, screen, row->id);
    else
        return menu_input(ui, &screen->menu, input).used;
    return true;
}

static void draw_note(const struct ui *ui, struct grid *grid, struct rect area)
{
    const char *invite = online_of(ui)->welcome.invite;
    char text[4 * INVITE_SIZE];

    snprintf(text, sizeof text,
             "%s\nTo send a file:\nssh %s map put NAME < FILE\nssh %s rules put NAME < FILE\n"
             "Any host can then pick it for a room. You can have %d, of %d KiB each.",
             ui_may(ui, UI_MAY_UPLOAD)
                 ? "Press E to draw a map. In the editor's menu, pick Put on the server."
                 : "With boom installed, `boom join` brings the map editor to this screen.",
             invite, invite, UPLOADS_PER_PLAYER, COMMAND_INPUT_MAX / 1024);
    chrome_rule(grid, area.x, area.y, area.width, "Adding one");
    grid_wrap(grid, (struct rect){area.x, area.y + 1, area.width, area.height - 1}, ALIGN_LEFT,
              STYLE(INK_TEXT), text);
}

static void uploads_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct upload_list_screen *screen = state;
    const struct hint hints[] = {{"E", ui_may(ui, UI_MAY_UPLOAD) ? "map editor" : NULL, 'e'},
                                 {"X", screen->list.count ? "delete" : NULL, 'x'},
                                 {"Esc", "back", KEY_ESCAPE}};
    struct rect body = online_page(ui, grid, "Your maps and rules", hints, COUNT(hints));

    body = rect_centre(body, min_int(body.width, PAGE_WIDTH), body.height);
    body.height = max_int(body.height - NOTE_ROWS, 2);
    if (screen->list.count > 0)
        menu_draw(&screen->menu, grid, body);
    else
        grid_wrap(grid, rect_centre(body, body.width, 1), ALIGN_CENTRE, STYLE(INK_DIM),
                  screen->loaded ? "You have put nothing here yet." : "Loading");
    draw_note(ui, grid, (struct rect){body.x, body.y + body.height, body.width, NOTE_ROWS});
}

const struct screen_class upload_list_screen = {
    .size = sizeof(struct upload_list_screen),
    .open = uploads_open,
    .input = uploads_input,
    .message = uploads_message,
    .draw = uploads_draw,
};
