#include "app/boomd/tcp_ports.h"

#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "base/text.h"
#include "server/config/address_list.h"

/* Of a name with several addresses, only the first is used. */
static bool resolve_port(struct ports *ports, const char *name, const char *setting,
                         struct error *error)
{
    char host[CONFIG_TEXT_SIZE];
    int number;

    if (!*setting)
        return true;
    if (!address_split_port(setting, host, sizeof host, &number, error) ||
        !ports_resolve(ports, host, error))
        return error_prefix(error, "%s", name);
    ports->count = 1;
    ports->number = number;
    return true;
}

static bool is_wildcard(const struct port *port)
{
    char address[ADDRESS_SIZE];

    ports_address(&port->address, port->length, address);
    return strcmp(address, "0.0.0.0") == 0 || strcmp(address, "::") == 0;
}

static bool resolve_cluster(struct ports *ports, const struct server_config *config,
                            struct error *error)
{
    if (*config->cluster_listen && !*config->database)
        return error_set(error, "cluster-listen: nodes share PostgreSQL, so set `database` too");
    if (!resolve_port(ports, "cluster-listen", config->cluster_listen, error))
        return false;
    return ports->count == 0 || !is_wildcard(&ports->list[0]) ||
           error_set(
               error,
               "cluster-listen: name the one address at which the other nodes reach this one");
}

bool tcp_ports_resolve(struct tcp_ports *tcp, const struct server_config *config,
                       struct error *error)
{
    return ports_resolve(&tcp->ssh, config->listen, error) &&
           resolve_port(&tcp->metrics, "metrics", config->metrics, error) &&
           resolve_cluster(&tcp->cluster, config, error);
}

static void name_cluster(struct tcp_ports *tcp)
{
    if (tcp->cluster.count > 0)
        ports_name(&tcp->cluster, 0, tcp->cluster_address);
}

static bool open_port(struct ports *ports, const char *name, int *fd, struct error *error)
{
    if (ports->count == 0)
        return true;
    if (!ports_open(ports, ports->number, error))
        return error_prefix(error, "%s", name);
    *fd = ports->list[0].fd;
    return true;
}

bool tcp_ports_open(struct tcp_ports *tcp, int ssh_port, struct handover *handover,
                    struct error *error)
{
    int *fds = handover->fds;

    if (!ports_open(&tcp->ssh, ssh_port, error))
        return false;
    for (int i = 0; i < tcp->ssh.count; i++)
        fds[FD_FIRST_PORT + i] = tcp->ssh.list[i].fd;
    if (!open_port(&tcp->metrics, "metrics", &fds[FD_METRICS], error) ||
        !open_port(&tcp->cluster, "cluster-listen", &fds[FD_CLUSTER], error))
        return false;
    name_cluster(tcp);
    return true;
}

bool tcp_ports_adopt(struct tcp_ports *tcp, const struct handover *handover, struct error *error)
{
    const int *fds = handover->fds;

    if (!ports_adopt(&tcp->ssh, &fds[FD_FIRST_PORT], PORTS_MAX, error) ||
        !ports_adopt(&tcp->metrics, &fds[FD_METRICS], 1, error) ||
        !ports_adopt(&tcp->cluster, &fds[FD_CLUSTER], 1, error))
        return false;
    name_cluster(tcp);
    return true;
}

void tcp_ports_fill_in_address(const struct tcp_ports *tcp, struct server_config *config)
{
    const struct port *first = &tcp->ssh.list[0];
    char address[ADDRESS_SIZE];

    ports_address(&first->address, first->length, address);
    if (!config->public_port)
        config->public_port = tcp->ssh.number;
    if (*config->public_host)
        return;
    if (!is_wildcard(first) ||
        gethostname(config->public_host, sizeof config->public_host - 1) != 0)
        text_copy(config->public_host, sizeof config->public_host, address);
}

void tcp_ports_log(const struct tcp_ports *tcp, const struct server_config *config)
{
    char name[PORTS_NAME_SIZE];

    if (tcp->metrics.count > 0) {
        ports_name(&tcp->metrics, 0, name);
        log_note("metrics on %s", name);
    }
    if (tcp->cluster.count > 0)
        log_note("cluster on %s", tcp->cluster_address);
    log_note("to play: ssh -p %d boom@%s", config->public_port, config->public_host);
    for (int i = 0; i < tcp->ssh.count; i++) {
        ports_name(&tcp->ssh, i, name);
        log_note("listening on %s", name);
    }
}
