#include "server/records/folded_names.h"

#include <stdio.h>
#include <string.h>

#include "hub/player_name.h"

enum { BATCH = 256 };

struct row {
    int64_t id;
    char name[PLAYER_NAME_SIZE];
    char folded[NAME_FOLDED_SIZE];
};

/* No folded name has a tab. */
static const char *exact_key(const char *name, char key[NAME_FOLDED_SIZE])
{
    snprintf(key, NAME_FOLDED_SIZE, "\t%s", name);
    return key;
}

static int64_t find(struct db *db, const char *key)
{
    return db_run(db, "SELECT id FROM players WHERE folded_name = ?", "t", key);
}

int64_t folded_names_find_exact(struct db *db, const char *name)
{
    char key[NAME_FOLDED_SIZE];

    return find(db, exact_key(name, key));
}

static int read_batch(struct db *db, int64_t after, struct row batch[BATCH])
{
    struct db_rows *rows =
        db_query(db, "SELECT id, name, folded_name FROM players WHERE id > ? ORDER BY id LIMIT ?",
                 "li", after, BATCH);
    int count = 0;

    for (; db_row(db, rows); count++) {
        batch[count].id = db_int64(rows, 0);
        db_text(rows, 1, batch[count].name, sizeof batch[count].name);
        db_text(rows, 2, batch[count].folded, sizeof batch[count].folded);
    }
    return count;
}

static void file_under(struct db *db, const struct row *row, const char *key)
{
    if (!find(db, key))
        db_run(db, "UPDATE players SET folded_name = ? WHERE id = ?", "tl", key, row->id);
}

/* Calls `change` for each record, oldest first, that is not filed under its folded name. */
static void visit(struct db *db, void (*change)(struct db *db, struct row *row))
{
    struct row batch[BATCH];
    char folded[NAME_FOLDED_SIZE];
    int64_t after = 0;

    for (int count; (count = read_batch(db, after, batch)) > 0; after = batch[count - 1].id) {
        for (struct row *row = batch; row < batch + count; row++) {
            name_fold(folded, row->name);
            if (strcmp(folded, row->folded) != 0)
                change(db, row);
        }
    }
}

static void file_exactly(struct db *db, struct row *row)
{
    file_under(db, row, exact_key(row->name, row->folded));
}

static void file_folded(struct db *db, struct row *row)
{
    name_fold(row->folded, row->name);
    file_under(db, row, row->folded);
}

/* All old spellings go first, so that none of them stands in a new one's way. */
void folded_names_convert(struct db *db)
{
    visit(db, file_exactly);
    visit(db, file_folded);
}
