/* The modes in which sides play against each other: battle and tournament. */
#include <assert.h>
#include <limits.h>

#include "match/session.h"

#include "base/text.h"
#include "match/map_rotation.h"

/* One modifier, and a second in one round of three: more at once would confuse. */
static int draw_modifiers(uint64_t seed)
{
    struct rng rng = {~seed};
    int set = 1 << rng_below(&rng, DRAWN_MODIFIER_COUNT);

    if (rng_below(&rng, 3) == 0)
        set |= 1 << rng_below(&rng, DRAWN_MODIFIER_COUNT);
    return set;
}

static void begin_round(struct session *session)
{
    struct plan plan;
    struct error error;
    bool planned = setup_plan(&session->setup, session->catalog, &plan, &error);

    assert(planned); /* session_start() has checked the setup */
    (void)planned;
    plan.seed = rng_mix(session->setup.seed, ++session->state.round);
    plan.map = setup_round_map(&session->setup, session->catalog, session->state.round)->map;
    session->state.next_title[0] = '\0';
    if (session->setup.draw_modifiers)
        plan.modifiers = draw_modifiers(plan.seed);
    session_begin_arena(session, &plan);
}

/* The tick until which a player's side had someone standing. */
static int side_lasted(const struct world *world, int player)
{
    unsigned side = world_side(world, player);
    int lasted = 0;

    for (int i = 0; i < world->player_count; i++)
        if (side >> i & 1)
            lasted = max_int(lasted, player_stands(&world->players[i]) ? INT_MAX
                                                                       : world->players[i].fell_at);
    return lasted;
}

/* What places a player's side in a round: the more, the better. */
static int side_result(const struct world *world, int player)
{
    return world_objective(world)->is_contest ? contest_score(world, player)
                                              : side_lasted(world, player);
}

static bool is_first_of_side(const struct world *world, int player)
{
    return (world_side(world, player) & ((1U << player) - 1)) == 0;
}

static void place_player(struct standing *standing, const struct world *world, int player)
{
    int result = side_result(world, player);

    standing->place = 0;
    standing->round_points = 0;
    for (int other = 0; other < world->player_count; other++) {
        if (side_result(world, other) < result)
            standing->round_points++;
        else if (is_first_of_side(world, other))
            standing->place++;
    }
}

static void score_round(struct session *session)
{
    struct session_state *state = &session->state;

    for (int i = 0; i < state->world.player_count; i++) {
        struct standing *standing = &state->standings[i];

        place_player(standing, &state->world, i);
        standing->points += standing->round_points;
        standing->wins += state->world.winners >> i & 1;
    }
    if (session->catalog && rotation_of(session->catalog, session->setup.map))
        text_copy(state->next_title, sizeof state->next_title,
                  setup_round_map(&session->setup, session->catalog, state->round + 1)->map.name);
}

/* Round after round, for as long as the players like. */
const struct mode battle_mode = {
    .name = "battle",
    .title = "Battle",
    .about = "The last side standing wins.",
    .rules = "classic",
    .min_seats = 2,
    .default_seats = 4,
    .max_seats = MAX_PLAYERS,
    .competitive = true,
    .rated = true,
    .takes_bots = true,
    .custom_arena = true,
    .begin = begin_round,
    .score = score_round,
    .advance = begin_round,
};

unsigned tournament_champions(const struct session_state *state)
{
    const struct standing *standings = state->standings;
    int leader = 0;

    for (int i = 0; i < state->world.player_count; i++)
        if (standings[i].points > standings[leader].points)
            leader = i;

    unsigned side = world_side(&state->world, leader);

    for (int i = 0; i < state->world.player_count; i++)
        if (!(side >> i & 1) && standings[i].points == standings[leader].points)
            return 0;
    return standings[leader].points >= state->goal ? side : 0;
}

static void advance_tournament(struct session *session)
{
    struct session_state *state = &session->state;

    if (state->phase == PHASE_FINISHED) {
        session_enter(session, PHASE_SCORES);
        return;
    }
    state->champions = tournament_champions(state);
    if (state->champions)
        session_enter(session, PHASE_OVER);
    else
        begin_round(session);
}

/* A point for each opponent outlasted, until one side reaches the goal with a clear lead. */
const struct mode tournament_mode = {
    .name = "tournament",
    .title = "Tournament",
    .about = "Outlast the others for points. First to the goal is champion.",
    .rules = "league",
    .min_seats = 2,
    .default_seats = 4,
    .max_seats = MAX_PLAYERS,
    .competitive = true,
    .rated = true,
    .takes_bots = true,
    .custom_arena = true,
    .has_goal = true,
    .begin = begin_round,
    .score = score_round,
    .advance = advance_tournament,
};
