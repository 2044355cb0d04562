#include "proto/cup_records.h"

#include <limits.h>

static void cup_summary_wire(struct wire *wire, struct cup_summary *cup)
{
    wire_text(wire, cup->code, sizeof cup->code);
    wire_text(wire, cup->title, sizeof cup->title);
    wire_text(wire, cup->league, sizeof cup->league);
    wire_text(wire, cup->champion, sizeof cup->champion);
    wire_int8(wire, &cup->state, 0, CUP_STATE_COUNT - 1);
    wire_int8(wire, &cup->players, 0, CUP_MAX_ENTRANTS);
    wire_u64(wire, &cup->finished_at);
}

static void league_summary_wire(struct wire *wire, struct league_summary *league)
{
    wire_text(wire, league->name, sizeof league->name);
    wire_text(wire, league->organiser, sizeof league->organiser);
    wire_int(wire, &league->cups, 0, INT_MAX);
}

void cup_list_wire(struct wire *wire, struct cup_list *list)
{
    wire_int8(wire, &list->cup_count, 0, CUP_LIST_MAX);
    for (int i = 0; i < list->cup_count && !wire->failed; i++)
        cup_summary_wire(wire, &list->cups[i]);
    wire_int8(wire, &list->league_count, 0, LEAGUE_LIST_MAX);
    for (int i = 0; i < list->league_count && !wire->failed; i++)
        league_summary_wire(wire, &list->leagues[i]);
}

void league_table_wire(struct wire *wire, struct league_table *table)
{
    league_summary_wire(wire, &table->league);
    wire_int8(wire, &table->count, 0, LEAGUE_TABLE_MAX);
    for (int i = 0; i < table->count && !wire->failed; i++) {
        struct league_row *row = &table->rows[i];
        int *const numbers[] = {&row->rank, &row->points, &row->cups, &row->titles, &row->best};

        wire_text(wire, row->name, sizeof row->name);
        for (int n = 0; n < COUNT(numbers); n++)
            wire_int(wire, numbers[n], 0, INT_MAX);
    }
}

void titles_wire(struct wire *wire, struct titles *titles)
{
    wire_int(wire, &titles->cups, 0, INT_MAX);
    wire_int(wire, &titles->tournaments, 0, INT_MAX);
    wire_int8(wire, &titles->count, 0, TITLE_LIST_MAX);
    for (int i = 0; i < titles->count && !wire->failed; i++) {
        struct won_title *title = &titles->list[i];

        wire_bool(wire, &title->cup);
        wire_text(wire, title->name, sizeof title->name);
        wire_int8(wire, &title->players, 0, CUP_MAX_ENTRANTS);
        wire_u64(wire, &title->won_at);
    }
}
