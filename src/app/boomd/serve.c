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
#include "app/boomd/remote_client.h"
#include "app/boomd/state_dir.h"
#include "app/boomd/system_user.h"
#include "base/fd.h"
#include "base/log.h"
#include "base/text.h"
#include "server/server.h"
#include "server/ssh/listener.h"
#include "server/ssh/sandbox.h"
#include "term/modes.h"

struct service {
    struct settings_in_use *settings;
    struct system_user account;
    struct ports ports;
    char state[FILE_PATH_SIZE];
    int hub_socket, hub_accept, control; /* the hub's ends */
};

static bool resolve_config(struct service *service, const struct server_config *config,
                           struct error *error)
{
    gid_t unused;

    return ports_resolve(&service->ports, config->listen, error) &&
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
    return resolve_config(&service, &config, error);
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
    if ((strcmp(address, "0.0.0.0") != 0 && strcmp(address, "::") != 0) ||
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
    if (!config_sources_check(&fresh, &settings->catalog, error))
        return false;
    if (needs_restart)
        log_note("warning: the change to %s takes a restart", needs_restart);
    fill_in_address(service, &fresh);
    listener_send_config(service->control, &fresh);
    *config = fresh;
    return true;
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

    umask(077);
    raise_descriptor_limit();
    if (!ports_open(&service->ports, config->port, error))
        return false;
    if (*config->socket) {
        service->hub_socket =
            hub_socket_open(config->socket, config->socket_group, &service->account, error);
        if (service->hub_socket < 0)
            return false;
    }
    return state_dir_enter(service->state, &service->account, error) &&
           system_user_assume(&service->account, error);
}

static bool start_spawner(struct service *service, struct relay_fds *relay_fds, struct error *error)
{
    struct settings_in_use *settings = service->settings;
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
    return spawner_start(&launcher, &relay_fds->spawner, error) > 0;
}

static bool start_children(struct service *service, struct error *error)
{
    struct relay_fds relay_fds = {.spawner = -1, .reset = MODES_ALL_OFF};
    int hub_accept[2];

    if (socketpair(AF_UNIX, SOCK_DGRAM, 0, hub_accept) != 0)
        return error_system(error, "cannot make a socket");
    service->hub_accept = hub_accept[0];
    relay_fds.hub_accept = hub_accept[1];
    sandbox_guard_memory();

    bool ok = start_spawner(service, &relay_fds, error) &&
              (listener_start(&service->settings->config, &service->ports, &relay_fds,
                              &service->control, error) > 0 ||
               error_prefix(error, "%s", service->state));

    fd_close(&relay_fds.hub_accept);
    fd_close(&relay_fds.spawner);
    ports_close(&service->ports);
    return ok;
}

static void log_addresses(const struct service *service, const struct server_config *config)
{
    char name[PORTS_NAME_SIZE];

    log_note("the state is in %s", service->state);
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

static bool run_hub(struct service *service, struct error *error)
{
    struct server_config config = service->settings->config;
    struct server_options options = {
        .config = &config,
        .catalog = &service->settings->catalog,
        .database = *config.database ? config.database : STATE_DATABASE,
        .stop_fd = service->control,
        .hub_accept = service->hub_accept,
        .socket = service->hub_socket,
        .context = service,
        .reload = reload,
        .bans_changed = bans_changed,
    };

    fill_in_address(service, &config);

    struct server *server = server_open(&options, error);

    if (!server)
        return error_prefix(error, "%s", service->state);
    log_addresses(service, &config);
    return server_run(server, error) && children_are_alive(service->control, error);
}

bool serve(struct settings_in_use *settings, struct error *error)
{
    struct service service = {
        .settings = settings, .hub_socket = -1, .hub_accept = -1, .control = -1};

    signal(SIGHUP, SIG_IGN); /* until the hub can act on it */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);

    bool ok = resolve_config(&service, &settings->config, error) &&
              bind_and_drop_root(&service, error) && start_children(&service, error) &&
              run_hub(&service, error);

    /* The children take a few seconds at most, and a second signal should not orphan them. */
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    fd_close(&service.hub_socket);
    fd_close(&service.hub_accept);
    fd_close(&service.control);
    while (wait(NULL) > 0 || errno == EINTR)
        continue;
    return ok;
}
