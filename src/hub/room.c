#include "hub/room.h"

#include <stdlib.h>
#include <string.h>

#include "hub/chat.h"
#include "hub/lobby.h"
#include "hub/player_name.h"
#include "hub/room_play.h"
#include "hub/seats.h"
#include "hub/waiting_room.h"

enum { PUBLIC_CODE_LENGTH = 4, PRIVATE_CODE_LENGTH = 7, CATCH_UP_MS = 100 };

static struct room *with_code(const struct hub *hub, const char *code)
{
    struct room *room = hub->rooms;

    while (room && !name_same(room->code, code))
        room = room->next;
    return room;
}

void room_new_code(struct room *room)
{
    /* Nothing that looks like something else, and no vowels to spell a word with. */
    static const char letters[] = "bcdfghjkmnpqrstvwxz23456789";
    int length = room_is_public(room) ? PUBLIC_CODE_LENGTH : PRIVATE_CODE_LENGTH;
    char code[ROOM_CODE_SIZE] = "";

    do {
        uint64_t rng = hub_random(room->hub);

        for (int i = 0; i < length; i++, rng /= sizeof letters - 1)
            code[i] = letters[rng % (sizeof letters - 1)];
    } while (with_code(room->hub, code));
    memcpy(room->code, code, sizeof code);
}

static bool is_in_use(const struct room *room)
{
    return room->members || seats_taken(room) > 0 || play_is_rated(room);
}

void room_give_up(struct room *room)
{
    seats_release(room, true);
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        room->seats[seat].starter[0] = '\0';
}

/* Keys cost nothing, so those who have gone must not be able to keep every room from the rest. */
static bool give_up_deserted(struct hub *hub)
{
    for (struct room *room = hub->rooms; room; room = room->next) {
        if (!room->members && is_in_use(room)) {
            room_give_up(room);
            return true;
        }
    }
    return false;
}

struct room *room_open(struct hub *hub, const struct room_config *config, struct error *error)
{
    struct room **last = &hub->rooms;
    int count = 0;

    for (; *last; last = &(*last)->next)
        count += is_in_use(*last);
    if (hub->policy.rooms && count >= hub->policy.rooms && !give_up_deserted(hub)) {
        error_set(error, "All %d rooms are in use. Join one, or try again soon.", count);
        return NULL;
    }

    struct room *room = calloc(1, sizeof *room);

    if (!room) {
        error_system(error, "Cannot open a room");
        return NULL;
    }
    room->hub = hub;
    room->config = *config;
    room->due = HUB_NEVER;
    room_new_code(room);
    *last = room;
    return room;
}

static void room_close(struct room *room)
{
    struct room **link = &room->hub->rooms;

    while (*link != room)
        link = &(*link)->next;
    *link = room->next;
    lobby_changed(room->hub);
    play_discard(room);
    free(room);
}

struct room *room_find(const struct hub *hub, const char *code, struct error *error)
{
    struct room *room = with_code(hub, code);

    if (room && room_is_shared(room))
        return room;
    for (room = hub->rooms; room; room = room->next)
        if (room_is_public(room) && name_same(room->config.title, code))
            return room;
    error_set(error, "There is no room '%s'. It may have closed.", code);
    return NULL;
}

static void choose_host(struct room *room)
{
    if (room->host || room->config.access == ACCESS_QUICK)
        return;
    for (struct member *member = room->members; member && !room->host;
         member = member->next_in_room)
        if (member->wants_seat)
            room->host = member;
}

void room_enter(struct room *room, struct member *member, bool wants_seat)
{
    struct member **last = &room->members;

    if (member->room != room) {
        room_leave(member, false);
        chat_notify_room(room, "%s %s", member->identity.name,
                         wants_seat ? "joined" : "is watching");
        while (*last)
            last = &(*last)->next_in_room;
        *last = member;
        member->room = room;
        member->wants_seat = false;
    }
    member->wants_seat |= wants_seat;
    member->lacks_snapshot = true;
    choose_host(room);
    if (room->paused && !room_may_pause(room))
        play_pause(room, false);
    room_changed(room);
    lobby_changed(room->hub);
}

void room_leave(struct member *member, bool hold)
{
    struct room *room = member->room;

    if (!room)
        return;
    seats_vacate(member, hold);

    struct member **link = &room->members;

    while (*link != member)
        link = &(*link)->next_in_room;
    *link = member->next_in_room;
    member->room = NULL;
    member->next_in_room = NULL;
    chat_notify_room(room, "%s %s", member->identity.name, hold ? "lost the connection" : "left");
    if (room->host == member) {
        room->host = NULL;
        choose_host(room);
        if (room->host)
            chat_notify_room(room, "%s is now the host", room->host->identity.name);
    }
    if (room->playing && !room->members)
        play_pause(room, !room_is_shared(room));
    seats_fill(room);
    if (!room->playing)
        waiting_room_start_if_ready(room);
    room_changed(room);
    lobby_changed(room->hub);
}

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

    if (!only || only->next_in_room)
        return false;
    return !room_is_shared(room) || (seats_find(only) != NOBODY && seats_taken(room) == 1);
}

void room_changed(struct room *room)
{
    for (struct member *member = room->members; member; member = member->next_in_room)
        member->lacks_room = true;
}

static void view_seat(const struct room *room, int seat, struct room_view *view)
{
    const struct seat *it = &room->seats[seat];
    struct seat_view *shown = &view->seats[seat];
    struct seat_config *config = &view->config.seats[seat];

    if (seat_is_taken(it))
        config->kind = SEAT_PERSON;
    if (room->playing && !seat_is_steered(it))
        config->level = it->bot_level;
    if (room->playing || config->kind != SEAT_OPEN)
        seats_name(room, seat, shown->name);
    shown->away = seat_is_held(it);
    shown->rating = it->member ? it->member->identity.rating : it->absent.rating;
    if (!it->member)
        return;
    shown->host = it->member == room->host;
    shown->ready = it->ready;
    shown->coming = it->coming;
    shown->latency = it->member->latency;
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
        .mine = (uint8_t)seats_steered_by(member),
        .hosting = member == room->host,
        .may_pause = room_may_pause(room),
    };
    view->queued = room_is_shared(room) && member->wants_seat && !view->mine;
    view->config.setup = *room_setup(room);
    view->config.setup.seed = 0;
    memcpy(view->code, room->code, sizeof view->code);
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

void room_tell(struct room *room, const struct events *events)
{
    for (struct member *member = room->members; member; member = member->next_in_room) {
        member->lacks_snapshot &= room->playing;
        if (!member->lacks_room && !member->lacks_snapshot)
            continue;
        if (member_is_behind(member)) {
            hub_schedule_housekeeping(room->hub, CATCH_UP_MS);
            continue;
        }
        if (member->lacks_room)
            send_room(member);
        if (member->lacks_snapshot)
            send_snapshot(member, events);
        member->lacks_room = member->lacks_snapshot = false;
    }
}

void room_settle(struct room *room)
{
    if (is_in_use(room))
        room_tell(room, NULL);
    else
        room_close(room);
}
