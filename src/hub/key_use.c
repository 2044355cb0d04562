#include "hub/key_use.h"

#include "hub/state.h"

static bool room_uses(const struct room *room, const char *key)
{
    for (int seat = 0; seat < MAX_PLAYERS && room_is_in_play(room); seat++)
        if (strcmp(room->seats[seat].starter_key, key) == 0)
            return true;
    return false;
}

/* Those who are out count too, because their places are stored only with the champion's. */
static bool cup_uses(const struct cup *cup, const char *key)
{
    for (int i = 0; i < cup->entrant_count; i++)
        if (strcmp(cup->entrants[i].key, key) == 0)
            return true;
    return strcmp(cup->organiser_key, key) == 0;
}

bool key_is_in_use(const struct hub *hub, const char *key)
{
    if (!key[0])
        return false;
    for (const struct room *room = hub->rooms; room; room = room->next)
        if (room_uses(room, key))
            return true;
    for (const struct cup_run *run = hub->cups; run; run = run->next)
        if (!cup_is_over(&run->cup) && cup_uses(&run->cup, key))
            return true;
    return false;
}
