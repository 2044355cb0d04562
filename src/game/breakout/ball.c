#include "game/breakout/ball.h"

#include "base/util.h"

enum {
    STEPS_PER_SECOND = 20, /* as in the arena: a session steps both on one clock */
    RADIUS = BALL_RADIUS * BALL_FINE,
    /* The ball is swept in hops of no more than this, a sixth of its own radius. */
    LONGEST_HOP = BALL_FINE,
    PADDLE_REACH = (PADDLE_WIDTH / 2 + BALL_RADIUS) * BALL_FINE,
    PADDLE_DEPTH = 16 * BALL_FINE,
    WIDEST_ANGLE = 1072, /* 60 degrees, in radians times BALL_FINE */
    LAUNCH_ANGLE = WIDEST_ANGLE / 4,
};

/* Points the ball `angle` off straight up. By Taylor's series: integers agree on every machine. */
static void aim(struct breakout *game, int angle)
{
    int square = angle * angle / BALL_FINE;
    int sine = BALL_FINE;
    int cosine = BALL_FINE;

    for (int n = 6; n > 0; n -= 2) {
        sine = BALL_FINE - sine * square / (n * (n + 1) * BALL_FINE);
        cosine = BALL_FINE - cosine * square / (n * (n - 1) * BALL_FINE);
    }
    game->dx = sine * angle / BALL_FINE;
    game->dy = -cosine;
}

void ball_launch(struct breakout *game)
{
    game->status = BREAKOUT_FLYING;
    game->news |= BREAKOUT_HIT_PADDLE;
    aim(game, game->paddle > FIELD_WIDTH / 2 ? -LAUNCH_ANGLE : LAUNCH_ANGLE);
}

static void hit_brick(struct breakout *game, int row, int column)
{
    uint8_t *brick = &game->level.bricks[row][column];

    if (*brick == BRICK_REINFORCED) {
        *brick = BRICK_CRACKED;
        game->score += CRACK_POINTS;
        game->news |= BREAKOUT_CRACKED;
        return;
    }
    game->score += *brick == BRICK_CRACKED ? CRACKED_POINTS : PLAIN_POINTS;
    game->news |= BREAKOUT_BROKE;
    *brick = BRICK_NONE;
    if (!(game->breached >> row & 1))
        game->speed = min_int(game->speed + game->speed / 20, BALL_TOP_SPEED * BALL_FINE);
    game->breached |= 1 << row;
}

/* Whether the ball, at `at` on some axis, overlaps the stretch from `start`, `length` long. */
static bool overlaps(int at, int start, int length)
{
    return at + RADIUS > start * BALL_FINE && at - RADIUS < (start + length) * BALL_FINE;
}

/* Hits every brick that a ball at (x, y) would overlap. Returns whether there was one. */
static bool hit_bricks(struct breakout *game, int x, int y)
{
    bool hit = false;

    for (int row = 0; row < BRICK_ROWS; row++) {
        if (!overlaps(y, BRICKS_TOP + row * BRICK_HEIGHT, BRICK_HEIGHT))
            continue;
        for (int column = 0; column < BRICK_COLUMNS; column++) {
            if (game->level.bricks[row][column] &&
                overlaps(x, BRICKS_LEFT + column * BRICK_WIDTH, BRICK_WIDTH)) {
                hit_brick(game, row, column);
                hit = true;
            }
        }
    }
    return hit;
}

/* Moves the ball to (x, y) if it can go there. Returns false if it hit something instead. */
static bool hop_to(struct breakout *game, int x, int y)
{
    if (x < RADIUS || x > FIELD_WIDTH * BALL_FINE - RADIUS || y < RADIUS) {
        game->news |= BREAKOUT_HIT_WALL;
        return false;
    }
    if (hit_bricks(game, x, y))
        return false;
    game->x = x;
    game->y = y;
    return true;
}

static void meet_paddle(struct breakout *game)
{
    int offset = game->x - game->paddle * BALL_FINE;
    int depth = game->y + RADIUS - PADDLE_TOP * BALL_FINE;
    int half = PADDLE_WIDTH / 2 * BALL_FINE;

    if (game->dy <= 0 || depth < 0 || depth > PADDLE_DEPTH || abs_int(offset) > PADDLE_REACH)
        return;
    aim(game, clamp_int(offset, -half, half) * WIDEST_ANGLE / half);
    game->news |= BREAKOUT_HIT_PADDLE;
}

void ball_fly(struct breakout *game)
{
    for (int left = game->speed / STEPS_PER_SECOND; left > 0; left -= LONGEST_HOP) {
        int length = min_int(left, LONGEST_HOP);

        /* One axis at a time, which tells the side of a brick from its face. */
        if (!hop_to(game, game->x + game->dx * length / BALL_FINE, game->y))
            game->dx = -game->dx;
        if (!hop_to(game, game->x, game->y + game->dy * length / BALL_FINE))
            game->dy = -game->dy;
        meet_paddle(game);
    }
}
