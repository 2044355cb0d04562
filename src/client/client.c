#include "client/client.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/token_bucket.h"
#include "client/display_choice.h"
#include "proto/hub_client.h"
#include "term/terminal.h"
#include "term/tty.h"

enum {
    FRAME_GAP_MS = 12, /* a flood of keys or resizes draws no faster than this */
    STEERING_FRAME_GAP_MS = TICK_MS * 3 / 2,
    MESSAGES_AT_A_TIME = 256,
    LATENCY_EVERY_MS = 1000,
    ACTIVE_EVERY_MS = 1000,
    ACCOUNT_EVERY_MS = 200,
    SMALL_WINDOW_CELLS = 80 * 26, /* has the smallest tiles anyway, however fast the link */
};

/* The CPU limit for drawing a remote player's frames: a tenth of a core, in microseconds. */
static const struct rate remote_cpu_limit = {500 * 1000, 5000};

enum { POLL_INPUT, POLL_OUTPUT, POLL_SIGNALS, POLL_LINK, POLL_PADS, POLL_COUNT };

struct client {
    struct client_options options;
    struct terminal terminal;
    struct display_choice choice;
    struct grid grid;
    struct sprite_list sprites;
    struct message message;

    /* For the length of client_run(). */
    struct ui *ui;
    struct error *error;
    int signals_fd, pads_fd;
    bool ready[POLL_COUNT];
    int64_t now;
    bool done, failed;
    unsigned signals;     /* TTY_ bits still to be acted on */
    bool output_blocked;  /* the terminal is not taking more output */
    bool has_new_message; /* a message has come since the last frame */
    bool only_steering;   /* nothing but steering has happened since then */
    bool has_unread;      /* more messages are waiting */
    bool devices_open;
    int64_t drawn_ms, latency_ms, active_ms;
    int reported_latency;
    struct token_bucket cpu_budget;
    clock_t cpu_used;
    int64_t accounted_ms;
};

static bool is_online(const struct client *client)
{
    return client->ui->link && ui_may(client->ui, UI_MAY_ONLINE);
}

/* Input. */

/* A key that steers shows nothing until the next snapshot, and a held one comes 30 times a second.
 */
static void forward_input(struct client *client, const struct input *input)
{
    struct ui *ui = client->ui;
    struct binding bound;
    bool steers = ui->output.releases && input->type == INPUT_KEY &&
                  bindings_match(&ui->settings->bindings, input, &bound);

    if (!ui->stale)
        client->only_steering = true;
    client->only_steering &= steers;
    ui->shown_label = client->terminal.pacer.shown_label;
    ui_input(ui, input);
}

static void take_input(void *context, const struct input *input)
{
    struct client *client = context;

    if (client->done || client->ui->output.quit)
        return;
    if (input_is_ctrl(input, 'c'))
        client->ui->output.quit = client->ui->output.exit = true;
    else if (input_is_ctrl(input, 'z'))
        client->signals |= TTY_SUSPEND;
    else if (input_is_ctrl(input, 'l'))
        client->signals |= TTY_RESIZED;
    else
        forward_input(client, input);

    if (is_online(client) && input_is_press(input) &&
        client->now - client->active_ms >= ACTIVE_EVERY_MS) {
        client->active_ms = client->now;
        hub_client_ask(client->ui->link, REQUEST_ACTIVE);
    }
}

static void read_pads(struct client *client)
{
    struct input inputs[16];
    ssize_t count = read(client->pads_fd, inputs, sizeof inputs);

    if (count == 0)
        client->pads_fd = -1;
    for (ssize_t i = 0; i < count / (ssize_t)sizeof *inputs; i++)
        take_input(client, &inputs[i]);
}

static void fail(struct client *client, const char *reason)
{
    error_set(client->error, "%s", reason);
    client->done = client->failed = true;
}

static void read_link(struct client *client)
{
    struct message *message = &client->message;

    client->has_unread = false;
    for (int count = 0; count < MESSAGES_AT_A_TIME; count++) {
        enum hub_client_status status = hub_client_receive(client->ui->link, client->now, message);

        if (status == HUB_CLIENT_CLOSED)
            fail(client, "the server has gone");
        else if (status == HUB_CLIENT_MESSAGE && message->type == MESSAGE_GOODBYE)
            fail(client, message->text);
        if (status != HUB_CLIENT_MESSAGE || client->done)
            return;
        ui_message(client->ui, message);
        client->has_new_message = true;
    }
    client->has_unread = true;
}

static void reenter_terminal(struct client *client, bool suspend)
{
    ui_input(client->ui, &(struct input){.type = INPUT_BLUR});
    ui_input(client->ui, &(struct input){.type = INPUT_SUSPEND});
    terminal_leave(&client->terminal);
    if (suspend) {
        tty_suspend();
        client->signals |= tty_take_signals() & TTY_END;
    }
    client->now = clock_ms();
    if (!terminal_enter(&client->terminal, client->ui->display.ascii, client->now, client->error))
        client->done = true;
}

static void handle_signals(struct client *client)
{
    bool suspend = (client->signals & TTY_SUSPEND) && !client->options.remote;

    /* After a stop that could not be caught, a shell may have done anything to the terminal. */
    if (!(client->signals & TTY_END) && (suspend || (client->signals & TTY_CONTINUED)))
        reenter_terminal(client, suspend);
    if (client->signals & TTY_END)
        client->done = true;
    if (suspend || (client->signals & (TTY_RESIZED | TTY_CONTINUED))) {
        struct size size = terminal_resize(&client->terminal);

        client->grid.sprites = &client->sprites;
        grid_resize(&client->grid, size.width, size.height);

        client->ui->stale = true;
    }
    client->signals = 0;
}

static void process_input(struct client *client)
{
    const bool *ready = client->ready;
    struct hub_client *link = client->ui->link;

    ui_advance(client->ui, client->now);
    terminal_read(&client->terminal, ready[POLL_INPUT], client->now);
    if (ready[POLL_PADS])
        read_pads(client);
    if (ready[POLL_SIGNALS])
        client->signals |= tty_take_signals();
    if (client->signals)
        handle_signals(client);
    if (link && !client->done &&
        (ready[POLL_LINK] || client->has_unread || link->fd < 0 ||
         hub_client_due(link) != TIME_NEVER))
        read_link(client);
    client->done |= client->terminal.gone || client->ui->output.quit;
}

/* Output. */

static void update_ui_from_terminal(struct client *client)
{
    struct ui *ui = client->ui;
    bool releases = terminal_reports_releases(&client->terminal);
    bool audible = client->devices_open && client->options.devices->audible();

    ui->stale |= ui->releases != releases;
    /* Modes change with a frame, even on a still screen. */
    ui->stale |= client->terminal.mouse_eats_escape && client->terminal.mouse != MOUSE_MODE_OFF;
    ui->stale |= client->terminal.graphics_changed;
    client->terminal.graphics_changed = false;
    ui->releases = releases;
    ui->may |= audible ? UI_MAY_SOUND : 0;
    /* Drawing for this alone would send a frame, whose answer would change it again. */
    ui->rtt_ms = client->terminal.pacer.rtt_ms + (ui->link ? ui->link->rtt_ms : 0);
    ui->delay_ms = client->options.remote ? pacer_usual_delay(&client->terminal.pacer) : 0;
    ui->shown_label = client->terminal.pacer.shown_label;
}

static void draw(struct client *client)
{
    struct ui *ui = client->ui;
    struct display_mode display =
        display_choice_resolve(&client->choice, ui->settings, &client->terminal);

    ui->display = display;
    ui_draw(ui, &client->grid);

    enum mouse_mode mouse = ui->output.pointer ? MOUSE_MODE_POINTER : MOUSE_MODE_CLICKS;

    terminal_set_modes(&client->terminal,
                       ui->output.releases && ui->settings->movement != MOVEMENT_STICKY,
                       ui->settings->mouse ? mouse : MOUSE_MODE_OFF);
    client->terminal.pacer.next_label = ui->output.label;
    terminal_show(&client->terminal, &client->grid, &display, client->now);
    client->drawn_ms = client->now;
    client->has_new_message = client->only_steering = false;
}

static bool is_over_cpu_limit(struct client *client)
{
    if (client->now - client->accounted_ms >= ACCOUNT_EVERY_MS) {
        clock_t cpu_used = clock(); /* POSIX has it count microseconds */

        token_bucket_spend(&client->cpu_budget, remote_cpu_limit, client->now,
                           (int)(cpu_used - client->cpu_used));
        client->cpu_used = cpu_used;
        client->accounted_ms = client->now;
    }
    return token_bucket_left(&client->cpu_budget, remote_cpu_limit, client->now) == 0;
}

/* Draws if it is time to. Returns when to try again, for a frame that has to wait. */
static int64_t draw_if_due(struct client *client)
{
    if (!client->ui->stale)
        return TIME_NEVER;
    if (client->options.remote && client->grid.width * client->grid.height > SMALL_WINDOW_CELLS)
        terminal_probe_bandwidth(&client->terminal, client->now);

    int64_t due = pacer_next_frame(&client->terminal.pacer, client->now, client->output_blocked);

    if (!client->has_new_message)
        due = time_later(due, client->drawn_ms +
                                  (client->only_steering ? STEERING_FRAME_GAP_MS : FRAME_GAP_MS));
    if (due > client->now)
        return due;
    if (client->options.remote && is_over_cpu_limit(client))
        return client->now + TICK_MS;
    draw(client);
    return client->ui->stale ? client->now + FRAME_GAP_MS : TIME_NEVER;
}

static void play_sounds(struct client *client)
{
    const struct devices *devices = client->options.devices;
    const struct settings *settings = client->ui->settings;
    struct ui_output *output = &client->ui->output;

    if (ui_may(client->ui, UI_MAY_SOUND) && client->devices_open) {
        devices->adjust(settings->mute ? 0 : settings->volume, output->music && settings->music);
        for (int sound = 0; sound < SOUND_COUNT; sound++)
            if (output->sounds >> sound & 1)
                devices->play(sound);
    } else if ((output->sounds >> SOUND_GO & 1) && settings->bell && !settings->mute &&
               !client->options.no_sound) {
        terminal_ring(&client->terminal);
    }
    output->sounds = 0;
}

static void report_latency(struct client *client)
{
    const struct pacer *pacer = &client->terminal.pacer;
    int latency = pacer_stalled(pacer, client->now) ? LATENCY_MAX
                                                    : min_int(client->ui->rtt_ms, LATENCY_MAX - 1);
    bool changed = abs_int(latency - client->reported_latency) > client->reported_latency / 8 + 4 ||
                   (client->reported_latency == 0 && latency > 0);

    if (!is_online(client) || !changed || client->now - client->latency_ms < LATENCY_EVERY_MS)
        return;
    hub_client_ask_number(client->ui->link, REQUEST_LATENCY, latency);
    client->reported_latency = latency;
    client->latency_ms = client->now;
}

/* Returns when a frame that has to wait should be offered again. */
static int64_t process_output(struct client *client)
{
    client->output_blocked = terminal_flush(&client->terminal);
    update_ui_from_terminal(client);

    int64_t retry = draw_if_due(client);

    play_sounds(client);
    if (!client->output_blocked)
        client->output_blocked = terminal_flush(&client->terminal);
    report_latency(client);
    return retry;
}

/* The loop. */

static void open_devices(struct client *client)
{
    if (client->options.devices) {
        client->pads_fd = client->options.devices->open(!client->options.no_sound);
        client->devices_open = true;
    }
}

static int64_t next_wake(const struct client *client, int64_t frame_due)
{
    const struct ui *ui = client->ui;
    int64_t link_wake = ui->link ? hub_client_due(ui->link) : TIME_NEVER;
    int64_t wake = ui_next_wake(ui);

    if (client->has_unread || client->terminal.gone || ui->output.quit)
        return client->now;
    /* A screen whose frame is being held back cannot yet have put off its next wake-up. */
    if (ui->stale)
        wake = time_later(wake, client->now + FRAME_GAP_MS);
    wake = time_sooner(wake, time_sooner(frame_due, terminal_deadline(&client->terminal)));
    return time_sooner(wake, link_wake);
}

static void sleep_until(struct client *client, int64_t wake)
{
    int64_t timeout =
        wake == TIME_NEVER ? -1 : time_sooner(time_later(wake - clock_ms(), 0), INT_MAX);
    struct pollfd fds[POLL_COUNT] = {
        [POLL_INPUT] = {STDIN_FILENO, POLLIN, 0},
        [POLL_OUTPUT] = {client->output_blocked ? STDOUT_FILENO : -1, POLLOUT, 0},
        [POLL_SIGNALS] = {client->signals_fd, POLLIN, 0},
        [POLL_LINK] = {client->ui->link ? client->ui->link->fd : -1, POLLIN, 0},
        [POLL_PADS] = {client->pads_fd, POLLIN, 0},
    };

    if (poll(fds, POLL_COUNT, (int)timeout) < 0 && errno != EINTR && errno != EAGAIN)
        fail(client, "cannot wait for the terminal");
    for (int i = 0; i < POLL_COUNT; i++)
        client->ready[i] = fds[i].revents != 0;
    client->now = clock_ms();
}

static void loop(struct client *client)
{
    client->signals = TTY_RESIZED;
    client->has_unread = client->has_new_message = true;
    for (bool first = true;; first = false) {
        process_input(client);
        if (client->done)
            return;

        int64_t retry = process_output(client);

        if (first)
            open_devices(client);
        sleep_until(client, next_wake(client, retry));
    }
}

bool client_run(struct client *client, struct ui *ui, struct error *error)
{
    int signals = tty_catch_signals(error);

    client->ui = ui;
    client->error = error;
    client->now = clock_ms();
    client->signals_fd = signals;
    client->pads_fd = -1;
    ui->display = display_choice_resolve(&client->choice, ui->settings, &client->terminal);

    client->failed =
        signals < 0 || !terminal_enter(&client->terminal, ui->display.ascii, client->now, error);
    if (!client->failed)
        loop(client);
    /* The hub holds a disconnected player's seat for a while, but not that of one who quits. */
    if (ui->link && ui->output.quit)
        hub_client_ask(ui->link, REQUEST_LEAVE);
    terminal_leave(&client->terminal);
    if (client->devices_open)
        client->options.devices->close();
    ui_free(ui); /* while a second signal cannot yet cut short what it saves */
    if (signals >= 0)
        tty_release_signals();
    return !client->failed;
}

struct client *client_open(const struct client_options *options, struct error *error)
{
    struct capabilities capabilities;

    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        error_set(error, "standard input and output must be a terminal");
        return NULL;
    }
    if (!capabilities_load(&capabilities, options->term ? options->term : getenv("TERM"), error))
        return NULL;

    struct client *client = calloc(1, sizeof *client);

    if (!client) {
        error_set(error, "out of memory");
        return NULL;
    }
    client->options = *options;
    client->terminal =
        (struct terminal){.capabilities = capabilities, .on_input = take_input, .context = client};
    display_choice_begin(&client->choice, &capabilities, options);
    client->terminal.output.curses = curses_output_open(capabilities.dec, error);
    if (client->terminal.output.curses) {
        client->choice.no_unicode = !curses_output_has_unicode(client->terminal.output.curses);
        return client;
    }
    free(client);
    return NULL;
}

void client_close(struct client *client)
{
    if (!client)
        return;
    terminal_free(&client->terminal);
    grid_free(&client->grid);
    sprite_list_free(&client->sprites);
    free(client);
}
