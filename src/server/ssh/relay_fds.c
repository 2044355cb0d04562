#include "server/ssh/relay_fds.h"

#include <sys/socket.h>
#include <unistd.h>

#include "base/fd.h"
#include "base/text.h"
#include "proto/fdpass.h"
#include "proto/hub_client.h"

int relay_connect_hub(const struct relay_fds *relay_fds, const struct greeting *who,
                      const char *command, struct error *error)
{
    struct greeting greeting = *who;
    char byte = 0;
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        error_system(error, "cannot make a socket");
        return -1;
    }
    text_copy(greeting.command, sizeof greeting.command, command);

    bool ok = hub_client_greet(ends[0], &greeting, error) &&
              (fdpass_send(relay_fds->hub_accept, &(struct fdpass){&byte, 1, {ends[1]}, 1}) ||
               error_system(error, "cannot reach the hub"));

    close(ends[1]);
    if (!ok)
        fd_close(&ends[0]);
    return ends[0];
}
