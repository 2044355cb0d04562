/* The TCP sockets that the server listens on. */
#ifndef BOOM_SERVER_SSH_LISTEN_SOCKETS_H
#define BOOM_SERVER_SSH_LISTEN_SOCKETS_H

#include <stdbool.h>
#include <sys/socket.h>

#include "base/error.h"
#include "proto/request.h"

enum { PORTS_MAX = 8, PORTS_NAME_SIZE = ADDRESS_SIZE + 16 };

struct ports {
    int count;
    int number;    /* the same for all */
    bool wildcard; /* no address was named, so a family that this machine lacks is left out */
    struct port {
        struct sockaddr_storage address;
        socklen_t length;
        int fd; /* non-blocking; -1 until ports_open() */
    } list[PORTS_MAX];
};

/* Finds the addresses in a list with commas, or all IPv4 and IPv6 for an empty one. */
bool ports_resolve(struct ports *ports, const char *list, struct error *error);

/* Listens on them all. For a `number` of 0 the system picks one. */
bool ports_open(struct ports *ports, int number, struct error *error);

/* Takes over sockets that are listening already, of which those that are -1 are left out. */
bool ports_adopt(struct ports *ports, const int *fds, int count, struct error *error);

void ports_close(struct ports *ports);

/* Writes an address as digits, without its port. */
void ports_address(const struct sockaddr_storage *address, socklen_t length,
                   char out[ADDRESS_SIZE]);

/* Writes "192.0.2.1:2222" or "[2001:db8::1]:2222". */
void ports_name(const struct ports *ports, int index, char out[PORTS_NAME_SIZE]);

#endif
