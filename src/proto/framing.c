#include "proto/framing.h"

#include <string.h>

enum { BODY_MAX = FRAME_MAX - FRAME_HEADER };

/* Puts the length before a body that has been written. */
static size_t put_header(uint8_t *frame, const struct wire *body)
{
    struct wire header = wire_writer(frame, FRAME_HEADER);
    uint16_t length = (uint16_t)body->at;

    wire_u16(&header, &length, BODY_MAX);
    return wire_done(body) ? FRAME_HEADER + body->at : 0;
}

/* The casts are safe, because a writer never changes the struct. */

size_t frame_put_request(uint8_t out[FRAME_MAX], const struct request *request)
{
    struct wire body = wire_writer(out + FRAME_HEADER, BODY_MAX);

    request_wire(&body, (struct request *)request);
    return put_header(out, &body);
}

size_t frame_put_message(uint8_t out[FRAME_MAX], const struct message *message)
{
    struct wire body = wire_writer(out + FRAME_HEADER, BODY_MAX);

    message_wire(&body, (struct message *)message);
    return put_header(out, &body);
}

/* Returns what frame_get_*() does and, if the frame is whole, a reader of its body. */
static int get_header(const uint8_t *bytes, size_t size, struct wire *body)
{
    struct wire header = wire_reader(bytes, size);
    uint16_t length = 0;

    if (size < FRAME_HEADER)
        return FRAME_PARTIAL;
    wire_u16(&header, &length, BODY_MAX);
    if (header.failed)
        return FRAME_BAD;
    if (size - FRAME_HEADER < length)
        return FRAME_PARTIAL;
    *body = wire_reader(bytes + FRAME_HEADER, length);
    return FRAME_HEADER + length;
}

int frame_size(const void *bytes, size_t size)
{
    struct wire body;

    return get_header(bytes, size, &body);
}

int frame_get_request(const void *bytes, size_t size, struct request *request)
{
    struct wire body;
    int taken = get_header(bytes, size, &body);

    if (taken <= 0)
        return taken;
    memset(request, 0, sizeof *request);
    request_wire(&body, request);
    return wire_done(&body) ? taken : FRAME_BAD;
}

int frame_get_message(const void *bytes, size_t size, struct message *message)
{
    struct wire body;
    int taken = get_header(bytes, size, &body);

    if (taken <= 0)
        return taken;
    memset(message, 0, sizeof *message);
    message_wire(&body, message);
    return wire_done(&body) ? taken : FRAME_BAD;
}
