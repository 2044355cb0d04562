#include "server/cluster/news.h"

#include <stdlib.h>
#include <string.h>

#include "hub/kept_rooms.h"
#include "server/jobs/reload.h"

static void kick(const struct server *server, const char *key_or_network, const char *goodbye)
{
    for (struct connection *it = server->connections; it; it = it->next)
        if (connection_is_here(it) && (strcmp(it->greeting.key, key_or_network) == 0 ||
                                       strcmp(it->network, key_or_network) == 0))
            connection_dismiss(it, goodbye);
}

bool news_take(struct cluster *cluster, struct wire *body)
{
    struct server *server = cluster->server;
    struct news news = {0};

    news_wire(body, &news);
    if (!wire_done(body))
        return false;
    if (news.kind == NEWS_ROOMS)
        cluster->beat_due = true;
    else if (news.kind == NEWS_CHAT)
        hub_say_in_lobby(server->hub, &news.who, news.text);
    else if (news.kind == NEWS_ANNOUNCEMENT)
        hub_announce(server->hub, news.text);
    else if (news.kind == NEWS_ROOM_NAME)
        kept_room_release(server->hub, news.text);
    else if (news.who.key[0])
        kick(server, news.who.key, news.text);
    return true;
}

void news_take_notification(void *server, const char *payload)
{
    reload_start(server, payload[0] ? (unsigned)strtoul(payload, NULL, 10) : RELOAD_ALL);
}
