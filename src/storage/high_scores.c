#include "storage/high_scores.h"

#include <limits.h>
#include <string.h>
#include <time.h>

#include "content/field.h"
#include "storage/versioned_ini.h"

static const char storage_name[] = "scores";
static const char *const table_names[SCORE_TABLE_COUNT] = {"story", "hunt", "breakout"};

/* `points` comes first, and begins a new row. */
static const struct field fields[] = {
    {"points", FIELD_INT, offsetof(struct score, points), .max = INT_MAX},
    {"name", FIELD_TEXT, offsetof(struct score, name), .max = PLAYER_NAME_SIZE},
    {"note", FIELD_TEXT, offsetof(struct score, note), .max = SCORE_NOTE_SIZE},
    {"date", FIELD_TEXT, offsetof(struct score, date), .max = SCORE_DATE_SIZE},
};

static bool take_entry(void *context, const struct ini_file_entry *entry, struct error *error)
{
    struct scores *scores = context;
    int table =
        parse_name(entry->section, &(struct names)NAMES_OF_LIST(table_names), "table", error);

    if (table < 0)
        return false;

    struct score_list *list = &scores->tables[table];

    if (parse_same_name(entry->key, fields[0].name)) {
        if (list->count == SCORES_KEPT)
            return error_set(error, "a table has at most %d scores", SCORES_KEPT);
        list->count++;
    }
    if (list->count == 0)
        return error_set(error, "a score must begin with its points");
    return field_set_named(fields, COUNT(fields), &list->rows[list->count - 1], entry->key,
                           entry->value, error);
}

static enum stored_state read_scores(struct scores *scores, struct user_storage *storage,
                                     struct error *error)
{
    static const struct versioned_ini_format format = {SCORES_VERSION, take_entry, NULL};

    memset(scores, 0, sizeof *scores);

    enum stored_state state = versioned_ini_read(storage, storage_name, &format, scores, error);

    if (state != STORED_READ)
        memset(scores, 0, sizeof *scores);
    return state;
}

bool scores_load(struct scores *scores, struct user_storage *storage, struct error *error)
{
    return read_scores(scores, storage, error) <= STORED_EMPTY;
}

/* Replaces what would not read back: in INI, a semicolon after a space would begin a comment. */
static void add_text(struct buffer *out, const char *key, const char *text)
{
    buffer_printf(out, "%s = \"", key);
    for (; *text; text++)
        buffer_add(out, *text == ';' ? "," : (unsigned char)*text < ' ' ? " " : text, 1);
    buffer_printf(out, "\"\n");
}

static bool write_scores(const struct scores *scores, struct user_storage *storage,
                         struct error *error)
{
    struct buffer text = {0};

    buffer_printf(&text, "; boom's high scores.\nversion = %d\n", SCORES_VERSION);
    for (int table = 0; table < SCORE_TABLE_COUNT; table++) {
        const struct score_list *list = &scores->tables[table];

        for (const struct score *row = list->rows; row < list->rows + list->count; row++) {
            buffer_printf(&text, "\n[%s]\npoints = %d\n", table_names[table], row->points);
            add_text(&text, "name", row->name);
            add_text(&text, "note", row->note);
            add_text(&text, "date", row->date);
        }
    }
    return versioned_ini_write(storage, storage_name, &text, error);
}

/* Returns the rank. An equal score that came earlier stays ahead. */
static int insert(struct score_list *list, const struct score *score)
{
    time_t now = time(NULL);
    struct tm today;
    int place = 0;

    while (place < list->count && list->rows[place].points >= score->points)
        place++;
    if (place == SCORES_KEPT || score->points <= 0)
        return 0;
    list->count = min_int(list->count + 1, SCORES_KEPT);
    memmove(&list->rows[place + 1], &list->rows[place], (list->count - 1 - place) * sizeof *score);
    list->rows[place] = *score;
    if (!localtime_r(&now, &today) ||
        !strftime(list->rows[place].date, SCORE_DATE_SIZE, "%Y-%m-%d", &today))
        list->rows[place].date[0] = '\0';
    return place + 1;
}

bool scores_record(struct user_storage *storage, enum score_table table, const struct score *score,
                   int *rank, struct error *error)
{
    struct scores scores;
    enum stored_state state = read_scores(&scores, storage, error);

    *rank = state == STORED_LOCKED ? 0 : insert(&scores.tables[table], score);
    if (*rank > 0 && !write_scores(&scores, storage, error))
        return false;
    return state <= STORED_EMPTY;
}
