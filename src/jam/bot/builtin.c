#include "jam/bot/builtin.h"

#include <string.h>

#include "base/parse.h"

static const struct jam_builtin builtins[] = {
    {"easy", jam_easy_choose},
    {"hard", jam_hard_choose},
};

bool jam_builtin_find(const char *command, const struct jam_builtin **found, struct error *error)
{
    static const char prefix[] = "builtin:";
    const struct names names = NAMES_OF_TABLE(builtins);

    *found = NULL;
    if (strncmp(command, prefix, strlen(prefix)) != 0)
        return true;

    int index = parse_name(command + strlen(prefix), &names, "builtin bot", error);

    if (index >= 0)
        *found = &builtins[index];
    return index >= 0;
}
