#include "match/hunt_mode.h"

#include "match/coop.h"

enum {
    WAVE_CLOCK = 3 * 60 * TICKS_PER_SECOND,
    WAVES_TO_SPEED_UP = 3,
    FEWEST_CRATES = 20,
    PRIZE_PERCENT = 20,
};

const struct hunt_options hunt_default_options = {
    .hunters = 3, .speed = 2, .crates = 50, .bombs = 2, .range = 2, .fuse = 2 * TICKS_PER_SECOND};

struct hunt_options hunt_wave(struct hunt_options first, int waves)
{
    struct hunt_options options = first;

    options.hunters = min_int(first.hunters + waves, HUNT_MAX_HUNTERS);
    options.speed = min_int(first.speed + (waves + 1) / WAVES_TO_SPEED_UP, MAX_SPEED);
    options.crates = max_int(first.crates - 2 * waves, min_int(first.crates, FEWEST_CRATES));
    return options;
}

static void begin_wave(struct session *session)
{
    struct hunt_options options = hunt_wave(session->setup.hunt, session->setup.progress.stage);
    struct plan plan;

    coop_plan(session, &plan);
    plan.map.crates = options.crates;
    plan.rules.bombs = options.bombs;
    plan.rules.range = options.range;
    plan.rules.fuse = options.fuse;
    plan.rules.clock = WAVE_CLOCK;
    plan.rules.items = min_int(plan.rules.items, PRIZE_PERCENT);
    plan.objective = OBJECTIVE_BURN;
    plan.quest = (struct quest_plan){
        .pace =
            100 * options.speed * (STRIDE_COST / STEP_COST) / monster_kinds[MONSTER_HUNTER].speed,
        .crates = -1,
        .monster_count = options.hunters,
        .kits = {{.lives = 1}, {.lives = 1}},
    };
    for (int i = 0; i < options.hunters; i++)
        plan.quest.monsters[i] = MONSTER_HUNTER;
    session_begin_arena(session, &plan);
}

static void score_wave(struct session *session)
{
    struct progress *progress = &session->setup.progress;

    if (!coop_score_round(session))
        return;
    progress->stage = min_int(progress->stage + 1, LAST_WAVE);
    coop_add_score(session, 0);
    /* A card, unlike a result, waits for the player to ask for the next wave. */
    session_enter(session, PHASE_CARD);
}

static bool check_hunt(const struct setup *setup, const struct catalog *catalog,
                       struct error *error)
{
    (void)catalog;
    return coop_check(setup, error);
}

const struct mode hunt_mode = {
    .name = "hunt",
    .title = "Hunt",
    .about = "Hunters take the shortest way to you. Burn them all.",
    .rules = "classic",
    .min_seats = 1,
    .default_seats = 1,
    .max_seats = MAX_COOP_PLAYERS,
    .check = check_hunt,
    .begin = begin_wave,
    .score = score_wave,
    .advance = begin_wave,
};

void hunt_options_wire(struct wire *wire, struct hunt_options *options)
{
    wire_int(wire, &options->hunters, 1, HUNT_MAX_HUNTERS);
    wire_int(wire, &options->speed, 1, MAX_SPEED);
    wire_int(wire, &options->crates, 0, HUNT_MAX_CRATES);
    wire_int(wire, &options->bombs, 1, MAX_BOMBS_EACH);
    wire_int(wire, &options->range, 1, MAX_RANGE);
    wire_int(wire, &options->fuse, MIN_FUSE, MAX_FUSE);
}
