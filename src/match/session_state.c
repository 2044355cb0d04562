#include "match/session_state.h"

#include <limits.h>
#include <string.h>

#include "game/arena/encoding.h"
#include "game/arena/visibility.h"
#include "match/mode.h"

void scene_sight(struct scene *out, const struct scene *scene, unsigned seats)
{
    *out = *scene;
    world_sight(&out->world, &scene->world, seats);
}

static void standing_wire(struct wire *wire, struct standing *standing)
{
    wire_int(wire, &standing->points, 0, INT_MAX);
    wire_int(wire, &standing->wins, 0, INT_MAX);
    wire_int(wire, &standing->kills, 0, INT_MAX);
    wire_int(wire, &standing->chains, 0, INT_MAX);
    wire_int(wire, &standing->deaths, 0, INT_MAX);
    wire_int(wire, &standing->round_points, 0, INT_MAX);
    wire_int(wire, &standing->round_kills, 0, UINT16_MAX);
    wire_int(wire, &standing->place, 0, MAX_PLAYERS);
}

void scene_wire(struct wire *wire, struct scene *scene)
{
    if (wire->in)
        memset(scene, 0, sizeof *scene);
    wire_int(wire, &scene->mode, 0, MODE_COUNT - 1);
    wire_int(wire, &scene->phase, 0, PHASE_COUNT - 1);
    wire_int(wire, &scene->phase_age, 0, LAST_TICK);
    wire_int(wire, &scene->round, 0, INT_MAX);
    wire_int(wire, &scene->goal, 0, UINT8_MAX);
    wire_bool(wire, &scene->teams);
    wire_text(wire, scene->title, sizeof scene->title);
    wire_u8(wire, &scene->champions, EVERYBODY);
    wire_bool(wire, &scene->has_progress);
    if (scene->has_progress)
        progress_wire(wire, &scene->progress);
    wire_int(wire, &scene->game, 0, GAME_COUNT - 1);
    if (scene->game == GAME_ARENA)
        world_wire(wire, &scene->world);
    else
        breakout_wire(wire, &scene->breakout);
    for (int i = 0; i < MAX_PLAYERS; i++)
        standing_wire(wire, &scene->standings[i]);
}
