#include "ui/replay/asciicast.h"

#include "base/clock.h"
#include "gfx/ansi_encoder.h"

enum { END_HOLD_MS = 2000 };

struct cast_writer {
    struct grid shown, next;
    struct buffer bytes;
};

static void add_output(struct buffer *out, int64_t ms, const char *text)
{
    buffer_printf(out, "[%d.%03d,\"o\",", (int)(ms / 1000), (int)(ms % 1000));
    buffer_add_json(out, text);
    buffer_printf(out, "]\n");
}

static void add_frame(struct buffer *out, struct cast_writer *cast_writer, struct ui *ui)
{
    ui_draw(ui, &cast_writer->next);
    display_convert_grid(&ui->display, &cast_writer->next);
    ansi_update(&cast_writer->bytes, &cast_writer->shown, &cast_writer->next, ui->display.depth);
    if (cast_writer->bytes.length > 0)
        add_output(out, ui->now, cast_writer->bytes.data);
    buffer_consume(&cast_writer->bytes, cast_writer->bytes.length);
}

static bool write_frames(struct buffer *out, struct cast_writer *cast_writer, struct ui *ui,
                         struct error *error)
{
    buffer_printf(out, "{\"version\":2,\"width\":%d,\"height\":%d,", cast_writer->next.width,
                  cast_writer->next.height);
    buffer_printf(out, "\"title\":\"boom\",\"env\":{\"TERM\":\"xterm-256color\"}}\n");
    add_output(out, 0, "\033[?25l");
    add_frame(out, cast_writer, ui);
    if (ui->needed_size.width > 0)
        return error_set(error, "this replay needs a size of %dx%d or more", ui->needed_size.width,
                         ui->needed_size.height);
    while (ui_next_wake(ui) != TIME_NEVER && !out->failed) {
        ui_advance(ui, ui_next_wake(ui));
        add_frame(out, cast_writer, ui);
    }
    add_output(out, ui->now + END_HOLD_MS, "\033[0m\033[?25h");
    return buffer_check(out, error) && buffer_check(&cast_writer->bytes, error);
}

bool asciicast_write(struct buffer *out, struct ui *ui, struct size window, struct error *error)
{
    struct cast_writer cast_writer = {0};
    bool ok;

    ui->unattended = true;
    ok = grid_resize(&cast_writer.next, window.width, window.height)
             ? write_frames(out, &cast_writer, ui, error)
             : error_set(error, "out of memory");
    grid_free(&cast_writer.shown);
    grid_free(&cast_writer.next);
    buffer_free(&cast_writer.bytes);
    return ok;
}
