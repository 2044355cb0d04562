/* Fetches a replay from the server, and opens the viewer on it. */
#ifndef BOOM_UI_ONLINE_REPLAY_DOWNLOAD_H
#define BOOM_UI_ONLINE_REPLAY_DOWNLOAD_H

#include "base/buffer.h"
#include "proto/message.h"
#include "ui/ui.h"

/* Zeroed, it is idle. Its owner frees `bytes`. */
struct replay_download {
    bool active;
    enum request_type request;
    struct buffer bytes;
};

/* Does nothing while another is on its way. */
void replay_download_start(struct ui *ui, struct replay_download *download,
                           enum request_type request, uint32_t id);

/* Give it every message. */
void replay_download_take(struct ui *ui, struct replay_download *download,
                          const struct message *message);

#endif
