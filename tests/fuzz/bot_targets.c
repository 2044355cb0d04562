/* Fuzz targets for outside bots' answers, and for Bomberjam's replays. */
#include <stdlib.h>

#include "fuzz/fixtures.h"
#include "fuzz/targets.h"
#include "jam/bot_message.h"
#include "jam/record.h"
#include "outside/conversation.h"
#include "view/jam.h"

static struct error error;

static bool run_bot_lines(const char *bytes, size_t size)
{
    struct jam_line line = {0};
    struct jam_message message;
    bool known = false;

    for (size_t at = 0; at < size;) {
        at += jam_line_feed(&line, bytes + at, size - at);
        if (line.whole && jam_message_parse(&line, &message))
            jam_action_parse(message.word, &known);
    }
    return known;
}

/* The first state of a game is all that fits in an input. */
static void sample_jam_replay(struct buffer *out)
{
    struct jam_record record = {.config = {jam_contest_rules, 1, true}};
    struct jam_frame frame = {0};

    jam_begin(&frame.game, &record.config.rules, record.config.seed);
    jam_record_add(&record, &frame, &error);
    for (int id = 0; id < JAM_PLAYERS; id++)
        record.results[id].rank = id + 1;
    jam_record_write(&record, out);
    jam_record_free(&record);
}

static bool run_jam_replay(const char *bytes, size_t size)
{
    struct jam_record record = {0};
    struct display_mode display = {.ascii = size % 2};
    struct grid grid = {0};

    if (!jam_record_parse(&record, "f", bytes, size, &error))
        return false;

    struct jam_view view = {&record.frames[0].game, .moves = (enum jam_action[JAM_PLAYERS]){0},
                            .display = &display};

    jam_record_verify(&record, &error);
    grid_resize(&grid, 80, 24);
    jam_view_fit(&view, (struct size){80, 24});
    jam_view_draw(&view, &grid, 0, 0);
    grid_free(&grid);
    jam_record_free(&record);
    return true;
}

static bool run_bot_answers(const char *bytes, size_t size)
{
    struct conversation conversation = {.unanswered = TRIAL_TICKS};
    struct outside_answer answer;
    struct buffer input = {0};
    enum conversation_status status;

    buffer_add(&input, bytes, size);
    do {
        uint8_t encoded[16];
        struct wire wire = wire_writer(encoded, sizeof encoded);

        status = conversation_read(&conversation, &input, &answer, &error);
        if (status == CONVERSATION_ANSWERED)
            outside_answer_wire(&wire, &answer);
        if (wire.failed)
            abort();
    } while (status == CONVERSATION_NAMED || status == CONVERSATION_ANSWERED);
    buffer_free(&input);
    return status == CONVERSATION_WAITING;
}

const struct fuzz_target bot_targets[] = {
    {"bot-lines", run_bot_lines, .text = "0:name\r\n noise\n12:bomb\n"},
    {"bot-answers", run_bot_answers,
     .text = "{\"name\":\"mine\"}\r\n{\"tick\":1,\"move\":\"left\",\"bomb\":true}\n"
             "{\"tick\":2.0,\"detonate\":false,\"x\":null}\n"},
    {"jam-replay", run_jam_replay, .sample = sample_jam_replay},
    {0},
};
