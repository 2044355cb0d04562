#include "ui/match/battle_cards.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "match/session.h"
#include "proto/hub_client.h"
#include "ui/replay/list.h"
#include "view/icon.h"

enum { GO_TICKS = TICKS_PER_SECOND / 2, TEXT_SIZE = 320, KEEP_KEY = 'v', NEXT_MAP_KEY = 'm' };

const struct player *last_player_out(const struct world *world)
{
    const struct player *last = world->players;

    for (int i = 1; i < world->player_count; i++)
        if (world->players[i].fell_at > last->fell_at)
            last = &world->players[i];
    return last;
}

static int first_of(unsigned seats)
{
    int seat = 0;

    while (seat < MAX_PLAYERS - 1 && !(seats >> seat & 1))
        seat++;
    return seat;
}

void match_name_side(const struct ui *ui, const struct match *match, unsigned seats, char *out,
                     size_t size)
{
    if (match->state.teams)
        snprintf(out, size, "%s team", team_name(&ui->display, match_team(match, first_of(seats))));
    else
        match_seat_names(match, seats, out, size);
}

/* Adds the titles of a set of modifiers to `out`, each after `separator`. */
static void add_modifiers(int modifiers, const char *separator, char *out, size_t size)
{
    for (int i = 0; i < MODIFIER_COUNT; i++) {
        size_t length = strlen(out);

        if (modifiers_have(modifiers, i))
            snprintf(out + length, size - length, "%s%s", separator, modifier_kinds[i].title);
    }
}

static void describe(const struct match *match, char *out, size_t size)
{
    const struct session_state *state = &match->state;
    size_t length;

    snprintf(out, size, " · round %d", state->round);
    length = strlen(out);
    if (state->goal > 0)
        snprintf(out + length, size - length, " · first to %d", state->goal);
    length = strlen(out);
    if (world_objective(&state->world)->is_contest)
        snprintf(out + length, size - length, " · %s", world_objective(&state->world)->title);
    length = strlen(out);
    if (match->room.watchers > 0)
        snprintf(out + length, size - length, " · %d watching", match->room.watchers);
    add_modifiers(state->world.modifiers, " · ", out, size);
}

static const char *position_name(const struct world *world, struct point tile)
{
    static const char *const places[3][3] = {{"top left", "top", "top right"},
                                             {"left", "middle", "right"},
                                             {"bottom left", "bottom", "bottom right"}};

    return places[clamp_int(tile.y * 3 / max_int(world->height, 1), 0, 2)]
                 [clamp_int(tile.x * 3 / max_int(world->width, 1), 0, 2)];
}

static void fill_countdown(const struct match *match, struct round_card *card)
{
    const struct world *world = &match->state.world;
    int left = max_int(COUNTDOWN_TICKS - match->state.phase_age, 1);
    int seat = room_view_seat(&match->room, 0);

    snprintf(card->headline, sizeof card->headline, "%d", seconds_of_ticks(left));
    card->shades = SHADES_FIRE;
    round_card_add_text(card, "Get ready!");
    if (match->state.game != GAME_ARENA)
        return;
    card->portraits = match->room.mine;
    if (seat != NOBODY && room_view_seat(&match->room, 1) == NOBODY)
        round_card_add_text(card, "\nYou start %s",
                            position_name(world, world->players[seat].home));
    if (world_objective(world)->is_contest)
        round_card_add_text(card, "\n%s", world_objective(world)->help);
    add_modifiers(world->modifiers, "\n+ ", card->text, sizeof card->text);
}

bool battle_start_card(const struct ui *ui, const struct match *match, struct round_card *card)
{
    const struct session_state *state = &match->state;

    (void)ui;
    if (state->phase == PHASE_COUNTDOWN) {
        fill_countdown(match, card);
        return true;
    }
    *card = (struct round_card){"GO!", SHADES_GOLD, .portraits = match->room.mine};
    return state->phase == PHASE_PLAYING && state->game == GAME_ARENA &&
           state->phase_age < GO_TICKS && state->world.tick <= GO_TICKS;
}

static void fill_verdict(const struct ui *ui, const struct match *match, struct round_card *card)
{
    const struct world *world = &match->state.world;
    unsigned winners = world->winners, mine = match->room.mine;
    char side[TEXT_SIZE];

    if (winners == 0) {
        round_card_begin_result(card, "DRAW", SHADES_STEEL);
        round_card_add_text(card, world_objective(world)->is_contest
                                      ? "A draw: the best scores are level"
                                      : "A draw: nobody is left standing");
        return;
    }
    if (mine != 0 && (mine & winners) == 0) {
        round_card_begin_result(card, "YOU LOSE", SHADES_STEEL);
        card->portraits = mine;
        card->pose = POSE_FALLEN;
    } else {
        round_card_begin_result(card, mine != 0 && (mine & ~winners) == 0 ? "YOU WIN!" : "WINS!",
                                SHADES_GOLD);
        card->portraits = winners;
        card->pose = POSE_CHEER;
    }
    match_name_side(ui, match, winners, side, sizeof side);
    /* A long name takes a line of its own, so that the words after it stay together. */
    round_card_add_text(card, "%s%cwins the round", side, text_width(side) > 10 ? '\n' : ' ');
}

static bool offers_next_map(const struct ui *ui, const struct match *match)
{
    return match->room.hosting && !match->room.stopping &&
           session_may_step_map(&match->state, &match->room.config.setup, ui->catalog);
}

/* What follows the result. */
static const char *next_step_label(const struct match *match, const char *another_round)
{
    if (match->room.stopping)
        return "Back to the room";
    return match->state.goal > 0 ? "Scores" : another_round;
}

/* A shared room goes on by itself, so it counts down even for one who may press Enter. */
static void fill_next_step(const struct match *match, struct round_card *card)
{
    int seconds = seconds_of_ticks(max_int(FINISHED_TICKS - match->state.phase_age, 1));
    const char *step = next_step_label(match, "Rematch");

    if (!match_offers_proceed(match)) {
        snprintf(card->hint_text, sizeof card->hint_text, "in %d", seconds);
        card->hints[0] =
            (struct hint){next_step_label(match, "Next round"), card->hint_text, KEY_NONE};
    } else if (match->room.config.access != ACCESS_CLOSED) {
        snprintf(card->hint_text, sizeof card->hint_text, "%s (%d)", step, seconds);
        card->hints[0] = (struct hint){"Enter", card->hint_text, KEY_ENTER};
    } else {
        card->hints[0] = (struct hint){"Enter", step, KEY_ENTER};
    }
}

static bool fill_card(const struct ui *ui, const struct match *match, struct round_card *card)
{
    const struct session_state *state = &match->state;

    if (state->phase != PHASE_FINISHED || state->phase_age < MATCH_RESULT_DELAY)
        return battle_start_card(ui, match, card);
    fill_verdict(ui, match, card);
    if (*state->next_title && !match->room.stopping)
        round_card_add_text(card, "\nNext map: %s", state->next_title);
    card->figures = true;
    fill_next_step(match, card);
    if (offers_next_map(ui, match))
        card->hints[1] = (struct hint){"M", "next map", NEXT_MAP_KEY};
    if (ui_may(ui, UI_MAY_FILES))
        card->hints[2] = (struct hint){"V", "keep replay", KEEP_KEY};
    return true;
}

static bool versus_input(struct ui *ui, struct match *match, const struct input *input)
{
    if (input_is(input, NEXT_MAP_KEY) && offers_next_map(ui, match) &&
        match->state.phase_age >= MATCH_RESULT_DELAY) {
        hub_client_send(ui->link, &(struct request){REQUEST_HOST, .host.action = HOST_NEXT_MAP});
        return true;
    }
    if (!input_is(input, KEEP_KEY) || !ui_may(ui, UI_MAY_FILES) ||
        match->state.phase < PHASE_FINISHED)
        return false;
    replay_list_keep_latest(ui);
    return true;
}

static void play_result_sound(struct ui *ui, struct match *match, const struct snapshot *next)
{
    const struct session_state *state = &next->state;
    unsigned winners = state->phase == PHASE_OVER ? state->champions : state->world.winners;
    unsigned followed = match->room.mine != 0 ? match->room.mine : EVERYBODY;

    if (state->phase != match->state.phase &&
        (state->phase == PHASE_FINISHED || state->phase == PHASE_OVER))
        ui_sound(ui, winners & followed ? SOUND_WIN : SOUND_LOSE);
}

const struct match_mode battle_match_mode = {
    .describe = describe,
    .card = fill_card,
    .input = versus_input,
    .snapshot = play_result_sound,
};

const struct match_mode tournament_match_mode = {
    .describe = describe,
    .card = fill_card,
    .overlays = {[PHASE_SCORES] = scoreboard_draw, [PHASE_OVER] = champion_draw},
    .input = versus_input,
    .snapshot = play_result_sound,
};
