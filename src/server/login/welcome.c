#include "server/login/welcome.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { SSH_PORT = 22 };

static void describe_server(const struct server_config *config, struct welcome *welcome)
{
    const char *line = config->motd;

    for (int i = 0; i < MOTD_LINES && *line; i++) {
        int length = (int)strcspn(line, "\n");

        snprintf(welcome->motd[i], sizeof welcome->motd[i], "%.*s", length, line);
        line += length + (line[length] != '\0');
    }
    welcome->expert = config->expert_bots;
    welcome_invite(config, welcome->invite);
}

void welcome_invite(const struct server_config *config, char invite[INVITE_SIZE])
{
    if (config->public_port == SSH_PORT)
        snprintf(invite, INVITE_SIZE, "boom@%s", config->public_host);
    else
        snprintf(invite, INVITE_SIZE, "-p %d boom@%s", config->public_port, config->public_host);
}

void welcome_send(struct connection *connection, const struct welcome *first)
{
    struct message message = {.type = MESSAGE_WELCOME, .welcome = *first};

    text_copy(message.welcome.name, sizeof message.welcome.name, connection->identity.name);
    message.welcome.keyed = connection->identity.key[0] != '\0';
    message.welcome.rating = connection->identity.rating;
    describe_server(&connection->server->config, &message.welcome);
    connection_send(connection, &message);
}
