/* Keeps rooms playable when a map or a rule set is changed or removed under them. */
#include "hub/chat.h"
#include "hub/room.h"

/* Falls back on the usual map, and then on the usual rules. Returns whether it had to. */
static bool replace_missing(struct setup *setup, const struct catalog *catalog)
{
    struct setup usual_rules = *setup;
    struct error unused;

    if (setup_check(setup, catalog, &unused))
        return false;
    usual_rules.rules[0] = '\0';
    if (!setup_rules(setup, catalog, &unused) && setup_check(&usual_rules, catalog, &unused)) {
        *setup = usual_rules;
        return true;
    }
    setup->map[0] = '\0';
    if (!setup_check(setup, catalog, &unused))
        setup->rules[0] = '\0';
    return true;
}

void hub_catalog_changed(struct hub *hub)
{
    for (struct room *room = hub->rooms; room; room = room->next) {
        bool replaced = replace_missing(&room->config.setup, hub->catalog);

        if (room->playing)
            replaced |= replace_missing(&room->session.setup, hub->catalog);
        if (!replaced)
            continue;
        room_changed(room);
        chat_notify_room(room, "This room's map or rule set was removed, so the usual one is next");
    }
    hub_flush(hub);
}
