/* Fuzz targets for single values, as typed on a command line or in a setting. */
#include <stdlib.h>
#include <string.h>

#include "base/day.h"
#include "base/graphics_option.h"
#include "fuzz/fixtures.h"
#include "fuzz/targets.h"
#include "hub/code.h"
#include "proto/community.h"
#include "proto/network_address.h"
#include "proto/ssh_command.h"
#include "proto/ssh_target.h"
#include "server/commands/command_words.h"
#include "server/config/address_list.h"
#include "server/config/database_uri.h"

static struct error error;

static bool run_ssh_command(const char *bytes, size_t size)
{
    char *line = strndup(bytes, size);
    struct ssh_command ssh_command;
    bool ok = line && ssh_command_parse(&ssh_command, line, &error);

    free(line);
    return ok;
}

/* Takes a line apart as the server's commands do. Each word is tried as an upload's name. */
static bool run_text_command(const char *bytes, size_t size)
{
    char *line = strndup(bytes, size < COMMAND_LINE_SIZE ? size : COMMAND_LINE_SIZE - 1);
    char value[COMMAND_LINE_SIZE], *rest = line;
    struct upload_name name, again;

    require(line != NULL);
    command_take_flag(&rest, "--json");

    bool has_value = command_take_value(&rest, "--size", value);

    for (int left = command_count_words(rest); left > 0; left--)
        if (upload_name_parse(&name, CONTENT_MAP, command_word(&rest), &error))
            require(upload_name_parse(&again, CONTENT_MAP, name.name, &error) &&
                    strcmp(name.name, again.name) == 0 && !strpbrk(name.name, "/. "));
    require(*rest == '\0');
    free(line);
    return has_value;
}

static bool run_duration(const char *bytes, size_t size)
{
    char *text = strndup(bytes, size);
    int seconds;
    bool ok = text && parse_duration(text, &seconds, &error);

    free(text);
    return ok;
}

static bool run_ssh_target(const char *bytes, size_t size)
{
    char *text = strndup(bytes, size);
    struct ssh_target target;
    bool ok = text && ssh_target_parse(&target, text, &error);

    free(text);
    if (ok && (target.host[0] == '-' || strpbrk(target.host, " $`;|&'\"\n")))
        abort();
    return ok;
}

/* A day must come back from its own spelling, and a network too. */
static bool parse_value(const char *text)
{
    char spelt[DAY_TEXT_SIZE], network[ADDRESS_SIZE], again[ADDRESS_SIZE], code[ROOM_CODE_SIZE];
    struct graphics_option graphics;
    int day, same_day, port;

    if (day_parse(text, &day, &error))
        require(day_parse(day_format(day, spelt), &same_day, &error) && same_day == day);
    if (address_network(text, network))
        require(address_network(network, again) && strcmp(network, again) == 0);
    if (address_list_check(text, &error))
        address_list_has(text, "192.0.2.1");
    address_list_has("10.0.0.0/8, 2001:db8::/32", text);
    address_split_port(text, network, sizeof network, &port, &error);
    graphics_option_parse(&graphics, text, &error);
    code_choose(code, text, &error);
    return database_uri_check(text, &error);
}

/* Each line goes to the parsers of days, addresses, codes and the database's URI. */
static bool run_values(const char *bytes, size_t size)
{
    char *text = strndup(bytes, size), *rest = NULL;
    bool has_uri = false;

    require(text != NULL);
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        has_uri |= parse_value(line);
    free(text);
    return has_uri;
}

const struct fuzz_target word_targets[] = {
    {"ssh-command", run_ssh_command, .text = "--ascii join ABCD --no-color"},
    {"text-command", run_text_command, .text = "cup open 'Friday Cup' --size=8 --json my_map"},
    {"ssh-target", run_ssh_target, .text = "ann@[::1]:2222"},
    {"duration", run_duration, .text = "1w2d3h4m5s"},
    {"values", run_values,
     .text = "postgresql://boom@db:5432/boom?passfile=/p\n2026-02-28\n[::1]:9100\n"
             "10.0.0.0/8, 2001:db8::/32\n::ffff:192.0.2.1\nfriday-club\nsixel\n"},
    {0},
};
