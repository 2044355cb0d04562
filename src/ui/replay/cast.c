#include "ui/replay/cast.h"

#include <inttypes.h>
#include <stdlib.h>

#include "gfx/ansi.h"
#include "ui/match/stage.h"
#include "ui/replay/reel.h"

enum { LINGER_MS = 2000 };

struct camera {
    struct ui ui;
    struct reel reel;
    struct grid shown, next;
    struct buffer bytes;
};

static void add_header(struct buffer *out, const struct replay *replay, struct size window)
{
    buffer_printf(out, "{\"version\":2,\"width\":%d,\"height\":%d,", window.width, window.height);
    if (replay->played_at != 0)
        buffer_printf(out, "\"timestamp\":%" PRIu64 ",", replay->played_at);
    buffer_printf(out, "\"title\":");
    buffer_add_json(out, replay->plan.map.name);
    buffer_printf(out, ",\"env\":{\"TERM\":\"xterm-256color\"}}\n");
}

static void add_output(struct buffer *out, int64_t ms, const char *text)
{
    buffer_printf(out, "[%d.%03d,\"o\",", (int)(ms / 1000), (int)(ms % 1000));
    buffer_add_json(out, text);
    buffer_printf(out, "]\n");
}

static void add_frame(struct buffer *out, struct camera *camera)
{
    const struct match *match = &camera->reel.match;
    struct stage stage = {.world = &match->scene.world, .effects = &match->effects};

    grid_clear(&camera->next);
    stage_draw(&camera->ui, match, &stage, &camera->next);
    look_apply(&camera->ui.look, &camera->next);
    ansi_update(&camera->bytes, &camera->shown, &camera->next, camera->ui.look.depth);
    if (camera->bytes.length > 0)
        add_output(out, camera->ui.now, camera->bytes.data);
    buffer_consume(&camera->bytes, camera->bytes.length);
}

static bool film(struct buffer *out, struct camera *camera, struct size window, struct error *error)
{
    struct size least = stage_least(&camera->reel.playback.world);

    if (window.width < least.width || window.height < least.height)
        return error_set(error, "this replay needs %dx%d or more", least.width, least.height);
    if (!grid_resize(&camera->next, window.width, window.height))
        return error_set(error, "out of memory");
    add_header(out, camera->reel.playback.replay, window);
    add_output(out, 0, "\033[?25l");
    do {
        add_frame(out, camera);
        camera->ui.now += TICK_MS;
    } while (reel_step(&camera->ui, &camera->reel));
    add_output(out, camera->ui.now + LINGER_MS, "\033[0m\033[?25h");
    return !(out->failed || camera->bytes.failed) || error_set(error, "out of memory");
}

bool cast_write(struct buffer *out, const struct replay *replay, const struct look *look,
                struct size window, struct error *error)
{
    struct camera *camera = calloc(1, sizeof *camera);
    bool ok;

    if (!camera)
        return error_set(error, "out of memory");
    camera->ui.look = *look;
    reel_begin(&camera->reel, replay);
    ok = replay_verify(replay, error) && film(out, camera, window, error);
    grid_free(&camera->shown);
    grid_free(&camera->next);
    buffer_free(&camera->bytes);
    free(camera);
    return ok;
}
