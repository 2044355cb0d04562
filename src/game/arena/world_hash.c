/*
 * The hash that replays are checked by. It goes over a list of fields, never over a struct's
 * bytes, which differ between machines. The list is part of SIM_VERSION: add a new field only
 * where it is not zero, as is done for power-ups, so that old hashes stay as they were.
 */
#include "game/arena/world.h"

/* FNV-1a, a whole number at a time. */
static uint64_t hash_values(uint64_t hash, const int *values, int count)
{
    for (int i = 0; i < count; i++)
        hash = (hash ^ (uint32_t)values[i]) * 0x100000001b3U;
    return hash;
}

/* Adds fields that the first version lacked, unless all are zero. */
static uint64_t hash_if_set(uint64_t hash, const int *values, int count)
{
    for (int i = 0; i < count; i++)
        if (values[i])
            return hash_values(hash, values, count);
    return hash;
}

static uint64_t hash_player(uint64_t hash, const struct player *player)
{
    const struct walker *body = &player->body;
    const int walking[] = {body->at.x, body->at.y,     body->facing,         body->heading,
                           body->turn, body->skid,     body->move_cost_left, body->push_ticks,
                           body->held, body->stopping, body->turn_once};
    const int stats[] = {player->state,       player->team,       player->bombs,
                         player->range,       player->speed,      player->curse,
                         player->curse_ticks, player->safe_ticks, player->trapped_ticks,
                         player->hit_by,      player->fell_at};
    const int optional[] = {player->dazed_ticks, player->flight.tiles, player->flight.ticks,
                            player->crowned};

    hash = hash_values(hash_values(hash, walking, COUNT(walking)), stats, COUNT(stats));
    for (int item = 0; item < ITEM_COUNT; item++)
        if (player->carried[item])
            hash = hash_values(hash, (const int[]){item, player->carried[item]}, 2);
    return hash_if_set(hash, optional, COUNT(optional));
}

static uint64_t hash_bomb(uint64_t hash, const struct bomb *bomb)
{
    const int fields[] = {bomb->at.x,  bomb->at.y,  bomb->born,  bomb->due,
                          bomb->owner, bomb->range, bomb->slide, bomb->remote};
    const int optional[] = {bomb->spike, bomb->rubber, bomb->flight.tiles, bomb->flight.ticks};

    return hash_if_set(hash_values(hash, fields, COUNT(fields)), optional, COUNT(optional));
}

static uint64_t hash_blast(uint64_t hash, const struct blast *blast)
{
    const uint8_t *reach = blast->reach;
    const int fields[] = {blast->at.x,     blast->at.y,     blast->born,   blast->lit,
                          blast->owner,    blast->starter,  reach[DIR_UP], reach[DIR_DOWN],
                          reach[DIR_LEFT], reach[DIR_RIGHT]};

    return hash_values(hash, fields, COUNT(fields));
}

static uint64_t hash_monster(uint64_t hash, const struct monster *monster)
{
    const int fields[] = {monster->at.x,   monster->at.y,           monster->kind,
                          monster->facing, monster->move_cost_left, monster->health,
                          monster->wait,   monster->flinch,         monster->roused};

    return hash_values(hash, fields, COUNT(fields));
}

uint64_t quest_hash(uint64_t hash, const struct world *world)
{
    const struct quest *quest = &world->quest;
    const struct boss *boss = &quest->boss;
    const int fields[] = {world->objective, (int)quest->score, quest->pace,     quest->exit_state,
                          quest->exit.x,    quest->exit.y,     quest->lives[0], quest->lives[1]};
    const int boss_fields[] = {boss->at.x, boss->at.y,           boss->goal.x,      boss->goal.y,
                               boss->kind, boss->health,         boss->full_health, boss->move,
                               boss->age,  boss->move_cost_left, boss->flinch};

    hash = hash_values(hash_values(hash, fields, COUNT(fields)), boss_fields, COUNT(boss_fields));
    for (int i = 0; i < quest->monster_count; i++)
        hash = hash_monster(hash, &quest->monsters[i]);
    for (int i = 0; i < quest->strike_count; i++)
        hash = hash_blast(hash, &quest->strikes[i]);
    return hash;
}

uint64_t contest_hash(uint64_t hash, const struct world *world)
{
    const struct contest *contest = &world->contest;
    const int fields[] = {world->objective, contest->crown.x, contest->crown.y};

    hash = hash_values(hash, fields, COUNT(fields));
    for (int i = 0; i < world->player_count; i++)
        hash = hash_values(hash, &(int){contest->scores[i]}, 1);
    for (int y = 0; y < world->height; y++)
        for (int x = 0; x < world->width; x++)
            hash = hash_values(hash, &(int){contest->paint[y][x]}, 1);
    return hash;
}

uint64_t world_hash(const struct world *world)
{
    const struct closing_walls *closing_walls = &world->closing_walls;
    const int fields[] = {world->tick,           world->over,          world->winners,
                          closing_walls->begins, closing_walls->next,  closing_walls->pace,
                          closing_walls->flip_x, closing_walls->flip_y};
    uint64_t hash = hash_values(world->rng.state, fields, COUNT(fields));

    for (int y = 0; y < world->height; y++) {
        for (int x = 0; x < world->width; x++) {
            const struct tile *tile = &world->tiles[y][x];

            hash = hash_values(hash, &(int){tile->flags << 16 | tile->floor << 8 | tile->item}, 1);
        }
    }
    for (int i = 0; i < world->player_count; i++)
        hash = hash_player(hash, &world->players[i]);
    for (int i = 0; i < world->bomb_count; i++)
        hash = hash_bomb(hash, &world->bombs[i]);
    for (int i = 0; i < world->blast_count; i++)
        hash = hash_blast(hash, &world->blasts[i]);
    if (world_objective(world)->hash)
        hash = world_objective(world)->hash(hash, world);
    return rng_mix(hash, 0);
}
