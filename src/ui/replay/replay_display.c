#include "ui/replay/replay_display.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "ui/breakout/layout.h"
#include "ui/match/arena_layout.h"

static bool has_teams(const struct replay *replay)
{
    const struct plan *plan = &replay->start.plan;

    for (int a = 0; a < replay_seats(replay); a++)
        for (int b = 0; b < a; b++)
            if (plan->teams[a] == plan->teams[b])
                return true;
    return false;
}

static void copy_state(struct replay_display *shown)
{
    struct session_state *state = &shown->match.state;

    game_get(state->game)->visible(session_state_game(state), &shown->playback.state, EVERYBODY);
}

void replay_display_begin(struct replay_display *shown, const struct replay *replay)
{
    struct match *match = &shown->match;

    memset(shown, 0, sizeof *shown);
    playback_begin(&shown->playback, replay);
    /* Round 0 has no standings to show. */
    match->state.mode = replay->mode;
    match->state.game = replay->game;
    match->state.phase = PHASE_PLAYING;
    match->state.teams = mode_get(replay->mode)->competitive && has_teams(replay);
    text_copy(match->state.title, sizeof match->state.title, replay_title(replay));
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        text_copy(match->room.seats[seat].name, PLAYER_NAME_SIZE, replay->names[seat]);
        match->room.characters[seat] = (uint8_t)seat;
    }
    copy_state(shown);
}

static void note_bots(struct ui *ui, struct replay_display *shown)
{
    const struct replay *replay = shown->playback.replay;
    char text[CHAT_SIZE];

    for (int seat = 0; seat < replay_seats(replay); seat++) {
        if (replay->bot_from[seat] != shown->playback.tick)
            continue;
        shown->match.room.seats[seat].away = true;
        snprintf(text, sizeof text, "A bot plays on for %s", replay->names[seat]);
        feed_add_text(ui, &shown->match.feed, INK_WARN, text);
    }
}

static bool step(struct ui *ui, struct replay_display *shown)
{
    struct match *match = &shown->match;
    struct events events;

    if (!playback_step(&shown->playback, &events))
        return false;
    if (match->state.game == GAME_ARENA) {
        effects_advance(&match->effects, 1);
        arena_layout_take_events(ui, match, &events);
    } else {
        breakout_layout_follow(ui, &shown->trail, &match->state.breakout,
                               &shown->playback.state.breakout);
    }
    copy_state(shown);
    note_bots(ui, shown);
    if (shown->playback.tick == shown->playback.replay->ticks) {
        char outcome[CHAT_SIZE];

        replay_outcome_text(shown->playback.replay, outcome, sizeof outcome);
        feed_add_text(ui, &match->feed, INK_GOLD, outcome);
    }
    return true;
}

void replay_display_seek(struct ui *ui, struct replay_display *shown, int tick)
{
    if (tick < shown->playback.tick)
        replay_display_begin(shown, shown->playback.replay);
    while (shown->playback.tick < tick && step(ui, shown))
        continue;
}

void replay_outcome_text(const struct replay *replay, char *out, size_t size)
{
    struct buffer names = {0};

    if (!mode_get(replay->mode)->competitive) {
        text_copy(out, size, replay->winners != 0 ? "Cleared" : "Not cleared");
        return;
    }
    for (int seat = 0; seat < replay_seats(replay); seat++)
        if (replay->winners >> seat & 1)
            buffer_printf(&names, "%s%s", names.length > 0 ? " + " : "", replay->names[seat]);
    buffer_printf(&names, "%s", replay->winners != 0 ? " won" : "Nobody won");
    text_copy(out, size, names.failed ? "" : names.data);
    buffer_free(&names);
}
