#include "hub/cup_value.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define MAGIC "BOOMCUP"

enum {
    MAGIC_SIZE = sizeof MAGIC - 1,
    RESTART_WAIT_MS = 120 * SECOND_MS, /* for everyone to connect again */
};

/* A time is stored as 1 more than the milliseconds until it, or as 0 for never. */
static void time_wire(struct wire *wire, int tag, int64_t *time, int64_t now)
{
    int left = *time == TIME_NEVER ? 0 : 1 + (int)(*time > now ? *time - now : 0);

    wire_tagged_int(wire, tag, &left, 0, INT_MAX);
    if (wire->in)
        *time = left ? now + left - 1 : TIME_NEVER;
}

static void run_wire(struct wire *wire, struct cup_run *run)
{
    wire_bytes(wire, (char[]){MAGIC}, MAGIC_SIZE);
    cup_wire(wire, &run->cup);
    time_wire(wire, 1, &run->deadline, run->hub->now);
    time_wire(wire, 2, &run->expires, run->hub->now);
    wire_tags_end(wire);
    wire_require(wire, cup_is_code(run->cup.code) && run->cup.organiser_key[0] &&
                           (run->cup.state != CUP_DRAWN || run->deadline != TIME_NEVER));
}

void cup_value_save(struct cup_run *run)
{
    const struct hub_hooks *hooks = &run->hub->hooks;
    uint8_t bytes[CUP_MAX_BYTES];
    struct wire wire = wire_writer(bytes, sizeof bytes);

    run->unsaved = false;
    run_wire(&wire, run);
    if (hooks->save_room && wire_done(&wire))
        hooks->save_room(hooks->context, run->cup.code, bytes, wire.at);
}

bool cup_value_is_one(const void *value, size_t size)
{
    return size >= MAGIC_SIZE && memcmp(value, MAGIC, MAGIC_SIZE) == 0;
}

static void await_players(struct cup_run *run, enum restore_cause cause)
{
    int64_t wait = cause == RESTORE_AFTER_UPGRADE ? 0 : RESTART_WAIT_MS;

    if (run->cup.state == CUP_DRAWN)
        run->deadline += wait;
    for (int i = 0; i < run->cup.entrant_count; i++) {
        run->cup.entrants[i].away = true;
        run->away_since[i] = run->hub->now + wait;
    }
    run->restored = true;
}

bool cup_value_restore(struct hub *hub, const void *value, size_t size, enum restore_cause cause,
                       struct error *error)
{
    struct cup_run *run = calloc(1, sizeof *run), **last = &hub->cups;
    struct wire wire = wire_reader(value, size);

    if (!run)
        return error_set(error, "out of memory");
    run->hub = hub;
    run_wire(&wire, run);
    if (!wire_done(&wire)) {
        free(run);
        return error_set(error, "the saved cup is damaged, or from a newer version of boomd");
    }
    await_players(run, cause);
    while (*last)
        last = &(*last)->next;
    *last = run;
    hub_schedule_housekeeping(hub, 0);
    return true;
}
