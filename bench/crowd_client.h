/* The programs that a player of the load generator can pose as: a terminal, or `boom join`. */
#ifndef BOOM_BENCH_CROWD_CLIENT_H
#define BOOM_BENCH_CROWD_CLIENT_H

#include "crowd_link.h"
#include "proto/request.h"

/* Counts that only grow. */
struct crowd_tally {
    int64_t bytes;  /* received, after decompression */
    int64_t frames; /* snapshots; or a terminal's packets, as a rule one to a frame */
    int64_t keys;   /* directions pressed */
    int64_t moves;  /* those keys that followed some movement: see `has_moved` */
    int64_t deaths; /* one's own; a terminal counts all in its room by own fire or the walls */
    int64_t joins;
};

struct crowd_client {
    struct crowd_link link;
    struct crowd_tally *tally;
    char token[TOKEN_SIZE];
    int round_keys; /* pressed in this round: the client zeroes it when one is announced */

    /* Zeroed for each connection. */
    struct crowd_terminal {
        size_t scanned; /* bytes at the start of `link.unread` */
        int frames;     /* since the last has_moved() */
    } terminal;
    struct crowd_join {
        bool greeted, browsing, dead;
        int seat, round, pongs;
        int64_t ping_at, active_at;
        struct point at;
        struct buffer snapshot; /* the newest, still encoded */
    } join;
};

struct crowd_client_ops {
    bool is_terminal; /* otherwise it reconnects when its link is lost */

    /* Takes `link.unread`. Returns false if that makes no sense. */
    bool (*receive)(struct crowd_client *client);

    /* Presses the key for one of a command's parts. */
    void (*press)(struct crowd_client *client, struct command command);

    void (*say)(struct crowd_client *client, const char *text);
    void (*quit)(struct crowd_client *client);

    /*
     * Since the last call. With snapshots: the character is alive, and somewhere else. A terminal
     * only knows that frames have come faster than the clock on the screen changes.
     */
    bool (*has_moved)(struct crowd_client *client);
};

extern const struct crowd_client_ops crowd_cells, crowd_kitty, crowd_join;

#endif
