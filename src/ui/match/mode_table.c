/* The tables of match_mode and match_game, by mode and by game. */
#include <stdlib.h>

#include "ui/breakout/breakout_match.h"
#include "ui/challenge/challenge.h"
#include "ui/match/battle_cards.h"
#include "ui/match/match_screen.h"
#include "ui/solo/solo.h"

static const struct match_mode *const modes[MODE_COUNT] = {
    [MODE_BATTLE] = &battle_match_mode,     [MODE_TOURNAMENT] = &tournament_match_mode,
    [MODE_HUNT] = &hunt_match_mode,         [MODE_STORY] = &story_match_mode,
    [MODE_BREAKOUT] = &breakout_match_mode, [MODE_DAILY] = &daily_match_mode,
    [MODE_LADDER] = &ladder_match_mode,
};

static const struct match_game *const games[GAME_COUNT] = {
    [GAME_ARENA] = &arena_match_game,
    [GAME_BREAKOUT] = &breakout_match_game,
};

const struct match_mode *match_mode_of(const struct session_state *state)
{
    return modes[state->mode];
}

const struct match_game *match_game_of(const struct session_state *state)
{
    return games[state->game];
}

void match_game_free(enum game game, void *game_state)
{
    if (game_state && games[game]->close)
        games[game]->close(game_state);
    free(game_state);
}
