#include "support/bot_match.h"

#include "support/arena_fixture.h"

void bot_match_plan(struct bot_match *match, const char *rules, const char *map, const char *levels)
{
    struct error error;
    int picked[MAX_PLAYERS];
    int count = parse_name_list(levels, &bot_level_names, "bot", picked, MAX_PLAYERS, &error);
    const struct catalog_rules *set = catalog_find_rules(shipped_catalog(), rules, &error);

    ck_assert_int_gt(count, 0);
    ck_assert_ptr_nonnull(set);

    const struct catalog_map *arena =
        catalog_find_map(shipped_catalog(), map ? map : set->map, &error);

    ck_assert_ptr_nonnull(arena);
    match->plan = (struct plan){.rules = set->rules, .map = arena->map, .player_count = count};
    for (int i = 0; i < count; i++) {
        match->plan.teams[i] = i;
        match->bots[i].level = picked[i];
    }
}

void bot_match_begin(struct bot_match *match, uint64_t seed)
{
    match->plan.seed = seed;
    world_begin(&match->world, &match->plan);
    for (int i = 0; i < match->plan.player_count; i++)
        bot_begin(&match->bots[i], match->bots[i].level, i, seed);
}

bool bot_match_step(struct bot_match *match)
{
    struct command commands[MAX_PLAYERS] = {0};

    for (int i = 0; i < match->world.player_count; i++)
        commands[i] = bot_decide(&match->bots[i], &match->world);
    world_step(&match->world, commands, &match->events);
    return !match->world.over;
}
