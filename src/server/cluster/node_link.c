#include "server/cluster/node_link.h"

#include <errno.h>
#include <event2/buffer.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/cluster/tls.h"

enum {
    HEADER_SIZE = 5,
    BODY_MAX = 16 * 1024 * 1024,
    HANDSHAKES_MAX = 1024,
    TIMEOUT_SECONDS = 5, /* for a handshake, a write, or the other end to close */
};

struct node_link {
    struct node_links *all;
    struct node_link *next;
    struct bufferevent *stream;
    uint8_t secret[NODE_SECRET_SIZE];
    bool in_handshake;                   /* it is counted in `handshakes` */
    const struct node_link_hooks *hooks; /* NULL once it is finished */
    void *owner;
};

static const struct timeval timeout = {.tv_sec = TIMEOUT_SECONDS};

void node_link_close(struct node_link *link)
{
    if (!link)
        return;

    struct node_link **place = &link->all->first;

    while (*place != link)
        place = &(*place)->next;
    *place = link->next;
    link->all->handshakes -= link->in_handshake;
    bufferevent_free(link->stream);
    free(link);
}

static void lose(struct node_link *link, bool refused)
{
    const struct node_link_hooks *hooks = link->hooks;
    void *owner = link->owner;

    node_link_close(link);
    if (hooks)
        hooks->closed(owner, refused);
}

/* The size of the whole frame that `input` begins with; 0 if more must come; -1 if it is bad. */
static int whole_frame(struct evbuffer *input, uint8_t *type)
{
    uint8_t header[HEADER_SIZE] = {0};
    struct wire wire = wire_reader(header, sizeof header);
    uint32_t length = 0;

    if (evbuffer_copyout(input, header, sizeof header) < HEADER_SIZE)
        return 0;
    wire_u32(&wire, &length, BODY_MAX);
    wire_u8(&wire, type, UINT8_MAX);
    if (wire.failed)
        return -1;
    return evbuffer_get_length(input) < HEADER_SIZE + length ? 0 : HEADER_SIZE + (int)length;
}

static void on_input(struct bufferevent *stream, void *argument)
{
    struct node_link *link = argument;
    struct evbuffer *input = bufferevent_get_input(stream);
    uint8_t type = 0;

    for (int size; (size = whole_frame(input, &type)) != 0; evbuffer_drain(input, (size_t)size)) {
        const uint8_t *frame = size > 0 ? evbuffer_pullup(input, size) : NULL;

        if (!frame) {
            lose(link, false);
            return;
        }

        struct wire body = wire_reader(frame + HEADER_SIZE, (size_t)size - HEADER_SIZE);

        if (link->hooks ? !link->hooks->take(link->owner, type, &body) : type == NODE_END) {
            lose(link, false);
            return;
        }
    }
}

static void on_event(struct bufferevent *stream, short what, void *argument)
{
    struct node_link *link = argument;

    if (!(what & BEV_EVENT_CONNECTED)) {
        lose(link, (what & BEV_EVENT_ERROR) && errno == ECONNREFUSED);
        return;
    }
    link->all->handshakes -= link->in_handshake;
    link->in_handshake = false;
    if (link->hooks)
        bufferevent_set_timeouts(stream, NULL, &timeout);
}

static struct node_link *open_link(struct node_links *all, int fd, bool accepts,
                                   const struct node *listener)
{
    struct node_link *link = calloc(1, sizeof *link);

    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (!link || !(link->stream = tls_open(all->base, fd, accepts, link->secret))) {
        free(link);
        close(fd);
        errno = ENOMEM;
        return NULL;
    }
    memcpy(link->secret, listener->secret, sizeof link->secret);
    link->all = all;
    link->next = all->first;
    link->in_handshake = accepts;
    all->first = link;
    all->handshakes += accepts;
    bufferevent_setcb(link->stream, on_input, NULL, on_event, link);
    bufferevent_set_timeouts(link->stream, &timeout, &timeout);
    bufferevent_enable(link->stream, EV_READ | EV_WRITE);
    return link;
}

struct node_link *node_link_dial(struct node_links *all, const struct node *node)
{
    struct sockaddr_storage address;
    int length = sizeof address;

    errno = EINVAL;
    if (evutil_parse_sockaddr_port(node->address, (struct sockaddr *)&address, &length) != 0)
        return NULL;

    int fd = socket(address.ss_family, SOCK_STREAM, 0);

    if (fd < 0)
        return NULL;
    if (evutil_make_socket_nonblocking(fd) == 0 &&
        (connect(fd, (struct sockaddr *)&address, (socklen_t)length) == 0 || errno == EINPROGRESS))
        return open_link(all, fd, false, node);

    int cause = errno;

    close(fd);
    errno = cause;
    return NULL;
}

struct node_link *node_link_accept(struct node_links *all, int fd, const struct node *self)
{
    if (all->handshakes < HANDSHAKES_MAX && evutil_make_socket_nonblocking(fd) == 0)
        return open_link(all, fd, true, self);
    close(fd);
    errno = EBUSY;
    return NULL;
}

void node_link_own(struct node_link *link, const struct node_link_hooks *hooks, void *owner)
{
    link->hooks = hooks;
    link->owner = owner;
}

void node_link_send(struct node_link *link, enum node_frame type, const void *body, size_t size)
{
    uint8_t header[HEADER_SIZE];
    struct wire wire = wire_writer(header, sizeof header);

    wire_u32(&wire, &(uint32_t){(uint32_t)size}, BODY_MAX);
    wire_u8(&wire, &(uint8_t){type}, UINT8_MAX);
    if (wire.failed || bufferevent_write(link->stream, header, sizeof header) != 0 ||
        (size > 0 && bufferevent_write(link->stream, body, size) != 0))
        bufferevent_trigger_event(link->stream, BEV_EVENT_EOF, BEV_TRIG_DEFER_CALLBACKS);
}

void node_link_send_flag(struct node_link *link, enum node_frame type, bool flag)
{
    node_link_send(link, type, &(uint8_t){flag}, 1);
}

/* The other end closes first: closing with input unread could discard what was sent. */
void node_link_finish(struct node_link *link)
{
    if (!link)
        return;
    link->hooks = NULL;
    node_link_send(link, NODE_END, NULL, 0);
    bufferevent_set_timeouts(link->stream, &timeout, &timeout);
}

void node_links_close(struct node_links *all)
{
    /* No `closed` hook closes another link. */
    for (struct node_link *link = all->first, *next; link; link = next) {
        next = link->next;
        lose(link, false);
    }
}
