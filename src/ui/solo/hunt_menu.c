/* The hunt's set-up: a row for each option. The options are remembered. */
#include <string.h>

#include "storage/stored_fields.h"
#include "ui/solo/coop_ui.h"
#include "ui/solo/high_scores.h"
#include "ui/solo/solo.h"

#define AT(member) offsetof(struct hunt_options, member)

const struct field hunt_fields[HUNT_FIELD_COUNT] = {
    {"hunters", FIELD_INT, AT(hunters), 1, HUNT_MAX_HUNTERS, .help = "Each wave brings one more."},
    {"speed", FIELD_INT, AT(speed), 1, MAX_SPEED, .help = "Yours is 5. Quicker ones score more."},
    {"crates", FIELD_INT, AT(crates), 0, HUNT_MAX_CRATES,
     .help = "Crates keep them off, until you break one."},
    {"bombs", FIELD_INT, AT(bombs), 1, MAX_BOMBS_EACH,
     .help = "How many you can have down at once."},
    {"range", FIELD_INT, AT(range), 1, MAX_RANGE, .help = "How many tiles your fire reaches."},
    {"fuse", FIELD_TICKS, AT(fuse), MIN_FUSE, MAX_FUSE, .help = "From the drop to the blast."},
};

static const struct stored_fields stored_options = {"hunt", 1, hunt_fields, HUNT_FIELD_COUNT};

/* How the menu shows each field. */
static const struct {
    const char *label, *unit;
    int step;
} field_rows[HUNT_FIELD_COUNT] = {
    {"Hunters", "", 1}, {"Their speed", "", 1}, {"Crates", "%", 10},
    {"Bombs", "", 1},   {"Range", "", 1},       {"Fuse", " s", TICKS_PER_SECOND / 2},
};

enum { START = HUNT_FIELD_COUNT, SCORES };

struct hunt_menu {
    struct menu menu;
    struct room_config config;
    struct hunt_options saved; /* as they were before the changes that are not yet stored */
};

static void fill_menu(struct hunt_menu *hunt)
{
    struct menu *menu = &hunt->menu;

    menu_clear(menu);
    menu_add(menu, START, "Start", mode_get(MODE_HUNT)->about);
    for (int i = 0; i < HUNT_FIELD_COUNT; i++) {
        char value[MENU_TEXT_SIZE];

        field_format(&hunt_fields[i], &hunt->config.setup.hunt, value, sizeof value);
        menu_add_choice(menu, i, field_rows[i].label, hunt_fields[i].help, "%s%s", value,
                        field_rows[i].unit);
    }
    menu_add(menu, SCORES, "High Scores", "The ten best hunts.");
}

static void hunt_open(struct ui *ui, void *state, const void *argument)
{
    struct hunt_menu *hunt = state;
    struct error error;

    (void)argument;
    room_config_default(&hunt->config, MODE_HUNT, ACCESS_CLOSED);
    if (!stored_fields_load(&stored_options, &hunt->config.setup.hunt, ui->storage, &error)) {
        hunt->config.setup.hunt = hunt_default_options;
        ui_toast(ui, INK_WARN, "%s", error.text);
    }
    hunt->saved = hunt->config.setup.hunt;
}

static void save_options(struct ui *ui, void *state)
{
    struct hunt_menu *hunt = state;
    const struct hunt_options *options = &hunt->config.setup.hunt;
    struct error error;

    if (memcmp(&hunt->saved, options, sizeof *options) == 0)
        return;
    if (stored_fields_save(&stored_options, &hunt->saved, options, ui->storage, &error))
        hunt->saved = *options;
    else
        ui_toast(ui, INK_WARN, "%s", error.text);
}

static void step_field(struct hunt_options *options, int index, int step)
{
    const struct field *field = &hunt_fields[index];
    int *value = (int *)((char *)options + field->offset);
    int size = field_rows[index].step, stops = (field->max - field->min) / size + 1;

    *value = field->min + size * menu_cycle((*value - field->min) / size, step, stops);
}

static bool hunt_input(struct ui *ui, void *state, const struct input *input)
{
    struct hunt_menu *hunt = state;

    fill_menu(hunt);

    struct menu_event event = menu_input(ui, &hunt->menu, input);

    if (event.id == START)
        coop_ui_play(ui, hunt->config, 1);
    else if (event.id == SCORES)
        screen_push(ui, &high_scores_screen, &(enum score_table){SCORES_HUNT});
    else if (event.id != MENU_NOTHING)
        step_field(&hunt->config.setup.hunt, event.id, event.step);
    return event.used;
}

static void hunt_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct hunt_menu *hunt = state;

    fill_menu(hunt);
    coop_ui_menu_page(ui, &hunt->menu, grid, mode_get(MODE_HUNT));
}

const struct screen_class hunt_screen = {
    .size = sizeof(struct hunt_menu),
    .open = hunt_open,
    .close = save_options,
    .cover = save_options,
    .input = hunt_input,
    .draw = hunt_draw,
};
