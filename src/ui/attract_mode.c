#include "ui/attract_mode.h"

#include "base/text.h"
#include "view/arena.h"

enum { WIDE_MAP = 19 };

/* One of the wide maps, which fill a window best, and a different one from time to time. */
static const struct catalog_map *choose_map(const struct ui *ui)
{
    const struct catalog *catalog = ui->catalog;

    for (int i = 0; i < catalog->map_count; i++) {
        const struct catalog_map *entry = &catalog->maps[(ui->now + i) % catalog->map_count];

        if (entry->map.width >= WIDE_MAP && map_starts(&entry->map) == MAX_PLAYERS)
            return entry;
    }
    return NULL;
}

static void create_room(struct ui *ui)
{
    struct request request = {.type = REQUEST_CREATE};
    struct setup *setup = &request.config.setup;
    const struct catalog_map *entry = display_has_pixels(&ui->display) ? choose_map(ui) : NULL;

    room_config_default(&request.config, MODE_BATTLE, ACCESS_CLOSED);
    request.config.attract_mode = true;
    if (entry) {
        text_copy(setup->map, sizeof setup->map, entry->id);
        setup->seats = MAX_PLAYERS;
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        request.config.seats[seat] = (struct seat_config){SEAT_BOT, BOT_NORMAL};
    hub_client_send(ui->link, &request);
}

void attract_run(struct ui *ui, struct attract *attract, bool running)
{
    running = running && ui_may(ui, UI_MAY_ATTRACT);
    if (running && !attract->has_room)
        create_room(ui);
    else if (running != attract->running && attract->has_room)
        hub_client_ask_on(ui->link, REQUEST_PAUSE, !running);
    attract->has_room |= running;
    attract->running = running;
}

void attract_message(struct attract *attract, const struct message *message)
{
    const struct snapshot *snapshot = &message->snapshot;

    if (message->type == MESSAGE_ROOM) {
        attract->has_room = message->room.config.attract_mode;
    } else if (message->type == MESSAGE_SNAPSHOT && attract->has_room) {
        if (snapshot->state.world.tick < attract->world.tick)
            attract->effects = (struct effects){0};
        effects_advance(&attract->effects, 1);
        effects_add(&attract->effects, snapshot->events.list, snapshot->events.count);
        attract->world = snapshot->state.world;
        attract->has_world = true;
    }
}

/* Of an arena taller than `grid`, the foot shows, for the starts lie along it. */
static void draw(const struct ui *ui, const struct attract *attract, struct grid *grid,
                 struct size room)
{
    struct arena_view view = {.display = &ui->display,
                              .layout = arena_fit(&ui->display, &attract->world, room),
                              .effects = &attract->effects,
                              .backdrop = display_has_pixels(&ui->display)};
    struct size size = view.layout.cells;
    int spare = grid->height - size.height;

    arena_draw(grid, (grid->width - size.width) / 2, spare > 0 ? spare / 2 : spare, &attract->world,
               &view);
}

/* The picture may be somewhat wider than the area, and any height, so that it fills it. */
void attract_draw_behind(const struct ui *ui, const struct attract *attract, struct grid *grid,
                         struct rect area)
{
    struct grid part = grid_part(grid, area);

    if (attract->has_world && display_has_pixels(&ui->display))
        draw(ui, attract, &part, (struct size){area.width * 5 / 4, GRID_MAX_HEIGHT});
}

void attract_draw_beside(const struct ui *ui, const struct attract *attract, struct grid *grid,
                         struct rect area)
{
    struct grid part = grid_part(grid, area);

    if (attract->has_world)
        draw(ui, attract, &part, rect_size(area));
}
