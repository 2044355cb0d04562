/* Runs one Bomberjam game between four bots, from starting their processes to killing them. */
#ifndef BOOM_JAM_MATCH_H
#define BOOM_JAM_MATCH_H

#include "jam/record.h"

struct jam_entrant {
    const char *command;         /* for bash, or "builtin:NAME" */
    char name[JAM_NAME_SIZE];    /* overrides the bot's own unless empty */
    char website[JAM_GUID_SIZE]; /* copied to the record */
};

/* How long a bot has to give its name and to answer a state (negative: for ever), and to exit. */
struct jam_limits {
    int name_ms, answer_ms, exit_ms;
};

extern const struct jam_limits jam_contest_limits;

enum jam_log_level { JAM_LOG_WARNING, JAM_LOG_EVENT, JAM_LOG_ACTION };

struct jam_match {
    struct jam_config config;
    struct jam_entrant entrants[JAM_PLAYERS];
    struct jam_limits limits;

    /* Either may be NULL. They are called on the thread that plays. */
    void (*on_log)(void *context, int tick, int id, const char *text);
    void (*on_frame)(void *context, const struct jam_record *record);
    void *context;
    enum jam_log_level log_level; /* the least important level that is logged */
};

/*
 * Plays the game into a zeroed `record`, which the caller frees in any case. A bot's failure is
 * part of the game; this fails only if the system does, or on stop_signal_raise().
 */
bool jam_match_play(const struct jam_match *match, struct jam_record *record, struct error *error);

#endif
