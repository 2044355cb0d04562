#include "ui/replay/list.h"

#include <stdio.h>
#include <time.h>

#include "base/text.h"
#include "storage/replay_files.h"
#include "ui/match/arena_layout.h"
#include "ui/replay/replay_display.h"
#include "ui/replay/viewer.h"
#include "ui/widget/dialog.h"
#include "ui/widget/menu.h"
#include "view/breakout.h"
#include "view/icon.h"
#include "view/map_preview.h"

enum {
    MAX_LISTED = 100,
    PAGE_ROW = MAX_LISTED,
    LIST_WIDTH = 40,
    DETAIL_WIDTH = 26,
    KEEP_KEY = 'v'
};

struct list_entry {
    enum replay_folder folder;
    char name[REPLAY_FILE_NAME_SIZE];
    struct replay replay; /* without its track */
    bool damaged;
};

struct replay_list {
    struct menu menu;
    int first; /* of the replays in both folders, the one at the top of this page */
    int total;
    int count;
    struct list_entry list[MAX_LISTED];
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
    bool named = replay_file_path(REPLAYS_KEPT, name, path, &error);

    if (named && file_exists(path))
        ui_toast(ui, INK_GOOD, "Already kept as %s", path);
    else if (named && load(&replay, REPLAYS_RECENT, name, &error) &&
             replay_file_save(&replay, path, &error))
        ui_toast(ui, INK_GOOD, "Kept as %s", path);
    else
        ui_toast(ui, INK_BAD, "%s", error.text);
    replay_free(&replay);
}

void replay_list_keep_latest(struct ui *ui)
{
    if (*ui->last_replay)
        keep(ui, ui->last_replay);
    else
        ui_toast(ui, INK_BAD, "There is no replay to keep.");
}

static void add_row(struct menu *menu, int id, const struct list_entry *list_entry)
{
    time_t played_at = (time_t)list_entry->replay.played_at;
    char date[32] = "", label[2 * MENU_TEXT_SIZE];
    struct menu_row *row;
    struct tm when;

    if (localtime_r(&played_at, &when))
        strftime(date, sizeof date, "%d %b %H:%M", &when);
    snprintf(label, sizeof label, "%s  %s", date, replay_title(&list_entry->replay));
    row = menu_add(menu, id, list_entry->damaged ? list_entry->name : label, NULL);
    if (list_entry->damaged)
        text_copy(row->value, sizeof row->value, "damaged");
    else
        format_ticks(list_entry->replay.ticks, row->value);
}

static void add_entry(struct replay_list *replay_list, enum replay_folder folder, const char *name)
{
    struct list_entry *list_entry = &replay_list->list[replay_list->count];
    struct error error;

    *list_entry = (struct list_entry){.folder = folder};
    text_copy(list_entry->name, sizeof list_entry->name, name);
    list_entry->damaged = !load(&list_entry->replay, folder, name, &error);
    buffer_free(&list_entry->replay.track);
    add_row(&replay_list->menu, replay_list->count++, list_entry);
}

/* Adds those of a folder that are on this page, newest first. `before` are listed ahead of it. */
static void list_folder(struct replay_list *replay_list, enum replay_folder folder,
                        const struct folder *files, int before)
{
    int skipped = max_int(replay_list->first - before, 0);
    int count = min_int(files->count - skipped, MAX_LISTED - replay_list->count);

    if (count > 0 && replay_list->menu.count > 0)
        menu_add_heading(&replay_list->menu, NULL);
    if (count > 0)
        menu_add_heading(&replay_list->menu, folder == REPLAYS_RECENT ? "Latest rounds" : "Kept");
    for (int i = 0; i < count; i++)
        add_entry(replay_list, folder, files->names[files->count - 1 - skipped - i]);
}

static int page_count(const struct replay_list *replay_list)
{
    return (replay_list->total + MAX_LISTED - 1) / MAX_LISTED;
}

static void refresh(struct replay_list *replay_list)
{
    struct folder recent = replay_file_list(REPLAYS_RECENT), kept = replay_file_list(REPLAYS_KEPT);

    replay_list->total = recent.count + kept.count;
    replay_list->count = 0;
    if (replay_list->first >= replay_list->total)
        replay_list->first = 0;
    menu_clear(&replay_list->menu);
    if (page_count(replay_list) > 1)
        menu_add_choice(&replay_list->menu, PAGE_ROW, "Page", NULL, "%d/%d",
                        replay_list->first / MAX_LISTED + 1, page_count(replay_list));
    list_folder(replay_list, REPLAYS_RECENT, &recent, 0);
    list_folder(replay_list, REPLAYS_KEPT, &kept, recent.count);
    folder_free(&recent);
    folder_free(&kept);
}

static void turn_page(struct replay_list *replay_list, int step)
{
    int page = menu_cycle(replay_list->first / MAX_LISTED, step, page_count(replay_list));

    replay_list->first = page * MAX_LISTED;
    refresh(replay_list);
}

static void list_open(struct ui *ui, void *state, const void *argument)
{
    (void)ui;
    (void)argument;
    refresh(state);
}

static const struct list_entry *selected(const struct replay_list *replay_list)
{
    const struct menu_row *row = menu_current(&replay_list->menu);

    return row && row->id != PAGE_ROW ? &replay_list->list[row->id] : NULL;
}

static void watch(struct ui *ui, const struct list_entry *list_entry)
{
    struct replay replay = {0};
    struct error error;

    if (load(&replay, list_entry->folder, list_entry->name, &error))
        viewer_show(ui, &replay);
    else
        dialog_notice(ui, "Cannot play it", error.text);
}

static void delete_selected(struct ui *ui, void *owner, int answer)
{
    const struct list_entry *list_entry = selected(owner);
    char path[FILE_PATH_SIZE];
    struct error error;

    if (answer == 0)
        return;
    if (!replay_file_path(list_entry->folder, list_entry->name, path, &error) ||
        (remove(path) != 0 && !error_system(&error, "%s", path)))
        ui_toast(ui, INK_BAD, "%s", error.text);
    refresh(owner);
}

static bool list_input(struct ui *ui, void *state, const struct input *input)
{
    struct replay_list *replay_list = state;
    struct menu_event event = menu_input(ui, &replay_list->menu, input);
    const struct list_entry *list_entry = selected(replay_list);

    if (event.id == PAGE_ROW)
        turn_page(replay_list, event.step);
    if (!list_entry)
        return event.used;
    if (event.id != MENU_NOTHING) {
        watch(ui, list_entry);
    } else if (input_is(input, KEEP_KEY) && list_entry->folder == REPLAYS_RECENT) {
        keep(ui, list_entry->name);
        refresh(replay_list);
    } else if (input_is(input, 'x') || input_is(input, KEY_DELETE)) {
        dialog_ask(ui, &(struct question){"Delete",
                                          "Delete this replay for good?",
                                          {"Cancel", "Delete"},
                                          delete_selected,
                                          replay_list});
    }
    return event.used;
}

static void draw_detail(struct ui *ui, const struct replay *replay, struct grid *grid)
{
    struct rect inside = rect_inset(grid_rect(grid), 1, 1);
    int half = inside.width / 2, count = replay_seats(replay);
    char outcome[MATCH_TITLE_SIZE], title[2 * MATCH_TITLE_SIZE];

    replay_outcome_text(replay, outcome, sizeof outcome);
    snprintf(title, sizeof title, "%s · %s", mode_get(replay->mode)->title, outcome);
    grid_box(grid, grid_rect(grid), STYLE(INK_LINE, INK_BACK), title);
    inside.height -= (count + 1) / 2;
    if (replay->game == GAME_ARENA)
        map_preview_round(grid, inside, &replay->start.plan, &ui->display);
    else
        breakout_preview(grid, inside, &replay->start.breakout.level, &ui->display);
    for (int seat = 0; seat < count; seat++) {
        int x = 2 + seat % 2 * half, y = inside.y + inside.height + seat / 2;

        x = icon_player_chip(grid, x, y, &ui->display, seat, NO_TEAM);
        grid_label(grid, x + 1, y, half - ICON_CHIP_WIDTH - 2, ALIGN_LEFT, STYLE(INK_TEXT),
                   replay->names[seat]);
    }
}

static void list_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct replay_list *replay_list = state;
    bool empty = replay_list->total == 0;
    const struct list_entry *list_entry = selected(replay_list);
    const struct hint hints[] = {
        {"Enter", list_entry ? "watch" : NULL, KEY_ENTER},
        {"V", list_entry && list_entry->folder == REPLAYS_RECENT ? "keep" : NULL, KEEP_KEY},
        {"X", list_entry ? "delete" : NULL, 'x'},
        {"Esc", "back", KEY_ESCAPE},
    };
    struct rect area = chrome_page(ui, grid, "Replays", hints, COUNT(hints));

    if (empty) {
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

        if (list_entry && !list_entry->damaged)
            draw_detail(ui, &list_entry->replay, &detail);
        area.width = LIST_WIDTH;
    }
    menu_draw(&replay_list->menu, grid, area);
    ui->output.pointer = true;
}

const struct screen_class replay_list_screen = {
    .size = sizeof(struct replay_list),
    .open = list_open,
    .input = list_input,
    .draw = list_draw,
};
