#include "hub/heat_room.h"

#include "base/text.h"
#include "hub/room.h"
#include "hub/room_play.h"
#include "hub/seats.h"
#include "hub/waiting_room.h"

struct setup heat_room_setup(const struct cup_config *config, int count)
{
    struct setup setup;

    setup_default(&setup, MODE_TOURNAMENT);
    setup.seats = count;
    setup.goal = config->goal ? config->goal : setup_suggested_goal(count);
    text_copy(setup.rules, sizeof setup.rules, config->rules);
    text_copy(setup.map, sizeof setup.map, config->map);
    return setup;
}

static struct room_config plan_room(const struct cup_run *run, int heat)
{
    const struct cup *cup = &run->cup;
    struct room_config config = {
        .setup = heat_room_setup(&cup->config, cup->heats[heat].count),
        .access = cup->config.unlisted ? ACCESS_PRIVATE : ACCESS_PUBLIC,
        .unrated = cup->config.unrated,
    };
    struct error error;

    /* A map or a rule set that has since been removed gives way to the usual one. */
    if (!setup_check(&config.setup, run->hub->catalog, &error))
        config.setup.map[0] = config.setup.rules[0] = '\0';
    /* No newcomer is offered a bot's seat, and an idle bot wins nothing for someone who is away. */
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        config.seats[seat] = (struct seat_config){SEAT_BOT, BOT_IDLE};
    cup_name_heat(cup, heat, config.title);
    return config;
}

static void seat_member(struct room *room, int seat, struct member *member)
{
    struct seat *it = &room->seats[seat];

    if (member->room != room)
        room_eject(member);
    room_enter(room, member, true);
    if (seats_held_for(room, &member->identity) == seat) {
        seats_reclaim(member);
    } else if (!it->member) {
        it->held_for = (struct identity){0};
        it->member = member;
        it->joining = true;
    }
    seats_fill(room);
}

void heat_room_seat(struct cup_run *run, int entrant)
{
    int heat = cup_heat_of(&run->cup, entrant);

    if (heat == NO_HEAT || !run->rooms[heat] || !run->players[entrant] ||
        run->cup.entrants[entrant].status != ENTRANT_IN)
        return;
    for (int seat = 0; seat < run->cup.heats[heat].count; seat++)
        if (run->cup.heats[heat].seats[seat].entrant == entrant)
            seat_member(run->rooms[heat], seat, run->players[entrant]);
}

bool heat_room_open(struct cup_run *run, int index)
{
    struct heat *heat = &run->cup.heats[index];
    struct room_config config = plan_room(run, index);
    struct error error;
    struct room *room = room_open(run->hub, &config, &error);

    if (!room)
        return false;
    room->cup = run;
    room->heat = index;
    run->rooms[index] = room;
    for (int seat = 0; seat < heat->count; seat++)
        heat_room_seat(run, heat->seats[seat].entrant);
    if (!room_play_start(room, &error)) {
        heat_room_close(room);
        return false;
    }
    heat->state = HEAT_PLAYING;
    text_copy(heat->room, sizeof heat->room, room->code);
    return true;
}

bool heat_room_is_decided(const struct room *room)
{
    const struct session_state *state = &room->session.state;

    return state->phase >= PHASE_SCORES &&
           (state->round >= room->cup->cup.config.rounds || tournament_champions(state));
}

void heat_room_close(struct room *room)
{
    room_abandon(room);
    if (room->playing)
        waiting_room_reopen(room);
    while (room->members)
        room_eject(room->members);
    room->cup->rooms[room->heat] = NULL;
    room->cup = NULL;
}
