#include "app/boom/sim_round.h"

#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"
#include "game/arena/visibility.h"
#include "game/bot/bot.h"

struct seat {
    struct bot bot;
    struct program *program; /* NULL for a built-in bot */
    struct bot_tally *tally;
};

struct round {
    const struct sim_request *request;
    uint32_t number;
    struct session session;
    struct seat seats[MAX_PLAYERS];
};

static bool await_line(const struct sim_request *request, struct program *program,
                       struct outside_answer *answer, struct error *error)
{
    int64_t deadline_us = clock_us() + request->timeout_ms * INT64_C(1000);
    enum conversation_status status = program_read(program, deadline_us, answer, error);

    if (status != CONVERSATION_WAITING)
        return status != CONVERSATION_FAILED;
    conversation_explain_silence(&program->conversation, &program->input,
                                 request->timeout_ms / 1000.0, error);
    return program_blame(program, error);
}

bool sim_job_open(struct sim_job *job, const struct sim_request *request, struct error *error)
{
    const struct game_options *choices = &request->choices;
    struct program *first = job->programs + choices->bot_count - choices->command_count;
    struct outside_answer unused;

    *job = (struct sim_job){.request = request};
    for (int i = 0; i < choices->command_count; i++)
        if (!program_start(&first[i], choices->commands[i], STDERR_FILENO, error) ||
            !await_line(request, &first[i], &unused, error))
            return false;
    return true;
}

void sim_job_close(struct sim_job *job)
{
    for (int i = 0; i < MAX_PLAYERS; i++)
        if (job->programs[i].command)
            program_close(&job->programs[i]);
}

const char *sim_job_name(const struct sim_job *job, int bot)
{
    return job->programs[bot].command ? job->programs[bot].conversation.name
                                      : bot_kinds[job->request->choices.bots[bot]].name;
}

static void show(const struct round *round, int seat)
{
    struct outside_view view = {.round = round->number, .seat = seat};

    world_visible(&view.world, &round->session.state.world, 1U << seat);
    program_show(round->seats[seat].program, &view);
}

/* Bots are asked in turn, so that the time of each is its own. */
static bool ask(struct round *round, int seat, struct command *command, struct error *error)
{
    struct seat *it = &round->seats[seat];
    int tick = round->session.state.world.tick + 1;
    struct outside_answer answer;
    int64_t asked_us = clock_us();

    show(round, seat);
    if (!await_line(round->request, it->program, &answer, error))
        return false;
    if (answer.tick != tick) {
        error_set(error,
                  "it answered tick %d with the wrong tick, %d. Each state takes one answer, "
                  "with that state's tick",
                  tick, answer.tick);
        return program_blame(it->program, error);
    }

    int took_us = (int)(clock_us() - asked_us);

    it->tally->answer_us += took_us;
    it->tally->slowest_us = max_int(it->tally->slowest_us, took_us);
    replay_note_answer(&round->session.replay, seat, took_us);
    *command = answer.command;
    return true;
}

/* Counts the kinds of death that a session's standings do not tell apart. */
static void count_accident(const struct round *round, const struct event *death)
{
    if (death->by == NOBODY)
        round->seats[death->player].tally->crushed++;
    else if (death->by == death->player)
        round->seats[death->by].tally->suicides++;
    else if (world_side(&round->session.state.world, death->player) >> death->by & 1)
        round->seats[death->by].tally->team_kills++;
}

static bool play_round(struct round *round, struct error *error)
{
    const struct world *world = &round->session.state.world;
    const struct events *events = &round->session.events;
    struct session_input input = {0};

    while (!world->over) {
        for (int i = 0; i < world->player_count; i++) {
            if (!round->seats[i].program)
                input.commands[i].arena = bot_decide(&round->seats[i].bot, world);
            else if (!ask(round, i, &input.commands[i].arena, error))
                return false;
        }
        session_tick(&round->session, &input);
        for (int i = 0; i < events->count; i++)
            if (events->list[i].type == EVENT_DEATH)
                count_accident(round, &events->list[i]);
    }
    for (int i = 0; i < world->player_count; i++)
        if (round->seats[i].program)
            show(round, i);
    return true;
}

static void add_standings(struct sim_tally *tally, const struct round *round)
{
    const struct session_state *state = &round->session.state;

    tally->ticks += state->world.tick;
    tally->draws += state->world.winners == 0;
    for (int seat = 0; seat < state->world.player_count; seat++) {
        const struct standing *standing = &state->standings[seat];
        struct bot_tally *bot = round->seats[seat].tally;

        tally->seat_wins[seat] += standing->wins;
        bot->wins += standing->wins;
        bot->kills += standing->kills;
        bot->chains += standing->chains;
        bot->deaths += standing->deaths;
    }
}

/* Each game moves every bot on by one seat. A bot keeps its team. */
bool sim_job_play(struct sim_job *job, const struct plan *first, int game, struct replay *replay,
                  struct error *error)
{
    struct round round; /* too large to be zeroed twice, and the session zeroes itself */
    struct replay *recording = &round.session.replay;
    struct plan plan = *first;

    round.request = job->request;
    round.number = (uint32_t)game + 1;
    plan.seed = rng_mix(first->seed, game + 1);
    plan.map = setup_round_map(&job->request->choices.setup, job->request->catalog, game + 1)->map;
    for (int bot = 0; bot < plan.player_count; bot++)
        plan.teams[(bot + game) % plan.player_count] = first->teams[bot];
    session_start_round(&round.session, &plan, replay != NULL);
    for (int bot = 0; bot < plan.player_count; bot++) {
        int seat = (bot + game) % plan.player_count;

        round.seats[seat] = (struct seat){.tally = &job->tally.bots[bot]};
        bot_begin(&round.seats[seat].bot, job->request->choices.bots[bot], seat, plan.seed);
        text_copy(recording->names[seat], PLAYER_NAME_SIZE, sim_job_name(job, bot));
        if (job->programs[bot].command) {
            round.seats[seat].program = &job->programs[bot];
            recording->outside_seats |= 1 << seat;
        }
    }

    bool ok = play_round(&round, error);

    add_standings(&job->tally, &round);
    if (replay)
        *replay = *recording;
    return ok;
}

void sim_tally_add(struct sim_tally *sum, const struct sim_tally *part)
{
    sum->ticks += part->ticks;
    sum->draws += part->draws;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        struct bot_tally *to = &sum->bots[i];
        const struct bot_tally *from = &part->bots[i];

        sum->seat_wins[i] += part->seat_wins[i];
        to->wins += from->wins;
        to->kills += from->kills;
        to->deaths += from->deaths;
        to->suicides += from->suicides;
        to->team_kills += from->team_kills;
        to->chains += from->chains;
        to->crushed += from->crushed;
        to->answer_us += from->answer_us;
        to->slowest_us = max_int(to->slowest_us, from->slowest_us);
    }
}
