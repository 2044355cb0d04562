#include "hub/state.h"

#include <string.h>

enum { LEAST_HOLD_SECONDS = 20 };

uint64_t hub_random(struct hub *hub)
{
    return hub->hooks.random_u64 ? hub->hooks.random_u64() : rng_next(&hub->rng);
}

bool hub_is_used_elsewhere(const struct hub *hub, const char *code)
{
    return hub->hooks.is_used_elsewhere && hub->hooks.is_used_elsewhere(hub->hooks.context, code);
}

void hub_schedule_housekeeping(struct hub *hub, int64_t delay_ms)
{
    hub->housekeeping_due = time_sooner(hub->housekeeping_due, hub->now + delay_ms);
}

void lobby_changed(struct hub *hub)
{
    for (struct member *member = hub->members; member; member = member->next) {
        member->lobby_due = member->browsing;
        if (member->browsing)
            hub_schedule_housekeeping(hub, LOBBY_DELAY_MS);
    }
}

int64_t hub_hold_ms(const struct hub *hub)
{
    return (int64_t)max_int(hub->policy.hold_seconds, LEAST_HOLD_SECONDS) * SECOND_MS;
}

void room_changed(struct room *room)
{
    room->unsaved = true;
    room_views_changed(room);
}

void room_views_changed(struct room *room)
{
    for (struct member *member = room->members; member; member = member->next_in_room)
        member->room_due = true;
}

bool room_is_kept_by(const struct room *room, const struct member *member)
{
    return room->owner[0] && strcmp(room->owner, member->identity.key) == 0;
}

void member_send(const struct member *member, const struct message *message)
{
    if (member->peer)
        member->hub->hooks.send(member->peer, message);
}

bool member_is_behind(const struct member *member)
{
    return member->peer && member->hub->hooks.is_behind &&
           member->hub->hooks.is_behind(member->peer);
}

bool room_is_rated(const struct room *room)
{
    const char *first = "";

    if (!room_is_in_mid_round(room) || !room_is_shared(room) || !room_mode(room)->rated ||
        room->config.unrated)
        return false;
    for (int seat = 0; seat < room_setup(room)->seats; seat++) {
        const char *key = room->seats[seat].starter_key;

        if (!first[0])
            first = key;
        else if (key[0] && strcmp(key, first) != 0)
            return true;
    }
    return false;
}
