#include "proto/request.h"

#include "game/arena/encoding.h"

static void greeting_body(struct wire *wire, struct request *request)
{
    struct greeting *greeting = &request->greeting;
    int version = GREETING_VERSION;

    wire_int(wire, &version, 0, UINT8_MAX);
    wire_require(wire, version == GREETING_VERSION);
    wire_text(wire, greeting->key, sizeof greeting->key);
    wire_text(wire, greeting->user, sizeof greeting->user);
    wire_text(wire, greeting->address, sizeof greeting->address);
    wire_text(wire, greeting->token, sizeof greeting->token);
    wire_u64(wire, &greeting->link_id);
    wire_bool(wire, &greeting->needs_catalog);
    wire_text(wire, greeting->command, sizeof greeting->command);
}

static void config_body(struct wire *wire, struct request *request)
{
    room_config_wire(wire, &request->config);
}

static void host_body(struct wire *wire, struct request *request)
{
    wire_int(wire, &request->host.action, 0, HOST_ACTION_COUNT - 1);
    wire_text(wire, request->host.name, sizeof request->host.name);
}

static void cup_body(struct wire *wire, struct request *request)
{
    wire_int(wire, &request->cup.action, 0, CUP_ACTION_COUNT - 1);
    wire_text(wire, request->cup.name, sizeof request->cup.name);
}

static void cup_config_body(struct wire *wire, struct request *request)
{
    cup_config_wire(wire, &request->cup_config);
}

static void command_body(struct wire *wire, struct request *request)
{
    struct player_command *command = &request->command;

    wire_int(wire, &command->player, 0, MAX_PLAYERS - 1);
    wire_int16(wire, &command->phase_age, 0, LAST_TICK);
    wire_int(wire, &command->game, 0, GAME_COUNT - 1);
    if (!wire->failed)
        game_get(command->game)->command_wire(wire, &command->action);
}

static void outside_answer_body(struct wire *wire, struct request *request)
{
    outside_answer_wire(wire, &request->outside_answer);
}

static void user_text_body(struct wire *wire, struct request *request)
{
    user_text_wire(wire, &request->user_text);
}

static void text_body(struct wire *wire, struct request *request)
{
    wire_text(wire, request->text, sizeof request->text);
}

static void team_body(struct wire *wire, struct request *request)
{
    wire_int(wire, &request->number, 0, 1);
}

static void latency_body(struct wire *wire, struct request *request)
{
    wire_int(wire, &request->number, 0, LATENCY_MAX);
}

static void character_body(struct wire *wire, struct request *request)
{
    wire_int(wire, &request->number, CHARACTER_AUTO, CHARACTER_COUNT);
}

static void id_body(struct wire *wire, struct request *request)
{
    wire_u32(wire, &request->id, UINT32_MAX);
}

static void on_body(struct wire *wire, struct request *request)
{
    wire_bool(wire, &request->on);
}

static void input_body(struct wire *wire, struct request *request)
{
    wire_int(wire, &request->input.length, 0, COMMAND_INPUT_MAX + 1);
    if (!wire->failed)
        wire_bytes(wire, request->input.bytes, (size_t)request->input.length);
}

static void link_body(struct wire *wire, struct request *request)
{
    wire_text(wire, request->link.code, sizeof request->link.code);
    wire_bool(wire, &request->link.confirmed);
}

static void map_body(struct wire *wire, struct request *request)
{
    wire_text(wire, request->map.id, sizeof request->map.id);
    map_wire(wire, &request->map.map);
}

void upload_name_wire(struct wire *wire, struct upload_name *upload)
{
    wire_int(wire, &upload->kind, 0, CONTENT_KIND_COUNT - 1);
    wire_text(wire, upload->name, sizeof upload->name);
}

static void upload_body(struct wire *wire, struct request *request)
{
    upload_name_wire(wire, &request->upload);
}

static void report_body(struct wire *wire, struct request *request)
{
    wire_text(wire, request->report.name, sizeof request->report.name);
    wire_text(wire, request->report.reason, sizeof request->report.reason);
}

enum {
    CONNECTING = 1 << PLACE_CONNECTING,
    WAITING = 1 << PLACE_WAITING,
    PLAYING = 1 << PLACE_PLAYING,
    ANYWHERE = 1 << PLACE_LOBBY | WAITING | PLAYING,
};

static const struct {
    int places; /* where it is legal */
    void (*body)(struct wire *wire, struct request *request);
} kinds[REQUEST_COUNT] = {
    [REQUEST_GREET] = {CONNECTING, greeting_body},
    [REQUEST_CREATE] = {ANYWHERE, config_body},
    [REQUEST_QUICK] = {ANYWHERE, NULL},
    [REQUEST_JOIN] = {ANYWHERE, text_body},
    [REQUEST_WATCH] = {ANYWHERE, text_body},
    [REQUEST_LEAVE] = {WAITING | PLAYING, NULL},
    [REQUEST_BROWSE] = {ANYWHERE, on_body},
    [REQUEST_CONFIGURE] = {WAITING, config_body},
    [REQUEST_TEAM] = {WAITING, team_body},
    [REQUEST_READY] = {WAITING, on_body},
    [REQUEST_START] = {WAITING, NULL},
    [REQUEST_COMMAND] = {PLAYING, command_body},
    [REQUEST_PAUSE] = {PLAYING, on_body},
    [REQUEST_PROCEED] = {PLAYING, NULL},
    [REQUEST_RESTART] = {PLAYING, NULL},
    [REQUEST_STOP] = {PLAYING, NULL},
    [REQUEST_HOST] = {WAITING | PLAYING, host_body},
    [REQUEST_SAY] = {ANYWHERE, text_body},
    [REQUEST_LATENCY] = {ANYWHERE, latency_body},
    [REQUEST_ACTIVE] = {ANYWHERE, NULL},
    [REQUEST_SECOND_PLAYER] = {ANYWHERE, on_body},
    [REQUEST_PING] = {ANYWHERE, id_body},
    [REQUEST_RENAME] = {ANYWHERE, text_body},
    [REQUEST_SAVE_TEXT] = {ANYWHERE, user_text_body},
    [REQUEST_LEADERBOARD] = {ANYWHERE, NULL},
    [REQUEST_PROFILE] = {ANYWHERE, text_body},
    [REQUEST_REPLAY] = {ANYWHERE, id_body},
    [REQUEST_OUTSIDE_ANSWER] = {ANYWHERE, outside_answer_body},
    [REQUEST_FORGET] = {ANYWHERE, NULL},
    [REQUEST_CUP] = {ANYWHERE, cup_body},
    [REQUEST_OPEN_CUP] = {ANYWHERE, cup_config_body},
    [REQUEST_CUP_LIST] = {ANYWHERE, NULL},
    [REQUEST_LEAGUE] = {ANYWHERE, text_body},
    [REQUEST_KEEP_ROOM] = {ANYWHERE, text_body},
    [REQUEST_INPUT] = {ANYWHERE, input_body},
    [REQUEST_KEYS] = {ANYWHERE, NULL},
    [REQUEST_LINK_CODE] = {ANYWHERE, NULL},
    [REQUEST_LINK] = {ANYWHERE, link_body},
    [REQUEST_UNLINK] = {ANYWHERE, text_body},
    [REQUEST_MATCHES] = {ANYWHERE, text_body},
    [REQUEST_UPLOADS] = {ANYWHERE, NULL},
    [REQUEST_PUT_MAP] = {ANYWHERE, map_body},
    [REQUEST_DELETE_UPLOAD] = {ANYWHERE, upload_body},
    [REQUEST_REPORT] = {ANYWHERE, report_body},
    [REQUEST_CHARACTER] = {ANYWHERE, character_body},
    [REQUEST_DAILY] = {ANYWHERE, NULL},
    [REQUEST_DAILY_REPLAY] = {ANYWHERE, id_body},
};

enum legality request_legality(enum request_type type, enum place place)
{
    if (kinds[type].places >> place & 1)
        return LEGAL;
    return place == PLACE_CONNECTING || type == REQUEST_GREET ? ILLEGAL : UNTIMELY;
}

void request_wire(struct wire *wire, struct request *request)
{
    int type = wire->out ? (int)request->type : 0;

    wire_int(wire, &type, 0, REQUEST_COUNT - 1);
    if (wire->failed)
        return;
    if (!wire->out)
        request->type = (enum request_type)type;
    if (kinds[type].body)
        kinds[type].body(wire, request);
}
