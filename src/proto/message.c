#include "proto/message.h"

#include "game/arena/encoding.h"

static void welcome_body(struct wire *wire, struct message *message)
{
    struct welcome *welcome = &message->welcome;

    wire_text(wire, welcome->name, sizeof welcome->name);
    wire_bool(wire, &welcome->keyed);
    wire_int(wire, &welcome->rating, 0, RATING_MAX);
    wire_bool(wire, &welcome->resumed);
    wire_bool(wire, &welcome->continued);
    wire_text(wire, welcome->notice, sizeof welcome->notice);
    wire_bool(wire, &welcome->expert);
    for (int line = 0; line < MOTD_LINES; line++)
        wire_text(wire, welcome->motd[line], sizeof welcome->motd[line]);
    wire_text(wire, welcome->invite, sizeof welcome->invite);
}

static void text_body(struct wire *wire, struct message *message)
{
    wire_text(wire, message->text, sizeof message->text);
}

static void refusal_body(struct wire *wire, struct message *message)
{
    wire_int(wire, &message->refusal.request, 0, REQUEST_COUNT - 1);
    wire_text(wire, message->refusal.text, sizeof message->refusal.text);
}

static void lobby_room_wire(struct wire *wire, struct lobby_room *room)
{
    wire_text(wire, room->code, sizeof room->code);
    wire_text(wire, room->title, sizeof room->title);
    wire_text(wire, room->map, sizeof room->map);
    wire_int(wire, &room->mode, 0, MODE_COUNT - 1);
    wire_bool(wire, &room->teams);
    wire_bool(wire, &room->playing);
    wire_int(wire, &room->people, 0, MAX_PLAYERS);
    wire_int(wire, &room->seats, 0, MAX_PLAYERS);
    wire_int(wire, &room->watchers, 0, CROWD_MAX);
}

static void lobby_body(struct wire *wire, struct message *message)
{
    struct lobby *lobby = &message->lobby;

    wire_int(wire, &lobby->online, 0, CROWD_MAX);
    wire_int(wire, &lobby->playing, 0, CROWD_MAX);
    wire_int(wire, &lobby->room_count, 0, LOBBY_ROOMS);
    for (int i = 0; i < lobby->room_count && !wire->failed; i++)
        lobby_room_wire(wire, &lobby->rooms[i]);
    wire_int(wire, &lobby->person_count, 0, LOBBY_PEOPLE);
    for (int i = 0; i < lobby->person_count && !wire->failed; i++) {
        wire_text(wire, lobby->people[i].name, sizeof lobby->people[i].name);
        wire_int(wire, &lobby->people[i].rating, 0, RATING_MAX);
        wire_bool(wire, &lobby->people[i].playing);
    }
}

static void room_body(struct wire *wire, struct message *message)
{
    room_view_wire(wire, &message->room);
}

static void snapshot_body(struct wire *wire, struct message *message)
{
    session_state_wire(wire, &message->snapshot.state);
    events_wire(wire, &message->snapshot.events);
}

static void outside_view_body(struct wire *wire, struct message *message)
{
    outside_view_wire(wire, &message->outside_view);
}

static void chat_body(struct wire *wire, struct message *message)
{
    wire_int(wire, &message->chat.kind, 0, CHAT_KIND_COUNT - 1);
    wire_text(wire, message->chat.name, sizeof message->chat.name);
    wire_text(wire, message->chat.text, sizeof message->chat.text);
}

static void user_text_body(struct wire *wire, struct message *message)
{
    user_text_wire(wire, &message->user_text);
}

static void receipt_body(struct wire *wire, struct message *message)
{
    receipt_wire(wire, &message->receipt);
}

static void leaderboard_body(struct wire *wire, struct message *message)
{
    leaderboard_wire(wire, &message->leaderboard);
}

static void profile_body(struct wire *wire, struct message *message)
{
    profile_wire(wire, &message->profile);
}

static void bytes_wire(struct wire *wire, uint8_t bytes[CHUNK_MAX], int *length)
{
    wire_int(wire, length, 0, CHUNK_MAX);
    if (!wire->failed)
        wire_bytes(wire, bytes, (size_t)*length);
}

static void chunk_body(struct wire *wire, struct message *message)
{
    wire_bool(wire, &message->chunk.last);
    bytes_wire(wire, message->chunk.bytes, &message->chunk.length);
}

static void output_body(struct wire *wire, struct message *message)
{
    wire_bool(wire, &message->output.is_error);
    bytes_wire(wire, message->output.bytes, &message->output.length);
}

static void rules_body(struct wire *wire, struct message *message)
{
    struct catalog_rules *entry = &message->rules;

    wire_text(wire, entry->id, sizeof entry->id);
    wire_text(wire, entry->name, sizeof entry->name);
    wire_text(wire, entry->about, sizeof entry->about);
    wire_text(wire, entry->map, sizeof entry->map);
    wire_text(wire, entry->large_map, sizeof entry->large_map);
    rules_wire(wire, &entry->rules);
}

static void map_body(struct wire *wire, struct message *message)
{
    wire_text(wire, message->map.id, sizeof message->map.id);
    map_wire(wire, &message->map.map);
    wire_bool(wire, &message->map.uploaded);
}

static void id_body(struct wire *wire, struct message *message)
{
    wire_u32(wire, &message->id, UINT32_MAX);
}

static void cup_body(struct wire *wire, struct message *message)
{
    cup_view_wire(wire, &message->cup);
}

static void cup_list_body(struct wire *wire, struct message *message)
{
    cup_list_wire(wire, &message->cup_list);
}

static void league_body(struct wire *wire, struct message *message)
{
    league_table_wire(wire, &message->league);
}

static void removed_body(struct wire *wire, struct message *message)
{
    upload_name_wire(wire, &message->removed);
}

static void keys_body(struct wire *wire, struct message *message)
{
    key_list_wire(wire, &message->keys);
}

static void matches_body(struct wire *wire, struct message *message)
{
    match_list_wire(wire, &message->matches);
}

static void uploads_body(struct wire *wire, struct message *message)
{
    upload_list_wire(wire, &message->uploads);
}

static void daily_body(struct wire *wire, struct message *message)
{
    daily_board_wire(wire, &message->daily);
}

static void exit_body(struct wire *wire, struct message *message)
{
    wire_int(wire, &message->status, 0, UINT8_MAX);
}

static void (*const bodies[MESSAGE_COUNT])(struct wire *wire, struct message *message) = {
    [MESSAGE_VERSION] = id_body,
    [MESSAGE_WELCOME] = welcome_body,
    [MESSAGE_GOODBYE] = text_body,
    [MESSAGE_REFUSED] = refusal_body,
    [MESSAGE_LOBBY] = lobby_body,
    [MESSAGE_ROOM] = room_body,
    [MESSAGE_LEFT] = NULL,
    [MESSAGE_SNAPSHOT] = snapshot_body,
    [MESSAGE_CHAT] = chat_body,
    [MESSAGE_USER_TEXT] = user_text_body,
    [MESSAGE_RECEIPT] = receipt_body,
    [MESSAGE_LEADERBOARD] = leaderboard_body,
    [MESSAGE_PROFILE] = profile_body,
    [MESSAGE_REPLAY_CHUNK] = chunk_body,
    [MESSAGE_RULES] = rules_body,
    [MESSAGE_MAP] = map_body,
    [MESSAGE_PONG] = id_body,
    [MESSAGE_OUTPUT] = output_body,
    [MESSAGE_OUTSIDE_VIEW] = outside_view_body,
    [MESSAGE_EXIT] = exit_body,
    [MESSAGE_CUP] = cup_body,
    [MESSAGE_CUP_LIST] = cup_list_body,
    [MESSAGE_LEAGUE] = league_body,
    [MESSAGE_INPUT_WANTED] = NULL,
    [MESSAGE_QUEUED] = id_body,
    [MESSAGE_REMOVED] = removed_body,
    [MESSAGE_DONE] = text_body,
    [MESSAGE_KEYS] = keys_body,
    [MESSAGE_LINK_CODE] = text_body,
    [MESSAGE_LINK_LOSS] = text_body,
    [MESSAGE_MATCHES] = matches_body,
    [MESSAGE_UPLOADS] = uploads_body,
    [MESSAGE_DAILY] = daily_body,
};

void message_wire(struct wire *wire, struct message *message)
{
    int type = wire->out ? (int)message->type : 0;

    wire_int(wire, &type, 0, MESSAGE_COUNT - 1);
    if (wire->failed)
        return;
    if (!wire->out)
        message->type = (enum message_type)type;
    if (bodies[type])
        bodies[type](wire, message);
}
