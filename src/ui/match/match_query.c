/* What every part of the match screen asks about a match. */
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
    return icon_player_colour(&ui->display, seat, match_team(match, seat));
}

int match_phase_ticks(const struct ui *ui, const struct match *match)
{
    int64_t ticks = (ui->now - match->phase_at) / TICK_MS;

    return ticks < LAST_TICK ? (int)ticks : LAST_TICK;
}

void match_list_names(const struct match *match, unsigned seats, char *out, size_t size)
{
    size_t length = 0;

    out[0] = '\0';
    for (int seat = 0; seat < MAX_PLAYERS && length < size; seat++) {
        const char *joint = length == 0 ? "" : seats >> seat > 1 ? ", " : " and ";

        if (seats >> seat & 1)
            length += snprintf(out + length, size - length, "%s%s", joint, match_name(match, seat));
    }
}

/* Whether someone plays at this screen, and every person has been out for a moment. */
static bool all_people_are_out(const struct match *match)
{
    const struct world *world = &match->state.world;

    for (int seat = 0; seat < world->player_count; seat++) {
        const struct player *player = &world->players[seat];

        if (match->room.config.seats[seat].kind == SEAT_PERSON &&
            (player->state != PLAYER_DEAD || world->tick < player->fell_at + TICKS_PER_SECOND))
            return false;
    }
    return match->room.mine != 0;
}

bool match_may_proceed(const struct match *match)
{
    const struct room_view *room = &match->room;
    const struct session_state *state = &match->state;

    switch (state->phase) {
    case PHASE_COUNTDOWN:
        return false;
    case PHASE_PLAYING:
        return mode_get(state->mode)->takes_bots && all_people_are_out(match);
    case PHASE_FINISHED:
        return room->may_pause && state->phase_age >= MATCH_RESULT_DELAY;
    case PHASE_SCORES:
        return room->may_pause;
    case PHASE_OVER:
        return room->hosting || room->config.access == ACCESS_CLOSED;
    default:
        return room->may_pause || room->mine != 0;
    }
}
