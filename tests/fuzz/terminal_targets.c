/* Fuzz targets for what a terminal sends: keys, and answers to queries. */

#include "fuzz/fixtures.h"
#include "fuzz/targets.h"
#include "input/decoder.h"
#include "input/steering.h"
#include "storage/settings.h"
#include "term/frame_pacer.h"
#include "term/graphics_support.h"

static void steer_by_report(void *context, const struct escape_sequence *report)
{
    struct local_command steered[MAX_LOCAL_PLAYERS];

    if (report->type == SEQUENCE_INPUT)
        steering_input(context, &report->input, 0, steered);
}

static bool run_keyboard(const char *bytes, size_t size)
{
    struct settings settings;
    struct steering steering = {0};
    struct decoder decoder = {.handler = steer_by_report, .context = &steering};

    settings_default(&settings);
    steering_begin(&steering, &settings.bindings, 2, 0);
    steering.hold = steering.releases = size % 2;
    for (size_t at = 0; at < size; at += 7) {
        decoder_feed(&decoder, bytes + at, size - at < 7 ? size - at : 7, (int64_t)at * 3);
        decoder_expire(&decoder, (int64_t)at * 3 + (uint8_t)bytes[at] / 4);
    }
    return true;
}

struct answered {
    struct graphics_support support;
    struct pacer pacer;
    int64_t now_ms;
};

static void take_answer(void *context, const struct escape_sequence *answer)
{
    struct answered *answered = context;

    if (answer->type == SEQUENCE_STATUS)
        pacer_answered(&answered->pacer, answered->now_ms);
    graphics_support_take(&answered->support, answer);

    struct size cell =
        graphics_support_cell(&answered->support, (struct size){80, 24}, (struct size){0});

    require(cell.width >= 0 && cell.height >= 0 && (cell.width == 0) == (cell.height == 0));
}

/* Each byte also says how long it took to come, and how large a frame is sent meanwhile. */
static bool run_terminal_answers(const char *bytes, size_t size)
{
    struct answered answered = {0};
    struct decoder decoder = {.handler = take_answer, .context = &answered};

    pacer_begin(&answered.pacer, 0);
    for (size_t at = 0; at < size; at++) {
        uint8_t byte = (uint8_t)bytes[at];

        answered.now_ms += byte % 32;
        pacer_wants_probe(&answered.pacer, answered.now_ms);
        if (pacer_next_frame(&answered.pacer, answered.now_ms, false) <= answered.now_ms)
            pacer_sent(&answered.pacer, (size_t)byte * byte, answered.now_ms);
        decoder_feed(&decoder, &byte, 1, answered.now_ms);
    }
    require(pacer_usual_delay(&answered.pacer) >= 0);
    return graphics_support_images(&answered.support) != IMAGES_NONE;
}

const struct fuzz_target terminal_targets[] = {
    {"keyboard", run_keyboard,
     .text = "w\033[A\033OB\033[119;1:3u\033[<0;3;4M\033[200~é\033[201~\033[87;17;119;1;0;1_"
             "\033[?62;4c\033[?1u\033[0n\033[?2026;2$y\033]11;x\a\033"},
    {"terminal-answers", run_terminal_answers,
     .text = "\033P>|kitty(0.40.1)\033\\\033[>65;7800;1c\033[?1;0;256S\033[0n\033[4;480;800t"
             "\033[6;20;10t\033[1;2R\033[?62;4c\033[0n"},
    {0},
};
