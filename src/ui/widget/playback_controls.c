#include "ui/widget/playback_controls.h"

/* A longer gap is a suspension or the first frame, and it goes on from where it was. */
enum { LONGEST_GAP_MS = 2000, NORMAL_SPEED = 2 };

static const char *const speed_names[] = {"0.25x", "0.5x", "1x", "2x", "4x", "8x"};

static int tick_length(const struct playback_controls *controls)
{
    return controls->tick_ms * CONTROLS_SLOWEST;
}

void controls_advance(struct playback_controls *controls, int64_t now, bool seen)
{
    int64_t gap = now - controls->now;

    controls->now = now;
    if (!seen || !controls_is_running(controls) || gap < 0 || gap > LONGEST_GAP_MS)
        return;
    controls->tick_progress += gap << (NORMAL_SPEED + controls->speed);
    controls->at = min_int(controls->at + (int)(controls->tick_progress / tick_length(controls)),
                           controls->last);
    controls->tick_progress =
        controls->at < controls->last ? controls->tick_progress % tick_length(controls) : 0;
}

int controls_progress(const struct playback_controls *controls, int whole)
{
    return (int)(controls->tick_progress * whole / tick_length(controls));
}

void controls_seek(struct playback_controls *controls, int tick)
{
    controls->at = clamp_int(tick, 0, controls->last);
    controls->tick_progress = 0;
}

static void change_speed(struct playback_controls *controls, int by)
{
    controls->speed =
        clamp_int(NORMAL_SPEED + controls->speed + by, 0, COUNT(speed_names) - 1) - NORMAL_SPEED;
}

static bool take_click(struct playback_controls *controls, const struct input *input)
{
    struct rect line = controls->timeline;

    if (!input_is_click(input) || !rect_contains(line, input->x, input->y))
        return false;
    controls_seek(controls, controls->last * (input->x - line.x) / max_int(line.width - 1, 1));
    return true;
}

bool controls_input(struct playback_controls *controls, const struct input *input)
{
    enum nav nav = input_nav(input);

    if (nav == NAV_PICK || input_is(input, 'p')) {
        controls->paused = !controls->paused;
        controls_seek(controls, controls->at);
    } else if (nav == NAV_LEFT || nav == NAV_RIGHT) {
        controls_seek(controls, controls->at + (nav == NAV_LEFT ? -controls->seek_ticks
                                                                : controls->seek_ticks));
    } else if (input_is(input, ',') || input_is(input, '.')) {
        controls->paused = true;
        controls_seek(controls, controls->at + (input->key == ',' ? -1 : 1));
    } else if (nav == NAV_UP || input_is(input, '+') || input_is(input, '=')) {
        change_speed(controls, 1);
    } else if (nav == NAV_DOWN || input_is(input, '-')) {
        change_speed(controls, -1);
    } else if (input_is(input, KEY_HOME) || input_is(input, KEY_END)) {
        controls_seek(controls, input->key == KEY_HOME ? 0 : controls->last);
    } else {
        return take_click(controls, input);
    }
    return true;
}

const char *controls_speed_name(const struct playback_controls *controls)
{
    return speed_names[NORMAL_SPEED + controls->speed];
}

int controls_column(const struct playback_controls *controls, int tick)
{
    return controls->timeline.x +
           (controls->timeline.width - 1) * tick / max_int(controls->last, 1);
}

void controls_draw(struct playback_controls *controls, struct grid *grid, struct rect line)
{
    controls->timeline = line;
    grid_fill(grid, line, U'─', STYLE(INK_LINE));
    line.width = controls_column(controls, controls->at) - line.x;
    grid_fill(grid, line, U'═', STYLE(INK_ACCENT));
    grid_text(grid, line.x + line.width, line.y, STYLE(INK_BRIGHT), "●");
}
