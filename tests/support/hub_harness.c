#include "support/hub_harness.h"

#include <stdio.h>

#include "base/text.h"
#include "proto/framing.h"

struct club club;

static struct visitor visitors[12];
static int visitor_count;

static void hear(struct visitor *visitor, const struct message *message)
{
    size_t length = strlen(visitor->heard);

    if (message->type == MESSAGE_ROOM)
        visitor->room = message->room;
    else if (message->type == MESSAGE_SNAPSHOT)
        visitor->scene = message->snapshot.scene;
    else if (message->type == MESSAGE_LOBBY)
        visitor->lobby = message->lobby;
    else if (message->type == MESSAGE_REFUSED)
        text_copy(visitor->refusal, sizeof visitor->refusal, message->refusal.text);
    else if (message->type == MESSAGE_CHAT)
        snprintf(visitor->heard + length, sizeof visitor->heard - length, "%s: %s\n",
                 message->chat.name, message->chat.text);
    if (message->type == MESSAGE_ROOM || message->type == MESSAGE_LEFT)
        visitor->in_room = message->type == MESSAGE_ROOM;
    visitor->snapshots += message->type == MESSAGE_SNAPSHOT;
    visitor->messages++;
}

/* By way of the codec, which refuses any field that is out of range. */
static void deliver(void *peer, const struct message *message)
{
    static uint8_t frame[FRAME_MAX];
    static struct message copy;
    size_t size = frame_put_message(frame, message);

    if (size == 0 || frame_get_message(frame, size, &copy) != (int)size)
        ck_abort_msg("message %d does not survive the wire", message->type);
    hear(peer, &copy);
}

static bool is_behind(void *peer)
{
    return ((struct visitor *)peer)->behind;
}

static void dismiss(void *peer, const char *why)
{
    text_copy(((struct visitor *)peer)->dismissal, CHAT_SIZE, why);
}

static void round_finished(void *context, const struct round_report *report)
{
    struct error error;

    (void)context;
    club.reports++;
    club.report = *report;
    ck_assert_msg(replay_verify(report->replay, &error), "%s", error.text);
    memcpy(club.names, report->replay->names, sizeof club.names);
}

void club_begin(void)
{
    static const struct hub_hooks hooks = {.send = deliver,
                                           .is_behind = is_behind,
                                           .dismiss = dismiss,
                                           .round_finished = round_finished};

    club = (struct club){.hub = hub_new(shipped_catalog(), &hooks, 1), .now = 1000};
    visitor_count = 0;
    hub_set_time(club.hub, club.now);
    hub_policy_default(&club.policy);
    club.policy.quick = club_plan(ACCESS_QUICK, "....");
    club_apply();
}

void club_end(void)
{
    hub_free(club.hub);
}

void club_apply(void)
{
    hub_set_policy(club.hub, &club.policy);
}

struct visitor *club_arrive(const char *name, const char *key)
{
    struct visitor *visitor = &visitors[visitor_count++];
    struct identity identity = {0};

    ck_assert_int_le(visitor_count, COUNT(visitors));
    text_copy(identity.name, sizeof identity.name, name);
    text_copy(identity.key, sizeof identity.key, key);
    hub_expect(club.hub, key);
    *visitor = (struct visitor){0};
    visitor->member = hub_attach(club.hub, &identity, visitor);
    hub_resume(visitor->member);
    return visitor;
}

/* It wakes only when the hub asks, as an embedder does. */
void club_wait(int ms)
{
    int64_t end = club.now + ms;

    for (int64_t due; (due = hub_due(club.hub)) != HUB_NEVER && due <= end;)
        hub_advance(club.hub, club.now = due > club.now ? due : club.now);
    hub_set_time(club.hub, club.now = end);
}

void club_await(const struct visitor *visitor, enum phase phase)
{
    for (int tick = 0; !visitor->room.playing || visitor->scene.phase != (int)phase; tick++) {
        if (tick == 10 * 60 * TICKS_PER_SECOND)
            ck_abort_msg("phase %d never came", phase);
        club_wait(TICK_MS);
    }
}

void club_say(struct visitor *visitor, enum request_type type, const char *text)
{
    struct request request = {.type = type};

    text_copy(request.text, sizeof request.text, text);
    ck_assert(hub_receive(visitor->member, &request));
}

void club_order(struct visitor *visitor, int player, struct command command)
{
    club_ask(visitor, REQUEST_COMMAND, .order = {player, command});
}

struct room_plan club_plan(enum access access, const char *seats)
{
    struct room_plan plan;

    room_plan_default(&plan, MODE_BATTLE, access);
    plan.setup.seats = (int)strlen(seats);
    for (int i = 0; seats[i]; i++)
        plan.seats[i] = (struct seat_plan){seats[i] == 'p'   ? SEAT_PERSON
                                           : seats[i] == 'b' ? SEAT_BOT
                                                             : SEAT_OPEN,
                                           LEVEL_IDLE};
    return plan;
}
