#include "app/boom/live_bots.h"

#include <stdio.h>
#include <unistd.h>

#include "hub/local_hub.h"

/*
 * The loop has no room for the bots' pipes, so it looks at them this often while one is thinking.
 */
enum { LOOK_MS = 1 };

static void show(void *peer, const struct outside_view *view)
{
    struct live_bot *bot = peer;

    if (bot->failed || !bot->program.conversation.name[0])
        return;
    program_show(&bot->program, view);
    bot->awaited = !view->world.over;
}

static void dismiss(void *peer, const char *why)
{
    struct live_bot *bot = peer;
    const struct program *program = &bot->program;

    if (bot->failed)
        return;
    if (program->conversation.name[0] && program->input.length == 0)
        error_set(&bot->error, "%s", why);
    else
        conversation_explain_silence(&program->conversation, &program->input,
                                     OUTSIDE_SILENCE_SECONDS, &bot->error);
    program_blame(program, &bot->error);
    bot->failed = true;
}

static void take_name(struct live_bot *bot)
{
    struct identity identity = {0};

    snprintf(identity.name, sizeof identity.name, OUTSIDE_BOT_MARK "%.59s",
             bot->program.conversation.name);
    hub_identify_bot(bot->seat, &identity);
}

static void serve(const struct live_bots *bots, struct live_bot *bot)
{
    enum conversation_status status;
    struct outside_answer answer;

    while (!bot->failed && (status = program_read(&bot->program, 0, &answer, &bot->error)) !=
                               CONVERSATION_WAITING) {
        bot->failed = status == CONVERSATION_FAILED;
        bot->awaited = false;
        if (status == CONVERSATION_NAMED)
            take_name(bot);
        if (status == CONVERSATION_ANSWERED)
            hub_receive_answer(bot->seat, &answer);
    }
    if (!bot->failed)
        return;
    ui_toast(bots->ui, INK_BAD, "%s", bot->error.text);
    process_end(&bot->program.process);
    bot->ended = true;
}

static enum hub_client_status receive(struct hub_client *client, int64_t now_ms,
                                      struct message *message)
{
    struct live_bots *bots = (struct live_bots *)client;

    hub_set_time(local_hub_of(bots->local), now_ms);
    for (int i = 0; i < bots->count; i++)
        if (!bots->list[i].ended)
            serve(bots, &bots->list[i]);
    return hub_client_receive(bots->local, now_ms, message);
}

static void send_request(struct hub_client *client, const struct request *request)
{
    hub_client_send(((struct live_bots *)client)->local, request);
}

static int64_t due(const struct hub_client *client)
{
    const struct live_bots *bots = (const struct live_bots *)client;

    for (int i = 0; i < bots->count; i++)
        if (!bots->list[i].ended && bots->list[i].awaited)
            return time_sooner(hub_client_due(bots->local), clock_ms() + LOOK_MS);
    return hub_client_due(bots->local);
}

static void close_all(struct hub_client *client)
{
    struct live_bots *bots = (struct live_bots *)client;

    for (int i = 0; i < bots->count; i++) {
        if (bots->list[i].seat)
            hub_detach_bot(bots->list[i].seat, false);
        program_close(&bots->list[i].program);
    }
    hub_client_close(bots->local);
}

bool live_bots_start(struct live_bots *bots, struct ui *ui, const char *const *commands, int count,
                     struct error *error)
{
    static const struct hub_client_ops ops = {send_request, receive, due, close_all};
    static const struct outside_hooks hooks = {show, dismiss, NULL};
    static const struct identity unnamed = {.name = OUTSIDE_BOT_MARK "?"};

    if (count == 0)
        return true;
    *bots = (struct live_bots){.client = {.ops = &ops, .fd = -1}, .local = ui->link, .ui = ui};
    ui->link = &bots->client;
    for (int i = 0; i < count; i++) {
        struct live_bot *bot = &bots->list[bots->count++];

        /* On the game's own terminal, a bot's stderr would spoil the picture. */
        if (!program_start(&bot->program, commands[i], isatty(STDERR_FILENO) ? -1 : STDERR_FILENO,
                           error))
            return false;
        bot->seat = hub_attach_bot(local_hub_of(bots->local), &unnamed, &hooks, bot);
        if (!bot->seat)
            return error_set(error, "out of memory");
    }
    return true;
}

bool live_bots_report(const struct live_bots *bots)
{
    struct error warning;
    bool failed = false;

    for (const struct live_bot *bot = bots->list; bot < bots->list + bots->count; bot++) {
        if (program_has_warning(&bot->program, &warning))
            error_report(&warning, "boom", STATUS_OK);
        if (bot->failed)
            error_report(&bot->error, "boom", STATUS_FAILED);
        failed |= bot->failed;
    }
    return failed;
}
