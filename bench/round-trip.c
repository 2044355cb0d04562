/*
 * usage: round-trip SOCKET SAMPLES
 *
 * Logs in at a boomd's `socket`, and prints the microseconds from each request to its answer. No
 * tick comes between the two, so what another node adds can be told from far fewer samples.
 */
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <time.h>

#include "base/text.h"
#include "proto/hub_client.h"

enum { PATIENCE_MS = 20000, PAUSE_NS = 10 * 1000 * 1000 };

static bool await(struct hub_client *hub, enum message_type type)
{
    static struct message message;

    while (hub_client_await(hub, PATIENCE_MS, &message) == HUB_CLIENT_MESSAGE)
        if (message.type == type)
            return true;
    return false;
}

static struct hub_client *log_in(const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    struct error error;

    text_copy(address.sun_path, sizeof address.sun_path, path);
    if (fd < 0 || connect(fd, (struct sockaddr *)&address, sizeof address) != 0 ||
        !hub_client_greet(fd, &(struct greeting){.address = "127.0.0.1"}, &error))
        return NULL;
    return hub_client_over_socket(fd, &error);
}

int main(int count, char **arguments)
{
    struct hub_client *hub = count == 3 ? log_in(arguments[1]) : NULL;
    bool ok = hub && await(hub, MESSAGE_WELCOME);

    for (long left = ok ? strtol(arguments[2], NULL, 10) : 0; ok && left > 0; left--) {
        int64_t began = clock_us();

        hub_client_ask_on(hub, REQUEST_BROWSE, true);
        ok = await(hub, MESSAGE_LOBBY);
        printf("%lld\n", (long long)(clock_us() - began));
        hub_client_ask_on(hub, REQUEST_BROWSE, false);
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NS}, NULL);
    }
    hub_client_close(hub);
    if (!ok)
        fprintf(stderr, "round-trip: give the socket of a running boomd, and a count\n");
    return ok ? 0 : 1;
}
