#include "ui/replay/asciicast.h"

#include "gfx/ansi_encoder.h"

enum { LINGER_MS = 2000 };

struct camera {
    struct grid shown, next;
    struct buffer bytes;
};

static void add_output(struct buffer *out, int64_t ms, const char *text)
{
    buffer_printf(out, "[%d.%03d,\"o\",", (int)(ms / 1000), (int)(ms % 1000));
    buffer_add_json(out, text);
    buffer_printf(out, "]\n");
}

static void add_frame(struct buffer *out, struct camera *camera, struct ui *ui)
{
    ui_draw(ui, &camera->next);
    display_convert_grid(&ui->display, &camera->next);
    ansi_update(&camera->bytes, &camera->shown, &camera->next, ui->display.depth);
    if (camera->bytes.length > 0)
        add_output(out, ui->now, camera->bytes.data);
    buffer_consume(&camera->bytes, camera->bytes.length);
}

static bool film(struct buffer *out, struct camera *camera, struct ui *ui, struct error *error)
{
    buffer_printf(out, "{\"version\":2,\"width\":%d,\"height\":%d,", camera->next.width,
                  camera->next.height);
    buffer_printf(out, "\"title\":\"boom\",\"env\":{\"TERM\":\"xterm-256color\"}}\n");
    add_output(out, 0, "\033[?25l");
    add_frame(out, camera, ui);
    if (ui->cramped.width > 0)
        return error_set(error, "this replay needs a size of %dx%d or more", ui->cramped.width,
                         ui->cramped.height);
    while (ui_next_wake(ui) != UI_NEVER && !out->failed) {
        ui_advance(ui, ui_next_wake(ui));
        add_frame(out, camera, ui);
    }
    add_output(out, ui->now + LINGER_MS, "\033[0m\033[?25h");
    return buffer_check(out, error) && buffer_check(&camera->bytes, error);
}

bool asciicast_write(struct buffer *out, struct ui *ui, struct size window, struct error *error)
{
    struct camera camera = {0};
    bool ok;

    ui->unattended = true;
    ok = grid_resize(&camera.next, window.width, window.height) ? film(out, &camera, ui, error)
                                                                : error_set(error, "out of memory");
    grid_free(&camera.shown);
    grid_free(&camera.next);
    buffer_free(&camera.bytes);
    return ok;
}
