#include "crowd_link.h"

/* OpenSSH's preferences, so that the server does the work that it would do for that. */
#define CIPHERS                 "chacha20-poly1305@openssh.com,aes128-ctr,aes128-gcm@openssh.com"
#define COMPRESSION             "none,zlib@openssh.com"
#define COMPRESSION_WITH_DASH_C "zlib@openssh.com,none"

static int take_data(ssh_session session, ssh_channel channel, void *bytes, uint32_t count,
                     int is_stderr, void *context)
{
    struct crowd_link *link = context;

    (void)session;
    (void)channel;
    if (!is_stderr) {
        buffer_add(&link->unread, bytes, count);
        link->packets++;
    }
    return (int)count;
}

static void take_end(ssh_session session, ssh_channel channel, void *context)
{
    struct crowd_link *link = context;

    (void)session;
    (void)channel;
    link->ended = true;
}

/* Each step returns SSH_OK, SSH_AGAIN or SSH_ERROR. */

static int exchange_keys(struct crowd_link *link)
{
    return ssh_connect(link->session);
}

static int log_in(struct crowd_link *link)
{
    int result;

    do
        result = link->key ? ssh_userauth_publickey(link->session, NULL, link->key)
                           : ssh_userauth_kbdint(link->session, NULL, NULL);
    while (result == SSH_AUTH_INFO);
    return result == SSH_AUTH_SUCCESS ? SSH_OK : result == SSH_AUTH_AGAIN ? SSH_AGAIN : SSH_ERROR;
}

static int make_channel(struct crowd_link *link)
{
    link->callbacks = (struct ssh_channel_callbacks_struct){
        .userdata = link,
        .channel_data_function = take_data,
        .channel_eof_function = take_end,
        .channel_close_function = take_end,
    };
    ssh_callbacks_init(&link->callbacks);
    link->channel = ssh_channel_new(link->session);
    return link->channel ? ssh_set_channel_callbacks(link->channel, &link->callbacks) : SSH_ERROR;
}

static int open_channel(struct crowd_link *link)
{
    return ssh_channel_open_session(link->channel);
}

static int request_pty(struct crowd_link *link)
{
    if (link->columns == 0)
        return SSH_OK;
    return ssh_channel_request_pty_size(link->channel, "xterm-256color", link->columns, link->rows);
}

static int request_command(struct crowd_link *link)
{
    return ssh_channel_request_exec(link->channel, link->command);
}

static int (*const steps[])(struct crowd_link *link) = {
    exchange_keys, log_in, make_channel, open_channel, request_pty, request_command,
};

static int take_steps(struct crowd_link *link)
{
    for (; link->steps_done < COUNT(steps); link->steps_done++) {
        /* This lets libssh write at once, where it would wait to be polled for writing. */
        ssh_set_fd_towrite(link->session);

        int result = steps[link->steps_done](link);

        if (result != SSH_OK)
            return result;
    }
    return SSH_OK;
}

bool crowd_link_open(struct crowd_link *link, struct error *error)
{
    ssh_session session = link->session = ssh_new();

    if (!session)
        return error_set(error, "out of memory");
    ssh_options_set(session, SSH_OPTIONS_PROCESS_CONFIG, &(bool){false});
    ssh_options_set(session, SSH_OPTIONS_HOST, "127.0.0.1");
    ssh_options_set(session, SSH_OPTIONS_PORT, &link->port);
    ssh_options_set(session, SSH_OPTIONS_USER, "boom");
    ssh_options_set(session, SSH_OPTIONS_NODELAY, &(int){1});
    ssh_options_set(session, SSH_OPTIONS_CIPHERS_C_S, CIPHERS);
    ssh_options_set(session, SSH_OPTIONS_CIPHERS_S_C, CIPHERS);
    ssh_options_set(session, SSH_OPTIONS_COMPRESSION,
                    link->columns > 0 ? COMPRESSION : COMPRESSION_WITH_DASH_C);
    ssh_set_blocking(session, false);
    if (ssh_connect(session) == SSH_ERROR)
        return error_set(error, "%s", ssh_get_error(session));
    link->fd = ssh_get_fd(session);
    return true;
}

enum crowd_link_status crowd_link_read(struct crowd_link *link, struct error *error)
{
    link->packets = 0;

    int result =
        link->steps_done < COUNT(steps) ? take_steps(link) : ssh_channel_poll(link->channel, false);

    if (result == SSH_ERROR || link->ended || !ssh_is_connected(link->session)) {
        error_set(error, "%s", link->ended ? "the command ended" : ssh_get_error(link->session));
        return CROWD_LINK_ENDED;
    }
    return link->steps_done < COUNT(steps) ? CROWD_LINK_OPENING : CROWD_LINK_OPEN;
}

void crowd_link_write(struct crowd_link *link, const void *bytes, size_t count)
{
    ssh_set_fd_towrite(link->session);
    ssh_channel_write(link->channel, bytes, (uint32_t)count);
}

void crowd_link_close(struct crowd_link *link)
{
    ssh_free(link->session);
    buffer_free(&link->unread);
    link->session = NULL;
    link->steps_done = 0;
    link->ended = false;
}
