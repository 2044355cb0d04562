/* The story's menu, and starting play from the save. */
#include <stdio.h>

#include "match/story_mode.h"
#include "storage/story_save.h"
#include "ui/solo/coop_ui.h"
#include "ui/solo/high_scores.h"
#include "ui/solo/solo.h"
#include "ui/widget/dialog.h"
#include "ui/widget/menu.h"
#include "view/scene.h"

enum { CONTINUE, NEW_GAME, ISLAND, DIFFICULTY, PLAYERS, SCORES };

struct story_menu {
    struct menu menu;
    struct story_save save;
    struct story_options options;
    char progress_text[COOP_TEXT_SIZE];
};

static void report_save_error(struct ui *ui, enum stored_state state, const struct error *error)
{
    char text[sizeof error->text + 128];

    if (state < STORED_SET_ASIDE)
        return;
    snprintf(text, sizeof text, "%s.\n\n%s", error->text,
             state == STORED_SET_ASIDE
                 ? "The story starts from the beginning."
                 : "It is left as it is. You can play, but nothing is saved.");
    dialog_notice(ui, state == STORED_SET_ASIDE ? "The save is damaged" : "The save cannot be used",
                  text);
}

void story_play(struct ui *ui, const struct room_config *config, struct story_options options)
{
    struct room_config from_save = *config;
    struct story_save save;
    struct error error;
    enum stored_state state = story_save_load(&save, ui->storage, ui->catalog, &error);

    from_save.setup.progress =
        options.afresh ? progress_new(save.progress.difficulty) : save.progress;
    if (options.has_difficulty)
        from_save.setup.progress.difficulty = options.difficulty;
    if (options.players == 0)
        options.players = ui_may(ui, UI_MAY_SHARE_KEYBOARD) ? save.players : 1;
    coop_ui_play(ui, from_save, options.players);
    report_save_error(ui, state, &error);
}

static bool has_begun(const struct story_menu *story)
{
    return story->save.progress.stage > 0;
}

static bool is_on_the_island(const struct ui *ui)
{
    return !ui->catalog->story && ui->catalog->stage_count >= ISLAND_STAGES;
}

static void fill_menu(const struct ui *ui, struct story_menu *story)
{
    const struct difficulty_kind *difficulty = &difficulty_kinds[story->options.difficulty];
    struct menu *menu = &story->menu;

    menu_clear(menu);
    if (has_begun(story))
        menu_add(menu, CONTINUE, "Continue", story->progress_text);
    menu_add(menu, NEW_GAME, "New Game", "Four worlds lie between you and the sea.");
    if (is_on_the_island(ui))
        menu_add(menu, ISLAND, "Island Map", "Play a cleared stage again, for its medals.");
    menu_add_heading(menu, "");
    menu_add_choice(menu, DIFFICULTY, "Difficulty", difficulty->help, "%s", difficulty->title);
    if (ui_may(ui, UI_MAY_SHARE_KEYBOARD))
        menu_add_choice(menu, PLAYERS, "Players", "Two share the keyboard, and each other's fire.",
                        "%d", story->options.players);
    menu_add_heading(menu, "");
    menu_add(menu, SCORES, "High Scores", "The ten best break-outs.");
}

static void format_progress(const struct ui *ui, struct story_menu *story)
{
    const struct progress *progress = &story->save.progress;
    struct stage_number number = story_number(ui->catalog, progress->stage);
    int lives = progress->kits[0].lives;

    snprintf(story->progress_text, sizeof story->progress_text, "Stage %d-%d, %s\n%d %s, score %d",
             number.world, number.stage, ui->catalog->stages[progress->stage].map.name, lives,
             lives == 1 ? "life" : "lives", progress->score);
}

static void load_save(struct ui *ui, struct story_menu *story, bool report)
{
    struct error error;
    enum stored_state state = story_save_load(&story->save, ui->storage, ui->catalog, &error);

    if (has_begun(story))
        format_progress(ui, story);
    if (report)
        report_save_error(ui, state, &error);
}

static void story_menu_open(struct ui *ui, void *state, const void *argument)
{
    struct story_menu *story = state;

    (void)argument;
    load_save(ui, story, true);
    story->options = (struct story_options){
        .players = ui_may(ui, UI_MAY_SHARE_KEYBOARD) ? story->save.players : 1,
        .has_difficulty = true,
        .difficulty = story->save.progress.difficulty};
}

static void story_menu_uncover(struct ui *ui, void *state)
{
    load_save(ui, state, false);
}

static void start(struct ui *ui, struct story_menu *story, bool afresh)
{
    struct room_config config;

    room_config_default(&config, MODE_STORY, ACCESS_CLOSED);
    story->options.afresh = afresh;
    story->menu.selected = 0;
    story_play(ui, &config, story->options);
    if (afresh && is_on_the_island(ui))
        screen_push(ui, &opening_screen, NULL);
}

static void confirmed(struct ui *ui, void *owner, int answer)
{
    if (answer == 1)
        start(ui, owner, true);
}

static bool story_menu_input(struct ui *ui, void *state, const struct input *input)
{
    struct story_menu *story = state;

    fill_menu(ui, story);

    struct menu_event event = menu_input(ui, &story->menu, input);

    if (event.id == NEW_GAME && has_begun(story))
        dialog_ask(ui, &(struct question){"New Game",
                                          "This takes the place of your saved story.",
                                          {"Keep It", "Start Again"},
                                          confirmed,
                                          story});
    else if (event.id == NEW_GAME || event.id == CONTINUE)
        start(ui, story, event.id == NEW_GAME);
    else if (event.id == ISLAND)
        screen_push(ui, &island_screen, &story->options);
    else if (event.id == DIFFICULTY)
        story->options.difficulty =
            menu_cycle(story->options.difficulty, event.step, DIFFICULTY_COUNT);
    else if (event.id == PLAYERS)
        story->options.players =
            1 + menu_cycle(story->options.players - 1, event.step, MAX_COOP_PLAYERS);
    else if (event.id == SCORES)
        screen_push(ui, &high_scores_screen, NULL);
    return event.used;
}

static void story_menu_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct story_menu *story = state;

    fill_menu(ui, story);
    coop_ui_menu_page(ui, &story->menu, grid, mode_get(MODE_STORY));
}

const struct screen_class story_screen = {
    .size = sizeof(struct story_menu),
    .open = story_menu_open,
    .uncover = story_menu_uncover,
    .input = story_menu_input,
    .draw = story_menu_draw,
};
