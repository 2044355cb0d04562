#include "server/records/db_listener.h"

#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/thread.h"

enum { PAYLOAD_SIZE = 256, RETRY_MS = 1000 };
enum { LOOP_END, THREAD_END };

struct db_listener {
    struct db *db;
    const char *channel;
    pthread_t thread;
    bool started;
    int sockets[2]; /* a packet is a payload; end of file stops the thread */
    struct event *event;
    notification_handler *handler;
    void *context;
};

static void pass_on(const struct db_listener *listener, const char *payload)
{
    send(listener->sockets[THREAD_END], payload, strlen(payload) + 1, MSG_NOSIGNAL);
}

static void *listen_for_ever(void *argument)
{
    struct db_listener *listener = argument;
    struct pollfd watches[] = {{listener->sockets[THREAD_END], POLLIN, 0}, {-1, POLLIN, 0}};
    int *subscription = &watches[1].fd;
    char payload[PAYLOAD_SIZE];

    while (!watches[0].revents) {
        if (*subscription < 0 && (*subscription = db_listen(listener->db, listener->channel)) >= 0)
            pass_on(listener, "");
        while (*subscription >= 0 && db_next_notification(listener->db, payload, sizeof payload))
            pass_on(listener, payload);
        if (db_error(listener->db))
            *subscription = -1;
        poll(watches, 2, *subscription < 0 ? RETRY_MS : -1);
    }
    return NULL;
}

static void on_payload(evutil_socket_t fd, short what, void *argument)
{
    const struct db_listener *listener = argument;
    char payload[PAYLOAD_SIZE];

    (void)what;
    if (recv(fd, payload, sizeof payload, MSG_DONTWAIT) > 0)
        listener->handler(listener->context, payload);
}

struct db_listener *db_listener_start(const struct db *db, const char *channel,
                                      struct event_base *base, notification_handler *handler,
                                      void *context, struct error *error)
{
    struct db_listener *listener = calloc(1, sizeof *listener);

    if (!listener || socketpair(AF_UNIX, SOCK_SEQPACKET, 0, listener->sockets) != 0) {
        error_system(error, "cannot listen to the database");
        free(listener);
        return NULL;
    }
    listener->channel = channel;
    listener->handler = handler;
    listener->context = context;
    listener->db = db_open_another(db, error);
    listener->event =
        event_new(base, listener->sockets[LOOP_END], EV_READ | EV_PERSIST, on_payload, listener);
    listener->started = listener->db && listener->event && event_add(listener->event, NULL) == 0 &&
                        thread_start(&listener->thread, listen_for_ever, listener);
    if (listener->started)
        return listener;
    error_system(error, "cannot listen to the database");
    db_listener_stop(listener);
    return NULL;
}

void db_listener_stop(struct db_listener *listener)
{
    if (!listener)
        return;
    if (listener->event)
        event_free(listener->event);
    close(listener->sockets[LOOP_END]);
    if (listener->started)
        pthread_join(listener->thread, NULL);
    close(listener->sockets[THREAD_END]);
    db_close(listener->db);
    free(listener);
}
