#include "support/arena_fixture.h"

#include "content/catalog_load.h"
#include "game/arena/bomb.h"

const struct catalog *shipped_catalog(void)
{
    static struct catalog catalog;
    struct error error;

    if (catalog.map_count == 0)
        ck_assert_msg(catalog_load_shipped(&catalog, &error), "%s", error.text);
    return &catalog;
}

void fixture_draw_map(struct map *map, const char *picture)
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

void fixture_begin(struct arena_fixture *fixture, const char *rules, const char *picture)
{
    struct error error;

    fixture->plan =
        (struct plan){.rules = catalog_find_rules(shipped_catalog(), rules, &error)->rules};
    fixture_draw_map(&fixture->plan.map, picture);
    fixture->plan.player_count = map_starts(&fixture->plan.map);
    for (int i = 0; i < MAX_PLAYERS; i++)
        fixture->plan.teams[i] = i;
    fixture_restart(fixture);
}

void fixture_restart(struct arena_fixture *fixture)
{
    memset(fixture->commands, 0, sizeof fixture->commands);
    fixture->logged = 0;
    world_begin(&fixture->world, &fixture->plan);
}

void fixture_steer(struct arena_fixture *fixture, int player, enum steer steer, enum direction dir)
{
    fixture->commands[player].steer = steer;
    fixture->commands[player].dir = dir;
}

void fixture_drop(struct arena_fixture *fixture, int player)
{
    fixture->commands[player].bomb = true;
}

void fixture_plant(struct arena_fixture *fixture, int owner, struct point at, int range, int fuse)
{
    int tick = fixture->world.tick;
    struct bomb bomb = {.at = at, .born = tick, .due = tick + fuse, .owner = owner, .range = range};

    bomb_place(&fixture->world, bomb, at, NULL);
}

void fixture_run(struct arena_fixture *fixture, int ticks)
{
    struct events events;

    for (; ticks > 0; ticks--) {
        world_step(&fixture->world, fixture->commands, &events);
        memset(fixture->commands, 0, sizeof fixture->commands);
        for (int i = 0; i < events.count && fixture->logged < FIXTURE_LOG_SIZE; i++)
            fixture->log[fixture->logged++] =
                (struct logged_event){fixture->world.tick, events.list[i]};
    }
}

const struct logged_event *fixture_event(const struct arena_fixture *fixture, enum event_type type,
                                         int player)
{
    for (int i = 0; i < fixture->logged; i++) {
        const struct event *event = &fixture->log[i].event;

        if (event->type == type && (player == NOBODY || event->player == player))
            return &fixture->log[i];
    }
    ck_abort_msg("no event of type %d for player %d by tick %d", type, player, fixture->world.tick);
    return fixture->log;
}

int fixture_count(const struct arena_fixture *fixture, enum event_type type)
{
    int count = 0;

    for (int i = 0; i < fixture->logged; i++)
        count += fixture->log[i].event.type == type;
    return count;
}

const struct tile *fixture_tile(const struct arena_fixture *fixture, int x, int y)
{
    return world_tile(&fixture->world, point_at(x, y));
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

const char *fixture_picture(const struct arena_fixture *fixture, int width, int height)
{
    static char picture[(MAP_MAX_WIDTH + 1) * MAP_MAX_HEIGHT];
    char *next = picture;

    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            *next++ = symbol_of(fixture_tile(fixture, x, y));
        *next++ = y + 1 < height ? ' ' : '\0';
    }
    return picture;
}
