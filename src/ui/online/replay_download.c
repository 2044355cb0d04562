#include "ui/online/replay_download.h"

#include "proto/hub_client.h"
#include "ui/replay/viewer.h"

void replay_download_start(struct ui *ui, struct replay_download *download,
                           enum request_type request, uint32_t id)
{
    if (!download->active)
        hub_client_send(ui->link, &(struct request){.type = request, .id = id});
    download->active = true;
    download->request = request;
}

void replay_download_take(struct ui *ui, struct replay_download *download,
                          const struct message *message)
{
    struct buffer *bytes = &download->bytes;
    struct error error;

    if (message->type == MESSAGE_REFUSED && message->refusal.request == (int)download->request)
        download->active = false;
    if (message->type != MESSAGE_REPLAY_CHUNK || !download->active)
        return;
    if (bytes->length < REPLAY_MAX_BYTES)
        buffer_add(bytes, message->chunk.bytes, (size_t)message->chunk.length);
    if (!message->chunk.last)
        return;
    if (!viewer_open(ui, bytes->data, bytes->length, &error))
        ui_toast(ui, INK_BAD, "%s", error.text);
    buffer_free(bytes);
    download->active = false;
}
