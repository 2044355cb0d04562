#include "base/wire.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

#include "base/text.h"

struct wire wire_reader(const void *bytes, size_t size)
{
    return (struct wire){.in = bytes, .size = size};
}

struct wire wire_writer(void *bytes, size_t size)
{
    return (struct wire){.out = bytes, .size = size};
}

void wire_require(struct wire *wire, bool condition)
{
    if (!condition)
        wire->failed = true;
}

void wire_require_known(struct wire *wire, bool condition)
{
    if (!condition && !wire->failed)
        wire->failed = wire->unknown = true;
}

bool wire_done(const struct wire *wire)
{
    return !wire->failed && (wire->out || wire->at == wire->size);
}

static bool has_room(struct wire *wire, size_t count)
{
    wire_require(wire, count <= wire->size - wire->at);
    return !wire->failed;
}

static void put(struct wire *wire, uint64_t value, size_t count, uint64_t max)
{
    wire_require(wire, value <= max);
    if (!has_room(wire, count))
        return;
    while (count-- > 0)
        wire->out[wire->at++] = (uint8_t)(value >> (8 * count));
}

static uint64_t get(struct wire *wire, size_t count, uint64_t max)
{
    uint64_t value = 0;

    if (!has_room(wire, count))
        return 0;
    while (count-- > 0)
        value = value << 8 | wire->in[wire->at++];
    wire_require_known(wire, value <= max);
    return wire->failed ? 0 : value;
}

void wire_bool(struct wire *wire, bool *value)
{
    if (wire->out)
        put(wire, *value, 1, 1);
    else
        *value = get(wire, 1, 1) == 1;
}

void wire_u8(struct wire *wire, uint8_t *value, unsigned max)
{
    if (wire->out)
        put(wire, *value, 1, max);
    else
        *value = (uint8_t)get(wire, 1, max);
}

void wire_u16(struct wire *wire, uint16_t *value, unsigned max)
{
    if (wire->out)
        put(wire, *value, 2, max);
    else
        *value = (uint16_t)get(wire, 2, max);
}

void wire_u32(struct wire *wire, uint32_t *value, uint32_t max)
{
    if (wire->out)
        put(wire, *value, 4, max);
    else
        *value = (uint32_t)get(wire, 4, max);
}

void wire_u64(struct wire *wire, uint64_t *value)
{
    if (wire->out)
        put(wire, *value, 8, UINT64_MAX);
    else
        *value = get(wire, 8, UINT64_MAX);
}

static void sized_int(struct wire *wire, int *value, size_t count, int min, int max)
{
    uint64_t span = (uint64_t)((int64_t)max - min);

    assert(span >> (8 * count) == 0);
    if (wire->out)
        put(wire, (uint64_t)((int64_t)*value - min), count, span);
    else
        *value = (int)((int64_t)get(wire, count, span) + min);
}

void wire_int8(struct wire *wire, int *value, int min, int max)
{
    sized_int(wire, value, 1, min, max);
}

void wire_int16(struct wire *wire, int *value, int min, int max)
{
    sized_int(wire, value, 2, min, max);
}

void wire_int(struct wire *wire, int *value, int min, int max)
{
    sized_int(wire, value, 4, min, max);
}

void wire_tagged_bool(struct wire *wire, int tag, bool *value)
{
    assert(tag > 0 && tag <= UINT8_MAX);
    if (wire->in) {
        *value = has_room(wire, 1) && wire->in[wire->at] == tag;
        wire->at += *value;
    } else if (*value) {
        put(wire, (uint64_t)tag, 1, UINT8_MAX);
    }
}

void wire_tagged_int(struct wire *wire, int tag, int *value, int min, int max)
{
    bool present = wire->out && *value != 0;

    wire_tagged_bool(wire, tag, &present);
    if (present)
        wire_int(wire, value, 0, max);
    else if (wire->in)
        *value = 0;
    wire_require(wire, *value >= min);
}

void wire_tags_end(struct wire *wire)
{
    wire_u8(wire, &(uint8_t){0}, 0);
}

void wire_bytes(struct wire *wire, void *bytes, size_t count)
{
    if (!has_room(wire, count) || count == 0)
        return;
    if (wire->out)
        memcpy(wire->out + wire->at, bytes, count);
    else
        memcpy(bytes, wire->in + wire->at, count);
    wire->at += count;
}

void wire_text(struct wire *wire, char *text, size_t size)
{
    assert(size > 0 && size - 1 <= UINT16_MAX);

    uint16_t length = wire->out ? (uint16_t)strnlen(text, size - 1) : 0;

    wire_u16(wire, &length, (unsigned)(size - 1));
    wire_bytes(wire, text, length);
    if (!wire->out) {
        text[wire->failed ? 0 : length] = '\0';
        text_clean(text, size, text, INT_MAX);
    }
}
