/* Lists of cups and leagues, league tables and players' titles, as a server sends them. */
#ifndef BOOM_PROTO_CUP_RECORDS_H
#define BOOM_PROTO_CUP_RECORDS_H

#include "proto/cup.h"

enum { CUP_LIST_MAX = 80, LEAGUE_LIST_MAX = 30, LEAGUE_TABLE_MAX = 100, TITLE_LIST_MAX = 20 };

struct cup_summary {
    char code[ROOM_CODE_SIZE];
    char title[ROOM_TITLE_SIZE];
    char league[ROOM_CODE_SIZE];
    char champion[PLAYER_NAME_SIZE];
    int state; /* enum cup_state */
    int players;
    uint64_t finished_at; /* seconds since 1970, or 0 */
};

struct league_summary {
    char name[ROOM_CODE_SIZE];
    char organiser[PLAYER_NAME_SIZE];
    int cups; /* finished */
};

/* The cups that are not over, then the latest that are; and the leagues that played last. */
struct cup_list {
    int cup_count, league_count;
    struct cup_summary cups[CUP_LIST_MAX];
    struct league_summary leagues[LEAGUE_LIST_MAX];
};

struct league_row {
    char name[PLAYER_NAME_SIZE];
    int rank, points, cups, titles;
    int best; /* place */
};

struct league_table {
    struct league_summary league;
    int count;
    struct league_row rows[LEAGUE_TABLE_MAX];
};

struct won_title {
    bool cup;                   /* or else a tournament */
    char name[ROOM_TITLE_SIZE]; /* of the cup or the room; empty if that was private */
    int players;
    uint64_t won_at; /* seconds since 1970 */
};

struct titles {
    int cups, tournaments; /* won in all */
    int count;
    struct won_title list[TITLE_LIST_MAX]; /* newest first */
};

void cup_list_wire(struct wire *wire, struct cup_list *list);
void league_table_wire(struct wire *wire, struct league_table *table);
void titles_wire(struct wire *wire, struct titles *titles);

#endif
