#include "app/boomd/serve.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/boomd/hub_socket.h"
#include "app/boomd/members.h"
#include "app/boomd/remote_client.h"
#include "app/boomd/state_dir.h"
#include "app/boomd/system_user.h"
#include "app/boomd/tcp_ports.h"
#include "base/fd.h"
#include "base/log.h"
#include "server/server.h"
#include "server/ssh/child_process.h"
#include "server/ssh/listener.h"
#include "server/ssh/sandbox.h"
#include "term/modes.h"

struct daemon {
    struct settings_in_use *settings;
    struct system_user account;
    struct handover *handover;
    struct members members;
    struct tcp_ports tcp;
    char state[FILE_PATH_SIZE];
    int control, spawner_control; /* to this program's listener and spawner */
    int new_program;              /* the file that an upgrade has checked, or -1 */
    bool upgrading;
};

static bool resolve_config(struct daemon *daemon, const struct server_config *config,
                           struct error *error)
{
    gid_t unused;

    return tcp_ports_resolve(&daemon->tcp, config, error) &&
           system_user_choose(&daemon->account, config->user, error) &&
           state_dir_path(config->state_dir, &daemon->account, daemon->state, error) &&
           (!*config->socket_group ||
            system_user_find_group(config->socket_group, &unused, error) ||
            error_prefix(error, "socket-group"));
}

bool serve_check(const struct settings_in_use *settings, struct error *error)
{
    struct daemon daemon = {0};
    struct server_config config = settings->config;

    /* Anyone may check a file that only root could serve from. */
    if (geteuid() != 0)
        config.user[0] = '\0';

    bool ok = resolve_config(&daemon, &config, error) &&
              members_load(&daemon.members, config.members, error);

    members_free(&daemon.members);
    return ok;
}

static bool reload(void *context, struct server_config *config, struct error *error)
{
    struct daemon *daemon = context;
    struct settings_in_use *settings = daemon->settings;
    struct server_config fresh;

    if (!config_sources_read(&settings->sources, &fresh, error))
        return false;

    const char *needs_restart = server_config_keep_fixed(&fresh, &settings->typed);

    server_config_keep_fixed(&fresh, &settings->config);
    if (!config_sources_check(&fresh, &settings->catalog, error) ||
        !members_load(&daemon->members, fresh.members, error))
        return false;
    if (needs_restart)
        log_note("warning: the change to %s takes a restart", needs_restart);
    tcp_ports_fill_in_address(&daemon->tcp, &fresh);
    listener_send_config(daemon->control, &fresh);
    *config = fresh;
    return true;
}

static bool is_member(void *context, const char *key)
{
    return members_have(&((const struct daemon *)context)->members, key);
}

static void bans_changed(void *context, const char *networks)
{
    const struct daemon *daemon = context;

    listener_send_bans(daemon->control, networks);
}

/* The hub holds a descriptor for each player, and the usual soft limit is about a thousand. */
static void raise_descriptor_limit(void)
{
    struct rlimit limit;

    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_max != RLIM_INFINITY) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

/* Does all that may need root, and then gives root up. */
static bool bind_and_drop_root(struct daemon *daemon, struct error *error)
{
    const struct server_config *config = &daemon->settings->config;
    int *fds = daemon->handover->fds;

    umask(077);
    raise_descriptor_limit();
    handover_open_program(daemon->handover);
    if (!tcp_ports_open(&daemon->tcp, config->port, daemon->handover, error))
        return false;
    if (*config->socket) {
        fds[FD_HUB_SOCKET] =
            hub_socket_open(config->socket, config->socket_group, &daemon->account, error);
        if (fds[FD_HUB_SOCKET] < 0)
            return false;
    }
    if (socketpair(AF_UNIX, SOCK_DGRAM, 0, &fds[FD_REPORTS]) != 0 ||
        socketpair(AF_UNIX, SOCK_SEQPACKET, 0, &fds[FD_SPAWNER]) != 0 ||
        pipe(&fds[FD_LIFELINE]) != 0)
        return error_system(error, "cannot make a socket");
    fds[FD_STATE_FOLDER] = state_dir_enter(daemon->state, &daemon->account, error);
    return fds[FD_STATE_FOLDER] >= 0 && system_user_assume(&daemon->account, error);
}

/* In place of that, after an upgrade. The sockets, the folder and the user stay as they were. */
static bool take_over(struct daemon *daemon, struct error *error)
{
    const int *fds = daemon->handover->fds;

    child_set_name("boomd");
    if (fchdir(fds[FD_STATE_FOLDER]) != 0 || !getcwd(daemon->state, sizeof daemon->state))
        return error_system(error, "cannot enter the state folder");
    return tcp_ports_adopt(&daemon->tcp, daemon->handover, error);
}

static bool start_spawner(struct daemon *daemon, struct error *error)
{
    struct settings_in_use *settings = daemon->settings;
    const int *fds = daemon->handover->fds;
    struct remote_clients clients = {&settings->catalog, settings->config.sandbox};
    struct client_launcher launcher = {
        .context = &clients,
        .keep_log = !clients.sandbox,
        .preload = remote_client_preload,
        .run = remote_client_run,
    };

    if (!clients.sandbox)
        log_note("warning: the sandbox is off");
    else if (!sandbox_can_filter())
        log_note("warning: this build or this system cannot filter system calls");
    return spawner_start(&launcher, fds[FD_SPAWNER], fds[FD_LIFELINE], &daemon->spawner_control,
                         error) > 0;
}

static bool start_children(struct daemon *daemon, struct error *error)
{
    const int *fds = daemon->handover->fds;

    sandbox_guard_memory();
    if (!start_spawner(daemon, error))
        return false;

    struct reset_sequences reset = {KITTY_RESET, SIXEL_RESET, MODES_ALL_OFF};
    struct listener_fds given = {{fds[FD_REPORTS_PEER], fds[FD_SPAWNER_PEER], reset},
                                 daemon->spawner_control,
                                 fds[FD_LIFELINE]};

    return listener_start(&daemon->settings->config, &daemon->tcp.ssh, &given, &daemon->control,
                          error) > 0 ||
           error_prefix(error, "%s", daemon->state);
}

/* They take no more connections or requests, which wait in the kernel for the next pair. */
static void retire_children(struct daemon *daemon)
{
    fd_close(&daemon->control);
    shutdown(daemon->spawner_control, SHUT_WR);
    fd_close(&daemon->spawner_control);
}

/* Of the settings that a reload leaves alone, an upgrade applies those from `sandbox` on. */
static void warn_of_fixed_settings(struct settings_in_use *settings)
{
    struct server_config fresh;
    struct error unused; /* the new program's check says what is wrong */

    if (!config_sources_read(&settings->sources, &fresh, &unused))
        return;

    const char *name = server_config_changed_sockets(&fresh, &settings->typed);

    if (name)
        log_note("warning: the change to %s takes a restart", name);
}

static int check_upgrade(void *context, struct error *error)
{
    struct daemon *daemon = context;

    warn_of_fixed_settings(daemon->settings);
    fd_close(&daemon->new_program);
    daemon->new_program = handover_open_installed(daemon->handover, error);
    return daemon->new_program < 0 ? -1
                                   : handover_check(daemon->handover, daemon->new_program, error);
}

static void hand_over(void *context)
{
    struct daemon *daemon = context;

    daemon->upgrading = true;
    retire_children(daemon);
}

static bool children_are_alive(int control, struct error *error)
{
    char byte;

    fd_set_nonblocking(control);
    return (read(control, &byte, 1) < 0 && errno == EAGAIN) ||
           error_set(error, "the listener or the spawner died, so the server has stopped");
}

static struct server *open_hub(struct daemon *daemon, struct error *error)
{
    struct server_config config = daemon->settings->config;
    int *fds = daemon->handover->fds;
    struct server_options options = {
        .config = &config,
        .catalog = &daemon->settings->catalog,
        .database = *config.database ? config.database : STATE_DATABASE,
        .stop_fd = daemon->control,
        .is_upgrade = daemon->handover->taken,
        .hub_accept = fds[FD_REPORTS],
        .socket = fds[FD_HUB_SOCKET],
        .metrics = fds[FD_METRICS],
        .cluster_address = daemon->tcp.cluster.count > 0 ? daemon->tcp.cluster_address : NULL,
        .cluster = fds[FD_CLUSTER],
        .context = daemon,
        .reload = reload,
        .is_member = is_member,
        .bans_changed = bans_changed,
        .check_upgrade = check_upgrade,
        .hand_over = hand_over,
    };

    tcp_ports_fill_in_address(&daemon->tcp, &config);
    if (!members_load(&daemon->members, config.members, error))
        return NULL;

    struct server *server = server_open(&options, error);

    if (!server) {
        error_prefix(error, "%s", daemon->state);
        return NULL;
    }
    log_note("the state is in %s", daemon->state);
    tcp_ports_log(&daemon->tcp, &config);
    if (fds[FD_OLD_PROGRAM] >= 0)
        log_note("upgraded");
    fd_close(&fds[FD_OLD_PROGRAM]);
    return server;
}

void serve_go_back(const struct handover *handover, const struct error *why)
{
    struct error error;

    if (handover->fds[FD_OLD_PROGRAM] < 0)
        return;
    log_note("upgrade failed, so the old server carries on: %s", why->text);
    handover_go_back(handover, &error);
    log_note("%s", error.text);
}

/* It returns only if neither the new program nor this one can be run. */
static bool run_new_program(struct daemon *daemon, struct error *error)
{
    struct handover *handover = daemon->handover;

    handover_run(handover, daemon->new_program, error);
    handover->fds[FD_OLD_PROGRAM] = handover->fds[FD_PROGRAM];
    serve_go_back(handover, error);
    return false;
}

static bool run_hub(struct daemon *daemon, struct error *error)
{
    bool prepared = daemon->handover->taken
                        ? take_over(daemon, error)
                        : resolve_config(daemon, &daemon->settings->config, error) &&
                              bind_and_drop_root(daemon, error);
    struct server *server =
        prepared && start_children(daemon, error) ? open_hub(daemon, error) : NULL;

    if (!server) {
        retire_children(daemon);
        serve_go_back(daemon->handover, error);
        return false;
    }
    if (!server_run(server, error))
        return false;
    return daemon->upgrading ? run_new_program(daemon, error)
                             : children_are_alive(daemon->control, error);
}

bool serve(struct settings_in_use *settings, struct handover *handover, struct error *error)
{
    struct daemon daemon = {.settings = settings,
                            .handover = handover,
                            .control = -1,
                            .spawner_control = -1,
                            .new_program = -1};

    handover->fds[FD_CONFIG_FOLDER] = settings->sources.folder;
    handover->fds[FD_CONFIG_FILE] = settings->sources.file;
    signal(SIGHUP, SIG_IGN); /* these two, until the hub can act on them */
    signal(SIGUSR2, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_IGN); /* so the children of earlier programs are collected as they end */

    bool ok = run_hub(&daemon, error);

    /* The children take a few seconds at most, and a second signal should not orphan them. */
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    for (int i = 0; i < HANDOVER_FDS; i++)
        if (i != FD_STATE_FOLDER)
            fd_close(&handover->fds[i]);
    retire_children(&daemon);
    members_free(&daemon.members);
    while (wait(NULL) > 0 || errno == EINTR)
        continue;
    return ok;
}
