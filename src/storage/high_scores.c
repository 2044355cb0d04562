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
    {"room", FIELD_TEXT, offsetof(struct score, room), .max = SCORE_ROOM_SIZE},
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

/* An equal score that came earlier stays ahead. */
static int rank_of(const struct score_list *list, const struct score *score)
{
    int rank = 1;

    for (const struct score *row = list->rows; row < list->rows + list->count; row++)
        rank +=
            row->points >= score->points && !(*row->room && strcmp(row->room, score->room) == 0);
    return rank <= SCORES_KEPT && score->points > 0 ? rank : 0;
}

static void format_row(const struct score *score, bool cut_off, struct buffer *row)
{
    time_t now = time(NULL);
    struct tm today;
    char date[SCORE_DATE_SIZE];

    if (!localtime_r(&now, &today) || !strftime(date, sizeof date, "%Y-%m-%d", &today))
        date[0] = '\0';
    buffer_printf(row, "points = %d\n", score->points);
    ini_add_text_entry(row, "name", score->name);
    ini_add_text_entry(row, "note", score->note);
    ini_add_text_entry(row, "date", date);
    if (cut_off)
        ini_add_text_entry(row, "room", score->room);
}

static struct buffer make_change(enum score_table table, const struct score *score, bool cut_off)
{
    struct buffer change = {0}, row = {0};

    format_row(score, cut_off, &row);
    versioned_ini_begin(&change, "boom's high scores.", cut_off ? SCORES_VERSION : 1);
    ini_change_remove_section(&change, table_names[table], "room", score->room);
    if (row.failed)
        change.failed = true;
    else
        ini_change_rank(&change, table_names[table], row.data, SCORES_KEPT);
    buffer_free(&row);
    return change;
}

bool scores_record(struct user_storage *storage, enum score_table table, const struct score *score,
                   int *rank, struct error *error)
{
    struct scores scores;
    enum stored_state state = read_scores(&scores, storage, error);

    *rank = state == STORED_LOCKED ? 0 : rank_of(&scores.tables[table], score);
    if (*rank == 0)
        return state <= STORED_EMPTY;

    struct buffer change = make_change(table, score, false);

    return storage_change(storage, storage_name, &change, error) && state <= STORED_EMPTY;
}

void scores_defer(struct user_storage *storage, enum score_table table, const struct score *score)
{
    struct scores scores;
    struct error ignored; /* scores_load() has reported it as the game began */

    if (!storage->defer || read_scores(&scores, storage, &ignored) == STORED_LOCKED ||
        rank_of(&scores.tables[table], score) == 0)
        return;

    struct buffer change = make_change(table, score, true);

    storage_defer(storage, storage_name, &change);
}
