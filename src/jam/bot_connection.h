/*
 * The engine's conversation with one bot's process. Nothing here blocks but jam_channels_poll(),
 * and a bot costs a bounded amount of memory whatever it writes or fails to read.
 */
#ifndef BOOM_JAM_BOT_CONNECTION_H
#define BOOM_JAM_BOT_CONNECTION_H

#include <stdint.h>

#include "base/buffer.h"
#include "jam/bot_message.h"
#include "runner/process.h"

enum {
    JAM_MISSES_MAX = 9,
    JAM_LAST_WORDS_MAX = 512,
    JAM_BACKLOG_MAX = 128 * 1024, /* past this, a bot that does not read is sent no more lines */
};

/* How the latest wait stands. */
enum jam_wait {
    JAM_IDLE,
    JAM_WAITING,
    JAM_ANSWERED,
    JAM_SILENT, /* no answer, but the bot is still there */
    JAM_EXITED,
    JAM_LEAVING, /* it has had its last line, and may exit by itself */
};

struct jam_channel {
    struct process process;
    int status; /* as from process_end(), once it has ended */

    enum jam_wait wait;
    int awaited;
    int64_t asked_us, deadline_us;
    int64_t mute_us; /* from when a closed stdout no longer hints at an exit */
    bool heard;      /* a message of any number came during this wait */
    int misses;
    struct jam_message answer;
    int64_t latency_us;

    struct buffer backlog; /* for its stdin */
    char unread[4096];     /* from its stdout */
    size_t unread_at, unread_end;
    struct jam_line line;
    char last_words[JAM_LAST_WORDS_MAX + 1]; /* the end of its stderr and discarded lines */
};

/* Starts the command. From then on this process ignores SIGPIPE. */
bool jam_channel_open(struct jam_channel *channel, const char *command, struct error *error);

/* Kills the bot and frees everything. */
void jam_channel_close(struct jam_channel *channel);

/* Sends `line`, which ends in a newline. */
void jam_channel_send(struct jam_channel *channel, const char *line, size_t length);

/* Begins to wait for the message numbered `number`, for `limit_ms` or, if negative, for ever. */
void jam_channel_await(struct jam_channel *channel, int number, int limit_ms);

/* Closes the bot's input once all is sent, and begins to wait `limit_ms` for it to exit. */
void jam_channel_dismiss(struct jam_channel *channel, int limit_ms);

/*
 * Sleeps until something happens on one of up to four channels (NULL ones are skipped) or the
 * games are stopped, and deals with it. Returns false at once if none of them is waiting.
 */
bool jam_channels_poll(struct jam_channel *const channels[JAM_PLAYERS]);

#endif
