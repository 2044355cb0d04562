#include "content/script_file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/parse.h"
#include "game/arena/geometry.h"

struct move {
    int tick, line, player, action;
};

static const struct action {
    const char *name;
    struct command command;
} actions[] = {
    {"up", {.steer = STEER_HOLD, .dir = DIR_UP}},
    {"down", {.steer = STEER_HOLD, .dir = DIR_DOWN}},
    {"left", {.steer = STEER_HOLD, .dir = DIR_LEFT}},
    {"right", {.steer = STEER_HOLD, .dir = DIR_RIGHT}},
    {"stop", {.steer = STEER_HALT}},
    {"bomb", {.bomb = true}},
    {"detonate", {.detonate = true}},
};

static bool read_move(char *line, int players, struct move *move, struct error *error)
{
    static const struct names names = NAMES_OF_TABLE(actions);
    char *words[4];
    char *rest = NULL;

    line[strcspn(line, ";")] = '\0';
    for (int i = 0; i < COUNT(words); i++)
        words[i] = strtok_r(i == 0 ? line : NULL, " ", &rest);
    if (!words[2] || words[3])
        return error_set(error, "expected TICK PLAYER ACTION, such as '1 1 bomb'");
    if (!parse_int(words[0], 1, INT_MAX, &move->tick, error))
        return error_prefix(error, "tick");
    if (!parse_int(words[1], 1, players, &move->player, error))
        return error_prefix(error, "player");
    move->action = parse_name(words[2], &names, "action", error);
    return move->action >= 0;
}

static int compare_moves(const void *a, const void *b)
{
    const struct move *first = a;
    const struct move *second = b;

    return first->tick != second->tick ? first->tick - second->tick : first->line - second->line;
}

bool script_parse(struct script *script, int players, const char *path, const char *text,
                  size_t length, struct error *error)
{
    struct lines lines;

    lines_open(&lines, path, text, length);
    while (lines_next(&lines, error)) {
        struct move move = {.line = lines.number};

        if (!read_move(lines.text, players, &move, error))
            return lines_locate_error(&lines, error);
        buffer_add(&script->moves, &move, sizeof move);
    }
    if (script->moves.failed)
        return error_set(error, "%s: out of memory", path);
    if (script->moves.length > 0)
        qsort(script->moves.data, script->moves.length / sizeof(struct move), sizeof(struct move),
              compare_moves);
    return !lines.failed;
}

void script_commands(struct script *script, int tick, struct command commands[MAX_PLAYERS])
{
    const struct move *moves = (const void *)script->moves.data;
    size_t count = script->moves.length / sizeof *moves;

    memset(commands, 0, MAX_PLAYERS * sizeof *commands);
    for (; script->next < count && moves[script->next].tick <= tick; script->next++) {
        const struct command *given = &actions[moves[script->next].action].command;
        struct command *command = &commands[moves[script->next].player - 1];

        if (given->steer != STEER_KEEP) {
            command->steer = given->steer;
            command->dir = given->dir;
        }
        command->bomb = command->bomb || given->bomb;
        command->detonate = command->detonate || given->detonate;
    }
}

void script_free(struct script *script)
{
    buffer_free(&script->moves);
    script->next = 0;
}
