#include "server/ssh/client_pty.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <termios.h>
#include <unistd.h>

#include "base/util.h"

enum { MAX_COLUMNS = 512, MAX_ROWS = 200, MAX_PIXELS = 16384 };

static volatile sig_atomic_t relay_socket = -1;

/* SSH's sizes are unsigned, and 0 means that the SSH client does not know. */
static unsigned short clamp_size(int asked, int usual, int most)
{
    return (unsigned short)(asked == 0 ? usual : asked < 0 ? most : min_int(asked, most));
}

/* A window that is cut to fewer cells keeps the size of each cell. */
static unsigned short clamp_pixels(int pixels, int cells, int most_cells)
{
    if (pixels <= 0 || cells <= 0)
        return 0;
    if (cells > most_cells)
        pixels = pixels / cells * most_cells;
    return pixels > MAX_PIXELS ? 0 : (unsigned short)pixels;
}

void client_pty_resize(int pty, struct window_size size)
{
    struct winsize clamped = {
        .ws_col = clamp_size(size.columns, 80, MAX_COLUMNS),
        .ws_row = clamp_size(size.rows, 24, MAX_ROWS),
        .ws_xpixel = clamp_pixels(size.width, size.columns, MAX_COLUMNS),
        .ws_ypixel = clamp_pixels(size.height, size.rows, MAX_ROWS),
    };

    ioctl(pty, TIOCSWINSZ, &clamped);
}

/* Keys may arrive before the client is ready: they must neither echo nor raise a signal. */
static bool disable_echo_and_signals(int terminal)
{
    struct termios modes;

    if (tcgetattr(terminal, &modes) != 0)
        return false;
    modes.c_lflag &= ~(tcflag_t)(ECHO | ICANON | ISIG | IEXTEN);
    modes.c_iflag &= ~(tcflag_t)(IXON | ICRNL);
    return tcsetattr(terminal, TCSANOW, &modes) == 0;
}

/* If the socket is full, the client has a notice waiting already. */
void client_pty_notify(int client)
{
    send(client, "", 1, MSG_NOSIGNAL);
}

static void on_relay_socket(int number)
{
    int saved = errno;
    char notice;
    ssize_t count;

    (void)number;
    while ((count = read(relay_socket, &notice, 1)) > 0)
        raise(SIGWINCH);
    if (count == 0 || errno != EAGAIN)
        raise(SIGHUP);
    errno = saved;
}

static bool watch_relay(int relay)
{
    struct sigaction action = {.sa_handler = on_relay_socket, .sa_flags = SA_RESTART};

    relay_socket = relay;
    sigemptyset(&action.sa_mask);
    return sigaction(SIGIO, &action, NULL) == 0 && fcntl(relay, F_SETOWN, getpid()) == 0 &&
           fcntl(relay, F_SETFL, O_NONBLOCK | O_ASYNC) == 0;
}

int client_pty_open(bool keep_log, int relay)
{
    int pty = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name = pty >= 0 && grantpt(pty) == 0 && unlockpt(pty) == 0 ? ptsname(pty) : NULL;
    int terminal = name ? open(name, O_RDWR | O_NOCTTY) : -1;

    if (terminal < 0 || !disable_echo_and_signals(terminal) || !watch_relay(relay) ||
        dup2(terminal, STDIN_FILENO) < 0 || dup2(terminal, STDOUT_FILENO) < 0 ||
        (!keep_log && dup2(terminal, STDERR_FILENO) < 0))
        return -1;
    close(terminal);
    return pty;
}
