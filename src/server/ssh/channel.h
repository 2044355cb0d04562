/*
 * One SSH session channel: a screen or a text command, from the request to its exit status.
 * libssh's callbacks only take notes, for they may run inside any call to it; visit_step() acts.
 */
#ifndef BOOM_SERVER_SSH_CHANNEL_H
#define BOOM_SERVER_SSH_CHANNEL_H

#include <poll.h>
#include <stdbool.h>
#include <stdint.h>

#include "proto/request.h"
#include "server/ssh/libssh.h"
#include "server/ssh/relay_fds.h"

enum visit_stage {
    VISIT_OPEN,    /* nothing has been asked for yet */
    VISIT_RUNNING, /* a screen or a command is at work, or its last words are on their way */
    VISIT_OVER,    /* closed by either side */
};

struct visit;

/* Opens a channel, or returns NULL. `who` and `backstage` must outlive it. */
struct visit *visit_open(ssh_session session, const struct greeting *who,
                         const struct backstage *backstage, int input_rate);

ssh_channel visit_channel(const struct visit *visit);
enum visit_stage visit_stage(const struct visit *visit);
bool visit_had_screen(const struct visit *visit);

/* Ends a visit that has asked for nothing. Returns whether it is over, so that another may begin.
 */
bool visit_give_way(struct visit *visit);

/* When the client will have taken none of its output for too long, or PROCESS_NEVER. */
int64_t visit_stalls_at(const struct visit *visit);

/* Says what to poll for, if anything, and returns when to step regardless, or PROCESS_NEVER. */
int64_t visit_watch(const struct visit *visit, struct pollfd *watch, int64_t now_ms);

/* Does all that can be done without waiting. `readable` is whether that poll found anything. */
void visit_step(struct visit *visit, bool readable, int64_t now_ms);

/* Ends whatever is running, gives the terminal back, and tells the player why. */
void visit_cut_short(struct visit *visit, const char *why);

/* Hangs up on its screen, if any, and closes the channel. */
void visit_free(struct visit *visit);

#endif
