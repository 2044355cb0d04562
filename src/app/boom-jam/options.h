/* What boom-jam's command line asks for. */
#ifndef BOOM_APP_BOOM_JAM_OPTIONS_H
#define BOOM_APP_BOOM_JAM_OPTIONS_H

#include "jam/match.h"

enum { INVOCATION_JOBS_MAX = 48 }; /* each takes 20 descriptors, and 1024 is a common limit */

struct invocation {
    struct jam_match match; /* of the first game, with no hooks */
    int games, jobs;
    const char *config_path, *output; /* or NULL */
    bool vary_seed, quiet, verbose, summary, json, watch, ascii;
    bool help, version;
};

/* Reads the arguments after the program's name, and the file they name. Returns an exit status. */
int invocation_read(struct invocation *invocation, char **arguments, struct error *error);

void invocation_print_help(void);

#endif
