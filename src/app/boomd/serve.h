/*
 * Starts the server's processes in the order that keeps secrets apart, and becomes the hub:
 *
 *     boomd (hub: the database)
 *       boom-spawner --fork--> boom-screen      neither
 *       boom-listener --fork--> boom-relay      the host key
 */
#ifndef BOOM_APP_BOOMD_SERVE_H
#define BOOM_APP_BOOMD_SERVE_H

#include <stdbool.h>

#include "app/boomd/config_sources.h"
#include "app/boomd/handover.h"

/* The settings as they were typed, and with ids for the rules and map of quick play. */
struct settings_in_use {
    struct config_sources sources;
    struct server_config typed, config;
    struct catalog catalog;
};

/* Checks what serve() would need of this machine, and changes nothing. */
bool serve_check(const struct settings_in_use *settings, struct error *error);

/*
 * Serves until told to stop, and then no other process of the server is left; or until an upgrade
 * replaces this program. The old listener and spawner stay for as long as they have children.
 */
bool serve(struct settings_in_use *settings, struct handover *handover, struct error *error);

/* For a program that cannot take over: logs why, and runs the old one again if it can. */
void serve_go_back(const struct handover *handover, const struct error *why);

#endif
