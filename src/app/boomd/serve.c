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

struct service {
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

static bool resolve_config(struct service *service, const struct server_config *config,
                           struct error *error)
{
    gid_t unused;

    return tcp_ports_resolve(&service->tcp, config, error) &&
           system_user_choose(&service->account, config->user, error) &&
           state_dir_path(config->state_dir, &service->account, service->state, error) &&
           (!*config->socket_group ||
            system_user_find_group(config->socket_group, &unused, error) ||
            error_prefix(error, "socket-group"));
}

bool serve_check(const struct settings_in_use *settings, struct error *error)
{
    struct service service = {0};
    struct server_config config = settings->config;

    /* Anyone may check a file that only root could serve from. */
    if (geteuid() != 0)
        config.user[0] = '\0';

    bool ok = resolve_config(&service, &config, error) &&
              members_load(&service.members, config.members, error);

    members_free(&service.members);
    return ok;
}

static bool reload(void *context, struct server_config *config, struct error *error)
{
    struct service *service = context;
    struct settings_in_use *settings = service->settings;
    struct server_config fresh;

    if (!config_sources_read(&settings->sources, &fresh, error))
        return false;

    const char *needs_restart = server_config_keep_fixed(&fresh, &settings->typed);

    server_config_keep_fixed(&fresh, &settings->config);
    if (!config_sources_check(&fresh, &settings->catalog, error) ||
        !members_load(&service->members, fresh.members, error))
        return false;
    if (needs_restart)
        log_note("warning: the change to %s takes a restart", needs_restart);
    tcp_ports_fill_in_address(&service->tcp, &fresh);
    listener_send_config(service->control, &fresh);
    *config = fresh;
    return true;
}

static bool is_member(void *context, const char *key)
{
    return members_have(&((const struct service *)context)->members, key);
}

static void bans_changed(void *context, const char *networks)
{
    const struct service *service = context;

    listener_send_bans(service->control, networks);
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
static bool bind_and_drop_root(struct service *service, struct error *error)
{
    const struct server_config *config = &service->settings->config;
    int *fds = service->handover->fds;

    umask(077);
    raise_descriptor_limit();
    handover_open_program(service->handover);
    if (!tcp_ports_open(&service->tcp, config->port, service->handover, error))
        return false;
    if (*config->socket) {
        fds[FD_HUB_SOCKET] =
            hub_socket_open(config->socket, config->socket_group, &service->account, error);
        if (fds[FD_HUB_SOCKET] < 0)
            return false;
    }
    if (socketpair(AF_UNIX, SOCK_DGRAM, 0, &fds[FD_REPORTS]) != 0 ||
        socketpair(AF_UNIX, SOCK_SEQPACKET, 0, &fds[FD_SPAWNER]) != 0 ||
        pipe(&fds[FD_LIFELINE]) != 0)
        return error_system(error, "cannot make a socket");
    fds[FD_STATE_FOLDER] = state_dir_enter(service->state, &service->account, error);
    return fds[FD_STATE_FOLDER] >= 0 && system_user_assume(&service->account, error);
}

/* In place of that, after an upgrade. The sockets, the folder and the user stay as they were. */
static bool take_over(struct service *service, struct error *error)
{
    const int *fds = service->handover->fds;

    child_set_name("boomd");
    if (fchdir(fds[FD_STATE_FOLDER]) != 0 || !getcwd(service->state, sizeof service->state))
        return error_system(error, "cannot enter the state folder");
    return tcp_ports_adopt(&service->tcp, service->handover, error);
}

static bool start_spawner(struct service *service, struct error *error)
{
    struct settings_in_use *settings = service->settings;
    const int *fds = service->handover->fds;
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
    return spawner_start(&launcher, fds[FD_SPAWNER], fds[FD_LIFELINE], &service->spawner_control,
                         error) > 0;
}

static bool start_children(struct service *service, struct error *error)
{
    const int *fds = service->handover->fds;

    sandbox_guard_memory();
    if (!start_spawner(service, error))
        return false;

    struct reset_sequences reset = {KITTY_RESET, SIXEL_RESET, MODES_ALL_OFF};
    struct listener_fds given = {{fds[FD_REPORTS_PEER], fds[FD_SPAWNER_PEER], reset},
                                 service->spawner_control,
                                 fds[FD_LIFELINE]};

    return listener_start(&service->settings->config, &service->tcp.ssh, &given, &service->control,
                          error) > 0 ||
           error_prefix(error, "%s", service->state);
}

/* They take no more connections or requests, which wait in the kernel for the next pair. */
static void retire_children(struct service *service)
{
    fd_close(&service->control);
    shutdown(service->spawner_control, SHUT_WR);
    fd_close(&service->spawner_control);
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
    struct service *service = context;

    warn_of_fixed_settings(service->settings);
    fd_close(&service->new_program);
    service->new_program = handover_open_installed(service->handover, error);
    return service->new_program < 0
               ? -1
               : handover_check(service->handover, service->new_program, error);
}

static void hand_over(void *context)
{
    struct service *service = context;

    service->upgrading = true;
    retire_children(service);
}

static bool children_are_alive(int control, struct error *error)
{
    char byte;

    fd_set_nonblocking(control);
    return (read(control, &byte, 1) < 0 && errno == EAGAIN) ||
           error_set(error, "the listener or the spawner died, so the server has stopped");
}

static struct server *open_hub(struct service *service, struct error *error)
{
    struct server_config config = service->settings->config;
    int *fds = service->handover->fds;
    struct server_options options = {
        .config = &config,
        .catalog = &service->settings->catalog,
        .database = *config.database ? config.database : STATE_DATABASE,
        .stop_fd = service->control,
        .is_upgrade = service->handover->taken,
        .hub_accept = fds[FD_REPORTS],
        .socket = fds[FD_HUB_SOCKET],
        .metrics = fds[FD_METRICS],
        .cluster_address = service->tcp.cluster.count > 0 ? service->tcp.cluster_address : NULL,
        .cluster = fds[FD_CLUSTER],
        .context = service,
        .reload = reload,
        .is_member = is_member,
        .bans_changed = bans_changed,
        .check_upgrade = check_upgrade,
        .hand_over = hand_over,
    };

    tcp_ports_fill_in_address(&service->tcp, &config);
    if (!members_load(&service->members, config.members, error))
        return NULL;

    struct server *server = server_open(&options, error);

    if (!server) {
        error_prefix(error, "%s", service->state);
        return NULL;
    }
    log_note("the state is in %s", service->state);
    tcp_ports_log(&service->tcp, &config);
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
static bool run_new_program(struct service *service, struct error *error)
{
    struct handover *handover = service->handover;

    handover_run(handover, service->new_program, error);
    handover->fds[FD_OLD_PROGRAM] = handover->fds[FD_PROGRAM];
    serve_go_back(handover, error);
    return false;
}

static bool run_hub(struct service *service, struct error *error)
{
    bool prepared = service->handover->taken
                        ? take_over(service, error)
                        : resolve_config(service, &service->settings->config, error) &&
                              bind_and_drop_root(service, error);
    struct server *server =
        prepared && start_children(service, error) ? open_hub(service, error) : NULL;

    if (!server) {
        retire_children(service);
        serve_go_back(service->handover, error);
        return false;
    }
    if (!server_run(server, error))
        return false;
    return service->upgrading ? run_new_program(service, error)
                              : children_are_alive(service->control, error);
}

bool serve(struct settings_in_use *settings, struct handover *handover, struct error *error)
{
    struct service service = {.settings = settings,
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

    bool ok = run_hub(&service, error);

    /* The children take a few seconds at most, and a second signal should not orphan them. */
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    for (int i = 0; i < HANDOVER_FDS; i++)
        if (i != FD_STATE_FOLDER)
            fd_close(&handover->fds[i]);
    retire_children(&service);
    members_free(&service.members);
    while (wait(NULL) > 0 || errno == EINTR)
        continue;
    return ok;
}
