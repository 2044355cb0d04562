#include "game/bot/position.h"

static void play(struct position *position, const struct mind *mind, struct move move,
                 const struct command *others)
{
    position->mind = mind;
    position->world = mind->world;
    position->ticks = move_play(&position->world, mind->seat, move, others);
    mind_read_layout(mind, &position->layout, &position->world);
    forecast_make(&position->forecast, &position->layout);
    flood_begin(&position->flood, &position->forecast, position_runner(position, mind->seat));
    if (position->world.players[mind->seat].state != PLAYER_ALIVE)
        position->death = 0;
    else
        position->death = position->world.over ? FLOOD_NEVER : flood_death(&position->flood);
}

void position_after(struct position *position, const struct mind *mind, struct move move)
{
    position->replied = NOBODY;
    play(position, mind, move, NULL);
}

void position_after_reply(struct position *position, const struct mind *mind, struct move move,
                          int foe, struct move reply)
{
    struct command commands[MAX_PLAYERS] = {0};

    commands[foe] = move_command(&mind->world.players[foe], reply);
    position->replied = foe;
    play(position, mind, move, commands);
}

struct runner position_runner(const struct position *position, int player)
{
    const struct player *who = &position->world.players[player];
    struct runner runner = runner_of(who);

    /* Off its tile's centre a runner may be a step behind, but a foe is not counted on to be. */
    if (!is_centred(who->body.at))
        runner.ready =
            players_have(position->mind->foes, player) ? 0 : runner.ready + runner.cross - 1;
    return runner;
}

struct runner position_rival(const struct position *position, int foe)
{
    bool replied = foe == position->replied;
    const struct player *who = &(replied ? &position->world : &position->mind->world)->players[foe];
    struct runner runner = runner_of(who);

    runner.ready = 0;
    runner.lead = replied ? max_int(position->ticks - runner.stride, 0) : position->ticks;
    if (!is_centred(who->body.at))
        runner.lead += runner.cross - 1;
    if (who->carried[ITEM_SHIELD] || position->world.players[foe].safe_ticks)
        runner.immune = FLOOD_NEVER;
    return runner;
}
