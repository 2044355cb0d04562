#include "storage/server_list.h"

#include <limits.h>
#include <string.h>

#include "content/field.h"
#include "storage/versioned_ini.h"

static const char storage_name[] = "servers";
static const char section[] = "server";

/* `order` comes first, and begins a new entry. */
static const struct field fields[] = {
    {"order", FIELD_INT, offsetof(struct server_entry, order), .max = INT_MAX - 1},
    {"address", FIELD_TEXT, offsetof(struct server_entry, address), .max = SERVER_ADDRESS_SIZE},
};

static bool take_entry(void *context, const struct ini_file_entry *entry, struct error *error)
{
    struct server_list *list = context;

    if (!parse_same_name(entry->section, section))
        return error_set(error, "expected the heading [%s]", section);
    if (parse_same_name(entry->key, fields[0].name)) {
        if (list->count == SERVER_LIST_MAX)
            return error_set(error, "there can be at most %d servers", SERVER_LIST_MAX);
        list->count++;
    }
    if (list->count == 0)
        return error_set(error, "a server must begin with its order");
    return field_set_named(fields, COUNT(fields), &list->entries[list->count - 1], entry->key,
                           entry->value, error);
}

static enum stored_state read_list(struct server_list *list, struct user_storage *storage,
                                   struct error *error)
{
    static const struct versioned_ini_format format = {SERVER_LIST_VERSION, take_entry, NULL};

    memset(list, 0, sizeof *list);

    enum stored_state state = versioned_ini_read(storage, storage_name, &format, list, error);

    if (state != STORED_READ)
        memset(list, 0, sizeof *list);
    return state;
}

bool server_list_load(struct server_list *list, struct user_storage *storage, struct error *error)
{
    return read_list(list, storage, error) <= STORED_EMPTY;
}

static void put_first(struct buffer *change, const struct server_list *list, const char *address)
{
    struct buffer entries = {0};

    buffer_printf(&entries, "%s = %d\n", fields[0].name, list->entries[0].order + 1);
    ini_add_text_entry(&entries, fields[1].name, address);
    change->failed |= entries.failed;
    if (!entries.failed)
        ini_change_rank(change, section, entries.data, SERVER_LIST_MAX);
    buffer_free(&entries);
}

static bool update(struct user_storage *storage, const char *address, bool keep,
                   struct error *error)
{
    struct server_list list;
    struct buffer change = {0};
    enum stored_state state = read_list(&list, storage, error);

    if (state == STORED_LOCKED)
        return false;
    versioned_ini_begin(&change, "The servers of Play Online.", SERVER_LIST_VERSION);
    ini_change_remove_section(&change, section, fields[1].name, address);
    if (keep)
        put_first(&change, &list, address);
    return storage_change(storage, storage_name, &change, error) && state <= STORED_EMPTY;
}

bool server_list_remember(struct user_storage *storage, const char *address, struct error *error)
{
    return update(storage, address, true, error);
}

bool server_list_forget(struct user_storage *storage, const char *address, struct error *error)
{
    return update(storage, address, false, error);
}
