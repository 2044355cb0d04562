#include "ui/match/control_hints.h"

#include <stdio.h>

#include "storage/hints_seen.h"
#include "ui/match/arena_layout.h"

enum {
    LESSON_TICKS = 10 * TICKS_PER_SECOND,
    SECOND_PART_TICKS = 5 * TICKS_PER_SECOND, /* the first lasts until well after the countdown */
    LAST_PART_TICKS = 5 * TICKS_PER_SECOND / 2,
    ADVICE_TICKS = 5 * TICKS_PER_SECOND,
};

void control_hints_tick(struct control_hints *hints, struct ui *ui)
{
    if (!hints->looked_up && ui->storage) {
        struct hints_seen seen = hints_seen_load(ui->storage);

        hints->lesson_ticks_left = seen.controls ? 0 : LESSON_TICKS;
        hints->newcomer = seen.rounds < NEWCOMER_ROUNDS;
    }
    hints->looked_up = true;
    if (hints->lesson_ticks_left > 0 && --hints->lesson_ticks_left == 0)
        hints_seen_save(ui->storage, &(struct hints_seen){0},
                        &(struct hints_seen){.controls = true});
    if (hints->advice_ticks_left > 0)
        hints->advice_ticks_left--;
}

void control_hints_end_round(struct ui *ui, struct match *match)
{
    struct control_hints *hints = &match->hints;

    if (!hints->newcomer)
        return;

    struct hints_seen before = hints_seen_load(ui->storage), after = before;

    after.rounds = min_int(before.rounds + 1, NEWCOMER_ROUNDS);
    hints_seen_save(ui->storage, &before, &after);
    hints->newcomer = after.rounds < NEWCOMER_ROUNDS;
    if (!hints->newcomer && ui->settings->blast_marks == BLAST_MARKS_AUTO)
        feed_add_text(ui, &match->feed, INK_KEY, "No more blast marks. Settings can keep them.");
}

void control_hints_suggest_window(struct ui *ui, struct match *match, struct size window)
{
    char text[CONTROL_HINT_SIZE];

    if (match->hints.window_considered || !ui->storage)
        return;
    match->hints.window_considered = true;

    struct size better = arena_layout_better_window(&ui->display, &match->state.world, window);

    if (better.width == 0 || hints_seen_load(ui->storage).larger_window)
        return;
    snprintf(text, sizeof text, "A window of %dx%d would show larger art.", better.width,
             better.height);
    feed_add_text(ui, &match->feed, INK_KEY, text);
    hints_seen_save(ui->storage, &(struct hints_seen){0},
                    &(struct hints_seen){.larger_window = true});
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

static const char *describe_keys(const struct ui *ui, char out[CONTROL_HINT_SIZE])
{
    const uint32_t *keys = ui->settings->bindings.keys[0];
    char stop[KEY_NAME_SIZE], bomb[KEY_NAME_SIZE];

    key_name(keys[ACTION_BOMB], bomb);
    if (ui_is_hold_to_move(ui))
        snprintf(out, CONTROL_HINT_SIZE, "Hold a direction to walk. %s drops a bomb.", bomb);
    else
        snprintf(out, CONTROL_HINT_SIZE, "Tap a direction to run. %s stops, %s bombs.",
                 key_name(keys[ACTION_STOP], stop), bomb);
    return out;
}

static const char *lesson_line(const struct ui *ui, int ticks_left, char out[CONTROL_HINT_SIZE])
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

const char *control_hints_line(const struct control_hints *hints, const struct ui *ui,
                               char out[CONTROL_HINT_SIZE])
{
    if (hints->advice_ticks_left > 0)
        return hints->advice;
    return hints->lesson_ticks_left > 0 ? lesson_line(ui, hints->lesson_ticks_left, out) : NULL;
}
