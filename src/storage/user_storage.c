#include "storage/user_storage.h"

bool storage_change(struct user_storage *storage, const char *name, struct buffer *change,
                    struct error *error)
{
    bool ok = buffer_check(change, error) && storage->change(storage, name, change, error);

    buffer_free(change);
    return ok;
}

void storage_defer(struct user_storage *storage, const char *name, struct buffer *change)
{
    if (storage->defer && !change->failed)
        storage->defer(storage, name, change);
    buffer_free(change);
}
