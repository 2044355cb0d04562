#include "ui/widget/key_labels.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

const char *movement_keys_label(const struct ui *ui, int player, char out[KEYS_TEXT_SIZE])
{
    static const uint32_t arrows[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT};
    static const enum action order[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    const uint32_t *keys = ui->settings->bindings.keys[player];
    char names[COUNT(order)][KEY_NAME_SIZE];
    const char *gap = "";

    for (int i = 0; i < COUNT(order); i++)
        if (text_width(key_name(keys[order[i]], names[i])) > 1)
            gap = " ";
    if (memcmp(keys, arrows, sizeof arrows) == 0)
        text_copy(out, KEYS_TEXT_SIZE, "Arrows");
    else
        snprintf(out, KEYS_TEXT_SIZE, "%s%s%s%s%s%s%s", names[0], gap, names[1], gap, names[2], gap,
                 names[3]);
    return out;
}
