#include "server/commands/command_context.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

void command_dispatch(struct command_context *context, const char *prefix,
                      const struct command_spec *commands, int count)
{
    struct names names = {&commands[0].name, sizeof *commands, count};
    struct error error;
    int index = parse_name(command_word(&context->rest), &names, "command", &error);
    int words = command_count_words(context->rest);

    if (index < 0) {
        command_fail(context->connection, STATUS_USAGE, "%s", error.text);
        return;
    }
    context->spec = &commands[index];
    if (words < context->spec->min_words || words > context->spec->max_words)
        command_fail(context->connection, STATUS_USAGE, "usage: %s%s %s", prefix,
                     context->spec->name,
                     context->spec->usage[0] ? context->spec->usage : "[--json]");
    else
        context->spec->run(context);
}

void command_add_help(struct table *table, const char *prefix, const struct command_spec *commands,
                      int count)
{
    for (const struct command_spec *spec = commands; spec < commands + count; spec++) {
        char command[COMMAND_LINE_SIZE];

        if (!spec->help)
            continue;
        snprintf(command, sizeof command, "%s%s%s%s", prefix, spec->name, spec->usage[0] ? " " : "",
                 spec->usage);
        table_text(table, command);
        table_text(table, spec->help);
    }
}

static void finish(struct connection *connection, const char *bytes, size_t size, int status)
{
    struct message message = {.type = MESSAGE_OUTPUT, .output.is_error = status != STATUS_OK};

    for (size_t at = 0; at < size; at += CHUNK_MAX) {
        message.output.length = size - at < CHUNK_MAX ? (int)(size - at) : CHUNK_MAX;
        memcpy(message.output.bytes, bytes + at, (size_t)message.output.length);
        connection_send(connection, &message);
    }
    connection_close(connection, &(struct message){.type = MESSAGE_EXIT, .status = status});
}

void command_fail(struct connection *connection, int status, const char *format, ...)
{
    struct error error;
    char line[sizeof error.text + 16];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(error.text, sizeof error.text, format, arguments);
    va_end(arguments);
    snprintf(line, sizeof line, "boomd: %s\n", error.text);
    finish(connection, line, strlen(line), status);
}

static void refuse(const struct requester *requester, const char *why)
{
    command_fail(requester->connection, STATUS_FAILED, "%s", why);
}

struct requester command_requester(const struct command_context *context)
{
    struct requester requester = {context->connection, .json = context->json, .refuse = refuse};

    text_copy(requester.key, sizeof requester.key, context->connection->greeting.key);
    return requester;
}

void command_reply(struct connection *connection, struct buffer *out)
{
    if (out->failed)
        command_fail(connection, STATUS_FAILED, "out of memory");
    else
        finish(connection, out->data, out->length, STATUS_OK);
    buffer_free(out);
}

void command_reply_rows(struct connection *connection, bool json, struct table *table,
                        const char *name, const char *if_empty)
{
    struct buffer out = {0};

    table_print(table, name, if_empty, json, &out);
    command_reply(connection, &out);
}

void command_reply_one(struct connection *connection, bool json, struct table *table)
{
    struct buffer out = {0};

    table_print_one(table, json, &out);
    command_reply(connection, &out);
}

void command_reply_text(struct connection *connection, bool json, const char *format, ...)
{
    struct buffer out = {0};
    char text[2 * COMMAND_LINE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (json) {
        struct table table = {.columns = (const char *const[]){"result", NULL}};

        table_text(&table, text);
        table_print_one(&table, true, &out);
    } else {
        buffer_printf(&out, "%s\n", text);
    }
    command_reply(connection, &out);
}

void command_print_outcome(const struct requester *requester, const char *text)
{
    command_reply_text(requester->connection, requester->json, "%s", text);
}
