/*
 * Flow control for frames: when to send the next one, and how fast the connection is.
 *
 * Neither a pty nor SSH tells how much output is still on its way. So some frames are followed by a
 * mark (`CSI 5 n`), which the terminal answers once it has drawn them. The fastest answer gives the
 * round trip; any more is time spent in a queue, and the bytes allowed in flight are set to keep
 * that short. It has no clock and does no I/O.
 *
 * Answers and keys come in one stream. So if every frame has a mark, the last answer before a key
 * tells which frame was on the screen when the key was pressed.
 */
#ifndef BOOM_TERM_FRAME_PACER_H
#define BOOM_TERM_FRAME_PACER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PACER_MARKS = 32, PACER_PROBE_BYTES = 8 * 1024 };

enum link_speed { LINK_FAST, LINK_SLOW, LINK_CRAWLING };

struct pacer {
    enum link_speed speed;
    int rtt_ms;          /* smoothed; 0 until the first answer */
    int jitter_ms;       /* its mean deviation */
    int64_t next_label;  /* set it for the next frame: any but 0 gets that frame a mark */
    int64_t shown_label; /* that of the newest frame which the terminal has answered for */

    struct mark {
        int64_t at_ms;
        int64_t label;
        int64_t sent;           /* bytes in all, up to the mark */
        int in_flight;          /* bytes unanswered for at that time */
        bool after_large_frame; /* it follows a large frame */
    } marks[PACER_MARKS];       /* a ring of those not yet answered */
    int first, count;
    int64_t sent, marked, answered; /* bytes in all */
    int64_t marked_ms, sent_ms, congested_ms;
    enum { PROBE_NONE, PROBE_WANTED, PROBE_SENT, PROBE_DONE } probe;
    int best_rtt_ms;
    int window; /* bytes allowed in flight */

    struct period {
        int64_t began_ms, sent;
        int waited_ms; /* by frames */
    } period;
    int64_t waiting_since_ms; /* or -1 */
};

/* Starts with a first mark on its way. */
void pacer_begin(struct pacer *pacer, int64_t now_ms);

/*
 * Ask whenever a frame is wanted. `output_blocked` says that the last one is not yet all written.
 * Returns the time from which one may be drawn, unless an answer makes that sooner.
 */
int64_t pacer_next_frame(struct pacer *pacer, int64_t now_ms, bool output_blocked);

/* Notes a frame. Returns whether a mark must follow it. */
bool pacer_sent(struct pacer *pacer, size_t bytes, int64_t now_ms);

/*
 * A large frame on a slow link takes seconds, and cannot be called back. So ask this before each
 * pacer_next_frame() of a large window. It returns true once, when PACER_PROBE_BYTES of filler
 * and a mark should go out, and frames wait until their answer has shown the link's speed.
 */
bool pacer_wants_probe(struct pacer *pacer, int64_t now_ms);

void pacer_answered(struct pacer *pacer, int64_t now_ms);

/* A round trip that few answers exceed; 0 until the first. */
int pacer_usual_delay(const struct pacer *pacer);

/* Whether a terminal that used to answer has stopped. */
bool pacer_stalled(const struct pacer *pacer, int64_t now_ms);

#endif
