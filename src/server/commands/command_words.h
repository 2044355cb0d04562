/* The words of a text command. `rest` is those not yet taken, and is changed in place. */
#ifndef BOOM_SERVER_COMMANDS_COMMAND_WORDS_H
#define BOOM_SERVER_COMMANDS_COMMAND_WORDS_H

#include <stdbool.h>

#include "proto/request.h"

/* Takes the next word, which may be in quotes. It is "" if there is none. */
char *command_word(char **rest);

/* Each takes an option from wherever it stands, and returns whether it was there. */
bool command_take_flag(char **rest, const char *option);
bool command_take_value(char **rest, const char *option, char value[COMMAND_LINE_SIZE]);

int command_count_words(const char *text);

#endif
