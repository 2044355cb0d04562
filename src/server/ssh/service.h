/*
 * What runs behind an SSH channel: a client, a text command, or the stream of `boom join` or of a
 * bot. It knows nothing of SSH. The channel fills in what was asked for, adds input and takes
 * output.
 */
#ifndef BOOM_SERVER_SSH_SERVICE_H
#define BOOM_SERVER_SSH_SERVICE_H

#include "base/buffer.h"
#include "base/token_bucket.h"
#include "proto/hub_client.h"
#include "proto/stream_filter.h"
#include "server/ssh/relay_fds.h"
#include "server/ssh/spawner.h"
#include "server/ssh/typeahead.h"

struct service {
    const struct relay_fds *relay_fds;
    const struct greeting *who;

    /* From the SSH client. */
    bool has_terminal, resized, input_ended;
    char command[COMMAND_LINE_SIZE + 1]; /* one byte more, so that too long a line shows */
    struct spawn_request request;
    struct typeahead keys; /* with a terminal */
    struct buffer input;   /* without one */

    /* For the SSH client. */
    struct buffer output, errors; /* `errors` goes last */
    int status;                   /* once it has ended */

    /* Private. One of the first three runs at a time; `client` starts as {-1, -1}. */
    struct client_process client;
    struct hub_client *hub;
    struct stream_filter *filter;
    bool input_wanted; /* by a text command */
    int64_t resize_at;
    struct token_bucket restarts; /* of the client, after upgrades */
    struct terminal_reset reset;
};

/* Starts what `command` asks for. If it cannot, the service has ended, and its output says why. */
void service_start(struct service *service);

/* Passes input on, and takes the output of a client or a stream if service_fd() is `readable`. */
void service_step(struct service *service, bool readable, int64_t now_ms);

/* Takes the next piece of a text command's output. Returns false if none is waiting. */
bool service_read_more(struct service *service, int64_t now_ms);

/* What to poll for output; -1 while nothing runs. */
int service_fd(const struct service *service);

/* When to step regardless, or TIME_NEVER. */
int64_t service_due(const struct service *service, int64_t now_ms);

/* Ends whatever is running, gives the terminal back, and adds `why` to the output. */
void service_abort(struct service *service, const char *why);

/* Hangs up on whatever is running. */
void service_free(struct service *service);

static inline bool service_has_output(const struct service *service)
{
    return service->output.length > 0 || service->errors.length > 0;
}

/* Whether a game on a terminal was asked for. */
static inline bool service_is_client(const struct service *service)
{
    return service->has_terminal && service->request.ssh_command.kind < SSH_COMMAND_TEXT;
}

#endif
