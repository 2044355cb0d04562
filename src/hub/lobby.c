#include "hub/lobby.h"

#include <stdio.h>

#include "base/text.h"
#include "hub/player_name.h"
#include "hub/room.h"
#include "hub/room_view.h"
#include "hub/seats.h"
#include "match/map_rotation.h"

static const char *map_title(const struct room *room)
{
    struct error error;
    const struct catalog_map *map;
    enum rotation rotation = rotation_of(room->hub->catalog, room_setup(room)->map);

    if (!room_mode(room)->custom_arena || rotation)
        return room->playing ? room->session.state.title
               : rotation    ? rotation_kinds[rotation].title
                             : "";
    map = setup_map(room_setup(room), room->hub->catalog, &error);
    return map ? map->map.name : "";
}

static void list_room(const struct room *room, struct lobby_room *entry)
{
    *entry = (struct lobby_room){
        .mode = room->config.setup.mode,
        .teams = room->config.setup.teams,
        .playing = room->playing,
        .people = seats_taken(room),
        .seats = seats_taken(room) + seats_free(room),
        .watchers = min_int(room_watchers(room), CROWD_MAX),
    };
    text_copy(entry->code, sizeof entry->code, room->code);
    text_copy(entry->title, sizeof entry->title, room->config.title);
    text_copy(entry->map, sizeof entry->map, map_title(room));
}

static void list_people(const struct hub *hub, bool playing, struct lobby *lobby)
{
    for (const struct member *member = hub->members; member; member = member->next) {
        if ((member->room != NULL) != playing || lobby->person_count == LOBBY_PEOPLE)
            continue;

        struct lobby_person *person = &lobby->people[lobby->person_count++];

        *person = (struct lobby_person){.rating = member->identity.rating, .playing = playing};
        text_copy(person->name, sizeof person->name, member->identity.name);
    }
}

void hub_status(const struct hub *hub, struct hub_status *status)
{
    *status = (struct hub_status){.ticks = hub->ticks,
                                  .late_ticks = hub->late_ticks,
                                  .lateness_ms = hub->lateness_ms,
                                  .rounds = hub->rounds};
    for (const struct member *member = hub->members; member; member = member->next) {
        status->members++;
        status->playing += member->room != NULL;
    }
    for (const struct room *room = hub->rooms; room; room = room->next)
        status->rooms++;
}

/* Hosted rooms and people with nothing to do come first, in case there is no space for all. */
void hub_lobby(const struct hub *hub, struct lobby *lobby)
{
    struct hub_status status;

    hub_status(hub, &status);
    lobby->online = min_int(status.members, CROWD_MAX);
    lobby->playing = min_int(status.playing, CROWD_MAX);
    lobby->room_count = lobby->person_count = 0;
    for (int access = ACCESS_PUBLIC; access <= ACCESS_QUICK; access++)
        for (const struct room *room = hub->rooms; room; room = room->next)
            if (room->config.access == access && lobby->room_count < LOBBY_ROOMS)
                list_room(room, &lobby->rooms[lobby->room_count++]);
    list_people(hub, false, lobby);
    list_people(hub, true, lobby);
}

void lobby_send_updates(struct hub *hub)
{
    struct message message;
    bool listed = false;

    message.type = MESSAGE_LOBBY;
    for (struct member *member = hub->members; member; member = member->next) {
        if (!member->lobby_due)
            continue;
        if (member_is_behind(member)) {
            hub_schedule_housekeeping(hub, LOBBY_DELAY_MS);
            continue;
        }
        if (!listed)
            hub_lobby(hub, &message.lobby);
        listed = true;
        member_send(member, &message);
        member->lobby_due = false;
    }
}

static bool title_is_used(const struct hub *hub, const char *title)
{
    for (const struct room *room = hub->rooms; room; room = room->next)
        if (name_same(room->config.title, title))
            return true;
    return hub_is_used_elsewhere(hub, title);
}

struct room *lobby_quick_room(struct hub *hub, int seats, struct error *error)
{
    struct room_config config = hub->policy.quick;
    struct room *best = NULL;
    int number = 1;

    for (struct room *room = hub->rooms; room; room = room->next)
        if (room->config.access == ACCESS_QUICK && seats_free(room) >= seats &&
            (!best || seats_taken(room) > seats_taken(best)))
            best = room;
    if (best)
        return best;
    do
        snprintf(config.title, sizeof config.title, "Arena %d", number++);
    while (title_is_used(hub, config.title));
    return room_open(hub, &config, error);
}

static int watch_priority(const struct room *room)
{
    return seats_taken(room) + (room->playing ? MAX_PLAYERS : 0);
}

struct room *lobby_busiest_room(struct hub *hub, struct error *error)
{
    struct room *best = NULL;

    for (struct room *room = hub->rooms; room; room = room->next)
        if (room_is_public(room) && !room->locked &&
            (!best || watch_priority(room) > watch_priority(best)))
            best = room;
    return best ? best : lobby_quick_room(hub, 1, error);
}
