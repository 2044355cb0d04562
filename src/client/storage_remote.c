#include "client/storage_remote.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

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

/* Takes over `text`. */
static bool cache_text(struct user_storage *storage, const char *name, struct buffer *text)
{
    struct cached_text *place = find(self(storage), name);

    if (!place || text->failed) {
        buffer_free(text);
        return false;
    }
    buffer_free(&place->text);
    place->text = *text;
    text_copy(place->name, sizeof place->name, name);
    return true;
}

static void refresh(struct user_storage *storage, const char *name, const char *text, size_t length)
{
    struct buffer copy = {0};

    buffer_add(&copy, text, length);
    cache_text(storage, name, &copy);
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

static void send_change(struct user_storage *storage, const char *name, const struct buffer *change,
                        bool deferred)
{
    struct request request = {.type = REQUEST_SAVE_TEXT, .user_text.deferred = deferred};

    text_copy(request.user_text.name, sizeof request.user_text.name, name);
    request.user_text.length = (int)change->length;
    if (change->length > 0)
        memcpy(request.user_text.text, change->data, change->length);
    hub_client_send(self(storage)->link, &request);
}

static bool server_takes(const struct buffer *change)
{
    return change->length <= USER_TEXT_MAX && ini_change_is_valid(change->data, change->length);
}

/* The copy here is changed too, so that it is right without waiting for the server's answer. */
static bool apply(struct user_storage *storage, const char *name, const struct buffer *change,
                  struct error *error)
{
    struct buffer text = {0};

    if (!server_takes(change))
        return error_set(error, "%s: the change is too large for the server", name);
    if (!load(storage, name, &text, error) ||
        !ini_change_apply(change->data, change->length, &text, USER_TEXT_MAX, error)) {
        buffer_free(&text);
        return error_prefix(error, "%s", name);
    }
    if (!cache_text(storage, name, &text))
        return error_set(error, "%s: there is no room to keep it", name);
    send_change(storage, name, change, false);
    return true;
}

static void defer(struct user_storage *storage, const char *name, const struct buffer *change)
{
    if (server_takes(change))
        send_change(storage, name, change, true);
}

static bool set_aside(struct user_storage *storage, const char *name, struct error *error)
{
    const struct error fault = *error;

    refresh(storage, name, "", 0);
    send_change(storage, name, &(struct buffer){0}, false);
    error_set(error, "%s; the server has put it aside", fault.text);
    return true;
}

static const char *place(struct user_storage *storage, const char *name)
{
    (void)storage;
    return name;
}

/* No screen is up yet, so this is a plain line on the terminal. */
static void show_place(uint32_t place, uint32_t *shown)
{
    if (place != *shown)
        printf("boom: The server is full. You are number %u in the queue; Ctrl-C leaves it.\r\n",
               (unsigned)place);
    fflush(stdout);
    *shown = place;
}

/* On a server's terminal Ctrl-C raises no signal. Other keys pressed in the queue are dropped. */
static bool has_pressed_ctrl_c(void)
{
    char keys[256];
    bool waiting = poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) > 0;
    ssize_t count = waiting ? read(STDIN_FILENO, keys, sizeof keys) : 0;

    return count > 0 && memchr(keys, '\3', (size_t)count);
}

struct user_storage *storage_remote_open(struct storage_remote *storage, struct hub_client *link,
                                         struct message *welcome, struct error *error)
{
    uint32_t shown = 0;

    *storage = (struct storage_remote){.storage = {load, apply, set_aside, place, defer, refresh},
                                       .link = link};
    while (hub_client_await(link, WELCOME_MS, welcome) == HUB_CLIENT_MESSAGE) {
        if (welcome->type == MESSAGE_WELCOME)
            return &storage->storage;
        if (welcome->type == MESSAGE_GOODBYE) {
            error_set(error, "%s", welcome->text);
            return NULL;
        }
        if (welcome->type == MESSAGE_QUEUED && has_pressed_ctrl_c()) {
            error_set(error, "you have left the queue");
            return NULL;
        }
        if (welcome->type == MESSAGE_QUEUED)
            show_place(welcome->id, &shown);
        if (welcome->type == MESSAGE_USER_TEXT)
            refresh(&storage->storage, welcome->user_text.name, welcome->user_text.text,
                    (size_t)welcome->user_text.length);
    }
    error_set(error, "the server does not answer");
    return NULL;
}

void storage_remote_close(struct storage_remote *storage)
{
    for (int i = 0; i < USER_TEXT_COUNT; i++)
        buffer_free(&storage->texts[i].text);
}
