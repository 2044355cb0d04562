#include "jam/match.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/clock.h"
#include "jam/bot/builtin.h"
#include "jam/bot_connection.h"
#include "runner/stop_signal.h"

const struct jam_limits jam_contest_limits = {.name_ms = 10000, .answer_ms = 1100, .exit_ms = 500};

/* The state of a game being played. Each seat has a builtin bot or a connection. */
struct engine {
    const struct jam_match *match;
    struct jam_record *record;
    struct jam_frame now;
    const struct jam_builtin *builtins[JAM_PLAYERS];
    struct jam_connection *connections[JAM_PLAYERS];
    struct jam_connection storage[JAM_PLAYERS];
    struct buffer line;
};

PRINTF_LIKE(4, 5)
static void log_line(const struct engine *engine, enum jam_log_level level, int id,
                     const char *format, ...)
{
    const struct jam_match *match = engine->match;
    char text[1024];
    va_list args;

    if (!match->on_log || level > match->log_level)
        return;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    match->on_log(match->context, engine->now.game.tick, id, text);
}

/* `detail` may be empty. */
static void add_error(struct engine *engine, int id, const char *text, const char *detail)
{
    struct buffer *errors = &engine->record->results[id].errors;
    const char *colon = *detail ? ": " : "";

    buffer_printf(errors, "%sTick#%d %s%s%s", errors->length ? "\n" : "", engine->now.game.tick,
                  text, colon, detail);
    log_line(engine, JAM_LOG_WARNING, id, "%s%s%s", text, colon, detail);
}

static bool start_bots(struct engine *engine, struct error *error)
{
    for (int id = 0; id < JAM_PLAYERS; id++) {
        const char *command = engine->match->entrants[id].command;

        if (!jam_builtin_find(command, &engine->builtins[id], error))
            return false;
        if (engine->builtins[id])
            continue;
        if (!jam_connection_open(&engine->storage[id], command, error))
            return false;
        engine->connections[id] = &engine->storage[id];
        jam_connection_await(engine->connections[id], 0, engine->match->limits.name_ms);
    }
    return true;
}

/* Each bot gets its id as soon as its own wait is over. */
static void handshake(struct engine *engine)
{
    bool sent_id[JAM_PLAYERS] = {false};

    do {
        for (int id = 0; id < JAM_PLAYERS; id++) {
            struct jam_connection *connection = engine->connections[id];
            const char line[] = {(char)('0' + id), '\n'};

            if (connection && connection->wait != JAM_WAITING && !sent_id[id]) {
                jam_connection_send(connection, line, sizeof line);
                sent_id[id] = true;
            }
        }
    } while (jam_connections_poll(engine->connections));
}

/* The replay keeps the contest's words, which do not tell silence from a wrong name. */
static void log_no_name(const struct engine *engine, int id)
{
    const struct jam_connection *connection = engine->connections[id];

    if (connection->wait != JAM_NO_ANSWER || connection->got_line)
        return;
    log_line(engine, JAM_LOG_WARNING, id, "%s",
             connection->line.length > 0
                 ? "Its name came without a newline"
                 : "Nothing came from it. It must print 0:NAME before it reads, and flush its "
                   "output after each line");
}

static void choose_name(struct engine *engine, int id, char name[JAM_NAME_SIZE])
{
    const struct jam_connection *connection = engine->connections[id];
    const char *given = engine->match->entrants[id].name;
    bool nameless = connection && connection->wait != JAM_ANSWERED;

    if (nameless) {
        add_error(engine, id, "An invalid bot name has been provided", "");
        log_no_name(engine, id);
    }
    if (*given)
        text_copy(name, JAM_NAME_SIZE, given);
    else if (nameless)
        snprintf(name, JAM_NAME_SIZE, "Player %d", id);
    else
        text_copy(name, JAM_NAME_SIZE,
                  connection ? connection->answer.word : engine->builtins[id]->name);
}

static void name_players(struct engine *engine)
{
    struct jam_names plain;

    for (int id = 0; id < JAM_PLAYERS; id++)
        choose_name(engine, id, plain.of[id]);
    for (int id = 0; id < JAM_PLAYERS; id++) {
        char *name = engine->record->names.of[id];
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
        log_line(engine, JAM_LOG_EVENT, id, "Joined as %s", name);
    }
}

/* The state is written once, and only if some bot is there to read it. */
static void send_state(struct engine *engine, int id)
{
    if (engine->line.length == 0) {
        jam_state_write(&engine->now.game, &engine->record->names, &engine->line);
        json_put(&engine->line, "\n");
    }
    jam_connection_send(engine->connections[id], engine->line.data, engine->line.length);
}

static void log_exit(const struct engine *engine, int id)
{
    int status = engine->connections[id]->status;
    char words[PROCESS_STATUS_SIZE];

    if (status != -1)
        log_line(engine, JAM_LOG_WARNING, id, "It %s", process_status_text(status, words));
}

static void handle_exit(struct engine *engine, int id)
{
    const struct jam_connection *connection = engine->connections[id];
    bool killed = connection->misses >= JAM_MISSES_MAX;
    char reason[64] = "", tail[PROCESS_TAIL_MAX + 1];

    if (killed)
        snprintf(reason, sizeof reason, "killed after %d waits in which it sent no message. ",
                 JAM_MISSES_MAX);

    /* The reason takes the place of the oldest output. */
    int excess = (int)(strlen(reason) + strlen(connection->process.tail)) - PROCESS_TAIL_MAX;

    snprintf(tail, sizeof tail, "%s%s", reason, connection->process.tail + max_int(excess, 0));
    for (char *end = tail; (end = strchr(end, '\n'));)
        *end = ' ';
    text_clean(tail, sizeof tail, tail, PROCESS_TAIL_MAX);
    add_error(engine, id, JAM_EXIT_TEXT, text_trim(tail));
    if (!killed)
        log_exit(engine, id);
    jam_kill(&engine->now.game, id);
}

static void handle_action(struct engine *engine, int id)
{
    const struct jam_connection *connection = engine->connections[id];
    const char *word = connection->answer.word;
    bool known;

    engine->now.actions[id] = jam_action_parse(word, &known);
    engine->now.latency_us[id] = connection->latency_us;
    if (!known)
        add_error(engine, id, "Not a valid action", word);
    else if (engine->now.actions[id] == JAM_NO_ACTION)
        log_line(engine, JAM_LOG_WARNING, id, "No action: '%s' must be in lower case", word);
}

static void log_no_answer(const struct engine *engine, int id)
{
    const struct jam_connection *connection = engine->connections[id];
    const char *cause = connection->process.fds[PROCESS_STDOUT] < 0  ? "it has closed its output"
                        : connection->process.fds[PROCESS_STDIN] < 0 ? "it has closed its input"
                        : connection->got_message ? "its messages were for other ticks"
                        : connection->line.length > 0 && !connection->line.whole
                            ? "it has not finished its line"
                            : "time ran out";

    if (connection->got_message)
        log_line(engine, JAM_LOG_WARNING, id, "No answer: %s", cause);
    else
        log_line(engine, JAM_LOG_WARNING, id, "No answer: %s (miss %d of %d)", cause,
                 connection->misses, JAM_MISSES_MAX);
    if (connection->got_message && !connection->answered_tick)
        log_line(engine, JAM_LOG_WARNING, id,
                 "It sent %d:%s where tick %d was due, and has never answered in time. An answer "
                 "must begin with the state's own tick",
                 connection->answer.number, connection->answer.word, connection->awaited);
}

static void ask_builtin(struct engine *engine, int id)
{
    struct jam_game known = engine->now.game;
    int64_t start = clock_us();

    jam_keep_visible(&known);
    engine->now.actions[id] = engine->builtins[id]->choose(&known, id);
    engine->now.latency_us[id] = clock_us() - start;
}

/* Builtin bots think first, so that they take nothing from the others' time. */
static void ask_all(struct engine *engine)
{
    const struct jam_game *game = &engine->now.game;

    for (int id = 0; id < JAM_PLAYERS; id++)
        if (game->players[id].alive && engine->builtins[id])
            ask_builtin(engine, id);
    for (int id = 0; id < JAM_PLAYERS; id++) {
        if (!game->players[id].alive || !engine->connections[id])
            continue;
        jam_connection_await(engine->connections[id], game->tick, engine->match->limits.answer_ms);
        send_state(engine, id);
    }
    while (jam_connections_poll(engine->connections))
        continue;
}

static void handle_answer(struct engine *engine, int id)
{
    const struct jam_connection *connection = engine->connections[id];

    if (connection && connection->wait == JAM_EXITED)
        handle_exit(engine, id);
    else if (connection && connection->wait == JAM_ANSWERED)
        handle_action(engine, id);
    else if (connection)
        log_no_answer(engine, id);
    if (engine->now.actions[id] != JAM_NO_ACTION)
        log_line(engine, JAM_LOG_ACTION, id, "%s, after %.3f ms",
                 jam_action_words[engine->now.actions[id]],
                 (double)engine->now.latency_us[id] / 1000);
}

static void log_hit(const struct engine *engine, const struct jam_player *before, int id)
{
    const struct jam_game *game = &engine->now.game;
    const struct jam_player *player = &game->players[id];
    const char *verb = player->alive ? "Hit" : "Killed";

    if (!before->alive || (player->alive && player->respawning != game->rules.respawn_time))
        return;
    if (jam_set_has(&game->walls, player->cell))
        log_line(engine, JAM_LOG_EVENT, id, "Crushed by the wall");
    else if (player->attacker == id)
        log_line(engine, JAM_LOG_EVENT, id, "%s by its own bomb", verb);
    else
        log_line(engine, JAM_LOG_EVENT, id, "%s by %s", verb,
                 engine->record->names.of[player->attacker]);
}

static void clear_answers(struct engine *engine)
{
    buffer_consume(&engine->line, engine->line.length);
    for (int id = 0; id < JAM_PLAYERS; id++) {
        engine->now.actions[id] = JAM_NO_ACTION;
        engine->now.latency_us[id] = 0;
    }
}

static bool record_frame(struct engine *engine, struct error *error)
{
    if (!buffer_check(&engine->line, error) || !jam_record_add(engine->record, &engine->now, error))
        return false;
    if (engine->match->on_frame)
        engine->match->on_frame(engine->match->context, engine->record);
    return true;
}

static bool check_not_stopped(struct error *error)
{
    return !stop_signal_raised() || error_set(error, "stopped before the game's end");
}

static bool play_tick(struct engine *engine, struct error *error)
{
    struct jam_game *game = &engine->now.game;

    clear_answers(engine);
    ask_all(engine);
    if (!check_not_stopped(error))
        return false;
    for (int id = 0; id < JAM_PLAYERS; id++)
        if (game->players[id].alive)
            handle_answer(engine, id);
    if (!record_frame(engine, error))
        return false;

    const struct jam_game *before = &engine->record->frames[engine->record->count - 1].game;

    jam_step(game, engine->now.actions);
    for (int id = 0; id < JAM_PLAYERS; id++)
        log_hit(engine, &before->players[id], id);
    return true;
}

static bool finish(struct engine *engine, struct error *error)
{
    struct jam_game *game = &engine->now.game;

    clear_answers(engine);
    for (int id = 0; id < JAM_PLAYERS; id++) {
        engine->record->results[id].score = game->players[id].score;
        engine->record->results[id].rank = jam_rank(game, id);
        if (!engine->connections[id])
            continue;
        send_state(engine, id);
        jam_connection_finish(engine->connections[id], engine->match->limits.exit_ms);
    }
    while (jam_connections_poll(engine->connections))
        continue;
    game->tick--; /* as in the contest's replays, whose last entry repeats a number */
    return record_frame(engine, error);
}

static bool play(struct engine *engine, struct error *error)
{
    int64_t start = clock_us();

    if (!start_bots(engine, error))
        return false;
    handshake(engine);
    if (!check_not_stopped(error))
        return false;
    name_players(engine);
    engine->record->start_us = clock_us() - start;
    while (!engine->now.game.finished)
        if (!play_tick(engine, error))
            return false;
    engine->record->play_us = clock_us() - start - engine->record->start_us;
    return finish(engine, error);
}

bool jam_match_play(const struct jam_match *match, struct jam_record *record, struct error *error)
{
    struct engine engine = {.match = match, .record = record};

    record->config = match->config;
    for (int id = 0; id < JAM_PLAYERS; id++)
        text_copy(record->results[id].website, JAM_GUID_SIZE, match->entrants[id].website);
    jam_begin(&engine.now.game, &match->config.rules, match->config.seed);

    bool ok = play(&engine, error);

    for (int id = 0; id < JAM_PLAYERS; id++)
        if (engine.connections[id])
            jam_connection_close(engine.connections[id]);
    buffer_free(&engine.line);
    return ok;
}
