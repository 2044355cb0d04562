/* One step of a game, phase by phase. The order is part of the rules. */
#include "jam/rules/blast.h"
#include "jam/rules/game.h"

enum { STUNNED_TICKS = 2 };

/* Whether player `id` could stand on `cell`, which may be JAM_NOWHERE. */
static bool has_room(const struct jam_game *game, int id, int cell)
{
    if (cell == JAM_NOWHERE || jam_set_has(&game->walls, cell) ||
        jam_set_has(&game->blocks, cell) || jam_set_has(&game->bombs.cells, cell))
        return false;

    int there = jam_player_at(game, cell);

    return there < 0 || there == id;
}

static int find_home(const struct jam_game *game, int id)
{
    int corner = jam_corner_cell(game->players[id].corner);
    int x = jam_x(corner), y = jam_y(corner);

    for (int radius = 0; radius < JAM_WIDTH; radius++)
        for (int row = y - radius; row <= y + radius; row++)
            for (int column = x - radius; column <= x + radius; column++)
                if (has_room(game, id, jam_cell(column, row)))
                    return jam_cell(column, row);
    return game->players[id].cell;
}

static void respawn(struct jam_game *game)
{
    for (int id = 0; id < JAM_PLAYERS; id++) {
        struct jam_player *player = &game->players[id];

        if (player->respawning == 0)
            continue;
        if (player->respawning == game->rules.respawn_time)
            player->cell = find_home(game, id);
        player->respawning--;
    }
}

static void drop_wall(struct jam_game *game)
{
    int cell = jam_spiral(game->tick - game->rules.sudden_death);

    if (cell == JAM_NOWHERE)
        return;

    int victim = jam_player_at(game, cell);

    jam_set_add(&game->walls, cell);
    jam_set_remove(&game->blocks, cell);
    jam_items_remove(&game->bombs, cell);
    jam_items_remove(&game->bonuses, cell);
    if (victim >= 0)
        jam_kill(game, victim);
}

/* Returns whether any bomb is due. A due bomb still counts against its owner for this tick. */
static bool burn_fuses(struct jam_game *game)
{
    bool due = false;

    for (int id = 0; id < JAM_PLAYERS; id++)
        game->players[id].bombs_left = game->players[id].max_bombs;
    for (int slot = 0; slot < game->bombs.slots; slot++) {
        struct jam_item *bomb = &game->bombs.slot[slot];

        if (!bomb->present)
            continue;
        due |= --bomb->countdown == 0;
        if (game->players[bomb->owner].bombs_left > 0)
            game->players[bomb->owner].bombs_left--;
    }
    return due;
}

void jam_step_board(struct jam_game *game, struct jam_fire *fire)
{
    game->tick++;
    respawn(game);
    if (game->countdown > 0)
        game->countdown--;
    if (game->countdown == 0)
        drop_wall(game);
    game->flames = (struct jam_set){0};
    if (burn_fuses(game))
        jam_blast(game, fire);
}

static void lay_bomb(struct jam_game *game, int id)
{
    struct jam_player *player = &game->players[id];

    if (player->bombs_left == 0 || player->respawning > 0 ||
        jam_set_has(&game->bombs.cells, player->cell))
        return;
    player->bombs_left--;
    jam_items_add(&game->bombs, (struct jam_item){.id = game->next_id++,
                                                  .cell = player->cell,
                                                  .owner = id,
                                                  .countdown = game->rules.fuse,
                                                  .range = player->range});
}

static void collect_bonus(struct jam_game *game, struct jam_player *player)
{
    int slot = jam_items_find(&game->bonuses, player->cell);

    if (slot < 0)
        return;
    if (game->bonuses.slot[slot].kind == JAM_BONUS_BOMB)
        player->max_bombs++;
    else
        player->range++;
    jam_items_remove(&game->bonuses, player->cell);
}

static void move(struct jam_game *game, const struct jam_fire *fire, int id, enum jam_action way)
{
    struct jam_player *player = &game->players[id];
    int target = jam_neighbour(player->cell, way);
    bool stunned = player->respawning > max_int(game->rules.respawn_time - STUNNED_TICKS, 0);

    if (stunned || !has_room(game, id, target))
        return;
    player->cell = target;
    collect_bonus(game, player);
    if (jam_set_has(&game->flames, target))
        jam_hit(game, id, fire->owner[target]);
}

void jam_step_player(struct jam_game *game, const struct jam_fire *fire, int id,
                     enum jam_action action)
{
    struct jam_player *player = &game->players[id];

    player->timed_out = player->alive && action == JAM_NO_ACTION;
    if (player->alive && action == JAM_BOMB)
        lay_bomb(game, id);
    else if (player->alive && action < JAM_STAY)
        move(game, fire, id, action);
}

static void score_and_check_end(struct jam_game *game)
{
    int alive = 0, survivor = 0;

    for (int id = 0; id < JAM_PLAYERS; id++) {
        if (!game->players[id].alive)
            continue;
        jam_award(game, id, game->rules.points_tick);
        survivor = id;
        alive++;
    }
    game->finished = alive <= 1;
    if (alive == 1)
        jam_award(game, survivor, game->rules.points_survivor);
}

void jam_step(struct jam_game *game, const enum jam_action actions[JAM_PLAYERS])
{
    struct jam_fire fire;

    jam_step_board(game, &fire);
    for (int id = 0; id < JAM_PLAYERS; id++)
        jam_step_player(game, &fire, id, actions[id]);
    score_and_check_end(game);
}
