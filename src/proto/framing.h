/* Requests and messages in a stream of bytes: each is a 16-bit length, a type and a body. */
#ifndef BOOM_PROTO_FRAMING_H
#define BOOM_PROTO_FRAMING_H

#include <stddef.h>
#include <stdint.h>

#include "proto/message.h"
#include "proto/request.h"

enum { FRAME_HEADER = 2, FRAME_MAX = 24 * 1024 /* with its header */ };

/* Each returns the frame's size, or 0 if a field is out of its range. */
size_t frame_put_request(uint8_t out[FRAME_MAX], const struct request *request);
size_t frame_put_message(uint8_t out[FRAME_MAX], const struct message *message);

enum { FRAME_PARTIAL = 0, FRAME_BAD = -1 };

/* The size of the frame that `bytes` begin with, or one of the above. */
int frame_size(const void *bytes, size_t size);

/* Each decodes the frame that `bytes` begin with, and returns its size or one of the above. */
int frame_get_request(const void *bytes, size_t size, struct request *request);
int frame_get_message(const void *bytes, size_t size, struct message *message);

#endif
