#include "content/map_folder.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

struct map_folder *map_folder_open(const struct content_folder *content, enum map_demand demand)
{
    struct map_folder *folder = malloc(sizeof *folder);
    struct catalog_map **maps = calloc((size_t)content->count + 1, sizeof(struct catalog_map *));

    if (!folder || !maps) {
        free(folder);
        free(maps);
        return NULL;
    }
    *folder = (struct map_folder){*content, demand, maps};
    return folder;
}

const struct catalog_map *map_folder_read(struct map_folder *folder, int index, struct error *error)
{
    const struct content_file *file = &folder->content.files[index];
    struct catalog_map entry = {0};
    char path[FILE_PATH_SIZE];

    if (folder->maps[index])
        return folder->maps[index];
    text_copy(entry.id, sizeof entry.id, file->id);
    if (!content_folder_path(&folder->content, file->name, path, error) ||
        !map_file_load(&entry.map, path, folder->demand, error))
        return NULL;
    folder->maps[index] = malloc(sizeof entry);
    if (folder->maps[index])
        *folder->maps[index] = entry;
    else
        error_set(error, "out of memory");
    return folder->maps[index];
}

void map_folder_drop(struct map_folder *folder, int index)
{
    struct content_file *files = folder->content.files;
    size_t after = (size_t)(--folder->content.count - index);

    free(folder->maps[index]);
    memmove(folder->maps + index, folder->maps + index + 1, after * sizeof(struct catalog_map *));
    memmove(files + index, files + index + 1, after * sizeof *files);
}

void map_folder_close(struct map_folder *folder)
{
    if (!folder)
        return;
    for (int i = 0; i < folder->content.count; i++)
        free(folder->maps[i]);
    free(folder->maps);
    content_folder_free(&folder->content);
    free(folder);
}
