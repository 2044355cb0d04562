#include "fuzz/fixtures.h"

#include <stdlib.h>
#include <string.h>

#include "content/catalog_load.h"
#include "game/bot/bot.h"
#include "match/session.h"

static struct error error;

void require(bool condition)
{
    if (!condition)
        abort();
}

struct catalog *shipped_catalog(void)
{
    static struct catalog catalog;

    require(catalog.map_count > 0 || catalog_load_shipped(&catalog, &error));
    return &catalog;
}

struct catalog copy_of_catalog(void)
{
    const struct catalog *shipped = shipped_catalog();
    struct catalog copy = *shipped;

    copy.maps = malloc(sizeof *copy.maps * (size_t)copy.map_count);
    copy.rules = malloc(sizeof *copy.rules * (size_t)copy.rules_count);
    memcpy(copy.maps, shipped->maps, sizeof *copy.maps * (size_t)copy.map_count);
    memcpy(copy.rules, shipped->rules, sizeof *copy.rules * (size_t)copy.rules_count);
    return copy;
}

struct plan usual_plan(void)
{
    struct setup setup;
    struct plan plan;

    setup_default(&setup, MODE_BATTLE);
    if (!setup_plan(&setup, shipped_catalog(), &plan, &error))
        abort();
    return plan;
}

struct plan plan_of_stage(const struct catalog_stage *stage)
{
    struct plan plan = {usual_plan().rules, stage->map, .player_count = MAX_COOP_PLAYERS,
                        .objective = stage->objective, .quest = stage->quest};

    plan.quest.kits[0].lives = plan.quest.kits[1].lives = 1;
    return plan;
}

void play_briefly(const struct plan *plan, struct replay *replay)
{
    struct world world;
    struct bot bots[MAX_PLAYERS];
    union game_command commands[MAX_PLAYERS];

    world_begin(&world, plan);
    for (int i = 0; i < plan->player_count; i++)
        bot_begin(&bots[i], BOT_RANDOM, i, 1);
    while (world.tick < TRIAL_TICKS && !world.over) {
        for (int i = 0; i < plan->player_count; i++)
            commands[i].arena = bot_decide(&bots[i], &world);
        arena_ops.step(&world, commands, NULL);
        if (replay)
            replay_record(replay, commands, &world);
    }
}
