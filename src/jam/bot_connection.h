/*
 * Exchanges lines with one bot's process, with deadlines. Nothing here blocks but
 * jam_connections_poll(), and a bot costs a bounded amount of memory whatever it writes or fails to
 * read.
 */
#ifndef BOOM_JAM_BOT_CONNECTION_H
#define BOOM_JAM_BOT_CONNECTION_H

#include <stdint.h>

#include "jam/bot_message.h"
#include "runner/process.h"

enum { JAM_MISSES_MAX = 9 };

/* How the latest wait stands. */
enum jam_wait {
    JAM_IDLE,
    JAM_WAITING,
    JAM_ANSWERED,
    JAM_NO_ANSWER, /* no answer, but the bot is still there */
    JAM_EXITED,
    JAM_EXITING, /* it has had its last line, and may exit by itself */
};

struct jam_connection {
    struct process process;
    int status; /* as from process_end(), once it has ended */

    enum jam_wait wait;
    int awaited;
    int64_t asked_us, deadline_us;
    int64_t exit_grace_end_us;    /* from when a closed stdout no longer hints at an exit */
    bool got_message;             /* a message of any number came during this wait */
    bool got_line, answered_tick; /* ever */
    int misses;
    struct jam_message answer;
    int64_t latency_us;

    char unread[4096]; /* from its stdout */
    size_t unread_at, unread_end;
    struct jam_line line;
};

/* Starts the command. From then on this process ignores SIGPIPE. */
bool jam_connection_open(struct jam_connection *connection, const char *command,
                         struct error *error);

/* Kills the bot and frees everything. */
void jam_connection_close(struct jam_connection *connection);

/* Sends `line`, which ends in a newline. */
void jam_connection_send(struct jam_connection *connection, const char *line, size_t length);

/* Begins to wait for the message numbered `number`, for `limit_ms` or, if negative, for ever. */
void jam_connection_await(struct jam_connection *connection, int number, int limit_ms);

/* Closes the bot's input once all is sent, and begins to wait `limit_ms` for it to exit. */
void jam_connection_finish(struct jam_connection *connection, int limit_ms);

/*
 * Sleeps until something happens on one of up to four connections (NULL ones are skipped) or the
 * games are stopped, and deals with it. Returns false at once if none of them is waiting.
 */
bool jam_connections_poll(struct jam_connection *const connections[JAM_PLAYERS]);

#endif
