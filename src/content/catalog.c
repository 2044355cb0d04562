#include "content/catalog.h"

#include <stdlib.h>
#include <string.h>

#include "base/parse.h"
#include "base/text.h"
#include "content/map_folder.h"

/* Any of a catalog's lists. An entry begins with its id, which is all that matters here. */
struct list {
    char *entries;
    int count;
    size_t size;
};

static int index_of(struct list list, const char *id)
{
    for (int i = 0; i < list.count; i++)
        if (parse_same_name(list.entries + list.size * i, id))
            return i;
    return -1;
}

static const void *find(struct list list, const char *id, const char *what, struct error *error)
{
    char valid[sizeof error->text] = "";
    int index = index_of(list, id);

    if (index >= 0)
        return list.entries + list.size * index;
    for (int i = 0; i < list.count; i++)
        text_list_add(valid, sizeof valid, list.entries + list.size * i);
    error_set(error, "unknown %s '%.60s' (valid: %s)", what, id, valid);
    return NULL;
}

static bool add(struct list *list, const void *entry, struct error *error)
{
    int index = index_of(*list, entry);

    if (index < 0) {
        char *entries = realloc(list->entries, list->size * (list->count + 1));

        if (!entries)
            return error_set(error, "out of memory");
        list->entries = entries;
        index = list->count++;
    }
    memcpy(list->entries + list->size * index, entry, list->size);
    return true;
}

static struct list rules_list(const struct catalog *catalog)
{
    return (struct list){(char *)catalog->rules, catalog->rules_count, sizeof *catalog->rules};
}

static struct list map_list(const struct catalog *catalog)
{
    return (struct list){(char *)catalog->maps, catalog->map_count, sizeof *catalog->maps};
}

bool catalog_add_rules(struct catalog *catalog, const struct catalog_rules *rules,
                       struct error *error)
{
    struct list list = rules_list(catalog);
    bool ok = add(&list, rules, error);

    catalog->rules = (void *)list.entries;
    catalog->rules_count = list.count;
    return ok;
}

static int unread_index(const struct catalog *catalog, const char *id)
{
    return catalog->unread_maps ? content_folder_find(&catalog->unread_maps->content, id) : -1;
}

bool catalog_add_map(struct catalog *catalog, const struct catalog_map *map, struct error *error)
{
    int unread = unread_index(catalog, map->id);
    struct list list = map_list(catalog);
    bool ok = add(&list, map, error);

    catalog->maps = (void *)list.entries;
    catalog->map_count = list.count;
    if (ok && unread >= 0)
        map_folder_drop(catalog->unread_maps, unread);
    return ok;
}

static int compare_ids(const void *a, const void *b)
{
    return strcmp(a, b);
}

bool catalog_add_stage(struct catalog *catalog, const struct catalog_stage *stage,
                       struct error *error)
{
    struct list list = {(char *)catalog->stages, catalog->stage_count, sizeof *catalog->stages};

    if (list.count == MAX_STAGES)
        return error_set(error, "%s: there can be no more than %d stages", stage->id, MAX_STAGES);
    if (!add(&list, stage, error))
        return false;
    qsort(list.entries, (size_t)list.count, list.size, compare_ids);
    catalog->stages = (void *)list.entries;
    catalog->stage_count = list.count;
    return true;
}

const struct catalog_rules *catalog_find_rules(const struct catalog *catalog, const char *id,
                                               struct error *error)
{
    return find(rules_list(catalog), id, "rule set", error);
}

const struct catalog_map *catalog_find_map(const struct catalog *catalog, const char *id,
                                           struct error *error)
{
    int unread = unread_index(catalog, id);

    if (unread >= 0)
        return map_folder_read(catalog->unread_maps, unread, error);
    return find(map_list(catalog), id, "map", error);
}

int catalog_map_total(const struct catalog *catalog)
{
    return catalog->map_count + (catalog->unread_maps ? catalog->unread_maps->content.count : 0);
}

int catalog_map_index(const struct catalog *catalog, const char *id)
{
    int unread = unread_index(catalog, id);

    return unread >= 0 ? catalog->map_count + unread : index_of(map_list(catalog), id);
}

const char *catalog_map_id(const struct catalog *catalog, int index)
{
    if (index < catalog->map_count)
        return catalog->maps[index].id;
    return catalog->unread_maps->content.files[index - catalog->map_count].id;
}

const struct catalog_map *catalog_map_at(const struct catalog *catalog, int index,
                                         struct error *error)
{
    if (index < catalog->map_count)
        return &catalog->maps[index];
    return map_folder_read(catalog->unread_maps, index - catalog->map_count, error);
}

bool catalog_has(const struct catalog *catalog, enum content_kind kind, const char *id)
{
    return index_of(kind == CONTENT_MAP ? map_list(catalog) : rules_list(catalog), id) >= 0;
}

void catalog_remove(struct catalog *catalog, enum content_kind kind, const char *id)
{
    struct list list = kind == CONTENT_MAP ? map_list(catalog) : rules_list(catalog);
    int index = index_of(list, id);

    if (index < 0)
        return;
    memmove(list.entries + list.size * index, list.entries + list.size * (index + 1),
            list.size * (list.count - index - 1));
    *(kind == CONTENT_MAP ? &catalog->map_count : &catalog->rules_count) -= 1;
}

static void *duplicate(const void *entries, int count, size_t size)
{
    void *copy = calloc((size_t)count + 1, size);

    return copy && count > 0 ? memcpy(copy, entries, count * size) : copy;
}

bool catalog_copy(struct catalog *copy, const struct catalog *catalog, struct error *error)
{
    *copy = *catalog;
    copy->unread_maps = NULL;
    copy->rules = duplicate(catalog->rules, catalog->rules_count, sizeof *catalog->rules);
    copy->maps = duplicate(catalog->maps, catalog->map_count, sizeof *catalog->maps);
    copy->stages = duplicate(catalog->stages, catalog->stage_count, sizeof *catalog->stages);
    if (copy->rules && copy->maps && copy->stages)
        return true;
    catalog_free(copy);
    return error_set(error, "out of memory");
}

void catalog_free(struct catalog *catalog)
{
    free(catalog->rules);
    free(catalog->maps);
    map_folder_close(catalog->unread_maps);
    free(catalog->stages);
    *catalog = (struct catalog){0};
}
