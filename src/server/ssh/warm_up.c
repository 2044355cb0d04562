#include "server/ssh/warm_up.h"

#include <sys/socket.h>
#include <unistd.h>

#include "base/util.h"
#include "server/ssh/hostkey.h"

enum { MAX_TURNS = 100 };

/* These keep libssh from reading any file, and choose as OpenSSH does. */
static const struct {
    enum ssh_options_e option;
    const char *value;
} client_options[] = {
    {SSH_OPTIONS_HOST, HOST_NAME},
    {SSH_OPTIONS_USER, HOST_NAME},
    {SSH_OPTIONS_SSH_DIR, "/nonexistent"},
    {SSH_OPTIONS_GLOBAL_KNOWNHOSTS, "/nonexistent"},
    {SSH_OPTIONS_HOSTKEYS, "ssh-ed25519"},
    {SSH_OPTIONS_CIPHERS_S_C, "chacha20-poly1305@openssh.com"},
};

static ssh_session open_client(int fd)
{
    ssh_session session = ssh_new();

    if (!session)
        return NULL;
    ssh_options_set(session, SSH_OPTIONS_PROCESS_CONFIG, &(bool){false});
    ssh_options_set(session, SSH_OPTIONS_FD, &fd);
    for (int i = 0; i < COUNT(client_options); i++)
        ssh_options_set(session, client_options[i].option, client_options[i].value);
    return session;
}

static bool exchange_keys(ssh_session client, ssh_session server)
{
    int client_status = SSH_AGAIN, server_status = SSH_AGAIN;

    ssh_set_blocking(client, 0);
    ssh_set_blocking(server, 0);
    for (int turn = 0; turn < MAX_TURNS; turn++) {
        if (client_status == SSH_AGAIN)
            client_status = ssh_connect(client);
        if (server_status == SSH_AGAIN)
            server_status = ssh_handle_key_exchange(server);
    }
    return client_status == SSH_OK && server_status == SSH_OK;
}

bool warm_up_cryptography(ssh_bind host)
{
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;

    ssh_session client = open_client(ends[0]), server = hostkey_accept(host, ends[1]);
    bool ok = client && server && exchange_keys(client, server);

    ssh_free(client);
    ssh_free(server);
    /* Which of these libssh closes depends on its version. No other thread opens any. */
    close(ends[0]);
    close(ends[1]);
    return ok;
}
