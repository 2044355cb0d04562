#include "jam/config.h"

#include <stddef.h>
#include <string.h>

#include "base/file.h"
#include "base/parse.h"

enum { POINTS_MAX = 10000 };

#define AT(member) offsetof(struct jam_config, member)

/* In the order in which they are written. */
static const struct setting {
    const char *name;
    size_t offset;
    int min, max; /* from 0 to 1 is true or false */
} settings[] = {
    {"seed", AT(seed), INT32_MIN, INT32_MAX},
    {"defaultBombRange", AT(rules.range), 1, 99},
    {"defaultBombCountDown", AT(rules.fuse), 1, 99},
    {"defaultBombBonusCount", AT(rules.bomb_bonuses), 0, JAM_BLOCKS},
    {"defaultFireBonusCount", AT(rules.fire_bonuses), 0, JAM_BLOCKS},
    {"suddenDeathCountdown", AT(rules.sudden_death), 2, JAM_SUDDEN_DEATH_MAX},
    {"respawnTime", AT(rules.respawn_time), 1, 99},
    {"shufflePlayerPositions", AT(rules.shuffle_players), 0, 1},
    {"shuffleBlocks", AT(rules.shuffle_blocks), 0, 1},
    {"pointsPerAliveTick", AT(rules.points_tick), -POINTS_MAX, POINTS_MAX},
    {"pointsBlockDestroyed", AT(rules.points_block), -POINTS_MAX, POINTS_MAX},
    {"pointsKilledPlayer", AT(rules.points_kill), -POINTS_MAX, POINTS_MAX},
    {"pointsDeath", AT(rules.points_death), -POINTS_MAX, POINTS_MAX},
    {"pointsLastSurvivor", AT(rules.points_survivor), -POINTS_MAX, POINTS_MAX},
};

static bool is_switch(const struct setting *setting)
{
    return setting->min == 0 && setting->max == 1;
}

void jam_config_write(const struct jam_config *config, struct buffer *out)
{
    for (int i = 0; i < COUNT(settings); i++) {
        int value;

        memcpy(&value, (const char *)config + settings[i].offset, sizeof value);
        json_put_text(out, i == 0 ? "{" : ",", settings[i].name);
        if (is_switch(&settings[i]))
            json_put_bool(out, ":", value);
        else
            json_put_int(out, ":", value);
    }
    json_put(out, "}");
}

static void read_setting(struct jam_config *config, const struct setting *setting,
                         struct jam_reader from, const char *key)
{
    int value = is_switch(setting) ? jam_get_bool(from, key)
                                   : jam_get_int(from, key, setting->min, setting->max);

    memcpy((char *)config + setting->offset, &value, sizeof value);
    config->seeded |= setting->offset == AT(seed);
}

void jam_config_read(struct jam_config *config, struct jam_reader from)
{
    const struct names names = NAMES_OF_TABLE(settings);
    bool seen[COUNT(settings)] = {false};

    for (void *at = json_object_iter(from.object); at && !*from.failed;
         at = json_object_iter_next(from.object, at)) {
        const char *key = json_object_iter_key(at);
        int index = parse_name(key, &names, "setting", from.error);

        if (index < 0) {
            *from.failed = true;
            return;
        }
        jam_require(from, !seen[index], settings[index].name, "given only once");
        seen[index] = true;
        if (!json_is_null(json_object_iter_value(at)))
            read_setting(config, &settings[index], from, key);
    }
    jam_require(from, config->rules.bomb_bonuses + config->rules.fire_bonuses <= JAM_BLOCKS,
                "defaultBombBonusCount plus defaultFireBonusCount", "at most 80");
}

bool jam_config_load(struct jam_config *config, const char *path, struct error *error)
{
    struct buffer text = {0};
    bool failed = false;

    if (!file_read(path, FILE_TYPED_MAX, &text, error))
        return false;

    json_t *root = jam_json_parse(path, text.data, text.length, error);

    buffer_free(&text);
    if (!root)
        return false;
    jam_config_read(config, (struct jam_reader){root, &failed, error});
    json_decref(root);
    return !failed || error_prefix(error, "%s", path);
}
