#include "hub/room_view.h"

#include <string.h>

#include "base/text.h"
#include "hub/outside_seats.h"
#include "hub/seats.h"

enum { RETRY_MS = 100 }; /* for a member who is behind */

int room_watchers(const struct room *room)
{
    int count = 0;

    for (const struct member *member = room->members; member; member = member->next_in_room)
        count += member != room->host && seats_find(member) == NOBODY;
    return count;
}

bool room_may_pause(const struct room *room)
{
    const struct member *only = room->members;

    if (!only || only->next_in_room || room->cup)
        return false;
    return !room_is_shared(room) || (seats_find(only) != NOBODY && seats_taken(room) == 1);
}

bool room_may_fast_forward(const struct room *room)
{
    if (!room_is_in_mid_round(room) || !room_mode(room)->takes_bots ||
        world_objective(&room->session.state.world)->is_contest)
        return false;
    for (int seat = 0; seat < room_setup(room)->seats; seat++)
        if ((seat_is_taken(&room->seats[seat]) || outside_seat(room, seat)) &&
            room->session.state.world.players[seat].state != PLAYER_DEAD)
            return false;
    return true;
}

/* A host who is losing must not be able to cancel a round that counts. */
bool room_may_interrupt(const struct room *room)
{
    return !room_is_in_play(room) || !room_mode(room)->rated || room->config.unrated ||
           (room_may_pause(room) && !room_is_rated(room));
}

bool member_may_proceed(const struct member *member)
{
    const struct room *room = member->room;
    bool alone = room_may_pause(room);

    if (!room->playing)
        return false;
    switch (room->session.state.phase) {
    case PHASE_CARD:
        return alone || seats_steered_by(member);
    case PHASE_COUNTDOWN:
        return false;
    case PHASE_PLAYING:
        return (alone || seats_steered_by(member)) && room_may_fast_forward(room);
    case PHASE_OVER:
        return alone || member == room->host;
    default:
        return alone;
    }
}

static bool member_may_restart(const struct member *member)
{
    return member->room->playing && member == member->room->host &&
           room_may_interrupt(member->room);
}

/* These two follow the play itself, so nothing calls room_changed() for them. */
static void update_permissions(struct member *member)
{
    bool proceed = member_may_proceed(member);
    bool restart = member_may_restart(member);

    member->room_due |= proceed != member->may_proceed || restart != member->may_restart;
    member->may_proceed = proceed;
    member->may_restart = restart;
}

static void view_seat(const struct room *room, int seat, struct room_view *view)
{
    const struct seat *it = &room->seats[seat];
    struct seat_view *shown = &view->seats[seat];
    struct seat_config *config = &view->config.seats[seat];

    if (seat_is_taken(it) || room->cup)
        config->kind = SEAT_PERSON;
    if (room->playing && seat_needs_bot(it))
        config->level = it->bot_level;
    if (room->playing || config->kind != SEAT_OPEN)
        seats_name(room, seat, shown->name);
    shown->away = seat_is_held(it) || (it->member ? it->member->absent : room->cup != NULL);
    shown->outside = outside_seat(room, seat) != NULL;
    shown->rating = it->member ? it->member->identity.rating : it->held_for.rating;
    if (!it->member)
        return;
    shown->host = it->member == room->host;
    shown->ready = room->seats[seats_find(it->member)].ready;
    shown->joining = it->joining;
    shown->latency = it->member->latency;
}

static int choice_in(const struct room *room, int seat)
{
    const struct member *member = room->seats[seat].member;

    return member && seats_find(member) == seat ? member->character : CHARACTER_AUTO;
}

/* A seat whose usual character a person has chosen gets one that nobody has. */
static void view_characters(const struct room *room, uint8_t characters[MAX_PLAYERS])
{
    unsigned chosen = 0, used = 0;

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        int choice = choice_in(room, seat);

        characters[seat] = (uint8_t)(choice == CHARACTER_AUTO ? seat : choice - 1);
        chosen |= (unsigned)(choice != CHARACTER_AUTO) << characters[seat];
        used |= 1U << characters[seat];
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (choice_in(room, seat) == CHARACTER_AUTO && chosen >> seat & 1) {
            characters[seat] = (uint8_t)__builtin_ctz(~used);
            used |= 1U << characters[seat];
        }
    }
}

static void view_people(const struct room *room, struct room_view *view)
{
    for (const struct member *member = room->members; member && view->person_count < ROOM_PEOPLE;
         member = member->next_in_room) {
        if (member == room->host)
            continue;

        struct room_person *person = &view->people[view->person_count++];

        text_copy(person->name, sizeof person->name, member->identity.name);
        if (seats_find(member) != NOBODY)
            person->role = ROLE_SEATED;
        else
            person->role = member->wants_seat ? ROLE_QUEUED : ROLE_WATCHING;
    }
}

static void send_room(const struct member *member)
{
    const struct room *room = member->room;
    struct message message;
    struct room_view *view = &message.room;

    message.type = MESSAGE_ROOM;
    *view = (struct room_view){
        .config = room->config,
        .playing = room->playing,
        .starts_in = room->starts_in,
        .paused = room->paused,
        .stopping = room->stopping,
        .watchers = min_int(room_watchers(room), CROWD_MAX),
        .locked = room->locked,
        .kept = room->owner[0] != '\0',
        .queue_place = min_int(seats_queue_place(member), CROWD_MAX),
        .mine = (uint8_t)seats_steered_by(member),
        .hosting = member == room->host,
        .may_pause = room_may_pause(room),
        .may_proceed = member->may_proceed,
        .may_restart = member->may_restart,
    };
    view->queued = room_is_shared(room) && member->wants_seat && !view->mine;
    view->config.setup = *room_setup(room);
    view->config.setup.seed = 0;
    memcpy(view->code, room->code, sizeof view->code);
    text_copy(view->host, sizeof view->host, room->host ? room->host->identity.name : "");
    view_characters(room, view->characters);
    if (view->hosting)
        view_people(room, view);
    for (int seat = 0; seat < view->config.setup.seats; seat++)
        view_seat(room, seat, view);
    member_send(member, &message);
}

static void send_snapshot(const struct member *member, const struct events *events)
{
    struct message message;
    struct snapshot *snapshot = &message.snapshot;

    message.type = MESSAGE_SNAPSHOT;
    session_state_visible(&snapshot->state, &member->room->session.state, seats_steered_by(member));
    snapshot->events.count = events ? events->count : 0;
    for (int i = 0; i < snapshot->events.count; i++)
        snapshot->events.list[i] = events->list[i];
    member_send(member, &message);
}

void room_send_updates(struct room *room, const struct events *events)
{
    for (struct member *member = room->members; member; member = member->next_in_room) {
        update_permissions(member);
        member->snapshot_due &= room->playing;
        if (!member->room_due && !member->snapshot_due)
            continue;
        if (member_is_behind(member)) {
            hub_schedule_housekeeping(room->hub, RETRY_MS);
            continue;
        }
        if (member->room_due)
            send_room(member);
        if (member->snapshot_due)
            send_snapshot(member, events);
        member->room_due = member->snapshot_due = false;
    }
}
