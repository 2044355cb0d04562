#include "jam/match.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/wait.h>

#include "base/clock.h"
#include "jam/bot/builtin.h"
#include "jam/bot_connection.h"
#include "runner/stop_signal.h"

const struct jam_limits jam_contest_limits = {.name_ms = 10000, .answer_ms = 1100, .exit_ms = 500};

/* A seat has a builtin bot or a channel. */
struct table {
    const struct jam_match *match;
    struct jam_record *record;
    struct jam_frame now;
    const struct jam_builtin *builtins[JAM_PLAYERS];
    struct jam_channel *channels[JAM_PLAYERS];
    struct jam_channel storage[JAM_PLAYERS];
    struct buffer line;
};

PRINTF_LIKE(4, 5)
static void tell(const struct table *table, enum jam_news kind, int id, const char *format, ...)
{
    const struct jam_match *match = table->match;
    char text[1024];
    va_list args;

    if (!match->on_news || kind > match->detail)
        return;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    match->on_news(match->context, table->now.game.tick, id, text);
}

/* `detail` may be empty. */
static void add_error(struct table *table, int id, const char *text, const char *detail)
{
    struct buffer *errors = &table->record->results[id].errors;
    const char *colon = *detail ? ": " : "";

    buffer_printf(errors, "%sTick#%d %s%s%s", errors->length ? "\n" : "", table->now.game.tick,
                  text, colon, detail);
    tell(table, JAM_NEWS_TROUBLE, id, "%s%s%s", text, colon, detail);
}

static bool start_bots(struct table *table, struct error *error)
{
    for (int id = 0; id < JAM_PLAYERS; id++) {
        const char *command = table->match->entrants[id].command;

        if (!jam_builtin_find(command, &table->builtins[id], error))
            return false;
        if (table->builtins[id])
            continue;
        if (!jam_channel_open(&table->storage[id], command, error))
            return false;
        table->channels[id] = &table->storage[id];
        jam_channel_await(table->channels[id], 0, table->match->limits.name_ms);
    }
    return true;
}

/* Each bot gets its id as soon as its own wait is over. */
static void shake_hands(struct table *table)
{
    bool told[JAM_PLAYERS] = {false};

    do {
        for (int id = 0; id < JAM_PLAYERS; id++) {
            struct jam_channel *channel = table->channels[id];
            const char line[] = {(char)('0' + id), '\n'};

            if (channel && channel->wait != JAM_WAITING && !told[id]) {
                jam_channel_send(channel, line, sizeof line);
                told[id] = true;
            }
        }
    } while (jam_channels_poll(table->channels));
}

static void choose_name(struct table *table, int id, char name[JAM_NAME_SIZE])
{
    const struct jam_channel *channel = table->channels[id];
    const char *given = table->match->entrants[id].name;
    bool nameless = channel && channel->wait != JAM_ANSWERED;

    if (nameless)
        add_error(table, id, "An invalid bot name has been provided", "");
    if (*given)
        text_copy(name, JAM_NAME_SIZE, given);
    else if (nameless)
        snprintf(name, JAM_NAME_SIZE, "Player %d", id);
    else
        text_copy(name, JAM_NAME_SIZE, channel ? channel->answer.word : table->builtins[id]->name);
}

static void name_players(struct table *table)
{
    struct jam_names plain;

    for (int id = 0; id < JAM_PLAYERS; id++)
        choose_name(table, id, plain.of[id]);
    for (int id = 0; id < JAM_PLAYERS; id++) {
        char *name = table->record->names.of[id];
        int namesakes = 0, from_here = 0;

        for (int other = 0; other < JAM_PLAYERS; other++) {
            bool same = strcasecmp(plain.of[id], plain.of[other]) == 0;

            namesakes += same;
            from_here += same && other >= id;
        }
        if (namesakes > 1)
            snprintf(name, JAM_NAME_SIZE, "%s (%d)", plain.of[id], from_here);
        else
            text_copy(name, JAM_NAME_SIZE, plain.of[id]);
        tell(table, JAM_NEWS_EVENT, id, "Joined as %s", name);
    }
}

/* The state is written once, and only if some bot is there to read it. */
static void send_state(struct table *table, int id)
{
    if (table->line.length == 0) {
        jam_state_write(&table->now.game, &table->record->names, &table->line);
        jam_put(&table->line, "\n");
    }
    jam_channel_send(table->channels[id], table->line.data, table->line.length);
}

static void explain_exit(const struct table *table, int id)
{
    int status = table->channels[id]->status;

    if (status == -1)
        return;
    if (WIFEXITED(status))
        tell(table, JAM_NEWS_TROUBLE, id, "It ended with status %d", WEXITSTATUS(status));
    else
        tell(table, JAM_NEWS_TROUBLE, id, "It was ended by signal %d (%s)", WTERMSIG(status),
             strsignal(WTERMSIG(status)));
}

static void take_exit(struct table *table, int id)
{
    const struct jam_channel *channel = table->channels[id];
    bool killed = channel->misses >= JAM_MISSES_MAX;
    char words[JAM_LAST_WORDS_MAX + 1];

    snprintf(words, sizeof words, "%s%s",
             killed ? "killed after 9 waits in which it sent no message. " : "",
             channel->last_words);
    for (char *end = words; (end = strchr(end, '\n'));)
        *end = ' ';
    text_clean(words, sizeof words, words, JAM_LAST_WORDS_MAX);
    add_error(table, id, JAM_EXIT_TEXT, text_trim(words));
    if (!killed)
        explain_exit(table, id);
    jam_kill(&table->now.game, id);
}

static void take_word(struct table *table, int id)
{
    const struct jam_channel *channel = table->channels[id];
    const char *word = channel->answer.word;
    bool known;

    table->now.actions[id] = jam_action_parse(word, &known);
    table->now.latency_us[id] = channel->latency_us;
    if (!known)
        add_error(table, id, "Not a valid action", word);
    else if (table->now.actions[id] == JAM_NO_ACTION)
        tell(table, JAM_NEWS_TROUBLE, id, "No action: '%s' must be in lower case", word);
}

static void explain_silence(const struct table *table, int id)
{
    const struct jam_channel *channel = table->channels[id];
    const char *cause = channel->process.fds[PROCESS_STDOUT] < 0  ? "it has closed its output"
                        : channel->process.fds[PROCESS_STDIN] < 0 ? "it has closed its input"
                        : channel->heard ? "its messages were for other ticks"
                        : channel->line.length > 0 && !channel->line.whole
                            ? "it has not finished its line"
                            : "time ran out";

    if (channel->heard)
        tell(table, JAM_NEWS_TROUBLE, id, "No answer: %s", cause);
    else
        tell(table, JAM_NEWS_TROUBLE, id, "No answer: %s (miss %d of %d)", cause, channel->misses,
             JAM_MISSES_MAX);
}

static void ask_builtin(struct table *table, int id)
{
    struct jam_game known = table->now.game;
    int64_t start = clock_us();

    jam_forget_secrets(&known);
    table->now.actions[id] = table->builtins[id]->choose(&known, id);
    table->now.latency_us[id] = clock_us() - start;
}

/* Builtin bots think first, so that they take nothing from the others' time. */
static void ask_all(struct table *table)
{
    const struct jam_game *game = &table->now.game;

    for (int id = 0; id < JAM_PLAYERS; id++)
        if (game->players[id].alive && table->builtins[id])
            ask_builtin(table, id);
    for (int id = 0; id < JAM_PLAYERS; id++) {
        if (!game->players[id].alive || !table->channels[id])
            continue;
        jam_channel_await(table->channels[id], game->tick, table->match->limits.answer_ms);
        send_state(table, id);
    }
    while (jam_channels_poll(table->channels))
        continue;
}

static void take_answer(struct table *table, int id)
{
    const struct jam_channel *channel = table->channels[id];

    if (channel && channel->wait == JAM_EXITED)
        take_exit(table, id);
    else if (channel && channel->wait == JAM_ANSWERED)
        take_word(table, id);
    else if (channel)
        explain_silence(table, id);
    if (table->now.actions[id] != JAM_NO_ACTION)
        tell(table, JAM_NEWS_ACTION, id, "%s, after %.3f ms",
             jam_action_words[table->now.actions[id]], (double)table->now.latency_us[id] / 1000);
}

static void tell_fate(const struct table *table, const struct jam_player *before, int id)
{
    const struct jam_game *game = &table->now.game;
    const struct jam_player *player = &game->players[id];
    const char *verb = player->alive ? "Hit" : "Killed";

    if (!before->alive || (player->alive && player->respawning != game->rules.respawn_time))
        return;
    if (jam_has(&game->walls, player->cell))
        tell(table, JAM_NEWS_EVENT, id, "Crushed by the wall");
    else if (player->attacker == id)
        tell(table, JAM_NEWS_EVENT, id, "%s by its own bomb", verb);
    else
        tell(table, JAM_NEWS_EVENT, id, "%s by %s", verb,
             table->record->names.of[player->attacker]);
}

static void clear_answers(struct table *table)
{
    buffer_consume(&table->line, table->line.length);
    for (int id = 0; id < JAM_PLAYERS; id++) {
        table->now.actions[id] = JAM_NO_ACTION;
        table->now.latency_us[id] = 0;
    }
}

static bool keep_frame(struct table *table, struct error *error)
{
    if (!buffer_check(&table->line, error) || !jam_record_add(table->record, &table->now, error))
        return false;
    if (table->match->on_frame)
        table->match->on_frame(table->match->context, table->record);
    return true;
}

static bool carry_on(struct error *error)
{
    return !stop_signal_raised() || error_set(error, "stopped before the game's end");
}

static bool play_tick(struct table *table, struct error *error)
{
    struct jam_game *game = &table->now.game;

    clear_answers(table);
    ask_all(table);
    if (!carry_on(error))
        return false;
    for (int id = 0; id < JAM_PLAYERS; id++)
        if (game->players[id].alive)
            take_answer(table, id);
    if (!keep_frame(table, error))
        return false;

    const struct jam_game *before = &table->record->frames[table->record->count - 1].game;

    jam_step(game, table->now.actions);
    for (int id = 0; id < JAM_PLAYERS; id++)
        tell_fate(table, &before->players[id], id);
    return true;
}

static bool finish(struct table *table, struct error *error)
{
    struct jam_game *game = &table->now.game;

    clear_answers(table);
    for (int id = 0; id < JAM_PLAYERS; id++) {
        table->record->results[id].score = game->players[id].score;
        table->record->results[id].rank = jam_rank(game, id);
        if (!table->channels[id])
            continue;
        send_state(table, id);
        jam_channel_dismiss(table->channels[id], table->match->limits.exit_ms);
    }
    while (jam_channels_poll(table->channels))
        continue;
    game->tick--; /* as in the contest's replays, whose last entry repeats a number */
    return keep_frame(table, error);
}

static bool play(struct table *table, struct error *error)
{
    int64_t start = clock_us();

    if (!start_bots(table, error))
        return false;
    shake_hands(table);
    if (!carry_on(error))
        return false;
    name_players(table);
    table->record->start_us = clock_us() - start;
    while (!table->now.game.finished)
        if (!play_tick(table, error))
            return false;
    table->record->play_us = clock_us() - start - table->record->start_us;
    return finish(table, error);
}

bool jam_match_play(const struct jam_match *match, struct jam_record *record, struct error *error)
{
    struct table table = {.match = match, .record = record};

    record->config = match->config;
    for (int id = 0; id < JAM_PLAYERS; id++)
        text_copy(record->results[id].website, JAM_GUID_SIZE, match->entrants[id].website);
    jam_begin(&table.now.game, &match->config.rules, match->config.seed);

    bool ok = play(&table, error);

    for (int id = 0; id < JAM_PLAYERS; id++)
        if (table.channels[id])
            jam_channel_close(table.channels[id]);
    buffer_free(&table.line);
    return ok;
}
