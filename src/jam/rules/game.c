/* Sets up a game and answers queries about it. step.c and blast.c advance it. */
#include "jam/rules/game.h"

#include <assert.h>
#include <string.h>

#include "jam/rules/dotnet_rng.h"

const struct jam_rules jam_contest_rules = {
    .range = 2,
    .fuse = 8,
    .bomb_bonuses = 8,
    .fire_bonuses = 8,
    .sudden_death = 240,
    .respawn_time = 10,
    .shuffle_players = 1,
    .shuffle_blocks = 1,
    .points_block = 5,
    .points_kill = 20,
    .points_death = -10,
    .points_survivor = 50,
};

static bool is_by_a_corner(int cell)
{
    int x = jam_x(cell), y = jam_y(cell);

    return min_int(x, JAM_WIDTH - 1 - x) + min_int(y, JAM_HEIGHT - 1 - y) <= 1;
}

static void lay_board(struct jam_game *game, struct dotnet_rng *rng)
{
    int candidates[JAM_CELLS] = {0};
    int count = 0;

    for (int cell = 0; cell < JAM_CELLS; cell++) {
        if (jam_x(cell) % 2 == 1 && jam_y(cell) % 2 == 1)
            jam_set_add(&game->walls, cell);
        else if (!is_by_a_corner(cell))
            candidates[count++] = cell;
    }
    if (game->rules.shuffle_blocks)
        dotnet_rng_shuffle(rng, candidates, count);
    for (int i = 0; i < JAM_BLOCKS; i++)
        jam_set_add(&game->blocks, candidates[i]);
}

static void seat_players(struct jam_game *game, struct dotnet_rng *rng)
{
    int colors[] = {0xd81b60, 0x1e88e5, 0xffc107, 0x00997f};
    int corners[] = {JAM_TOP_LEFT, JAM_TOP_RIGHT, JAM_BOTTOM_LEFT, JAM_BOTTOM_RIGHT};

    dotnet_rng_shuffle(rng, colors, JAM_PLAYERS);
    if (game->rules.shuffle_players)
        dotnet_rng_shuffle(rng, corners, JAM_PLAYERS);
    for (int id = 0; id < JAM_PLAYERS; id++)
        game->players[id] = (struct jam_player){
            .color = colors[corners[id]],
            .cell = jam_corner_cell(corners[id]),
            .corner = corners[id],
            .bombs_left = 1,
            .max_bombs = 1,
            .range = game->rules.range,
            .alive = true,
        };
}

/* The numbers drawn are cells, not blocks: the contest hides bonuses in the top rows only. */
static void hide_bonuses(struct jam_game *game, struct dotnet_rng *rng)
{
    int cells[JAM_BLOCKS];
    int left = JAM_BLOCKS;

    for (int i = 0; i < JAM_BLOCKS; i++)
        cells[i] = i;
    for (int i = 0; i < game->rules.bomb_bonuses + game->rules.fire_bonuses; i++) {
        int at = dotnet_rng_below(rng, left--);
        int kind = i < game->rules.bomb_bonuses ? JAM_BONUS_BOMB : JAM_BONUS_FIRE;

        jam_set_add(&game->hidden[kind], cells[at]);
        memmove(&cells[at], &cells[at + 1], (size_t)(left - at) * sizeof *cells);
    }
}

void jam_begin(struct jam_game *game, const struct jam_rules *rules, int32_t seed)
{
    struct dotnet_rng rng;

    assert(rules->bomb_bonuses + rules->fire_bonuses <= JAM_BLOCKS);
    *game = (struct jam_game){.rules = *rules, .tick = 1, .countdown = rules->sudden_death - 1};
    dotnet_rng_seed(&rng, seed);
    lay_board(game, &rng);
    seat_players(game, &rng);
    hide_bonuses(game, &rng);
}

static bool is_ahead(const struct jam_player *a, const struct jam_player *b)
{
    if (a->score != b->score)
        return a->score > b->score;
    return a->alive != b->alive ? a->alive : a->died > b->died;
}

int jam_rank(const struct jam_game *game, int id)
{
    int rank = 1;

    for (int other = 0; other < JAM_PLAYERS; other++)
        rank += is_ahead(&game->players[other], &game->players[id]);
    return rank;
}

static void close_gaps(struct jam_items *items)
{
    int kept = 0;

    for (int i = 0; i < items->slots; i++)
        if (items->slot[i].present)
            items->slot[kept++] = items->slot[i];
    memset(&items->slot[kept], 0, (size_t)(items->slots - kept) * sizeof *items->slot);
    memset(items->free, 0, sizeof items->free);
    items->slots = kept;
    items->free_count = 0;
}

void jam_keep_visible(struct jam_game *game)
{
    memset(game->hidden, 0, sizeof game->hidden);
    game->next_id = 0;
    close_gaps(&game->bombs);
    close_gaps(&game->bonuses);
    for (int id = 0; id < JAM_PLAYERS; id++)
        game->players[id].died = game->players[id].attacker = 0;
}

int jam_spiral(int index)
{
    for (int ring = 0; ring <= JAM_HEIGHT / 2; ring++) {
        int across = JAM_WIDTH - 1 - 2 * ring, down = JAM_HEIGHT - 1 - 2 * ring;

        if (index <= across)
            return jam_cell(ring + index, ring);
        if (down == 0)
            break;
        if (index <= across + down)
            return jam_cell(ring + across, ring + index - across);
        if (index <= 2 * across + down)
            return jam_cell(ring + 2 * across + down - index, ring + down);
        if (index < 2 * (across + down))
            return jam_cell(ring, ring + 2 * (across + down) - index);
        index -= 2 * (across + down);
    }
    return JAM_NOWHERE;
}

void jam_items_add(struct jam_items *items, struct jam_item item)
{
    int slot = items->free_count > 0 ? items->free[--items->free_count] : items->slots++;

    assert(slot < JAM_SLOTS);
    item.present = true;
    items->slot[slot] = item;
    jam_set_add(&items->cells, item.cell);
}

int jam_items_find(const struct jam_items *items, int cell)
{
    if (jam_set_has(&items->cells, cell))
        for (int i = 0; i < items->slots; i++)
            if (items->slot[i].present && items->slot[i].cell == cell)
                return i;
    return -1;
}

void jam_items_remove(struct jam_items *items, int cell)
{
    int slot = jam_items_find(items, cell);

    if (slot < 0)
        return;
    items->slot[slot].present = false;
    items->free[items->free_count++] = slot;
    jam_set_remove(&items->cells, cell);
}
