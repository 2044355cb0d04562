#include "hub/directory.h"

#include "base/text.h"
#include "hub/absence.h"
#include "hub/player_name.h"
#include "hub/seats.h"

void hub_each_code(const struct hub *hub, void (*take)(void *context, const char *code),
                   void *context)
{
    for (const struct room *room = hub->rooms; room; room = room->next) {
        take(context, room->code);
        if (room_is_public(room))
            take(context, room->config.title);
    }
    for (const struct cup_run *run = hub->cups; run; run = run->next) {
        take(context, run->cup.code);
        if (run->cup.config.league[0] && !cup_is_over(&run->cup))
            take(context, run->cup.config.league);
    }
}

struct code_search {
    const char *wanted;
    bool found;
};

static void compare_code(void *context, const char *code)
{
    struct code_search *search = context;

    search->found = search->found || name_same(code, search->wanted);
}

bool hub_has_code(const struct hub *hub, const char *code)
{
    struct code_search search = {code, false};

    hub_each_code(hub, compare_code, &search);
    return search.found;
}

static void take_entrants(const struct cup_run *run, person_taker *take, void *context)
{
    for (int i = 0; i < run->cup.entrant_count && cup_run_is_under_way(run); i++) {
        const struct entrant *entrant = &run->cup.entrants[i];
        struct identity who = {0};

        text_copy(who.name, sizeof who.name, entrant->name);
        text_copy(who.key, sizeof who.key, entrant->key);
        if (entrant->status == ENTRANT_IN && !run->players[i])
            take(context, &who, run->cup.code, NULL);
    }
}

void hub_each_person(const struct hub *hub, person_taker *take, void *context)
{
    for (const struct member *member = hub->members; member; member = member->next)
        take(context, &member->identity, hub_room_of(member), member->peer);
    for (const struct room *room = hub->rooms; room; room = room->next)
        for (int seat = 0; seat < MAX_PLAYERS; seat++)
            if (seat_is_held(&room->seats[seat]))
                take(context, &room->seats[seat].held_for, room->code, NULL);
    for (const struct cup_run *run = hub->cups; run; run = run->next)
        take_entrants(run, take, context);
}

bool hub_is_busy(const struct member *member)
{
    return member->room || member->cup;
}

void hub_get_ignored(const struct member *member, struct ignore_list *list)
{
    for (list->count = 0; list->count < member->ignored_count; list->count++)
        list->people[list->count] = member->ignored[list->count].who;
}

void hub_set_ignored(struct member *member, const struct ignore_list *list)
{
    member->ignored_count = list->count;
    for (int i = 0; i < list->count; i++)
        member->ignored[i] = (struct ignored){.who = list->people[i]};
}

bool hub_is_empty(const struct hub *hub)
{
    return !hub->members && !hub->rooms && !hub->cups && !hub->outside_bots;
}

void hub_refresh_lobby(struct hub *hub)
{
    lobby_changed(hub);
}

void hub_keep_as_absent(struct member *member)
{
    struct hub *hub = member->hub;

    member->peer = NULL;
    member->expires_at = hub->now + hub_hold_ms(hub);
    absence_set(member, true);
    hub_schedule_housekeeping(hub, 0);
}
