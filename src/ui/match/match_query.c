/* Accessors for struct match: names, teams, colours and timing. */
#include <stdio.h>

#include "ui/match/match_screen.h"
#include "view/icon.h"

const char *match_name(const struct match *match, int seat)
{
    return seat >= 0 && seat < MAX_PLAYERS ? match->room.seats[seat].name : "";
}

int match_team(const struct match *match, int seat)
{
    return match->state.teams ? match->state.world.players[seat].team : NO_TEAM;
}

uint8_t match_colour(const struct ui *ui, const struct match *match, int seat)
{
    return player_colour(&ui->display, seat, match_team(match, seat));
}

struct portrait match_portrait(const struct match *match, int seat, enum pose pose, int age)
{
    return (struct portrait){seat, match->room.characters[seat], match_team(match, seat), pose, age,
                             false};
}

int match_phase_ticks(const struct ui *ui, const struct match *match)
{
    int64_t ticks = (ui->now - match->phase_at) / TICK_MS;

    return ticks < LAST_TICK ? (int)ticks : LAST_TICK;
}

void match_seat_names(const struct match *match, unsigned seats, char *out, size_t size)
{
    size_t length = 0;

    out[0] = '\0';
    for (int seat = 0; seat < MAX_PLAYERS && length < size; seat++) {
        const char *separator = length == 0 ? "" : seats >> seat > 1 ? ", " : " and ";

        if (seats >> seat & 1)
            length +=
                snprintf(out + length, size - length, "%s%s", separator, match_name(match, seat));
    }
}

static bool person_just_fell(const struct match *match)
{
    const struct world *world = &match->state.world;

    for (int seat = 0; seat < world->player_count; seat++)
        if (match->room.config.seats[seat].kind == SEAT_PERSON &&
            world->tick < world->players[seat].fell_at + TICKS_PER_SECOND)
            return true;
    return false;
}

bool match_offers_proceed(const struct match *match)
{
    const struct session_state *state = &match->state;

    if (!match->room.may_proceed)
        return false;
    if (state->phase == PHASE_PLAYING)
        return match->room.mine != 0 && !person_just_fell(match);
    return state->phase != PHASE_FINISHED || state->phase_age >= MATCH_RESULT_DELAY;
}

int match_tick_parts(struct ui *ui, const struct match *match)
{
    enum { FRAME_MS = TICK_MS / 3 + 1 }; /* 60 a second */
    int64_t elapsed = ui->now - match->snapshot_at;

    if (!ui->display.smooth || match->state.phase != PHASE_PLAYING || match->room.paused)
        return 0;
    if (elapsed + FRAME_MS < TICK_MS)
        ui_wake_in(ui, FRAME_MS);
    return elapsed < TICK_MS ? (int)elapsed * TICK_PARTS / TICK_MS : TICK_PARTS - 1;
}
