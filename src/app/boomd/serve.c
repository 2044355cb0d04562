#include "app/boomd/serve.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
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
#include "base/fd.h"
#include "base/log.h"
#include "base/text.h"
#include "server/config/address_list.h"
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
    struct ports ports, metrics, cluster;
    char cluster_address[PORTS_NAME_SIZE];
    char state[FILE_PATH_SIZE];
    int control, spawner_control; /* to this program's listener and spawner */
    int new_program;              /* the file that an upgrade has checked, or -1 */
    bool upgrading;
};

/* Of a name with several addresses, only the first is used. */
static bool resolve_port(struct ports *ports, const char *name, const char *setting,
                         struct error *error)
{
    char host[CONFIG_TEXT_SIZE];
    int number;

    if (!*setting)
        return true;
    if (!address_split_port(setting, host, sizeof host, &number, error) ||
        !ports_resolve(ports, host, error))
        return error_prefix(error, "%s", name);
    ports->count = 1;
    ports->number = number;
    return true;
}

static bool is_wildcard(const struct port *port)
{
    char address[ADDRESS_SIZE];

    ports_address(&port->address, port->length, address);
    return strcmp(address, "0.0.0.0") == 0 || strcmp(address, "::") == 0;
}

static bool resolve_cluster(struct ports *ports, const struct server_config *config,
                            struct error *error)
{
    if (*config->cluster_listen && !*config->database)
        return error_set(error, "cluster-listen: nodes share PostgreSQL, so set `database` too");
    if (!resolve_port(ports, "cluster-listen", config->cluster_listen, error))
        return false;
    return ports->count == 0 || !is_wildcard(&ports->list[0]) ||
           error_set(
               error,
               "cluster-listen: name the one address at which the other nodes reach this one");
}

static bool resolve_config(struct service *service, const struct server_config *config,
                           struct error *error)
{
    gid_t unused;

    return ports_resolve(&service->ports, config->listen, error) &&
           resolve_port(&service->metrics, "metrics", config->metrics, error) &&
           resolve_cluster(&service->cluster, config, error) &&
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

/* With nothing better to go by, invitations name the one address served, or else the machine. */
static void fill_in_address(const struct service *service, struct server_config *config)
{
    const struct port *first = &service->ports.list[0];
    char address[ADDRESS_SIZE];

    ports_address(&first->address, first->length, address);
    if (!config->public_port)
        config->public_port = service->ports.number;
    if (*config->public_host)
        return;
    if (!is_wildcard(first) ||
        gethostname(config->public_host, sizeof config->public_host - 1) != 0)
        text_copy(config->public_host, sizeof config->public_host, address);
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
    fill_in_address(service, &fresh);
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

static bool open_port(struct ports *ports, const char *name, int *fd, struct error *error)
{
    if (ports->count == 0)
        return true;
    if (!ports_open(ports, ports->number, error))
        return error_prefix(error, "%s", name);
    *fd = ports->list[0].fd;
    return true;
}

static bool open_ports(struct service *service, struct error *error)
{
    int *fds = service->handover->fds;

    if (!ports_open(&service->ports, service->settings->config.port, error))
        return false;
    for (int i = 0; i < service->ports.count; i++)
        fds[FD_FIRST_PORT + i] = service->ports.list[i].fd;
    return open_port(&service->metrics, "metrics", &fds[FD_METRICS], error) &&
           open_port(&service->cluster, "cluster-listen", &fds[FD_CLUSTER], error);
}

/* Does all that may need root, and then gives root up. */
static bool bind_and_drop_root(struct service *service, struct error *error)
{
    const struct server_config *config = &service->settings->config;
    int *fds = service->handover->fds;

    umask(077);
    raise_descriptor_limit();
    handover_open_program(service->handover);
    if (!open_ports(service, error))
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
    return ports_adopt(&service->ports, &fds[FD_FIRST_PORT], PORTS_MAX, error) &&
           ports_adopt(&service->metrics, &fds[FD_METRICS], 1, error) &&
           ports_adopt(&service->cluster, &fds[FD_CLUSTER], 1, error);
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

    return listener_start(&service->settings->config, &service->ports, &given, &service->control,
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

static void log_addresses(const struct service *service, const struct server_config *config)
{
    char name[PORTS_NAME_SIZE];

    log_note("the state is in %s", service->state);
    if (service->metrics.count > 0) {
        ports_name(&service->metrics, 0, name);
        log_note("metrics on %s", name);
    }
    if (service->cluster.count > 0)
        log_note("cluster on %s", service->cluster_address);
    log_note("to play: ssh -p %d boom@%s", config->public_port, config->public_host);
    for (int i = 0; i < service->ports.count; i++) {
        ports_name(&service->ports, i, name);
        log_note("listening on %s", name);
    }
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
        .cluster_address = service->cluster.count > 0 ? service->cluster_address : NULL,
        .cluster = fds[FD_CLUSTER],
        .context = service,
        .reload = reload,
        .is_member = is_member,
        .bans_changed = bans_changed,
        .check_upgrade = check_upgrade,
        .hand_over = hand_over,
    };

    if (service->cluster.count > 0)
        ports_name(&service->cluster, 0, service->cluster_address);
    fill_in_address(service, &config);
    if (!members_load(&service->members, config.members, error))
        return NULL;

    struct server *server = server_open(&options, error);

    if (!server) {
        error_prefix(error, "%s", service->state);
        return NULL;
    }
    log_addresses(service, &config);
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
    bool placed = service->handover->taken
                      ? take_over(service, error)
                      : resolve_config(service, &service->settings->config, error) &&
                            bind_and_drop_root(service, error);
    struct server *server =
        placed && start_children(service, error) ? open_hub(service, error) : NULL;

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
