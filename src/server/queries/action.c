#include "server/queries/action.h"

#include <stdarg.h>
#include <stdio.h>

#include "server/jobs/reload.h"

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
    action->reloads = reloads;
    if (reloads)
        reload_announce(db, reloads);
    return NULL;
}

void action_committed(struct server *server, const struct query *query)
{
    const struct action *action = (const struct action *)query;

    if (action->reloads)
        reload_start(server, action->reloads);
}

void action_reply(const struct query *query)
{
    const struct action *action = (const struct action *)query;

    action->answer(&query->requester, action->outcome.text);
}
