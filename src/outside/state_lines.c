#include "outside/state_lines.h"

#include <ctype.h>
#include <pthread.h>

#include "base/json_put.h"
#include "game/arena/closing_walls.h"
#include "game/bot/forecast.h"
#include "outside/answer.h"

/* The map letters of what can stand on a tile, and of each floor. */
static char block_letters[BLOCK_BOX + 1], floor_letters[FLOOR_COUNT];

static void find_letters(void)
{
    for (int code = '!'; code <= '~'; code++) {
        char letter = (char)code;
        struct tile tile;

        if (!map_symbol_tile(letter, &tile) || tile.item)
            continue;
        if (tile_block(&tile))
            block_letters[tile_block(&tile)] = letter;
        else
            floor_letters[tile.floor] = letter;
    }
    floor_letters[FLOOR_PLAIN] = MAP_FLOOR;
}

static char letter_of(const struct tile *tile)
{
    if (tile_block(tile) == BLOCK_CRATE && tile->item)
        return (char)toupper(item_kinds[tile->item].letter);
    if (tile_block(tile))
        return block_letters[tile_block(tile)];
    return (char)(tile->item ? item_kinds[tile->item].letter : floor_letters[tile->floor]);
}

/* Adds a comma, unless a list or an object has just been opened. */
static void separate(struct buffer *out)
{
    if (!out->failed && out->data[out->length - 1] != '[' && out->data[out->length - 1] != '{')
        json_put(out, ",");
}

static void put_row(struct buffer *out, const char *letters, int count)
{
    separate(out);
    json_put(out, "\"");
    buffer_add(out, letters, (size_t)count);
    json_put(out, "\"");
}

static void put_grid(struct buffer *out, const struct world *world)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    char row[MAP_MAX_WIDTH];

    pthread_once(&once, find_letters);
    json_put(out, ",\"grid\":[");
    for (int y = 0; y < world->height; y++) {
        for (int x = 0; x < world->width; x++)
            row[x] = letter_of(&world->tiles[y][x]);
        put_row(out, row, world->width);
    }
    json_put(out, "]");
}

/* Opens an object in a list, with a place in it. */
static void open_place(struct buffer *out, struct point at)
{
    separate(out);
    json_put_int(out, "{\"x\":", at.x);
    json_put_int(out, ",\"y\":", at.y);
}

/* Whether a move that was given now would begin in this tick. */
static bool is_ready(const struct player *player)
{
    const struct walker *body = &player->body;

    return (player->state == PLAYER_ALIVE || player->state == PLAYER_GHOST) && !body->heading &&
           !body->turn && !body->skid && !player->flight.tiles && !player->dazed_ticks &&
           body->move_cost_left <= player_speed(player);
}

static void put_position(struct buffer *out, const struct player *player)
{
    struct point at = player_tile(player);

    json_put_int(out, ",\"x\":", at.x);
    json_put_int(out, ",\"y\":", at.y);
    json_put_int(out, ",\"dx\":", player->body.at.x - centre_of(at).x);
    json_put_int(out, ",\"dy\":", player->body.at.y - centre_of(at).y);
    json_put_text(out, ",\"facing\":", answer_moves[player->body.facing]);
    json_put_bool(out, ",\"ready\":", is_ready(player));
}

static void put_conditions(struct buffer *out, const struct player *player)
{
    static const char *const curses[CURSE_COUNT] = {
        [CURSE_SLOW] = "slow",
        [CURSE_REVERSED] = "reversed",
        [CURSE_SHORT_FUSE] = "short-fuse",
        [CURSE_DROPPING] = "dropping",
    };

    if (player->state == PLAYER_UNSEEN)
        json_put_bool(out, ",\"hidden\":", true);
    if (player->state == PLAYER_GHOST)
        json_put_bool(out, ",\"ghost\":", true);
    if (player->state == PLAYER_TRAPPED)
        json_put_int(out, ",\"trapped\":", player->trapped_ticks);
    if (player->dazed_ticks)
        json_put_int(out, ",\"dazed\":", player->dazed_ticks);
    if (player->flight.tiles)
        json_put_int(out, ",\"flying\":", player->flight.ticks);
    if (player->safe_ticks)
        json_put_int(out, ",\"safe\":", player->safe_ticks);
    if (curses[player->curse]) {
        json_put_text(out, ",\"curse\":", curses[player->curse]);
        json_put_int(out, ",\"curse_ticks\":", player->curse_ticks);
    }
}

static void put_player(struct buffer *out, const struct world *world, int seat)
{
    const struct player *player = &world->players[seat];

    separate(out);
    json_put_int(out, "{\"player\":", seat + 1);
    json_put_bool(out, ",\"alive\":", player_stands(player));
    if (player->state != PLAYER_UNSEEN)
        put_position(out, player);
    json_put_int(out, ",\"bombs\":", player->bombs);
    json_put_int(out, ",\"range\":", player->range);
    json_put_int(out, ",\"speed\":", player_speed(player));
    json_put_int(out,
                 ",\"bombs_left\":", max_int(player->bombs - world_bombs_down(world, seat), 0));
    json_put_int(out, ",\"team\":", player->team + 1);
    json_put(out, ",\"items\":[");
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        if (player->carried[item] && !item_kinds[item].apply) {
            separate(out);
            json_put_text(out, "", item_kinds[item].name);
        }
    }
    json_put(out, "]");
    put_conditions(out, player);
    if (world_objective(world)->is_contest)
        json_put_int(out, ",\"score\":", world->contest.scores[seat]);
    json_put(out, "}");
}

static void put_bomb(struct buffer *out, const struct world *world, const struct bomb *bomb)
{
    open_place(out, bomb->at);
    json_put_int(out, ",\"player\":", bomb->owner == NOBODY ? 0 : bomb->owner + 1);
    json_put_int(out, ",\"range\":", bomb->range);
    json_put_int(out, ",\"ticks\":", bomb->due - world->tick);
    if (bomb->remote)
        json_put_bool(out, ",\"remote\":", true);
    if (bomb->spike)
        json_put_bool(out, ",\"spike\":", true);
    if (bomb->rubber)
        json_put_bool(out, ",\"rubber\":", true);
    if (bomb_is_flying(bomb))
        json_put_int(out, ",\"flying\":", bomb->flight.ticks);
    if (bomb->slide)
        json_put_text(out, ",\"moving\":", answer_moves[bomb->slide]);
    json_put(out, "}");
}

static int ticks_of_fire(const struct world *world, struct point at)
{
    int ticks = 0;

    for (const struct blast *blast = world->blasts; blast < world->blasts + world->blast_count;
         blast++)
        if (blast_covers(blast, at))
            ticks = max_int(ticks, blast->lit + FIRE_TICKS - world->tick);
    return ticks;
}

static void put_fire(struct buffer *out, const struct world *world)
{
    json_put(out, ",\"fire\":[");
    for (int y = 0; y < world->height && world->blast_count > 0; y++) {
        for (int x = 0; x < world->width; x++) {
            if (!(world->tiles[y][x].flags & TILE_FIRE))
                continue;
            open_place(out, point_at(x, y));
            json_put_int(out, ",\"ticks\":", ticks_of_fire(world, point_at(x, y)));
            json_put(out, "}");
        }
    }
    json_put(out, "]");
}

static void put_danger_at(struct buffer *out, const struct forecast *forecast, struct point at)
{
    int first = 0, last = forecast->last;

    while (first < last && !tile_set_has(&forecast->hazards[first].deadly, at))
        first++;
    while (last > first && !tile_set_has(&forecast->hazards[last].deadly, at))
        last--;
    open_place(out, at);
    json_put_int(out, ",\"ticks\":", first);
    json_put_int(out, ",\"until\":", last == forecast->last ? FORECAST_TICKS : last + 1);
    json_put(out, "}");
}

static void put_danger(struct buffer *out, const struct world *world)
{
    struct bitboards bitboards;
    struct forecast forecast;

    bitboards_read(&bitboards, world);
    forecast_make(&forecast, &bitboards);

    struct tile_set tiles = tile_set_or(forecast.doomed, forecast.hazards[0].deadly);

    json_put(out, ",\"danger\":[");
    for (struct point at; tile_set_take(&tiles, &at);)
        put_danger_at(out, &forecast, at);
    json_put(out, "]");
}

static void put_crown(struct buffer *out, const struct world *world)
{
    int wearer = contest_wearer(world);
    struct point at =
        wearer == NOBODY ? world->contest.crown : player_tile(&world->players[wearer]);

    json_put_int(out, ",\"crown\":{\"x\":", at.x);
    json_put_int(out, ",\"y\":", at.y);
    json_put_int(out, ",\"player\":", wearer == NOBODY ? 0 : wearer + 1);
    json_put(out, "}");
}

static void put_paint(struct buffer *out, const struct world *world)
{
    char row[MAP_MAX_WIDTH];

    json_put(out, ",\"paint\":[");
    for (int y = 0; y < world->height; y++) {
        for (int x = 0; x < world->width; x++) {
            int painter = contest_painter(world, point_at(x, y));

            row[x] = (char)(painter == NOBODY ? MAP_FLOOR : '1' + painter);
        }
        put_row(out, row, world->width);
    }
    json_put(out, "]");
}

void state_lines_add_state(struct buffer *out, const struct world *world)
{
    json_put_int(out, "{\"type\":\"state\",\"tick\":", world->tick + 1);
    put_grid(out, world);
    json_put(out, ",\"players\":[");
    for (int seat = 0; seat < world->player_count; seat++)
        put_player(out, world, seat);
    json_put(out, "],\"bombs\":[");
    for (int i = 0; i < world->bomb_count; i++)
        put_bomb(out, world, &world->bombs[i]);
    json_put(out, "]");
    put_fire(out, world);
    put_danger(out, world);
    if (world->objective == OBJECTIVE_CROWN)
        put_crown(out, world);
    if (world->objective == OBJECTIVE_PAINT)
        put_paint(out, world);
    json_put_int(out, ",\"clock\":", closing_walls_ticks_left(world));
    json_put(out, "}\n");
}

static void put_rules(struct buffer *out, const struct world *world)
{
    const struct rules *rules = &world->rules;

    json_put_int(out, ",\"rules\":{\"fuse\":", rules->fuse);
    json_put_text(out, ",\"objective\":", world_objective(world)->name);
    json_put_int(out, ",\"fire\":", FIRE_TICKS);
    json_put_bool(out, ",\"pierce\":", rules->pierce);
    json_put_text(out, ",\"hit\":", rules->hit == HIT_TRAPPED ? "trapped" : "dies");
    json_put_int(out, ",\"bubble\":", rules->trap);
    json_put_int(out, ",\"clock\":", rules->clock);
    json_put_bool(out, ",\"scatter\":", rules->scatter);
    json_put(out, ",\"modifiers\":[");
    for (int i = 0; i < MODIFIER_COUNT; i++) {
        if (modifiers_have(world->modifiers, i)) {
            separate(out);
            json_put_text(out, "", modifier_kinds[i].name);
        }
    }
    json_put(out, "]}");
}

void state_lines_add_round(struct buffer *out, const struct world *world, int seat)
{
    json_put_int(out, "{\"type\":\"round\",\"player\":", seat + 1);
    json_put_int(out, ",\"width\":", world->width);
    json_put_int(out, ",\"height\":", world->height);
    put_rules(out, world);
    json_put(out, "}\n");
}

void state_lines_add_result(struct buffer *out, const struct world *world)
{
    json_put(out, "{\"type\":\"result\",\"winners\":[");
    for (int seat = 0; seat < world->player_count; seat++) {
        if (world->winners >> seat & 1) {
            separate(out);
            json_put_int(out, "", seat + 1);
        }
    }
    json_put(out, "]}\n");
}
