/*
 * Reads the algorithms that an SSH client offers, before libssh does. The client's order of
 * preference decides in SSH, so the server can only have its way by offering one choice, and it
 * must first know that the client has it.
 */
#ifndef BOOM_SERVER_SSH_CLIENT_OFFER_H
#define BOOM_SERVER_SSH_CLIENT_OFFER_H

#include <stdbool.h>
#include <stddef.h>

#define DELAYED_ZLIB "zlib@openssh.com"

/* Zeroed, it describes a client of which nothing is known. */
struct client_offer {
    bool inflates;      /* it takes DELAYED_ZLIB from the server */
    bool lacks_ed25519; /* as a host key */
};

/*
 * Parses the start of a client's stream: its version line and its SSH_MSG_KEXINIT. Returns false
 * if more bytes are needed. Bytes that are neither leave `offer` zeroed.
 */
bool client_offer_parse(struct client_offer *offer, const void *bytes, size_t size);

/* Keeps poll() from reporting the socket's input, and so libssh from reading it, until the next. */
void client_offer_hold(int fd);

/* Waits for the offer and leaves it unread. It gives up on a client that waits for ours. */
struct client_offer client_offer_peek(int fd);

#endif
