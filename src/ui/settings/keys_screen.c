#include "ui/settings/screens.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/widget/chrome.h"
#include "ui/widget/menu.h"

enum { RESET = KEYBOARD_PLAYERS * ACTION_COUNT, AZERTY, WIDTH = 44 };

static const char *const labels[ACTION_COUNT] = {"Up",   "Down", "Left",    "Right",
                                                 "Bomb", "Stop", "Detonate"};
static const char *const players[KEYBOARD_PLAYERS] = {"First player", "Second player"};

struct page {
    struct menu menu;
    bool awaiting_key; /* for the key of the selected row */
    char note[160];    /* on the last change */
};

static struct binding binding_of(int id)
{
    return (struct binding){id / ACTION_COUNT, id % ACTION_COUNT};
}

static void fill(const struct ui *ui, struct page *page)
{
    struct menu *menu = &page->menu;

    menu_clear(menu);
    for (int id = 0; id < RESET; id++) {
        struct binding place = binding_of(id);

        if (place.action == 0)
            menu_add_heading(menu, players[place.player]);

        struct menu_row *row = menu_add(menu, id, labels[place.action], NULL);

        key_name(ui->settings->bindings.keys[place.player][place.action], row->value);
        if (page->awaiting_key && row == &menu->rows[menu->selected])
            text_copy(row->value, sizeof row->value, "press a key");
    }
    menu_add_heading(menu, NULL);
    menu_add(menu, RESET, "Back to the usual keys", NULL);
    menu_add(menu, AZERTY, "The usual keys for AZERTY", NULL);
}

static void rebind(struct ui *ui, struct page *page, uint32_t key)
{
    struct bindings *bindings = &ui->settings->bindings;
    struct binding place = binding_of(menu_current(&page->menu)->id), conflict;
    uint32_t old = bindings->keys[place.player][place.action];
    char name[KEY_NAME_SIZE], old_name[KEY_NAME_SIZE];
    struct error error;

    page->note[0] = '\0';
    if (!bindings_allow(key, &error)) {
        snprintf(page->note, sizeof page->note, "Try another: %s.", error.text);
        return;
    }
    if (key != old && bindings_find(bindings, key, &conflict))
        snprintf(page->note, sizeof page->note, "%s was taken. %s's %s is now %s.",
                 key_name(key, name), players[conflict.player], labels[conflict.action],
                 key_name(old, old_name));
    bindings_swap_in(bindings, place, key);
    page->awaiting_key = false;
    ui_sound(ui, SOUND_MENU_PICK);
}

static void await_key(struct ui *ui, struct page *page, const struct input *input)
{
    bool keyboard = input_is_press(input) && input->pad == 0;

    if (input_is_click(input) || input_nav(input) == NAV_BACK)
        page->awaiting_key = false;
    else if (keyboard && !(input->mods & (MOD_CTRL | MOD_ALT)))
        rebind(ui, page, input->key);
}

static bool take_input(struct ui *ui, void *state, const struct input *input)
{
    struct page *page = state;

    fill(ui, page);
    if (page->awaiting_key) {
        await_key(ui, page, input);
        return true;
    }

    struct menu_event event = menu_input(ui, &page->menu, input);

    if (event.used)
        page->note[0] = '\0';
    if (event.id == RESET)
        bindings_default(&ui->settings->bindings);
    else if (event.id == AZERTY)
        bindings_azerty(&ui->settings->bindings);
    else
        page->awaiting_key = event.id != MENU_NOTHING;
    return event.used;
}

static void draw(struct ui *ui, void *state, struct grid *grid)
{
    struct page *page = state;
    const struct hint hints[] = {
        {"↑↓", page->awaiting_key ? NULL : "choose", KEY_NONE},
        {"Enter", page->awaiting_key ? NULL : "change", KEY_ENTER},
        {"Esc", page->awaiting_key ? "keep the old key" : "back", KEY_ESCAPE},
    };
    struct rect all = chrome_page(ui, grid, "Keys", hints, COUNT(hints));

    fill(ui, page);

    struct rect area =
        rect_centre(all, min_int(WIDTH, all.width), min_int(page->menu.count + 2, all.height));

    area.height -= 2;
    menu_draw(&page->menu, grid, area);
    grid_label(grid, all.x, area.y + area.height + 1, all.width, ALIGN_CENTRE,
               STYLE(page->note[0] ? INK_WARN : INK_DIM),
               page->note[0] ? page->note : "Playing alone you have both sets, and H J K L.");
}

const struct screen_class keys_screen = {
    .size = sizeof(struct page),
    .input = take_input,
    .draw = draw,
};
