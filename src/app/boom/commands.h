/* boom's commands. `words` is the command line after the command's name. Each returns a status. */
#ifndef BOOM_APP_BOOM_COMMANDS_H
#define BOOM_APP_BOOM_COMMANDS_H

/* The title menu; or, if a mode is named among `words`, straight into play. */
int command_play(char **words);

int command_bot(char **words);
int command_join(char **words);
int command_replay(char **words);
int command_sim(char **words);
int command_map(char **words);
int command_map_edit(char **words);
int command_map_import(char **words);

#endif
