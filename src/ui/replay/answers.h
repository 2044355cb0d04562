/* What the outside bots of a replay answered, and how long they took. */
#ifndef BOOM_UI_REPLAY_ANSWERS_H
#define BOOM_UI_REPLAY_ANSWERS_H

#include <stdio.h>

#include "match/replay.h"

/* For the tick that was played last, as in "mine: left + bomb in 0.40 ms". */
void answers_describe(const struct playback *playback, char *out, size_t size);

/* Prints a line of JSON for each answer in the round. */
void answers_print(const struct replay *replay, FILE *out);

#endif
