/* A recorded Bomberjam game, and the contest's replay file that stores it. */
#ifndef BOOM_JAM_RECORD_H
#define BOOM_JAM_RECORD_H

#include "base/file.h"
#include "jam/config.h"
#include "jam/state_json.h"

enum { JAM_RECORD_MAX = 16 * FILE_MEGABYTE, JAM_GUID_SIZE = 37 };

/* How the error for a bot that has gone begins. */
#define JAM_EXIT_TEXT "Process has exited"

/* A state and the answers to it. */
struct jam_frame {
    struct jam_game game;
    enum jam_action actions[JAM_PLAYERS];
    int64_t latency_us[JAM_PLAYERS];
};

struct jam_result {
    int score, rank;             /* the rank is 0 until the game is over */
    struct buffer errors;        /* lines of "Tick#T text", with none of their own at the end */
    char website[JAM_GUID_SIZE]; /* or empty */
};

/* A zeroed record is empty. Names and errors are safe to show. */
struct jam_record {
    struct jam_config config;
    struct jam_names names;
    struct jam_result results[JAM_PLAYERS];
    int64_t start_us, play_us; /* how long the bots took to start, and the game to play */
    struct jam_frame *frames;
    int count, capacity;
};

void jam_record_free(struct jam_record *record);

/* Adds a copy of `frame`. Fails when memory runs out. */
bool jam_record_add(struct jam_record *record, const struct jam_frame *frame, struct error *error);

/* Brings `copy`, which is zeroed or was made by this call, up to date with a growing `record`. */
bool jam_record_sync(struct jam_record *copy, const struct jam_record *record, struct error *error);

/* One line of a player's errors. `text` points into the record, and is not terminated. */
struct jam_error_line {
    int tick;
    const char *text;
    int length;
};

/* Moves `error_line` (zeroed to begin) to a player's next error. Returns false after the last. */
bool jam_record_next_error(const struct jam_record *record, int id,
                           struct jam_error_line *error_line);

/* The nearest tick after (`way` 1) or before (-1) `tick` at which anyone has an error, or 0. */
int jam_record_nearest_error(const struct jam_record *record, int tick, int way);

/* Adds the replay file's text to `out`. */
void jam_record_write(const struct jam_record *record, struct buffer *out);

/* Whether a file begins as a Bomberjam replay may: as a JSON object, or as gzip. */
bool jam_record_sniff(const char *bytes, size_t count);

/* Reads a replay, gzipped or not, into a zeroed record, which a failure leaves zeroed. */
bool jam_record_parse(struct jam_record *record, const char *path, const char *bytes, size_t count,
                      struct error *error);

/* Plays the recorded actions again, and fails at the first state, score or rank that differs. */
bool jam_record_verify(const struct jam_record *record, struct error *error);

#endif
