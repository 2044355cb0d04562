#include "ui/replay/answers.h"

#include "base/text.h"
#include "outside/answer.h"

static void describe(const struct playback *playback, int seat, char *out, size_t size)
{
    const char *name = playback->replay->names[seat];
    struct command command = playback->commands[seat].arena;
    const char *move = answer_move_of(command);
    int took_us = replay_answer_time(playback->replay, playback->tick, seat);

    if (took_us == 0)
        snprintf(out, size, "%s: no answer", name);
    else
        snprintf(out, size, "%s: %s%s%s in %.2f ms", name, move ? move : "carry on",
                 command.bomb ? " + bomb" : "", command.detonate ? " + detonate" : "",
                 took_us / 1000.0);
}

void answers_describe(const struct playback *playback, char *out, size_t size)
{
    char one[2 * PLAYER_NAME_SIZE];

    out[0] = '\0';
    for (int seat = 0; seat < MAX_PLAYERS && playback->tick > 0; seat++) {
        if (playback->replay->outside_seats >> seat & 1) {
            describe(playback, seat, one, sizeof one);
            text_list_add(out, size, one);
        }
    }
}

void answers_print(const struct replay *replay, FILE *out)
{
    struct playback playback;

    playback_begin(&playback, replay);
    while (playback_step(&playback, NULL)) {
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            struct command command = playback.commands[seat].arena;
            int took_us = replay_answer_time(replay, playback.tick, seat);

            if (took_us == 0)
                continue;
            fprintf(out, "{\"tick\":%d,\"player\":%d", playback.tick, seat + 1);
            if (answer_move_of(command))
                fprintf(out, ",\"move\":\"%s\"", answer_move_of(command));
            fprintf(out, ",\"bomb\":%s,\"detonate\":%s,\"ms\":%d.%03d}\n",
                    command.bomb ? "true" : "false", command.detonate ? "true" : "false",
                    took_us / 1000, took_us % 1000);
        }
    }
}
