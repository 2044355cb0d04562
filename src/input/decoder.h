/*
 * Turns the bytes that a terminal sends into inputs and answers, however they are cut into reads.
 * It has no clock and does no I/O. ncurses' own getch() knows no releases, pastes or answers.
 */
#ifndef BOOM_INPUT_DECODER_H
#define BOOM_INPUT_DECODER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/clock.h"
#include "input/escape_sequence.h"

enum {
    DECODER_ESCAPE_MS = 35,    /* an ESC that nothing follows for this long was the key */
    DECODER_TIMEOUT_MS = 1000, /* anything else that is left unfinished for this long is dropped */
    DECODER_BODY_SIZE = 64,
};

typedef void sequence_handler(void *context, const struct escape_sequence *sequence);

/* Set the first two fields and zero the rest. */
struct decoder {
    sequence_handler *handler;
    void *context;

    struct lexer {
        int state;
        int length;
        uint8_t body[DECODER_BODY_SIZE];
    } outer, wrapped; /* see SEQUENCE_WRAPPED */
    bool pasting, after_return;
    bool seen_release; /* of a key: a terminal that says it reports them may not */
    int windows_key;   /* the last to go down, until it comes up */
    int64_t last_ms;
};

/* Calls the handler for each thing that the bytes complete. */
void decoder_feed(struct decoder *decoder, const void *bytes, size_t count, int64_t now_ms);

/* When to call decoder_expire() if no byte comes first; TIME_NEVER if there is no need. */
int64_t decoder_deadline(const struct decoder *decoder);

/* Gives up waiting for more after an ESC, if it is time. Feed whatever has arrived first. */
void decoder_expire(struct decoder *decoder, int64_t now_ms);

#endif
