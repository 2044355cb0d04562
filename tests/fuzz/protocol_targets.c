/* Fuzz targets for both directions of the protocol, as strangers may speak it. */
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/text.h"
#include "client/storage_remote.h"
#include "fuzz/fixtures.h"
#include "fuzz/targets.h"
#include "gfx/sprite_list.h"
#include "hub/hub.h"
#include "proto/framing.h"
#include "proto/protocol_filter.h"
#include "ui/online/screens.h"

enum { CLIENTS = 3, MAX_STEPS = 24, MAX_TICKS = 160, TICKS_A_WAIT = 8 };

static struct error error;
static struct request request;
static struct message message;
static uint8_t frame[FRAME_MAX];

/* To a hub. */

/* Bots would take nearly all the time, and have tests of their own. */
static void make_bots_idle(struct room_config *config)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        config->seats[seat].level = BOT_IDLE;
}

static bool clients_are_behind;

static bool is_behind(void *peer)
{
    (void)peer;
    return clients_are_behind;
}

static struct hub *open_hub(void (*send)(void *peer, const struct message *message))
{
    struct hub_hooks hooks = {.send = send, .is_behind = is_behind};
    struct hub *hub = hub_new(shipped_catalog(), &hooks, 1);
    struct hub_policy policy;

    hub_policy_default(&policy);
    make_bots_idle(&policy.quick);
    hub_set_policy(hub, &policy);
    return hub;
}

/* Only the last tick's snapshots are made, since they cost more than the ticks do. */
static void pass_ticks(struct hub *hub, int *tick, int count)
{
    for (int last = min_int(*tick + count, MAX_TICKS); *tick < last;) {
        clients_are_behind = ++*tick < last;
        hub_advance(hub, (int64_t)*tick * TICK_MS);
    }
}

/* Whatever a hub can be brought to say, a client must be able to read. */
static void check_message(void *peer, const struct message *sent)
{
    (void)peer;
    require(frame_put_message(frame, sent) > 0);
}

/* A guest, a guest with a token, and a key. */
static struct member *attach(struct hub *hub, int client)
{
    static const struct identity identities[CLIENTS] = {
        {.name = "a"}, {.name = "b", .token = "t"}, {.name = "c", .key = "k"}};
    struct member *member = hub_attach(hub, &identities[client], hub);

    require(member != NULL);
    hub_resume(member);
    return member;
}

/* Before each request is a byte: who sends it, whether they then drop, and how long all wait. */
static bool run_requests(const char *bytes, size_t size)
{
    struct hub *hub = open_hub(check_message);
    struct member *members[CLIENTS] = {0};
    struct wire wire = wire_reader(bytes, size);

    for (int step = 0, tick = 0; step < MAX_STEPS && wire.at < size; step++) {
        uint8_t choice;

        wire_u8(&wire, &choice, UINT8_MAX);
        request_wire(&wire, &request);
        if (wire.failed)
            break;
        if (request.type == REQUEST_CREATE || request.type == REQUEST_CONFIGURE)
            make_bots_idle(&request.config);

        int client = choice % 4 % CLIENTS;

        if (!members[client])
            members[client] = attach(hub, client);
        if (!hub_receive(members[client], &request) || choice & 4) {
            hub_detach(members[client], choice & 8);
            members[client] = NULL;
        }
        pass_ticks(hub, &tick, choice / 16 * TICKS_A_WAIT);
    }
    hub_free(hub);
    return wire_done(&wire);
}

static void add_request(struct buffer *out, uint8_t choice, const struct request *sample)
{
    buffer_add(out, &choice, 1);
    buffer_add(out, frame + FRAME_HEADER, frame_put_request(frame, sample) - FRAME_HEADER);
}

static void sample_requests(struct buffer *out)
{
    struct request create = {.type = REQUEST_CREATE};

    room_config_default(&create.config, MODE_BATTLE, ACCESS_PUBLIC);
    text_copy(create.config.title, sizeof create.config.title, "r");
    add_request(out, 0, &create);
    add_request(out, 1, &(struct request){REQUEST_SECOND_PLAYER, .on = true});
    add_request(out, 1, &(struct request){REQUEST_JOIN, .text = "r"});
    add_request(out, 2, &(struct request){REQUEST_WATCH, .text = ""});
    add_request(out, 0, &(struct request){.type = REQUEST_HOST});
    add_request(out, 1, &(struct request){REQUEST_READY, .on = true});
    add_request(out, 0x90, &(struct request){.type = REQUEST_START});
    add_request(out, 0x1d, &(struct request){REQUEST_COMMAND, .command.action.arena.bomb = true});
    add_request(out, 1, &(struct request){REQUEST_SAY, .text = "/ignore a"});
    add_request(out, 0, &(struct request){.type = REQUEST_LEAVE});
}

/* To the filter. */

static const struct greeting proved = {.key = "proved", .user = "ann", .address = "192.0.2.1"};

/* The hub must be sent whole requests, and one greeting, first, with the proved identity. */
static void check_forwarded(const char *bytes, size_t size)
{
    for (size_t at = 0; at < size;) {
        int taken = frame_get_request(bytes + at, size - at, &request);
        const struct greeting *who = &request.greeting;

        require(taken > 0 && (request.type == REQUEST_GREET) == (at == 0));
        require(at > 0 ||
                (strcmp(who->key, proved.key) == 0 && strcmp(who->user, proved.user) == 0 &&
                 strcmp(who->address, proved.address) == 0 && !who->command[0]));
        at += (size_t)taken;
    }
}

static bool run_stream(const char *bytes, size_t size)
{
    static char forwarded[2 * FRAME_MAX];
    struct buffer input = {0}, output = {0};
    enum stream_status status = STREAM_OPEN;
    int ends[2];

    require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);

    struct stream_filter *filter = protocol_filter_open(ends[0], &proved, PROTO_VERSION, &error);

    size = size < FRAME_MAX ? size : FRAME_MAX;
    for (size_t at = 0, part = size / 3 + 1; at < size && status == STREAM_OPEN; at += part) {
        buffer_add(&input, bytes + at, size - at < part ? size - at : part);
        status = filter->step(filter, &(struct stream_io){&input, &output, false, (int64_t)at * 20},
                              &error);
    }
    filter->close(filter);
    check_forwarded(forwarded, (size_t)recv(ends[1], forwarded, sizeof forwarded, MSG_WAITALL));
    close(ends[1]);
    buffer_free(&input);
    buffer_free(&output);
    return status == STREAM_OPEN;
}

static void sample_stream(struct buffer *out)
{
    static const struct request samples[] = {
        {REQUEST_GREET,
         .greeting = {"claimed", "eve", "192.0.2.2", .token = "t", .command = "who"}},
        {REQUEST_PING, .id = 1},
        {REQUEST_SAY, .text = "hello"},
        {REQUEST_LATENCY, .number = 150},
    };

    for (int i = 0; i < COUNT(samples); i++)
        buffer_add(out, frame, frame_put_request(frame, &samples[i]));
}

/* To the screens. */

static void discard(struct hub_client *link, const struct request *sent)
{
    (void)link, (void)sent;
}

static enum hub_client_status welcome(struct hub_client *link, int64_t now_ms, struct message *out)
{
    (void)link, (void)now_ms;
    *out = (struct message){MESSAGE_WELCOME, .welcome = {"ann", .keyed = true, .resumed = true}};
    return HUB_CLIENT_MESSAGE;
}

static int64_t never(const struct hub_client *link)
{
    (void)link;
    return TIME_NEVER;
}

/* Whatever a server sends, no cell may hold a character that a terminal would act on. */
static void draw(struct ui *ui)
{
    static struct sprite_list sprites;
    static struct grid grid;

    grid_resize(&grid, 80, 24);
    grid.sprites = &sprites;
    ui_draw(ui, &grid);
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++) {
            uint32_t code = grid_cell(&grid, x, y)->code;

            require(code == 0 || (code >= ' ' && (code < 0x7f || code >= 0xa0)));
        }
}

static void take_message(struct ui *ui)
{
    if (message.type == MESSAGE_MAP)
        catalog_add_map(ui->catalog, &message.map, &error);
    else if (message.type == MESSAGE_RULES)
        catalog_add_rules(ui->catalog, &message.rules, &error);
    else
        ui_message(ui, &message);
}

/* Before each message is a byte: a key to press, with the top bit set to draw first. */
static void play_messages(struct ui *ui, struct wire *wire)
{
    static const uint32_t arrows[] = {KEY_NONE,  KEY_UP,    KEY_DOWN,   KEY_LEFT,
                                      KEY_RIGHT, KEY_ENTER, KEY_ESCAPE, KEY_TAB};

    for (int step = 1; step <= MAX_STEPS && wire->at < wire->size && !ui->output.quit; step++) {
        uint8_t choice;

        wire_u8(wire, &choice, UINT8_MAX);
        memset(&message, 0, sizeof message);
        message_wire(wire, &message);
        if (wire->failed)
            break;

        uint32_t key = choice % 128 < ' ' ? arrows[choice % COUNT(arrows)] : choice % 128U;

        ui_advance(ui, step * 400);
        take_message(ui);
        if (choice >= 128)
            draw(ui);
        if (key != KEY_NONE && key != 0x7f)
            ui_input(ui, &(struct input){.type = INPUT_KEY, .key = key});
    }
    draw(ui);
}

static bool run_server(const char *bytes, size_t size)
{
    static const struct hub_client_ops ops = {discard, welcome, never, NULL};
    struct hub_client link = {&ops, -1, .rtt_ms = 150, .delay_ms = 160};
    struct catalog catalog = copy_of_catalog();
    struct wire wire = wire_reader(bytes, size);
    struct storage_remote storage;
    struct settings settings;
    struct ui ui = {.link = &link,
                    .catalog = &catalog,
                    .storage = storage_remote_open(&storage, &link, &message, &error),
                    .settings = &settings,
                    .may = UI_MAY_ONLINE | UI_MAY_SHARE_KEYBOARD,
                    .display.ascii = size % 2};

    settings_default(&settings);
    screen_push(&ui, &main_menu_screen, &(struct main_menu_request){.welcome = &message.welcome});
    play_messages(&ui, &wire);
    ui_free(&ui);
    storage_remote_close(&storage);
    free(catalog.maps);
    free(catalog.rules);
    return wire_done(&wire);
}

static void add_message(void *out, const struct message *sample)
{
    buffer_add(out, sample->type == MESSAGE_SNAPSHOT ? " " : "", 1);
    buffer_add(out, frame + FRAME_HEADER, frame_put_message(frame, sample) - FRAME_HEADER);
}

/* What a real hub says to one who starts a match of this mode. */
static void record_match(struct buffer *out, enum mode_id mode)
{
    struct hub *hub = open_hub(add_message);
    struct member *member = hub_attach(hub, &(struct identity){.name = "ann"}, out);
    int tick = 0;

    request = (struct request){.type = REQUEST_CREATE};
    room_config_default(&request.config, mode, ACCESS_PUBLIC);
    clients_are_behind = false;
    hub_receive(member, &request);
    clients_are_behind = true;
    hub_receive(member, &(struct request){.type = REQUEST_START});
    hub_receive(member, &(struct request){.type = REQUEST_PROCEED});
    pass_ticks(hub, &tick, COUNTDOWN_TICKS + 4);
    pass_ticks(hub, &tick, 1);
    hub_free(hub);
}

static void sample_server_battle(struct buffer *out)
{
    record_match(out, MODE_BATTLE);
}

static void sample_server_story(struct buffer *out)
{
    record_match(out, MODE_STORY);
}

static void sample_server_menus(struct buffer *out)
{
    const struct catalog *catalog = shipped_catalog();

    add_message(out, &(struct message){MESSAGE_MAP, .map = catalog->maps[0]});
    add_message(out, &(struct message){MESSAGE_RULES, .rules = catalog->rules[0]});
    add_message(out, &(struct message){MESSAGE_REFUSED, .refusal.text = "no"});
    add_message(out, &(struct message){MESSAGE_LOBBY, .lobby = {1, 1, .people = {{.name = "a"}}}});
    add_message(out, &(struct message){MESSAGE_CHAT, .chat = {CHAT_SAID, "a", "hello"}});
    add_message(out, &(struct message){MESSAGE_LEADERBOARD, .leaderboard.count = 1});
    add_message(out, &(struct message){MESSAGE_PROFILE, .profile.replay_count = 1});
    add_message(out, &(struct message){MESSAGE_REPLAY_CHUNK, .chunk = {.last = true, .length = 4}});
    add_message(out, &(struct message){MESSAGE_USER_TEXT, .user_text = {"scores", .length = 4}});
    add_message(out, &(struct message){.type = MESSAGE_RECEIPT});
}

const struct fuzz_target protocol_targets[] = {
    {"requests", run_requests, .sample = sample_requests},
    {"stream", run_stream, .sample = sample_stream},
    {"server-battle", run_server, .sample = sample_server_battle},
    {"server-story", run_server, .sample = sample_server_story},
    {"server-menus", run_server, .sample = sample_server_menus},
    {0},
};
