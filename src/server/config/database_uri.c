#include "server/config/database_uri.h"

#include <string.h>

static const char *after_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

/* As in user:password@host, or in a parameter. */
static bool has_password(const char *rest)
{
    size_t user_length = strcspn(rest, "@/");

    return (rest[user_length] == '@' && memchr(rest, ':', user_length)) ||
           strstr(rest, "password=");
}

bool database_uri_check(const char *uri, struct error *error)
{
    const char *rest = after_prefix(uri, "postgresql://");

    if (!rest)
        rest = after_prefix(uri, "postgres://");
    if (!rest)
        return !*uri || error_set(error, "database: expected postgresql://USER@HOST/NAME, or "
                                         "nothing for SQLite in the state folder");
    return !has_password(rest) ||
           error_set(error,
                     "database: put the password in a file, and name it with ?passfile=PATH");
}
