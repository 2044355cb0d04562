#include "jam/state_json.h"

#include <string.h>

#include "base/parse.h"

const char *const jam_action_words[] = {"up", "down", "left", "right", "stay", "bomb"};
const char *const jam_id_words[] = {"0", "1", "2", "3"};

static const char *const corner_words[] = {"tl", "tr", "bl", "br"};
static const char *const bonus_words[] = {"bomb", "fire"};

static void paint_tiles(char tiles[JAM_CELLS], struct jam_set cells, char tile)
{
    for (int cell; (cell = jam_set_take(&cells)) != JAM_NOWHERE;)
        tiles[cell] = tile;
}

static void write_tiles(const struct jam_game *game, struct buffer *out)
{
    char tiles[JAM_CELLS];

    memset(tiles, '.', sizeof tiles);
    paint_tiles(tiles, game->walls, '#');
    paint_tiles(tiles, game->blocks, '+');
    paint_tiles(tiles, game->flames, '*');
    buffer_add(out, tiles, sizeof tiles);
}

static void write_player(const struct jam_player *player, int id, const char *name,
                         struct buffer *out)
{
    json_put_int(out, id == 0 ? "\"" : ",\"", id);
    json_put_int(out, "\":{\"id\":\"", id);
    json_put_text(out, "\",\"name\":", name);
    json_put_int(out, ",\"x\":", jam_x(player->cell));
    json_put_int(out, ",\"y\":", jam_y(player->cell));
    json_put_text(out, ",\"startingCorner\":", corner_words[player->corner]);
    json_put_int(out, ",\"bombsLeft\":", player->bombs_left);
    json_put_int(out, ",\"maxBombs\":", player->max_bombs);
    json_put_int(out, ",\"bombRange\":", player->range);
    json_put_bool(out, ",\"isAlive\":", player->alive);
    json_put_bool(out, ",\"timedOut\":", player->timed_out);
    json_put_int(out, ",\"respawning\":", player->respawning);
    json_put_int(out, ",\"score\":", player->score);
    json_put_int(out, ",\"color\":", player->color);
    json_put(out, "}");
}

static void write_bomb(const struct jam_item *bomb, struct buffer *out)
{
    json_put_text(out, ",\"playerId\":", jam_id_words[bomb->owner]);
    json_put_int(out, ",\"countdown\":", bomb->countdown);
    json_put_int(out, ",\"range\":", bomb->range);
}

static void write_bonus(const struct jam_item *bonus, struct buffer *out)
{
    json_put_text(out, ",\"kind\":", bonus_words[bonus->kind]);
}

static void write_items(const struct jam_items *items,
                        void (*write_rest)(const struct jam_item *, struct buffer *),
                        struct buffer *out)
{
    const char *before = "\"";

    for (const struct jam_item *item = items->slot; item < items->slot + items->slots; item++) {
        if (!item->present)
            continue;
        json_put_int(out, before, item->id);
        json_put_int(out, "\":{\"x\":", jam_x(item->cell));
        json_put_int(out, ",\"y\":", jam_y(item->cell));
        write_rest(item, out);
        json_put(out, "}");
        before = ",\"";
    }
}

void jam_state_write(const struct jam_game *game, const struct jam_names *names, struct buffer *out)
{
    json_put(out, "{\"tiles\":\"");
    write_tiles(game, out);
    json_put_int(out, "\",\"tick\":", game->tick);
    json_put_bool(out, ",\"isFinished\":", game->finished);
    json_put(out, ",\"players\":{");
    for (int id = 0; id < JAM_PLAYERS; id++)
        write_player(&game->players[id], id, names->of[id], out);
    json_put(out, "},\"bombs\":{");
    write_items(&game->bombs, write_bomb, out);
    json_put(out, "},\"bonuses\":{");
    write_items(&game->bonuses, write_bonus, out);
    json_put_int(out, "},\"width\":", JAM_WIDTH);
    json_put_int(out, ",\"height\":", JAM_HEIGHT);
    json_put_int(out, ",\"suddenDeathCountdown\":", game->countdown);
    json_put_bool(out, ",\"isSuddenDeathEnabled\":", game->countdown == 0);
    json_put(out, "}");
}

static void read_tiles(struct jam_game *game, struct jam_reader from)
{
    const char *tiles = jam_get_text(from, "tiles");

    if (!jam_require(from, strspn(tiles, ".#+*") == JAM_CELLS && !tiles[JAM_CELLS], "tiles",
                     "143 of the characters .#+*"))
        return;
    for (int cell = 0; cell < JAM_CELLS; cell++) {
        if (tiles[cell] == '#')
            jam_set_add(&game->walls, cell);
        else if (tiles[cell] == '+')
            jam_set_add(&game->blocks, cell);
        else if (tiles[cell] == '*')
            jam_set_add(&game->flames, cell);
    }
}

static int read_cell(struct jam_reader from)
{
    int x = jam_get_int(from, "x", 0, JAM_WIDTH - 1);

    return jam_cell(x, jam_get_int(from, "y", 0, JAM_HEIGHT - 1));
}

static void read_player(struct jam_player *player, struct jam_reader from)
{
    player->cell = read_cell(from);
    player->corner = jam_get_word(from, "startingCorner", corner_words, COUNT(corner_words));
    player->bombs_left = jam_get_int(from, "bombsLeft", 0, UINT8_MAX);
    player->max_bombs = jam_get_int(from, "maxBombs", 0, UINT8_MAX);
    player->range = jam_get_int(from, "bombRange", 0, UINT8_MAX);
    player->alive = jam_get_bool(from, "isAlive");
    player->timed_out = jam_get_bool(from, "timedOut");
    player->respawning = jam_get_int(from, "respawning", 0, UINT8_MAX);
    player->score = jam_get_int(from, "score", 0, INT32_MAX);
    player->color = jam_get_int(from, "color", 0, 0xffffff);
}

static void read_bomb(struct jam_item *bomb, struct jam_reader from)
{
    bomb->owner = jam_get_word(from, "playerId", jam_id_words, JAM_PLAYERS);
    bomb->countdown = jam_get_int(from, "countdown", 1, UINT8_MAX);
    bomb->range = jam_get_int(from, "range", 0, UINT8_MAX);
}

static void read_bonus(struct jam_item *bonus, struct jam_reader from)
{
    bonus->kind = jam_get_word(from, "kind", bonus_words, COUNT(bonus_words));
}

static void read_items(struct jam_items *items,
                       void (*read_rest)(struct jam_item *, struct jam_reader),
                       struct jam_reader from)
{
    for (void *at = json_object_iter(from.object); at && !*from.failed;
         at = json_object_iter_next(from.object, at)) {
        const char *key = json_object_iter_key(at);
        struct jam_reader member = jam_get_object(from, key);
        struct jam_item item = {.cell = read_cell(member)};
        struct error ignored;
        int id = 0;

        read_rest(&item, member);
        jam_require(from, parse_int(key, 0, UINT16_MAX, &id, &ignored), "an id",
                    "a number below 65536");
        item.id = id;
        if (jam_require(from, items->slots < JAM_SLOTS && !jam_set_has(&items->cells, item.cell),
                        "bombs and bonuses", "at most 84, on different cells"))
            jam_items_add(items, item);
    }
}

void jam_state_read(struct jam_game *game, struct jam_reader from)
{
    *game = (struct jam_game){.rules = game->rules};
    read_tiles(game, from);
    game->tick = jam_get_int(from, "tick", 0, JAM_TICKS_MAX);
    game->finished = jam_get_bool(from, "isFinished");
    for (int id = 0; id < JAM_PLAYERS; id++)
        read_player(&game->players[id],
                    jam_get_object(jam_get_object(from, "players"), jam_id_words[id]));
    read_items(&game->bombs, read_bomb, jam_get_object(from, "bombs"));
    read_items(&game->bonuses, read_bonus, jam_get_object(from, "bonuses"));
    game->countdown = jam_get_int(from, "suddenDeathCountdown", 0, JAM_SUDDEN_DEATH_MAX);
}
