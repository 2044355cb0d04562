#include "hub/host.h"

#include <string.h>

#include "hub/chat.h"
#include "hub/player_name.h"
#include "hub/seats.h"

static bool was_kicked(const struct room *room, const struct identity *who)
{
    for (int i = 0; i < room->kicked_count; i++) {
        const struct identity *kicked = &room->kicked[i];

        if (kicked->key[0] ? strcmp(kicked->key, who->key) == 0
                           : name_same(kicked->name, who->name))
            return true;
    }
    return false;
}

bool host_admits(const struct room *room, const struct member *member, bool wants_seat,
                 struct error *error)
{
    if (member->room == room)
        return !wants_seat || !member->benched || member == room->host ||
               error_set(error, "The host has chosen who plays.");
    if (room_is_kept_by(room, member))
        return true;
    if (was_kicked(room, &member->identity))
        return error_set(error, "The host has kicked you out of that room.");
    return !room->locked || error_set(error, "The host has locked that room.");
}

/* room_flush() carries it out: a host who is losing must not end a rated round this way. */
static void remove_later(struct member *member, enum removal removal)
{
    member->removal = removal;
    if (room_is_rated(member->room) && seats_steered_by(member))
        chat_notify_room(member->room, "%s %s after this round", member->identity.name,
                         removal == REMOVAL_FROM_ROOM ? "must leave" : "gives up the seat");
}

static bool kick(struct room *room, struct member *member, struct error *error)
{
    if (member == room->host)
        return error_set(error, "You cannot kick yourself.");
    if (room_is_kept_by(room, member))
        return error_set(error, "This room belongs to %s.", member->identity.name);
    if (room->kicked_count == KICKED_MAX)
        return error_set(error, "A room remembers at most %d kicks. Open another.", KICKED_MAX);
    if (!was_kicked(room, &member->identity))
        room->kicked[room->kicked_count++] = member->identity;
    remove_later(member, REMOVAL_FROM_ROOM);
    return true;
}

static bool seat(struct room *room, struct member *member, struct error *error)
{
    if (!member->wants_seat && !member->benched && member != room->host)
        return error_set(error, "%s came only to watch.", member->identity.name);
    if (member->removal == REMOVAL_FROM_SEAT)
        member->removal = REMOVAL_NONE;
    member->benched = false;
    member->wants_seat = true;
    seats_queue_first(member);
    seats_fill(room);
    if (seats_find(member) == NOBODY)
        chat_notify_room(room, "%s gets the next free seat", member->identity.name);
    return true;
}

static bool unseat(struct room *room, struct member *member, struct error *error)
{
    (void)room;
    (void)error;
    if (member->removal == REMOVAL_NONE)
        remove_later(member, REMOVAL_FROM_SEAT);
    return true;
}

static bool hand_over(struct room *room, struct member *member, struct error *error)
{
    (void)error;
    room->host = member;
    chat_notify_room(room, "%s is now the host", member->identity.name);
    return true;
}

static bool act_on_person(struct room *room, const struct host_request *request,
                          struct error *error)
{
    static bool (*const actions[HOST_ACTION_COUNT])(
        struct room *, struct member *, struct error *) = {[HOST_SEAT] = seat,
                                                           [HOST_UNSEAT] = unseat,
                                                           [HOST_KICK] = kick,
                                                           [HOST_HAND_OVER] = hand_over};

    for (struct member *member = room->members; member; member = member->next_in_room)
        if (name_same(member->identity.name, request->name))
            return actions[request->action](room, member, error);
    return error_set(error, "Nobody here is called %s.", request->name);
}

static bool rotate(struct room *room, struct error *error)
{
    if (room->playing)
        return error_set(error, "Go back to the waiting room to rotate the seats.");
    return seats_rotate(room) || error_set(error, "Nobody is waiting for a seat.");
}

static bool next_map(struct room *room, struct error *error)
{
    struct session *session = &room->session;

    if (!room->playing || !session_may_step_map(&session->state, &session->setup, session->catalog))
        return error_set(error, "The map cannot be changed now.");
    session_step_map(session);
    memcpy(room->config.setup.map, session->setup.map, sizeof session->setup.map);
    for (struct member *member = room->members; member; member = member->next_in_room)
        member->snapshot_due = true;
    room_changed(room);
    lobby_changed(room->hub);
    return true;
}

bool host_act(struct member *host, const struct host_request *request, struct error *error)
{
    struct room *room = host->room;

    if (request->action == HOST_NEXT_MAP)
        return next_map(room, error);
    if (!room_is_shared(room))
        return error_set(error, "Nobody else can enter this room.");
    room_changed(room);
    lobby_changed(room->hub);
    if (request->action == HOST_ROTATE)
        return rotate(room, error);
    if (request->action != HOST_LOCK && request->action != HOST_UNLOCK)
        return act_on_person(room, request, error);
    room->locked = request->action == HOST_LOCK;
    chat_notify_room(room, "The room is %s", room->locked ? "locked" : "unlocked");
    return true;
}
