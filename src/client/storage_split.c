#include "client/storage_split.h"

#include <string.h>

static struct user_storage *remote_of(struct user_storage *storage)
{
    return ((struct storage_split *)storage)->remote;
}

static struct user_storage *owner_of(struct user_storage *storage, const char *name)
{
    return strcmp(name, "settings") == 0 ? ((struct storage_split *)storage)->local
                                         : remote_of(storage);
}

static bool load(struct user_storage *storage, const char *name, struct buffer *out,
                 struct error *error)
{
    return storage_load(owner_of(storage, name), name, out, error);
}

static bool apply(struct user_storage *storage, const char *name, const struct buffer *change,
                  struct error *error)
{
    struct user_storage *owner = owner_of(storage, name);

    return owner->change(owner, name, change, error);
}

static bool set_aside(struct user_storage *storage, const char *name, struct error *error)
{
    return storage_set_aside(owner_of(storage, name), name, error);
}

static const char *location(struct user_storage *storage, const char *name)
{
    return storage_location(owner_of(storage, name), name);
}

static void defer(struct user_storage *storage, const char *name, const struct buffer *change)
{
    remote_of(storage)->defer(remote_of(storage), name, change);
}

static void refresh(struct user_storage *storage, const char *name, const char *text, size_t length)
{
    remote_of(storage)->refresh(remote_of(storage), name, text, length);
}

struct user_storage *storage_split_open(struct storage_split *split, struct user_storage *local,
                                        struct user_storage *remote)
{
    *split =
        (struct storage_split){{load, apply, set_aside, location, defer, refresh}, local, remote};
    return &split->storage;
}
