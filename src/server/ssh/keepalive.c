#include "server/ssh/keepalive.h"

#include "base/clock.h"

int64_t keepalive_due(const struct keepalive *keepalive)
{
    if (keepalive->asked)
        return keepalive->silent ? TIME_NEVER : keepalive->asked_at + KEEPALIVE_ANSWER_MS;
    if (keepalive->sent)
        return keepalive->heard_at + KEEPALIVE_BUSY_MS;
    return keepalive->rest_ms ? keepalive->heard_at + keepalive->rest_ms : TIME_NEVER;
}

static enum keepalive_action hear(struct keepalive *keepalive, int64_t now_ms)
{
    bool is_news = keepalive->asked || now_ms - keepalive->reported_at >= KEEPALIVE_REPORT_MS;

    keepalive->heard_at = now_ms;
    keepalive->asked = keepalive->silent = false;
    keepalive->sent = !is_news; /* so that a sign of life is never left unreported for long */
    if (is_news)
        keepalive->reported_at = now_ms;
    return is_news ? KEEPALIVE_HEARD : KEEPALIVE_NOTHING;
}

enum keepalive_action keepalive_step(struct keepalive *keepalive, bool heard, bool sent,
                                     int64_t now_ms)
{
    enum keepalive_action action = heard ? hear(keepalive, now_ms) : KEEPALIVE_NOTHING;

    keepalive->sent |= sent;
    if (heard || now_ms < keepalive_due(keepalive))
        return action;
    if (keepalive->asked) {
        keepalive->silent = true;
        return KEEPALIVE_SILENT;
    }
    keepalive->asked = true;
    keepalive->asked_at = now_ms;
    return KEEPALIVE_ASK;
}
