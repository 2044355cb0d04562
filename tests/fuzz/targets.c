#include "fuzz/targets.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/embedded.h"
#include "base/ini_change.h"
#include "content/breakout_level_file.h"
#include "content/catalog_load.h"
#include "content/map_file.h"
#include "content/rules_file.h"
#include "content/script_file.h"
#include "content/stage_file.h"
#include "content/xblast_import.h"
#include "fuzz/protocol_targets.h"
#include "fuzz/server_targets.h"
#include "game/arena/map_check.h"
#include "game/bot/bot.h"
#include "input/decoder.h"
#include "input/steering.h"
#include "jam/bot_message.h"
#include "jam/record.h"
#include "match/session.h"
#include "outside/conversation.h"
#include "proto/message.h"
#include "proto/ssh_command.h"
#include "proto/ssh_target.h"
#include "server/config/server_config.h"
#include "storage/high_scores.h"
#include "storage/server_list.h"
#include "storage/settings.h"
#include "storage/story_save.h"
#include "ui/setup/saved_setup.h"
#include "view/arena.h"
#include "view/breakout.h"
#include "view/jam.h"

enum { TRIAL_TICKS = 60, MESSAGE_ROOM_BYTES = 65536, REPLAY_PREFACE = 20 };

static struct error error;

static const struct catalog *catalog(void)
{
    static struct catalog shipped;

    if (shipped.map_count == 0 && !catalog_load_shipped(&shipped, &error))
        abort();
    return &shipped;
}

static struct plan usual_plan(void)
{
    struct setup setup;
    struct plan plan;

    setup_default(&setup, MODE_BATTLE);
    if (!setup_plan(&setup, catalog(), &plan, &error))
        abort();
    return plan;
}

static void play_briefly(const struct plan *plan, struct replay *replay)
{
    struct world world;
    struct bot bots[MAX_PLAYERS];
    union game_command commands[MAX_PLAYERS];

    world_begin(&world, plan);
    for (int i = 0; i < plan->player_count; i++)
        bot_begin(&bots[i], BOT_RANDOM, i, 1);
    while (world.tick < TRIAL_TICKS && !world.over) {
        for (int i = 0; i < plan->player_count; i++)
            commands[i].arena = bot_decide(&bots[i], &world);
        arena_ops.step(&world, commands, NULL);
        if (replay)
            replay_record(replay, commands, &world);
    }
}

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
    struct catalog_rules rules = catalog()->rules[0];
    struct plan plan = usual_plan();

    if (!rules_file_parse(&rules, catalog(), "f", bytes, size, &error))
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

static struct plan plan_of_stage(const struct catalog_stage *stage)
{
    struct plan plan = {usual_plan().rules, stage->map, .player_count = MAX_COOP_PLAYERS,
                        .objective = stage->objective, .quest = stage->quest};

    plan.quest.kits[0].lives = plan.quest.kits[1].lives = 1;
    return plan;
}

static bool run_stage(const char *bytes, size_t size)
{
    struct catalog_stage stage;

    if (!stage_file_parse(&stage, "f", bytes, size, &error))
        return false;

    struct plan plan = plan_of_stage(&stage);

    play_briefly(&plan, NULL);
    return true;
}

/* A keeper that has one text, under any name, and cannot move it. */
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

static bool run_save(const char *bytes, size_t size)
{
    struct one_text text = {{load_one, NULL, keep_in_place, .location = place_one}, bytes, size};
    struct save save;

    return save_load(&save, &text.storage, catalog(), &error) == STORED_READ;
}

static bool run_scores(const char *bytes, size_t size)
{
    struct one_text text = {{load_one, NULL, keep_in_place, .location = place_one}, bytes, size};
    struct scores scores;

    return scores_load(&scores, &text.storage, &error);
}

static bool run_server_list(const char *bytes, size_t size)
{
    struct one_text text = {{load_one, NULL, keep_in_place, .location = place_one}, bytes, size};
    struct server_list list;

    return server_list_load(&list, &text.storage, &error);
}

static bool run_setup(const char *bytes, size_t size)
{
    struct one_text text = {{load_one, NULL, keep_in_place, .location = place_one}, bytes, size};
    struct saved_setup memory;

    return saved_setup_load(&memory, &text.storage, &error);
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

static void encode_replay(struct plan plan, struct buffer *out)
{
    struct replay replay = {0};

    replay_begin(&replay, GAME_ARENA, &(union game_start){.plan = plan}, MODE_BATTLE);
    play_briefly(&plan, &replay);
    replay_encode(&replay, out, &error);
    replay_free(&replay);
}

static void sample_replay(struct buffer *out)
{
    encode_replay(usual_plan(), out);
}

/* The last boss, with company. */
static struct plan quest_plan(void)
{
    struct plan plan = plan_of_stage(&catalog()->stages[catalog()->stage_count - 1]);

    for (; plan.quest.monster_count < MONSTER_COUNT; plan.quest.monster_count++)
        plan.quest.monsters[plan.quest.monster_count] = plan.quest.monster_count;
    return plan;
}

static void sample_quest_replay(struct buffer *out)
{
    encode_replay(quest_plan(), out);
}

static void sample_breakout_replay(struct buffer *out)
{
    union game_command command = {.paddle = {PADDLE_NUDGE_LEFT, .launch = true}};
    struct replay replay = {0};
    struct breakout game;

    breakout_begin(&game);
    breakout_load(&game, &catalog()->breakout_levels[0]);
    replay_begin(&replay, GAME_BREAKOUT, &(union game_start){.breakout = game}, MODE_BREAKOUT);
    while (replay.ticks < TRIAL_TICKS) {
        breakout_step(&game, command.paddle);
        replay_record(&replay, &command, &game);
    }
    replay_encode(&replay, out, &error);
    replay_free(&replay);
}

/* The length and the checksum are put right first, or no changed byte would get past them. */
static bool run_replay(const char *bytes, size_t size)
{
    struct buffer mended = {0};
    struct replay replay = {0};

    buffer_add(&mended, bytes, size);
    if (size >= REPLAY_PREFACE) {
        uint32_t length = (uint32_t)(size - REPLAY_PREFACE);
        uint32_t crc = (uint32_t)crc32(0, (const Bytef *)bytes + REPLAY_PREFACE, length);
        struct wire wire = wire_writer(mended.data + REPLAY_PREFACE - 8, 8);

        wire_u32(&wire, &length, UINT32_MAX);
        wire_u32(&wire, &crc, UINT32_MAX);
    }

    bool ok = replay_decode(&replay, mended.data, size, &error) && replay_verify(&replay, &error);

    replay_free(&replay);
    buffer_free(&mended);
    return ok;
}

static bool run_settings(const char *bytes, size_t size)
{
    struct settings settings;

    settings_default(&settings);
    return settings_parse(&settings, "f", bytes, size, &error);
}

static bool run_server_config(const char *bytes, size_t size)
{
    struct server_config config;

    server_config_default(&config);
    return server_config_parse(&config, "f", bytes, size, &error);
}

static void steer_by_report(void *context, const struct escape_sequence *report)
{
    struct local_command steered[MAX_LOCAL_PLAYERS];

    if (report->type == SEQUENCE_INPUT)
        steering_input(context, &report->input, 0, steered);
}

static bool run_keyboard(const char *bytes, size_t size)
{
    struct settings settings;
    struct steering steering = {0};
    struct decoder decoder = {.handler = steer_by_report, .context = &steering};

    settings_default(&settings);
    steering_begin(&steering, &settings.bindings, 2, 0);
    steering.hold = steering.releases = size % 2;
    for (size_t at = 0; at < size; at += 7) {
        decoder_feed(&decoder, bytes + at, size - at < 7 ? size - at : 7, (int64_t)at * 3);
        decoder_expire(&decoder, (int64_t)at * 3 + (uint8_t)bytes[at] / 4);
    }
    return true;
}

static void encode_snapshot(struct plan plan, struct buffer *out)
{
    static uint8_t bytes[MESSAGE_ROOM_BYTES];
    static struct message message = {.type = MESSAGE_SNAPSHOT};
    struct wire wire = wire_writer(bytes, sizeof bytes);

    world_begin(&message.snapshot.state.world, &plan);
    world_step(&message.snapshot.state.world, (struct command[MAX_PLAYERS]){{.bomb = true}},
               &message.snapshot.events);
    message_wire(&wire, &message);
    buffer_add(out, bytes, wire.at);
}

static void sample_message(struct buffer *out)
{
    encode_snapshot(usual_plan(), out);
}

static void sample_quest_message(struct buffer *out)
{
    encode_snapshot(quest_plan(), out);
}

static void draw_snapshot(const struct snapshot *snapshot, size_t variety)
{
    const struct session_state *state = &snapshot->state;
    struct display_mode display = {.ascii = variety % 2};
    struct effects effects = {0};
    struct grid grid = {0};

    grid_resize(&grid, 80, 24);
    if (state->game == GAME_BREAKOUT) {
        breakout_draw(&grid, grid_rect(&grid), &state->breakout, &(struct ball_trail){0}, &display,
                      0);
    } else {
        struct board_layout layout = arena_fit(&display, &state->world, (struct size){80, 24});

        effects_add(&effects, snapshot->events.list, snapshot->events.count);
        arena_draw(&grid, 0, 0, &state->world,
                   &(struct arena_view){&display, layout, 1, state->teams, .blast_marks = true,
                                        .effects = &effects});
    }
    grid_free(&grid);
}

static bool run_message(const char *bytes, size_t size)
{
    static struct message message;
    struct wire wire = wire_reader(bytes, size);

    message_wire(&wire, &message);
    if (!wire.failed && message.type == MESSAGE_SNAPSHOT)
        draw_snapshot(&message.snapshot, size);
    return wire_done(&wire);
}

static bool run_bot_lines(const char *bytes, size_t size)
{
    struct jam_line line = {0};
    struct jam_message message;
    bool known = false;

    for (size_t at = 0; at < size;) {
        at += jam_line_feed(&line, bytes + at, size - at);
        if (line.whole && jam_message_parse(&line, &message))
            jam_action_parse(message.word, &known);
    }
    return known;
}

/* The first state of a game is all that fits in an input. */
static void sample_jam_replay(struct buffer *out)
{
    struct jam_record record = {.config = {jam_contest_rules, 1, true}};
    struct jam_frame frame = {0};

    jam_begin(&frame.game, &record.config.rules, record.config.seed);
    jam_record_add(&record, &frame, &error);
    for (int id = 0; id < JAM_PLAYERS; id++)
        record.results[id].rank = id + 1;
    jam_record_write(&record, out);
    jam_record_free(&record);
}

static bool run_jam_replay(const char *bytes, size_t size)
{
    struct jam_record record = {0};
    struct display_mode display = {.ascii = size % 2};
    struct grid grid = {0};

    if (!jam_record_parse(&record, "f", bytes, size, &error))
        return false;

    struct jam_view view = {&record.frames[0].game, .moves = (enum jam_action[JAM_PLAYERS]){0},
                            .display = &display};

    jam_record_verify(&record, &error);
    grid_resize(&grid, 80, 24);
    jam_view_fit(&view, (struct size){80, 24});
    jam_view_draw(&view, &grid, 0, 0);
    grid_free(&grid);
    jam_record_free(&record);
    return true;
}

static bool run_ssh_command(const char *bytes, size_t size)
{
    char *line = strndup(bytes, size);
    struct ssh_command ssh_command;
    bool ok = line && ssh_command_parse(&ssh_command, line, &error);

    free(line);
    return ok;
}

static bool run_duration(const char *bytes, size_t size)
{
    char *text = strndup(bytes, size);
    int seconds;
    bool ok = text && parse_duration(text, &seconds, &error);

    free(text);
    return ok;
}

static bool run_ssh_target(const char *bytes, size_t size)
{
    char *text = strndup(bytes, size);
    struct ssh_target target;
    bool ok = text && ssh_target_parse(&target, text, &error);

    free(text);
    if (ok && (target.host[0] == '-' || strpbrk(target.host, " $`;|&'\"\n")))
        abort();
    return ok;
}

static bool run_bot_answers(const char *bytes, size_t size)
{
    struct conversation conversation = {.unanswered = TRIAL_TICKS};
    struct outside_answer answer;
    struct buffer input = {0};
    enum conversation_status status;

    buffer_add(&input, bytes, size);
    do {
        uint8_t encoded[16];
        struct wire wire = wire_writer(encoded, sizeof encoded);

        status = conversation_read(&conversation, &input, &answer, &error);
        if (status == CONVERSATION_ANSWERED)
            outside_answer_wire(&wire, &answer);
        if (wire.failed)
            abort();
    } while (status == CONVERSATION_NAMED || status == CONVERSATION_ANSWERED);
    buffer_free(&input);
    return status == CONVERSATION_WAITING;
}

const struct fuzz_target fuzz_targets[] = {
    {"map", run_map, .file = "maps/wormhole.map"},
    {"rules", run_rules, .file = "rules/classic.ini"},
    {"wall", run_wall, .file = "breakout/2-bars.wall"},
    {"stage", run_stage, .file = "stages/3-4-the-maelstrom.stage"},
    {"save", run_save,
     .text = "version = 1\n[player 1]\nfire = 2\n[story]\ndifficulty = hard\nplayers = 1\n"
             "stage = 2-1\nwall = no\nscore = 90\nlives-1 = 2\nlives-2 = 3\n"},
    {"scores", run_scores, .text = "version = 1\n[hunt]\npoints = 9\nname = Ada\npoints = 8\n"},
    {"setup", run_setup,
     .text = "version = 1\n[battle]\nplayers = 2\nteams = yes\nrules = classic\nmap = oasis\n"
             "modifiers = 4\ngoal = 5\nseat-2 = bot\nlevel-2 = easy\nteam-2 = 1\n"},
    {"change", run_change, .sample = sample_change},
    {"xblast", run_xblast, .sample = sample_xblast},
    {"script", run_script, .text = "1 1 bomb ; now\n2 1 right\n9 2 stop\n"},
    {"replay", run_replay, .sample = sample_replay},
    {"quest-replay", run_replay, .sample = sample_quest_replay},
    {"breakout-replay", run_replay, .sample = sample_breakout_replay},
    {"settings", run_settings, .text = "version = 1\nname = Ada\nvolume = 3\n"},
    {"server-settings", run_server_config, .text = "port = 22\nmotd = \"hi\"\nmax-players = 9\n"},
    {"keyboard", run_keyboard,
     .text = "w\033[A\033OB\033[119;1:3u\033[<0;3;4M\033[200~é\033[201~\033[87;17;119;1;0;1_"
             "\033[?62;4c\033[?1u\033[0n\033[?2026;2$y\033]11;x\a\033"},
    {"requests", run_requests, .sample = sample_requests},
    {"stream", run_stream, .sample = sample_stream},
    {"server-battle", run_server, .sample = sample_server_battle},
    {"server-story", run_server, .sample = sample_server_story},
    {"server-menus", run_server, .sample = sample_server_menus},
    {"ssh-target", run_ssh_target, .text = "ann@[::1]:2222"},
    {"server-list", run_server_list, .text = "version = 1\n[server]\norder = 2\naddress = a:22\n"},
    {"message", run_message, .sample = sample_message},
    {"quest-message", run_message, .sample = sample_quest_message},
    {"bot-lines", run_bot_lines, .text = "0:name\r\n noise\n12:bomb\n"},
    {"bot-answers", run_bot_answers,
     .text = "{\"name\":\"mine\"}\r\n{\"tick\":1,\"move\":\"left\",\"bomb\":true}\n"
             "{\"tick\":2.0,\"detonate\":false,\"x\":null}\n"},
    {"jam-replay", run_jam_replay, .sample = sample_jam_replay},
    {"saved-room", run_saved_room, .sample = sample_saved_room},
    {"saved-cup", run_saved_room, .sample = sample_saved_cup},
    {"members", run_members,
     .text = "# the club\nssh-ed25519 AAAA ann\r\nfrom=\"a \\\" b\",no-pty ssh-ed25519 AAAA\n"},
    {"node-frame", run_node_frame, .sample = sample_node_frame},
    {"proxy-header", run_proxy_header, .text = "PROXY TCP4 192.0.2.7 192.0.2.1 4000 22\r\n"},
    {"client-offer", run_client_offer, .sample = sample_client_offer},
    {"duration", run_duration, .text = "1w2d3h4m5s"},
    {"ssh-command", run_ssh_command, .text = "--ascii join ABCD --no-color"},
};

const int fuzz_target_count = COUNT(fuzz_targets);

void fuzz_sample(const struct fuzz_target *target, struct buffer *out)
{
    if (target->sample)
        target->sample(out);
    else
        buffer_printf(out, "%s",
                      target->file ? embedded_next(NULL, target->file)->text : target->text);
}
