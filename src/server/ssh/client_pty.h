/*
 * The pseudo-terminal between a relay and its client.
 *
 * It is not the client's controlling terminal, for that takes a session of its own (see
 * child_yield_to_hub()). So the kernel sends no signals for it. They come by a socket instead: a
 * byte from the relay raises SIGWINCH, and the socket's end raises SIGHUP.
 */
#ifndef BOOM_SERVER_SSH_CLIENT_PTY_H
#define BOOM_SERVER_SSH_CLIENT_PTY_H

#include <stdbool.h>

/* As the SSH client sent it. Any of these is 0 if it does not know. */
struct window_size {
    int columns, rows;
    int width, height; /* in pixels */
};

/*
 * In a client: makes a new pty its standard input and output, and its standard error unless
 * `keep_log`. `relay` is the socket. Returns the pty's other end, or -1 with
 * errno set.
 */
int client_pty_open(bool keep_log, int relay);

/* Sets the size, to the nearest that makes sense. */
void client_pty_resize(int pty, struct window_size size);

/* In a relay: tells the client at the other end of the socket that the size has changed. */
void client_pty_notify(int client);

#endif
