#include "ui/setup/form.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "input/steering.h"
#include "match/map_rotation.h"
#include "storage/story_save.h"
#include "ui/widget/key_labels.h"
#include "view/icon.h"

static const int goals[] = {3, 5, 10, 15, 20, 25, 30, 50};

static bool is_shared(const struct room_config *config)
{
    return config->access != ACCESS_CLOSED;
}

static int people_before(const struct room_config *config, int end)
{
    int people = 0;

    for (int seat = 0; seat < end; seat++)
        people += config->seats[seat].kind == SEAT_PERSON ? 1 : 0;
    return people;
}

/* With what the nth of several people steers: see steering_begin(). */
static const char *controls_of(const struct ui *ui, int person, int people, char *out)
{
    int pads = 0;

    for (int pad = 0; pad < MAX_PADS; pad++)
        pads += (int)(ui->pads >> pad & 1);
    if (person >= people - pads)
        return "Gamepad";
    return person < KEYBOARD_PLAYERS ? movement_keys_label(ui, person, out) : "no pad!";
}

static void add_seat(const struct ui *ui, struct menu *menu, const struct room_config *config,
                     int seat)
{
    const struct setup *setup = &config->setup;
    const struct seat_config *who = &config->seats[seat];
    int people = people_before(config, setup->seats);
    int team = setup->teams ? setup->team[seat] : NO_TEAM;
    char label[MENU_TEXT_SIZE], keys[KEYS_TEXT_SIZE];
    int id = FORM_SEAT + seat;
    struct menu_row *row;

    snprintf(label, sizeof label, " ■ %d %s", seat + 1,
             setup->teams ? team_name(&ui->display, team) : "");
    if (who->kind == SEAT_BOT)
        row = menu_add_choice(menu, id, label, bot_kinds[who->level].help, "%s",
                              bot_kinds[who->level].title);
    else if (is_shared(config))
        row =
            menu_add_choice(menu, id, label, "For a person. A bot plays until one comes.", "Open");
    else if (people == 1)
        row = menu_add_choice(menu, id, label, "Make another seat a person, for a friend.", "You");
    else
        row = menu_add_choice(menu, id, label, "Two can share the keyboard; more need gamepads.",
                              "Person: %s",
                              controls_of(ui, people_before(config, seat), people, keys));
    row->ink = player_colour(&ui->display, seat, team);
}

static void add_teams(struct menu *menu, const struct setup *setup)
{
    char sides[2][MAX_PLAYERS + 1] = {"", ""};

    for (int seat = 0; seat < setup->seats; seat++) {
        char *side = sides[setup->team[seat]];

        side[strlen(side)] = (char)('1' + seat);
    }
    if (setup->teams)
        menu_add_choice(menu, FORM_TEAMS, "Teams", "The seats on each side.", "%s vs %s", sides[0],
                        sides[1]);
    else
        menu_add_choice(menu, FORM_TEAMS, "Teams", "All against all, or two sides.", "Off");
}

static void add_arena(const struct ui *ui, struct menu *menu, const struct setup *setup)
{
    struct error error;
    const struct catalog_map *map = setup_map(setup, ui->catalog, &error);
    const struct catalog_rules *rules = setup_rules(setup, ui->catalog, &error);
    enum rotation rotation = rotation_of(ui->catalog, setup->map);
    const char *map_name = map ? map->map.name : setup->map;

    menu_add_choice(menu, FORM_MAP, "Map", "Enter shows them all.", "%s%s",
                    rotation ? rotation_kinds[rotation].title : map_name,
                    *setup->map ? "" : " (auto)");
    menu_add_choice(menu, FORM_RULES, "Rules", rules ? rules->about : NULL, "%s%s",
                    rules ? rules->name : setup->rules, *setup->rules ? "" : " (auto)");
    menu_add_choice(menu, FORM_OBJECTIVE, "Objective", objective_kinds[setup->objective].help, "%s",
                    objective_kinds[setup->objective].title);
    if (mode_get(setup->mode)->has_goal)
        menu_add_choice(menu, FORM_GOAL, "Goal", "A point for each opponent outlasted.",
                        "%d points", setup->goal);
}

static void add_modifiers(struct menu *menu, const struct setup *setup)
{
    menu_add_choice(menu, FORM_DRAW, "Modifiers", "As set below, or drawn anew for each round.",
                    setup->draw_modifiers ? "Drawn by lot" : "Fixed");
    for (int i = 0; i < MODIFIER_COUNT; i++) {
        const char *value = modifiers_have(setup->modifiers, i) ? "ON" : "Off";
        char label[MENU_TEXT_SIZE];

        snprintf(label, sizeof label, " %s", modifier_kinds[i].title);
        menu_add_choice(menu, FORM_MODIFIER + i, label, modifier_kinds[i].help, "%s",
                        setup->draw_modifiers ? "?" : value)
            ->disabled = setup->draw_modifiers;
    }
}

static void add_room(struct menu *menu, const struct room_config *config)
{
    const struct mode *mode = mode_get(config->setup.mode);
    struct menu_row *name = menu_add(menu, FORM_NAME, "Name", "What the room is called.");

    text_copy(name->value, sizeof name->value, *config->title ? config->title : "after you");
    menu_add_choice(menu, FORM_ACCESS, "Open to", "A private room is not listed.",
                    config->access == ACCESS_PRIVATE ? "Its code only" : "Everyone");
    menu_add_choice(menu, FORM_MODE, "Mode", mode->about, "%s", mode->title);
    if (mode->rated)
        menu_add_choice(menu, FORM_RATED, "Rated", "Whether its rounds change ratings.",
                        config->unrated ? "No" : "Yes");
    menu_add_choice(menu, FORM_ROTATE, "Seats",
                    "Whether those who wait take turns with the seated.",
                    config->rotate ? "Rotate" : "Stay");
}

static void add_story(const struct ui *ui, struct menu *menu, const struct progress *progress)
{
    const struct difficulty_kind *difficulty = &difficulty_kinds[progress->difficulty];

    menu_add_choice(menu, FORM_DIFFICULTY, "Difficulty", difficulty->help, "%s", difficulty->title);
    menu_add_choice(menu, FORM_STAGE, "Stage", "Where the two of you begin.", "%d of %d",
                    progress->stage + 1, ui->catalog->stage_count);
}

void form_fill(const struct ui *ui, struct menu *menu, const struct room_config *config,
               const char *action)
{
    const struct setup *setup = &config->setup;

    menu_clear(menu);
    menu_add(menu, FORM_START, action, mode_get(setup->mode)->about)->ink = INK_GOOD;
    menu_add_heading(menu, NULL);
    if (is_shared(config))
        add_room(menu, config);
    if (!mode_get(setup->mode)->custom_arena) {
        add_story(ui, menu, &setup->progress);
        return;
    }
    menu_add_choice(menu, FORM_PLAYERS, "Players", "People and bots together.", "%d", setup->seats);
    for (int seat = 0; seat < setup->seats; seat++)
        add_seat(ui, menu, config, seat);
    add_teams(menu, setup);
    menu_add_heading(menu, NULL);
    add_arena(ui, menu, setup);
    menu_add_heading(menu, NULL);
    add_modifiers(menu, setup);
}

/* The team splits: 0 is none, 1 is odd against even, and n is the first n - 1 seats. */
static void set_split(struct setup *setup, int split)
{
    setup->teams = split > 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        setup->team[seat] = split <= 1 ? seat % 2 : seat >= split - 1;
}

static int split_of(const struct setup *setup)
{
    int first_of_second = 1;

    if (!setup->teams)
        return 0;
    while (first_of_second < MAX_PLAYERS && setup->team[first_of_second] == setup->team[0])
        first_of_second++;
    return first_of_second == 1 && setup->team[2] == setup->team[0] ? 1 : first_of_second + 1;
}

static void set_players(struct setup *setup, int players)
{
    /* A goal that the player chose stays. */
    if (setup->goal == setup_suggested_goal(setup->seats))
        setup->goal = setup_suggested_goal(players);
    setup->seats = players;
    if (split_of(setup) > players)
        set_split(setup, 1);
}

static int max_people(const struct ui *ui)
{
    return ui_may(ui, UI_MAY_SHARE_KEYBOARD) ? MAX_LOCAL_PLAYERS : 1;
}

static void change_players(const struct ui *ui, struct room_config *config, int step)
{
    struct setup *setup = &config->setup;
    const struct mode *mode = mode_get(setup->mode);
    int choices = mode->max_seats - mode->min_seats + 1;
    struct error error;
    const struct catalog_map *map = setup_map(setup, ui->catalog, &error);

    set_players(setup, mode->min_seats + menu_cycle(setup->seats - mode->min_seats, step, choices));
    if (map && map_starts(&map->map) < setup->seats && !rotation_of(ui->catalog, setup->map))
        setup->map[0] = '\0';
    /* Seats that come back into play may have been people's. */
    for (int seat = 0; seat < setup->seats && !is_shared(config); seat++)
        if (people_before(config, seat) >= max_people(ui))
            config->seats[seat].kind = SEAT_BOT;
}

void form_set_map(const struct ui *ui, struct room_config *config, const char *id)
{
    struct setup *setup = &config->setup;
    const struct catalog_map *map;
    struct error error;

    text_copy(setup->map, sizeof setup->map, id);
    map = setup_map(setup, ui->catalog, &error);
    if (map && map_starts(&map->map) < setup->seats)
        set_players(setup, max_int(map_starts(&map->map), 2));
}

/* The choices of map are the catalog's, and then the rotations, from the last to none at all. */
static const char *map_choice(const struct catalog *catalog, int index)
{
    int total = catalog_map_total(catalog);

    return index < total ? catalog_map_id(catalog, index)
                         : rotation_kinds[ROTATION_COUNT - 1 - (index - total)].name;
}

static bool is_map_offered(const struct catalog *catalog, int index, int seats)
{
    const char *id = map_choice(catalog, index);
    struct error error;

    if (index >= catalog_map_total(catalog))
        return !*id || rotation_of(catalog, id);

    const struct catalog_map *entry = catalog_map_at(catalog, index, &error);

    return entry && !catalog_id_is_hidden(id) && map_starts(&entry->map) >= seats;
}

static void change_map(const struct ui *ui, struct setup *setup, int step)
{
    const struct catalog *catalog = ui->catalog;
    int count = catalog_map_total(catalog) + ROTATION_COUNT, index = 0;

    while (index < count - 1 && !parse_same_name(map_choice(catalog, index), setup->map))
        index++;
    do
        index = menu_cycle(index, step, count);
    while (!is_map_offered(catalog, index, setup->seats));
    text_copy(setup->map, sizeof setup->map, map_choice(catalog, index));
}

static void change_rules(const struct ui *ui, struct setup *setup, int step)
{
    const struct catalog *catalog = ui->catalog;
    int index = catalog->rules_count - 1;

    while (index >= 0 && strcmp(catalog->rules[index].id, setup->rules) != 0)
        index--;
    index = menu_cycle(index + 1, step, catalog->rules_count + 1) - 1;
    text_copy(setup->rules, sizeof setup->rules, index < 0 ? "" : catalog->rules[index].id);
}

static void change_objective(struct setup *setup, int step)
{
    do
        setup->objective = menu_cycle(setup->objective, step, OBJECTIVE_COUNT);
    while (!objective_kinds[setup->objective].name);
}

/* A shared story is offered from the stage that its host has reached. */
static void take_saved_stage(const struct ui *ui, struct progress *progress)
{
    struct story_save save;
    struct error ignored; /* the story's own menu reports it */

    story_save_load(&save, ui->storage, ui->catalog, &ignored);
    progress->stage = save.progress.stage;
}

/* Among modes with a custom arena the arrangement stays; to or from another it starts afresh. */
static void change_mode(const struct ui *ui, struct room_config *config, int step)
{
    static const enum mode_id hosted[] = {MODE_BATTLE, MODE_TOURNAMENT, MODE_STORY};
    struct room_config fresh;
    int index = COUNT(hosted) - 1;

    while (index > 0 && (int)hosted[index] != config->setup.mode)
        index--;
    room_config_default(&fresh, hosted[menu_cycle(index, step, COUNT(hosted))], config->access);
    if (!mode_get(fresh.setup.mode)->custom_arena)
        fresh.setup.seats = mode_get(fresh.setup.mode)->max_seats;
    if (mode_get(fresh.setup.mode)->custom_arena && mode_get(config->setup.mode)->custom_arena) {
        config->setup.mode = fresh.setup.mode;
        return;
    }
    if (fresh.setup.mode == MODE_STORY)
        take_saved_stage(ui, &fresh.setup.progress);
    memcpy(fresh.title, config->title, sizeof fresh.title);
    *config = fresh;
}

static void change_story(const struct ui *ui, struct progress *progress, int row, int step)
{
    int stage = menu_cycle(progress->stage, row == FORM_STAGE ? step : 0, ui->catalog->stage_count);

    *progress = progress_new(
        menu_cycle(progress->difficulty, row == FORM_DIFFICULTY ? step : 0, DIFFICULTY_COUNT));
    progress->stage = stage;
}

/* A level's place among a seat's choices. Those that the menu does not offer come last. */
static int seat_choice(int level)
{
    return 1 + (level + BOT_LEVEL_COUNT - BOT_EASY) % BOT_LEVEL_COUNT;
}

/* Goes through a person and then the bots, from the weakest. */
static void change_seat(const struct ui *ui, struct room_config *config, int seat, int step,
                        bool no_expert)
{
    struct seat_config *who = &config->seats[seat];
    int bots = (no_expert ? BOT_HARD : BOT_EXPERT) - BOT_EASY + 1;
    int index = menu_cycle(who->kind == SEAT_BOT ? seat_choice(who->level) : 0, step, bots + 1);

    if (index == 0 && !is_shared(config) &&
        people_before(config, config->setup.seats) >= max_people(ui))
        index = menu_cycle(index, step, bots + 1);
    if (index > 0)
        *who = (struct seat_config){SEAT_BOT, BOT_EASY + index - 1};
    else
        *who = (struct seat_config){is_shared(config) ? SEAT_OPEN : SEAT_PERSON, BOT_NORMAL};
}

void form_change(const struct ui *ui, struct room_config *config, int row, int step, bool no_expert)
{
    struct setup *setup = &config->setup;

    if (row >= FORM_SEAT)
        change_seat(ui, config, row - FORM_SEAT, step, no_expert);
    else if (row >= FORM_MODIFIER)
        setup->modifiers ^= 1 << (row - FORM_MODIFIER);
    else if (row == FORM_ACCESS)
        config->access = config->access == ACCESS_PRIVATE ? ACCESS_PUBLIC : ACCESS_PRIVATE;
    else if (row == FORM_RATED)
        config->unrated = !config->unrated;
    else if (row == FORM_ROTATE)
        config->rotate = !config->rotate;
    else if (row == FORM_MODE)
        change_mode(ui, config, step);
    else if (row == FORM_DIFFICULTY || row == FORM_STAGE)
        change_story(ui, &setup->progress, row, step);
    else if (row == FORM_PLAYERS)
        change_players(ui, config, step);
    else if (row == FORM_TEAMS)
        set_split(setup,
                  menu_cycle(split_of(setup), step, setup->seats > 2 ? setup->seats + 1 : 2));
    else if (row == FORM_MAP)
        change_map(ui, setup, step);
    else if (row == FORM_RULES)
        change_rules(ui, setup, step);
    else if (row == FORM_OBJECTIVE)
        change_objective(setup, step);
    else if (row == FORM_GOAL)
        menu_step_through(&setup->goal, goals, COUNT(goals), step);
    else if (row == FORM_DRAW)
        setup->draw_modifiers = !setup->draw_modifiers;
}

void form_drop_missing(const struct ui *ui, struct room_config *config)
{
    struct setup *setup = &config->setup;
    struct error error;

    if (!setup_rules(setup, ui->catalog, &error))
        setup->rules[0] = '\0';
    if (!setup_map(setup, ui->catalog, &error))
        setup->map[0] = '\0';
}
