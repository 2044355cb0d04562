#include "hub/kept_rooms.h"

#include "base/text.h"
#include "hub/chat.h"
#include "hub/room.h"
#include "hub/room_value.h"

bool kept_room_is_open(const struct hub *hub, const char *name)
{
    return room_with_code(hub, name) != NULL;
}

bool kept_room_open(struct hub *hub, const struct kept_room *kept, struct error *error)
{
    struct room_config config = kept->config;

    if (kept_room_is_open(hub, kept->name))
        return true;
    /* A map or a rule set that has since been removed gives way to the usual one. */
    if (!setup_check(&config.setup, hub->catalog, error))
        config.setup.map[0] = config.setup.rules[0] = '\0';
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (hub->policy.no_expert && config.seats[seat].level == BOT_EXPERT)
            config.seats[seat].level = BOT_HARD;

    struct room *room = room_open(hub, &config, error);

    if (!room)
        return false;
    text_copy(room->code, sizeof room->code, kept->name);
    text_copy(room->owner, sizeof room->owner, kept->owner);
    return true;
}

void kept_room_report_changes(const struct hub *hub, const struct kept_room *kept)
{
    const struct room *room = room_with_code(hub, kept->name);
    struct error error;

    if (!room)
        return;
    if (kept->damaged)
        chat_notify_room(room, "The kept set-up is unreadable, so this is a plain battle");
    else if (!setup_check(&kept->config.setup, hub->catalog, &error))
        chat_notify_room(room, "The kept map or rules are gone, so these are the usual");
}

bool kept_room_describe(const struct member *member, struct kept_room *kept, struct error *error)
{
    const struct room *room = member->room;

    if (!member->identity.key[0])
        return error_set(error, "It takes an SSH key to keep a room.");
    if (!room || room->host != member || !room_is_shared(room))
        return error_set(error, "Only the room's host can do that.");
    if (room->owner[0] && !room_is_kept_by(room, member))
        return error_set(error, "Someone else keeps this room.");
    text_copy(kept->owner, sizeof kept->owner, member->identity.key);
    kept->config = room->config;
    return true;
}

static void release(struct room *room)
{
    room->owner[0] = '\0';
    room_assign_code(room);
    chat_notify_room(room, "This room is no longer kept, and its code is %s", room->code);
    room_changed(room);
    lobby_changed(room->hub);
}

void kept_room_name(struct member *member, const char *name)
{
    struct room *room = member->room;
    struct room *other = room_with_code(member->hub, name);

    if (!room || room->host != member || !room_is_shared(room))
        return;
    if (other && other != room)
        release(other);
    room_forget(room->hub, room->code);
    text_copy(room->code, sizeof room->code, name);
    text_copy(room->owner, sizeof room->owner, member->identity.key);
    chat_notify_room(room, "This room is kept as %s, as it is set up now", name);
    room_changed(room);
    lobby_changed(room->hub);
    hub_flush(member->hub);
}

void kept_room_release(struct hub *hub, const char *name)
{
    struct room *room = room_with_code(hub, name);

    if (room && room->owner[0]) {
        release(room);
        hub_flush(hub);
    }
}
