#include "ui/match/battle_cards.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "match/session.h"
#include "proto/hub_client.h"
#include "ui/replay/list.h"
#include "view/icon.h"

enum {
    GO_TICKS = TICKS_PER_SECOND / 2,
    TEXT_SIZE = 640,
    KEEP_KEY = 'v',
    NEXT_MAP_KEY = 'm',
    RESULT_WIDTH = 40
};
enum { CARD_FIELD_ROWS = 17 };

bool standing_is_ahead(const struct standing *a, const struct standing *b)
{
    if (a->points != b->points)
        return a->points > b->points;
    return a->wins != b->wins ? a->wins > b->wins : a->kills > b->kills;
}

int standings_rank(const struct session_state *state, int seats[MAX_PLAYERS])
{
    for (int seat = 0; seat < state->world.player_count; seat++) {
        int at = seat;

        for (;
             at > 0 && standing_is_ahead(&state->standings[seat], &state->standings[seats[at - 1]]);
             at--)
            seats[at] = seats[at - 1];
        seats[at] = seat;
    }
    return state->world.player_count;
}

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
        match_list_names(match, seats, out, size);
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

/* The card stays clear of the starts, which lie round the edge. A small arena gets one line. */
static void announce(struct ui *ui, struct grid *grid, struct rect field,
                     const struct banner *banner, const char *line)
{
    if (field.height >= CARD_FIELD_ROWS)
        chrome_banner(ui, grid, rect_inset(field, field.width / 7, field.height / 6), banner);
    else
        grid_label(grid, field.x, field.y + field.height / 2, field.width, ALIGN_CENTRE,
                   STYLE(INK_ON_SELECTED, INK_SELECTED, ATTR_BOLD), line);
}

static void draw_countdown(struct ui *ui, const struct match *match, struct grid *grid,
                           struct rect field)
{
    const struct world *world = &match->state.world;
    int left = max_int(COUNTDOWN_TICKS - match->state.phase_age, 1);
    int seat = room_view_seat(&match->room, 0);
    char number[16], line[32], text[TEXT_SIZE] = "Get ready!";
    struct banner banner = {.headline = number, .shades = SHADES_FIRE, .text = text};

    snprintf(number, sizeof number, "%d", (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    if (match->state.game == GAME_ARENA && seat != NOBODY &&
        room_view_seat(&match->room, 1) == NOBODY)
        snprintf(text, sizeof text, "Get ready!\nYou start %s",
                 position_name(world, world->players[seat].home));
    if (match->state.game == GAME_ARENA && world_objective(world)->is_contest)
        snprintf(text + strlen(text), sizeof text - strlen(text), "\n%s",
                 world_objective(world)->help);
    add_modifiers(world->modifiers, "\n+ ", text, sizeof text);
    snprintf(line, sizeof line, " Get ready! %s ", number);
    announce(ui, grid, field, &banner, line);
}

static void draw_go(struct ui *ui, const struct match *match, struct grid *grid, struct rect field)
{
    if (match->state.phase_age < GO_TICKS && match->state.world.tick <= GO_TICKS &&
        match->state.game == GAME_ARENA)
        announce(ui, grid, field, &(struct banner){.headline = "GO!", .shades = SHADES_GOLD},
                 " GO! ");
}

/* The half of the window's height in which the last kill did not happen. */
static struct rect away_from_kill(const struct world *world, const struct grid *grid,
                                  struct rect field)
{
    const struct player *last = last_player_out(world);
    struct rect area = rect_centre(field, max_int(field.width, RESULT_WIDTH), 0);

    area.x = clamp_int(area.x, 0, grid->width - area.width);
    area.height = max_int(field.height, min_int(grid->height - 2, 22)) / 2;
    area.height = max_int(area.height, 7);
    area.y =
        field.y + field.height / 2 - (player_tile(last).y * 2 < world->height ? 0 : area.height);
    area.y = clamp_int(area.y, 1, grid->height - area.height);
    return area;
}

static void format_result(const struct ui *ui, const struct match *match, struct banner *banner,
                          char text[TEXT_SIZE])
{
    unsigned winners = match->state.world.winners, mine = match->room.mine;
    bool all_won = mine != 0 && (mine & ~winners) == 0;
    char side[TEXT_SIZE / 2];

    match_name_side(ui, match, winners, side, sizeof side);
    snprintf(text, TEXT_SIZE, "%s wins the round", side);
    banner->text = text;
    banner->shades = SHADES_GOLD;
    banner->headline = all_won ? "YOU WIN!" : "WINNER!";
    if (winners == 0) {
        *banner = (struct banner){"DRAW", SHADES_STEEL, .text = "A draw: nobody is left standing"};
        if (world_objective(&match->state.world)->is_contest)
            banner->text = "A draw: the best scores are level";
    } else if (mine != 0 && (mine & winners) == 0) {
        banner->headline = "YOU LOSE";
        banner->shades = SHADES_STEEL;
    }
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

static void draw_result(struct ui *ui, const struct match *match, struct grid *grid,
                        struct rect field)
{
    const struct session_state *state = &match->state;
    int left = max_int(FINISHED_TICKS - state->phase_age, 1);
    char text[TEXT_SIZE], with_map[TEXT_SIZE + 2 * MAP_NAME_SIZE], wait[32];
    struct hint hints[] = {{"Enter", next_step_label(match, "Rematch"), KEY_ENTER},
                           {"M", offers_next_map(ui, match) ? "next map" : NULL, NEXT_MAP_KEY},
                           {"V", ui_may(ui, UI_MAY_FILES) ? "keep replay" : NULL, KEEP_KEY}};
    struct banner banner = {0};

    if (state->phase_age < MATCH_RESULT_DELAY)
        return;
    snprintf(wait, sizeof wait, "in %d", (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    if (!match_offers_proceed(match))
        hints[0] = (struct hint){next_step_label(match, "Next round"), wait, KEY_NONE};
    format_result(ui, match, &banner, text);
    if (*state->next_title && !match->room.stopping) {
        snprintf(with_map, sizeof with_map, "%s\nNext map: %s", banner.text, state->next_title);
        banner.text = with_map;
    }
    banner.hints = hints;
    banner.hint_count = COUNT(hints);
    chrome_banner(ui, grid, away_from_kill(&state->world, grid, field), &banner);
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
    .overlays = {[PHASE_COUNTDOWN] = draw_countdown,
                 [PHASE_PLAYING] = draw_go,
                 [PHASE_FINISHED] = draw_result},
    .input = versus_input,
    .snapshot = play_result_sound,
};

const struct match_mode tournament_match_mode = {
    .describe = describe,
    .overlays = {[PHASE_SCORES] = scoreboard_draw, [PHASE_OVER] = champion_draw},
    .input = versus_input,
    .snapshot = play_result_sound,
};
