#include "game/bot/position.h"

static void play(struct position *position, const struct bot_context *context, struct move move,
                 const struct command *others)
{
    position->context = context;
    position->world = context->world;
    position->ticks = move_play(&position->world, context->seat, move, others);
    context_read_bitboards(context, &position->bitboards, &position->world);
    forecast_make(&position->forecast, &position->bitboards);
    reach_begin(&position->reach, &position->forecast, position_mover(position, context->seat));
    if (position->world.players[context->seat].state != PLAYER_ALIVE)
        position->death = 0;
    else
        position->death = position->world.over ? REACH_NEVER : reach_death(&position->reach);
}

void position_after(struct position *position, const struct bot_context *context, struct move move)
{
    position->replied = NOBODY;
    play(position, context, move, NULL);
}

void position_after_reply(struct position *position, const struct bot_context *context,
                          struct move move, int foe, struct move reply)
{
    struct command commands[MAX_PLAYERS] = {0};

    commands[foe] = move_command(&context->world.players[foe], reply);
    position->replied = foe;
    play(position, context, move, commands);
}

struct mover position_mover(const struct position *position, int player)
{
    const struct player *who = &position->world.players[player];
    struct mover mover = mover_of(who);

    /* Off its tile's centre a mover may be a step behind, but a foe is not counted on to be. */
    if (!is_centred(who->body.at))
        mover.ready =
            players_have(position->context->foes, player) ? 0 : mover.ready + mover.cross - 1;
    return mover;
}

struct mover position_rival(const struct position *position, int foe)
{
    bool replied = foe == position->replied;
    const struct player *who =
        &(replied ? &position->world : &position->context->world)->players[foe];
    struct mover mover = mover_of(who);

    mover.ready = max_int(position->world.players[foe].dazed_ticks - 1, 0);
    mover.lead = replied ? max_int(position->ticks - mover.stride, 0) : position->ticks;
    if (!is_centred(who->body.at))
        mover.lead += mover.cross - 1;
    if (player_guards(who) || position->world.players[foe].safe_ticks)
        mover.immune = REACH_NEVER;
    return mover;
}
