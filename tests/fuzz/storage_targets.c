/* Fuzz targets for what a player's copy of the game stores. */
#include <stdlib.h>

#include "base/day.h"
#include "base/ini_change.h"
#include "fuzz/fixtures.h"
#include "fuzz/targets.h"
#include "storage/favourite_maps.h"
#include "storage/high_scores.h"
#include "storage/hints_seen.h"
#include "storage/local_record.h"
#include "storage/server_list.h"
#include "storage/settings.h"
#include "storage/stored_fields.h"
#include "storage/story_medals.h"
#include "storage/story_save.h"
#include "ui/setup/saved_setup.h"
#include "ui/solo/solo.h"

static struct error error;

/* Storage that has one text, under any name, and cannot move it. */
struct one_text {
    struct user_storage storage;
    const char *bytes;
    size_t size;
};

static bool load_one(struct user_storage *storage, const char *name, struct buffer *out,
                     struct error *why)
{
    (void)name;
    buffer_add(out, ((struct one_text *)storage)->bytes, ((struct one_text *)storage)->size);
    return !out->failed || error_set(why, "out of memory");
}

static bool keep_in_place(struct user_storage *storage, const char *name, struct error *why)
{
    (void)storage;
    return error_set(why, "%s stays", name);
}

static const char *place_one(struct user_storage *storage, const char *name)
{
    (void)storage;
    return name;
}

static struct one_text storage_of(const char *bytes, size_t size)
{
    return (struct one_text){{load_one, NULL, keep_in_place, .location = place_one}, bytes, size};
}

static bool run_save(const char *bytes, size_t size)
{
    struct one_text text = storage_of(bytes, size);
    struct story_save save;

    return story_save_load(&save, &text.storage, shipped_catalog(), &error) == STORED_READ;
}

static bool run_scores(const char *bytes, size_t size)
{
    struct one_text text = storage_of(bytes, size);
    struct scores scores;

    return scores_load(&scores, &text.storage, &error);
}

static bool run_server_list(const char *bytes, size_t size)
{
    struct one_text text = storage_of(bytes, size);
    struct server_list list;

    return server_list_load(&list, &text.storage, &error);
}

static bool run_setup(const char *bytes, size_t size)
{
    struct one_text text = storage_of(bytes, size);
    struct saved_setup memory;

    return saved_setup_load(&memory, &text.storage, &error);
}

static bool load_record(struct user_storage *storage)
{
    struct local_record record;
    char day[DAY_TEXT_SIZE];
    bool ok = local_record_load(&record, storage, &error);

    day_format(record.day, day);
    require(local_record_streak(&record, record.day + 1) >= 0);
    return ok;
}

static bool load_hunt_options(struct user_storage *storage)
{
    static const struct stored_fields format = {"hunt", 1, hunt_fields, HUNT_FIELD_COUNT};
    struct hunt_options options = hunt_default_options;

    return stored_fields_load(&format, &options, storage, &error);
}

static bool load_favourites(struct user_storage *storage)
{
    bool *marks = calloc((size_t)catalog_map_total(shipped_catalog()), sizeof *marks);
    bool ok = marks && favourite_maps_load(marks, shipped_catalog(), storage, &error);

    free(marks);
    return ok;
}

/* The same text is read as the record, the hunt's options, favourites, medals and lessons. */
static bool run_small_texts(const char *bytes, size_t size)
{
    struct one_text text = storage_of(bytes, size);
    struct stage_best bests[MAX_STAGES];
    int readers = load_record(&text.storage);

    readers += load_hunt_options(&text.storage);
    readers += load_favourites(&text.storage);
    readers += medals_load(bests, &text.storage, shipped_catalog(), &error);
    require(hints_seen_load(&text.storage).rounds <= NEWCOMER_ROUNDS);
    return readers > 0;
}

static void sample_change(struct buffer *out)
{
    ini_change_begin(out, "v = 1\r\n\n[t]\np = 9 ; mine\n\n[t]\np = 5\nid = x");
    ini_change_stop_if_after(out, "", "v", "1");
    ini_change_add(out, "t", "p", 2);
    ini_change_remove_section(out, "t", "id", "x");
    ini_change_rank(out, "t", "p = 7\n", 1);
    ini_change_set(out, INI_ANY_SECTION, "w", "2");
    ini_change_remove(out, "", "v");
}

/* The bytes are taken as a change, and then as a text that a good change is applied to. */
static bool run_change(const char *bytes, size_t size)
{
    struct buffer text = {0}, change = {0};
    bool ok = ini_change_is_valid(bytes, size) &&
              ini_change_apply(bytes, size, &text, USER_TEXT_MAX, &error);

    buffer_free(&text);
    buffer_add(&text, bytes, size);
    sample_change(&change);
    ini_change_apply(change.data, change.length, &text, USER_TEXT_MAX, &error);
    buffer_free(&change);
    buffer_free(&text);
    return ok;
}

static bool run_settings(const char *bytes, size_t size)
{
    struct settings settings;

    settings_default(&settings);
    return settings_parse(&settings, "f", bytes, size, &error);
}

const struct fuzz_target storage_targets[] = {
    {"save", run_save,
     .text = "version = 1\n[player 1]\nfire = 2\n[story]\ndifficulty = hard\nplayers = 1\n"
             "stage = 2-1\nwall = no\nscore = 90\nlives-1 = 2\nlives-2 = 3\n"},
    {"scores", run_scores, .text = "version = 1\n[hunt]\npoints = 9\nname = Ada\npoints = 8\n"},
    {"setup", run_setup,
     .text = "version = 1\n[battle]\nplayers = 2\nteams = yes\nrules = classic\nmap = oasis\n"
             "modifiers = 4\ngoal = 5\nseat-2 = bot\nlevel-2 = easy\nteam-2 = 1\n"},
    {"server-list", run_server_list, .text = "version = 1\n[server]\norder = 2\naddress = a:22\n"},
    {"change", run_change, .sample = sample_change},
    {"settings", run_settings, .text = "version = 1\nname = Ada\nvolume = 3\n"},
    {"small-texts", run_small_texts,
     .text = "version = 1\nrounds = 4\ndaily-day = 20812\ndaily-won = yes\nstreak = 3\n"
             "; controls = yes\n; hunters = 5\n; fuse = 1.5\n; [maps]\n; 0 = wormhole\n"
             "; [1-1-lights-out]\n; ticks = 1130\n; no-deaths = yes\n"},
    {0},
};
