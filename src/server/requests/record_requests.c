#include "server/requests/record_requests.h"

#include <string.h>

#include "server/jobs/text_queue.h"
#include "server/login/identity.h"
#include "server/queries/daily_queries.h"
#include "server/queries/player_queries.h"
#include "server/queries/replay_queries.h"

static void send_leaderboard(const struct requester *requester,
                             const struct leaderboard *leaderboard)
{
    connection_send(requester->connection,
                    &(struct message){.type = MESSAGE_LEADERBOARD, .leaderboard = *leaderboard});
}

void request_leaderboard(struct requester requester, const struct request *request)
{
    (void)request;
    query_leaderboard(requester, send_leaderboard);
}

static void send_profile(const struct requester *requester, const struct profile *profile)
{
    connection_send(requester->connection,
                    &(struct message){.type = MESSAGE_PROFILE, .profile = *profile});
}

void request_profile(struct requester requester, const struct request *request)
{
    query_profile(requester, request->text, send_profile);
}

static void send_replay(const struct requester *requester, const struct buffer *replay)
{
    struct message message = {.type = MESSAGE_REPLAY_CHUNK};

    for (size_t at = 0; !message.chunk.last; at += CHUNK_MAX) {
        message.chunk.last = replay->length - at <= CHUNK_MAX;
        message.chunk.length = message.chunk.last ? (int)(replay->length - at) : CHUNK_MAX;
        memcpy(message.chunk.bytes, replay->data + at, (size_t)message.chunk.length);
        connection_send(requester->connection, &message);
    }
}

void request_replay(struct requester requester, const struct request *request)
{
    query_replay(requester, request->id, send_replay);
}

static void send_daily(const struct requester *requester, const struct daily_board *board)
{
    connection_send(requester->connection, &(struct message){MESSAGE_DAILY, .daily = *board});
}

void request_daily(struct requester requester, const struct request *request)
{
    (void)request;
    query_daily(requester, send_daily);
}

void request_daily_replay(struct requester requester, const struct request *request)
{
    query_daily_replay(requester, request->id, send_replay);
}

/* Of a daily, nothing is taken from the client but the wish to play it. */
void request_create(struct requester requester, const struct request *request)
{
    if (request->config.setup.mode == MODE_DAILY)
        query_play_daily(requester);
    else
        hub_receive(requester.connection->member, request);
}

void request_forget(struct requester requester, const struct request *request)
{
    (void)request;
    query_forget(requester, NULL);
}

void request_rename(struct requester requester, const struct request *request)
{
    struct error error;

    if (!identity_rename(requester.connection, request->text, &error))
        requester.refuse(&requester, error.text);
}

void request_save_text(struct requester requester, const struct request *request)
{
    text_queue_add(requester.connection, &request->user_text);
}
