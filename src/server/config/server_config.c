#include "server/config/server_config.h"

#include <limits.h>
#include <string.h>

#include "base/ini.h"
#include "base/text.h"
#include "base/time_units.h"
#include "game/arena/world.h"
#include "server/config/address_list.h"
#include "server/config/database_uri.h"

enum { CONFIG_VERSION = 1, MILLION = 1000000, MAX_OUTSIDE_BOTS = 256 };

/* clang-format off */
#define AT(member) offsetof(struct server_config, member)
#define TEXT(name, member, help) \
    {name, FIELD_TEXT, AT(member), 0, sizeof((struct server_config *)0)->member, NULL, help}
#define NUMBER(name, member, min, max, help) {name, FIELD_INT, AT(member), min, max, NULL, help}
#define SWITCH(name, member, help)           {name, FIELD_BOOL, AT(member), 0, 0, NULL, help}
/* clang-format on */

/* In the struct's order: those before `public-host` take a restart. */
const struct field server_config_fields[] = {
    TEXT("listen", listen, "addresses to listen on"),
    NUMBER("port", port, 0, 65535, "the port to listen on"),
    TEXT("state-dir", state_dir, "where the host key and the database live"),
    TEXT("database", database, "a postgresql:// URI; empty for SQLite"),
    TEXT("user", user, "whom a server started as root runs as"),
    TEXT("socket", socket, "where screens run by sshd find the hub"),
    TEXT("socket-group", socket_group, "the group that may use that socket"),
    TEXT("metrics", metrics, "ADDRESS:PORT for /metrics and /healthz"),
    TEXT("cluster-listen", cluster_listen, "ADDRESS:PORT at which other nodes reach this one"),
    SWITCH("sandbox", sandbox, "confine relays and screens"),
    TEXT("quick-rules", quick_rules, "the rule set of quick play"),
    TEXT("quick-map", quick_map, "the map of quick play"),

    TEXT("public-host", public_host, "the host named in invitations"),
    NUMBER("public-port", public_port, 0, 65535, "the port named in invitations"),

    NUMBER("max-per-address", max_per_address, 0, MILLION, "connections from one address"),
    NUMBER("connects-per-minute", connects_per_minute, 0, MILLION, "new ones from one address"),
    NUMBER("max-handshakes", max_handshakes, 0, MILLION, "connections not yet logged in"),
    NUMBER("login-time", login_time, 0, DAY_SECONDS, "seconds to log in"),
    NUMBER("input-rate", input_rate, 0, 100 * MILLION, "bytes a second from one keyboard"),
    NUMBER("keepalive-time", keepalive_time, 0, DAY_SECONDS,
           "seconds between keepalives on a quiet link"),
    TEXT("proxy-protocol", proxy_protocol, "proxies that must send a PROXY header"),

    NUMBER("max-players", max_players, 0, MILLION, "people at once"),
    NUMBER("max-queue", max_queue, 0, 1000, "people who wait when it is full; 0 for none"),
    SWITCH("guests", guests, "let in people who have no key"),
    TEXT("members", members, "an authorized_keys file of all who may come"),
    TEXT("content-dir", content_dir, "a folder with your own maps/ and rules/"),
    NUMBER("max-uploads", max_uploads, 0, CONFIG_MAX_UPLOADS,
           "players' maps and rule sets; 0 for none"),
    NUMBER("expire-days", expire_days, 0, 36500, "days that an unused record with no round lasts"),
    NUMBER("idle-time", idle_time, 0, 365 * DAY_SECONDS, "seconds without a key press"),
    NUMBER("chat-per-minute", chat_per_minute, 0, MILLION, "lines of chat from one player"),
    NUMBER("max-rooms", max_rooms, 0, MILLION, "rooms at once"),
    NUMBER("max-replays", max_replays, 0, 100 * MILLION, "replays kept"),
    NUMBER("bot-time", bot_time, 0, TICK_MS, "milliseconds of a tick for all bots together"),
    SWITCH("expert-bots", expert_bots, "offer expert bots"),
    NUMBER("max-bots", max_bots, 0, MAX_OUTSIDE_BOTS, "outside bots at once"),
    NUMBER("rejoin-time", rejoin_time, 0, DAY_SECONDS,
           "seconds that a dropped player's seat is held"),

    NUMBER("quick-seats", quick_seats, 0, MAX_PLAYERS, "seats in a quick match"),
    TEXT("quick-bots", quick_bots, "the level of the bots that fill them"),
    NUMBER("quick-seed", quick_seed, 0, INT_MAX, "repeat one quick match"),
};
const int server_config_field_count = COUNT(server_config_fields);

void server_config_default(struct server_config *config)
{
    *config = (struct server_config){
        .port = 2222,
        .sandbox = true,
        .quick_rules = "classic",
        .max_per_address = 100,
        .connects_per_minute = 600,
        .max_handshakes = 256,
        .login_time = 120,
        .input_rate = 4096,
        .keepalive_time = 25,
        .max_players = 256,
        .max_queue = 32,
        .guests = true,
        .max_uploads = 200,
        .idle_time = 1800,
        .chat_per_minute = 30,
        .max_rooms = 256,
        .max_replays = 10000,
        .bot_time = 20,
        .max_bots = 16,
        .rejoin_time = 60,
        .quick_bots = "normal",
    };
}

static bool add_motd_line(struct server_config *config, const char *line, struct error *error)
{
    char *end = config->motd + strlen(config->motd);
    size_t room = sizeof config->motd - (size_t)(end - config->motd);

    if (strlen(line) + 2 > room)
        return error_set(error, "the message is longer than %d bytes", CONFIG_MOTD_SIZE - 2);
    if (end > config->motd)
        *end++ = '\n';
    text_clean(end, room - 1, line, INT_MAX);
    return true;
}

/* Takes a bare fingerprint, or the whole line that `ssh-keygen -l` prints around one. */
static bool add_admin(struct server_config *config, const char *text, struct error *error)
{
    static const char prefix[] = "SHA256:";
    static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const char *start = strstr(text, prefix);
    size_t length = start ? strlen(prefix) + strspn(start + strlen(prefix), base64) : 0;

    if (!*text)
        return true;
    if (length != CONFIG_FINGERPRINT_SIZE - 1)
        return error_set(error,
                         "expected a fingerprint such as `ssh-keygen -lf KEY.pub` prints "
                         "(SHA256: and 43 characters), not '%.60s'",
                         text);
    if (strstr(start + length, prefix))
        return error_set(error, "give each key a line of its own");
    if (config->admin_count == CONFIG_MAX_ADMINS)
        return error_set(error, "there can be at most %d", CONFIG_MAX_ADMINS);
    text_copy(config->admins[config->admin_count++], CONFIG_FINGERPRINT_SIZE, start);
    return true;
}

static bool check_version(struct server_config *config, const char *text, struct error *error)
{
    (void)config;
    return ini_file_check_version(text, CONFIG_VERSION, error);
}

/* The keys that a field cannot describe. */
static const struct {
    const char *name;
    bool (*take)(struct server_config *config, const char *text, struct error *error);
} others[] = {
    {"motd", add_motd_line},
    {"admin-key", add_admin},
    {"version", check_version},
};

/* The key's row in the fields, or past them in `others`, or -1. */
static int find_key(const char *key, struct error *error)
{
    const char *all[COUNT(server_config_fields) + COUNT(others)];
    struct names names = NAMES_OF_LIST(all);

    for (int i = 0; i < server_config_field_count; i++)
        all[i] = server_config_fields[i].name;
    for (int i = 0; i < COUNT(others); i++)
        all[server_config_field_count + i] = others[i].name;
    return parse_name(key, &names, "key", error);
}

static bool check_addresses(const struct server_config *config, struct error *error)
{
    char host[CONFIG_TEXT_SIZE];
    int port;

    if (*config->metrics && !address_split_port(config->metrics, host, sizeof host, &port, error))
        return error_prefix(error, "metrics");
    if (*config->cluster_listen &&
        !address_split_port(config->cluster_listen, host, sizeof host, &port, error))
        return error_prefix(error, "cluster-listen");
    return address_list_check(config->proxy_protocol, error) ||
           error_prefix(error, "proxy-protocol");
}

bool server_config_set(struct server_config *config, const char *key, const char *value,
                       struct error *error)
{
    int row = find_key(key, error);

    if (row < server_config_field_count)
        return row >= 0 && field_set(&server_config_fields[row], config, value, error) &&
               database_uri_check(config->database, error) && check_addresses(config, error);
    row -= server_config_field_count;
    return others[row].take(config, value, error) ||
           (others[row].take != check_version && error_prefix(error, "%s", others[row].name));
}

/* Headings only group lines for the reader: a key means the same under any of them. */
static bool take_entry(void *context, const struct ini_file_entry *entry, struct error *error)
{
    static const char *const headings[] = {"server", "limits", "quick-play", "sshd"};
    static const struct names names = NAMES_OF_LIST(headings);

    return (!*entry->section || parse_name(entry->section, &names, "section", error) >= 0) &&
           server_config_set(context, entry->key, entry->value, error);
}

bool server_config_parse(struct server_config *config, const char *path, const char *text,
                         size_t length, struct error *error)
{
    return ini_file_parse(path, text, length, take_entry, config, error);
}

static const char *first_change(const struct server_config *fresh,
                                const struct server_config *running, size_t end)
{
    const char *changed = NULL;

    for (const struct field *field = server_config_fields; !changed && field->offset < end;
         field++) {
        char was[CONFIG_PATH_SIZE];
        char now[CONFIG_PATH_SIZE];

        field_format(field, running, was, sizeof was);
        field_format(field, fresh, now, sizeof now);
        if (strcmp(was, now) != 0)
            changed = field->name;
    }
    return changed;
}

const char *server_config_keep_fixed(struct server_config *fresh,
                                     const struct server_config *running)
{
    const char *changed = first_change(fresh, running, AT(public_host));

    memcpy(fresh, running, AT(public_host));
    return changed;
}

const char *server_config_changed_sockets(const struct server_config *fresh,
                                          const struct server_config *running)
{
    return first_change(fresh, running, AT(sandbox));
}

bool server_config_is_admin(const struct server_config *config, const char *fingerprint)
{
    for (int i = 0; i < config->admin_count; i++)
        if (strcmp(config->admins[i], fingerprint) == 0)
            return true;
    return false;
}
