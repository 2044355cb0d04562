#include "match/mode.h"

#include <assert.h>

static const struct mode *const modes[MODE_COUNT] = {
    [MODE_BATTLE] = &battle_mode, [MODE_TOURNAMENT] = &tournament_mode, [MODE_HUNT] = &hunt_mode,
    [MODE_STORY] = &story_mode,   [MODE_BREAKOUT] = &breakout_mode,     [MODE_DAILY] = &daily_mode,
    [MODE_LADDER] = &ladder_mode,
};

const struct mode *mode_get(int id)
{
    assert(id >= 0 && id < MODE_COUNT);
    return modes[id];
}

int mode_find(const char *name, struct error *error)
{
    const char *list[MODE_COUNT];

    for (int id = 0; id < MODE_COUNT; id++)
        list[id] = modes[id]->name;
    return parse_name(name, &(struct names)NAMES_OF_LIST(list), "mode", error);
}
