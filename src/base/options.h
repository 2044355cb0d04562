/*
 * Parses command lines from a table of options, which also gives the help. Options may come
 * anywhere, as `-s 7`, `-s7`, `-qs7`, `--seed 7` or `--seed=7`; `--` ends them. Unlike
 * getopt_long() this keeps no global state, takes no abbreviations (a later option could break
 * them) and hands errors back.
 */
#ifndef BOOM_BASE_OPTIONS_H
#define BOOM_BASE_OPTIONS_H

#include <stdbool.h>
#include <stdio.h>

#include "base/error.h"

struct option_spec {
    const char *name;  /* without its dashes; NULL for a row that is switched off */
    char letter;       /* the short form, or 0 */
    const char *value; /* what the help calls its value, such as "FILE"; NULL if it takes none */
    const char *help;  /* NULL keeps it out of the help */
};

/* Set the first three fields and zero the rest. */
struct options {
    const struct option_spec *specs;
    int count;
    char **words; /* what is left to read, up to a NULL as in argv */

    const char *value; /* of the option just read, or the operand itself */
    const char *letters;
    bool ended;
};

enum { OPTIONS_END = -1, OPTIONS_OPERAND = -2, OPTIONS_WRONG = -3 };

/* Returns the next option's index in `specs`, or one of the three values above. */
int options_next(struct options *options, struct error *error);

/* Prints the options' help in two columns, within 80. */
void options_print(const struct option_spec *specs, int count, FILE *out);

#endif
