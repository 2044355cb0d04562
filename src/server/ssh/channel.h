/*
 * One SSH session channel: a screen or a text command, from the request to its exit status.
 * libssh's callbacks only take notes, for they may run inside any call to it; channel_step() acts.
 */
#ifndef BOOM_SERVER_SSH_CHANNEL_H
#define BOOM_SERVER_SSH_CHANNEL_H

#include <poll.h>
#include <stdbool.h>
#include <stdint.h>

#include "proto/request.h"
#include "server/ssh/libssh.h"
#include "server/ssh/relay_fds.h"

enum channel_state {
    CHANNEL_OPEN,    /* nothing has been asked for yet */
    CHANNEL_RUNNING, /* a screen or a command is at work, or its last words are on their way */
    CHANNEL_OVER,    /* closed by either side */
};

struct channel;

/* Opens a channel, or returns NULL. `who` and `backstage` must outlive it. */
struct channel *channel_open(ssh_session session, const struct greeting *who,
                             const struct relay_fds *relay_fds, int input_rate);

ssh_channel channel_handle(const struct channel *visit);
enum channel_state channel_state(const struct channel *visit);
bool channel_had_screen(const struct channel *visit);

/* Ends a visit that has asked for nothing. Returns whether it is over, so that another may begin.
 */
bool channel_give_way(struct channel *visit);

/* When the client will have taken none of its output for too long, or PROCESS_NEVER. */
int64_t channel_stalls_at(const struct channel *visit);

/* Says what to poll for, if anything, and returns when to step regardless, or PROCESS_NEVER. */
int64_t channel_watch(const struct channel *visit, struct pollfd *watch, int64_t now_ms);

/* Does all that can be done without waiting. `readable` is whether that poll found anything. */
void channel_step(struct channel *visit, bool readable, int64_t now_ms);

/* Ends whatever is running, gives the terminal back, and tells the player why. */
void channel_cut_short(struct channel *visit, const char *why);

/* Hangs up on its screen, if any, and closes the channel. */
void channel_free(struct channel *visit);

#endif
