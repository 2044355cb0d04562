#include "server/ssh/listen_sockets.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/fd.h"
#include "base/text.h"
#include "server/config/server_config.h"

enum { TRIES = 20, PAUSE_MS = 25 };

static bool add_address(struct ports *ports, const struct addrinfo *found, struct error *error)
{
    struct port port = {.length = found->ai_addrlen, .fd = -1};

    memcpy(&port.address, found->ai_addr, found->ai_addrlen);
    for (int i = 0; i < ports->count; i++)
        if (memcmp(&ports->list[i].address, &port.address, port.length) == 0)
            return true;
    if (ports->count == PORTS_MAX)
        return error_set(error, "listen: there can be at most %d addresses", PORTS_MAX);
    ports->list[ports->count++] = port;
    return true;
}

static bool add_host(struct ports *ports, const char *host, struct error *error)
{
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM};
    struct addrinfo *found;
    int status = getaddrinfo(host, NULL, &hints, &found);
    bool ok = true;

    if (status != 0)
        return error_set(error, "listen: '%s' is not an address of this machine (%s)", host,
                         gai_strerror(status));
    for (const struct addrinfo *each = found; each && ok; each = each->ai_next)
        ok = add_address(ports, each, error);
    freeaddrinfo(found);
    return ok;
}

bool ports_resolve(struct ports *ports, const char *list, struct error *error)
{
    static const char separators[] = ", []";
    char hosts[CONFIG_TEXT_SIZE];
    char *rest;

    *ports = (struct ports){.wildcard = list[strspn(list, separators)] == '\0'};
    text_copy(hosts, sizeof hosts, ports->wildcard ? "0.0.0.0, ::" : list);
    for (char *host = strtok_r(hosts, separators, &rest); host;
         host = strtok_r(NULL, separators, &rest))
        if (!add_host(ports, host, error))
            return false;
    return true;
}

static in_port_t *number_in(struct sockaddr_storage *address)
{
    if (address->ss_family == AF_INET6)
        return &((struct sockaddr_in6 *)address)->sin6_port;
    return &((struct sockaddr_in *)address)->sin_port;
}

/* Returns false with errno set. Updates `number` if that was 0. */
static bool open_port(struct port *port, int *number)
{
    struct sockaddr *address = (struct sockaddr *)&port->address;
    int on = 1;

    *number_in(&port->address) = htons((uint16_t)*number);
    port->fd = socket(address->sa_family, SOCK_STREAM, 0);
    if (port->fd < 0)
        return false;
    setsockopt(port->fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    if (address->sa_family == AF_INET6)
        setsockopt(port->fd, IPPROTO_IPV6, IPV6_V6ONLY, &on, sizeof on);
    if (bind(port->fd, address, port->length) != 0 || listen(port->fd, SOMAXCONN) != 0 ||
        getsockname(port->fd, address, &port->length) != 0)
        return false;
    *number = ntohs(*number_in(&port->address));
    return fd_set_nonblocking(port->fd);
}

/* Returns 0, or the errno of the failure. */
static int open_all(struct ports *ports, struct error *error)
{
    for (int i = 0; i < ports->count; i++) {
        char name[PORTS_NAME_SIZE];

        if (open_port(&ports->list[i], &ports->number))
            continue;

        int cause = errno;

        if (ports->wildcard && i > 0 && (cause == EAFNOSUPPORT || cause == EADDRNOTAVAIL)) {
            fd_close(&ports->list[--ports->count].fd);
            break;
        }
        ports_name(ports, i, name);
        error_set(error, "cannot listen on %s: %s%s", name, strerror(cause),
                  cause == EADDRINUSE || cause == EACCES ? " (choose another with --port)" : "");
        ports_close(ports);
        return cause;
    }
    return 0;
}

/*
 * A server that was killed a moment ago may still be letting go of the port, and a number that the
 * system picks for one address may be taken on the next.
 */
bool ports_open(struct ports *ports, int number, struct error *error)
{
    for (int tries = 1;; tries++) {
        ports->number = number;

        int cause = open_all(ports, error);

        if (cause != EADDRINUSE || tries == TRIES)
            return cause == 0;
        poll(NULL, 0, PAUSE_MS);
    }
}

bool ports_adopt(struct ports *ports, const int *fds, int count, struct error *error)
{
    *ports = (struct ports){0};
    for (int i = 0; i < count && fds[i] >= 0; i++) {
        struct port *port = &ports->list[ports->count++];

        *port = (struct port){.length = sizeof port->address, .fd = fds[i]};
        if (getsockname(port->fd, (struct sockaddr *)&port->address, &port->length) != 0)
            return error_system(error, "cannot take over a port");
        ports->number = ntohs(*number_in(&port->address));
    }
    return true;
}

void ports_close(struct ports *ports)
{
    for (int i = 0; i < ports->count; i++)
        fd_close(&ports->list[i].fd);
}

void ports_address(const struct sockaddr_storage *address, socklen_t length, char out[ADDRESS_SIZE])
{
    if (getnameinfo((const struct sockaddr *)address, length, out, ADDRESS_SIZE, NULL, 0,
                    NI_NUMERICHOST) != 0)
        *out = '\0';
}

void ports_name(const struct ports *ports, int index, char out[PORTS_NAME_SIZE])
{
    const struct port *port = &ports->list[index];
    char address[ADDRESS_SIZE];

    ports_address(&port->address, port->length, address);
    snprintf(out, PORTS_NAME_SIZE, strchr(address, ':') ? "[%s]:%d" : "%s:%d", address,
             ports->number);
}
