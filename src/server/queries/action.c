#include "server/queries/action.h"

#include <stdarg.h>
#include <stdio.h>

const char *action_refuse(struct action *action, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(action->outcome.text, sizeof action->outcome.text, format, arguments);
    va_end(arguments);
    return action->outcome.text;
}

const char *action_done(struct db *db, struct action *action, unsigned reloads, const char *format,
                        ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(action->outcome.text, sizeof action->outcome.text, format, arguments);
    va_end(arguments);
    if (reloads)
        query_note_change(db, &action->base, reloads);
    return NULL;
}

void action_reply(const struct query *query)
{
    const struct action *action = (const struct action *)query;

    action->answer(&query->requester, action->outcome.text);
}
