/*
 * A checked binary encoding, for messages and replays.
 *
 * One function describes a struct for both directions: given a writer it encodes the fields, given
 * a reader it fills them in. The two can never disagree, and every field states its range, so
 * whatever decodes without failure is safe to use:
 *
 *     static void point_wire(struct wire *wire, struct point *point)
 *     {
 *         wire_u8(wire, &point->x, MAX_X);
 *         wire_u8(wire, &point->y, MAX_Y);
 *     }
 *
 * Numbers are big-endian. Failure is sticky, and a number that fails to decode reads as 0, so a
 * count can safely bound a loop. A writer never changes the struct.
 */
#ifndef BOOM_BASE_WIRE_H
#define BOOM_BASE_WIRE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct wire {
    const uint8_t *in; /* set for a reader */
    uint8_t *out;      /* set for a writer */
    size_t size;
    size_t at;    /* bytes read or written so far */
    bool failed;  /* out of bytes or room, or a value out of range */
    bool unknown; /* it failed on a tag or a high value, such as a newer writer might use */
};

struct wire wire_reader(const void *bytes, size_t size);
struct wire wire_writer(void *bytes, size_t size);

void wire_bool(struct wire *wire, bool *value);
void wire_u8(struct wire *wire, uint8_t *value, unsigned max);
void wire_u16(struct wire *wire, uint16_t *value, unsigned max);
void wire_u32(struct wire *wire, uint32_t *value, uint32_t max);
void wire_u64(struct wire *wire, uint64_t *value);

/*
 * An int in 1, 2 or 4 bytes, stored as its distance from `min`. So a stored format may raise `max`
 * as far as the width allows, but may never change `min`. A failure reads as `min`.
 */
void wire_int8(struct wire *wire, int *value, int min, int max);
void wire_int16(struct wire *wire, int *value, int min, int max);
void wire_int(struct wire *wire, int *value, int min, int max);

/*
 * A list of tagged fields, which can grow without moving a byte of what was written before. Give
 * the fields in the order of their tags, from 1 to 255, and then call wire_tags_end(). A field is
 * its tag and its value (4 bytes, never negative; none for a bool). One that is zero is left out,
 * and one that is left out reads as zero, so zero must mean "as before this field existed".
 */
void wire_tagged_int(struct wire *wire, int tag, int *value, int min, int max);
void wire_tagged_bool(struct wire *wire, int tag, bool *value);
void wire_tags_end(struct wire *wire);

void wire_bytes(struct wire *wire, void *bytes, size_t count);

/* A string in an array of `size` bytes, at most 65536. A reader passes it through text_clean(). */
void wire_text(struct wire *wire, char *text, size_t size);

/* Fails unless `condition` holds: for rules that span several fields. */
void wire_require(struct wire *wire, bool condition);

/* The same, but sets `unknown` too: for a value that a later version might give a meaning. */
void wire_require_known(struct wire *wire, bool condition);

/* True if nothing failed and, for a reader, no bytes are left over. */
bool wire_done(const struct wire *wire);

#endif
