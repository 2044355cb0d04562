#include "ui/widget/dialog.h"

#include "base/error.h"
#include "base/text.h"
#include "ui/widget/chrome.h"
#include "ui/widget/menu.h"
#include "ui/widget/textbox.h"

enum { DIALOG_WIDTH = 48 };

struct dialog_text {
    char title[MENU_TEXT_SIZE];
    char text[sizeof(struct error) + MENU_TEXT_SIZE];
};

static void copy_text(struct dialog_text *dialog_text, const char *title, const char *text)
{
    text_copy(dialog_text->title, sizeof dialog_text->title, title ? title : "");
    text_copy(dialog_text->text, sizeof dialog_text->text, text ? text : "");
}

/* Draws the card and its words. Returns `rows` rows at its foot, which the words give way to. */
static struct rect draw_text(const struct dialog_text *dialog_text, struct grid *grid, int rows)
{
    struct rect text = {0, 0, min_int(DIALOG_WIDTH, grid->width - 6), 0};
    struct style style = STYLE(INK_BRIGHT);
    int above =
        *dialog_text->text ? grid_wrap(grid, text, ALIGN_CENTRE, style, dialog_text->text) + 1 : 0;

    text = chrome_card(grid, grid_rect(grid), (struct size){text.width, above + rows},
                       *dialog_text->title ? dialog_text->title : NULL);
    text.height -= rows;
    grid_wrap(grid, text, ALIGN_CENTRE, style, dialog_text->text);
    return (struct rect){text.x, text.y + text.height, text.width, rows};
}

struct question_dialog {
    struct dialog_text dialog_text;
    struct question question;
    struct menu menu;
};

static void question_open(struct ui *ui, void *state, const void *argument)
{
    struct question_dialog *dialog = state;
    const struct question *question = argument;

    (void)ui;
    dialog->question = *question;
    copy_text(&dialog->dialog_text, question->title, question->text);
    for (int i = 0; i < DIALOG_MAX_ANSWERS && question->answers[i]; i++)
        menu_add(&dialog->menu, i, question->answers[i], NULL);
}

static bool question_input(struct ui *ui, void *state, const struct input *input)
{
    struct question_dialog *dialog = state;
    struct menu_event event = menu_input(ui, &dialog->menu, input);

    if (event.id != MENU_NOTHING) {
        screen_close(ui, dialog);
        if (dialog->question.answered)
            dialog->question.answered(ui, dialog->question.owner, event.id);
    }
    return event.used;
}

static void question_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct question_dialog *dialog = state;
    struct size size = menu_size(&dialog->menu);
    struct rect foot = draw_text(&dialog->dialog_text, grid, size.height);

    ui->output.pointer = true;
    menu_draw(&dialog->menu, grid, rect_centre(foot, min_int(size.width, foot.width), size.height));
}

static const struct screen_class question_screen = {
    .size = sizeof(struct question_dialog),
    .overlay = true,
    .open = question_open,
    .input = question_input,
    .draw = question_draw,
};

void dialog_ask(struct ui *ui, const struct question *question)
{
    screen_push(ui, &question_screen, question);
}

void dialog_notice(struct ui *ui, const char *title, const char *text)
{
    dialog_ask(ui, &(struct question){.title = title, .text = text, .answers = {"OK"}});
}

struct prompt_dialog {
    struct dialog_text dialog_text;
    struct prompt prompt;
    struct textbox box;
};

static void prompt_open(struct ui *ui, void *state, const void *argument)
{
    struct prompt_dialog *dialog = state;
    const struct prompt *prompt = argument;

    (void)ui;
    dialog->prompt = *prompt;
    copy_text(&dialog->dialog_text, prompt->title, prompt->text);
    textbox_begin(&dialog->box, prompt->initial, prompt->size, prompt->columns);
}

static bool prompt_input(struct ui *ui, void *state, const struct input *input)
{
    struct prompt_dialog *dialog = state;
    enum textbox_event event = textbox_input(&dialog->box, input);

    if (event == TEXTBOX_ENTERED) {
        screen_close(ui, dialog);
        dialog->prompt.entered(ui, dialog->prompt.owner, text_trim(dialog->box.text));
    }
    return event != TEXTBOX_CANCELLED;
}

static void prompt_draw(struct ui *ui, void *state, struct grid *grid)
{
    static const struct hint hints[] = {{"Enter", "done", KEY_ENTER},
                                        {"Esc", "cancel", KEY_ESCAPE}};
    struct prompt_dialog *dialog = state;
    struct rect foot = draw_text(&dialog->dialog_text, grid, 3);

    textbox_draw(&dialog->box, grid, foot.x, foot.y, foot.width);
    foot.y += 2;
    chrome_hints(ui, grid, foot, ALIGN_CENTRE, hints, COUNT(hints));
}

static const struct screen_class prompt_screen = {
    .size = sizeof(struct prompt_dialog),
    .overlay = true,
    .open = prompt_open,
    .input = prompt_input,
    .draw = prompt_draw,
};

void dialog_prompt(struct ui *ui, const struct prompt *prompt)
{
    screen_push(ui, &prompt_screen, prompt);
}
