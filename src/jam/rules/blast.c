#include "jam/rules/blast.h"

/* The bomb that is most to blame, so far, for burning a player. */
struct death_cause {
    int victim, attacker;
    int countdown, distance;
};

/* Everything is listed in the order first reached, which decides ids, points and ranks. */
struct blast {
    struct jam_game *game;
    struct jam_fire *fire;
    struct jam_set queued, occupied;
    int bomb_count, block_count, cause_count;
    uint8_t bombs[JAM_SLOTS];
    uint8_t blocks[JAM_CELLS];
    struct death_cause causes[JAM_PLAYERS];
};

void jam_award(struct jam_game *game, int id, int points)
{
    game->players[id].score = max_int(game->players[id].score + points, 0);
}

void jam_kill(struct jam_game *game, int id)
{
    if (!game->players[id].alive)
        return;
    game->players[id].alive = false;
    for (int other = 0; other < JAM_PLAYERS; other++)
        game->players[id].died += !game->players[other].alive;
}

void jam_hit(struct jam_game *game, int victim, int attacker)
{
    struct jam_player *player = &game->players[victim];

    if (player->respawning > 0)
        return;
    player->attacker = attacker;
    jam_award(game, victim, game->rules.points_death);
    if (attacker != victim)
        jam_award(game, attacker, game->rules.points_kill);
    if (game->countdown == 0)
        jam_kill(game, victim);
    else
        player->respawning = game->rules.respawn_time;
}

static void queue_bomb(struct blast *blast, int slot)
{
    jam_set_add(&blast->queued, blast->game->bombs.slot[slot].cell);
    blast->bombs[blast->bomb_count++] = slot;
}

static void note_victim(struct blast *blast, struct death_cause new)
{
    for (struct death_cause *old = blast->causes; old < blast->causes + blast->cause_count; old++) {
        if (old->victim != new.victim)
            continue;
        if (new.countdown < old->countdown ||
            (new.countdown == old->countdown &&new.distance < old->distance))
            *old = new;
        return;
    }
    blast->causes[blast->cause_count++] = new;
}

static void burn(struct blast *blast, const struct jam_item *bomb, int cell, int distance)
{
    struct jam_game *game = blast->game;

    if (!jam_set_has(&game->flames, cell)) {
        jam_set_add(&game->flames, cell);
        blast->fire->owner[cell] = bomb->owner;
        if (jam_set_has(&game->blocks, cell))
            blast->blocks[blast->block_count++] = cell;
    }
    if (jam_set_has(&blast->occupied, cell))
        note_victim(blast, (struct death_cause){jam_player_at(game, cell), bomb->owner,
                                                bomb->countdown, distance});
}

static void cast_ray(struct blast *blast, const struct jam_item *bomb, enum jam_action direction)
{
    struct jam_game *game = blast->game;
    int cell = bomb->cell;

    for (int distance = 1; distance <= bomb->range; distance++) {
        cell = jam_neighbour(cell, direction);
        if (cell == JAM_NOWHERE || jam_set_has(&game->walls, cell))
            return;
        burn(blast, bomb, cell, distance);
        if (jam_set_has(&game->blocks, cell))
            return;
        if (jam_set_has(&game->bombs.cells, cell) && !jam_set_has(&blast->queued, cell))
            queue_bomb(blast, jam_items_find(&game->bombs, cell));
        if (jam_set_has(&game->bonuses.cells, cell))
            jam_items_remove(&game->bonuses, cell);
    }
}

static void break_block(struct blast *blast, int cell)
{
    struct jam_game *game = blast->game;

    jam_set_remove(&game->blocks, cell);
    jam_award(game, blast->fire->owner[cell], game->rules.points_block);
    for (int kind = 0; kind < JAM_BONUS_KINDS; kind++)
        if (jam_set_has(&game->hidden[kind], cell))
            jam_items_add(&game->bonuses,
                          (struct jam_item){.id = game->next_id++, .cell = cell, .kind = kind});
}

static void spread_fire(struct blast *blast)
{
    const struct jam_items *bombs = &blast->game->bombs;

    for (int slot = 0; slot < bombs->slots; slot++)
        if (bombs->slot[slot].present && bombs->slot[slot].countdown == 0)
            queue_bomb(blast, slot);
    for (int i = 0; i < blast->bomb_count; i++) {
        const struct jam_item *bomb = &bombs->slot[blast->bombs[i]];

        burn(blast, bomb, bomb->cell, 0);
        for (int direction = 0; direction < JAM_MOVES; direction++)
            cast_ray(blast, bomb, direction);
    }
}

void jam_blast(struct jam_game *game, struct jam_fire *fire)
{
    struct blast blast = {.game = game, .fire = fire};

    for (int id = 0; id < JAM_PLAYERS; id++)
        if (game->players[id].alive)
            jam_set_add(&blast.occupied, game->players[id].cell);
    spread_fire(&blast);
    for (int i = 0; i < blast.block_count; i++)
        break_block(&blast, blast.blocks[i]);
    for (int i = 0; i < blast.cause_count; i++)
        jam_hit(game, blast.causes[i].victim, blast.causes[i].attacker);
    for (int slot = 0; slot < game->bombs.slots; slot++) {
        const struct jam_item *bomb = &game->bombs.slot[slot];

        if (bomb->present && jam_set_has(&blast.queued, bomb->cell))
            jam_items_remove(&game->bombs, bomb->cell);
    }
}
