/* Saves all of a hub's rooms at once, and puts a saved room back into a hub. */
#include <stdlib.h>
#include <string.h>

#include "hub/cup_value.h"
#include "hub/room_play.h"
#include "hub/room_value.h"
#include "hub/seats.h"

enum {
    /* How long a match waits for the rest of its players, once one is there. */
    UPGRADE_WAIT_MS = 1500,
    RESTART_WAIT_MS = 10 * SECOND_MS,
    RESTART_KEEP_MS = 10 * 60 * SECOND_MS, /* for the first of a room's people to come back */
};

void hub_save_rooms(struct hub *hub)
{
    struct room lobby = {.hub = hub};
    struct member **last = &lobby.members;

    for (struct room *room = hub->rooms; room; room = room->next)
        room_save(room);
    for (struct cup_run *run = hub->cups; run; run = run->next)
        if (!cup_is_over(&run->cup))
            cup_value_save(run);
    for (struct member *member = hub->members; member; member = member->next) {
        if (!member->room) {
            *last = member;
            last = &member->next_in_room;
        }
    }
    room_save(&lobby);
    for (struct member *member = hub->members; member; member = member->next)
        if (!member->room)
            member->next_in_room = NULL;
}

static void discard(struct room *room)
{
    for (struct member *member = room->members, *next; member; member = next) {
        next = member->next_in_room;
        free(member);
    }
    session_free(&room->session);
    free(room);
}

static bool can_be_played(const struct room *room, struct error *error)
{
    const struct catalog *catalog = room->hub->catalog;
    const struct session *session = &room->session;

    for (const struct room *other = room->hub->rooms; other; other = other->next)
        if (strcmp(other->code, room->code) == 0)
            return error_set(error, "a room with its code is open");
    if (room->playing && session->setup.mode != room->config.setup.mode)
        return error_set(error, "the saved room is damaged");
    return !room->code[0] || (setup_check(&room->config.setup, catalog, error) &&
                              (!room->playing || setup_check(&session->setup, catalog, error)));
}

/* No link outlives a restart, so only those with a key or a token can be known again. */
static int64_t wait_for(const struct member *member, enum restore_cause cause)
{
    if (cause == RESTORE_AFTER_UPGRADE)
        return hub_hold_ms(member->hub);
    if (member->room && identity_is_recognisable(&member->identity))
        return RESTART_KEEP_MS;
    return member->room && cause == RESTORE_AFTER_FAILOVER ? RESTART_WAIT_MS : 0;
}

static void attach_members(struct room *room, enum restore_cause cause)
{
    struct hub *hub = room->hub;
    struct member **last = &hub->members;

    while (*last)
        last = &(*last)->next;
    for (struct member *member = room->members, *next; member; member = next) {
        next = member->next_in_room;
        member->hub = hub;
        member->serial = ++hub->serials;
        member->absent = true;
        member->active_at = hub->now;
        member->room = room->code[0] ? room : NULL;
        member->next_in_room = member->room ? next : NULL;
        member->expires_at = hub->now + wait_for(member, cause);
        *last = member;
        last = &member->next;
    }
}

static void reopen(struct room *room, enum restore_cause cause)
{
    struct hub *hub = room->hub;
    struct room **last = &hub->rooms;
    int64_t keep = cause == RESTORE_AFTER_UPGRADE ? hub_hold_ms(hub) : RESTART_KEEP_MS;

    while (*last)
        last = &(*last)->next;
    *last = room;
    room->due = TIME_NEVER;
    room->kept_until = hub->now + keep;
    room->wait_ms = cause == RESTORE_AFTER_UPGRADE ? UPGRADE_WAIT_MS : RESTART_WAIT_MS;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        room->seats[seat].held_until = hub->now + keep;
    if (!room->playing)
        return;
    room->session.catalog = hub->catalog;
    seats_start_bots(room);
    room_play_hold(room);
    if (cause == RESTORE_AFTER_UPGRADE && room_is_shared(room))
        room_play_release(room);
}

bool hub_restore_room(struct hub *hub, const void *value, size_t size, enum restore_cause cause,
                      struct error *error)
{
    if (cup_value_is_one(value, size))
        return cup_value_restore(hub, value, size, cause, error);

    struct room *room = calloc(1, sizeof *room);

    if (!room)
        return error_set(error, "out of memory");
    room->hub = hub;
    if (!room_value_read(room, value, size, error) || !can_be_played(room, error)) {
        discard(room);
        return false;
    }
    attach_members(room, cause);
    if (room->code[0])
        reopen(room, cause);
    else
        free(room);
    hub_schedule_housekeeping(hub, 0);
    return true;
}
