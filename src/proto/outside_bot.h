/* What passes between a game and an outside bot, which is a program that plays a seat. */
#ifndef BOOM_PROTO_OUTSIDE_BOT_H
#define BOOM_PROTO_OUTSIDE_BOT_H

#include "base/wire.h"
#include "game/arena/world.h"

/* What a bot is shown before a tick, or once the round is over. */
struct outside_view {
    uint32_t round; /* differs from that of the round before, and is never 0 */
    int seat;
    int missed;         /* ticks played since its last state without its answer */
    struct world world; /* as world_visible() gives it for the seat */
};

struct outside_answer {
    int tick; /* the one that it is for */
    struct command command;
};

void outside_view_wire(struct wire *wire, struct outside_view *view);
void outside_answer_wire(struct wire *wire, struct outside_answer *answer);

#endif
