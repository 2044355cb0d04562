#include "game/arena/encoding.h"

#include <string.h>

#include "game/arena/map_check.h"

void command_wire(struct wire *wire, struct command *command)
{
    /* One byte, as a replay has one for every command given. */
    uint8_t bits = 0;

    if (wire->out)
        bits = command->steer | command->dir << 3 | command->bomb << 6 | command->detonate << 7;
    wire_u8(wire, &bits, UINT8_MAX);

    struct command read = {bits & 7, bits >> 3 & 7, bits >> 6 & 1, bits >> 7};

    wire_require(wire, read.steer < STEER_COUNT && read.dir < DIR_COUNT);
    if (wire->in)
        *command = wire->failed ? (struct command){0} : read;
}

void map_wire(struct wire *wire, struct map *map)
{
    struct map_fault fault;

    wire_text(wire, map->name, sizeof map->name);
    wire_text(wire, map->about, sizeof map->about);
    wire_int8(wire, &map->theme, 0, THEME_COUNT - 1);
    wire_int8(wire, &map->crates, -1, 100);
    wire_int8(wire, &map->width, MAP_MIN_SIDE, MAP_MAX_WIDTH);
    wire_int8(wire, &map->height, MAP_MIN_SIDE, MAP_MAX_HEIGHT);
    for (int y = 0; y < map->height && !wire->failed; y++) {
        wire_bytes(wire, map->grid[y], (size_t)map->width);
        for (int x = 0; x < map->width && !wire->failed; x++)
            wire_require_known(wire, map_symbol_title(map->grid[y][x]) != NULL);
    }
    wire_require(wire, !wire->failed && map_check_form(map, &fault));
}

/* A new rule takes the next tag. No tag is ever changed or used again. */
void rules_wire(struct wire *wire, struct rules *rules)
{
    wire_tagged_int(wire, 1, &rules->fuse, MIN_FUSE, MAX_FUSE);
    wire_tagged_bool(wire, 2, &rules->pierce);
    wire_tagged_int(wire, 3, &rules->hit, 0, HIT_COUNT - 1);
    wire_tagged_int(wire, 4, &rules->trap, 0, MAX_TRAP);
    wire_tagged_int(wire, 5, &rules->clock, 0, LAST_TICK);
    wire_tagged_int(wire, 6, &rules->bombs, 1, MAX_BOMBS_EACH);
    wire_tagged_int(wire, 7, &rules->range, 1, MAX_RANGE);
    wire_tagged_int(wire, 8, &rules->speed, 1, MAX_SPEED);
    wire_tagged_int(wire, 9, &rules->crates, 0, 100);
    wire_tagged_int(wire, 10, &rules->items, 0, 100);
    wire_tagged_bool(wire, 11, &rules->scatter);
    wire_tagged_int(wire, 12, &rules->curses, 0, ALL_CURSES);
    wire_tags_end(wire);
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        wire_tagged_int(wire, item, &rules->weights[item], 0, MAX_WEIGHT);
    wire_tags_end(wire);
}

/* A point from (0, 0) to `last`. */
static void point_wire(struct wire *wire, struct point *point, struct point last)
{
    uint8_t x = point->x;
    uint8_t y = point->y;

    wire_u8(wire, &x, last.x);
    wire_u8(wire, &y, last.y);
    if (wire->in)
        *point = point_at(x, y);
}

void kit_wire(struct wire *wire, struct kit *kit)
{
    wire_int8(wire, &kit->lives, 1, MAX_LIVES);
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        wire_tagged_int(wire, item, &kit->carried[item], 0, item_kinds[item].most);
    wire_tags_end(wire);
}

static void quest_plan_wire(struct wire *wire, struct plan *plan)
{
    struct quest_plan *quest = &plan->quest;
    struct point last = point_at(plan->map.width - 1, plan->map.height - 1);

    wire_require(wire,
                 plan->player_count <= MAX_COOP_PLAYERS && !(plan->modifiers & ~QUEST_MODIFIERS));
    wire_int16(wire, &quest->pace, MIN_PACE, MAX_PACE);
    wire_int16(wire, &quest->crates, -1, MAP_MAX_TILES);
    wire_int8(wire, &quest->boss, 0, BOSS_COUNT - 1);
    wire_int8(wire, &quest->boss_health, 0, BOSS_MAX_HEALTH);
    wire_int8(wire, &quest->monster_count, 0, MAX_MONSTERS);
    for (int i = 0; i < quest->monster_count; i++)
        wire_u8(wire, &quest->monsters[i], MONSTER_COUNT - 1);
    wire_int8(wire, &quest->monster_start_count, 0, MAX_MONSTERS);
    for (int i = 0; i < quest->monster_start_count; i++)
        point_wire(wire, &quest->monster_starts[i], last);
    wire_bool(wire, &quest->exit_is_placed);
    point_wire(wire, &quest->exit, last);
    wire_int8(wire, &quest->prize_count, 0, MAX_PRIZES);
    for (int i = 0; i < quest->prize_count; i++)
        wire_u8(wire, &quest->prizes[i], ITEM_COUNT - 1);
}

/* The players and their objective. Returns how many kits follow. */
static int players_wire(struct wire *wire, struct plan *plan)
{
    wire_int8(wire, &plan->player_count, 1, MAX_PLAYERS);
    wire_require(wire, !wire->failed && plan->player_count <= map_starts(&plan->map));
    for (int i = 0; i < plan->player_count && !wire->failed; i++)
        wire_u8(wire, &plan->teams[i], MAX_PLAYERS - 1);
    wire_int8(wire, &plan->objective, 0, OBJECTIVE_COUNT - 1);
    if (wire->failed || !objective_kinds[plan->objective].is_quest)
        return 0;
    quest_plan_wire(wire, plan);
    return wire->failed ? 0 : plan->player_count;
}

void plan_wire(struct wire *wire, struct plan *plan)
{
    if (wire->in)
        *plan = (struct plan){0};
    rules_wire(wire, &plan->rules);
    map_wire(wire, &plan->map);
    wire_u64(wire, &plan->seed);
    wire_int(wire, &plan->modifiers, 0, ALL_MODIFIERS);

    int kits = players_wire(wire, plan);

    for (int i = 0; i < kits; i++)
        kit_wire(wire, &plan->quest.kits[i]);
}

/* Returns how many kinds of item the writer knew, counting ITEM_NONE. */
static int read_v1_rules(struct wire *wire, struct rules *rules)
{
    int items = 0;

    wire_int8(wire, &rules->fuse, 10, 200);
    wire_bool(wire, &rules->pierce);
    wire_int8(wire, &rules->hit, 0, HIT_TRAPPED);
    wire_int8(wire, &rules->trap, 0, 240);
    wire_int16(wire, &rules->clock, 0, LAST_TICK);
    wire_int8(wire, &rules->bombs, 1, MAX_BOMBS_EACH);
    wire_int8(wire, &rules->range, 1, MAX_RANGE);
    wire_int8(wire, &rules->speed, 1, MAX_SPEED);
    wire_int8(wire, &rules->crates, 0, 100);
    wire_int8(wire, &rules->items, 0, 100);
    wire_bool(wire, &rules->scatter);
    wire_int8(wire, &items, 0, ITEM_SKULL + 1);
    for (int item = ITEM_NONE + 1; item < items; item++)
        wire_int8(wire, &rules->weights[item], 0, MAX_WEIGHT);
    rules->curses = DEFAULT_CURSES;
    return items;
}

void plan_read_v1(struct wire *wire, struct plan *plan)
{
    *plan = (struct plan){0};

    int items = read_v1_rules(wire, &plan->rules);

    map_wire(wire, &plan->map);
    wire_u64(wire, &plan->seed);
    wire_int8(wire, &plan->modifiers, 0, (2 << MODIFIER_REVENGE) - 1);

    int kits = players_wire(wire, plan);

    for (struct kit *kit = plan->quest.kits; kit < plan->quest.kits + kits; kit++) {
        wire_int8(wire, &kit->lives, 1, MAX_LIVES);
        for (int item = ITEM_NONE + 1; item < items; item++)
            wire_int8(wire, &kit->carried[item], 0, item_kinds[item].most);
    }
}

static struct point last_tile(const struct world *world)
{
    return point_at(world->width - 1, world->height - 1);
}

static void walker_wire(struct wire *wire, struct walker *body, const struct world *world)
{
    point_wire(wire, &body->at, centre_of(last_tile(world)));
    wire_u8(wire, &body->facing, DIR_COUNT - 1);
    wire_require(wire, body->at.x > 0 && body->at.y > 0 && body->facing != DIR_NONE);
    wire_u8(wire, &body->heading, DIR_COUNT - 1);
    wire_u8(wire, &body->turn, DIR_COUNT - 1);
    wire_u8(wire, &body->skid, DIR_COUNT - 1);
    wire_u8(wire, &body->move_cost_left, STEP_COST);
    wire_u8(wire, &body->push_ticks, PUSH_TICKS);
    wire_bool(wire, &body->held);
    wire_bool(wire, &body->stopping);
    wire_bool(wire, &body->turn_once);
}

static void flight_wire(struct wire *wire, struct flight *flight)
{
    wire_u8(wire, &flight->tiles, SPRING_TILES + MAP_MAX_WIDTH);
    if (flight->tiles)
        wire_u8(wire, &flight->ticks, THROW_TILES * FLIGHT_PACE);
}

static void player_wire(struct wire *wire, struct player *player, const struct world *world)
{
    walker_wire(wire, &player->body, world);
    point_wire(wire, &player->home, last_tile(world));
    wire_u8(wire, &player->state, PLAYER_STATE_COUNT - 1);
    wire_u8(wire, &player->team, MAX_PLAYERS - 1);
    wire_u8(wire, &player->bombs, MAX_BOMBS_EACH);
    wire_u8(wire, &player->range, MAX_RANGE);
    wire_u8(wire, &player->speed, MAX_SPEED);
    for (int item = 0; item < ITEM_COUNT; item++)
        wire_u8(wire, &player->carried[item], item_kinds[item].most);
    wire_u8(wire, &player->curse, CURSE_COUNT - 1);
    wire_u8(wire, &player->curse_ticks, CURSE_TICKS);
    wire_u8(wire, &player->safe_ticks, UINT8_MAX);
    wire_u8(wire, &player->trapped_ticks, MAX_TRAP);
    wire_u8(wire, &player->dazed_ticks, DAZE_TICKS);
    flight_wire(wire, &player->flight);
    wire_bool(wire, &player->crowned);
    wire_u8(wire, &player->hit_by, NOBODY);
    wire_u16(wire, &player->fell_at, LAST_TICK);
}

/* The tiles are most of a snapshot, so they go a row at a time and are checked after. */
static void tiles_wire(struct wire *wire, struct world *world)
{
    _Static_assert(sizeof(struct tile) == 3, "a tile is three bytes, with no padding");

    for (int y = 0; y < world->height; y++) {
        const struct tile *row = world->tiles[y];
        bool valid = true;

        wire_bytes(wire, world->tiles[y], world->width * sizeof *row);
        for (int x = 0; wire->in && x < world->width; x++)
            valid = valid && row[x].floor < FLOOR_COUNT && row[x].item < ITEM_COUNT;
        wire_require(wire, valid);
    }
}

static void bomb_wire(struct wire *wire, struct bomb *bomb, const struct world *world)
{
    point_wire(wire, &bomb->at, last_tile(world));
    wire_u16(wire, &bomb->born, world->tick);
    wire_u16(wire, &bomb->due, UINT16_MAX);
    wire_u8(wire, &bomb->owner, NOBODY);
    wire_u8(wire, &bomb->range, MAX_RANGE);
    wire_u8(wire, &bomb->slide, DIR_COUNT - 1);
    wire_bool(wire, &bomb->remote);
    wire_bool(wire, &bomb->spike);
    wire_bool(wire, &bomb->rubber);
    flight_wire(wire, &bomb->flight);
}

static void blast_wire(struct wire *wire, struct blast *blast, const struct world *world,
                       unsigned latest)
{
    point_wire(wire, &blast->at, last_tile(world));
    wire_u16(wire, &blast->born, world->tick);
    wire_u16(wire, &blast->lit, latest);
    wire_u8(wire, &blast->owner, NOBODY);
    wire_u8(wire, &blast->starter, NOBODY);
    for (int dir = DIR_UP; dir < DIR_COUNT; dir++) {
        wire_u8(wire, &blast->reach[dir], MAX_RANGE);
        wire_require(wire, world_contains(world, point_move(blast->at, dir, blast->reach[dir])));
    }
}

static void closing_walls_wire(struct wire *wire, struct closing_walls *closing_walls)
{
    wire_u16(wire, &closing_walls->begins, UINT16_MAX);
    wire_u16(wire, &closing_walls->next, MAP_MAX_TILES);
    wire_u8(wire, &closing_walls->pace, UINT8_MAX);
    wire_require(wire, closing_walls->pace > 0);
    wire_bool(wire, &closing_walls->flip_x);
    wire_bool(wire, &closing_walls->flip_y);
}

static void monster_wire(struct wire *wire, struct monster *monster, const struct world *world)
{
    point_wire(wire, &monster->at, centre_of(last_tile(world)));
    wire_u8(wire, &monster->kind, MONSTER_COUNT - 1);
    wire_u8(wire, &monster->facing, DIR_COUNT - 1);
    wire_u8(wire, &monster->move_cost_left, STRIDE_COST);
    wire_u8(wire, &monster->health, monster_kinds[monster->kind].health);
    wire_u8(wire, &monster->wait, UINT8_MAX);
    wire_u8(wire, &monster->flinch, FLINCH_TICKS);
    wire_bool(wire, &monster->roused);

    /* It must be on its way from one centre to another. */
    int across = direction_is_vertical(monster->facing) ? monster->at.x : monster->at.y;

    wire_require(wire, monster->at.x > 0 && monster->at.y > 0 && monster->facing != DIR_NONE &&
                           across % SUBCELLS == 1 && monster->health > 0);
}

static void boss_wire(struct wire *wire, struct boss *boss, const struct world *world)
{
    point_wire(wire, &boss->at, centre_of(last_tile(world)));
    point_wire(wire, &boss->goal, last_tile(world));
    wire_u8(wire, &boss->kind, BOSS_COUNT - 1);
    wire_u8(wire, &boss->full_health, boss->kind ? BOSS_MAX_HEALTH : 0);
    wire_u8(wire, &boss->health, boss->full_health);
    wire_u8(wire, &boss->move, BOSS_MAX_MOVES - 1);
    wire_u8(wire, &boss->age, UINT8_MAX);
    wire_u8(wire, &boss->move_cost_left, STRIDE_COST);
    wire_u8(wire, &boss->flinch, FLINCH_TICKS);
}

void quest_wire(struct wire *wire, struct world *world)
{
    struct quest *quest = &world->quest;

    wire_require(wire, world->player_count <= MAX_COOP_PLAYERS);
    wire_u32(wire, &quest->score, MAX_SCORE);
    wire_u16(wire, &quest->pace, MAX_PACE);
    wire_u8(wire, &quest->exit_state, EXIT_STATE_COUNT - 1);
    point_wire(wire, &quest->exit, last_tile(world));
    for (int i = 0; i < MAX_COOP_PLAYERS; i++)
        wire_u8(wire, &quest->lives[i], MAX_LIVES);
    boss_wire(wire, &quest->boss, world);
    wire_u8(wire, &quest->monster_count, MAX_MONSTERS);
    for (int i = 0; i < quest->monster_count; i++)
        monster_wire(wire, &quest->monsters[i], world);
    wire_u8(wire, &quest->strike_count, MAX_STRIKES);
    for (int i = 0; i < quest->strike_count; i++)
        blast_wire(wire, &quest->strikes[i], world, UINT16_MAX);
}

void contest_wire(struct wire *wire, struct world *world)
{
    struct contest *contest = &world->contest;

    for (int i = 0; i < world->player_count; i++)
        wire_u16(wire, &contest->scores[i], CROWN_TICKS);
    point_wire(wire, &contest->crown, last_tile(world));
    for (int y = 0; world->objective == OBJECTIVE_PAINT && y < world->height; y++)
        for (int x = 0; x < world->width; x++)
            wire_u8(wire, &contest->paint[y][x], world->player_count);
}

static void world_head_wire(struct wire *wire, struct world *world)
{
    wire_u16(wire, &world->version, SIM_VERSION);
    rules_wire(wire, &world->rules);
    wire_u16(wire, &world->tick, LAST_TICK + FIRE_TICKS);
    wire_u8(wire, &world->width, MAP_MAX_WIDTH);
    wire_u8(wire, &world->height, MAP_MAX_HEIGHT);
    wire_require(wire, world->width >= MAP_MIN_SIDE && world->height >= MAP_MIN_SIDE);
    wire_u8(wire, &world->theme, THEME_COUNT - 1);
    wire_int(wire, &world->modifiers, 0, ALL_MODIFIERS);
    wire_bool(wire, &world->over);
    wire_u8(wire, &world->winners, EVERYBODY);
    closing_walls_wire(wire, &world->closing_walls);
    wire_u8(wire, &world->player_count, MAX_PLAYERS);
    wire_u8(wire, &world->bomb_count, MAX_BOMBS);
    wire_u8(wire, &world->blast_count, MAX_BOMBS - world->bomb_count);
}

void world_wire(struct wire *wire, struct world *world)
{
    if (wire->in)
        memset(world, 0, sizeof *world);
    world_head_wire(wire, world);
    if (wire->failed)
        return;
    tiles_wire(wire, world);
    for (int i = 0; i < world->player_count; i++)
        player_wire(wire, &world->players[i], world);
    for (int i = 0; i < world->bomb_count; i++)
        bomb_wire(wire, &world->bombs[i], world);
    for (int i = 0; i < world->blast_count; i++)
        blast_wire(wire, &world->blasts[i], world, world->tick);
    wire_u8(wire, &world->objective, OBJECTIVE_COUNT - 1);
    if (!wire->failed && world_objective(world)->wire)
        world_objective(world)->wire(wire, world);
}

static unsigned last_kind(enum event_type type)
{
    switch (type) {
    case EVENT_CRATE:
        return BLOCK_BOX;
    case EVENT_BURN:
    case EVENT_PICKUP:
    case EVENT_SHIELD:
    case EVENT_THROW:
        return ITEM_COUNT - 1;
    case EVENT_CURSE:
        return CURSE_COUNT - 1;
    case EVENT_DEATH:
        return CAUSE_COUNT - 1;
    case EVENT_WOUND:
    case EVENT_SLAY:
        return MONSTER_COUNT - 1;
    case EVENT_BOSS_HIT:
        return BOSS_MAX_HEALTH;
    default:
        return 0;
    }
}

void events_wire(struct wire *wire, struct events *events)
{
    struct point last = point_at(MAP_MAX_WIDTH - 1, MAP_MAX_HEIGHT - 1);

    wire_int16(wire, &events->count, 0, MAX_EVENTS);
    for (int i = 0; i < events->count && !wire->failed; i++) {
        struct event *event = &events->list[i];

        wire_u8(wire, &event->type, EVENT_COUNT - 1);
        wire_u8(wire, &event->player, NOBODY);
        wire_u8(wire, &event->by, NOBODY);
        wire_u8(wire, &event->starter, NOBODY);
        wire_u8(wire, &event->kind, last_kind(event->type));
        point_wire(wire, &event->at, last);
        point_wire(wire, &event->from, last);
    }
}
