#include "proto/outside_bot.h"

#include "game/arena/encoding.h"

void outside_view_wire(struct wire *wire, struct outside_view *view)
{
    wire_u32(wire, &view->round, UINT32_MAX);
    wire_int8(wire, &view->seat, 0, MAX_PLAYERS - 1);
    wire_int16(wire, &view->missed, 0, LAST_TICK);
    world_wire(wire, &view->world);
}

void outside_answer_wire(struct wire *wire, struct outside_answer *answer)
{
    wire_int16(wire, &answer->tick, 0, LAST_TICK);
    command_wire(wire, &answer->command);
}
