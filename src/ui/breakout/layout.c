#include "ui/breakout/layout.h"

#include <stdio.h>

enum { BARS = 2 };

struct size breakout_layout_min_size(void)
{
    return (struct size){BREAKOUT_LEAST_WIDTH, BREAKOUT_LEAST_HEIGHT + BARS};
}

void breakout_layout_follow(struct ui *ui, struct ball_trail *trail, const struct breakout *game,
                            const struct breakout *next)
{
    static const struct {
        int news;
        enum sound sound;
    } sounds[] = {
        {BREAKOUT_HIT_WALL, SOUND_BOUNCE}, {BREAKOUT_HIT_PADDLE, SOUND_PADDLE},
        {BREAKOUT_CRACKED, SOUND_CRACK},   {BREAKOUT_BROKE, SOUND_BRICK},
        {BREAKOUT_MISSED, SOUND_LOSE},
    };

    for (int i = 0; i < COUNT(sounds); i++)
        if (next->news & sounds[i].news)
            ui_sound(ui, sounds[i].sound);
    if (next->status == BREAKOUT_CLEARED && game->status != BREAKOUT_CLEARED)
        ui_sound(ui, SOUND_WIN);
    ball_trail_follow(trail, next->status == BREAKOUT_FLYING ? game : next);
}

void breakout_layout_draw_header(struct grid *grid, const char *title, const struct breakout *game)
{
    uint8_t colour = game->lives == 1 ? BREAKOUT_DANGER : BREAKOUT_GOLD;
    char score[48];

    /* The spaces are for the lives, which have colours of their own. */
    snprintf(score, sizeof score, "Score %d%*s", game->score, 2 * BREAKOUT_LIVES + 2, "");
    chrome_header(grid, title, score);
    for (int i = 0; i < BREAKOUT_LIVES; i++)
        grid_text(grid, grid->width - 2 * (BREAKOUT_LIVES - i), 0,
                  STYLE(i < game->lives ? colour : INK_DIM), i < game->lives ? "●" : "·");
}
