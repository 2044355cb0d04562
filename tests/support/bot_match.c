#include "support/bot_match.h"

#include "support/arena_fixture.h"

void spar_plan(struct spar *spar, const char *rules, const char *map, const char *levels)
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
    spar->plan = (struct plan){.rules = set->rules, .map = arena->map, .player_count = count};
    for (int i = 0; i < count; i++) {
        spar->plan.teams[i] = i;
        spar->bots[i].level = picked[i];
    }
}

void spar_begin(struct spar *spar, uint64_t seed)
{
    spar->plan.seed = seed;
    world_begin(&spar->world, &spar->plan);
    for (int i = 0; i < spar->plan.player_count; i++)
        bot_begin(&spar->bots[i], spar->bots[i].level, i, seed);
}

bool spar_step(struct spar *spar)
{
    struct command commands[MAX_PLAYERS] = {0};

    for (int i = 0; i < spar->world.player_count; i++)
        commands[i] = bot_decide(&spar->bots[i], &spar->world);
    world_step(&spar->world, commands, &spar->events);
    return !spar->world.over;
}
