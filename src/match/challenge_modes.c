#include "match/challenge_modes.h"

#include "content/catalog_load.h"
#include "match/session.h"

enum {
    DAILY_CLOCK = 3 * 60 * TICKS_PER_SECOND,
    WIN_POINTS = 1000,
    SECOND_LEFT_POINTS = 3, /* after a win */
    KILL_POINTS = 100,
    SCORED_KILLS = 5,       /* or a contest would be played for kills alone */
    OUTPLAYED_POINTS = 150, /* for each opponent with a worse result */
    CROWN_SECOND_POINTS = 10,
    TILE_POINTS = 3,
};

/* A player's own map or rule set of the same name would make it another challenge. */
static bool plan_as_shipped(const struct setup *setup, struct plan *plan, struct error *error)
{
    struct catalog shipped = {0};
    bool ok = catalog_load_shipped(&shipped, error) && setup_plan(setup, &shipped, plan, error);

    catalog_free(&shipped);
    return ok;
}

static bool check_challenge(const struct setup *setup, const struct catalog *catalog,
                            struct error *error)
{
    struct plan plan;

    (void)catalog;
    return plan_as_shipped(setup, &plan, error);
}

static void begin_round(struct session *session)
{
    struct plan plan;
    struct error error;

    /* The setup has been checked, so only a lack of memory can fail the first. */
    if (!plan_as_shipped(&session->setup, &plan, &error))
        setup_plan(&session->setup, session->catalog, &plan, &error);
    plan.seed = rng_mix(session->setup.seed, ++session->state.round);
    if (session->setup.mode == MODE_DAILY)
        plan.rules.clock = DAILY_CLOCK;
    session_begin_arena(session, &plan);
}

static int objective_points(const struct world *world)
{
    const struct player *player = &world->players[CHALLENGER];

    if (world->objective == OBJECTIVE_CROWN)
        return contest_score(world, CHALLENGER) / TICKS_PER_SECOND * CROWN_SECOND_POINTS;
    if (world->objective == OBJECTIVE_PAINT)
        return contest_score(world, CHALLENGER) * TILE_POINTS;
    return player_stands(player) ? 0 : player->fell_at / TICKS_PER_SECOND;
}

static void score_daily(struct session *session)
{
    struct session_state *state = &session->state;
    struct standing *standing = &state->standings[CHALLENGER];
    int seconds_left = max_int(DAILY_CLOCK - state->world.tick, 0) / TICKS_PER_SECOND;

    battle_mode.score(session);
    standing->points = standing->round_points * OUTPLAYED_POINTS +
                       min_int(standing->round_kills, SCORED_KILLS) * KILL_POINTS +
                       objective_points(&state->world);
    if (state->world.winners >> CHALLENGER & 1)
        standing->points += WIN_POINTS + seconds_left * SECOND_LEFT_POINTS;
    state->champions = state->world.winners;
    session_enter(session, PHASE_OVER);
}

struct daily_result daily_result_of(const struct session_state *state)
{
    const struct standing *standing = &state->standings[CHALLENGER];

    return (struct daily_result){.score = min_int(standing->points, DAILY_MAX_SCORE),
                                 .ticks = max_int(state->world.tick - state->phase_age, 0),
                                 .kills = standing->round_kills,
                                 .place = standing->place,
                                 .won = state->champions >> CHALLENGER & 1};
}

const struct mode daily_mode = {
    .name = "daily",
    .title = "Daily",
    .about = "One challenge a day, the same for everyone. The first try counts.",
    .rules = "classic",
    .min_seats = 2,
    .default_seats = 4,
    .max_seats = MAX_PLAYERS,
    .competitive = true,
    .takes_bots = true,
    .is_challenge = true,
    .check = check_challenge,
    .begin = begin_round,
    .score = score_daily,
    .advance = begin_round,
};

static void score_ladder(struct session *session)
{
    struct session_state *state = &session->state;

    battle_mode.score(session);
    for (int seat = 0; seat < state->world.player_count; seat++)
        if (state->standings[seat].wins >= LADDER_WINS)
            state->champions |= 1U << seat;
    if (state->champions)
        session_enter(session, PHASE_OVER);
}

const struct mode ladder_mode = {
    .name = "ladder",
    .title = "Ladder",
    .about = "Twelve matches against ever harder bots. How high can you climb?",
    .rules = "classic",
    .min_seats = 2,
    .default_seats = 2,
    .max_seats = MAX_PLAYERS,
    .competitive = true,
    .takes_bots = true,
    .is_challenge = true,
    .check = check_challenge,
    .begin = begin_round,
    .score = score_ladder,
    .advance = begin_round,
};
