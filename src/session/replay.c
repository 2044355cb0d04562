/*
 * The file, with numbers big-endian:
 *
 *     "BOOMPLAY", the format's version (2 bytes), the simulation's (2), the body's length (4),
 *     the body's CRC-32 (4), then the body: the head of head_wire(), and the track.
 *
 * The track has, for each tick, a byte with a bit for each player who gave an order, and those
 * commands; after every CHECK_TICKS ticks, the low four bytes of the world's hash.
 */
#include "session/replay.h"

#include <string.h>
#include <zlib.h>

#include "session/mode.h"
#include "sim/codec.h"

enum {
    MAGIC_SIZE = 8,
    PREFACE_SIZE = MAGIC_SIZE + 12,
    HEAD_MAX = 4096,
    CHECK_TICKS = TICKS_PER_SECOND,
};

static const char magic[MAGIC_SIZE + 1] = "BOOMPLAY";

struct preface {
    uint16_t format, sim;
    uint32_t length, crc;
};

/* What the track says of one tick. */
struct frame {
    struct command commands[MAX_PLAYERS];
    uint32_t check;
};

static bool is_check_tick(int tick)
{
    return tick % CHECK_TICKS == 0;
}

static void frame_wire(struct wire *wire, struct frame *frame, int players, int tick)
{
    uint8_t given = 0;

    for (int i = 0; wire->out && i < players; i++) {
        const struct command *command = &frame->commands[i];

        given |= (command->steer != STEER_KEEP || command->bomb || command->detonate) << i;
    }
    wire_u8(wire, &given, (1U << players) - 1);
    for (int i = 0; i < players; i++)
        if (given >> i & 1)
            command_wire(wire, &frame->commands[i]);
    if (is_check_tick(tick))
        wire_u32(wire, &frame->check, UINT32_MAX);
}

void replay_begin(struct replay *replay, const struct plan *plan, int mode)
{
    buffer_free(&replay->track);
    replay->plan = *plan;
    replay->mode = mode;
    replay->played_at = replay->last_hash = 0;
    replay->ticks = 0;
    replay->winners = 0;
}

void replay_record(struct replay *replay, const struct command *commands, const struct world *world)
{
    struct frame frame = {0};
    uint8_t bytes[sizeof frame];
    struct wire wire = wire_writer(bytes, sizeof bytes);

    memcpy(frame.commands, commands, world->player_count * sizeof *commands);
    replay->ticks++;
    /* Hashing costs many times what a step does, so a round cut short has no last hash. */
    replay->last_hash = is_check_tick(replay->ticks) || world->over ? world_hash(world) : 0;
    replay->winners = world->winners;
    frame.check = (uint32_t)replay->last_hash;
    frame_wire(&wire, &frame, world->player_count, replay->ticks);
    buffer_add(&replay->track, bytes, wire.at);
}

static void preface_wire(struct wire *wire, struct preface *preface)
{
    wire_u16(wire, &preface->format, UINT16_MAX);
    wire_u16(wire, &preface->sim, UINT16_MAX);
    wire_u32(wire, &preface->length, UINT32_MAX);
    wire_u32(wire, &preface->crc, UINT32_MAX);
}

static void head_wire(struct wire *wire, struct replay *replay)
{
    plan_wire(wire, &replay->plan);
    wire_int(wire, &replay->mode, 0, MODE_COUNT - 1);
    for (int i = 0; i < replay->plan.player_count; i++)
        wire_text(wire, replay->names[i], sizeof replay->names[i]);
    wire_u64(wire, &replay->played_at);
    wire_int(wire, &replay->ticks, 0, LAST_TICK);
    wire_u8(wire, &replay->winners, EVERYBODY);
    wire_u64(wire, &replay->last_hash);
}

static uint32_t add_to_crc(uint32_t crc, const void *bytes, size_t count)
{
    return count > 0 ? (uint32_t)crc32(crc, bytes, (uInt)count) : crc;
}

bool replay_encode(const struct replay *replay, struct buffer *out, struct error *error)
{
    struct replay copy = *replay;
    uint8_t head[HEAD_MAX];
    uint8_t start[PREFACE_SIZE - MAGIC_SIZE];
    struct wire body = wire_writer(head, sizeof head);
    struct wire front = wire_writer(start, sizeof start);

    head_wire(&body, &copy);
    preface_wire(&front,
                 &(struct preface){
                     REPLAY_VERSION, SIM_VERSION, (uint32_t)(body.at + copy.track.length),
                     add_to_crc(add_to_crc(0, head, body.at), copy.track.data, copy.track.length)});
    if (body.failed)
        return error_set(error, "there is no round on record");
    buffer_add(out, magic, MAGIC_SIZE);
    buffer_add(out, start, sizeof start);
    buffer_add(out, head, body.at);
    buffer_add(out, copy.track.data, copy.track.length);
    return buffer_check(out, error) && buffer_check(&copy.track, error);
}

static bool has_magic(const void *bytes, size_t size)
{
    return size > 0 && memcmp(bytes, magic, size < MAGIC_SIZE ? size : MAGIC_SIZE) == 0;
}

static bool check_preface(const uint8_t *bytes, size_t size, struct error *error)
{
    struct preface preface;

    if (!has_magic(bytes, size))
        return error_set(error, size ? "this is not a replay" : "not a replay: the file is empty");
    if (size < PREFACE_SIZE)
        return error_set(error, "the replay is cut short");

    struct wire wire = wire_reader(bytes + MAGIC_SIZE, PREFACE_SIZE - MAGIC_SIZE);

    preface_wire(&wire, &preface);
    if (preface.format > REPLAY_VERSION || preface.sim > SIM_VERSION)
        return error_set(error,
                         "the replay is from a newer version of boom (format %d, simulation %d; "
                         "this one plays up to %d and %d)",
                         preface.format, preface.sim, REPLAY_VERSION, SIM_VERSION);
    if (size - PREFACE_SIZE < preface.length)
        return error_set(error, "the replay is cut short: it has %zu of its %llu bytes", size,
                         (unsigned long long)preface.length + PREFACE_SIZE);
    if (size - PREFACE_SIZE > preface.length || preface.format == 0 || preface.sim == 0)
        return error_set(error, "the replay is damaged: its length or version is wrong");
    if (add_to_crc(0, bytes + PREFACE_SIZE, preface.length) != preface.crc)
        return error_set(error, "the replay is damaged: its checksum is wrong");
    return true;
}

bool replay_decode(struct replay *replay, const void *bytes, size_t size, struct error *error)
{
    if (!check_preface(bytes, size, error))
        return false;

    struct wire wire = wire_reader((const uint8_t *)bytes + PREFACE_SIZE, size - PREFACE_SIZE);

    head_wire(&wire, replay);

    size_t track = wire.at;

    for (int tick = 1; tick <= replay->ticks && !wire.failed; tick++)
        frame_wire(&wire, &(struct frame){0}, replay->plan.player_count, tick);
    if (!wire_done(&wire))
        return error_set(error, "the replay is damaged near byte %zu", wire.at + PREFACE_SIZE);
    buffer_add(&replay->track, wire.in + track, wire.size - track);
    return buffer_check(&replay->track, error);
}

void replay_free(struct replay *replay)
{
    buffer_free(&replay->track);
}

void playback_begin(struct playback *playback, const struct replay *replay)
{
    playback->replay = replay;
    playback->offset = 0;
    playback->drifted = false;
    world_begin(&playback->world, &replay->plan);
}

static bool matches(const struct replay *replay, const struct world *world, int tick,
                    uint32_t check)
{
    if (world->tick != tick || (is_check_tick(tick) && check != (uint32_t)world_hash(world)))
        return false;
    if (tick < replay->ticks)
        return !world->over;
    return world->winners == replay->winners &&
           ((!replay->last_hash && !world->over) || replay->last_hash == world_hash(world));
}

bool playback_step(struct playback *playback, struct events *events)
{
    const struct replay *replay = playback->replay;
    int tick = playback->world.tick + 1;
    struct frame frame = {0};

    if (playback->drifted || tick > replay->ticks)
        return false;

    struct wire wire = wire_reader(replay->track.data, replay->track.length);

    wire.at = playback->offset;
    frame_wire(&wire, &frame, replay->plan.player_count, tick);
    playback->offset = wire.at;
    world_step(&playback->world, frame.commands, events);
    playback->drifted = wire.failed || !matches(replay, &playback->world, tick, frame.check);
    return true;
}

void playback_seek(struct playback *playback, int tick)
{
    /* A whole round plays in about a millisecond, so going back is starting again. */
    if (tick < playback->world.tick)
        playback_begin(playback, playback->replay);
    while (playback->world.tick < tick && playback_step(playback, NULL))
        continue;
}

bool replay_verify(const struct replay *replay, struct error *error)
{
    struct playback playback;

    playback_begin(&playback, replay);
    playback_seek(&playback, replay->ticks);
    return !playback.drifted ||
           error_set(error, "the replay drifts: by tick %d the game differs from the recording",
                     playback.world.tick);
}
