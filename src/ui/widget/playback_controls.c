#include "ui/widget/playback_controls.h"

/* A longer gap is a suspension or the first frame, and it goes on from where it was. */
enum { LONGEST_GAP_MS = 2000, USUAL = 2 };

static const char *const speed_names[] = {"0.25x", "0.5x", "1x", "2x", "4x", "8x"};

static int tick_length(const struct deck *deck)
{
    return deck->tick_ms * DECK_SLOWEST;
}

void deck_advance(struct deck *deck, int64_t now, bool seen)
{
    int64_t gap = now - deck->now;

    deck->now = now;
    if (!seen || !deck_is_running(deck) || gap < 0 || gap > LONGEST_GAP_MS)
        return;
    deck->toward += gap << (USUAL + deck->speed);
    deck->at = min_int(deck->at + (int)(deck->toward / tick_length(deck)), deck->last);
    deck->toward = deck->at < deck->last ? deck->toward % tick_length(deck) : 0;
}

int deck_progress(const struct deck *deck, int whole)
{
    return (int)(deck->toward * whole / tick_length(deck));
}

void deck_seek(struct deck *deck, int tick)
{
    deck->at = clamp_int(tick, 0, deck->last);
    deck->toward = 0;
}

static void change_speed(struct deck *deck, int by)
{
    deck->speed = clamp_int(USUAL + deck->speed + by, 0, COUNT(speed_names) - 1) - USUAL;
}

static bool take_click(struct deck *deck, const struct input *input)
{
    struct rect line = deck->timeline;

    if (!input_is_click(input) || !rect_contains(line, input->x, input->y))
        return false;
    deck_seek(deck, deck->last * (input->x - line.x) / max_int(line.width - 1, 1));
    return true;
}

bool deck_input(struct deck *deck, const struct input *input)
{
    enum nav nav = input_nav(input);

    if (nav == NAV_PICK || input_is(input, 'p')) {
        deck->paused = !deck->paused;
        deck_seek(deck, deck->at);
    } else if (nav == NAV_LEFT || nav == NAV_RIGHT) {
        deck_seek(deck, deck->at + (nav == NAV_LEFT ? -deck->leap : deck->leap));
    } else if (input_is(input, ',') || input_is(input, '.')) {
        deck->paused = true;
        deck_seek(deck, deck->at + (input->key == ',' ? -1 : 1));
    } else if (nav == NAV_UP || input_is(input, '+') || input_is(input, '=')) {
        change_speed(deck, 1);
    } else if (nav == NAV_DOWN || input_is(input, '-')) {
        change_speed(deck, -1);
    } else if (input_is(input, KEY_HOME) || input_is(input, KEY_END)) {
        deck_seek(deck, input->key == KEY_HOME ? 0 : deck->last);
    } else {
        return take_click(deck, input);
    }
    return true;
}

const char *deck_speed_name(const struct deck *deck)
{
    return speed_names[USUAL + deck->speed];
}

int deck_column(const struct deck *deck, int tick)
{
    return deck->timeline.x + (deck->timeline.width - 1) * tick / max_int(deck->last, 1);
}

void deck_draw(struct deck *deck, struct grid *grid, struct rect line)
{
    deck->timeline = line;
    grid_fill(grid, line, U'─', STYLE(INK_LINE));
    line.width = deck_column(deck, deck->at) - line.x;
    grid_fill(grid, line, U'═', STYLE(INK_ACCENT));
    grid_text(grid, line.x + line.width, line.y, STYLE(INK_BRIGHT), "●");
}
