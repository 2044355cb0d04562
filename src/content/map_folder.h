/* A folder of maps, each of which is read only when it is first needed. */
#ifndef BOOM_CONTENT_MAP_FOLDER_H
#define BOOM_CONTENT_MAP_FOLDER_H

#include "content/catalog.h"
#include "content/map_file.h"

struct map_folder {
    struct content_folder content;
    enum map_demand demand;
    struct catalog_map **maps; /* for each of content.files: NULL until it has been read */
};

/* Takes over `content`, unless it returns NULL for lack of memory. */
struct map_folder *map_folder_open(const struct content_folder *content, enum map_demand demand);

/* Returns NULL for a bad file. The map lasts as long as the folder. */
const struct catalog_map *map_folder_read(struct map_folder *folder, int index,
                                          struct error *error);

/* Takes a file off the list. Those after it move down by one. */
void map_folder_drop(struct map_folder *folder, int index);

/* NULL is allowed. */
void map_folder_close(struct map_folder *folder);

#endif
