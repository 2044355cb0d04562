#include "term/frame_pacer.h"

#include "base/clock.h"
#include "base/util.h"

enum {
    QUEUE_MS = 70,         /* the wait that is aimed for */
    OVERDUE_MS = 400,      /* an answer this late stops frames, however small they were */
    FIRST_ANSWER_MS = 400, /* after this, the terminal is taken for one that never answers */
    STALLED_MS = 3000,
    STALLED_FRAME_MS = 100,
    MARK_EVERY_MS = 1000,

    FIRST_WINDOW = 8 * 1024,
    MIN_WINDOW = 1500,
    MAX_WINDOW = 256 * 1024,
    LARGE_FRAME_BYTES = 8 * 1024,

    PERIOD_MS = 1500,
    LONGEST_WAIT_MS = 300,
    RECOVERY_MS = 10000,

    /* Bytes a second. */
    CRAWLING_RATE = 50 * 1000,
    SLOW_RATE = 100 * 1000,
    RECOVERY_RATE = 250 * 1000,
};

static void add_mark(struct pacer *pacer, bool after_large_frame, int64_t now_ms)
{
    int in_flight = (int)(pacer->sent - pacer->answered);

    pacer->marks[(pacer->first + pacer->count++) % PACER_MARKS] =
        (struct mark){now_ms, pacer->next_label, pacer->sent, in_flight, after_large_frame};
    pacer->marked = pacer->sent;
    pacer->marked_ms = now_ms;
}

void pacer_begin(struct pacer *pacer, int64_t now_ms)
{
    *pacer = (struct pacer){.window = FIRST_WINDOW,
                            .period.began_ms = now_ms,
                            .waiting_since_ms = -1,
                            .congested_ms = now_ms - RECOVERY_MS};
    add_mark(pacer, false, now_ms);
}

/* When the oldest mark is given up on. */
static int64_t mark_deadline(const struct pacer *pacer)
{
    if (pacer->count == 0)
        return TIME_NEVER;
    return pacer->marks[pacer->first].at_ms + (pacer->rtt_ms ? STALLED_MS : FIRST_ANSWER_MS);
}

int pacer_usual_delay(const struct pacer *pacer)
{
    /* Early on there have been too few answers to show the jitter, so allow for some. */
    return pacer->rtt_ms + max_int(2 * pacer->jitter_ms, pacer->rtt_ms / 8);
}

bool pacer_stalled(const struct pacer *pacer, int64_t now_ms)
{
    return pacer->rtt_ms != 0 && now_ms >= mark_deadline(pacer);
}

static bool is_full(const struct pacer *pacer, int64_t now_ms)
{
    if (pacer->count == 0)
        return false;
    if (pacer->probe == PROBE_WANTED || pacer->probe == PROBE_SENT)
        return true;
    return pacer->sent - pacer->answered >= pacer->window || pacer->count == PACER_MARKS ||
           now_ms - pacer->marks[pacer->first].at_ms > pacer->best_rtt_ms + OVERDUE_MS;
}

static void slow_down(struct pacer *pacer, int64_t rate)
{
    enum link_speed speed = rate < CRAWLING_RATE ? LINK_CRAWLING
                            : rate < SLOW_RATE   ? LINK_SLOW
                                                 : LINK_FAST;

    pacer->speed = max_int(pacer->speed, speed);
}

/*
 * If frames spent much of a period waiting, what did get through is all that the link carries. One
 * long wait proves nothing: it may be a brief stall.
 */
static void stop_waiting(struct pacer *pacer, int64_t now_ms)
{
    struct period *period = &pacer->period;
    int64_t length = now_ms - period->began_ms;

    if (pacer->waiting_since_ms >= 0) {
        period->waited_ms += min_int((int)(now_ms - pacer->waiting_since_ms), LONGEST_WAIT_MS);
        pacer->waiting_since_ms = -1;
    }
    if (length < PERIOD_MS)
        return;
    if (period->waited_ms > length * 2 / 5) {
        slow_down(pacer, (pacer->sent - period->sent) * 1000 / length);
        pacer->congested_ms = now_ms;
    }
    *period = (struct period){.began_ms = now_ms, .sent = pacer->sent};
}

int64_t pacer_next_frame(struct pacer *pacer, int64_t now_ms, bool output_blocked)
{
    if (output_blocked || (is_full(pacer, now_ms) && now_ms < mark_deadline(pacer))) {
        if (pacer->waiting_since_ms < 0)
            pacer->waiting_since_ms = now_ms;
        return output_blocked ? TIME_NEVER : mark_deadline(pacer);
    }
    stop_waiting(pacer, now_ms);
    return pacer_stalled(pacer, now_ms) ? pacer->sent_ms + STALLED_FRAME_MS : now_ms;
}

/* It waits for an empty link: SSH would put an earlier mark in one packet with the filler. */
bool pacer_wants_probe(struct pacer *pacer, int64_t now_ms)
{
    if (pacer->probe == PROBE_NONE)
        pacer->probe = PROBE_WANTED;
    if (pacer->probe != PROBE_WANTED || pacer->count > 0)
        return false;
    pacer->probe = PROBE_SENT;
    pacer->sent += PACER_PROBE_BYTES;
    add_mark(pacer, true, now_ms);
    return true;
}

bool pacer_sent(struct pacer *pacer, size_t bytes, int64_t now_ms)
{
    pacer->sent += (int64_t)bytes;
    pacer->sent_ms = now_ms;

    /* Each answer wakes every process on the way, so a link with room to spare gets few marks. */
    bool after_large_frame = bytes >= LARGE_FRAME_BYTES;
    bool due = pacer->next_label != 0 || after_large_frame ||
               pacer->sent - pacer->marked >= pacer->window / 4 ||
               now_ms - pacer->marked_ms >= MARK_EVERY_MS;

    if (!due || pacer->count == PACER_MARKS || now_ms >= mark_deadline(pacer))
        return false;
    add_mark(pacer, after_large_frame, now_ms);
    return true;
}

static void update_round_trip(struct pacer *pacer, int rtt_ms, int in_flight)
{
    if (pacer->rtt_ms == 0 || rtt_ms < pacer->best_rtt_ms)
        pacer->best_rtt_ms = rtt_ms;
    else if (in_flight < MIN_WINDOW) /* too little to queue: the route itself has changed */
        pacer->best_rtt_ms += (rtt_ms - pacer->best_rtt_ms) / 8;
    if (pacer->rtt_ms != 0)
        pacer->jitter_ms = (7 * pacer->jitter_ms + abs_int(rtt_ms - pacer->rtt_ms) + 4) / 8;
    pacer->rtt_ms = pacer->rtt_ms == 0 ? rtt_ms : (3 * pacer->rtt_ms + rtt_ms + 2) / 4;
}

/* The time that one large frame takes shows a link's speed at once. */
static void update_speed(struct pacer *pacer, const struct mark *mark, int rtt_ms, int64_t now_ms)
{
    int delay_ms = max_int(rtt_ms - pacer->best_rtt_ms, 1);
    int64_t rate = (int64_t)mark->in_flight * 1000 / delay_ms;

    if (!mark->after_large_frame)
        return;
    if (rate >= RECOVERY_RATE && now_ms - pacer->congested_ms >= RECOVERY_MS)
        pacer->speed = LINK_FAST;
    if (delay_ms > OVERDUE_MS || (pacer->probe == PROBE_SENT && rate < CRAWLING_RATE))
        slow_down(pacer, rate);
}

void pacer_answered(struct pacer *pacer, int64_t now_ms)
{
    if (pacer->count == 0)
        return;

    const struct mark mark = pacer->marks[pacer->first];
    int64_t elapsed = now_ms - mark.at_ms;
    int rtt_ms = elapsed > STALLED_MS * 10 ? STALLED_MS * 10 : max_int((int)elapsed, 1);

    pacer->first = (pacer->first + 1) % PACER_MARKS;
    pacer->count--;
    update_round_trip(pacer, rtt_ms, mark.in_flight);
    update_speed(pacer, &mark, rtt_ms, now_ms);
    pacer->answered = mark.sent;
    pacer->shown_label = mark.label;
    if (pacer->probe == PROBE_SENT)
        pacer->probe = PROBE_DONE;

    /* What would have been in flight had the answer come just when it was aimed for. */
    int target_ms = pacer->best_rtt_ms + QUEUE_MS;
    int64_t target_window = (int64_t)mark.in_flight * target_ms / rtt_ms;

    if (rtt_ms > target_ms || target_window > pacer->window)
        pacer->window =
            target_window > MAX_WINDOW ? MAX_WINDOW : max_int((int)target_window, MIN_WINDOW);
}
