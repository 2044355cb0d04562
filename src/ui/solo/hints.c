#include "ui/solo/hints.h"

#include <stdio.h>

#include "base/text.h"
#include "game/arena/closing_walls.h"
#include "ui/match/arena_layout.h"
#include "ui/widget/key_labels.h"

enum { HINT_SIZE = 2 * KEYS_TEXT_SIZE + 64, HURRY_SHOWN = 3 * TICKS_PER_SECOND };

static bool is_in_line_of_fire(const struct world *world, struct point tile)
{
    for (const struct bomb *bomb = world->bombs; bomb < world->bombs + world->bomb_count; bomb++) {
        enum direction dir = direction_towards(bomb->at, tile);

        for (int i = 0; i <= bomb->range; i++) {
            struct point at = point_move(bomb->at, dir, i);

            if (tile_block(world_tile(world, at)) == BLOCK_WALL)
                break;
            if (point_equal(at, tile))
                return true;
        }
    }
    return false;
}

/* It goes by the state of the arena alone, so it keeps up with whatever the player does. */
static uint8_t tutorial_hint(const struct ui *ui, const struct world *world, char out[HINT_SIZE])
{
    const struct player *player = &world->players[0];
    char first[KEYS_TEXT_SIZE], second[KEYS_TEXT_SIZE];

    if (is_in_line_of_fire(world, player_tile(player))) {
        text_copy(out, HINT_SIZE, "Run! Hide round a corner");
        return INK_BAD;
    }
    if (world->bomb_count + world->blast_count > 0)
        text_copy(out, HINT_SIZE, "Safe here. Let it burn out");
    else if (world->quest.score > 0)
        text_copy(out, HINT_SIZE, "Fire pierces crates: burn the monster");
    else if (point_equal(player_tile(player), player->home))
        snprintf(out, HINT_SIZE, "Move with %s or %s", movement_keys_label(ui, 0, first),
                 movement_keys_label(ui, 1, second));
    else
        snprintf(out, HINT_SIZE, "Next to a crate, press %s",
                 key_name(ui->settings->bindings.keys[0][ACTION_BOMB], first));
    return INK_KEY;
}

/* Returns the colour of the hint, or INK_NONE for none. */
static uint8_t choose_hint(const struct ui *ui, const struct world *world, bool lesson,
                           char out[HINT_SIZE])
{
    const struct quest *quest = &world->quest;
    int left = closing_walls_ticks_left(world);

    if (left <= HURRY_TICKS && left > HURRY_TICKS - HURRY_SHOWN) {
        text_copy(out, HINT_SIZE, "Hurry! At 0:00 you lose a life");
        return INK_BAD;
    }
    if (lesson && (quest->exit_state != EXIT_OPEN || world->bomb_count > 0))
        return tutorial_hint(ui, world, out);
    text_copy(out, HINT_SIZE,
              world_tile(world, quest->exit)->flags & TILE_SOLID
                  ? "The exit is under the marked crate"
                  : "Step into the exit");
    return quest->exit_state == EXIT_OPEN ? INK_GOOD : INK_NONE;
}

void hints_draw(struct ui *ui, const struct match *match, struct grid *grid, struct rect field,
                bool lesson)
{
    char hint[HINT_SIZE];
    uint8_t ink = choose_hint(ui, &match->state.world, lesson, hint);

    if (ink != INK_NONE)
        arena_layout_draw_hint(grid, field, ink, hint);
}
