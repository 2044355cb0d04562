#include "ui/widget/dialog.h"

#include "base/error.h"
#include "base/text.h"
#include "ui/widget/chrome.h"
#include "ui/widget/menu.h"
#include "ui/widget/textbox.h"

enum { DIALOG_WIDTH = 48 };

struct wording {
    char title[MENU_TEXT_SIZE];
    char text[sizeof(struct error) + MENU_TEXT_SIZE];
};

static void copy_wording(struct wording *wording, const char *title, const char *text)
{
    text_copy(wording->title, sizeof wording->title, title ? title : "");
    text_copy(wording->text, sizeof wording->text, text ? text : "");
}

/* Draws the card and its words. Returns `rows` rows at its foot, which the words give way to. */
static struct rect draw_wording(const struct wording *wording, struct grid *grid, int rows)
{
    struct rect text = {0, 0, min_int(DIALOG_WIDTH, grid->width - 6), 0};
    struct style style = STYLE(INK_BRIGHT);
    int above = *wording->text ? grid_wrap(grid, text, ALIGN_CENTRE, style, wording->text) + 1 : 0;

    text = chrome_card(grid, grid_rect(grid), (struct size){text.width, above + rows},
                       *wording->title ? wording->title : NULL);
    text.height -= rows;
    grid_wrap(grid, text, ALIGN_CENTRE, style, wording->text);
    return (struct rect){text.x, text.y + text.height, text.width, rows};
}

struct asking {
    struct wording wording;
    struct question question;
    struct menu menu;
};

static void asking_open(struct ui *ui, void *state, const void *argument)
{
    struct asking *asking = state;
    const struct question *question = argument;

    (void)ui;
    asking->question = *question;
    copy_wording(&asking->wording, question->title, question->text);
    for (int i = 0; i < DIALOG_MAX_ANSWERS && question->answers[i]; i++)
        menu_add(&asking->menu, i, question->answers[i], NULL);
}

static bool asking_input(struct ui *ui, void *state, const struct input *input)
{
    struct asking *asking = state;
    struct menu_event event = menu_input(ui, &asking->menu, input);

    if (event.id != MENU_NOTHING) {
        screen_close(ui, asking);
        if (asking->question.answered)
            asking->question.answered(ui, asking->question.owner, event.id);
    }
    return event.used;
}

static void asking_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct asking *asking = state;
    struct size size = menu_size(&asking->menu);
    struct rect foot = draw_wording(&asking->wording, grid, size.height);

    ui->asks.pointer = true;
    menu_draw(&asking->menu, grid, rect_centre(foot, min_int(size.width, foot.width), size.height));
}

static const struct screen_class asking_screen = {
    .size = sizeof(struct asking),
    .overlay = true,
    .open = asking_open,
    .input = asking_input,
    .draw = asking_draw,
};

void dialog_ask(struct ui *ui, const struct question *question)
{
    screen_push(ui, &asking_screen, question);
}

void dialog_notice(struct ui *ui, const char *title, const char *text)
{
    dialog_ask(ui, &(struct question){.title = title, .text = text, .answers = {"OK"}});
}

struct prompting {
    struct wording wording;
    struct prompt prompt;
    struct textbox box;
};

static void prompting_open(struct ui *ui, void *state, const void *argument)
{
    struct prompting *prompting = state;
    const struct prompt *prompt = argument;

    (void)ui;
    prompting->prompt = *prompt;
    copy_wording(&prompting->wording, prompt->title, prompt->text);
    textbox_begin(&prompting->box, prompt->initial, prompt->size, prompt->columns);
}

static bool prompting_input(struct ui *ui, void *state, const struct input *input)
{
    struct prompting *prompting = state;
    enum textbox_event event = textbox_input(&prompting->box, input);

    if (event == TEXTBOX_ENTERED) {
        screen_close(ui, prompting);
        prompting->prompt.entered(ui, prompting->prompt.owner, text_trim(prompting->box.text));
    }
    return event != TEXTBOX_CANCELLED;
}

static void prompting_draw(struct ui *ui, void *state, struct grid *grid)
{
    static const struct hint hints[] = {{"Enter", "done", KEY_ENTER},
                                        {"Esc", "cancel", KEY_ESCAPE}};
    struct prompting *prompting = state;
    struct rect foot = draw_wording(&prompting->wording, grid, 3);

    textbox_draw(&prompting->box, grid, foot.x, foot.y, foot.width);
    foot.y += 2;
    chrome_hints(ui, grid, foot, ALIGN_CENTRE, hints, COUNT(hints));
}

static const struct screen_class prompting_screen = {
    .size = sizeof(struct prompting),
    .overlay = true,
    .open = prompting_open,
    .input = prompting_input,
    .draw = prompting_draw,
};

void dialog_prompt(struct ui *ui, const struct prompt *prompt)
{
    screen_push(ui, &prompting_screen, prompt);
}
