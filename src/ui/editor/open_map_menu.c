#include "ui/editor/screens.h"

#include <stdio.h>

#include "base/text.h"
#include "base/xdg.h"
#include "ui/editor/edited_file.h"
#include "ui/setup/map_picker.h"
#include "ui/widget/dialog.h"

enum { MAX_COPY_NUMBER = 1000 };

static bool own_path(const char *id, char path[FILE_PATH_SIZE], struct error *error)
{
    char name[2 * CATALOG_ID_SIZE];

    snprintf(name, sizeof name, "maps/%s.map", id);
    return xdg_path(XDG_DATA, name, path, error);
}

/* Edits a copy of `from` under a name that is free among the player's own, such as "Classic 2". */
static bool edit_copy(struct ui *ui, const struct catalog_map *from, struct error *error)
{
    char path[FILE_PATH_SIZE];
    struct map map = from->map;
    bool fresh = from->id[0] == '\0';

    for (int serial = fresh ? 1 : 2; serial < MAX_COPY_NUMBER; serial++) {
        char id[CATALOG_ID_SIZE];

        snprintf(id, sizeof id, "%.40s-%d", fresh ? "my-map" : from->id, serial);
        if (!own_path(id, path, error))
            return false;
        if (file_exists(path))
            continue;
        snprintf(map.name, sizeof map.name, "%.40s %d", fresh ? "My Map" : from->map.name, serial);
        if (fresh)
            map.about[0] = '\0';
        return file_make_parents(path, 0700, error) && editor_open_new(ui, path, &map, error);
    }
    return error_set(error, "%s: there is no free name beside it", path);
}

static void edit(struct ui *ui, void *owner, const struct catalog_map *map)
{
    char path[FILE_PATH_SIZE];
    struct error error;
    bool own = map->id[0] != '\0' && own_path(map->id, path, &error) && file_exists(path);

    (void)owner;
    if (own ? !editor_open(ui, path, &error) : !edit_copy(ui, map, &error))
        dialog_notice(ui, "Cannot edit it", error.text);
}

void open_map_menu_show(struct ui *ui)
{
    struct catalog_map fresh = {0};

    map_generate(&fresh.map, NEW_MAP_WIDTH, NEW_MAP_HEIGHT);
    text_copy(fresh.map.name, sizeof fresh.map.name, "A new map");
    text_copy(fresh.map.about, sizeof fresh.map.about,
              "Start afresh, go on with one of your own, or pick any other for a copy.");
    map_picker_open(ui,
                    &(struct map_picker_request){"Map editor", &fresh, 1, "", true, edit, NULL});
}
