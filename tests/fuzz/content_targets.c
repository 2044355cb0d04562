/* Fuzz targets for the files of maps, rule sets, stages, walls and scripts. */
#include <stdlib.h>
#include <string.h>

#include "content/breakout_level_file.h"
#include "content/catalog_load.h"
#include "content/map_file.h"
#include "content/rules_file.h"
#include "content/script_file.h"
#include "content/stage_file.h"
#include "content/xblast_import.h"
#include "fuzz/fixtures.h"
#include "fuzz/targets.h"
#include "game/arena/map_check.h"

static struct error error;

static bool run_map(const char *bytes, size_t size)
{
    struct plan plan = usual_plan();
    struct map_fault fault;

    if (!map_file_parse(&plan.map, "f", bytes, size, MAP_FORMED, &error))
        return false;
    map_check_play(&plan.map, 1, &fault);
    plan.player_count = map_starts(&plan.map);
    plan.modifiers = (int)(size % (ALL_MODIFIERS + 1));
    play_briefly(&plan, NULL);
    return true;
}

static bool run_rules(const char *bytes, size_t size)
{
    struct catalog_rules rules = shipped_catalog()->rules[0];
    struct plan plan = usual_plan();

    if (!rules_file_parse(&rules, shipped_catalog(), "f", bytes, size, &error))
        return false;
    plan.rules = rules.rules;
    play_briefly(&plan, NULL);
    return true;
}

static bool run_wall(const char *bytes, size_t size)
{
    struct breakout_level level;

    return breakout_level_file_parse(&level, "f", bytes, size, &error);
}

static bool run_stage(const char *bytes, size_t size)
{
    struct catalog_stage stage;

    if (!stage_file_parse(&stage, "f", bytes, size, MAP_PLAYABLE, &error))
        return false;

    struct plan plan = plan_of_stage(&stage);

    play_briefly(&plan, NULL);
    return true;
}

static void sample_xblast(struct buffer *out)
{
    buffer_printf(out, "[info]\nname=Pond\n[player]\npos1=1 1\npos2=13 11\npos3=-1 -1\n"
                       "[scrambleDel]\npos000=2 2\n[map]\n");
    for (int y = 0; y < XBLAST_HEIGHT; y++)
        buffer_printf(out, "row%02d=%s\n", y, y % 2 ? "B__XXbrsqeXX__B" : "B_B_B_BvB_B_B_B");
}

static bool run_xblast(const char *bytes, size_t size)
{
    struct xblast_import result;
    struct map_fault fault;

    if (!xblast_import(&result, "f", bytes, size, &error))
        return false;
    if (!map_check_form(&result.map, &fault) || !map_check_play(&result.map, 1, &fault))
        abort();
    return true;
}

static bool run_script(const char *bytes, size_t size)
{
    struct script script = {0};
    struct command commands[MAX_PLAYERS];
    bool ok = script_parse(&script, MAX_PLAYERS, "f", bytes, size, &error);

    for (int tick = 1; ok && tick < TRIAL_TICKS; tick++)
        script_commands(&script, tick, commands);
    script_free(&script);
    return ok;
}

/* A text that is added to a catalog as each kind, under a name that it has and a new one. */
static bool run_upload(const char *bytes, size_t size)
{
    struct catalog catalog = copy_of_catalog();
    const char *name = size % 2 ? "classic" : "upload";
    struct buffer text = {0};

    buffer_add(&text, bytes, size);

    bool ok = catalog_load_text(&catalog, CONTENT_MAP, name, &text, MAP_PLAYABLE, &error) ||
              catalog_load_text(&catalog, CONTENT_RULES, name, &text, MAP_PLAYABLE, &error);

    buffer_free(&text);
    free(catalog.maps);
    free(catalog.rules);
    return ok;
}

const struct fuzz_target content_targets[] = {
    {"map", run_map, .file = "maps/wormhole.map"},
    {"rules", run_rules, .file = "rules/classic.ini"},
    {"wall", run_wall, .file = "breakout/2-bars.wall"},
    {"stage", run_stage, .file = "stages/3-4-the-maelstrom.stage"},
    {"xblast", run_xblast, .sample = sample_xblast},
    {"script", run_script, .text = "1 1 bomb ; now\n2 1 right\n9 2 stop\n"},
    {"upload", run_upload, .file = "maps/wormhole.map"},
    {0},
};
