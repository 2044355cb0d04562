/* `boom replay`. */
#include <stdio.h>
#include <string.h>

#include "app/boom/commands.h"
#include "app/boom/local_game.h"
#include "base/options.h"
#include "base/text.h"
#include "content/catalog_load.h"
#include "ui/jam/jam_screen.h"
#include "ui/match/arena_layout.h"
#include "ui/replay/animation.h"
#include "ui/replay/answers.h"
#include "ui/replay/asciicast.h"
#include "ui/replay/replay_display.h"
#include "ui/replay/viewer.h"

enum {
    VERIFY,
    ANSWERS,
    CAST,
    SIZE,
    GIF,
    LOCAL,
    HELP = LOCAL + LOCAL_GAME_OPTION_COUNT,
    OPTION_COUNT
};

static const struct option_spec specs[OPTION_COUNT] = {
    [VERIFY] = {"verify", 0, NULL, "play it with no terminal, and fail if it drifts"},
    [ANSWERS] = {"answers", 0, NULL, "print what each outside bot answered, as JSON Lines"},
    [CAST] = {"cast", 0, "OUT", "write it as asciicast v2; - is standard output"},
    [SIZE] = {"size", 0, "WxH", "the cast's columns and rows (80x24)"},
    [GIF] = {"gif", 0, "OUT", "write it as an animated GIF; - is standard output"},
    LOCAL_GAME_OPTIONS,
    [HELP] = {"help", 'h', NULL, "show this help"},
};

struct replay_request {
    const char *path, *cast, *gif;
    bool verify, answers, sized, help;
    struct size window;
    struct local_game game;
    struct buffer bytes;
    struct replay replay;
    struct jam_record record;
};

static void print_help(void)
{
    puts("usage: boom replay FILE [OPTIONS]\n\n"
         "Shows a replay. Space pauses, left and right seek, comma and full stop step, and\n"
         "up and down change the speed. Replays of boom-jam are shown too.\n\nOptions:");
    options_print(specs, OPTION_COUNT, stdout);
    puts("\nExamples:\n"
         "  boom replay duel.replay\n"
         "  boom replay duel.replay --gif duel.gif\n"
         "  boom replay duel.replay --verify --cast duel.cast --size 130x44");
}

static bool parse_window(const char *text, struct size *window, struct error *error)
{
    char width[32];
    char *cross = text_copy(width, sizeof width, text) ? strpbrk(width, "xX") : NULL;

    if (!cross)
        return error_set(error, "'%.60s' is not columns and rows, such as 80x24", text);
    *cross = '\0';
    return parse_int(width, 1, GRID_MAX_WIDTH, &window->width, error) &&
           parse_int(cross + 1, 1, GRID_MAX_HEIGHT, &window->height, error);
}

static bool take_option(struct replay_request *request, int option, const char *value,
                        struct error *error)
{
    if (option == OPTIONS_OPERAND && request->path)
        return error_set(error, "replay takes one file, not also '%.60s'", value);
    if (option == OPTIONS_OPERAND)
        request->path = value;
    if (option == CAST)
        request->cast = value;
    if (option == GIF)
        request->gif = value;
    if (option >= LOCAL && option < HELP)
        return local_game_take_option(&request->game, option - LOCAL, value, error);
    request->verify |= option == VERIFY;
    request->answers |= option == ANSWERS;
    request->sized |= option == SIZE;
    request->help |= option == HELP;
    if (option == SIZE)
        return parse_window(value, &request->window, error) || error_prefix(error, "--size");
    return option != OPTIONS_WRONG;
}

static bool is_standard_output(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

static bool parse_arguments(struct replay_request *request, char **words, struct error *error)
{
    struct options options = {.specs = specs, .count = OPTION_COUNT, .words = words};
    int option;

    while ((option = options_next(&options, error)) != OPTIONS_END)
        if (!take_option(request, option, options.value, error))
            return false;
    if (!request->path && !request->help)
        return error_set(error, "usage: boom replay FILE [--verify] [--cast OUT]");
    if (request->cast && request->gif && strcmp(request->cast, request->gif) == 0)
        return error_set(error, "--cast and --gif name the same file");
    return !request->sized || request->cast || error_set(error, "--size goes with --cast");
}

static FILE *report_stream(const struct replay_request *request)
{
    return is_standard_output(request->cast) || is_standard_output(request->gif) ? stderr : stdout;
}

static bool read_round(struct replay_request *request, struct error *error)
{
    const struct buffer *bytes = &request->bytes;

    return replay_decode(&request->replay, bytes->data, bytes->length, error) ||
           error_prefix(error, "%s", request->path);
}

static bool verify_round(const struct replay_request *request, struct error *error)
{
    const struct replay *replay = &request->replay;
    char time[TIME_TEXT_SIZE], outcome[CHAT_SIZE];

    if (!replay_verify(replay, error))
        return false;
    replay_outcome_text(replay, outcome, sizeof outcome);
    if (request->verify)
        fprintf(report_stream(request), "ok: %s, %d ticks (%s). %s.\n", replay_title(replay),
                replay->ticks, format_ticks(replay->ticks, time), outcome);
    for (int seat = 0; request->verify && seat < replay_seats(replay); seat++)
        if (replay->bot_from[seat])
            fprintf(report_stream(request), "A bot finished %s's seat, from tick %d.\n",
                    replay->names[seat], replay->bot_from[seat]);
    return true;
}

static void show_round(struct replay_request *request)
{
    viewer_show(&request->game.ui, &request->replay);
}

static bool read_jam(struct replay_request *request, struct error *error)
{
    return jam_record_parse(&request->record, request->path, request->bytes.data,
                            request->bytes.length, error);
}

static bool verify_jam(const struct replay_request *request, struct error *error)
{
    /* Its file has every frame, so it can be shown whether or not it follows the rules. */
    if (!request->verify)
        return true;
    if (!jam_record_verify(&request->record, error))
        return false;
    fprintf(report_stream(request), "ok: Bomberjam, %d ticks.\n", request->record.count);
    return true;
}

static void show_jam(struct replay_request *request)
{
    screen_push(&request->game.ui, &jam_screen, &(struct jam_show){.record = &request->record});
}

static const struct format {
    bool (*read)(struct replay_request *request, struct error *error);
    bool (*verify)(const struct replay_request *request, struct error *error);
    void (*show)(struct replay_request *request);
} round_format = {read_round, verify_round, show_round},
  jam_format = {read_jam, verify_jam, show_jam};

static bool write_output(const char *path, const struct buffer *bytes, struct error *error)
{
    if (!is_standard_output(path))
        return file_write(path, bytes->data, bytes->length, error);
    fwrite(bytes->data, 1, bytes->length, stdout);
    return true;
}

static bool write_gif(struct replay_request *request, struct error *error)
{
    struct buffer bytes = {0};
    bool ok = animation_write(&bytes, &request->game.ui, &request->replay, error) &&
              write_output(request->gif, &bytes, error);

    buffer_free(&bytes);
    return ok;
}

static bool cast(struct replay_request *request, struct error *error)
{
    struct ui *ui = &request->game.ui;
    struct buffer text = {0};
    bool ok;

    ui->display.ascii = request->game.graphics.graphics == GRAPHICS_ASCII;
    ui->display.blocks = request->game.graphics.graphics == GRAPHICS_OCTANTS    ? BLOCKS_OCTANTS
                         : request->game.graphics.graphics == GRAPHICS_SEXTANTS ? BLOCKS_SEXTANTS
                                                                                : BLOCKS_QUADRANTS;
    ui->display.depth = request->game.no_colour ? DEPTH_NONE : DEPTH_256;
    ok = asciicast_write(&text, ui, request->window, error) &&
         write_output(request->cast, &text, error);
    buffer_free(&text);
    return ok;
}

static bool run(struct replay_request *request, struct error *error)
{
    struct local_game *game = &request->game;
    bool is_jam = jam_record_sniff(request->bytes.data, request->bytes.length);
    const struct format *format = is_jam ? &jam_format : &round_format;
    bool watched = !request->answers && !request->verify && !request->cast && !request->gif;

    if (!format->read(request, error))
        return false;
    if (!watched && !format->verify(request, error))
        return error_prefix(error, "%s", request->path);
    if (request->answers && !request->replay.outside_seats)
        return error_set(error, "%s: no outside bot of boom's played in it", request->path);
    if (request->gif && is_jam)
        return error_set(error, "%s: --gif takes a replay of boom's; use --cast for Bomberjam",
                         request->path);
    if (request->answers)
        answers_print(&request->replay, stdout);
    if (request->gif && !write_gif(request, error))
        return false;
    /* The catalog is for the help, which describes the rule sets. */
    if (watched && (!catalog_load_shipped(&game->catalog, error) || !local_game_open(game, error)))
        return false;
    format->show(request);
    if (request->cast)
        return cast(request, error);
    return !watched || local_game_run(game, error);
}

int command_replay(char **words)
{
    struct replay_request request = {.window = {80, 24}};
    struct error error;
    bool ok;
    int status;

    if (!parse_arguments(&request, words, &error))
        return error_report(&error, "boom", STATUS_USAGE);
    if (request.help) {
        print_help();
        return STATUS_OK;
    }
    ok = file_read(request.path, REPLAY_MAX_BYTES, &request.bytes, &error) && run(&request, &error);
    status = local_game_close(&request.game, ok ? STATUS_OK : STATUS_FAILED, &error);
    buffer_free(&request.bytes);
    replay_free(&request.replay);
    jam_record_free(&request.record);
    return status;
}
