/* Fuzz targets for replays and snapshots. */
#include <zlib.h>

#include "fuzz/fixtures.h"
#include "fuzz/targets.h"
#include "match/session.h"
#include "proto/message.h"
#include "view/arena.h"
#include "view/breakout.h"

enum { MESSAGE_ROOM_BYTES = 65536, REPLAY_PREFACE = 20 };

static struct error error;

static void encode_replay(struct plan plan, struct buffer *out)
{
    struct replay replay = {0};

    replay_begin(&replay, GAME_ARENA, &(union game_start){.plan = plan}, MODE_BATTLE);
    play_briefly(&plan, &replay);
    replay_encode(&replay, out, &error);
    replay_free(&replay);
}

static void sample_replay(struct buffer *out)
{
    encode_replay(usual_plan(), out);
}

/* The last boss, with company. */
static struct plan quest_plan(void)
{
    struct plan plan =
        plan_of_stage(&shipped_catalog()->stages[shipped_catalog()->stage_count - 1]);

    for (; plan.quest.monster_count < MONSTER_COUNT; plan.quest.monster_count++)
        plan.quest.monsters[plan.quest.monster_count] = plan.quest.monster_count;
    return plan;
}

static void sample_quest_replay(struct buffer *out)
{
    encode_replay(quest_plan(), out);
}

static void sample_breakout_replay(struct buffer *out)
{
    union game_command command = {.paddle = {PADDLE_NUDGE_LEFT, .launch = true}};
    struct replay replay = {0};
    struct breakout game;

    breakout_begin(&game);
    breakout_load(&game, &shipped_catalog()->breakout_levels[0]);
    replay_begin(&replay, GAME_BREAKOUT, &(union game_start){.breakout = game}, MODE_BREAKOUT);
    while (replay.ticks < TRIAL_TICKS) {
        breakout_step(&game, command.paddle);
        replay_record(&replay, &command, &game);
    }
    replay_encode(&replay, out, &error);
    replay_free(&replay);
}

/* The length and the checksum are put right first, or no changed byte would get past them. */
static bool run_replay(const char *bytes, size_t size)
{
    struct buffer mended = {0};
    struct replay replay = {0};

    buffer_add(&mended, bytes, size);
    if (size >= REPLAY_PREFACE) {
        uint32_t length = (uint32_t)(size - REPLAY_PREFACE);
        uint32_t crc = (uint32_t)crc32(0, (const Bytef *)bytes + REPLAY_PREFACE, length);
        struct wire wire = wire_writer(mended.data + REPLAY_PREFACE - 8, 8);

        wire_u32(&wire, &length, UINT32_MAX);
        wire_u32(&wire, &crc, UINT32_MAX);
    }

    bool ok = replay_decode(&replay, mended.data, size, &error) && replay_verify(&replay, &error);

    replay_free(&replay);
    buffer_free(&mended);
    return ok;
}

static void encode_snapshot(struct plan plan, struct buffer *out)
{
    static uint8_t bytes[MESSAGE_ROOM_BYTES];
    static struct message message = {.type = MESSAGE_SNAPSHOT};
    struct wire wire = wire_writer(bytes, sizeof bytes);

    world_begin(&message.snapshot.state.world, &plan);
    world_step(&message.snapshot.state.world, (struct command[MAX_PLAYERS]){{.bomb = true}},
               &message.snapshot.events);
    message_wire(&wire, &message);
    buffer_add(out, bytes, wire.at);
}

static void sample_message(struct buffer *out)
{
    encode_snapshot(usual_plan(), out);
}

static void sample_quest_message(struct buffer *out)
{
    encode_snapshot(quest_plan(), out);
}

static void draw_snapshot(const struct snapshot *snapshot, size_t variety)
{
    const struct session_state *state = &snapshot->state;
    struct display_mode display = {.ascii = variety % 2};
    struct effects effects = {0};
    struct grid grid = {0};

    grid_resize(&grid, 80, 24);
    if (state->game == GAME_BREAKOUT) {
        breakout_draw(&grid, grid_rect(&grid), &state->breakout, &(struct ball_trail){0}, &display,
                      0);
    } else {
        struct board_layout layout = arena_fit(&display, &state->world, (struct size){80, 24});

        effects_add(&effects, snapshot->events.list, snapshot->events.count);
        arena_draw(&grid, 0, 0, &state->world,
                   &(struct arena_view){&display, layout, 1, state->teams, .blast_marks = true,
                                        .effects = &effects});
    }
    grid_free(&grid);
}

static bool run_message(const char *bytes, size_t size)
{
    static struct message message;
    struct wire wire = wire_reader(bytes, size);

    message_wire(&wire, &message);
    if (!wire.failed && message.type == MESSAGE_SNAPSHOT)
        draw_snapshot(&message.snapshot, size);
    return wire_done(&wire);
}

const struct fuzz_target match_targets[] = {
    {"replay", run_replay, .sample = sample_replay},
    {"quest-replay", run_replay, .sample = sample_quest_replay},
    {"breakout-replay", run_replay, .sample = sample_breakout_replay},
    {"message", run_message, .sample = sample_message},
    {"quest-message", run_message, .sample = sample_quest_message},
    {0},
};
