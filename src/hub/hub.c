#include "hub/hub.h"

#include <stdlib.h>
#include <string.h>

#include "hub/bot_ladder.h"
#include "hub/cup_run.h"
#include "hub/invitation.h"
#include "hub/lobby.h"
#include "hub/room.h"
#include "hub/room_play.h"
#include "hub/room_view.h"
#include "hub/seats.h"
#include "hub/state.h"
#include "hub/waiting_room.h"

enum {
    HOLD_SECONDS = 60,
    RESUME_DELAY_MS = 2 * SECOND_MS, /* before a paused game goes on for a player who is back */
};

void hub_policy_default(struct hub_policy *policy)
{
    *policy = (struct hub_policy){.hold_seconds = HOLD_SECONDS};
    room_config_default(&policy->quick, MODE_BATTLE, ACCESS_QUICK);
}

struct hub *hub_new(const struct catalog *catalog, const struct hub_hooks *hooks, uint64_t seed)
{
    struct hub *hub = calloc(1, sizeof *hub);

    if (!hub)
        return NULL;
    *hub = (struct hub){
        .catalog = catalog, .hooks = *hooks, .rng = {seed}, .housekeeping_due = TIME_NEVER};
    hub_policy_default(&hub->policy);
    return hub;
}

void hub_clear(struct hub *hub)
{
    cup_runs_free(hub);
    for (struct member *member = hub->members, *next; member; member = next) {
        next = member->next;
        hub_detach(member, false);
    }
    for (struct room *room = hub->rooms; room; room = room->next)
        room_abandon(room);
    bot_ladder_advance(hub);
    hub_flush(hub);
}

void hub_free(struct hub *hub)
{
    if (hub)
        hub_clear(hub);
    free(hub);
}

void hub_set_policy(struct hub *hub, const struct hub_policy *policy)
{
    hub->policy = *policy;
    hub_schedule_housekeeping(hub, 0);
}

struct member *hub_attach(struct hub *hub, const struct identity *identity, void *peer)
{
    struct member *member = calloc(1, sizeof *member);
    struct member **last = &hub->members;

    if (!member)
        return NULL;
    member->hub = hub;
    member->peer = peer;
    member->serial = ++hub->serials;
    member->identity = *identity;
    member->active_at = hub->now;
    while (*last)
        last = &(*last)->next;
    *last = member;
    lobby_changed(hub);
    if (hub->policy.idle_seconds)
        hub_schedule_housekeeping(hub, (int64_t)hub->policy.idle_seconds * SECOND_MS);
    return member;
}

static bool can_be_held_for(const struct member *member)
{
    return identity_is_recognisable(&member->identity) && member->hub->policy.hold_seconds &&
           member->room && member->room->playing && seats_steered_by(member);
}

/* A client with a token reconnects by itself, and its friends may have the room's code already. */
static void keep_waiting_room_open(const struct member *member)
{
    struct room *room = member->room;
    int64_t keep = (int64_t)member->hub->policy.hold_seconds * SECOND_MS;

    if (!room || room->playing || !member->identity.token[0] || keep == 0)
        return;
    room->kept_until = time_later(room->kept_until, room->hub->now + keep);
    hub_schedule_housekeeping(room->hub, keep);
}

void hub_detach(struct member *member, bool dropped)
{
    struct hub *hub = member->hub;
    struct member **link = &hub->members;

    if (dropped)
        keep_waiting_room_open(member);
    room_leave(member, dropped && can_be_held_for(member));
    cup_run_detach(member);
    while (*link != member)
        link = &(*link)->next;
    *link = member->next;
    free(member);
    lobby_changed(hub);
    cup_runs_update(hub);
    hub_flush(hub);
}

/* A player can reconnect before TCP has noticed that their old connection is dead. */
static struct member *find_dead_connection(const struct hub *hub, const struct identity *who)
{
    for (struct member *member = hub->members; member; member = member->next)
        if (&member->identity != who && identity_same_client(&member->identity, who))
            return member;
    if (room_holding_seat(hub, who))
        return NULL;
    for (struct member *member = hub->members; member; member = member->next)
        if (member->absent && can_be_held_for(member) &&
            identity_same_player(&member->identity, who))
            return member;
    return NULL;
}

static void dismiss(const struct member *member, const char *why)
{
    if (member->peer && member->hub->hooks.dismiss)
        member->hub->hooks.dismiss(member->peer, why);
}

const char *hub_prepare_resume(struct hub *hub, const struct identity *who)
{
    struct member *dead = find_dead_connection(hub, who);

    if (dead) {
        keep_waiting_room_open(dead);
        room_leave(dead, can_be_held_for(dead));
        cup_run_detach(dead);
        dead->identity.token[0] = '\0';
        dismiss(dead, "You have connected again from elsewhere.");
    }

    const struct room *room = room_holding_seat(hub, who);

    return room ? room->seats[seats_held_for(room, who)].held_for.name : NULL;
}

static void reclaim_seat(struct member *member)
{
    struct room *room = room_holding_seat(member->hub, &member->identity);

    if (!room || member->room)
        return;
    room_enter(room, member, true);
    seats_reclaim(member);
    if (room->paused) {
        room_play_pause(room, false);
        room->due += RESUME_DELAY_MS;
    }
}

void hub_resume(struct member *member)
{
    reclaim_seat(member);
    cup_runs_resume(member);
    cup_runs_update(member->hub);
    hub_flush(member->hub);
}

void hub_identify(struct member *member, const struct identity *identity)
{
    struct room *room = member->room;

    member->identity = *identity;
    lobby_changed(member->hub);
    cup_runs_rename(member);
    if (!room)
        return;
    if (!identity->key[0] && seats_find(member) != NOBODY)
        room->seats[seats_find(member)].starter_key[0] = '\0';
    room_changed(room);
    room_send_updates(room, NULL);
}

const char *hub_room_of(const struct member *member)
{
    return member->room ? member->room->code : "";
}

static void dismiss_idlers(struct hub *hub)
{
    int64_t limit = (int64_t)hub->policy.idle_seconds * SECOND_MS;

    for (struct member *member = hub->members; member && limit; member = member->next) {
        if (member->room && !member->absent && seats_find(member) == NOBODY)
            member->active_at = hub->now; /* watching takes no keys */
        if (member->cup && !member->absent && cup_run_is_under_way(member->cup))
            member->active_at = hub->now; /* nor does waiting for a heat */

        int64_t left = member->active_at + limit - hub->now;

        if (left <= 0)
            dismiss(member, "You were idle for too long. Come back any time!");
        else
            hub_schedule_housekeeping(hub, left);
    }
}

/* Returns whether `at` has come, and otherwise has housekeeping run then. */
static bool has_come(struct hub *hub, int64_t at)
{
    if (at > hub->now)
        hub_schedule_housekeeping(hub, at - hub->now);
    return at <= hub->now;
}

static void give_up_on_restored(struct hub *hub)
{
    for (struct room *room = hub->rooms; room; room = room->next) {
        if (room->kept_until && has_come(hub, room->kept_until)) {
            room->kept_until = 0;
            room_play_release(room);
        }
    }
    for (struct member *member = hub->members, *next; member; member = next) {
        next = member->next;
        if (member->peer || !has_come(hub, member->expires_at))
            continue;
        for (int seat = 0; member->room && seat < MAX_PLAYERS; seat++)
            if (member->room->seats[seat].member == member)
                member->room->seats[seat].starter_key[0] = '\0';
        hub_detach(member, false);
    }
}

static void run_housekeeping(struct hub *hub)
{
    hub->housekeeping_due = TIME_NEVER;
    dismiss_idlers(hub);
    give_up_on_restored(hub);
    for (struct room *room = hub->rooms; room; room = room->next)
        if (seats_release(room, false))
            hub_schedule_housekeeping(hub, SECOND_MS);
    hub_flush(hub);
    lobby_send_updates(hub);
}

void hub_set_time(struct hub *hub, int64_t now_ms)
{
    hub->now = now_ms;
}

void hub_advance(struct hub *hub, int64_t now_ms)
{
    hub_set_time(hub, now_ms);
    for (struct room *room = hub->rooms, *next; room; room = next) {
        next = room->next;
        if (room->due > now_ms)
            continue;
        while (room->due <= now_ms) {
            if (!room->playing)
                waiting_room_tick(room);
            else if (room->starts_in)
                room_play_count_down(room);
            else if (!room_play_tick(room))
                waiting_room_reopen(room);
        }
        room_flush(room);
    }
    if (hub->housekeeping_due <= now_ms)
        run_housekeeping(hub);
    cup_runs_update(hub);
    bot_ladder_advance(hub);
    invitation_advance(hub);
}

int64_t hub_due(const struct hub *hub)
{
    int64_t due = hub->housekeeping_due;

    for (const struct room *room = hub->rooms; room; room = room->next)
        due = time_sooner(due, room->due);
    return due;
}
