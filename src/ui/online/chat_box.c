#include "ui/online/chat_box.h"

#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "view/icon.h"

void chat_box_add(struct chat_box *chat_box, const struct chat *chat)
{
    if (chat_box->count == CHAT_BOX_LINES)
        memmove(chat_box->lines, chat_box->lines + 1,
                (size_t)--chat_box->count * sizeof *chat_box->lines);
    chat_box->lines[chat_box->count++] = *chat;
}

bool chat_box_input(struct ui *ui, struct chat_box *chat_box, const struct input *input)
{
    if (chat_box->entry.typing)
        chat_entry_input(ui, &chat_box->entry, input);
    else if (input_is(input, 't') || input_is(input, '/'))
        chat_entry_begin(&chat_box->entry, input->key == '/' ? "/" : "");
    else
        return false;
    return true;
}

int chat_box_character(const char *name)
{
    uint64_t hash = 0;

    while (*name)
        hash = rng_mix(hash, text_next(&name));
    return (int)(hash % MAX_PLAYERS);
}

uint8_t chat_box_colour(const struct ui *ui, const char *name)
{
    return player_colour(&ui->display, chat_box_character(name), NO_TEAM);
}

/* Draws a line so that it ends just above row `bottom`, and returns its first row. */
static int draw_line(const struct ui *ui, const struct chat *chat, struct grid *grid, int bottom)
{
    static const uint8_t inks[CHAT_KIND_COUNT] = {INK_BRIGHT, INK_DIM, INK_WARN};
    /* Text hangs beside its speaker, so that no wrapped line can pass for another's. */
    int indent = chat->kind == CHAT_SAID ? text_width(chat->name) + 2 : 2;
    struct rect area = {indent, 0, grid->width - indent, 0};

    area.height = grid_wrap(grid, area, ALIGN_LEFT, STYLE(INK_TEXT), chat->text);
    area.y = bottom - area.height;
    grid_wrap(grid, area, ALIGN_LEFT, STYLE(inks[chat->kind]), chat->text);
    if (chat->kind == CHAT_SAID)
        grid_printf(grid, 0, area.y, STYLE(chat_box_colour(ui, chat->name), INK_NONE, ATTR_BOLD),
                    "%s:", chat->name);
    else
        grid_text(grid, 0, area.y, STYLE(inks[chat->kind]), "*");
    return area.y;
}

void chat_box_draw(struct ui *ui, const struct chat_box *chat_box, struct grid *grid,
                   struct rect area)
{
    static const struct hint hints[] = {{"Enter", "send", KEY_ENTER},
                                        {"Esc", "cancel", KEY_ESCAPE},
                                        {"/ignore NAME", "to hear no more of them", KEY_NONE}};
    struct rect field = {area.x, area.y + area.height - 1, area.width, 1};
    struct grid lines =
        grid_part(grid, (struct rect){area.x, area.y + 1, area.width, max_int(area.height - 2, 0)});

    if (area.height >= 2)
        chrome_rule(grid, area.x, area.y, area.width, "Chat");
    for (int i = chat_box->count - 1, y = lines.height; i >= 0 && y > 0; i--)
        y = draw_line(ui, &chat_box->lines[i], &lines, y);
    if (chat_box->entry.typing) {
        textbox_draw(&chat_box->entry.box, grid, field.x, field.y, field.width);
        chrome_footer(ui, grid, hints, COUNT(hints));
    } else if (area.height >= 1) {
        grid_label(grid, field.x, field.y, field.width, ALIGN_LEFT, STYLE(INK_DIM),
                   "> press T to talk");
        ui_hotspot(ui, grid, field, 't');
    }
}
