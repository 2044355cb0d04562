#include "ui/widget/chat_entry.h"

#include "proto/hub_client.h"

void chat_entry_begin(struct chat_entry *entry, const char *text)
{
    textbox_begin(&entry->box, text, TEXTBOX_SIZE, CHAT_COLUMNS);
    entry->typing = true;
}

void chat_entry_input(struct ui *ui, struct chat_entry *entry, const struct input *input)
{
    enum textbox_event event = textbox_input(&entry->box, input);

    if (event == TEXTBOX_ENTERED && entry->box.text[0])
        hub_client_ask_text(ui->link, REQUEST_SAY, entry->box.text);
    entry->typing = event != TEXTBOX_ENTERED && event != TEXTBOX_CANCELLED;
}
