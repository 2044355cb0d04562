/*
 * An outside bot as a process on this machine. Whatever it writes, or fails to read, it costs a
 * bounded amount of memory. Errors name it.
 */
#ifndef BOOM_OUTSIDE_PROGRAM_H
#define BOOM_OUTSIDE_PROGRAM_H

#include "outside/conversation.h"
#include "runner/process.h"

struct program {
    const char *command;
    int stderr_fd; /* where its stderr is copied to; with -1, an error quotes the end of it */
    struct process process;
    struct conversation conversation;
    struct buffer input, lines;
};

/* Starts it and says hello. Call program_close() even if this fails. */
bool program_start(struct program *program, const char *command, int stderr_fd,
                   struct error *error);

/* Closes its input, gives it a moment to exit, and kills all that is left. */
void program_close(struct program *program);

void program_show(struct program *program, const struct outside_view *view);

/* Waits for its next line, until `deadline_us` at most. One that has passed waits for nothing. */
enum conversation_status program_read(struct program *program, int64_t deadline_us,
                                      struct outside_answer *answer, struct error *error);

/* Puts the bot's name and command before the error. Returns false. */
bool program_blame(const struct program *program, struct error *error);

/* Whether its answers had a field that means nothing. If so, `warning` says which. */
bool program_has_warning(const struct program *program, struct error *warning);

#endif
