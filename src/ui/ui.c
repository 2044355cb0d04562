#include "ui/ui.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "proto/hub_client.h"
#include "proto/message.h"
#include "ui/screen_stack.h"
#include "ui/screens.h"
#include "ui/widget/chrome.h"

enum { TOAST_MS = 2500, TOAST_MS_PER_BYTE = 40, TOAST_LAST_MS = 1000, TOAST_WIDTH = 72 };

static const struct size default_min_size = {40, 12};

static void send_character(struct ui *ui)
{
    if (!ui->link || !ui->settings || ui->sent_character == ui->settings->character)
        return;
    ui->sent_character = ui->settings->character;
    hub_client_ask_number(ui->link, REQUEST_CHARACTER, ui->sent_character);
}

void ui_advance(struct ui *ui, int64_t now_ms)
{
    if (now_ms == ui->now)
        return;
    /* A toast shown before the first frame is timed from that frame. */
    if (ui->now == 0)
        ui->toast_until += now_ms;
    ui->now = now_ms;
    send_character(ui);
    if (now_ms >= ui->wake_at) {
        ui->wake_at = TIME_NEVER;
        ui->stale = true;
    }
    for (int i = 0, depth = ui->depth; i < depth; i++)
        if (!ui->stack[i].closed && ui->stack[i].class->advance)
            ui->stack[i].class->advance(ui, ui->stack[i].state);
    screen_stack_update(ui);
}

static void track_pads(struct ui *ui, const struct input *input)
{
    if (input->type == INPUT_PAD_ADDED)
        ui->pads |= 1U << (input->pad - 1);
    else if (input->type == INPUT_PAD_REMOVED)
        ui->pads &= ~(1U << (input->pad - 1));
    else if (input->type == INPUT_PAD_UNMAPPED)
        ui_toast(ui, INK_WARN,
                 "A gamepad is plugged in whose buttons SDL does not know. Give it a mapping in "
                 "SDL_GAMECONTROLLERCONFIG: see man boom.");
    else if (input->type == INPUT_PAD_SURPLUS)
        ui_toast(ui, INK_WARN, "Only %d gamepads can be used at a time.", MAX_PADS);
}

static struct input translate_click(const struct ui *ui, const struct input *input)
{
    if (input_is_click(input))
        for (int i = ui->hotspot_count - 1; i >= 0; i--)
            if (rect_contains(ui->hotspots[i].area, input->x, input->y))
                return (struct input){.type = INPUT_KEY, .key = ui->hotspots[i].key};
    return *input;
}

static void dispatch_input(struct ui *ui, struct screen top, const struct input *input)
{
    if (top.class->input && top.class->input(ui, top.state, input))
        return;
    if (input_nav(input) == NAV_BACK && input->stroke == STROKE_PRESS) {
        ui_sound(ui, SOUND_MENU_BACK);
        screen_close(ui, top.state);
    } else if ((input_is(input, '?') || input_is(input, KEY_F1)) &&
               !screen_find(ui, &help_screen)) {
        screen_push(ui, &help_screen, NULL);
    }
}

void ui_input(struct ui *ui, const struct input *input)
{
    screen_stack_update(ui);
    track_pads(ui, input);
    ui->seen_release |= input->type == INPUT_KEY && input->stroke == STROKE_RELEASE && !input->pad;
    /* A key press shortens the toast. */
    if (input_is_press(input) && ui->toast_until > ui->now + TOAST_LAST_MS)
        ui->toast_until = ui->now + TOAST_LAST_MS;
    if (ui->depth > 0) {
        struct input translated = translate_click(ui, input);

        dispatch_input(ui, ui->stack[ui->depth - 1], &translated);
    }
    ui->stale = true;
    screen_stack_update(ui);
}

void ui_message(struct ui *ui, const struct message *message)
{
    if (message->type == MESSAGE_USER_TEXT && ui->storage && ui->storage->refresh)
        ui->storage->refresh(ui->storage, message->user_text.name, message->user_text.text,
                             (size_t)message->user_text.length);
    /* After an upgrade or a lost link, the hub is a new one. */
    if (message->type == MESSAGE_WELCOME && ui->sent_character != CHARACTER_AUTO)
        ui->sent_character = -1;
    /* A screen that this message opens does not hear it too. */
    for (int i = 0, depth = ui->depth; i < depth; i++)
        if (!ui->stack[i].closed && ui->stack[i].class->message)
            ui->stack[i].class->message(ui, ui->stack[i].state, message);
    ui->stale = true;
    screen_stack_update(ui);
}

static void draw_toast(struct ui *ui, struct grid *grid)
{
    int width = min_int(text_width(ui->toast), min_int(TOAST_WIDTH, grid->width - 4));
    struct style style = STYLE(ui->toast_ink, INK_PANEL, ATTR_BOLD);
    int rows = grid_wrap(grid, (struct rect){0, 0, width, 0}, ALIGN_CENTRE, style, ui->toast);
    struct rect box = {(grid->width - width - 4) / 2, grid->height - rows - 3, width + 4, rows + 2};

    grid_box(grid, box, STYLE(ui->toast_ink, INK_PANEL), NULL);
    grid_wrap(grid, rect_inset(box, 2, 1), ALIGN_CENTRE, style, ui->toast);
    ui_wake_in(ui, (int)(ui->toast_until - ui->now));
}

bool ui_fits(struct ui *ui, struct grid *grid, struct size min_size)
{
    if (grid->width >= min_size.width && grid->height >= min_size.height)
        return true;
    ui->needed_size = min_size;
    chrome_too_small(grid, min_size);
    return false;
}

static void draw_screen(struct ui *ui, const struct screen *screen, struct grid *grid)
{
    struct size min_size =
        screen->class->min_size.width > 0 ? screen->class->min_size : default_min_size;

    /* Only the top screen's hotspots and input modes count. */
    ui->hotspot_count = 0;
    ui->output.releases = false;
    ui->output.label = 0;
    ui->output.pointer = false;
    if (!ui_fits(ui, grid, min_size))
        return;
    if (screen->class->overlay)
        grid_dim(grid, grid_rect(grid));
    screen->class->draw(ui, screen->state, grid);
}

void ui_draw(struct ui *ui, struct grid *grid)
{
    int first;

    screen_stack_update(ui);
    ui->stale = false;
    ui->wake_at = TIME_NEVER;
    ui->output.music = false;
    ui->needed_size = (struct size){0};
    grid_clear(grid);
    for (first = ui->depth - 1; first > 0 && ui->stack[first].class->overlay;)
        first--;
    for (int i = max_int(first, 0); i < ui->depth; i++)
        draw_screen(ui, &ui->stack[i], grid);
    if (ui->needed_size.width == 0 && ui->toast[0] != '\0' && ui->now < ui->toast_until)
        draw_toast(ui, grid);
}

int64_t ui_next_wake(const struct ui *ui)
{
    return ui->wake_at;
}

void ui_free(struct ui *ui)
{
    ui->interrupted = !ui->output.quit;
    ui->output.quit = true;
    for (int i = 0; i < ui->depth; i++)
        screen_close(ui, ui->stack[i].state);
    screen_stack_update(ui);
}

bool ui_is_hold_to_move(const struct ui *ui)
{
    return ui->settings->movement == MOVEMENT_HOLD ||
           (ui->settings->movement == MOVEMENT_AUTO && ui->releases);
}

void ui_sound(struct ui *ui, enum sound sound)
{
    ui->output.sounds |= 1U << sound;
}

void ui_wake_in(struct ui *ui, int ms)
{
    int64_t at = ui->now + max_int(ms, 1);

    if (at < ui->wake_at)
        ui->wake_at = at;
}

void ui_toast(struct ui *ui, uint8_t ink, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(ui->toast, sizeof ui->toast, format, arguments);
    va_end(arguments);
    ui->toast_ink = ink;
    ui->toast_until = ui->now + TOAST_MS + (int64_t)strlen(ui->toast) * TOAST_MS_PER_BYTE;
    ui->stale = true;
}

void ui_hotspot(struct ui *ui, const struct grid *grid, struct rect area, uint32_t key)
{
    area.x += grid->left;
    area.y += grid->top;
    if (ui->hotspot_count < UI_MAX_HOTSPOTS && key != KEY_NONE)
        ui->hotspots[ui->hotspot_count++] = (struct hotspot){area, key};
}
