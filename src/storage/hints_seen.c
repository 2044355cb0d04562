#include "storage/hints_seen.h"

#include "base/util.h"
#include "storage/stored_fields.h"

static const struct field fields[] = {
    {"controls", FIELD_BOOL, offsetof(struct hints_seen, controls), 0, 0, NULL, NULL},
    {"larger-window", FIELD_BOOL, offsetof(struct hints_seen, larger_window), 0, 0, NULL, NULL},
    {"rounds", FIELD_INT, offsetof(struct hints_seen, rounds), 0, NEWCOMER_ROUNDS, NULL, NULL},
};
static const struct stored_fields format = {"taught", 1, fields, COUNT(fields)};

struct hints_seen hints_seen_load(struct user_storage *storage)
{
    struct hints_seen seen = {0};
    struct error ignored;

    stored_fields_load(&format, &seen, storage, &ignored);
    return seen;
}

void hints_seen_save(struct user_storage *storage, const struct hints_seen *before,
                     const struct hints_seen *after)
{
    struct error ignored;

    stored_fields_save(&format, before, after, storage, &ignored);
}
