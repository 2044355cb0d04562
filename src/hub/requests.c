/* What the hub does about each request. */
#include <stddef.h>

#include "base/text.h"
#include "hub/absence.h"
#include "hub/chat.h"
#include "hub/cup_run.h"
#include "hub/cups.h"
#include "hub/host.h"
#include "hub/invitation.h"
#include "hub/lobby.h"
#include "hub/room.h"
#include "hub/room_play.h"
#include "hub/room_view.h"
#include "hub/seats.h"
#include "hub/waiting_room.h"

/*
 * A round trip must change by a quarter, and by this much, to be worth sending to the whole room.
 */
enum { LATENCY_STEP_MS = 5 };

static bool enter(struct room *room, struct member *member, bool wants_seat)
{
    if (!room)
        return false;

    /* Bots that were only playing for watchers make way for a fresh match. */
    bool only_bots = room->playing && room->config.access == ACCESS_QUICK && seats_taken(room) == 0;

    if (only_bots && wants_seat && !room_is_rated(room))
        waiting_room_reopen(room);
    room_enter(room, member, wants_seat && !room->cup);
    seats_fill(room);
    if (!room->playing)
        waiting_room_start_if_ready(room);
    return true;
}

static bool start_closed(struct room *room, struct member *member, struct error *error)
{
    room_enter(room, member, true);
    for (int seat = 0; seat < room->config.setup.seats; seat++)
        if (room->config.seats[seat].kind == SEAT_PERSON)
            room->seats[seat].member = member;
    if (!room_play_start(room, error)) {
        room_leave(member, false);
        return false;
    }
    room->config.setup.first_try = false; /* a restart is practice */
    return true;
}

static bool on_create(struct member *member, const struct request *request, struct error *error)
{
    struct room_config config = request->config;

    if (!waiting_room_check_config(member, &config, error))
        return false;
    room_leave(member, false);

    struct room *room = room_open(member->hub, &config, error);

    if (room && !room_is_shared(room))
        return start_closed(room, member, error);
    return enter(room, member, true);
}

static bool on_quick(struct member *member, const struct request *request, struct error *error)
{
    const struct identity *who = &member->identity;

    (void)request;
    /* A player can be back before their old connection is known to be dead. */
    if (!member->room && hub_prepare_resume(member->hub, who) &&
        room_is_shared(room_holding_seat(member->hub, who))) {
        hub_resume(member);
        return true;
    }
    if (member->room && member->room->config.access == ACCESS_QUICK && member->wants_seat)
        return enter(member->room, member, true);
    return enter(lobby_quick_room(member->hub, 1 + member->has_second_player, error), member, true);
}

static bool on_join(struct member *member, const struct request *request, struct error *error)
{
    if (cups_join(member, request->text, true))
        return true;

    struct room *room = room_find(member->hub, request->text, error);

    return room && host_admits(room, member, true, error) && enter(room, member, true);
}

static bool on_watch(struct member *member, const struct request *request, struct error *error)
{
    if (cups_join(member, request->text, false))
        return true;

    struct room *room = request->text[0] ? room_find(member->hub, request->text, error)
                                         : lobby_busiest_room(member->hub, error);

    return room && host_admits(room, member, false, error) && enter(room, member, false);
}

static void on_leave(struct member *member, const struct request *request)
{
    (void)request;
    room_leave(member, false);
}

static void on_browse(struct member *member, const struct request *request)
{
    member->browsing = member->lobby_due = request->on;
    lobby_send_updates(member->hub);
}

static bool on_configure(struct member *member, const struct request *request, struct error *error)
{
    struct room_config config = request->config;

    return waiting_room_check_config(member, &config, error) &&
           room_configure(member->room, &config, error);
}

static void on_team(struct member *member, const struct request *request)
{
    if (seats_find(member) != NOBODY)
        waiting_room_pick_team(member->room, seats_find(member), request->number);
}

static void on_ready(struct member *member, const struct request *request)
{
    if (seats_find(member) == NOBODY)
        return;
    member->room->seats[seats_find(member)].ready = request->on;
    room_changed(member->room);
    waiting_room_start_if_ready(member->room);
}

static bool on_start(struct member *member, const struct request *request, struct error *error)
{
    (void)request;
    return waiting_room_start(member->room, error);
}

static void on_command(struct member *member, const struct request *request)
{
    room_play_queue_command(member, &request->command);
}

static void on_pause(struct member *member, const struct request *request)
{
    if (room_may_pause(member->room))
        room_play_pause(member->room, request->on);
}

static void on_proceed(struct member *member, const struct request *request)
{
    struct room *room = member->room;

    (void)request;
    if (!member_may_proceed(member))
        return;
    if (room_is_in_play(room))
        room->fast_forward = true;
    else if (!room_play_proceed(room))
        waiting_room_reopen(room);
}

static bool on_restart(struct member *member, const struct request *request, struct error *error)
{
    (void)request;
    if (!room_may_interrupt(member->room))
        return error_set(error, "This round must be played to its end.");
    return room_play_start(member->room, error);
}

static void on_stop(struct member *member, const struct request *request)
{
    struct room *room = member->room;

    (void)request;
    if (!room_is_shared(room))
        room_leave(member, false);
    else if (room_may_interrupt(room))
        waiting_room_reopen(room);
    else {
        room->stopping = true;
        room_changed(room);
        chat_notify_room(room, "The host has made this the last round");
    }
}

static bool on_host(struct member *member, const struct request *request, struct error *error)
{
    return host_act(member, &request->host, error);
}

static bool on_cup(struct member *member, const struct request *request, struct error *error)
{
    return cups_act(member, &request->cup, error);
}

static void on_say(struct member *member, const struct request *request)
{
    if (!invitation_take_chat(member, request->text))
        chat_say(member, request->text);
}

static void on_latency(struct member *member, const struct request *request)
{
    int change = abs_int(request->number - member->latency);

    if (member->latency && request->number != LATENCY_MAX &&
        change < max_int(LATENCY_STEP_MS, member->latency / 4))
        return;
    if ((member->latency == LATENCY_MAX) != (request->number == LATENCY_MAX))
        absence_set(member, request->number == LATENCY_MAX);
    member->latency = request->number;
    if (change && member->room && seats_find(member) != NOBODY)
        room_views_changed(member->room);
}

static void on_second_player(struct member *member, const struct request *request)
{
    member->has_second_player = request->on;
}

static void on_character(struct member *member, const struct request *request)
{
    if (member->room && member->character != request->number)
        room_views_changed(member->room);
    member->character = request->number;
}

static void on_active(struct member *member, const struct request *request)
{
    (void)member;
    (void)request;
}

/* A row has `act` or, if it can be refused, `attempt`. With neither it is for a server. */
static const struct handler {
    void (*act)(struct member *member, const struct request *request);
    bool (*attempt)(struct member *member, const struct request *request, struct error *error);
    bool for_host;
} handlers[REQUEST_COUNT] = {
    [REQUEST_CREATE] = {.attempt = on_create},
    [REQUEST_QUICK] = {.attempt = on_quick},
    [REQUEST_JOIN] = {.attempt = on_join},
    [REQUEST_WATCH] = {.attempt = on_watch},
    [REQUEST_LEAVE] = {.act = on_leave},
    [REQUEST_BROWSE] = {.act = on_browse},
    [REQUEST_CONFIGURE] = {.attempt = on_configure, .for_host = true},
    [REQUEST_TEAM] = {.act = on_team},
    [REQUEST_READY] = {.act = on_ready},
    [REQUEST_START] = {.attempt = on_start, .for_host = true},
    [REQUEST_COMMAND] = {.act = on_command},
    [REQUEST_PAUSE] = {.act = on_pause},
    [REQUEST_PROCEED] = {.act = on_proceed},
    [REQUEST_RESTART] = {.attempt = on_restart, .for_host = true},
    [REQUEST_STOP] = {.act = on_stop, .for_host = true},
    [REQUEST_HOST] = {.attempt = on_host, .for_host = true},
    [REQUEST_CUP] = {.attempt = on_cup},
    [REQUEST_SAY] = {.act = on_say},
    [REQUEST_LATENCY] = {.act = on_latency},
    [REQUEST_SECOND_PLAYER] = {.act = on_second_player},
    [REQUEST_CHARACTER] = {.act = on_character},
    [REQUEST_ACTIVE] = {.act = on_active},
};

static bool handle(struct member *member, const struct request *request, struct error *error)
{
    const struct handler *handler = &handlers[request->type];

    if (handler->for_host && member != member->room->host)
        return error_set(error, "Only the room's host can do that.");
    if (handler->attempt)
        return handler->attempt(member, request, error);
    if (!handler->act)
        return error_set(error, "Only a server keeps records.");
    handler->act(member, request);
    return true;
}

static void refuse(const struct member *member, enum request_type type, const struct error *error)
{
    struct message message = {.type = MESSAGE_REFUSED, .refusal.request = type};

    text_copy(message.refusal.text, sizeof message.refusal.text, error->text);
    member_send(member, &message);
}

static enum place place_of(const struct member *member)
{
    if (!member->room)
        return PLACE_LOBBY;
    return member->room->playing ? PLACE_PLAYING : PLACE_WAITING;
}

bool hub_receive(struct member *member, const struct request *request)
{
    enum legality legality = request_legality(request->type, place_of(member));
    bool was_in_room = member->room != NULL;
    struct error error;

    if (request->type != REQUEST_LATENCY)
        member->active_at = member->hub->now;
    if (legality != LEGAL)
        return legality == UNTIMELY;
    if (!handle(member, request, &error))
        refuse(member, request->type, &error);
    if (was_in_room && !member->room)
        member_send(member, &(struct message){.type = MESSAGE_LEFT});
    cup_runs_update(member->hub);
    hub_flush(member->hub);
    return true;
}
