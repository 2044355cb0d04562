#include "ui/replay/list.h"

#include <stdio.h>
#include <time.h>

#include "base/text.h"
#include "storage/replay_files.h"
#include "ui/match/arena_layout.h"
#include "ui/replay/playback.h"
#include "ui/replay/viewer.h"
#include "ui/widget/dialog.h"
#include "ui/widget/menu.h"
#include "view/arena.h"
#include "view/breakout.h"
#include "view/icon.h"

enum { MOST_LISTED = MENU_MAX_ROWS - 4, LIST_WIDTH = 40, DETAIL_WIDTH = 26, KEEP_KEY = 'v' };

struct listed {
    enum replay_folder folder;
    char name[REPLAY_FILE_NAME_SIZE];
    struct replay replay; /* without its track */
    bool damaged;
};

struct shelves {
    struct menu menu;
    int count;
    struct listed list[MOST_LISTED];
};

static bool load(struct replay *replay, enum replay_folder folder, const char *name,
                 struct error *error)
{
    char path[FILE_PATH_SIZE];

    return replay_file_path(folder, name, path, error) && replay_file_load(replay, path, error);
}

static void keep(struct ui *ui, const char *name)
{
    struct replay replay = {0};
    char path[FILE_PATH_SIZE];
    struct error error;

    if (replay_file_path(REPLAYS_KEPT, name, path, &error) && file_exists(path))
        ui_toast(ui, INK_GOOD, "Already kept as %s", path);
    else if (load(&replay, REPLAYS_RECENT, name, &error) &&
             replay_file_store(&replay, REPLAYS_KEPT, path, &error))
        ui_toast(ui, INK_GOOD, "Kept as %s", path);
    else
        ui_toast(ui, INK_BAD, "%s", error.text);
    replay_free(&replay);
}

void replay_list_keep_latest(struct ui *ui)
{
    char names[1][REPLAY_FILE_NAME_SIZE];

    if (replay_file_list(REPLAYS_RECENT, names, 1) == 1)
        keep(ui, names[0]);
    else
        ui_toast(ui, INK_BAD, "There is no replay to keep.");
}

static void add_row(struct menu *menu, int id, const struct listed *listed)
{
    time_t played_at = (time_t)listed->replay.played_at;
    char date[32] = "", label[2 * MENU_TEXT_SIZE];
    struct menu_row *row;
    struct tm when;

    if (localtime_r(&played_at, &when))
        strftime(date, sizeof date, "%d %b %H:%M", &when);
    snprintf(label, sizeof label, "%s  %s", date, replay_title(&listed->replay));
    row = menu_add(menu, id, listed->damaged ? listed->name : label, NULL);
    if (listed->damaged)
        text_copy(row->value, sizeof row->value, "damaged");
    else
        format_ticks(listed->replay.ticks, row->value);
}

static void list_shelf(struct shelves *shelves, enum replay_folder folder, const char *heading)
{
    char names[MOST_LISTED][REPLAY_FILE_NAME_SIZE];
    int count = replay_file_list(folder, names, MOST_LISTED - shelves->count);

    if (count > 0 && shelves->count > 0)
        menu_add_heading(&shelves->menu, NULL);
    if (count > 0)
        menu_add_heading(&shelves->menu, heading);
    for (int i = 0; i < count; i++) {
        struct listed *listed = &shelves->list[shelves->count];
        struct error error;

        *listed = (struct listed){.folder = folder};
        text_copy(listed->name, sizeof listed->name, names[i]);
        listed->damaged = !load(&listed->replay, folder, names[i], &error);
        buffer_free(&listed->replay.track);
        add_row(&shelves->menu, shelves->count++, listed);
    }
}

static void refresh(struct shelves *shelves)
{
    shelves->count = 0;
    menu_clear(&shelves->menu);
    list_shelf(shelves, REPLAYS_RECENT, "Latest rounds");
    list_shelf(shelves, REPLAYS_KEPT, "Kept");
}

static void shelf_open(struct ui *ui, void *state, const void *argument)
{
    (void)ui;
    (void)argument;
    refresh(state);
}

static const struct listed *selected(const struct shelves *shelves)
{
    const struct menu_row *row = menu_current(&shelves->menu);

    return row ? &shelves->list[row->id] : NULL;
}

static void watch(struct ui *ui, const struct listed *listed)
{
    struct replay replay = {0};
    struct error error;

    if (load(&replay, listed->folder, listed->name, &error))
        viewer_show(ui, &replay);
    else
        dialog_notice(ui, "Cannot play it", error.text);
}

static void delete_selected(struct ui *ui, void *owner, int answer)
{
    const struct listed *listed = selected(owner);
    char path[FILE_PATH_SIZE];
    struct error error;

    if (answer == 0)
        return;
    if (!replay_file_path(listed->folder, listed->name, path, &error) ||
        (remove(path) != 0 && !error_system(&error, "%s", path)))
        ui_toast(ui, INK_BAD, "%s", error.text);
    refresh(owner);
}

static bool shelf_input(struct ui *ui, void *state, const struct input *input)
{
    struct shelves *shelves = state;
    struct menu_event event = menu_input(ui, &shelves->menu, input);
    const struct listed *listed = selected(shelves);

    if (!listed)
        return false;
    if (event.id != MENU_NOTHING) {
        watch(ui, listed);
    } else if (input_is(input, KEEP_KEY) && listed->folder == REPLAYS_RECENT) {
        keep(ui, listed->name);
        refresh(shelves);
    } else if (input_is(input, 'x') || input_is(input, KEY_DELETE)) {
        dialog_ask(ui, &(struct question){"Delete",
                                          "Delete this replay for good?",
                                          {"Cancel", "Delete"},
                                          delete_selected,
                                          shelves});
    }
    return event.used;
}

static void draw_detail(struct ui *ui, const struct replay *replay, struct grid *grid)
{
    struct rect inside = rect_inset(grid_rect(grid), 1, 1);
    int half = inside.width / 2, count = replay_seats(replay);
    char verdict[MATCH_TITLE_SIZE], title[2 * MATCH_TITLE_SIZE];

    replay_outcome_text(replay, verdict, sizeof verdict);
    snprintf(title, sizeof title, "%s · %s", mode_get(replay->mode)->title, verdict);
    grid_box(grid, grid_rect(grid), STYLE(INK_LINE, INK_BACK), title);
    inside.height -= (count + 1) / 2;
    if (replay->game == GAME_ARENA)
        arena_preview_round(grid, inside, &replay->plan, &ui->display);
    else
        breakout_preview(grid, inside, &replay->serve.level, &ui->display);
    for (int seat = 0; seat < count; seat++) {
        int x = 2 + seat % 2 * half, y = inside.y + inside.height + seat / 2;

        x = icon_player_chip(grid, x, y, &ui->display, seat, NO_TEAM);
        grid_label(grid, x + 1, y, half - ICON_CHIP_WIDTH - 2, ALIGN_LEFT, STYLE(INK_TEXT),
                   replay->names[seat]);
    }
}

static void shelf_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct shelves *shelves = state;
    const struct listed *listed = selected(shelves);
    const struct hint hints[] = {
        {"Enter", listed ? "watch" : NULL, KEY_ENTER},
        {"V", listed && listed->folder == REPLAYS_RECENT ? "keep" : NULL, KEEP_KEY},
        {"X", listed ? "delete" : NULL, 'x'},
        {"Esc", "back", KEY_ESCAPE},
    };
    struct rect area = chrome_page(ui, grid, "Replays", hints, COUNT(hints));

    if (!listed) {
        chrome_banner(
            ui, grid, area,
            &(struct banner){"Replays", SHADES_STEEL,
                             .text = "No replays yet.\nPlay a round, and it will be here."});
        return;
    }
    area = rect_centre(area, min_int(area.width, 110), min_int(area.height, 34));
    if (area.width >= LIST_WIDTH + DETAIL_WIDTH) {
        struct grid detail =
            grid_part(grid, (struct rect){area.x + LIST_WIDTH + 2, area.y,
                                          area.width - LIST_WIDTH - 2, area.height});

        if (!listed->damaged)
            draw_detail(ui, &listed->replay, &detail);
        area.width = LIST_WIDTH;
    }
    menu_draw(&shelves->menu, grid, area);
    ui->asks.pointer = true;
}

const struct screen_class replay_list_screen = {
    .size = sizeof(struct shelves),
    .open = shelf_open,
    .input = shelf_input,
    .draw = shelf_draw,
};
