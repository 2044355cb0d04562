#include "match/setup.h"

#include "base/day.h"
#include "match/challenge_modes.h"
#include "match/map_rotation.h"

enum { DEFAULT_GOAL = 10 };

static const char team_rules[] = "bubble";

void setup_default(struct setup *setup, enum mode_id mode)
{
    *setup = (struct setup){
        .mode = mode,
        .seats = mode_get(mode)->default_seats,
        .goal = DEFAULT_GOAL,
        .hunt = hunt_default_options,
        .progress = progress_new(DIFFICULTY_NORMAL),
    };
    for (int i = 0; i < MAX_PLAYERS; i++)
        setup->team[i] = i % 2;
}

int setup_suggested_goal(int seats)
{
    static const int goals[MAX_PLAYERS + 1] = {3, 3, 3, 5, DEFAULT_GOAL, 15, 15, 20, 25};

    return goals[seats];
}

const struct catalog_rules *setup_rules(const struct setup *setup, const struct catalog *catalog,
                                        struct error *error)
{
    const char *fallback = setup->teams ? team_rules : mode_get(setup->mode)->rules;

    return catalog_find_rules(catalog, *setup->rules ? setup->rules : fallback, error);
}

const struct catalog_map *setup_map(const struct setup *setup, const struct catalog *catalog,
                                    struct error *error)
{
    if (*setup->map && !rotation_of(catalog, setup->map))
        return catalog_find_map(catalog, setup->map, error);

    const struct catalog_rules *rules = setup_rules(setup, catalog, error);
    const struct catalog_map *usual = rules ? catalog_find_map(catalog, rules->map, error) : NULL;

    if (usual && map_starts(&usual->map) < setup->seats)
        return catalog_find_map(catalog, rules->large_map, error);
    return usual;
}

const struct catalog_map *setup_round_map(const struct setup *setup, const struct catalog *catalog,
                                          int round)
{
    struct error ignored;
    const struct catalog_map *usual = setup_map(setup, catalog, &ignored);

    switch (rotation_of(catalog, setup->map)) {
    case ROTATION_RANDOM:
        return rotation_draw(catalog, usual, setup->seats, setup->seed, round);
    case ROTATION_IN_ORDER:
        return rotation_step(catalog, usual, setup->seats, round - 1);
    default:
        return usual;
    }
}

bool setup_plan(const struct setup *setup, const struct catalog *catalog, struct plan *plan,
                struct error *error)
{
    const struct catalog_rules *rules = setup_rules(setup, catalog, error);
    const struct catalog_map *map = rules ? setup_map(setup, catalog, error) : NULL;

    if (!map)
        return false;
    if (map_starts(&map->map) < setup->seats)
        return error_set(error, "the map '%s' has %d starts, too few for %d players", map->id,
                         map_starts(&map->map), setup->seats);
    *plan = (struct plan){
        .rules = rules->rules,
        .map = map->map,
        .seed = setup->seed,
        .objective = setup->objective,
        .modifiers = setup->modifiers,
        .player_count = setup->seats,
    };
    for (int i = 0; i < setup->seats; i++)
        plan->teams[i] = setup->teams ? setup->team[i] : i;
    return true;
}

static bool has_two_teams(const struct setup *setup)
{
    for (int i = 1; i < setup->seats; i++)
        if (setup->team[i] != setup->team[0])
            return true;
    return false;
}

bool setup_check(const struct setup *setup, const struct catalog *catalog, struct error *error)
{
    const struct mode *mode = mode_get(setup->mode);
    struct plan plan;

    if (setup->seats < mode->min_seats || setup->seats > mode->max_seats) {
        if (mode->min_seats == mode->max_seats)
            return error_set(error, "%s takes %d player, not %d", mode->name, mode->min_seats,
                             setup->seats);
        return error_set(error, "%s takes %d to %d players, not %d", mode->name, mode->min_seats,
                         mode->max_seats, setup->seats);
    }
    if (mode->has_goal && (setup->goal < 1 || setup->goal > MAX_GOAL))
        return error_set(error, "the goal must be from 1 to %d points", MAX_GOAL);
    if (!mode->competitive && setup->objective != OBJECTIVE_LAST_STANDING)
        return error_set(error, "%s has an objective of its own", mode->name);
    if (!mode->custom_arena && rotation_of(catalog, setup->map))
        return error_set(error, "%s cannot change its map from round to round", mode->name);
    if (mode->check && !mode->check(setup, catalog, error))
        return false;
    if (setup->teams && !has_two_teams(setup))
        return error_set(error, "each team needs at least one player");
    return setup_plan(setup, catalog, &plan, error);
}

void setup_wire(struct wire *wire, struct setup *setup)
{
    wire_int(wire, &setup->mode, 0, MODE_COUNT - 1);
    wire_int(wire, &setup->seats, 0, MAX_PLAYERS);
    wire_bool(wire, &setup->teams);
    for (int i = 0; i < MAX_PLAYERS; i++)
        wire_u8(wire, &setup->team[i], 1);
    wire_text(wire, setup->rules, sizeof setup->rules);
    wire_text(wire, setup->map, sizeof setup->map);
    wire_int(wire, &setup->objective, 0, OBJECTIVE_COUNT - 1);
    wire_require(wire, !objective_kinds[setup->objective].is_quest);
    wire_int(wire, &setup->modifiers, 0, ALL_MODIFIERS);
    wire_bool(wire, &setup->draw_modifiers);
    wire_int(wire, &setup->goal, 0, MAX_GOAL);
    hunt_options_wire(wire, &setup->hunt);
    progress_wire(wire, &setup->progress);
    wire_u64(wire, &setup->seed);
    if (mode_get(setup->mode)->is_challenge) {
        wire_int(wire, &setup->challenge, 0,
                 setup->mode == MODE_DAILY ? LAST_DAY : LADDER_RUNGS - 1);
        wire_bool(wire, &setup->first_try);
    } else if (wire->in) {
        setup->challenge = 0;
        setup->first_try = false;
    }
}
