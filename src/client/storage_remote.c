#include "client/storage_remote.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { WELCOME_MS = 15000 };

static struct keeper_link *self(struct keeper *keeper)
{
    return (struct keeper_link *)keeper;
}

/* The text of that name, or else the first free place, or else NULL. */
static struct kept_text *find(struct keeper_link *keeper, const char *name)
{
    for (int i = 0; i < KEPT_TEXTS; i++)
        if (keeper->texts[i].name[0] == '\0' || strcmp(keeper->texts[i].name, name) == 0)
            return &keeper->texts[i];
    return NULL;
}

static bool remember(struct keeper_link *keeper, const struct kept *kept)
{
    struct kept_text *place = find(keeper, kept->name);
    struct buffer text = {0};

    if (place)
        buffer_add(&text, kept->text, (size_t)kept->length);
    if (!place || text.failed)
        return false;
    buffer_free(&place->text);
    place->text = text;
    text_copy(place->name, sizeof place->name, kept->name);
    return true;
}

static bool load(struct keeper *keeper, const char *name, struct buffer *out, struct error *error)
{
    const struct kept_text *place = find(self(keeper), name);

    if (place && place->text.length > 0)
        buffer_add(out, place->text.data, place->text.length);
    else
        buffer_add(out, "", 0);
    return buffer_check(out, error);
}

static bool save(struct keeper *keeper, const char *name, const char *text, size_t length,
                 struct error *error)
{
    struct request request = {.type = REQUEST_KEEP};

    if (length > KEPT_MAX)
        return error_set(error, "%s: the server keeps at most %d bytes", name, KEPT_MAX);
    text_copy(request.kept.name, sizeof request.kept.name, name);
    request.kept.length = (int)length;
    memcpy(request.kept.text, text, length);
    if (!remember(self(keeper), &request.kept))
        return error_set(error, "%s: there is no room to keep it", name);
    link_send(self(keeper)->link, &request);
    return true;
}

static bool set_aside(struct keeper *keeper, const char *name, struct error *error)
{
    const struct error fault = *error;
    struct buffer text = {0};
    char aside[KEPT_NAME_SIZE];

    snprintf(aside, sizeof aside, "%s-old", name);

    bool ok = load(keeper, name, &text, error) &&
              save(keeper, aside, text.data, text.length, error) &&
              save(keeper, name, "", 0, error);

    buffer_free(&text);
    error_set(error, "%s; %s", fault.text,
              ok ? "the server has put it aside" : "it cannot be put aside");
    return ok;
}

static const char *place(struct keeper *keeper, const char *name)
{
    (void)keeper;
    return name;
}

struct keeper *keeper_link_open(struct keeper_link *keeper, struct link *link,
                                struct message *welcome, struct error *error)
{
    *keeper = (struct keeper_link){.keeper = {load, save, set_aside, place}, .link = link};
    while (link_await(link, WELCOME_MS, welcome) == LINK_MESSAGE) {
        if (welcome->type == MESSAGE_WELCOME)
            return &keeper->keeper;
        if (welcome->type == MESSAGE_GOODBYE) {
            error_set(error, "%s", welcome->text);
            return NULL;
        }
        if (welcome->type == MESSAGE_KEPT)
            remember(keeper, &welcome->kept);
    }
    error_set(error, "the server does not answer");
    return NULL;
}

void keeper_link_close(struct keeper_link *keeper)
{
    for (int i = 0; i < KEPT_TEXTS; i++)
        buffer_free(&keeper->texts[i].text);
}
