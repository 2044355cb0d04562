#include "game/arena/visibility.h"

#include "game/arena/movement.h"

static void hide_crate_contents(struct world *world)
{
    for (int y = 0; y < world->height; y++)
        for (int x = 0; x < world->width; x++)
            if (world->tiles[y][x].flags & TILE_SOLID)
                world->tiles[y][x].item = ITEM_NONE;
    if (world->quest.exit_state == EXIT_SHUT &&
        world_tile(world, world->quest.exit)->flags & TILE_SOLID) {
        world->quest.exit_state = EXIT_NONE;
        world->quest.exit = point_at(0, 0);
    }
}

/* The crown shows above the leaves. */
static bool is_in_bush(const struct world *world, const struct player *player)
{
    return player_is_afoot(player) && !player->crowned &&
           tile_block(world_tile(world, player_tile(player))) == BLOCK_BUSH;
}

void world_visible(struct world *out, const struct world *world, unsigned seats)
{
    bool radar = false;

    *out = *world;
    out->rng = (struct rng){0};
    for (int i = 0; i < world->player_count; i++) {
        struct player *player = &out->players[i];

        if (seats >> i & 1 && player->carried[ITEM_RADAR])
            radar = true;
        if (is_in_bush(out, player) && !(seats & world_side(out, i))) {
            player->state = PLAYER_UNSEEN;
            player->body = walker_at(player->home);
        }
    }
    if (!radar)
        hide_crate_contents(out);
}
