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
#include "ui/replay/asciicast.h"
#include "ui/replay/playback.h"
#include "ui/replay/viewer.h"

enum { VERIFY, CAST, SIZE, CABINET, HELP = CABINET + LOCAL_GAME_OPTION_COUNT, OPTION_COUNT };

static const struct option_spec specs[OPTION_COUNT] = {
    [VERIFY] = {"verify", 0, NULL, "play it with no terminal, and fail if it drifts"},
    [CAST] = {"cast", 0, "OUT", "write it as asciicast v2; - is standard output"},
    [SIZE] = {"size", 0, "WxH", "the cast's columns and rows (80x24)"},
    LOCAL_GAME_OPTIONS,
    [HELP] = {"help", 'h', NULL, "show this help"},
};

struct screening {
    const char *path, *cast;
    bool verify, sized, help;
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

static bool take_option(struct screening *screening, int option, const char *value,
                        struct error *error)
{
    if (option == OPTIONS_OPERAND && screening->path)
        return error_set(error, "replay takes one file, not also '%.60s'", value);
    if (option == OPTIONS_OPERAND)
        screening->path = value;
    if (option == CAST)
        screening->cast = value;
    if (option >= CABINET && option < HELP)
        local_game_take_option(&screening->game, option - CABINET, value);
    screening->verify |= option == VERIFY;
    screening->sized |= option == SIZE;
    screening->help |= option == HELP;
    if (option == SIZE)
        return parse_window(value, &screening->window, error) || error_prefix(error, "--size");
    return option != OPTIONS_WRONG;
}

static bool read_words(struct screening *screening, char **words, struct error *error)
{
    struct options options = {.specs = specs, .count = OPTION_COUNT, .words = words};
    int option;

    while ((option = options_next(&options, error)) != OPTIONS_END)
        if (!take_option(screening, option, options.value, error))
            return false;
    if (!screening->path && !screening->help)
        return error_set(error, "usage: boom replay FILE [--verify] [--cast OUT]");
    return !screening->sized || screening->cast || error_set(error, "--size goes with --cast");
}

static FILE *report_stream(const struct screening *screening)
{
    return screening->cast && strcmp(screening->cast, "-") == 0 ? stderr : stdout;
}

static bool read_round(struct screening *screening, struct error *error)
{
    const struct buffer *bytes = &screening->bytes;

    return replay_decode(&screening->replay, bytes->data, bytes->length, error) ||
           error_prefix(error, "%s", screening->path);
}

static bool verify_round(const struct screening *screening, struct error *error)
{
    const struct replay *replay = &screening->replay;
    char time[TIME_TEXT_SIZE], verdict[CHAT_SIZE];

    if (!replay_verify(replay, error))
        return false;
    replay_outcome_text(replay, verdict, sizeof verdict);
    if (screening->verify)
        fprintf(report_stream(screening), "ok: %s, %d ticks (%s). %s.\n", replay_title(replay),
                replay->ticks, format_ticks(replay->ticks, time), verdict);
    return true;
}

static void show_round(struct screening *screening)
{
    viewer_show(&screening->game.ui, &screening->replay);
}

static bool read_jam(struct screening *screening, struct error *error)
{
    return jam_record_parse(&screening->record, screening->path, screening->bytes.data,
                            screening->bytes.length, error);
}

static bool verify_jam(const struct screening *screening, struct error *error)
{
    /* Its file has every frame, so it can be shown whether or not it follows the rules. */
    if (!screening->verify)
        return true;
    if (!jam_record_verify(&screening->record, error))
        return false;
    fprintf(report_stream(screening), "ok: Bomberjam, %d ticks.\n", screening->record.count);
    return true;
}

static void show_jam(struct screening *screening)
{
    screen_push(&screening->game.ui, &jam_screen, &(struct jam_show){.record = &screening->record});
}

static const struct format {
    bool (*read)(struct screening *screening, struct error *error);
    bool (*verify)(const struct screening *screening, struct error *error);
    void (*show)(struct screening *screening);
} round_format = {read_round, verify_round, show_round},
  jam_format = {read_jam, verify_jam, show_jam};

static bool cast(struct screening *screening, struct error *error)
{
    struct ui *ui = &screening->game.ui;
    struct buffer text = {0};
    bool ok;

    ui->display.ascii = screening->game.ascii;
    ui->display.depth = screening->game.no_colour ? DEPTH_NONE : DEPTH_256;
    ok = asciicast_write(&text, ui, screening->window, error);
    if (ok && strcmp(screening->cast, "-") == 0)
        fwrite(text.data, 1, text.length, stdout);
    else if (ok)
        ok = file_write(screening->cast, text.data, text.length, error);
    buffer_free(&text);
    return ok;
}

static bool screen(struct screening *screening, struct error *error)
{
    struct local_game *game = &screening->game;
    bool is_jam = jam_record_sniff(screening->bytes.data, screening->bytes.length);
    const struct format *format = is_jam ? &jam_format : &round_format;
    bool watched = !screening->verify && !screening->cast;

    if (!format->read(screening, error))
        return false;
    if (!watched && !format->verify(screening, error))
        return error_prefix(error, "%s", screening->path);
    /* The catalog is for the help, which tells of the rule sets. */
    if (watched && (!catalog_load_shipped(&game->catalog, error) || !local_game_open(game, error)))
        return false;
    format->show(screening);
    if (screening->cast)
        return cast(screening, error);
    return !watched || local_game_run(game, error);
}

int command_replay(char **words)
{
    struct screening screening = {.window = {80, 24}};
    struct error error;
    bool ok;
    int status;

    if (!read_words(&screening, words, &error))
        return error_report(&error, "boom", STATUS_USAGE);
    if (screening.help) {
        print_help();
        return STATUS_OK;
    }
    ok = file_read(screening.path, REPLAY_MAX_BYTES, &screening.bytes, &error) &&
         screen(&screening, &error);
    status = local_game_close(&screening.game, ok ? STATUS_OK : STATUS_FAILED, &error);
    buffer_free(&screening.bytes);
    replay_free(&screening.replay);
    jam_record_free(&screening.record);
    return status;
}
