/* `boom map edit`. */
#include "app/boom/cabinet.h"
#include "app/boom/choices.h"
#include "app/boom/commands.h"
#include "ui/editor/editor.h"

int command_edit(const char *path)
{
    struct cabinet cabinet = {0};
    struct error error;
    bool ok = choices_load(&(struct choices){0}, &cabinet.catalog, true, &error) == STATUS_OK &&
              cabinet_open(&cabinet, &error) && editor_open(&cabinet.ui, path, &error) &&
              cabinet_run(&cabinet, &error);

    return cabinet_close(&cabinet, ok ? STATUS_OK : STATUS_FAILED, &error);
}
