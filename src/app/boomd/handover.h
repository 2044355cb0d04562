/*
 * The descriptors that a server keeps for its whole life, and how an upgrade hands them to the new
 * program. That runs in the same process, with the same arguments and one more:
 *
 *     --take-over=VERSION,FD,FD,...
 */
#ifndef BOOM_APP_BOOMD_HANDOVER_H
#define BOOM_APP_BOOMD_HANDOVER_H

#include <stdbool.h>

#include "base/error.h"
#include "server/ssh/listen_sockets.h"

#define HANDOVER_OPTION "take-over"

/* The order of the option's list. Add to the end: a descriptor that is not listed is -1. */
enum handover_fd {
    FD_START_FOLDER,   /* the working directory that the arguments' paths start from */
    FD_PROGRAM_FOLDER, /* for when the program's path is closed to the server's user */
    FD_PROGRAM,        /* the file that is running */
    FD_OLD_PROGRAM,    /* the one to go back to, if this cannot start */
    FD_CONFIG_FOLDER,
    FD_CONFIG_FILE,
    FD_STATE_FOLDER, /* with its lock */
    FD_HUB_SOCKET,
    FD_METRICS,
    /* Pairs. Relays hold the second of each of these two, whichever program forked them. */
    FD_REPORTS,
    FD_REPORTS_PEER,
    FD_SPAWNER,
    FD_SPAWNER_PEER,
    /* A pipe that nothing is written to. Its end tells every child that the server has stopped. */
    FD_LIFELINE,
    FD_LIFELINE_WRITER,
    FD_FIRST_PORT,
    FD_CLUSTER = FD_FIRST_PORT + PORTS_MAX,
    HANDOVER_FDS
};

struct handover {
    int fds[HANDOVER_FDS]; /* each -1 if there is none */
    bool taken;            /* they came from an earlier program */
    char **arguments;      /* as main() got them */
};

/* Begins with no descriptors. */
void handover_begin(struct handover *handover, char **arguments);

/* Takes the option's value, and goes back to the folder in which the server was started. */
bool handover_take(struct handover *handover, const char *value, struct error *error);

/* For a server that is starting afresh: opens the first three, as far as it may. */
void handover_open_program(struct handover *handover);

/* Opens the file that is now installed under the program's name. Returns -1 if it cannot. */
int handover_open_installed(const struct handover *handover, struct error *error);

/* Has `program` check that it could take over. Returns a socket with what it prints, or -1. */
int handover_check(const struct handover *handover, int program, struct error *error);

/* These two replace this process, and return only if they cannot. */
void handover_run(const struct handover *handover, int program, struct error *error);
void handover_go_back(const struct handover *handover, struct error *error);

#endif
