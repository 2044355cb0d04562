/*
 * Everything an operator can set, from boomd.ini or with --set. It is a plain struct without
 * pointers, so that a reload can hand it whole to another process. boomd.ini(5) has the meanings.
 */
#ifndef BOOM_SERVER_CONFIG_SERVER_CONFIG_H
#define BOOM_SERVER_CONFIG_SERVER_CONFIG_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "content/field.h"

enum {
    CONFIG_TEXT_SIZE = 256,
    CONFIG_PATH_SIZE = 1024,
    CONFIG_MOTD_SIZE = 1024,
    CONFIG_MAX_ADMINS = 32,
    CONFIG_MAX_UPLOADS = 500,
    CONFIG_FINGERPRINT_SIZE = 51, /* "SHA256:" and 43 of base64, as `ssh-keygen -l` prints it */
};

/* Times are in seconds. A limit of 0 is no limit, unless its comment says otherwise. */
struct server_config {
    /* These take a restart to change. */
    char listen[CONFIG_TEXT_SIZE]; /* addresses, separated by commas; empty for all */
    int port;
    char state_dir[CONFIG_PATH_SIZE]; /* empty for the default of whoever starts the server */
    char database[CONFIG_PATH_SIZE];  /* a postgresql:// URI; empty for SQLite */
    char user[CONFIG_TEXT_SIZE];      /* whom root turns into; empty for _boom or nobody */
    char socket[CONFIG_PATH_SIZE];    /* where clients run by sshd find the hub; empty for none */
    char socket_group[CONFIG_TEXT_SIZE];   /* who may use it, besides the server's own user */
    char metrics[CONFIG_TEXT_SIZE];        /* ADDRESS:PORT; empty for none */
    char cluster_listen[CONFIG_TEXT_SIZE]; /* the same; empty unless it is one of several nodes */
    bool sandbox;
    char quick_rules[CONFIG_PATH_SIZE]; /* a name or a file; boomd turns it into a catalog id */
    char quick_map[CONFIG_PATH_SIZE];   /* the same; empty for the rule set's own */

    char public_host[CONFIG_TEXT_SIZE]; /* for invitations; boomd fills in an empty one */
    int public_port;                    /* the same, for 0 */
    char motd[CONFIG_MOTD_SIZE];        /* clean lines, separated by '\n' */
    char admins[CONFIG_MAX_ADMINS][CONFIG_FINGERPRINT_SIZE];
    int admin_count;

    /* The listener and the relays apply these. */
    int max_per_address;
    int connects_per_minute;
    int max_handshakes;
    int login_time;
    int input_rate; /* bytes a second */
    int keepalive_time;
    char proxy_protocol[CONFIG_PATH_SIZE]; /* the addresses of trusted proxies */

    /* The hub applies these. */
    int max_players; /* people at a client; admins and commands get in regardless */
    int max_queue;   /* who wait for a place; 0 turns them away */
    bool guests;
    char members[CONFIG_PATH_SIZE];     /* an authorized_keys file; empty lets anyone in */
    char content_dir[CONFIG_PATH_SIZE]; /* has maps/ and rules/; or empty */
    int max_uploads;                    /* on the whole server; 0 takes none */
    int expire_days;                    /* 0 keeps unused records for ever */
    int idle_time;
    int chat_per_minute;
    int max_rooms;
    int max_replays; /* on the whole server; 0 keeps none */
    int bot_time;    /* milliseconds of each tick that all bots together may think for */
    bool expert_bots;
    int max_bots;    /* outside bots at once; 0 allows none */
    int rejoin_time; /* that a dropped key's seat is held for; 0 holds none */

    int quick_seats;                   /* 0 for as many as the map suits */
    char quick_bots[CONFIG_TEXT_SIZE]; /* the name of a bot level; boomd checks it */
    int quick_seed;                    /* 0 for a new one each match */
};

/* The settings that hold one value. `motd` and `admin-key` add a line or a key each time. */
extern const struct field server_config_fields[];
extern const int server_config_field_count;

void server_config_default(struct server_config *config);

/* Sets one setting from typed text. An unknown key is an error that lists the known ones. */
bool server_config_set(struct server_config *config, const char *key, const char *value,
                       struct error *error);

/* Applies INI text on top of `config`, which a failure leaves half changed. */
bool server_config_parse(struct server_config *config, const char *path, const char *text,
                         size_t length, struct error *error);

/*
 * Gives `fresh` the running values of the settings that take a restart. Returns the name of the
 * first that differed, or NULL.
 */
const char *server_config_keep_fixed(struct server_config *fresh,
                                     const struct server_config *running);

/* The same name, among those before `sandbox`: not even an upgrade changes them. */
const char *server_config_changed_sockets(const struct server_config *fresh,
                                          const struct server_config *running);

bool server_config_is_admin(const struct server_config *config, const char *fingerprint);

#endif
