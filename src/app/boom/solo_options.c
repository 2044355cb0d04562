#include "app/boom/solo_options.h"

bool solo_take(struct solo_options *order, struct setup *setup, int option, const char *value,
               struct error *error)
{
    switch (option) {
    case SOLO_NEW:
        order->wish.afresh = true;
        return true;
    case SOLO_DIFFICULTY:
        order->wish.has_difficulty = true;
        order->wish.difficulty = parse_name(value, &difficulty_names, "difficulty", error);
        return order->wish.difficulty >= 0;
    case SOLO_STAGES:
        order->stages = value;
        return true;
    default:
        if (field_set(&hunt_fields[option - SOLO_HUNT], &setup->hunt, value, error))
            return true;

        const struct error fault = *error;

        return error_set(error, "--%s", fault.text);
    }
}
