#include "support/hub_harness.h"

#include <stdio.h>

#include "base/clock.h"
#include "base/text.h"
#include "proto/framing.h"

struct hub_harness hub_harness;

static struct test_client clients[40];
static int client_count;

static void record_message(struct test_client *client, const struct message *message)
{
    size_t length = strlen(client->heard);

    if (message->type == MESSAGE_ROOM)
        client->room = message->room;
    else if (message->type == MESSAGE_SNAPSHOT)
        client->state = message->snapshot.state;
    else if (message->type == MESSAGE_LOBBY)
        client->lobby = message->lobby;
    else if (message->type == MESSAGE_CUP)
        client->cup = message->cup;
    else if (message->type == MESSAGE_REFUSED)
        text_copy(client->refusal, sizeof client->refusal, message->refusal.text);
    else if (message->type == MESSAGE_CHAT)
        snprintf(client->heard + length, sizeof client->heard - length, "%s: %s\n",
                 message->chat.name, message->chat.text);
    if (message->type == MESSAGE_ROOM || message->type == MESSAGE_LEFT)
        client->in_room = message->type == MESSAGE_ROOM;
    client->snapshots += message->type == MESSAGE_SNAPSHOT;
    client->messages++;
}

/* By way of the codec, which refuses any field that is out of range. */
static void deliver(void *peer, const struct message *message)
{
    static uint8_t frame[FRAME_MAX];
    static struct message copy;
    size_t size = frame_put_message(frame, message);

    if (size == 0 || frame_get_message(frame, size, &copy) != (int)size)
        ck_abort_msg("message %d does not survive the wire", message->type);
    record_message(peer, &copy);
}

static bool is_behind(void *peer)
{
    return ((struct test_client *)peer)->behind;
}

static void dismiss(void *peer, const char *why)
{
    text_copy(((struct test_client *)peer)->dismissal, CHAT_SIZE, why);
}

static void cup_finished(void *context, const struct cup *cup)
{
    (void)context;
    hub_harness.cups_finished++;
    hub_harness.cup = *cup;
}

static void round_finished(void *context, const struct round_report *report)
{
    struct error error;

    (void)context;
    hub_harness.reports++;
    hub_harness.report = *report;
    ck_assert_msg(replay_verify(report->replay, &error), "%s", error.text);
    hub_harness.replay = *report->replay;
    memcpy(hub_harness.names, report->replay->names, sizeof hub_harness.names);
}

static void save_room(void *context, const char *code, const void *value, size_t size)
{
    struct saved_room *room = hub_harness.saved;

    (void)context;
    while (room < hub_harness.saved + hub_harness.saved_count && strcmp(room->code, code) != 0)
        room++;
    if (room == hub_harness.saved + hub_harness.saved_count)
        hub_harness.saved[hub_harness.saved_count++] = (struct saved_room){0};
    text_copy(room->code, sizeof room->code, code);
    buffer_free(&room->value);
    if (value)
        buffer_add(&room->value, value, size);
    else
        *room = hub_harness.saved[--hub_harness.saved_count];
}

static struct hub *new_hub(uint64_t seed)
{
    const struct hub_hooks hooks = {.send = deliver,
                                    .random_u64 = hub_harness.random_u64,
                                    .is_behind = is_behind,
                                    .dismiss = dismiss,
                                    .cup_finished = cup_finished,
                                    .round_finished = round_finished,
                                    .save_room = save_room};

    return hub_new(shipped_catalog(), &hooks, seed);
}

void hub_harness_restart(enum restore_cause cause)
{
    struct saved_room saved[COUNT(hub_harness.saved)];
    int count = hub_harness.saved_count;
    struct error error;

    memcpy(saved, hub_harness.saved, sizeof saved);
    hub_harness.saved_count = 0;
    hub_harness_end();
    hub_harness.hub = new_hub((uint64_t)hub_harness.now);
    hub_set_time(hub_harness.hub, hub_harness.now);
    hub_harness_apply();
    for (struct saved_room *room = saved; room < saved + count; room++) {
        ck_assert_msg(
            hub_restore_room(hub_harness.hub, room->value.data, room->value.length, cause, &error),
            "%s", error.text);
        if (room->code[0])
            save_room(NULL, room->code, room->value.data, room->value.length);
        buffer_free(&room->value);
    }
}

void hub_harness_begin(void)
{
    hub_harness = (struct hub_harness){.now = 1000};
    hub_harness.hub = new_hub(1);
    client_count = 0;
    hub_set_time(hub_harness.hub, hub_harness.now);
    hub_policy_default(&hub_harness.policy);
    hub_harness.policy.quick = hub_harness_config(ACCESS_QUICK, "....");
    hub_harness_apply();
}

void hub_harness_end(void)
{
    hub_free(hub_harness.hub);
    while (hub_harness.saved_count > 0)
        buffer_free(&hub_harness.saved[--hub_harness.saved_count].value);
}

void hub_harness_apply(void)
{
    hub_set_policy(hub_harness.hub, &hub_harness.policy);
}

struct test_client *hub_harness_connect(const char *name, const char *key)
{
    struct test_client *client = &clients[client_count++];
    struct identity identity = {0};

    ck_assert_int_le(client_count, COUNT(clients));
    text_copy(identity.name, sizeof identity.name, name);
    text_copy(identity.key, sizeof identity.key, key);
    for (const char *letter = name; *letter; letter++)
        identity.link_id = identity.link_id << 8 | (uint8_t)*letter;
    *client = (struct test_client){.member = hub_find_absent(hub_harness.hub, &identity)};
    if (client->member) {
        hub_reattach(client->member, &identity, client);
    } else {
        hub_prepare_resume(hub_harness.hub, &identity);
        client->member = hub_attach(hub_harness.hub, &identity, client);
    }
    hub_resume(client->member);
    return client;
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

void hub_harness_await(const struct test_client *client, enum phase phase)
{
    for (int tick = 0; !client->room.playing || client->state.phase != (int)phase; tick++) {
        if (tick == 10 * 60 * TICKS_PER_SECOND)
            ck_abort_msg("phase %d never came", phase);
        hub_harness_wait(TICK_MS);
    }
}

void hub_harness_say(struct test_client *client, enum request_type type, const char *text)
{
    struct request request = {.type = type};

    text_copy(request.text, sizeof request.text, text);
    ck_assert(hub_receive(client->member, &request));
}

void hub_harness_command(struct test_client *client, int player, struct command command)
{
    hub_harness_ask(client, REQUEST_COMMAND,
                    .command = {.player = player, GAME_ARENA, {.arena = command}});
}

struct room_config hub_harness_config(enum access access, const char *seats)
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
