/* Helpers for file descriptors. A failure leaves its cause in errno. */
#ifndef BOOM_BASE_FD_H
#define BOOM_BASE_FD_H

#include <stdbool.h>

/* Makes reads and writes fail with EAGAIN rather than wait. */
bool fd_set_nonblocking(int fd);

/* A pipe that wakes a loop: neither end blocks, or passes to a program that is run. */
bool fd_open_pipe(int ends[2]);

/* Closes `*fd` unless it is -1, which it then is. */
void fd_close(int *fd);

#endif
