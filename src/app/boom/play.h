/* The commands that open the game's screens. `words` is as in commands.h. */
#ifndef BOOM_APP_BOOM_PLAY_H
#define BOOM_APP_BOOM_PLAY_H

/* The title menu; or, if a mode is named among `words`, straight into play. */
int command_play(char **words);

int command_replay(char **words);

/* `boom map edit`. */
int command_map_edit(char **words);

#endif
