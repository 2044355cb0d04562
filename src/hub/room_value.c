#include "hub/room_value.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "match/session_value.h"

#define MAGIC "BOOMROOM"

enum {
    ROOM_VALUE_VERSION = 1,
    MAGIC_SIZE = sizeof MAGIC - 1,
    FIXED_MAX = 64 * 1024, /* more than all that does not grow with the members or the round */
};

void identity_wire(struct wire *wire, struct identity *identity)
{
    wire_text(wire, identity->name, sizeof identity->name);
    wire_text(wire, identity->key, sizeof identity->key);
    wire_int(wire, &identity->rating, 0, RATING_MAX);
    wire_text(wire, identity->token, sizeof identity->token);
    wire_u64(wire, &identity->link_id);
}

static void config_section(struct wire *wire, struct room *room)
{
    wire_text(wire, room->code, sizeof room->code);
    wire_require(wire, room->code[0] != '\0');
    room_config_wire(wire, &room->config);
}

static void member_wire(struct wire *wire, struct room *room, struct member *member)
{
    bool hosting = member == room->host;
    int removal = (int)member->removal;
    uint8_t seats = 0;

    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        seats |= (uint8_t)((room->seats[seat].member == member) << seat);
    identity_wire(wire, &member->identity);
    wire_u8(wire, &seats, EVERYBODY);
    wire_int8(wire, &member->ignored_count, 0, IGNORED_MAX);
    for (int i = 0; i < member->ignored_count; i++)
        identity_wire(wire, &member->ignored[i].who);
    wire_tagged_bool(wire, 1, &hosting);
    wire_tagged_bool(wire, 2, &member->wants_seat);
    wire_tagged_bool(wire, 3, &member->benched);
    wire_tagged_int(wire, 4, &removal, 0, REMOVAL_FROM_ROOM);
    wire_tagged_bool(wire, 5, &member->has_second_player);
    wire_tags_end(wire);
    member->removal = (enum removal)removal;
    if (hosting)
        room->host = member;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (seats >> seat & 1)
            room->seats[seat].member = member;
}

static void members_section(struct wire *wire, struct room *room)
{
    for (struct member **link = &room->members; !wire->failed; link = &(*link)->next_in_room) {
        bool more = *link != NULL;

        wire_bool(wire, &more);
        if (more && wire->in)
            *link = calloc(1, sizeof **link);
        wire_require(wire, more == (*link != NULL));
        if (!*link)
            return;
        member_wire(wire, room, *link);
    }
}

static void seats_section(struct wire *wire, struct room *room)
{
    for (int i = 0; i < MAX_PLAYERS; i++) {
        struct seat *seat = &room->seats[i];

        identity_wire(wire, &seat->held_for);
        wire_text(wire, seat->starter_key, sizeof seat->starter_key);
        wire_tagged_bool(wire, 1, &seat->joining);
        wire_tagged_bool(wire, 2, &seat->ready);
        wire_tagged_bool(wire, 3, &seat->abandoned);
        wire_tagged_int(wire, 4, &seat->chains_before, 0, INT_MAX);
        wire_tagged_bool(wire, 5, &seat->had_person);
        wire_tags_end(wire);
    }
}

static void session_section(struct wire *wire, struct room *room)
{
    wire_bool(wire, &room->playing);
    if (!room->playing)
        return;
    wire_bool(wire, &room->paused);
    wire_bool(wire, &room->stopping);
    session_value_wire(wire, &room->session);
}

static void host_section(struct wire *wire, struct room *room)
{
    wire_text(wire, room->owner, sizeof room->owner);
    wire_bool(wire, &room->locked);
    wire_int8(wire, &room->kicked_count, 0, KICKED_MAX);
    for (int i = 0; i < room->kicked_count; i++)
        identity_wire(wire, &room->kicked[i]);
}

static void followed_cups_section(struct wire *wire, struct room *room)
{
    for (struct member *member = room->members; member; member = member->next_in_room) {
        char code[ROOM_CODE_SIZE] = "";

        if (member->cup)
            memcpy(code, member->cup->cup.code, sizeof code);
        wire_text(wire, code, sizeof code);
        if (wire->in)
            memcpy(member->restored_cup, code, sizeof code);
    }
}

static void round_id_section(struct wire *wire, struct room *room)
{
    wire_u64(wire, &room->round_id);
}

/* A row's place is its tag. Add rows at the end, and never change what a released one reads. */
static const struct section {
    void (*wire)(struct wire *wire, struct room *room);
    bool in_lobby; /* the lobby's value has it too */
} sections[] = {
    {config_section, false},   {members_section, true}, {seats_section, false},
    {session_section, false},  {host_section, false},   {followed_cups_section, true},
    {round_id_section, false},
};

static void write_section(struct wire *wire, int tag, struct room *room)
{
    wire_int8(wire, &tag, 0, UINT8_MAX);

    struct wire length = *wire;

    wire_u32(wire, &(uint32_t){0}, UINT32_MAX);

    size_t start = wire->at;

    sections[tag].wire(wire, room);
    wire_u32(&length, &(uint32_t){(uint32_t)(wire->at - start)}, UINT32_MAX);
}

static size_t size_bound(const struct room *room)
{
    size_t size = FIXED_MAX + (room->playing ? room->session.replay.track.length : 0);

    for (const struct member *member = room->members; member; member = member->next_in_room)
        size += 2 * sizeof *member;
    return size;
}

void room_save(struct room *room)
{
    const struct hub_hooks *hooks = &room->hub->hooks;
    size_t size = size_bound(room);
    uint8_t *bytes = hooks->save_room && !room->ladder_bots ? malloc(size) : NULL;
    struct wire wire = wire_writer(bytes, size);

    room->unsaved = false;
    if (!bytes)
        return;
    wire_bytes(&wire, (char[]){MAGIC}, MAGIC_SIZE);
    wire_u16(&wire, &(uint16_t){ROOM_VALUE_VERSION}, UINT16_MAX);
    for (int tag = 0; tag < COUNT(sections); tag++)
        if (room->code[0] || sections[tag].in_lobby)
            write_section(&wire, tag, room);
    if (wire_done(&wire))
        hooks->save_room(hooks->context, room->code, bytes, wire.at);
    free(bytes);
}

void room_forget(const struct hub *hub, const char *code)
{
    if (hub->hooks.save_room)
        hub->hooks.save_room(hub->hooks.context, code, NULL, 0);
}

/* Sections come in the order of their tags, so none comes twice. Returns the lowest next tag. */
static int read_section(struct wire *wire, int lowest, struct room *room)
{
    uint32_t length = 0;
    int tag = 0;

    wire_int8(wire, &tag, 0, COUNT(sections) - 1);
    wire_u32(wire, &length, UINT32_MAX);
    wire_require(wire, tag >= lowest && length <= wire->size - wire->at &&
                           (tag == 0 || room->code[0] || sections[tag].in_lobby));
    if (wire->failed)
        return lowest;

    struct wire body = wire_reader(wire->in + wire->at, length);

    sections[tag].wire(&body, room);
    wire->at += length;
    wire_require_known(wire, !body.unknown);
    wire_require(wire, wire_done(&body));
    return tag + 1;
}

bool room_value_read(struct room *room, const void *bytes, size_t size, struct error *error)
{
    struct wire wire = wire_reader(bytes, size);
    char magic[MAGIC_SIZE] = "";
    uint16_t version = 0;

    wire_bytes(&wire, magic, MAGIC_SIZE);
    if (memcmp(magic, MAGIC, MAGIC_SIZE) != 0)
        return error_set(error, "this is not a saved room");
    wire_u16(&wire, &version, ROOM_VALUE_VERSION);
    for (int lowest = 0; !wire.failed && wire.at < wire.size;)
        lowest = read_section(&wire, lowest, room);
    if (wire.unknown)
        return error_set(error, "the room was saved by a newer version of boomd");
    return wire_done(&wire) || error_set(error, "the saved room is damaged near byte %zu", wire.at);
}
