#include "support/hub_harness.h"

#include <stdio.h>

#include "base/clock.h"
#include "base/text.h"
#include "proto/framing.h"

struct hub_harness hub_harness;

static struct test_client visitors[12];
static int visitor_count;

static void hear(struct test_client *visitor, const struct message *message)
{
    size_t length = strlen(visitor->heard);

    if (message->type == MESSAGE_ROOM)
        visitor->room = message->room;
    else if (message->type == MESSAGE_SNAPSHOT)
        visitor->state = message->snapshot.state;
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
    return ((struct test_client *)peer)->behind;
}

static void dismiss(void *peer, const char *why)
{
    text_copy(((struct test_client *)peer)->dismissal, CHAT_SIZE, why);
}

static void round_finished(void *context, const struct round_report *report)
{
    struct error error;

    (void)context;
    hub_harness.reports++;
    hub_harness.report = *report;
    ck_assert_msg(replay_verify(report->replay, &error), "%s", error.text);
    memcpy(hub_harness.names, report->replay->names, sizeof hub_harness.names);
}

void hub_harness_begin(void)
{
    static const struct hub_hooks hooks = {.send = deliver,
                                           .is_behind = is_behind,
                                           .dismiss = dismiss,
                                           .round_finished = round_finished};

    hub_harness = (struct hub_harness){.hub = hub_new(shipped_catalog(), &hooks, 1), .now = 1000};
    visitor_count = 0;
    hub_set_time(hub_harness.hub, hub_harness.now);
    hub_policy_default(&hub_harness.policy);
    hub_harness.policy.quick = hub_harness_plan(ACCESS_QUICK, "....");
    hub_harness_apply();
}

void hub_harness_end(void)
{
    hub_free(hub_harness.hub);
}

void hub_harness_apply(void)
{
    hub_set_policy(hub_harness.hub, &hub_harness.policy);
}

struct test_client *hub_harness_arrive(const char *name, const char *key)
{
    struct test_client *visitor = &visitors[visitor_count++];
    struct identity identity = {0};

    ck_assert_int_le(visitor_count, COUNT(visitors));
    text_copy(identity.name, sizeof identity.name, name);
    text_copy(identity.key, sizeof identity.key, key);
    hub_prepare_resume(hub_harness.hub, key);
    *visitor = (struct test_client){0};
    visitor->member = hub_attach(hub_harness.hub, &identity, visitor);
    hub_resume(visitor->member);
    return visitor;
}

/* It wakes only when the hub asks, as an embedder does. */
void hub_harness_wait(int ms)
{
    int64_t end = hub_harness.now + ms;

    for (int64_t due; (due = hub_due(hub_harness.hub)) != TIME_NEVER && due <= end;)
        hub_advance(hub_harness.hub,
                    hub_harness.now = due > hub_harness.now ? due : hub_harness.now);
    hub_set_time(hub_harness.hub, hub_harness.now = end);
}

void hub_harness_await(const struct test_client *visitor, enum phase phase)
{
    for (int tick = 0; !visitor->room.playing || visitor->state.phase != (int)phase; tick++) {
        if (tick == 10 * 60 * TICKS_PER_SECOND)
            ck_abort_msg("phase %d never came", phase);
        hub_harness_wait(TICK_MS);
    }
}

void hub_harness_say(struct test_client *visitor, enum request_type type, const char *text)
{
    struct request request = {.type = type};

    text_copy(request.text, sizeof request.text, text);
    ck_assert(hub_receive(visitor->member, &request));
}

void hub_harness_order(struct test_client *visitor, int player, struct command command)
{
    hub_harness_ask(visitor, REQUEST_COMMAND, .command = {player, GAME_ARENA, {.arena = command}});
}

struct room_config hub_harness_plan(enum access access, const char *seats)
{
    struct room_config config;

    room_config_default(&config, MODE_BATTLE, access);
    config.setup.seats = (int)strlen(seats);
    for (int i = 0; seats[i]; i++)
        config.seats[i] = (struct seat_config){seats[i] == 'p'   ? SEAT_PERSON
                                               : seats[i] == 'b' ? SEAT_BOT
                                                                 : SEAT_OPEN,
                                               BOT_IDLE};
    return config;
}
