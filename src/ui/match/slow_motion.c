#include "ui/match/slow_motion.h"

#include "game/arena/encoding.h"

void slow_motion_clear(struct slow_motion *slow_motion)
{
    for (int i = 0; i < SLOW_MOTION_FRAMES; i++)
        buffer_free(&slow_motion->frames[i]);
    slow_motion->seen = 0;
    slow_motion->after_end = 0;
}

static void frame_wire(struct wire *wire, struct world *world, struct effects *effects)
{
    world_wire(wire, world);
    wire_int8(wire, &effects->count, 0, MAX_EFFECTS);
    wire_bytes(wire, effects->list, (size_t)effects->count * sizeof *effects->list);
}

void slow_motion_record(struct slow_motion *slow_motion, const struct world *world,
                        const struct effects *effects)
{
    if (slow_motion->after_end == SLOW_MOTION_TAIL)
        return;

    struct buffer *kept = &slow_motion->frames[slow_motion->seen++ % SLOW_MOTION_FRAMES];
    uint8_t bytes[2 * sizeof(struct slow_motion_frame)];
    struct wire wire = wire_writer(bytes, sizeof bytes);

    slow_motion->after_end += world->over ? 1 : 0;
    frame_wire(&wire, (struct world *)world, (struct effects *)effects); /* it only reads them */
    kept->length = 0;
    buffer_add(kept, bytes, wire.at);
}

bool slow_motion_frame(const struct slow_motion *slow_motion, int64_t ms,
                       struct slow_motion_frame *frame)
{
    int64_t index = ms / SLOW_MOTION_FRAME_MS;

    if (ms < 0 || index >= SLOW_MOTION_FRAMES || slow_motion->seen < SLOW_MOTION_FRAMES ||
        slow_motion->after_end < SLOW_MOTION_TAIL)
        return false;

    const struct buffer *kept =
        &slow_motion->frames[(slow_motion->seen + index) % SLOW_MOTION_FRAMES];
    struct wire wire = wire_reader(kept->data, kept->length);

    frame_wire(&wire, &frame->world, &frame->effects);
    return wire_done(&wire);
}
