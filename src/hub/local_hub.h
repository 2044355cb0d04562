/* A hub inside this process, with one client, which reaches it as it would a remote hub. */
#ifndef BOOM_HUB_LOCAL_HUB_H
#define BOOM_HUB_LOCAL_HUB_H

#include "hub/hub.h"
#include "proto/hub_client.h"

struct local_hub {
    const struct catalog *catalog; /* must outlive the client; it may be added to meanwhile */
    const char *name;              /* of a lone player; several are "Player 1", "Player 2", ... */
    uint64_t seed;                 /* for rooms that bring none */
    /* Optional: as in struct hub_hooks. */
    void (*round_finished)(void *context, const struct round_report *report);
    void (*round_abandoned)(void *context, const struct replay *replay);
    void *context;
};

/* Its first message is MESSAGE_WELCOME. hub_client_close() frees the hub too. */
struct hub_client *local_hub_connect(const struct local_hub *local, struct error *error);

/* The hub behind such a client. */
struct hub *local_hub_of(const struct hub_client *client);

#endif
