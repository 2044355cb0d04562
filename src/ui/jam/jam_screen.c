#include "ui/jam/jam_screen.h"

#include <stdio.h>

#include "ui/jam/jam_panel.h"
#include "ui/widget/chrome.h"
#include "ui/widget/playback_controls.h"
#include "view/jam.h"

enum { STEP_MS = 160, FRAME_MS = 40, SEEK_TICKS = 25, GAP = 2, MIN_WIDTH = 60, MIN_HEIGHT = 18 };

struct viewer {
    struct jam_show show;
    struct playback_controls controls; /* counts frames, from 0 */
    bool live;
};

static void viewer_advance(struct ui *ui, void *state)
{
    struct viewer *viewer = state;

    controls_advance(&viewer->controls, ui->now, screen_is_top(ui, viewer));
    viewer->live = viewer->show.refresh && viewer->show.refresh(viewer->show.context);
    viewer->controls.last = max_int(viewer->show.record->count - 1, 0);
}

static void viewer_open(struct ui *ui, void *state, const void *argument)
{
    struct viewer *viewer = state;

    viewer->show = *(const struct jam_show *)argument;
    viewer->controls =
        (struct playback_controls){.tick_ms = STEP_MS, .seek_ticks = SEEK_TICKS, .now = ui->now};
    viewer_advance(ui, viewer);
}

static bool has_ended(const struct viewer *viewer)
{
    return !viewer->live && viewer->controls.at == viewer->controls.last;
}

static void seek_fault(struct ui *ui, struct viewer *viewer, int direction)
{
    int tick = jam_record_nearest_error(viewer->show.record, viewer->controls.at + 1, direction);

    if (tick == 0) {
        ui_toast(ui, INK_TEXT, "No %s error", direction > 0 ? "later" : "earlier");
        return;
    }
    viewer->controls.paused = true;
    controls_seek(&viewer->controls, tick - 1);
}

static bool viewer_input(struct ui *ui, void *state, const struct input *input)
{
    struct viewer *viewer = state;

    if (input_is(input, '[') || input_is(input, ']')) {
        seek_fault(ui, viewer, input->key == '[' ? -1 : 1);
    } else if (input_is(input, 'q')) {
        screen_close(ui, viewer);
    } else if (input_nav(input) == NAV_PICK && has_ended(viewer)) {
        viewer->controls.paused = false;
        controls_seek(&viewer->controls, 0);
    } else {
        /* The usual help tells of the arena's rules, which are not these. */
        return controls_input(&viewer->controls, input) || input_is(input, '?') ||
               input_is(input, KEY_F1);
    }
    return true;
}

static void draw_header(const struct viewer *viewer, struct grid *grid)
{
    const struct jam_record *record = viewer->show.record;
    const struct playback_controls *controls = &viewer->controls;
    const struct jam_game *game = &record->frames[controls->at].game;
    const char *play_state = has_ended(viewer)                ? "the end"
                             : controls->paused               ? "paused"
                             : controls->at == controls->last ? "live"
                                                              : controls_speed_name(controls);
    char title[64], status[96];

    snprintf(title, sizeof title, "Bomberjam · seed %d", record->config.seed);
    snprintf(status, sizeof status, "%s%s · tick %d / %d%s",
             game->countdown == 0 && !game->finished ? "sudden death · " : "", play_state,
             controls->at + 1, record->count, viewer->live ? "+" : "");
    chrome_header(grid, title, status);
}

static void draw_footer(struct ui *ui, const struct viewer *viewer, struct grid *grid)
{
    const char *next = has_ended(viewer) ? "again" : viewer->controls.paused ? "play" : "pause";
    const struct hint hints[] = {
        {"Space", next, KEY_SPACE}, {", .", "step", '.'},  {"←→", "seek", KEY_NONE},
        {"↑↓", "speed", KEY_NONE},  {"[ ]", "error", ']'}, {"Esc", "leave", KEY_ESCAPE},
    };

    chrome_footer(ui, grid, hints, COUNT(hints));
}

static void draw_timeline(struct viewer *viewer, struct grid *grid, struct rect line)
{
    const struct playback_controls *controls = &viewer->controls;

    controls_draw(&viewer->controls, grid, line);
    for (int id = 0; id < JAM_PLAYERS; id++)
        for (struct jam_error_line error_line = {0};
             jam_record_next_error(viewer->show.record, id, &error_line);) {
            int x = controls_column(controls, clamp_int(error_line.tick - 1, 0, controls->last));

            if (x != controls_column(controls, controls->at))
                grid_text(grid, x, line.y, STYLE(INK_BAD), "!");
        }
}

/* Players face the way of this tick's move if they are on their way, and else of the last one. */
static void find_moves(const struct viewer *viewer, enum jam_action moves[JAM_PLAYERS])
{
    int at = viewer->controls.tick_progress > 0 ? viewer->controls.at : viewer->controls.at - 1;

    for (int id = 0; id < JAM_PLAYERS; id++)
        moves[id] = at >= 0 ? viewer->show.record->frames[at].actions[id] : JAM_STAY;
}

/* The board takes all the height that it can use, so the timeline goes under the panel. */
static void lay_out(struct jam_view *view, struct rect area, struct rect *board, struct rect *side)
{
    struct size size =
        jam_view_fit(view, (struct size){area.width - GAP - JAM_PANEL_MIN_WIDTH, area.height});
    int panel_width = min_int(area.width - GAP - size.width, JAM_PANEL_MAX_WIDTH);
    int height = max_int(size.height, min_int(JAM_PANEL_HEIGHT, area.height - 1));
    struct rect all = rect_centre(area, size.width + GAP + panel_width, height);

    all.y = area.y + (area.height - height + 1) / 2;
    *board = (struct rect){all.x, all.y + (height - size.height) / 2, size.width, size.height};
    *side = (struct rect){all.x + size.width + GAP, all.y, panel_width, height - 1};
}

static void draw_body(struct ui *ui, struct viewer *viewer, struct grid *grid)
{
    const struct playback_controls *controls = &viewer->controls;
    const struct jam_frame *frame = &viewer->show.record->frames[controls->at];
    enum jam_action moves[JAM_PLAYERS];
    struct jam_view view = {
        .game = &frame->game,
        .next = controls->at < controls->last ? &frame[1].game : NULL,
        .progress = ui->display.reduced_motion ? 0 : controls_progress(controls, JAM_VIEW_WHOLE),
        .moves = moves,
        .display = &ui->display,
    };
    struct rect board, side;

    find_moves(viewer, moves);
    lay_out(&view, rect_inset(grid_rect(grid), 1, 1), &board, &side);
    jam_view_draw(&view, grid, board.x, board.y);

    struct grid panel = grid_part(grid, side);

    jam_panel_draw(&panel, &ui->display, viewer->show.record, controls->at);
    draw_timeline(viewer, grid, (struct rect){side.x, side.y + side.height, side.width, 1});
}

static void viewer_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct viewer *viewer = state;

    if (viewer->live || controls_is_running(&viewer->controls))
        ui_wake_in(ui, FRAME_MS);
    if (viewer->show.record->count == 0) {
        const struct hint leave = {"Esc", "leave", KEY_ESCAPE};
        struct rect page = chrome_page(ui, grid, "Bomberjam", &leave, 1);

        grid_label(grid, page.x, page.y + page.height / 2, page.width, ALIGN_CENTRE,
                   STYLE(INK_TEXT), viewer->live ? "Waiting for the bots…" : "The game failed");
        return;
    }
    draw_header(viewer, grid);
    draw_body(ui, viewer, grid);
    draw_footer(ui, viewer, grid);
}

const struct screen_class jam_screen = {
    .size = sizeof(struct viewer),
    .min_size = {MIN_WIDTH, MIN_HEIGHT},
    .open = viewer_open,
    .input = viewer_input,
    .advance = viewer_advance,
    .draw = viewer_draw,
};
