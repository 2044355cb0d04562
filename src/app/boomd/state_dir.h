/* The state folder, which holds the host key and the database. */
#ifndef BOOM_APP_BOOMD_STATE_DIR_H
#define BOOM_APP_BOOMD_STATE_DIR_H

#include <stdbool.h>

#include "app/boomd/system_user.h"
#include "base/error.h"
#include "base/file.h"

#define STATE_DATABASE "boom.db"

/* The folder that the setting `state-dir` comes to, which for an empty one is the default. */
bool state_dir_path(const char *setting, const struct system_user *account,
                    char path[FILE_PATH_SIZE], struct error *error);

/*
 * Makes the folder if it is missing, locks it against a second server, hands it to the account if
 * we are root, and makes it the working directory. Its files go by their bare names from then on:
 * the folders above it may be closed to the account. Returns the folder, whose lock lasts as long
 * as that is open, or -1.
 */
int state_dir_enter(const char *path, const struct system_user *account, struct error *error);

#endif
