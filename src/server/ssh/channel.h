/*
 * One SSH session channel, from the request to its exit status. service.h has what runs behind it.
 * channel_step() does the work. The callbacks, which may run inside any libssh call, only record.
 */
#ifndef BOOM_SERVER_SSH_CHANNEL_H
#define BOOM_SERVER_SSH_CHANNEL_H

#include <poll.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/clock.h"
#include "proto/request.h"
#include "server/ssh/libssh.h"
#include "server/ssh/relay_fds.h"

enum channel_state {
    CHANNEL_OPEN,    /* nothing has been asked for yet */
    CHANNEL_RUNNING, /* a client or a command is at work, or its output is not all sent */
    CHANNEL_OVER,    /* closed by either side */
};

struct channel;

/* Opens a channel, or returns NULL. `who` and `relay_fds` must outlive it. */
struct channel *channel_open(ssh_session session, const struct greeting *who,
                             const struct relay_fds *relay_fds, int input_rate);

ssh_channel channel_handle(const struct channel *channel);
enum channel_state channel_state(const struct channel *channel);
bool channel_had_client(const struct channel *channel);

/* Ends a channel that has asked for nothing. Returns whether it is over. */
bool channel_close_if_idle(struct channel *channel);

/* When the SSH client will have taken none of its output for too long, or TIME_NEVER. */
int64_t channel_stalls_at(const struct channel *channel);

/* Says what to poll for, if anything, and returns when to step regardless, or TIME_NEVER. */
int64_t channel_watch(const struct channel *channel, struct pollfd *watch, int64_t now_ms);

/* Does all that can be done without waiting. `readable` is whether that poll found anything. */
void channel_step(struct channel *channel, bool readable, int64_t now_ms);

/* Ends whatever is running, gives the terminal back, and tells the player why. */
void channel_abort(struct channel *channel, const char *why);

/* Hangs up on its client, if any, and closes the channel. */
void channel_free(struct channel *channel);

#endif
