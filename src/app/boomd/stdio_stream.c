#include "app/boomd/stdio_stream.h"

#include <poll.h>
#include <unistd.h>

#include "base/file.h"
#include "server/ssh/child_process.h"
#include "server/ssh/sandbox.h"

enum { READ_SIZE = 4096 };

static bool read_input(struct buffer *input)
{
    char bytes[READ_SIZE];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);

    if (count > 0)
        buffer_add(input, bytes, (size_t)count);
    return count > 0 && !input->failed && input->length <= STREAM_INPUT_MAX;
}

static enum stream_status serve(struct stream_filter *filter, struct buffer *input,
                                struct buffer *output, struct error *error)
{
    struct pollfd watches[] = {{STDIN_FILENO, POLLIN, 0}, {filter->fd, POLLIN, 0}};

    poll(watches, COUNT(watches), poll_timeout(filter->due));
    if (watches[0].revents && !read_input(input))
        return STREAM_ENDED;

    struct stream_io io = {input, output, watches[1].revents != 0, clock_ms()};
    enum stream_status status = filter->step(filter, &io, error);

    if (output->length == 0)
        return status;
    if (!file_write_all(STDOUT_FILENO, output->data, output->length))
        return STREAM_ENDED;
    buffer_consume(output, output->length);
    return status;
}

bool stdio_stream_run(struct stream_filter *filter, bool sandbox, struct error *error)
{
    struct buffer input = {0}, output = {0};
    enum stream_status status = STREAM_OPEN;

    child_keep_only(&filter->fd, 1);
    if (sandbox && !sandbox_enter(SANDBOX_CLIENT, error))
        status = STREAM_FAILED;
    while (status == STREAM_OPEN)
        status = serve(filter, &input, &output, error);
    filter->close(filter);
    buffer_free(&input);
    buffer_free(&output);
    return status == STREAM_ENDED;
}
