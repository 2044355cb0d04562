#include "support/arena_fixture.h"

#include "content/catalog_load.h"
#include "game/arena/bomb.h"

const struct catalog *shipped_catalog(void)
{
    static struct catalog catalog;
    struct error error;

    if (catalog.map_count == 0)
        ck_assert_msg(library_load_shipped(&catalog, &error), "%s", error.text);
    return &catalog;
}

void drill_draw_map(struct map *map, const char *picture)
{
    int x = 0;
    int y = 0;

    *map = (struct map){.crates = -1, .width = MAP_MIN_SIDE, .height = MAP_MIN_SIDE};
    memset(map->grid, MAP_WALL, sizeof map->grid);
    for (; *picture; picture++) {
        if (*picture == ' ') {
            x = 0;
            y++;
            continue;
        }
        map->grid[y][x++] = *picture;
        map->width = max_int(map->width, x);
        map->height = max_int(map->height, y + 1);
    }
}

void drill_begin(struct drill *drill, const char *rules, const char *picture)
{
    struct error error;

    drill->plan =
        (struct plan){.rules = catalog_find_rules(shipped_catalog(), rules, &error)->rules};
    drill_draw_map(&drill->plan.map, picture);
    drill->plan.player_count = map_starts(&drill->plan.map);
    for (int i = 0; i < MAX_PLAYERS; i++)
        drill->plan.teams[i] = i;
    drill_restart(drill);
}

void drill_restart(struct drill *drill)
{
    memset(drill->commands, 0, sizeof drill->commands);
    drill->logged = 0;
    world_begin(&drill->world, &drill->plan);
}

void drill_steer(struct drill *drill, int player, enum steer steer, enum direction dir)
{
    drill->commands[player].steer = steer;
    drill->commands[player].dir = dir;
}

void drill_drop(struct drill *drill, int player)
{
    drill->commands[player].bomb = true;
}

void drill_plant(struct drill *drill, int owner, struct point at, int range, int fuse)
{
    int tick = drill->world.tick;
    struct bomb bomb = {.at = at, .born = tick, .due = tick + fuse, .owner = owner, .range = range};

    bomb_place(&drill->world, bomb, at, NULL);
}

void drill_run(struct drill *drill, int ticks)
{
    struct events events;

    for (; ticks > 0; ticks--) {
        world_step(&drill->world, drill->commands, &events);
        memset(drill->commands, 0, sizeof drill->commands);
        for (int i = 0; i < events.count && drill->logged < DRILL_LOG_SIZE; i++)
            drill->log[drill->logged++] = (struct logged_event){drill->world.tick, events.list[i]};
    }
}

const struct logged_event *drill_event(const struct drill *drill, enum event_type type, int player)
{
    for (int i = 0; i < drill->logged; i++) {
        const struct event *event = &drill->log[i].event;

        if (event->type == type && (player == NOBODY || event->player == player))
            return &drill->log[i];
    }
    ck_abort_msg("no event of type %d for player %d by tick %d", type, player, drill->world.tick);
    return drill->log;
}

int drill_count(const struct drill *drill, enum event_type type)
{
    int count = 0;

    for (int i = 0; i < drill->logged; i++)
        count += drill->log[i].event.type == type;
    return count;
}

const struct tile *drill_tile(const struct drill *drill, int x, int y)
{
    return world_tile(&drill->world, point_at(x, y));
}

static char symbol_of(const struct tile *tile)
{
    if (tile->flags & (TILE_FIRE | TILE_BOMB))
        return tile->flags & TILE_FIRE ? '*' : 'O';
    switch (tile_block(tile)) {
    case BLOCK_WALL:
        return '#';
    case BLOCK_CRATE:
        return '+';
    case BLOCK_BOX:
        return '@';
    case BLOCK_BUSH:
        return '~';
    default:
        return (char)(tile->item ? item_kinds[tile->item].letter : '.');
    }
}

const char *drill_picture(const struct drill *drill, int width, int height)
{
    static char picture[(MAP_MAX_WIDTH + 1) * MAP_MAX_HEIGHT];
    char *next = picture;

    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            *next++ = symbol_of(drill_tile(drill, x, y));
        *next++ = y + 1 < height ? ' ' : '\0';
    }
    return picture;
}
