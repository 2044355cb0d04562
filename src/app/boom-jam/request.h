/* What boom-jam's command line asks for. */
#ifndef BOOM_APP_JAM_REQUEST_H
#define BOOM_APP_JAM_REQUEST_H

#include "jam/match.h"

enum { REQUEST_JOBS_MAX = 48 }; /* each takes 20 descriptors, and 1024 is a common limit */

struct request {
    struct jam_match match; /* of the first game, with no hooks */
    int games, jobs;
    const char *config_path, *output; /* or NULL */
    bool vary_seed, quiet, verbose, summary, json, watch, ascii;
    bool help, version;
};

/* Reads the arguments after the program's name, and the file they name. Returns an exit status. */
int request_read(struct request *request, char **arguments, struct error *error);

void request_print_help(void);

#endif
