/* Dialogs: a notice, a question and a text prompt. */
#ifndef BOOM_UI_WIDGET_DIALOG_H
#define BOOM_UI_WIDGET_DIALOG_H

#include "ui/screen_stack.h"

enum { DIALOG_MAX_ANSWERS = 4 };

/* Some text that stays until it is dismissed. Both strings are copied. */
void dialog_notice(struct ui *ui, const char *title, const char *text);

/* In these two, `owner` is only handed back: as a rule, it is the state of the screen below. */

struct question {
    const char *title, *text;                /* copied */
    const char *answers[DIALOG_MAX_ANSWERS]; /* constants, up to a NULL */
    /* Called once the dialog has closed. Escape closes it with no call. */
    void (*answered)(struct ui *ui, void *owner, int answer);
    void *owner;
};

void dialog_ask(struct ui *ui, const struct question *question);

struct prompt {
    const char *title, *text, *initial; /* copied; the last two may be NULL */
    size_t size;                        /* the limits of ui/widget/textbox.h */
    int columns;
    /* Called on Enter, once the dialog has closed, with the line trimmed. */
    void (*entered)(struct ui *ui, void *owner, const char *line);
    void *owner;
};

void dialog_prompt(struct ui *ui, const struct prompt *prompt);

#endif
