#include "proto/room.h"

void room_config_default(struct room_config *config, enum mode_id mode, enum access access)
{
    *config = (struct room_config){.access = access};
    setup_default(&config->setup, mode);
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        config->seats[seat] = (struct seat_config){SEAT_OPEN, BOT_NORMAL};
}

int room_view_seat(const struct room_view *room, int player)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if ((room->mine >> seat & 1) && player-- == 0)
            return seat;
    return NOBODY;
}

void room_config_wire(struct wire *wire, struct room_config *config)
{
    setup_wire(wire, &config->setup);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        wire_int(wire, &config->seats[seat].kind, 0, SEAT_KIND_COUNT - 1);
        wire_int(wire, &config->seats[seat].level, 0, BOT_LEVEL_COUNT - 1);
    }
    wire_int(wire, &config->access, 0, ACCESS_COUNT - 1);
    wire_text(wire, config->title, sizeof config->title);
    wire_bool(wire, &config->seeded);
    wire_bool(wire, &config->attract_mode);
    wire_bool(wire, &config->unrated);
    wire_bool(wire, &config->rotate);
}

static void seat_view_wire(struct wire *wire, struct seat_view *seat)
{
    wire_text(wire, seat->name, sizeof seat->name);
    wire_bool(wire, &seat->host);
    wire_bool(wire, &seat->ready);
    wire_bool(wire, &seat->away);
    wire_bool(wire, &seat->outside);
    wire_bool(wire, &seat->joining);
    wire_int(wire, &seat->latency, 0, LATENCY_MAX);
    wire_int(wire, &seat->rating, 0, RATING_MAX);
}

void room_view_wire(struct wire *wire, struct room_view *room)
{
    wire_text(wire, room->code, sizeof room->code);
    room_config_wire(wire, &room->config);
    wire_require(wire, room->config.setup.seats > 0);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        seat_view_wire(wire, &room->seats[seat]);
        wire_u8(wire, &room->characters[seat], CHARACTER_COUNT - 1);
    }
    wire_bool(wire, &room->playing);
    wire_int(wire, &room->starts_in, 0, UINT8_MAX);
    wire_bool(wire, &room->paused);
    wire_bool(wire, &room->stopping);
    wire_int(wire, &room->watchers, 0, CROWD_MAX);
    wire_bool(wire, &room->locked);
    wire_bool(wire, &room->kept);
    wire_text(wire, room->host, sizeof room->host);
    wire_u8(wire, &room->mine, EVERYBODY);
    wire_bool(wire, &room->hosting);
    wire_bool(wire, &room->queued);
    wire_bool(wire, &room->may_pause);
    wire_bool(wire, &room->may_proceed);
    wire_bool(wire, &room->may_restart);
    wire_int(wire, &room->queue_place, 0, CROWD_MAX);
    wire_int(wire, &room->person_count, 0, ROOM_PEOPLE);
    for (int i = 0; i < room->person_count && !wire->failed; i++) {
        wire_text(wire, room->people[i].name, sizeof room->people[i].name);
        wire_int8(wire, &room->people[i].role, 0, ROLE_COUNT - 1);
    }
}
