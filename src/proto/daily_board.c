#include "proto/daily_board.h"

#include <limits.h>

static void result_wire(struct wire *wire, struct daily_result *result)
{
    wire_int(wire, &result->score, 0, DAILY_MAX_SCORE);
    wire_int(wire, &result->ticks, 0, LAST_TICK);
    wire_int(wire, &result->kills, 0, UINT16_MAX);
    wire_int(wire, &result->place, 0, MAX_PLAYERS);
    wire_bool(wire, &result->won);
}

void daily_board_wire(struct wire *wire, struct daily_board *board)
{
    room_config_wire(wire, &board->config);
    wire_require(wire, board->config.setup.mode == MODE_DAILY);
    wire_int(wire, &board->players, 0, INT_MAX);
    wire_int(wire, &board->count, 0, DAILY_BOARD_MAX);
    for (int i = 0; i < board->count && !wire->failed; i++) {
        wire_u32(wire, &board->runs[i].id, UINT32_MAX);
        wire_text(wire, board->runs[i].name, sizeof board->runs[i].name);
        result_wire(wire, &board->runs[i].result);
    }
    wire_bool(wire, &board->tried);
    result_wire(wire, &board->own);
    wire_int(wire, &board->rank, 0, INT_MAX);
    wire_int(wire, &board->streak, 0, INT_MAX);
}
