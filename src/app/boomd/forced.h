/* `boomd --screen`: one player, as the ForceCommand of an sshd that does the relay's job. */
#ifndef BOOM_APP_BOOMD_FORCED_H
#define BOOM_APP_BOOMD_FORCED_H

#include "session/catalog.h"
#include "store/server_config.h"

/* Takes who and what from sshd's environment. Returns the exit status. */
int forced_run(const struct server_config *config, struct catalog *catalog);

#endif
