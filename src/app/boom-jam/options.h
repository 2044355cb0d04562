/* Parses boom-jam's command line. */
#ifndef BOOM_APP_BOOM_JAM_OPTIONS_H
#define BOOM_APP_BOOM_JAM_OPTIONS_H

#include "jam/match.h"

enum { JAM_OPTIONS_JOBS_MAX = 48 }; /* each takes 20 descriptors, and 1024 is a common limit */

struct jam_options {
    struct jam_match match; /* of the first game, with no hooks */
    int games, jobs;
    const char *config_path, *output; /* or NULL */
    bool vary_seed, quiet, verbose, summary, json, watch, ascii;
    bool help, version;
};

/* Reads the arguments after the program's name, and the file they name. Returns an exit status. */
int jam_options_read(struct jam_options *options, char **arguments, struct error *error);

void jam_options_print_help(void);

#endif
