/* Checks the setting `database`. */
#ifndef BOOM_SERVER_CONFIG_DATABASE_URI_H
#define BOOM_SERVER_CONFIG_DATABASE_URI_H

#include <stdbool.h>

#include "base/error.h"

/*
 * It must be empty, or a postgresql:// URI. One with a password is refused, because the processes
 * that face players have a copy of the settings. The error does not quote it.
 */
bool database_uri_check(const char *uri, struct error *error);

#endif
