/* `boom sim` with bots: many rounds, and a tally of them. */
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "app/boom/sim.h"
#include "base/clock.h"
#include "base/text.h"
#include "game/bot/bot.h"

enum { PROGRESS_MS = 200 };

struct bot_tally {
    int wins, kills, deaths, suicides, team_kills;
    int chains;  /* opponents killed by another's bomb that this bot's set off */
    int crushed; /* deaths under the closing walls */
};

struct tally {
    int64_t ticks;
    double seconds;
    int draws;
    int seat_wins[MAX_PLAYERS];
    struct bot_tally bots[MAX_PLAYERS]; /* in the order of --bots */
};

/* One round, and whose tally each seat counts towards. */
struct round {
    struct session session;
    struct bot bots[MAX_PLAYERS];
    struct bot_tally *tallies[MAX_PLAYERS];
};

/* Counts the kinds of death that a session's standings do not tell apart. */
static void count_accident(const struct round *round, const struct event *death)
{
    if (death->by == NOBODY)
        round->tallies[death->player]->crushed++;
    else if (death->by == death->player)
        round->tallies[death->by]->suicides++;
    else if (world_side(&round->session.state.world, death->player) >> death->by & 1)
        round->tallies[death->by]->team_kills++;
}

static void play_round(struct round *round)
{
    const struct world *world = &round->session.state.world;
    const struct events *events = &round->session.events;
    struct session_input input = {0};

    while (!world->over) {
        for (int i = 0; i < world->player_count; i++)
            input.commands[i].arena = bot_decide(&round->bots[i], world);
        session_tick(&round->session, &input);
        for (int i = 0; i < events->count; i++)
            if (events->list[i].type == EVENT_DEATH)
                count_accident(round, &events->list[i]);
    }
}

static void add_standings(struct tally *tally, const struct round *round)
{
    const struct session_state *state = &round->session.state;

    tally->ticks += state->world.tick;
    tally->draws += state->world.winners == 0;
    for (int seat = 0; seat < state->world.player_count; seat++) {
        const struct standing *standing = &state->standings[seat];
        struct bot_tally *bot = round->tallies[seat];

        tally->seat_wins[seat] += standing->wins;
        bot->wins += standing->wins;
        bot->kills += standing->kills;
        bot->chains += standing->chains;
        bot->deaths += standing->deaths;
    }
}

/* Each game moves every bot on by one seat. A bot keeps its team. */
static void play_game(const struct sim_request *request, const struct plan *first, int game,
                      struct tally *tally, struct replay *replay)
{
    const struct game_options *choices = &request->choices;
    struct plan plan = *first;
    struct round round;

    plan.seed = rng_mix(first->seed, game + 1);
    plan.map = setup_round_map(&choices->setup, request->catalog, game + 1)->map;
    for (int bot = 0; bot < plan.player_count; bot++) {
        int seat = (bot + game) % plan.player_count;

        plan.teams[seat] = first->teams[bot];
        round.tallies[seat] = &tally->bots[bot];
        bot_begin(&round.bots[seat], choices->bots[bot], seat, plan.seed);
    }
    session_start_round(&round.session, &plan, replay != NULL);
    play_round(&round);
    add_standings(tally, &round);
    if (!replay)
        return;
    *replay = round.session.replay;
    for (int bot = 0; bot < plan.player_count; bot++)
        text_copy(replay->names[(bot + game) % plan.player_count], PLAYER_NAME_SIZE,
                  bot_kinds[choices->bots[bot]].name);
}

static void print_json(const struct sim_request *request, const struct tally *tally)
{
    const struct game_options *choices = &request->choices;

    printf("{\"games\":%d,\"ticks\":%" PRId64 ",\"seconds\":%.6f,\"draws\":%d,\"seat_wins\":[",
           request->games, tally->ticks, tally->seconds, tally->draws);
    for (int i = 0; i < choices->bot_count; i++)
        printf("%s%d", i ? "," : "", tally->seat_wins[i]);
    printf("],\"bots\":[");
    for (int i = 0; i < choices->bot_count; i++) {
        const struct bot_tally *bot = &tally->bots[i];

        printf("%s{\"level\":\"%s\",\"wins\":%d,\"kills\":%d,\"deaths\":%d,\"suicides\":%d,"
               "\"team_kills\":%d,\"chains\":%d,\"crushed\":%d}",
               i ? "," : "", bot_kinds[choices->bots[i]].name, bot->wins, bot->kills, bot->deaths,
               bot->suicides, bot->team_kills, bot->chains, bot->crushed);
    }
    printf("],\"seed\":%" PRIu64 "}\n", choices->setup.seed);
}

static void print_table(const struct sim_request *request, const struct tally *tally)
{
    const struct game_options *choices = &request->choices;

    printf("%-8s %8s %7s %8s %8s %8s %9s %11s %8s\n", "bot", "wins", "share", "kills", "chains",
           "deaths", "suicides", "team kills", "crushed");
    for (int i = 0; i < choices->bot_count; i++) {
        const struct bot_tally *bot = &tally->bots[i];

        printf("%-8s %8d %6.1f%% %8d %8d %8d %9d %11d %8d\n", bot_kinds[choices->bots[i]].name,
               bot->wins, 100.0 * bot->wins / request->games, bot->kills, bot->chains, bot->deaths,
               bot->suicides, bot->team_kills, bot->crushed);
    }
    printf("\nwins by seat:");
    for (int i = 0; i < choices->bot_count; i++)
        printf(" %d", tally->seat_wins[i]);
    printf("\ngames: %d  draws: %d  ticks: %" PRId64 "  seconds: %.2f  seed: %" PRIu64 "\n",
           request->games, tally->draws, tally->ticks, tally->seconds, choices->setup.seed);
}

void sim_games(const struct sim_request *request, const struct plan *plan, struct replay *replay)
{
    struct tally tally = {0};
    bool watched = isatty(STDERR_FILENO);
    int64_t began = clock_us();
    int64_t shown = clock_ms();
    int columns = 0;

    for (int game = 0; game < request->games; game++) {
        play_game(request, plan, game, &tally, game == 0 ? replay : NULL);
        if (watched && clock_ms() - shown >= PROGRESS_MS) {
            columns = fprintf(stderr, "\rgame %d of %d", game + 1, request->games);
            shown = clock_ms();
        }
    }
    tally.seconds = (double)(clock_us() - began) / 1e6;
    if (columns > 0)
        fprintf(stderr, "\r%*s\r", columns, "");
    (request->json ? print_json : print_table)(request, &tally);
}
