#include "view/effects.h"

#include "base/rng.h"
#include "view/effects_draw.h"
#include "view/icon.h"

void effects_advance(struct effects *effects, int ticks)
{
    int kept = 0;

    for (int i = 0; i < effects->count; i++) {
        struct effect effect = effects->list[i];

        effect.age += clamp_int(ticks, 0, LAST_TICK);
        if (effect.age < sparks_life(&effect.event))
            effects->list[kept++] = effect;
    }
    effects->count = kept;
}

void effects_add(struct effects *effects, const struct event *events, int count)
{
    for (int i = 0; i < count; i++) {
        /* However much breaks at once, there is room left to show who fell. */
        int room = events[i].type == EVENT_DEATH ? MAX_EFFECTS : MAX_EFFECTS - MAX_PLAYERS;

        if (effects->count < room && sparks_life(&events[i]) > 0)
            effects->list[effects->count++] = (struct effect){events[i], 0};
    }
}

/* Blank, and not a space between words. */
static bool is_clear(const struct grid *grid, int x, int y)
{
    for (int i = -1; i <= 1; i++) {
        const struct cell *cell = grid_cell(grid, x + i, y);

        if (cell ? cell->code != ' ' || cell->attrs || cell->bg > INK_PANEL : i == 0)
            return false;
    }
    return true;
}

static void draw_flake(struct grid *grid, const struct look *look, struct rng *dice, int age)
{
    enum { SLOWEST_FALL = 5 * TICKS_PER_SECOND, PACE = 3 };
    static const uint32_t shapes[] = {U'▀', U'•', U'▄', U'·'};
    static const char plain_shapes[] = "'*,.";
    int fall = SLOWEST_FALL - rng_below(dice, SLOWEST_FALL / 2);
    int since = age - rng_below(dice, CONFETTI_TICKS - SLOWEST_FALL);
    int x = rng_below(dice, grid->width), player = rng_below(dice, MAX_PLAYERS);

    since -= age % PACE; /* all move together, so two frames in three cost nothing */
    int y = since * grid->height / fall, shape = (since / PACE + player) % COUNT(shapes);

    x += abs_int(since / (2 * PACE) % 4 - 2) - 1;
    if (since >= 0 && is_clear(grid, x, y))
        grid_put(grid, x, y, look->ascii ? (uint32_t)plain_shapes[shape] : shapes[shape],
                 STYLE(icon_player_colour(look, player, NO_TEAM)));
}

void effects_confetti(struct grid *grid, struct rect area, const struct look *look, int age)
{
    static const int cells_a_flake[] = {[SPARKLE_FULL] = 14, [SPARKLE_THIN] = 60};
    enum { MOST_FLAKES = 400 };
    struct grid part = grid_part(grid, area);
    struct rng dice = {0};

    if (look->reduced_motion || look->sparkle == SPARKLE_OFF || age >= CONFETTI_TICKS)
        return;
    for (int i = min_int(part.width * part.height / cells_a_flake[look->sparkle], MOST_FLAKES);
         i > 0; i--)
        draw_flake(&part, look, &dice, age);
}
