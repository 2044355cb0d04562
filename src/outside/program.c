#include "outside/program.h"

#include <poll.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"

enum {
    EXIT_GRACE_US = 500 * 1000,
    LEFTOVER_READS = 16, /* more than a pipe holds */
};

bool program_start(struct program *program, const char *command, int stderr_fd, struct error *error)
{
    *program = (struct program){.command = command, .stderr_fd = stderr_fd};
    if (!process_start(&program->process, command, error))
        return false;
    process_send(&program->process, CONVERSATION_HELLO, strlen(CONVERSATION_HELLO));
    return true;
}

void program_show(struct program *program, const struct outside_view *view)
{
    conversation_show(&program->conversation, view, &program->lines);
    process_send(&program->process, program->lines.data, program->lines.length);
    buffer_consume(&program->lines, program->lines.length);
}

bool program_blame(const struct program *program, struct error *error)
{
    const char *name = program->conversation.name;

    return name[0] ? error_prefix(error, "bot %s (%.100s)", name, program->command)
                   : error_prefix(error, "bot '%.100s'", program->command);
}

bool program_has_warning(const struct program *program, struct error *warning)
{
    if (!program->conversation.unknown_field[0])
        return false;
    error_set(warning,
              "the field '%s' of its answers means nothing (valid: tick, move, bomb, detonate)",
              program->conversation.unknown_field);
    program_blame(program, warning);
    return true;
}

/* Sleeps until something happens, and deals with it. Returns false once the bot has gone. */
static bool exchange(struct program *program, int64_t deadline_us)
{
    struct process *process = &program->process;
    struct pollfd fds[PROCESS_STREAMS];
    char bytes[CONVERSATION_LINE_MAX];
    int64_t left_us = time_later(deadline_us - clock_us(), 0);

    process_watch(process, fds);
    if (poll(fds, PROCESS_STREAMS, (int)((left_us + 999) / 1000)) <= 0)
        return true;
    if (fds[PROCESS_STDIN].revents)
        process_flush(process);
    if (fds[PROCESS_STDERR].revents)
        process_read_stderr(process, program->stderr_fd);
    if (!fds[PROCESS_STDOUT].revents)
        return !fds[PROCESS_EXIT_PIPE].revents;
    buffer_add(&program->input, bytes,
               process_receive(process, PROCESS_STDOUT, bytes, sizeof bytes));
    return true;
}

static int end(struct program *program)
{
    int status = process_end(&program->process);

    for (int i = 0;
         i < LEFTOVER_READS && process_read_stderr(&program->process, program->stderr_fd); i++)
        continue;
    return status;
}

static void explain_exit(struct program *program, struct error *error)
{
    char words[PROCESS_STATUS_SIZE];

    process_status_text(end(program), words);

    char *tail = text_trim(program->process.tail);
    const char *last = strrchr(tail, '\n');

    if (program->stderr_fd < 0 && tail[0])
        error_set(error, "it %s, saying '%s'", words, last ? last + 1 : tail);
    else if (program->conversation.name[0])
        error_set(error, "it %s at tick %d", words, program->conversation.asked_tick);
    else
        error_set(error, "it %s before it answered hello", words);
}

enum conversation_status program_read(struct program *program, int64_t deadline_us,
                                      struct outside_answer *answer, struct error *error)
{
    struct conversation *conversation = &program->conversation;
    enum conversation_status status =
        conversation_read(conversation, &program->input, answer, error);

    while (status == CONVERSATION_WAITING) {
        if (exchange(program, deadline_us)) {
            status = conversation_read(conversation, &program->input, answer, error);
        } else {
            explain_exit(program, error);
            status = CONVERSATION_FAILED;
        }
        if (clock_us() >= deadline_us)
            break;
    }
    if (status == CONVERSATION_FAILED) {
        end(program);
        program_blame(program, error);
    }
    return status;
}

void program_close(struct program *program)
{
    int64_t deadline_us = clock_us() + EXIT_GRACE_US;

    process_end_input(&program->process);
    while (program->process.supervisor && clock_us() < deadline_us &&
           exchange(program, deadline_us))
        buffer_free(&program->input);
    end(program);
    process_close(&program->process);
    buffer_free(&program->input);
    buffer_free(&program->lines);
}
