#include "server/cluster/frame_bodies.h"

#include <stdlib.h>
#include <time.h>

#include "base/time_units.h"
#include "proto/framing.h"

/* After the fixed part come entries, each after its tag, and then ENTRY_END. */
enum entry { ENTRY_END, ENTRY_CODE, ENTRY_PERSON };

/* The clocks of two machines differ, so `since` goes as a time of day, in whole seconds. */
static void since_wire(struct wire *wire, int64_t *since)
{
    static int64_t offset; /* fixed, or the same person would not always encode alike */

    if (!offset)
        offset = (int64_t)time(NULL) * SECOND_MS - clock_ms();

    uint64_t seconds = (uint64_t)((*since + offset) / SECOND_MS);

    wire_u64(wire, &seconds);
    wire_require(wire, seconds <= UINT32_MAX);
    if (wire->in && !wire->failed)
        *since = (int64_t)seconds * SECOND_MS - offset;
}

static void person_wire(struct wire *wire, struct listed_person *person)
{
    identity_wire(wire, &person->identity);
    wire_text(wire, person->room, sizeof person->room);
    wire_bool(wire, &person->connected);
    if (!person->connected)
        return;
    wire_bool(wire, &person->muted);
    wire_text(wire, person->key, sizeof person->key);
    wire_text(wire, person->address, sizeof person->address);
    since_wire(wire, &person->since);
}

static void add_message(struct buffer *out, const struct message *message)
{
    uint8_t bytes[FRAME_MAX];
    struct wire wire = wire_writer(bytes, sizeof bytes);

    message_wire(&wire, (struct message *)message);
    buffer_add(out, bytes, wire.at);
}

void summary_put_head(struct buffer *out, const struct summary *head)
{
    buffer_add(out, (uint8_t[]){head->drained, head->moving}, 2);
    add_message(out, &(struct message){.type = MESSAGE_LOBBY, .lobby = head->lobby});
    add_message(out, &(struct message){.type = MESSAGE_CUP_LIST, .cup_list = head->cups});
}

void summary_put_code(struct buffer *out, const char *code)
{
    uint8_t bytes[2 * ROOM_TITLE_SIZE];
    struct wire wire = wire_writer(bytes, sizeof bytes);

    wire_u8(&wire, &(uint8_t){ENTRY_CODE}, ENTRY_PERSON);
    wire_text(&wire, (char *)code, ROOM_TITLE_SIZE);
    if (wire_done(&wire))
        buffer_add(out, bytes, wire.at);
}

void summary_put_person(struct buffer *out, const struct listed_person *person)
{
    uint8_t bytes[2 * sizeof *person];
    struct wire wire = wire_writer(bytes, sizeof bytes);

    wire_u8(&wire, &(uint8_t){ENTRY_PERSON}, ENTRY_PERSON);
    person_wire(&wire, (struct listed_person *)person);
    if (wire_done(&wire))
        buffer_add(out, bytes, wire.at);
}

void summary_put_end(struct buffer *out)
{
    buffer_add(out, &(uint8_t){ENTRY_END}, 1);
}

static void read_entries(struct summary *summary, struct wire *wire)
{
    struct buffer codes = {0}, people = {0};
    uint8_t tag = ENTRY_END;

    do {
        char code[ROOM_TITLE_SIZE] = "";
        struct listed_person person = {0};

        wire_u8(wire, &tag, ENTRY_PERSON);
        if (tag == ENTRY_CODE) {
            wire_text(wire, code, sizeof code);
            buffer_add(&codes, code, sizeof code);
        } else if (tag == ENTRY_PERSON) {
            person_wire(wire, &person);
            buffer_add(&people, &person, sizeof person);
        }
    } while (tag != ENTRY_END);
    wire_require(wire, !codes.failed && !people.failed);
    summary->codes = (void *)codes.data;
    summary->code_count = (int)(codes.length / sizeof *summary->codes);
    summary->people = (void *)people.data;
    summary->person_count = (int)(people.length / sizeof *summary->people);
}

bool summary_read(struct summary *summary, struct wire *wire)
{
    struct message message = {0};

    summary_free(summary);
    wire_bool(wire, &summary->drained);
    wire_bool(wire, &summary->moving);
    message_wire(wire, &message);
    wire_require(wire, message.type == MESSAGE_LOBBY);
    summary->lobby = message.lobby;
    message_wire(wire, &message);
    wire_require(wire, message.type == MESSAGE_CUP_LIST);
    summary->cups = message.cup_list;
    read_entries(summary, wire);
    if (!wire_done(wire))
        summary_free(summary);
    return wire_done(wire);
}

void summary_free(struct summary *summary)
{
    free(summary->codes);
    free(summary->people);
    *summary = (struct summary){0};
}

void arrival_wire(struct wire *wire, struct arrival *arrival)
{
    request_wire(wire, &arrival->greet);
    wire_require(wire, arrival->greet.type == REQUEST_GREET);
    wire_bool(wire, &arrival->has_relay);
    wire_bool(wire, &arrival->logged_in);
    identity_wire(wire, &arrival->identity);
    wire_u64(wire, (uint64_t *)&arrival->player);
    wire_u64(wire, (uint64_t *)&arrival->muted_until);
    wire_int8(wire, &arrival->ignored.count, 0, IGNORED_MAX);
    for (int i = 0; i < arrival->ignored.count; i++)
        identity_wire(wire, &arrival->ignored.people[i]);
}

void news_wire(struct wire *wire, struct news *news)
{
    wire_int8(wire, &news->kind, 0, NEWS_KIND_COUNT - 1);
    identity_wire(wire, &news->who);
    wire_text(wire, news->text, sizeof news->text);
}
