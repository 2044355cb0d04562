#include "outside/answer.h"

#include <jansson.h>
#include <limits.h>
#include <string.h>

#include "base/text.h"

const char *const answer_moves[DIR_COUNT] = {
    [DIR_NONE] = "stop", [DIR_UP] = "up",       [DIR_DOWN] = "down",
    [DIR_LEFT] = "left", [DIR_RIGHT] = "right",
};

static json_t *parse_object(const char *line, size_t length, struct error *error)
{
    size_t mark = text_mark_length(line, length);
    json_t *root = json_loadb(line + mark, length - mark, 0, NULL);

    if (json_is_object(root))
        return root;
    json_decref(root);
    error_set(error, "that is not a JSON object. Each answer is one line of JSON, and debugging "
                     "output belongs on standard error");
    return NULL;
}

bool answer_parse_name(const char *line, size_t length, char name[PLAYER_NAME_SIZE],
                       struct error *error)
{
    json_t *root = parse_object(line, length, error);

    if (!root)
        return false;

    const char *given = json_string_value(json_object_get(root, "name"));

    text_clean(name, PLAYER_NAME_SIZE, given ? given : "", PLAYER_NAME_COLUMNS);
    json_decref(root);
    return name[strspn(name, " ")] != '\0' ||
           error_set(error, "the answer to hello must give a name, as in {\"name\":\"mine\"}");
}

static bool read_move(const json_t *value, struct command *command, struct error *error)
{
    static const struct names names = NAMES_OF_LIST(answer_moves);

    if (!json_is_string(value))
        return error_set(error, "move must be a string, such as \"left\"");

    int dir = parse_name(json_string_value(value), &names, "move", error);

    if (dir < 0)
        return false;
    command->steer = dir == DIR_NONE ? STEER_STOP : STEER_STEP;
    command->dir = (uint8_t)dir;
    return true;
}

static bool read_button(const char *key, const json_t *value, bool *pressed, struct error *error)
{
    *pressed = json_is_true(value);
    return json_is_boolean(value) || error_set(error, "%s must be true or false", key);
}

static bool read_field(const char *key, const json_t *value, struct command *command,
                       char unknown[ANSWER_FIELD_SIZE], struct error *error)
{
    if (json_is_null(value) || strcmp(key, "tick") == 0)
        return true;
    if (strcmp(key, "move") == 0)
        return read_move(value, command, error);
    if (strcmp(key, "bomb") == 0)
        return read_button(key, value, &command->bomb, error);
    if (strcmp(key, "detonate") == 0)
        return read_button(key, value, &command->detonate, error);
    text_clean(unknown, ANSWER_FIELD_SIZE, key, INT_MAX);
    return true;
}

static bool read_answer(json_t *root, struct outside_answer *answer,
                        char unknown[ANSWER_FIELD_SIZE], struct error *error)
{
    const json_t *number = json_object_get(root, "tick");
    double tick = json_number_value(number);
    const char *key;
    json_t *value;

    if (json_is_string(number))
        return error_set(error, "tick must be a number, with no quotes");
    if (!json_is_number(number) || tick < 0 || tick > LAST_TICK || tick != (int)tick)
        return error_set(error, "an answer must have the state's tick, as in {\"tick\":1}. Only "
                                "hello and states are answered");
    *answer = (struct outside_answer){.tick = (int)tick};
    json_object_foreach(root, key, value)
    {
        if (!read_field(key, value, &answer->command, unknown, error))
            return false;
    }
    return true;
}

bool answer_parse(const char *line, size_t length, struct outside_answer *answer,
                  char unknown[ANSWER_FIELD_SIZE], struct error *error)
{
    json_t *root = parse_object(line, length, error);
    bool ok = root && read_answer(root, answer, unknown, error);

    json_decref(root);
    return ok;
}

const char *answer_move_of(struct command command)
{
    if (command.steer == STEER_KEEP)
        return NULL;
    return answer_moves[command.steer == STEER_STOP ? DIR_NONE : command.dir];
}
