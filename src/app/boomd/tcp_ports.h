/* The TCP ports that a server listens on: for SSH, for its metrics, and for other nodes. */
#ifndef BOOM_APP_BOOMD_TCP_PORTS_H
#define BOOM_APP_BOOMD_TCP_PORTS_H

#include "app/boomd/handover.h"
#include "server/config/server_config.h"
#include "server/ssh/listen_sockets.h"

/* Zero it. One that the settings do not ask for has a `count` of 0. */
struct tcp_ports {
    struct ports ssh, metrics, cluster;
    char cluster_address[PORTS_NAME_SIZE]; /* once they are open; empty outside a cluster */
};

/* Finds the addresses that the settings name. It opens nothing. */
bool tcp_ports_resolve(struct tcp_ports *tcp, const struct server_config *config,
                       struct error *error);

/* Listens on those, with SSH at `ssh_port`, and puts the sockets in `handover`. */
bool tcp_ports_open(struct tcp_ports *tcp, int ssh_port, struct handover *handover,
                    struct error *error);

/* In place of both, after an upgrade: takes the sockets from `handover`. */
bool tcp_ports_adopt(struct tcp_ports *tcp, const struct handover *handover, struct error *error);

/* With nothing better to go by, invitations name the one address served, or else the machine. */
void tcp_ports_fill_in_address(const struct tcp_ports *tcp, struct server_config *config);

void tcp_ports_log(const struct tcp_ports *tcp, const struct server_config *config);

#endif
