#include "view/effects.h"

#include "base/rng.h"
#include "view/effects_draw.h"

void effects_advance(struct effects *effects, int ticks)
{
    int kept = 0;

    for (int i = 0; i < effects->count; i++) {
        struct effect effect = effects->list[i];

        effect.age += clamp_int(ticks, 0, LAST_TICK);
        if (effect.age < effect_duration(&effect.event))
            effects->list[kept++] = effect;
    }
    effects->count = kept;
}

void effects_add(struct effects *effects, const struct event *events, int count)
{
    for (int i = 0; i < count; i++) {
        /* However much breaks at once, there is room left to show who fell. */
        int room = events[i].type == EVENT_DEATH ? MAX_EFFECTS : MAX_EFFECTS - MAX_PLAYERS;

        if (effects->count < room && effect_duration(&events[i]) > 0)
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

static void draw_flake(struct grid *grid, const struct display_mode *display, struct rng *rng,
                       int age)
{
    enum { SLOWEST_FALL = 5 * TICKS_PER_SECOND, PACE = 3 };
    static const uint32_t shapes[] = {U'▀', U'•', U'▄', U'·'};
    static const char plain_shapes[] = "'*,.";
    int fall = SLOWEST_FALL - rng_below(rng, SLOWEST_FALL / 2);
    int since = age - rng_below(rng, CONFETTI_TICKS - SLOWEST_FALL);
    int x = rng_below(rng, grid->width), player = rng_below(rng, MAX_PLAYERS);

    since -= age % PACE; /* all move together, so two frames in three cost nothing */
    int y = since * grid->height / fall, shape = (since / PACE + player) % COUNT(shapes);

    x += abs_int(since / (2 * PACE) % 4 - 2) - 1;
    if (since >= 0 && is_clear(grid, x, y))
        grid_put(grid, x, y, display->ascii ? (uint32_t)plain_shapes[shape] : shapes[shape],
                 STYLE(player_colour(display, player, NO_TEAM)));
}

void effects_confetti(struct grid *grid, struct rect area, const struct display_mode *display,
                      int age)
{
    static const int cells_a_flake[] = {[EFFECTS_FULL] = 14, [EFFECTS_FEW] = 60};
    enum { MOST_FLAKES = 400 };
    struct grid part = grid_part(grid, area);
    struct rng rng = {0};

    if (display->reduced_motion || display->effect_level == EFFECTS_OFF || age >= CONFETTI_TICKS)
        return;
    for (int i =
             min_int(part.width * part.height / cells_a_flake[display->effect_level], MOST_FLAKES);
         i > 0; i--)
        draw_flake(&part, display, &rng, age);
}
