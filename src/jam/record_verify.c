/* Checks that a record follows from its seed and its actions. */
#include <string.h>

#include "jam/record.h"

static int exit_tick(const struct jam_record *record, int id)
{
    for (struct jam_error_line error_line = {0}; jam_record_next_error(record, id, &error_line);)
        if (strncmp(error_line.text, JAM_EXIT_TEXT, strlen(JAM_EXIT_TEXT)) == 0)
            return error_line.tick;
    return 0;
}

static bool states_equal(const struct jam_game *a, const struct jam_game *b)
{
    static const struct jam_names nameless;
    struct buffer first = {0}, second = {0};

    jam_state_write(a, &nameless, &first);
    jam_state_write(b, &nameless, &second);

    bool alike = !first.failed && !second.failed && strcmp(first.data, second.data) == 0;

    buffer_free(&first);
    buffer_free(&second);
    return alike;
}

static bool verify_results(const struct jam_record *record, const struct jam_game *game,
                           struct error *error)
{
    if (!game->finished)
        return error_set(error, "the replay stops at tick %d, before the game's end", game->tick);
    for (int id = 0; id < JAM_PLAYERS; id++)
        if (record->results[id].score != game->players[id].score ||
            record->results[id].rank != jam_rank(game, id))
            return error_set(error, "the summary of player %d differs from the game", id);
    return true;
}

bool jam_record_verify(const struct jam_record *record, struct error *error)
{
    struct jam_game game;
    int exits[JAM_PLAYERS];

    for (int id = 0; id < JAM_PLAYERS; id++)
        exits[id] = exit_tick(record, id);
    jam_begin(&game, &record->config.rules, record->config.seed);
    for (int i = 0; i < record->count; i++) {
        if (game.finished)
            return error_set(error, "the replay goes on after the game's end");
        if (i > 0)
            jam_step(&game, record->frames[i - 1].actions);
        if (game.finished)
            game.tick--;
        for (int id = 0; id < JAM_PLAYERS; id++)
            if (exits[id] == game.tick && !game.finished)
                jam_kill(&game, id);
        if (!states_equal(&game, &record->frames[i].game))
            return error_set(error, "tick %d does not follow from the seed and the actions", i + 1);
    }
    return verify_results(record, &game, error);
}
