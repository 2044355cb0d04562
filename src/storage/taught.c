#include "storage/taught.h"

#include "base/util.h"
#include "storage/stored_fields.h"

static const struct field fields[] = {
    {"controls", FIELD_BOOL, offsetof(struct taught, controls), 0, 0, NULL, NULL},
    {"larger-window", FIELD_BOOL, offsetof(struct taught, larger_window), 0, 0, NULL, NULL},
    {"rounds", FIELD_INT, offsetof(struct taught, rounds), 0, NEWCOMER_ROUNDS, NULL, NULL},
};
static const struct stored_fields format = {"taught", 1, fields, COUNT(fields)};

struct taught taught_load(struct user_storage *storage)
{
    struct taught taught = {0};
    struct error ignored;

    stored_fields_load(&format, &taught, storage, &ignored);
    return taught;
}

void taught_save(struct user_storage *storage, const struct taught *before,
                 const struct taught *after)
{
    struct error ignored;

    stored_fields_save(&format, before, after, storage, &ignored);
}
