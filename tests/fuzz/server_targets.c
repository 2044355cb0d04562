/* Fuzz targets for what a server reads: its files, its saved rooms, and what precedes SSH. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/boomd/handover.h"
#include "fuzz/fixtures.h"
#include "fuzz/targets.h"
#include "hub/cups.h"
#include "hub/hub.h"
#include "hub/kept_rooms.h"
#include "server/cluster/frame_bodies.h"
#include "server/config/authorized_keys.h"
#include "server/config/server_config.h"
#include "server/ssh/client_offer.h"
#include "server/ssh/proxy_header.h"

static const struct identity ann = {.name = "ann", .key = "A"};

static void ignore_message(void *peer, const struct message *message)
{
    (void)peer;
    (void)message;
}

static void keep_room(void *out, const char *code, const void *value, size_t size)
{
    if (!out || !value || !code[0])
        return;
    buffer_free(out);
    buffer_add(out, value, size);
}

static struct hub *open_hub(struct buffer *saved)
{
    struct hub_hooks hooks = {.context = saved, .send = ignore_message, .save_room = keep_room};

    return hub_new(shipped_catalog(), &hooks, 1);
}

static void play_for(struct hub *hub, int seconds)
{
    for (int now = 0; now < seconds * 1000; now += TICK_MS)
        hub_advance(hub, now);
}

static bool run_saved_room(const char *bytes, size_t size)
{
    struct hub *hub = open_hub(NULL);
    struct error error;
    bool ok = hub_restore_room(hub, bytes, size, RESTORE_AFTER_UPGRADE, &error);
    struct member *member = hub_find_absent(hub, &ann);

    if (member) {
        hub_reattach(member, &ann, hub);
        hub_resume(member);
    }
    play_for(hub, 4);
    hub_free(hub);
    return ok;
}

static void sample_saved_room(struct buffer *out)
{
    struct hub *hub = open_hub(out);

    hub_receive(hub_attach(hub, &ann, hub), &(struct request){.type = REQUEST_QUICK});
    play_for(hub, 7);
    hub_save_rooms(hub);
    hub_free(hub);
}

static void sample_saved_cup(struct buffer *out)
{
    struct hub *hub = open_hub(out);
    struct request join = {.type = REQUEST_JOIN};
    struct cup_config config;
    struct error refusal;

    cup_config_default(&config);
    config.size = 5;
    memcpy(join.text, cups_open(hub, &ann, &config, &refusal)->code, ROOM_CODE_SIZE);
    for (int i = 0; i < config.size; i++)
        hub_receive(hub_attach(hub, &(struct identity){.name = {(char)('a' + i)}}, hub), &join);
    hub_free(hub);
}

/* The set-up that the database has for a kept room, which its owner then opens and starts. */
static bool run_kept_room(const char *bytes, size_t size)
{
    struct kept_room kept = {.name = "club", .owner = "A"};
    struct wire wire = wire_reader(bytes, size);
    struct error error;

    room_config_wire(&wire, &kept.config);
    if (!wire_done(&wire) ||
        (kept.config.access != ACCESS_PRIVATE && kept.config.access != ACCESS_PUBLIC))
        return false;

    struct hub *hub = open_hub(NULL);
    struct member *member = hub_attach(hub, &ann, hub);
    bool ok = kept_room_open(hub, &kept, &error);

    hub_receive(member, &(struct request){REQUEST_JOIN, .text = "club"});
    kept_room_report_changes(hub, &kept);
    hub_receive(member, &(struct request){.type = REQUEST_START});
    play_for(hub, 1);
    hub_free(hub);
    return ok;
}

static void sample_kept_room(struct buffer *out)
{
    uint8_t bytes[2048];
    struct wire wire = wire_writer(bytes, sizeof bytes);
    struct room_config config;

    room_config_default(&config, MODE_BATTLE, ACCESS_PRIVATE);
    room_config_wire(&wire, &config);
    buffer_add(out, bytes, wire.at);
}

static bool run_server_config(const char *bytes, size_t size)
{
    struct server_config config;
    struct error error;

    server_config_default(&config);
    return server_config_parse(&config, "f", bytes, size, &error);
}

/* Taking over changes the working directory, which the fuzzer's own paths start from. */
static bool run_handover(const char *bytes, size_t size)
{
    int folder = open(".", O_RDONLY | O_DIRECTORY);
    char *value = strndup(bytes, size);
    struct handover handover;
    struct error error;

    handover_begin(&handover, NULL);

    bool ok = value && handover_take(&handover, value, &error);

    require(fchdir(folder) == 0);
    close(folder);
    free(value);
    return ok;
}

static void sample_handover(struct buffer *out)
{
    buffer_printf(out, "1");
    for (int i = 0; i < HANDOVER_FDS; i++)
        buffer_printf(out, ",%d", i == FD_FIRST_PORT ? STDERR_FILENO : -1);
}

static bool take_key(void *context, const char *type, const char *base64)
{
    (void)context;
    return strcmp(type, "ssh-ed25519") == 0 && strlen(base64) > 0;
}

static bool run_members(const char *bytes, size_t size)
{
    struct buffer text = {0};
    struct error error;

    buffer_add(&text, bytes, size);

    bool ok = authorized_keys_parse(&text, "members", take_key, NULL, &error);

    buffer_free(&text);
    return ok;
}

/* The same bytes go to each reader. The sample is a summary. */
static bool run_node_frame(const char *bytes, size_t size)
{
    static struct summary summary;
    struct arrival arrival = {0};
    struct news news = {0};
    struct wire wire = wire_reader(bytes, size);

    arrival_wire(&wire, &arrival);
    wire = wire_reader(bytes, size);
    news_wire(&wire, &news);
    wire = wire_reader(bytes, size);

    bool ok = summary_read(&summary, &wire);

    summary_free(&summary);
    return ok;
}

static void sample_node_frame(struct buffer *out)
{
    static const struct summary head = {.lobby = {.room_count = 1, .person_count = 1}};

    summary_put_head(out, &head);
    summary_put_code(out, "bcdf");
    summary_put_person(out, &(struct listed_person){ann, "bcdf", .connected = true});
    summary_put_end(out);
}

static bool run_proxy_header(const char *bytes, size_t size)
{
    char address[ADDRESS_SIZE];

    return proxy_header_parse(bytes, size, address) > 0;
}

static bool run_client_offer(const char *bytes, size_t size)
{
    struct client_offer offer;

    return client_offer_parse(&offer, bytes, size) && offer.lacks_ed25519;
}

/* An offer whose lists are all empty. */
static void sample_client_offer(struct buffer *out)
{
    static const char stream[80] = "SSH-2.0-x\r\n\0\0\0\x40\4\x14";

    buffer_add(out, stream, sizeof stream);
}

const struct fuzz_target server_targets[] = {
    {"server-settings", run_server_config, .text = "port = 22\nmotd = \"hi\"\nmax-players = 9\n"},
    {"saved-room", run_saved_room, .sample = sample_saved_room},
    {"saved-cup", run_saved_room, .sample = sample_saved_cup},
    {"members", run_members,
     .text = "# the club\nssh-ed25519 AAAA ann\r\nfrom=\"a \\\" b\",no-pty ssh-ed25519 AAAA\n"},
    {"node-frame", run_node_frame, .sample = sample_node_frame},
    {"proxy-header", run_proxy_header, .text = "PROXY TCP4 192.0.2.7 192.0.2.1 4000 22\r\n"},
    {"client-offer", run_client_offer, .sample = sample_client_offer},
    {"kept-room", run_kept_room, .sample = sample_kept_room},
    {"handover", run_handover, .sample = sample_handover},
    {0},
};
