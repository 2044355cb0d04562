/*
 * The file, with numbers big-endian:
 *
 *     "BOOMPLAY", the format's version (2 bytes), the simulation's (2), the body's length (4),
 *     the body's CRC-32 (4), then the body: the head of head_wire(), the track, and the extras
 *     of extras_wire(). If outside bots played, the times of their answers follow.
 *
 * A level of Breakout begins with "BOOMBALL" instead. The track has, for each tick, a byte with a
 * bit for each player who gave a command, and those commands; after every CHECK_TICKS ticks, the
 * low four bytes of the game's hash.
 *
 * Format 1 has no extras, and its plan has no tags. It is still read, but never written.
 */
#include "match/replay.h"

#include <string.h>
#include <zlib.h>

#include "match/mode.h"

enum {
    MAGIC_SIZE = 8,
    PREFACE_SIZE = MAGIC_SIZE + 12,
    HEAD_MAX = 4096,
    EXTRAS_MAX = 256,
    OUTSIDE_SEATS_TAG = 32,
    ANSWER_TIME_SIZE = 4,
    CHECK_TICKS = TICKS_PER_SECOND,
};

static const char magics[GAME_COUNT][MAGIC_SIZE + 1] = {
    [GAME_ARENA] = "BOOMPLAY", [GAME_BREAKOUT] = "BOOMBALL"};

struct preface {
    uint16_t format, sim;
    uint32_t length, crc;
};

/* What the track says of one tick. */
struct frame {
    union game_command commands[MAX_PLAYERS];
    uint32_t check;
};

/* What a tick led to, in either game. */
struct outcome {
    bool over;
    uint8_t winners;
    uint64_t hash; /* 0 unless it is the last tick or one to check: it costs many times a step */
};

static bool is_check_tick(int tick)
{
    return tick % CHECK_TICKS == 0;
}

static struct outcome outcome_of(const struct game_ops *game, const void *state, int tick)
{
    bool over = game->is_over(state);

    return (struct outcome){over, game->winners(state),
                            over || is_check_tick(tick) ? game->hash(state) : 0};
}

static void frame_wire(struct wire *wire, struct frame *frame, const struct replay *replay,
                       int tick)
{
    const struct game_ops *game = game_get(replay->game);
    int seats = replay_seats(replay);
    uint8_t given = 0;

    for (int i = 0; wire->out && i < seats; i++)
        given |= !game->is_empty(frame->commands[i]) << i;
    wire_u8(wire, &given, (1U << seats) - 1);
    for (int i = 0; i < seats; i++)
        if (given >> i & 1)
            game->command_wire(wire, &frame->commands[i]);
    if (is_check_tick(tick))
        wire_u32(wire, &frame->check, UINT32_MAX);
}

void replay_begin(struct replay *replay, enum game game, const union game_start *start, int mode)
{
    replay_free(replay);
    replay->game = game;
    replay->start = *start;
    replay->mode = mode;
    replay->played_at = replay->last_hash = 0;
    replay->ticks = 0;
    memset(replay->bot_from, 0, sizeof replay->bot_from);
    replay->winners = 0;
}

/* Where a seat's time stands among the answer times. */
static size_t answer_time_offset(const struct replay *replay, int tick, int seat)
{
    size_t count = 0;

    for (int i = 0; i < MAX_PLAYERS; i++)
        if (replay->outside_seats >> i & 1)
            count += (size_t)tick - (i >= seat);
    return count * ANSWER_TIME_SIZE;
}

void replay_note_answer(struct replay *replay, int seat, int microseconds)
{
    replay->noted_us[seat] = max_int(microseconds, 1);
}

int replay_answer_time(const struct replay *replay, int tick, int seat)
{
    struct wire wire = wire_reader(replay->answer_times.data, replay->answer_times.length);
    int microseconds = 0;

    wire.at = answer_time_offset(replay, tick, seat);
    if (replay->outside_seats >> seat & 1 && wire.at < wire.size)
        wire_int(&wire, &microseconds, 0, INT32_MAX);
    return microseconds;
}

static void record_answer_times(struct replay *replay)
{
    uint8_t bytes[MAX_PLAYERS * ANSWER_TIME_SIZE];
    struct wire wire = wire_writer(bytes, sizeof bytes);

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (replay->outside_seats >> seat & 1)
            wire_int(&wire, &replay->noted_us[seat], 0, INT32_MAX);
        replay->noted_us[seat] = 0;
    }
    buffer_add(&replay->answer_times, bytes, wire.at);
}

void replay_record(struct replay *replay, const union game_command *commands, const void *state)
{
    if (replay->ticks == LAST_TICK)
        return;

    struct outcome outcome = outcome_of(game_get(replay->game), state, ++replay->ticks);
    struct frame frame = {.check = (uint32_t)outcome.hash};
    uint8_t bytes[sizeof frame];
    struct wire wire = wire_writer(bytes, sizeof bytes);

    replay->last_hash = outcome.hash;
    replay->winners = outcome.winners;
    memcpy(frame.commands, commands, replay_seats(replay) * sizeof *commands);
    frame_wire(&wire, &frame, replay, replay->ticks);
    buffer_add(&replay->track, bytes, wire.at);
    if (replay->outside_seats)
        record_answer_times(replay);
}

const char *replay_title(const struct replay *replay)
{
    return game_get(replay->game)->title(&replay->start);
}

int replay_seats(const struct replay *replay)
{
    return game_get(replay->game)->seats(&replay->start);
}

static void preface_wire(struct wire *wire, struct preface *preface)
{
    wire_u16(wire, &preface->format, UINT16_MAX);
    wire_u16(wire, &preface->sim, UINT16_MAX);
    wire_u32(wire, &preface->length, UINT32_MAX);
    wire_u32(wire, &preface->crc, UINT32_MAX);
}

static void head_wire(struct wire *wire, struct replay *replay, int format)
{
    game_get(replay->game)->start_wire(wire, &replay->start, format);
    wire_int8(wire, &replay->mode, 0, MODE_COUNT - 1);
    for (int i = 0; i < replay_seats(replay); i++)
        wire_text(wire, replay->names[i], sizeof replay->names[i]);
    wire_u64(wire, &replay->played_at);
    wire_int16(wire, &replay->ticks, 0, LAST_TICK);
    wire_u8(wire, &replay->winners, EVERYBODY);
    wire_u64(wire, &replay->last_hash);
}

/* Tagged facts about the round that playing it does not need. */
static void extras_wire(struct wire *wire, struct replay *replay)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        wire_tagged_int(wire, 1 + seat, &replay->bot_from[seat], 0, LAST_TICK);
    wire_tagged_int(wire, OUTSIDE_SEATS_TAG, &replay->outside_seats, 0, EVERYBODY);
    wire_tags_end(wire);
}

static uint32_t add_to_crc(uint32_t crc, const void *bytes, size_t count)
{
    return count > 0 ? (uint32_t)crc32(crc, bytes, (uInt)count) : crc;
}

static void add_preface_and_body(struct buffer *out, const struct replay *replay,
                                 const struct wire *head, const struct wire *extras)
{
    const struct buffer *track = &replay->track, *times = &replay->answer_times;
    uint32_t crc = add_to_crc(add_to_crc(0, head->out, head->at), track->data, track->length);
    struct preface preface = {
        .format = REPLAY_VERSION,
        .sim = game_get(replay->game)->version(&replay->start),
        .length = (uint32_t)(head->at + track->length + extras->at + times->length),
        .crc = add_to_crc(add_to_crc(crc, extras->out, extras->at), times->data, times->length),
    };
    uint8_t bytes[PREFACE_SIZE - MAGIC_SIZE];
    struct wire wire = wire_writer(bytes, sizeof bytes);

    preface_wire(&wire, &preface);
    buffer_add(out, bytes, sizeof bytes);
    buffer_add(out, head->out, head->at);
    buffer_add(out, track->data, track->length);
    buffer_add(out, extras->out, extras->at);
    buffer_add(out, times->data, times->length);
}

bool replay_encode(const struct replay *replay, struct buffer *out, struct error *error)
{
    struct replay copy = *replay;
    uint8_t head_bytes[HEAD_MAX];
    uint8_t extras_bytes[EXTRAS_MAX];
    struct wire head = wire_writer(head_bytes, sizeof head_bytes);
    struct wire extras = wire_writer(extras_bytes, sizeof extras_bytes);

    head_wire(&head, &copy, REPLAY_VERSION);
    extras_wire(&extras, &copy);
    if (head.failed || extras.failed)
        return error_set(error, "there is no round on record");
    buffer_add(out, magics[replay->game], MAGIC_SIZE);
    add_preface_and_body(out, replay, &head, &extras);
    return buffer_check(out, error) && buffer_check(&copy.track, error) &&
           buffer_check(&copy.answer_times, error);
}

/* The game whose magic the bytes begin with, as far as they go; or -1. */
static int game_of(const void *bytes, size_t size)
{
    for (int game = 0; game < GAME_COUNT && size > 0; game++)
        if (memcmp(bytes, magics[game], size < MAGIC_SIZE ? size : MAGIC_SIZE) == 0)
            return game;
    return -1;
}

static bool read_preface(struct preface *preface, const uint8_t *bytes, size_t size,
                         struct error *error)
{
    int game = game_of(bytes, size);

    if (game < 0)
        return error_set(error, size ? "this is not a replay" : "not a replay: the file is empty");
    if (size < PREFACE_SIZE)
        return error_set(error, "the replay is cut short");

    int newest_sim = game_get(game)->newest_version;
    struct wire wire = wire_reader(bytes + MAGIC_SIZE, PREFACE_SIZE - MAGIC_SIZE);

    preface_wire(&wire, preface);
    if (preface->format > REPLAY_VERSION || preface->sim > newest_sim)
        return error_set(error,
                         "the replay is from a newer version of boom (format %d, simulation %d; "
                         "this one plays up to %d and %d)",
                         preface->format, preface->sim, REPLAY_VERSION, newest_sim);
    if (size - PREFACE_SIZE < preface->length)
        return error_set(error, "the replay is cut short: it has %zu of its %llu bytes", size,
                         (unsigned long long)preface->length + PREFACE_SIZE);
    if (size - PREFACE_SIZE > preface->length || preface->format == 0 || preface->sim == 0)
        return error_set(error, "the replay is damaged: its length or version is wrong");
    if (add_to_crc(0, bytes + PREFACE_SIZE, preface->length) != preface->crc)
        return error_set(error, "the replay is damaged: its checksum is wrong");
    return true;
}

/* The checksum was right, so an unknown tag or value is what its writer meant. */
static bool refuse_body(const struct wire *wire, int format, struct error *error)
{
    size_t at = wire->at + PREFACE_SIZE;

    if (format > 1 && wire->unknown)
        return error_set(error,
                         "the replay is from a newer version of boom: it has a rule or feature "
                         "that this one does not know, near byte %zu",
                         at);
    return error_set(error, "the replay is damaged near byte %zu", at);
}

bool replay_decode(struct replay *replay, const void *bytes, size_t size, struct error *error)
{
    struct preface preface = {0};

    if (!read_preface(&preface, bytes, size, error))
        return false;

    struct wire wire = wire_reader((const uint8_t *)bytes + PREFACE_SIZE, size - PREFACE_SIZE);

    replay->game = game_of(bytes, size);
    head_wire(&wire, replay, preface.format);
    game_get(replay->game)->set_version(&replay->start, preface.sim);

    size_t track_start = wire.at;

    for (int tick = 1; tick <= replay->ticks && !wire.failed; tick++)
        frame_wire(&wire, &(struct frame){0}, replay, tick);

    size_t track_end = wire.at;

    if (preface.format > 1)
        extras_wire(&wire, replay);

    size_t times_size = answer_time_offset(replay, replay->ticks, MAX_PLAYERS);

    wire_require(&wire, wire.size - wire.at == times_size &&
                            (replay->game == GAME_ARENA || !replay->outside_seats));
    if (wire.failed)
        return refuse_body(&wire, preface.format, error);
    buffer_add(&replay->track, wire.in + track_start, track_end - track_start);
    if (times_size > 0)
        buffer_add(&replay->answer_times, wire.in + wire.at, times_size);
    return buffer_check(&replay->track, error) && buffer_check(&replay->answer_times, error);
}

void replay_free(struct replay *replay)
{
    buffer_free(&replay->track);
    buffer_free(&replay->answer_times);
    replay->outside_seats = 0;
}

void playback_begin(struct playback *playback, const struct replay *replay)
{
    playback->replay = replay;
    playback->tick = 0;
    playback->offset = 0;
    playback->drifted = false;
    game_get(replay->game)->begin(&playback->state, &replay->start);
}

static bool matches(const struct replay *replay, struct outcome outcome, int tick, uint32_t check)
{
    if (is_check_tick(tick) && check != (uint32_t)outcome.hash)
        return false;
    if (tick < replay->ticks)
        return !outcome.over;
    return outcome.winners == replay->winners && outcome.hash == replay->last_hash;
}

bool playback_step(struct playback *playback, struct events *events)
{
    const struct replay *replay = playback->replay;
    const struct game_ops *game = game_get(replay->game);
    struct frame frame = {0};

    if (playback->drifted || playback->tick == replay->ticks)
        return false;

    struct wire wire = wire_reader(replay->track.data, replay->track.length);

    wire.at = playback->offset;
    frame_wire(&wire, &frame, replay, ++playback->tick);
    playback->offset = wire.at;
    memcpy(playback->commands, frame.commands, sizeof frame.commands);
    game->step(&playback->state, frame.commands, events);

    struct outcome outcome = outcome_of(game, &playback->state, playback->tick);

    playback->drifted = wire.failed || !matches(replay, outcome, playback->tick, frame.check);
    return true;
}

void playback_seek(struct playback *playback, int tick)
{
    /* A whole round plays in about a millisecond, so going back is starting again. */
    if (tick < playback->tick)
        playback_begin(playback, playback->replay);
    while (playback->tick < tick && playback_step(playback, NULL))
        continue;
}

bool replay_verify(const struct replay *replay, struct error *error)
{
    struct playback playback;

    playback_begin(&playback, replay);
    playback_seek(&playback, replay->ticks);
    return !playback.drifted ||
           error_set(error, "the replay drifts: by tick %d the game differs from the recording",
                     playback.tick);
}
