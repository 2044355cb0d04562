#include "ui/match/control_hints.h"

#include <stdio.h>

#include "storage/stored_fields.h"
#include "ui/widget/chrome.h"

enum {
    LESSON_TICKS = 10 * TICKS_PER_SECOND,
    SECOND_PART_TICKS = 5 * TICKS_PER_SECOND, /* the first lasts until well after the countdown */
    LAST_PART_TICKS = 5 * TICKS_PER_SECOND / 2,
    ADVICE_TICKS = 5 * TICKS_PER_SECOND,
    LINE_SIZE = 2 * KEY_NAME_SIZE + 64,
};

struct taught {
    bool controls;
};

static const struct field taught_fields[] = {
    {"controls", FIELD_BOOL, offsetof(struct taught, controls), 0, 0, NULL, NULL}};
static const struct stored_fields taught_format = {"taught", 1, taught_fields,
                                                   COUNT(taught_fields)};

/* If the record cannot be read or written, the worst that follows is the same lesson again. */
void control_hints_tick(struct control_hints *hints, struct ui *ui)
{
    struct taught taught = {0};
    struct error ignored;

    if (!hints->looked_up && ui->storage) {
        stored_fields_load(&taught_format, &taught, ui->storage, &ignored);
        hints->lesson_ticks_left = taught.controls ? 0 : LESSON_TICKS;
    }
    hints->looked_up = true;
    if (hints->lesson_ticks_left > 0 && --hints->lesson_ticks_left == 0)
        stored_fields_save(&taught_format, &taught, &(struct taught){true}, ui->storage, &ignored);
    if (hints->advice_ticks_left > 0)
        hints->advice_ticks_left--;
}

void control_hints_input(struct control_hints *hints, const struct input *input, bool steers)
{
    bool typed = input->text != 0 && input->key != '?' && !input_stands_for(input, 't');

    hints->other_alphabet |= input->text >= 0x80;
    if (steers || !typed)
        return;
    if (input->key == 'z')
        hints->advice = "AZERTY? Esc, Settings, Keys has a preset.";
    else if (hints->other_alphabet)
        hints->advice = "Use the arrows, or switch to a Latin layout.";
    else
        return;
    hints->advice_ticks_left = ADVICE_TICKS;
}

static const char *describe_keys(const struct ui *ui, char out[LINE_SIZE])
{
    const uint32_t *keys = ui->settings->bindings.keys[0];
    char stop[KEY_NAME_SIZE], bomb[KEY_NAME_SIZE];

    key_name(keys[ACTION_BOMB], bomb);
    if (ui_is_hold_to_move(ui))
        snprintf(out, LINE_SIZE, "Hold a direction to walk. %s drops a bomb.", bomb);
    else
        snprintf(out, LINE_SIZE, "Tap a direction to run. %s stops, %s bombs.",
                 key_name(keys[ACTION_STOP], stop), bomb);
    return out;
}

static const char *lesson_line(const struct ui *ui, int ticks_left, char out[LINE_SIZE])
{
    bool hold = ui_is_hold_to_move(ui);

    if (ticks_left > SECOND_PART_TICKS)
        return describe_keys(ui, out);
    if (hold)
        return "Rather tap to run? Esc, Settings, Movement.";
    if (ticks_left <= LAST_PART_TICKS)
        return "Rather hold to walk? Esc, Settings, Movement.";
    if (ui->settings->movement == MOVEMENT_AUTO)
        return "Let go of a held key to stop. Shift+arrow steps.";
    return "Shift+arrow steps one tile.";
}

void control_hints_draw(const struct control_hints *hints, const struct ui *ui, struct grid *grid,
                        struct rect field)
{
    char text[LINE_SIZE];

    if (hints->advice_ticks_left == 0 && hints->lesson_ticks_left == 0)
        return;

    const char *line = hints->advice_ticks_left > 0
                           ? hints->advice
                           : lesson_line(ui, hints->lesson_ticks_left, text);
    struct style style = STYLE(COLOUR_BLACK, INK_KEY, ATTR_BOLD);
    struct rect row = {0, min_int(field.y + field.height, grid->height - 1), grid->width, 1};

    /* On the arena's own last row, the panel is beside it. */
    if (row.y < field.y + field.height)
        row.width = field.x + field.width;
    grid_fill(grid, row, ' ', style);
    grid_label(grid, row.x, row.y, row.width, ALIGN_CENTRE, style, line);
}
