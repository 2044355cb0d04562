#include "client/storage_remote.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { WELCOME_MS = 15000 };

static struct storage_remote *self(struct user_storage *storage)
{
    return (struct storage_remote *)storage;
}

/* The text of that name, or else the first free place, or else NULL. */
static struct cached_text *find(struct storage_remote *storage, const char *name)
{
    for (int i = 0; i < USER_TEXT_COUNT; i++)
        if (storage->texts[i].name[0] == '\0' || strcmp(storage->texts[i].name, name) == 0)
            return &storage->texts[i];
    return NULL;
}

static bool cache_text(struct storage_remote *storage, const struct user_text *user_text)
{
    struct cached_text *place = find(storage, user_text->name);
    struct buffer text = {0};

    if (place)
        buffer_add(&text, user_text->text, (size_t)user_text->length);
    if (!place || text.failed)
        return false;
    buffer_free(&place->text);
    place->text = text;
    text_copy(place->name, sizeof place->name, user_text->name);
    return true;
}

static bool load(struct user_storage *storage, const char *name, struct buffer *out,
                 struct error *error)
{
    const struct cached_text *place = find(self(storage), name);

    if (place && place->text.length > 0)
        buffer_add(out, place->text.data, place->text.length);
    else
        buffer_add(out, "", 0);
    return buffer_check(out, error);
}

static bool save(struct user_storage *storage, const char *name, const char *text, size_t length,
                 struct error *error)
{
    struct request request = {.type = REQUEST_SAVE_TEXT};

    if (length > USER_TEXT_MAX)
        return error_set(error, "%s: the server keeps at most %d bytes", name, USER_TEXT_MAX);
    text_copy(request.user_text.name, sizeof request.user_text.name, name);
    request.user_text.length = (int)length;
    memcpy(request.user_text.text, text, length);
    if (!cache_text(self(storage), &request.user_text))
        return error_set(error, "%s: there is no room to keep it", name);
    hub_client_send(self(storage)->link, &request);
    return true;
}

static bool set_aside(struct user_storage *storage, const char *name, struct error *error)
{
    const struct error fault = *error;
    struct buffer text = {0};
    char aside[USER_TEXT_NAME_SIZE];

    snprintf(aside, sizeof aside, "%s-old", name);

    bool ok = load(storage, name, &text, error) &&
              save(storage, aside, text.data, text.length, error) &&
              save(storage, name, "", 0, error);

    buffer_free(&text);
    error_set(error, "%s; %s", fault.text,
              ok ? "the server has put it aside" : "it cannot be put aside");
    return ok;
}

static const char *place(struct user_storage *storage, const char *name)
{
    (void)storage;
    return name;
}

struct user_storage *storage_remote_open(struct storage_remote *storage, struct hub_client *link,
                                         struct message *welcome, struct error *error)
{
    *storage = (struct storage_remote){.storage = {load, save, set_aside, place}, .link = link};
    while (hub_client_await(link, WELCOME_MS, welcome) == HUB_CLIENT_MESSAGE) {
        if (welcome->type == MESSAGE_WELCOME)
            return &storage->storage;
        if (welcome->type == MESSAGE_GOODBYE) {
            error_set(error, "%s", welcome->text);
            return NULL;
        }
        if (welcome->type == MESSAGE_USER_TEXT)
            cache_text(storage, &welcome->user_text);
    }
    error_set(error, "the server does not answer");
    return NULL;
}

void storage_remote_close(struct storage_remote *storage)
{
    for (int i = 0; i < USER_TEXT_COUNT; i++)
        buffer_free(&storage->texts[i].text);
}
