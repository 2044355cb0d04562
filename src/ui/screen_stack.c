#include "ui/screen_stack.h"

#include <stdlib.h>

/* A closed screen stays in its place until free_closed(), for its hook may still be running. */

static struct screen *top_screen(struct ui *ui)
{
    for (int i = ui->depth - 1; i >= 0; i--)
        if (!ui->stack[i].closed)
            return &ui->stack[i];
    return NULL;
}

bool screen_push(struct ui *ui, const struct screen_class *class, const void *argument)
{
    struct screen *below = top_screen(ui);
    void *state = ui->depth < UI_MAX_SCREENS ? calloc(1, class->size + 1) : NULL;

    if (!state) {
        ui_toast(ui, INK_BAD, "There is no room for another screen.");
        return false;
    }
    if (below && !below->covered) {
        below->covered = true;
        if (below->class->cover)
            below->class->cover(ui, below->state);
    }
    ui->stack[ui->depth++] = (struct screen){.class = class, .state = state};
    ui->hotspot_count = 0;
    ui->stale = true;
    if (class->open)
        class->open(ui, state, argument);
    return true;
}

void screen_close(struct ui *ui, const void *state)
{
    int lowest = 0;

    while (lowest < ui->depth && (ui->stack[lowest].state != state || ui->stack[lowest].closed))
        lowest++;
    for (int i = ui->depth - 1; i >= lowest; i--) {
        struct screen *screen = &ui->stack[i];

        if (screen->closed)
            continue;
        screen->closed = true;
        if (screen->class->close)
            screen->class->close(ui, screen->state);
    }
    ui->hotspot_count = 0;
    ui->stale = true;
}

void *screen_find(const struct ui *ui, const struct screen_class *class)
{
    for (int i = ui->depth - 1; i >= 0; i--)
        if (!ui->stack[i].closed && ui->stack[i].class == class)
            return ui->stack[i].state;
    return NULL;
}

bool screen_is_top(const struct ui *ui, const void *state)
{
    for (int i = ui->depth - 1; i >= 0; i--)
        if (!ui->stack[i].closed)
            return ui->stack[i].state == state;
    return false;
}

static void free_closed(struct ui *ui)
{
    int kept = 0;

    for (int i = 0; i < ui->depth; i++) {
        if (ui->stack[i].closed)
            free(ui->stack[i].state);
        else
            ui->stack[kept++] = ui->stack[i];
    }
    ui->depth = kept;
}

void screen_stack_update(struct ui *ui)
{
    struct screen *top;

    /* Uncovering waits until now, so that one screen swapped for another never wakes the next. */
    while ((top = top_screen(ui)) != NULL && top->covered) {
        top->covered = false;
        if (top->class->uncover)
            top->class->uncover(ui, top->state);
    }
    if (!top)
        ui->output.quit = true;
    free_closed(ui);
}
