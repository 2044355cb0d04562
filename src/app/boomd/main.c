/* boomd: the game's SSH server. */
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "app/boomd/force_command.h"
#include "app/boomd/serve.h"
#include "base/options.h"
#include "server/records/db_copy.h"
#include "server/server.h"

enum {
    CONFIG,
    LISTEN,
    PORT,
    STATE_DIR,
    SET,
    TAKE_OVER,
    CHECK,
    COPY,
    SCREEN,
    SHOW_HELP,
    SHOW_VERSION
};

static const struct option_spec specs[] = {
    [CONFIG] = {"config", 'c', "FILE", "read the settings from FILE"},
    [LISTEN] = {"listen", 'l', "ADDRESS", "listen there only (default: all IPv4 and IPv6)"},
    [PORT] = {"port", 'p', "N", "listen on port N (default: 2222; 0 picks a free one)"},
    [STATE_DIR] = {"state-dir", 0, "DIR", "keep the host key and the database in DIR"},
    [SET] = {"set", 0, "KEY=VALUE", "override a setting of the file; may be repeated"},
    [TAKE_OVER] = {HANDOVER_OPTION, 0, "FDS", NULL},
    [CHECK] = {"check-config", 0, NULL, "check the settings, and exit"},
    [COPY] = {"copy-records", 0, "FILE", "copy an SQLite file's records into `database`, and exit"},
    [SCREEN] = {"screen", 0, NULL, "serve one player, as the ForceCommand of an sshd"},
    [SHOW_HELP] = {"help", 'h', NULL, "show this help"},
    [SHOW_VERSION] = {"version", 'V', NULL, "show the version"},
};

struct arguments {
    int action; /* CHECK, COPY, SCREEN, SHOW_HELP or SHOW_VERSION; otherwise it serves */
    const char *config_path;
    struct handover handover;
    const char *records_path;
};

static void print_settings(void)
{
    struct server_config defaults;
    char value[CONFIG_PATH_SIZE];

    server_config_default(&defaults);
    for (int i = 0; i < server_config_field_count; i++) {
        const struct field *field = &server_config_fields[i];

        field_format(field, &defaults, value, sizeof value);
        printf("  %-20s %-8s %s\n", field->name, value, field->help);
    }
    printf("  %-29s %s\n", "motd", "a line of the message of the day");
    printf("  %-29s %s\n", "admin-key", "the SHA256 fingerprint of an admin's key");
}

static void print_help(void)
{
    puts("usage: boomd [OPTIONS]\n\n"
         "Serves boom over SSH. It stays in the foreground, logs to stderr and needs no\n"
         "configuration. SIGHUP reloads the settings, SIGUSR2 upgrades it in place, and\n"
         "SIGTERM stops it.\n\nOptions:");
    options_print(specs, COUNT(specs), stdout);
    puts("\nSettings and their defaults (a limit of 0 is no limit; see boomd.ini(5)):");
    print_settings();
    puts("\nExamples:\n"
         "  boomd                                   then: ssh -p 2222 boom@localhost\n"
         "  boomd --listen 127.0.0.1 --port 0       on a free port, for this machine only\n"
         "  boomd --set max-players=16 --set 'motd=Welcome to the office league'\n"
         "  boomd --config boomd.ini --check-config");
}

static bool take_option(struct arguments *arguments, struct config_sources *sources, int found,
                        const char *value, struct error *error)
{
    switch (found) {
    case OPTIONS_WRONG:
        return false;
    case OPTIONS_OPERAND:
        return error_set(error, "unexpected '%.60s' (see boomd --help)", value);
    case CONFIG:
        arguments->config_path = value;
        return true;
    case COPY:
        arguments->records_path = value;
        arguments->action = max_int(arguments->action, found);
        return true;
    case TAKE_OVER:
        return handover_take(&arguments->handover, value, error);
    case SET:
        return config_sources_assign(sources, value, error);
    case LISTEN:
    case PORT:
    case STATE_DIR:
        return config_sources_override(sources, specs[found].name, value, error);
    default:
        arguments->action = max_int(arguments->action, found);
        return true;
    }
}

static bool parse_arguments(struct arguments *arguments, struct config_sources *sources,
                            char **words, struct error *error)
{
    struct options options = {.specs = specs, .count = COUNT(specs), .words = words};

    for (int found; (found = options_next(&options, error)) != OPTIONS_END;)
        if (!take_option(arguments, sources, found, options.value, error))
            return false;
    return true;
}

static bool load(struct settings_in_use *settings, const struct arguments *arguments,
                 struct error *error)
{
    const int *fds = arguments->handover.fds;

    if (!config_sources_open(&settings->sources, arguments->config_path, fds[FD_CONFIG_FOLDER],
                             fds[FD_CONFIG_FILE], error) ||
        !config_sources_read(&settings->sources, &settings->typed, error))
        return false;
    settings->config = settings->typed;
    return config_sources_catalog(&settings->config, &settings->catalog, error) &&
           config_sources_check(&settings->config, &settings->catalog, error);
}

static int copy_records(const char *path, const struct server_config *config)
{
    struct error error;
    int64_t count;

    if (!*config->database) {
        error_set(&error, "--copy-records needs the setting `database`, to copy them to");
        return error_report(&error, "boomd", STATUS_USAGE);
    }
    if (!db_copy(path, config->database, &count, &error))
        return error_report(&error, "boomd", STATUS_FAILED);
    printf("%s: copied %" PRId64 " rows\n", path, count);
    return STATUS_OK;
}

static int run(struct arguments *arguments, struct settings_in_use *settings)
{
    struct error error;

    if (!load(settings, arguments, &error)) {
        serve_go_back(&arguments->handover, &error);
        return error_report(&error, "boomd", STATUS_FAILED);
    }
    if (arguments->action == CHECK && arguments->handover.taken)
        return fputs(UPGRADE_READY, stdout) == EOF ? STATUS_FAILED : STATUS_OK;
    if (arguments->action == COPY)
        return copy_records(arguments->records_path, &settings->config);
    if (arguments->action == SCREEN)
        return force_command_run(&settings->config, &settings->catalog,
                                 arguments->handover.arguments);
    if (!(arguments->action == CHECK ? serve_check(settings, &error)
                                     : serve(settings, &arguments->handover, &error)))
        return error_report(&error, "boomd", STATUS_FAILED);
    if (arguments->action == CHECK)
        printf("%s: ok\n", settings->sources.path ? settings->sources.path : "the settings");
    return STATUS_OK;
}

/* Started with stderr closed, the server would write its log into whatever it opened first. */
static void fill_standard_descriptors(void)
{
    int fd;

    do
        fd = open("/dev/null", O_RDWR);
    while (fd >= 0 && fd <= STDERR_FILENO);
    if (fd >= 0)
        close(fd);
}

int main(int argc, char **argv)
{
    static struct settings_in_use settings;
    struct arguments arguments = {0};
    struct error error;
    int status = STATUS_OK;

    fill_standard_descriptors();
    handover_begin(&arguments.handover, argv);
    if (!parse_arguments(&arguments, &settings.sources, argv + (argc > 0), &error)) {
        serve_go_back(&arguments.handover, &error);
        return error_report(&error, "boomd", STATUS_USAGE);
    }
    if (arguments.action == SHOW_HELP)
        print_help();
    else if (arguments.action == SHOW_VERSION)
        puts("boomd " PACKAGE_VERSION);
    else
        status = run(&arguments, &settings);
    catalog_free(&settings.catalog);
    if (fflush(stdout) == 0)
        return status;
    error_system(&error, "cannot write");
    return error_report(&error, "boomd", STATUS_FAILED);
}
