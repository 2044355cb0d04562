#include "ui/setup/map_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { FOLDED_SIZE = 2 * TEXT_FOLD_MAX };

bool map_list_open(struct map_list *list)
{
    size_t size = (size_t)catalog_map_total(list->catalog) + MAP_LIST_MAX_EXTRAS;

    list->favourites = calloc(size, sizeof *list->favourites);
    list->shown = calloc(size, sizeof *list->shown);
    return list->favourites && list->shown;
}

void map_list_close(struct map_list *list)
{
    free(list->favourites);
    free(list->shown);
    list->favourites = NULL;
    list->shown = NULL;
    list->count = 0;
}

static const char *id_at(const struct map_list *list, int index)
{
    return index < 0 ? list->extras[-1 - index].id : catalog_map_id(list->catalog, index);
}

static const struct catalog_map *map_at(const struct map_list *list, int index, struct error *error)
{
    return index < 0 ? &list->extras[-1 - index] : catalog_map_at(list->catalog, index, error);
}

static bool matches(const struct map_list *list, int index, const char *folded_query)
{
    struct error ignored;
    const struct catalog_map *entry = map_at(list, index, &ignored);
    char id[FOLDED_SIZE], name[FOLDED_SIZE], about[FOLDED_SIZE], word[FOLDED_SIZE];

    text_fold(id, sizeof id, id_at(list, index));
    text_fold(name, sizeof name, entry ? entry->map.name : "");
    text_fold(about, sizeof about, entry ? entry->map.about : "");
    for (const char *at = folded_query; *at; at += strspn(at, " ")) {
        size_t length = strcspn(at, " ");

        text_copy_part(word, sizeof word, at, length);
        if (!strstr(id, word) && !strstr(name, word) && !strstr(about, word))
            return false;
        at += length;
    }
    return true;
}

static void offer(struct map_list *list, int index, const char *folded_query)
{
    if (!catalog_id_is_hidden(id_at(list, index)) &&
        (!*folded_query || matches(list, index, folded_query)))
        list->shown[list->count++] = index;
}

void map_list_search(struct map_list *list, const char *query)
{
    int total = catalog_map_total(list->catalog);
    char folded[FOLDED_SIZE];

    text_fold(folded, sizeof folded, query);
    list->count = 0;
    for (int i = 0; i < list->extra_count; i++)
        offer(list, -1 - i, folded);
    for (int i = 0; i < total; i++)
        if (list->favourites[i])
            offer(list, i, folded);
    for (int i = 0; i < total; i++)
        if (!list->favourites[i])
            offer(list, i, folded);
}

const char *map_list_id(const struct map_list *list, int place)
{
    return id_at(list, list->shown[place]);
}

const struct catalog_map *map_list_map(const struct map_list *list, int place, struct error *error)
{
    return map_at(list, list->shown[place], error);
}

bool *map_list_favourite(const struct map_list *list, int place)
{
    return list->shown[place] < 0 ? NULL : &list->favourites[list->shown[place]];
}

int map_list_find(const struct map_list *list, const char *id, int otherwise)
{
    for (int place = 0; place < list->count; place++)
        if (parse_same_name(map_list_id(list, place), id))
            return place;
    return otherwise;
}
