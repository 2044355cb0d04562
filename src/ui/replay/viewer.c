#include "ui/replay/viewer.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/match/stage.h"
#include "ui/replay/reel.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND, USUAL_SPEED = 2, MOST_TICKS_A_FRAME = 64 };

static const struct speed {
    const char *name;
    int quarters; /* of the true speed */
} speeds[] = {{"0.25x", 1}, {"0.5x", 2}, {"1x", 4}, {"2x", 8}, {"4x", 16}, {"8x", 32}};

struct viewer {
    struct replay replay;
    struct reel reel;
    int speed;
    bool paused, hidden;
    int64_t played_to; /* the time up to which ticks have been played, in quarters of a ms */
    struct rect timeline;
};

static int tick_of(const struct viewer *viewer)
{
    return viewer->reel.playback.world.tick;
}

static bool has_ended(const struct viewer *viewer)
{
    return tick_of(viewer) >= viewer->replay.ticks || viewer->reel.playback.drifted;
}

static bool is_running(const struct ui *ui, const struct viewer *viewer)
{
    return !viewer->paused && !viewer->hidden && !has_ended(viewer) && screen_is_top(ui, viewer);
}

static void viewer_begin(struct ui *ui, void *state, const void *argument)
{
    struct viewer *viewer = state;

    (void)ui;
    viewer->replay = *(const struct replay *)argument;
    viewer->speed = USUAL_SPEED;
    reel_begin(&viewer->reel, &viewer->replay);
}

static void viewer_close(struct ui *ui, void *state)
{
    struct viewer *viewer = state;

    (void)ui;
    replay_free(&viewer->replay);
}

static void viewer_advance(struct ui *ui, void *state)
{
    struct viewer *viewer = state;
    int64_t now = ui->now * 4, tick_time = TICK_MS * 4 * 4 / speeds[viewer->speed].quarters;

    /* After a pause or a suspension it goes on from where it was. */
    if (!is_running(ui, viewer) || now - viewer->played_to > MOST_TICKS_A_FRAME * tick_time)
        viewer->played_to = now;
    for (; now - viewer->played_to >= tick_time; viewer->played_to += tick_time) {
        reel_step(ui, &viewer->reel);
        ui->stale = true;
    }
}

static void seek(struct ui *ui, struct viewer *viewer, int tick)
{
    reel_seek(ui, &viewer->reel, clamp_int(tick, 0, viewer->replay.ticks));
}

static void play_or_pause(struct ui *ui, struct viewer *viewer)
{
    viewer->paused = !viewer->paused && !has_ended(viewer);
    if (has_ended(viewer))
        seek(ui, viewer, 0);
}

static bool take_mouse(struct ui *ui, struct viewer *viewer, const struct input *input)
{
    struct rect line = viewer->timeline;

    if (!input_is_click(input) || !rect_contains(line, input->x, input->y))
        return false;
    seek(ui, viewer, viewer->replay.ticks * (input->x - line.x) / max_int(line.width - 1, 1));
    return true;
}

static bool viewer_input(struct ui *ui, void *state, const struct input *input)
{
    struct viewer *viewer = state;
    enum nav nav = input_nav(input);

    if (nav == NAV_PICK || input_is(input, 'p')) {
        play_or_pause(ui, viewer);
    } else if (nav == NAV_LEFT || nav == NAV_RIGHT) {
        seek(ui, viewer, tick_of(viewer) + (nav == NAV_LEFT ? -SEEK_TICKS : SEEK_TICKS));
    } else if (input_is(input, ',') || input_is(input, '.')) {
        viewer->paused = true;
        seek(ui, viewer, tick_of(viewer) + (input->key == ',' ? -1 : 1));
    } else if (nav == NAV_UP || input_is(input, '+') || input_is(input, '=')) {
        viewer->speed = min_int(viewer->speed + 1, COUNT(speeds) - 1);
    } else if (nav == NAV_DOWN || input_is(input, '-')) {
        viewer->speed = max_int(viewer->speed - 1, 0);
    } else if (input_is(input, KEY_HOME) || input_is(input, KEY_END)) {
        seek(ui, viewer, input->key == KEY_HOME ? 0 : viewer->replay.ticks);
    } else if (input_is(input, 'q')) {
        screen_close(ui, viewer);
    } else {
        return take_mouse(ui, viewer, input);
    }
    return true;
}

static void word_status(const struct viewer *viewer, char *out, size_t size)
{
    char now[STAGE_TIME_SIZE], all[STAGE_TIME_SIZE], state[48];

    if (viewer->reel.playback.drifted)
        snprintf(state, sizeof state, "drifted from its recording");
    else if (has_ended(viewer))
        snprintf(state, sizeof state, "the end");
    else if (viewer->paused)
        snprintf(state, sizeof state, "paused at tick %d", tick_of(viewer));
    else
        snprintf(state, sizeof state, "%s", speeds[viewer->speed].name);
    snprintf(out, size, "Replay · %s · %s / %s", state, stage_time(tick_of(viewer), now),
             stage_time(viewer->replay.ticks, all));
}

static void draw_timeline(struct viewer *viewer, struct grid *grid, struct rect field)
{
    struct rect line = {1, grid->height - 2, grid->width - 2, 1};
    int done = (line.width - 1) * tick_of(viewer) / max_int(viewer->replay.ticks, 1);

    viewer->timeline = field.y + field.height <= line.y ? line : (struct rect){0};
    if (viewer->timeline.width == 0)
        return;
    grid_fill(grid, line, U'─', STYLE(INK_LINE));
    line.width = done;
    grid_fill(grid, line, U'═', STYLE(INK_ACCENT));
    grid_text(grid, line.x + done, line.y, STYLE(INK_BRIGHT), "●");
}

static void viewer_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct viewer *viewer = state;
    const struct match *match = &viewer->reel.match;
    struct size least = stage_least(&match->scene.world);
    const char *next = has_ended(viewer) ? "again" : viewer->paused ? "play" : "pause";
    const struct hint hints[] = {{"←→", "seek", KEY_NONE},
                                 {", .", "step", '.'},
                                 {"↑↓", "speed", KEY_NONE},
                                 {"Space", next, KEY_SPACE},
                                 {"Esc", "back", KEY_ESCAPE}};
    char status[MATCH_TITLE_SIZE];
    struct stage stage = {&match->scene.world, &match->effects, status, hints, COUNT(hints), 1};

    viewer->hidden = grid->width < least.width || grid->height < least.height;
    if (viewer->hidden) {
        frame_too_small(grid, least);
        return;
    }
    word_status(viewer, status, sizeof status);
    draw_timeline(viewer, grid, stage_draw(ui, match, &stage, grid));
    if (is_running(ui, viewer))
        ui_wake_in(ui, TICK_MS / 2);
}

static const struct screen_class viewer_screen = {
    .size = sizeof(struct viewer),
    .least = {1, 1},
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
