#include "fuzz/server_targets.h"

#include <string.h>

#include "content/catalog_load.h"
#include "hub/cups.h"
#include "hub/hub.h"
#include "server/cluster/frame_bodies.h"
#include "server/config/authorized_keys.h"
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
    static struct catalog catalog;
    struct hub_hooks hooks = {.context = saved, .send = ignore_message, .save_room = keep_room};
    struct error error;

    if (catalog.map_count == 0)
        catalog_load_shipped(&catalog, &error);
    return hub_new(&catalog, &hooks, 1);
}

static void play_for(struct hub *hub, int seconds)
{
    for (int now = 0; now < seconds * 1000; now += TICK_MS)
        hub_advance(hub, now);
}

bool run_saved_room(const char *bytes, size_t size)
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

void sample_saved_room(struct buffer *out)
{
    struct hub *hub = open_hub(out);

    hub_receive(hub_attach(hub, &ann, hub), &(struct request){.type = REQUEST_QUICK});
    play_for(hub, 7);
    hub_save_rooms(hub);
    hub_free(hub);
}

void sample_saved_cup(struct buffer *out)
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

static bool take_key(void *context, const char *type, const char *base64)
{
    (void)context;
    return strcmp(type, "ssh-ed25519") == 0 && strlen(base64) > 0;
}

bool run_members(const char *bytes, size_t size)
{
    struct buffer text = {0};
    struct error error;

    buffer_add(&text, bytes, size);

    bool ok = authorized_keys_parse(&text, "members", take_key, NULL, &error);

    buffer_free(&text);
    return ok;
}

/* The same bytes go to each reader. The sample is a summary. */
bool run_node_frame(const char *bytes, size_t size)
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

void sample_node_frame(struct buffer *out)
{
    static const struct summary head = {.lobby = {.room_count = 1, .person_count = 1}};

    summary_put_head(out, &head);
    summary_put_code(out, "bcdf");
    summary_put_person(out, &(struct listed_person){ann, "bcdf", .connected = true});
    summary_put_end(out);
}

bool run_proxy_header(const char *bytes, size_t size)
{
    char address[ADDRESS_SIZE];

    return proxy_header_parse(bytes, size, address) > 0;
}

bool run_client_offer(const char *bytes, size_t size)
{
    struct client_offer offer;

    return client_offer_parse(&offer, bytes, size) && offer.lacks_ed25519;
}

/* An offer whose lists are all empty. */
void sample_client_offer(struct buffer *out)
{
    static const char stream[80] = "SSH-2.0-x\r\n\0\0\0\x40\4\x14";

    buffer_add(out, stream, sizeof stream);
}
