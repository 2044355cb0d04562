#include "hub/room.h"

#include <stdlib.h>
#include <string.h>

#include "hub/chat.h"
#include "hub/code.h"
#include "hub/outside_seats.h"
#include "hub/player_name.h"
#include "hub/room_play.h"
#include "hub/room_value.h"
#include "hub/room_view.h"
#include "hub/seats.h"
#include "hub/waiting_room.h"

struct room *room_with_code(const struct hub *hub, const char *code)
{
    struct room *room = hub->rooms;

    while (room && !name_same(room->code, code))
        room = room->next;
    return room;
}

void room_assign_code(struct room *room)
{
    int length = room_is_public(room) ? PUBLIC_CODE_LENGTH : PRIVATE_CODE_LENGTH;
    char code[ROOM_CODE_SIZE] = "";

    do
        code_generate(code, length, hub_random(room->hub));
    while (room_with_code(room->hub, code) || hub_is_used_elsewhere(room->hub, code));
    if (room->code[0])
        room_forget(room->hub, room->code);
    memcpy(room->code, code, sizeof code);
}

bool room_configure(struct room *room, const struct room_config *config, struct error *error)
{
    bool was_public = room_is_public(room);

    if (!waiting_room_configure(room, config, error))
        return false;
    outside_release(room, !room_mode(room)->takes_bots);
    if (was_public && !room_is_public(room) && !room->owner[0])
        room_assign_code(room);
    return true;
}

static bool is_in_use(const struct room *room)
{
    bool has_invitation = room_is_shared(room) && room->config.access != ACCESS_QUICK;

    return room->members || room->cup || seats_taken(room) > 0 || room_is_rated(room) ||
           (room->kept_until && has_invitation);
}

void room_abandon(struct room *room)
{
    room->kept_until = 0;
    seats_release(room, true);
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        room->seats[seat].starter_key[0] = '\0';
}

/* Anyone can make new keys, so held seats must not be able to use up the room limit. */
static bool abandon_empty_room(struct hub *hub)
{
    for (struct room *room = hub->rooms; room; room = room->next) {
        if (!room->members && !room->cup && is_in_use(room)) {
            room_abandon(room);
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
    if (hub->policy.rooms && count >= hub->policy.rooms && !abandon_empty_room(hub)) {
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
    room->due = TIME_NEVER;
    room_assign_code(room);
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
    room_forget(room->hub, room->code);
    outside_release(room, true);
    room_play_discard(room);
    free(room);
}

struct room *room_find(const struct hub *hub, const char *code, struct error *error)
{
    struct room *room = room_with_code(hub, code);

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
    if (room->host || room->cup || room->config.access == ACCESS_QUICK)
        return;
    for (struct member *member = room->members; member && !room->host;
         member = member->next_in_room)
        if (member->wants_seat)
            room->host = member;
}

/* Nobody needs telling that a heat's players come at its start and go at its end. */
static void announce(const struct room *room, const struct member *member, const char *what)
{
    if (!room->cup || room->playing)
        chat_notify_room(room, "%s %s", member->identity.name, what);
}

void room_enter(struct room *room, struct member *member, bool wants_seat)
{
    struct member **last = &room->members;

    if (member->room != room) {
        room_leave(member, false);
        announce(room, member, wants_seat ? "joined" : "is watching");
        while (*last)
            last = &(*last)->next_in_room;
        *last = member;
        member->room = room;
        member->wants_seat = member->benched = false;
        member->removal = REMOVAL_NONE;
        if (room_is_kept_by(room, member))
            room->host = member;
    }
    member->wants_seat |= wants_seat && !room->ladder_bots;
    member->snapshot_due = true;
    choose_host(room);
    if (room->paused && !room_may_pause(room))
        room_play_pause(room, false);
    room_play_release(room);
    room_changed(room);
    lobby_changed(room->hub);
}

void room_leave(struct member *member, bool hold)
{
    struct room *room = member->room;

    if (!room)
        return;
    hold &= member->removal == REMOVAL_NONE;
    seats_vacate(member, hold);

    struct member **link = &room->members;

    while (*link != member)
        link = &(*link)->next_in_room;
    *link = member->next_in_room;
    member->room = NULL;
    member->next_in_room = NULL;
    announce(room, member, hold ? "lost the connection" : "left");
    if (room->host == member) {
        room->host = NULL;
        choose_host(room);
        if (room->host)
            chat_notify_room(room, "%s is now the host", room->host->identity.name);
    }
    if (room->playing && !room->members)
        room_play_pause(room, !room_is_shared(room));
    seats_fill(room);
    if (!room->playing)
        waiting_room_start_if_ready(room);
    room_changed(room);
    lobby_changed(room->hub);
}

void room_eject(struct member *member)
{
    if (!member->room)
        return;
    room_leave(member, false);
    member_send(member, &(struct message){.type = MESSAGE_LEFT});
}

static void bench(struct member *member)
{
    struct room *room = member->room;

    member->removal = REMOVAL_NONE;
    member->benched = true;
    member->wants_seat = false;
    seats_vacate(member, false);
    seats_fill(room);
    chat_notify_room(room, "%s is watching", member->identity.name);
    room_changed(room);
}

static void carry_out_removals(struct room *room)
{
    for (struct member *member = room->members, *next; member; member = next) {
        next = member->next_in_room;
        if (member->removal == REMOVAL_NONE || (room_is_rated(room) && seats_steered_by(member)))
            continue;
        if (member->removal == REMOVAL_FROM_SEAT) {
            bench(member);
        } else {
            room_eject(member);
            chat_alert(member, "The host has kicked you out of the room.");
        }
    }
}

void room_flush(struct room *room)
{
    carry_out_removals(room);
    if (!is_in_use(room) && !room->ladder_bots) {
        room_close(room);
        return;
    }
    room_send_updates(room, NULL);
    if (room->unsaved)
        room_save(room);
}

void hub_flush(struct hub *hub)
{
    for (struct room *room = hub->rooms, *next; room; room = next) {
        next = room->next;
        room_flush(room);
    }
}

struct room *room_holding_seat(const struct hub *hub, const struct identity *who)
{
    for (struct room *room = hub->rooms; room; room = room->next)
        if (seats_held_for(room, who) != NOBODY)
            return room;
    return NULL;
}
