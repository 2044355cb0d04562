/* An SSH connection of the load generator to a boomd on loopback. Nothing here waits. */
#ifndef BOOM_BENCH_CROWD_LINK_H
#define BOOM_BENCH_CROWD_LINK_H

#include "base/buffer.h"
#include "server/ssh/libssh.h"

struct crowd_link {
    /* The owner sets these first. */
    int port;
    ssh_key key; /* NULL for a guest */
    const char *command;
    int columns, rows; /* of its pty; 0 for none */

    int fd;               /* to poll for reading */
    struct buffer unread; /* what the command has printed: the owner consumes it */
    int packets;          /* how many brought bytes in the last crowd_link_read() */

    /* Private. */
    int steps_done;
    bool ended;
    ssh_session session;
    ssh_channel channel;
    struct ssh_channel_callbacks_struct callbacks;
};

enum crowd_link_status { CROWD_LINK_OPENING, CROWD_LINK_OPEN, CROWD_LINK_ENDED };

/* Begins to connect. Close the link even if this fails. */
bool crowd_link_open(struct crowd_link *link, struct error *error);

/* Call when `fd` is readable, and now and then while it opens. The error says why it has ended. */
enum crowd_link_status crowd_link_read(struct crowd_link *link, struct error *error);

/* Sends one packet. A failure shows at a later crowd_link_read(). */
void crowd_link_write(struct crowd_link *link, const void *bytes, size_t count);

/* Without a goodbye, as when a link drops. It may then be opened again. */
void crowd_link_close(struct crowd_link *link);

#endif
