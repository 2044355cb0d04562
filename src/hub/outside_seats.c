#include "hub/outside_seats.h"

#include "game/arena/visibility.h"

/* A state that has gone unanswered for so long is followed by another. */
enum { REPEAT_TICKS = TICKS_PER_SECOND / 2 };

struct outside_bot *outside_seat(const struct room *room, int seat)
{
    struct outside_bot *bot = room->hub->outside_bots;

    while (bot && (bot->room != room || bot->seat != seat))
        bot = bot->next;
    return bot;
}

int outside_count(const struct room *room)
{
    int count = 0;

    for (const struct outside_bot *bot = room->hub->outside_bots; bot; bot = bot->next)
        count += bot->room == room;
    return count;
}

void outside_stand(struct outside_bot *bot)
{
    if (bot->room)
        room_changed(bot->room);
    bot->room = NULL;
    bot->latest.tick = bot->previous.tick = 0;
    bot->free_since = bot->hub->now;
    hub_schedule_housekeeping(bot->hub, 0);
}

void outside_sit(struct outside_bot *bot, struct room *room, int seat)
{
    outside_stand(bot);
    bot->room = room;
    bot->seat = seat;
    room_changed(room);
}

void outside_release(struct room *room, bool all)
{
    for (struct outside_bot *bot = room->hub->outside_bots; bot; bot = bot->next) {
        if (all && bot->expected_in == room)
            bot->expected_in = NULL;
        if (bot->room == room && (all || bot->seat >= room->config.setup.seats ||
                                  room->config.seats[bot->seat].kind != SEAT_BOT))
            outside_stand(bot);
    }
}

void outside_fill(struct room *room)
{
    int seat = room->config.setup.seats - 1;

    if (room_is_shared(room) || room->config.attract_mode || !room_mode(room)->takes_bots)
        return;
    for (struct outside_bot *bot = room->hub->outside_bots; bot; bot = bot->next) {
        while (seat >= 0 && room->config.seats[seat].kind != SEAT_BOT)
            seat--;
        if (seat >= 0 && !bot->hooks->match_finished)
            outside_sit(bot, room, seat--);
    }
}

void outside_begin_round(struct room *room)
{
    for (struct outside_bot *bot = room->hub->outside_bots; bot; bot = bot->next) {
        if (bot->room != room)
            continue;
        bot->round++;
        bot->latest.tick = bot->previous.tick = bot->missed = 0;
        bot->commands = (struct command_queue){0};
        bot->answer_ms = -1;
        room->session.replay.outside_seats |= 1 << bot->seat;
    }
}

void hub_receive_answer(struct outside_bot *bot, const struct outside_answer *answer)
{
    struct shown_state *shown = answer->tick == bot->latest.tick ? &bot->latest : &bot->previous;

    bot->answered_wrongly = answer->tick == 0 || answer->tick != shown->tick;
    if (bot->answered_wrongly)
        return;
    shown->tick = bot->silent_ticks = 0;
    bot->answer_ms = (int)time_sooner(bot->hub->now - shown->asked_at, LATENCY_MAX);
    command_queue_add(&bot->commands, &arena_ops, (union game_command){.arena = answer->command},
                      0);
}

struct command outside_take_command(struct outside_bot *bot)
{
    if (bot->answer_ms >= 0)
        replay_note_answer(&bot->room->session.replay, bot->seat, bot->answer_ms * 1000);
    bot->answer_ms = -1;
    bot->missed += bot->latest.tick != 0;
    if (++bot->silent_ticks == OUTSIDE_SILENCE_SECONDS * TICKS_PER_SECOND)
        bot->hooks->dismiss(bot->peer, bot->answered_wrongly
                                           ? "it answers with the wrong tick, or over a second late"
                                           : "it has stopped answering: it hangs, or does not "
                                             "flush its output after each line");
    return command_queue_take(&bot->commands).arena;
}

static void show(struct outside_bot *bot, const struct world *world)
{
    struct outside_view view = {.round = bot->round, .seat = bot->seat, .missed = bot->missed};

    world_visible(&view.world, world, 1U << bot->seat);
    bot->missed = 0;
    if (!world->over) {
        bot->previous = bot->latest;
        bot->latest = (struct shown_state){world->tick + 1, bot->hub->now};
    }
    bot->hooks->show(bot->peer, &view);
}

void outside_show(struct room *room)
{
    const struct world *world = &room->session.state.world;

    for (struct outside_bot *bot = room->hub->outside_bots; bot; bot = bot->next)
        if (bot->room == room && (world->over || !bot->latest.tick || bot->missed >= REPEAT_TICKS))
            show(bot, world);
}

void hub_identify_bot(struct outside_bot *bot, const struct identity *identity)
{
    bot->identity = *identity;
    if (bot->room)
        room_changed(bot->room);
}
