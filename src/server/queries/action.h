/* A query that changes the records, and is answered with a sentence. */
#ifndef BOOM_SERVER_QUERIES_ACTION_H
#define BOOM_SERVER_QUERIES_ACTION_H

#include "server/queries/query.h"

typedef void action_answer(const struct requester *requester, const char *text);

/* The first member of a struct with the action's arguments. */
struct action {
    struct query base;
    action_answer *answer;
    struct error outcome; /* the answer, or the refusal */
};

/* The query_type of a struct that begins with an action. */
#define ACTION_TYPE(type, function)                                                                \
    {                                                                                              \
        sizeof(type), .writes = true, .run = (function), .answer = action_reply                    \
    }

/* An action's `run` returns one of these. `reloads` is as for query_note_change(), or 0. */
const char *action_refuse(struct action *action, const char *format, ...) PRINTF_LIKE(2, 3);
const char *action_done(struct db *db, struct action *action, unsigned reloads, const char *format,
                        ...) PRINTF_LIKE(4, 5);

void action_reply(const struct query *query);

#endif
