#include "base/xdg.h"

#include <stdio.h>
#include <stdlib.h>

bool xdg_path(enum xdg_folder folder, const char *name, char path[FILE_PATH_SIZE],
              struct error *error)
{
    static const struct {
        const char *variable;
        const char *below_home;
    } folders[] = {
        [XDG_CONFIG] = {"XDG_CONFIG_HOME", "/.config"},
        [XDG_DATA] = {"XDG_DATA_HOME", "/.local/share"},
    };
    const char *base = getenv(folders[folder].variable);
    const char *below = "";

    /* The specification has a relative path ignored. */
    if (!base || base[0] != '/') {
        base = getenv("HOME");
        below = folders[folder].below_home;
    }
    if (!base || !*base)
        return error_set(error, "neither HOME nor %s is set", folders[folder].variable);
    if (snprintf(path, FILE_PATH_SIZE, "%s%s/boom-game/%s", base, below, name) >= FILE_PATH_SIZE)
        return error_set(error, "the path in HOME or %s is too long", folders[folder].variable);
    return true;
}
