#include "crowd_probe.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"

enum { JOIN_MS = 30000, COUNTDOWN_MS = 5000, PICTURE_MS = 1000, RETRY_MS = 100 };

struct probe {
    struct crowd_client *client;
    const struct crowd_client_ops *ops;
    struct error *error;
    bool ended;
};

/* The arena is half blocks and coloured spaces, or images. The clock, which changes too, is not. */
static bool shows_arena(const struct probe *probe)
{
    const char *text = probe->client->link.unread.data + probe->client->terminal.scanned;

    if (probe->ops == &crowd_kitty)
        return strstr(text, "\033_Ga=p");
    return strstr(text, "▄") || strstr(text, "m ");
}

/* Reads until some of the arena is drawn, and returns whether that was before the deadline. */
static bool await_arena(struct probe *probe, int64_t deadline_ms)
{
    struct crowd_link *link = &probe->client->link;
    bool shown = false;

    while (!shown && !probe->ended && clock_ms() < deadline_ms) {
        poll(&(struct pollfd){link->fd, POLLIN, 0}, 1,
             clamp_int((int)(deadline_ms - clock_ms()), 1, RETRY_MS));
        probe->ended = crowd_link_read(link, probe->error) == CROWD_LINK_ENDED;
        if (!probe->ended && link->packets > 0) {
            shown = shows_arena(probe);
            probe->ops->receive(probe->client);
        }
    }
    return shown;
}

static void await_stillness(struct probe *probe, int pause_ms)
{
    while (await_arena(probe, clock_ms() + pause_ms))
        continue;
}

static bool await_round(struct probe *probe)
{
    int64_t deadline = clock_ms() + JOIN_MS;

    probe->client->round_keys = 1;
    while (probe->client->round_keys > 0)
        if (!await_arena(probe, deadline) && probe->client->round_keys > 0)
            return !probe->ended && error_set(probe->error, "no round began");
    for (deadline = clock_ms() + COUNTDOWN_MS; await_arena(probe, deadline);)
        continue;
    return true;
}

/* It has the top left start, among idle bots: up and left are walls, and it only turns to them. */
bool crowd_probe(struct crowd_client *client, const struct crowd_client_ops *ops, int samples,
                 struct error *error)
{
    struct probe probe = {client, ops, error, false};

    if (!crowd_link_open(&client->link, error) || !await_round(&probe))
        return false;
    for (int i = 0; i < samples; i++) {
        /* The pauses spread the keys evenly over a tick, so that luck has no part in the mean. */
        await_stillness(&probe, TICK_MS + 10 + i % TICK_MS);

        int64_t pressed = clock_us();

        ops->press(client, (struct command){.dir = i % 2 ? DIR_LEFT : DIR_UP});
        await_arena(&probe, clock_ms() + PICTURE_MS);
        if (probe.ended)
            return false;
        printf("%lld\n", (long long)(clock_us() - pressed));
    }
    return true;
}
