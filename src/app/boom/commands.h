/* boom's commands. `words` is the command line after the command's name. Each returns a status. */
#ifndef BOOM_APP_BOOM_COMMANDS_H
#define BOOM_APP_BOOM_COMMANDS_H

int command_sim(char **words);
int command_map(char **words);

#endif
