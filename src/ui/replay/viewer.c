#include "ui/replay/viewer.h"

#include <stdio.h>

#include "ui/breakout/layout.h"
#include "ui/match/arena_layout.h"
#include "ui/replay/answers.h"
#include "ui/replay/replay_display.h"
#include "ui/widget/playback_controls.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND, MAX_AUDIBLE_SEEK = TICKS_PER_SECOND };

struct viewer {
    struct replay replay;
    struct replay_display shown;
    struct playback_controls controls;
    bool hidden;
};

static void viewer_begin(struct ui *ui, void *state, const void *argument)
{
    struct viewer *viewer = state;

    viewer->replay = *(const struct replay *)argument;
    viewer->controls =
        (struct playback_controls){viewer->replay.ticks, TICK_MS, SEEK_TICKS, .now = ui->now};
    replay_display_begin(&viewer->shown, &viewer->replay);
}

static void viewer_close(struct ui *ui, void *state)
{
    struct viewer *viewer = state;

    (void)ui;
    replay_free(&viewer->replay);
}

/* Seeks to the tick that the controls name. A replay that drifts ends there. */
static void follow_controls(struct ui *ui, struct viewer *viewer)
{
    const struct playback *playback = &viewer->shown.playback;
    int ahead = viewer->controls.at - playback->tick;
    uint32_t sounds = ui->output.sounds;

    replay_display_seek(ui, &viewer->shown, viewer->controls.at);
    if (ahead < 0 || ahead > MAX_AUDIBLE_SEEK)
        ui->output.sounds = sounds;
    if (playback->drifted)
        viewer->controls.at = viewer->controls.last = playback->tick;
    ui->stale |= ahead != 0;
}

static void viewer_advance(struct ui *ui, void *state)
{
    struct viewer *viewer = state;

    controls_advance(&viewer->controls, ui->now, screen_is_top(ui, viewer) && !viewer->hidden);
    follow_controls(ui, viewer);
}

static bool has_ended(const struct viewer *viewer)
{
    return viewer->controls.at == viewer->controls.last;
}

static bool viewer_input(struct ui *ui, void *state, const struct input *input)
{
    struct viewer *viewer = state;

    if (input_is(input, 'q')) {
        screen_close(ui, viewer);
        return true;
    }
    if (input_nav(input) == NAV_PICK && has_ended(viewer)) {
        viewer->controls.paused = false;
        controls_seek(&viewer->controls, 0);
    } else if (!controls_input(&viewer->controls, input)) {
        return false;
    }
    follow_controls(ui, viewer);
    return true;
}

static void format_status(const struct viewer *viewer, char *out, size_t size)
{
    char now[TIME_TEXT_SIZE], all[TIME_TEXT_SIZE], state[48];

    if (viewer->shown.playback.drifted)
        snprintf(state, sizeof state, "drifted from its recording");
    else if (has_ended(viewer))
        snprintf(state, sizeof state, "the end");
    else if (viewer->controls.paused)
        snprintf(state, sizeof state, "paused at tick %d", viewer->controls.at);
    else
        snprintf(state, sizeof state, "%s", controls_speed_name(&viewer->controls));
    snprintf(out, size, "Replay · %s · %s / %s", state, format_ticks(viewer->controls.at, now),
             format_ticks(viewer->replay.ticks, all));
}

/* Draws a level of Breakout in place of the arena, and returns where the field is. */
static struct rect draw_breakout(struct ui *ui, const struct replay_display *shown,
                                 const struct arena_content *content, struct grid *grid)
{
    const struct session_state *state = &shown->match.state;
    struct rect area = rect_inset(grid_rect(grid), 0, 1);
    char title[2 * MATCH_TITLE_SIZE];

    area.height = max_int(area.height - content->spare_rows, BREAKOUT_LEAST_HEIGHT);
    snprintf(title, sizeof title, "%s · %s", state->title, content->status);
    breakout_layout_draw_header(grid, title, &state->breakout);
    breakout_draw(grid, area, &state->breakout, &shown->trail, &ui->display, 0);
    chrome_footer(ui, grid, content->hints, content->hint_count);
    return breakout_field(area, &ui->display);
}

/* Above the timeline if the arena leaves room, and else in its place or over the footer. */
static void draw_answers(const struct viewer *viewer, struct grid *grid, struct rect field)
{
    char answers[CHAT_SIZE];
    int y = clamp_int(field.y + field.height, grid->height - 3, grid->height - 1);
    struct style style = STYLE(INK_TEXT);

    answers_describe(&viewer->shown.playback, answers, sizeof answers);
    grid_fill(grid, (struct rect){0, y, grid->width, 1}, ' ', style);
    grid_label(grid, 1, y, grid->width - 2, ALIGN_LEFT, style, answers);
}

static void viewer_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct viewer *viewer = state;
    const struct match *match = &viewer->shown.match;
    bool arena = match->state.game == GAME_ARENA;
    const char *next = has_ended(viewer) ? "again" : viewer->controls.paused ? "play" : "pause";
    const struct hint hints[] = {{"Space", next, KEY_SPACE},
                                 {", .", "step", '.'},
                                 {"↑↓", "speed", KEY_NONE},
                                 {"←→", "seek", KEY_NONE},
                                 {"Esc", "back", KEY_ESCAPE}};
    bool smooth = ui->display.smooth && controls_is_running(&viewer->controls);
    char status[MATCH_TITLE_SIZE];
    struct arena_content content = {
        .world = &match->state.world,
        .effects = &match->effects,
        .tick_parts = smooth ? controls_progress(&viewer->controls, TICK_PARTS) : 0,
        .status = status,
        .hints = hints,
        .hint_count = COUNT(hints),
        .spare_rows = viewer->replay.outside_seats ? 2 : 1};
    struct rect field, timeline = {1, grid->height - 2, grid->width - 2, 1};

    viewer->hidden = !ui_fits(
        ui, grid, arena ? arena_layout_min_size(&match->state.world) : breakout_layout_min_size());
    if (viewer->hidden)
        return;
    format_status(viewer, status, sizeof status);
    field = arena ? arena_layout_draw(ui, match, &content, grid)
                  : draw_breakout(ui, &viewer->shown, &content, grid);
    viewer->controls.timeline = (struct rect){0};
    if (field.y + field.height <= timeline.y)
        controls_draw(&viewer->controls, grid, timeline);
    if (viewer->replay.outside_seats)
        draw_answers(viewer, grid, field);
    if (controls_is_running(&viewer->controls))
        ui_wake_in(ui, TICK_MS / 2);
}

static const struct screen_class viewer_screen = {
    .size = sizeof(struct viewer),
    .min_size = {1, 1},
    .open = viewer_begin,
    .close = viewer_close,
    .input = viewer_input,
    .advance = viewer_advance,
    .draw = viewer_draw,
};

void viewer_show(struct ui *ui, struct replay *replay)
{
    if (!screen_push(ui, &viewer_screen, replay))
        replay_free(replay);
    *replay = (struct replay){0};
}

bool viewer_open(struct ui *ui, const void *bytes, size_t size, struct error *error)
{
    struct replay replay = {0};

    if (!replay_decode(&replay, bytes, size, error))
        return false;
    viewer_show(ui, &replay);
    return true;
}
