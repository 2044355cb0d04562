/* `boomd --screen`: one player, as the ForceCommand of an sshd that does the relay's job. */
#ifndef BOOM_APP_BOOMD_FORCE_COMMAND_H
#define BOOM_APP_BOOMD_FORCE_COMMAND_H

#include "content/catalog.h"
#include "server/config/server_config.h"

/*
 * Takes the player and the command from sshd's environment. After an upgrade it runs `arguments`
 * again, which are main()'s. Returns the exit status.
 */
int force_command_run(const struct server_config *config, struct catalog *catalog,
                      char **arguments);

#endif
