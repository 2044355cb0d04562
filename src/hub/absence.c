#include "hub/absence.h"

#include <string.h>

#include "hub/player_name.h"
#include "hub/room.h"
#include "hub/room_play.h"
#include "hub/seats.h"
#include "hub/waiting_room.h"

void absence_set(struct member *member, bool absent)
{
    struct room *room = member->room;

    if (member->absent == absent)
        return;
    member->absent = absent;
    if (!room)
        return;
    room_views_changed(room);
    if (!room->playing)
        return;
    if (room_is_shared(room) || !absent)
        seats_follow_absence(member);
    if (!absent)
        room_play_release(room);
    else if (!room_is_shared(room))
        room_play_hold(room);
}

void hub_set_silent(struct member *member, bool silent)
{
    absence_set(member, silent);
    hub_flush(member->hub);
}

struct member *hub_find_absent(const struct hub *hub, const struct identity *identity)
{
    struct member *found = NULL;

    for (struct member *member = hub->members; member; member = member->next) {
        if (!member->absent || strcmp(member->identity.key, identity->key) != 0)
            continue;
        if (identity_same_client(&member->identity, identity) ||
            (identity->link_id && member->identity.link_id == identity->link_id))
            return member;
        if (identity->key[0] && (!found || !found->room))
            found = member;
    }
    return found;
}

const struct identity *hub_identity_of(const struct member *member)
{
    return &member->identity;
}

bool hub_keeps_name(const struct hub *hub, const char *name)
{
    for (const struct member *member = hub->members; member; member = member->next)
        if (!member->peer && !member->identity.key[0] && name_same(member->identity.name, name))
            return true;
    return false;
}

/* Once somebody is back, the others have only as long as any player who has lost a connection. */
static void shorten_wait(struct room *room)
{
    int64_t wait = hub_hold_ms(room->hub);

    for (struct member *member = room->members; member; member = member->next_in_room)
        member->expires_at = time_sooner(member->expires_at, room->hub->now + wait);
    hub_schedule_housekeeping(room->hub, wait);
}

void hub_reattach(struct member *member, const struct identity *identity, void *peer)
{
    struct room *room = member->room;

    member->peer = peer;
    member->identity = *identity;
    member->active_at = member->hub->now;
    member->latency = 0;
    member->browsing = member->lobby_due = false;
    member->room_due = member->snapshot_due = room != NULL;
    member->cup_due = member->cup_arrived = member->cup != NULL;
    absence_set(member, false);
    lobby_changed(member->hub);
    if (!room)
        return;
    room_changed(room);
    shorten_wait(room);
    if (!room->playing)
        waiting_room_start_if_ready(room);
}
