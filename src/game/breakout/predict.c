#include "game/breakout/predict.h"

/* A key that is still on its way may yet save such a ball. */
static bool seems_missed(const struct breakout *game)
{
    return game->news & BREAKOUT_MISSED || (game->dy > 0 && game->y > PADDLE_TOP * BALL_FINE);
}

static void copy_ball(struct breakout *shown, const struct breakout *ahead)
{
    shown->level = ahead->level;
    shown->status = ahead->status;
    shown->x = ahead->x;
    shown->y = ahead->y;
    shown->dx = ahead->dx;
    shown->dy = ahead->dy;
}

void breakout_predict(struct breakout *shown, const struct breakout *game,
                      const struct paddle_command *commands, int ticks)
{
    struct breakout ahead = *game;
    bool ball_waits = false;

    *shown = *game;
    for (int i = 0; i < ticks; i++) {
        breakout_step(&ahead, commands[i]);
        ball_waits = ball_waits || seems_missed(&ahead) || breakout_is_over(&ahead);
        if (!ball_waits)
            copy_ball(shown, &ahead);
    }
    shown->paddle = ahead.paddle;
    shown->target = ahead.target;
}

void breakout_ease(struct breakout *shown, const struct breakout *before)
{
    bool goes_back = (before->target - before->paddle) * (shown->paddle - before->paddle) < 0;

    if (!goes_back)
        return;
    shown->paddle = (shown->paddle + before->paddle) / 2;
    if (shown->status == BREAKOUT_SERVING)
        shown->x = shown->paddle * BALL_FINE;
}
