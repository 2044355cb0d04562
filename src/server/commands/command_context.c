#include "server/commands/command_context.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *command_word(struct command_context *call)
{
    char *word = call->rest + strspn(call->rest, " ");
    char ends[] = " ";

    if (*word == '"' || *word == '\'')
        ends[0] = *word++;
    call->rest = word + strcspn(word, ends);
    if (*call->rest)
        *call->rest++ = '\0';
    call->rest += strspn(call->rest, " ");
    return word;
}

static int count_words(const char *text)
{
    char copy[COMMAND_LINE_SIZE];
    struct command_context call = {.rest = copy};
    int count = 0;

    snprintf(copy, sizeof copy, "%s", text);
    for (; *call.rest; count++)
        command_word(&call);
    return count;
}

void command_dispatch(struct command_context *call, const char *prefix,
                      const struct command_spec *verbs, int count)
{
    struct names names = {&verbs[0].name, sizeof *verbs, count};
    struct error error;
    int index = parse_name(command_word(call), &names, "command", &error);
    int words = count_words(call->rest);

    if (index < 0) {
        command_fail(call->connection, STATUS_USAGE, "%s", error.text);
        return;
    }
    call->verb = &verbs[index];
    if (words < call->verb->least || words > call->verb->most)
        command_fail(call->connection, STATUS_USAGE, "usage: %s%s %s", prefix, call->verb->name,
                     call->verb->usage[0] ? call->verb->usage : "[--json]");
    else
        call->verb->run(call);
}

void command_list_verbs(struct table *table, const char *prefix, const struct command_spec *verbs,
                        int count)
{
    for (const struct command_spec *verb = verbs; verb < verbs + count; verb++) {
        char command[COMMAND_LINE_SIZE];

        if (!verb->help)
            continue;
        snprintf(command, sizeof command, "%s%s%s%s", prefix, verb->name, verb->usage[0] ? " " : "",
                 verb->usage);
        table_text(table, command);
        table_text(table, verb->help);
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
    connection_part(connection, &(struct message){.type = MESSAGE_EXIT, .status = status});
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

void command_say(struct connection *connection, bool json, const char *format, ...)
{
    struct buffer out = {0};
    char text[2 * COMMAND_LINE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (json) {
        buffer_printf(&out, "{\"result\":");
        buffer_add_json(&out, text);
    }
    buffer_printf(&out, "%s\n", json ? "}" : text);
    command_reply(connection, &out);
}
