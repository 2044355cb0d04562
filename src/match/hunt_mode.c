#include "match/hunt_mode.h"

#include "match/coop.h"

enum {
    WAVE_CLOCK = 3 * 60 * TICKS_PER_SECOND,
    WAVES_TO_SPEED_UP = 3,
    FEWEST_CRATES = 20,
    PRIZE_PERCENT = 20,
};

const struct hunt_knobs hunt_default_knobs = {
    .hunters = 3, .speed = 2, .crates = 50, .bombs = 2, .range = 2, .fuse = 2 * TICKS_PER_SECOND};

struct hunt_knobs hunt_wave(struct hunt_knobs first, int waves)
{
    struct hunt_knobs knobs = first;

    knobs.hunters = min_int(first.hunters + waves, HUNT_MAX_HUNTERS);
    knobs.speed = min_int(first.speed + (waves + 1) / WAVES_TO_SPEED_UP, MAX_SPEED);
    knobs.crates = max_int(first.crates - 2 * waves, min_int(first.crates, FEWEST_CRATES));
    return knobs;
}

static void begin_wave(struct session *session)
{
    struct hunt_knobs knobs = hunt_wave(session->setup.hunt, session->setup.progress.stage);
    struct plan plan;

    party_plan(session, &plan);
    plan.map.crates = knobs.crates;
    plan.rules.bombs = knobs.bombs;
    plan.rules.range = knobs.range;
    plan.rules.fuse = knobs.fuse;
    plan.rules.clock = WAVE_CLOCK;
    plan.rules.items = min_int(plan.rules.items, PRIZE_PERCENT);
    plan.quest = (struct quest_plan){
        .objective = OBJECTIVE_BURN,
        .pace = 100 * knobs.speed * (STRIDE_COST / STEP_COST) / monster_kinds[MONSTER_HUNTER].speed,
        .crates = -1,
        .monster_count = knobs.hunters,
        .kits = {{.lives = 1}, {.lives = 1}},
    };
    for (int i = 0; i < knobs.hunters; i++)
        plan.quest.monsters[i] = MONSTER_HUNTER;
    session_begin_arena(session, &plan);
}

static void judge_wave(struct session *session)
{
    struct progress *progress = &session->setup.progress;

    if (!party_judge(session))
        return;
    progress->stage = min_int(progress->stage + 1, LAST_WAVE);
    party_bank(session, 0);
    /* A result would go on by itself, but a harder wave is an offer. */
    session_enter(session, PHASE_CARD);
}

static bool check_hunt(const struct setup *setup, const struct catalog *catalog,
                       struct error *error)
{
    (void)catalog;
    return party_check(setup, error);
}

const struct mode hunt_mode = {
    .name = "hunt",
    .title = "Hunt",
    .about = "Hunters take the shortest way to you. Burn them all.",
    .rules = "classic",
    .min_seats = 1,
    .default_seats = 1,
    .max_seats = MAX_PARTY,
    .check = check_hunt,
    .begin = begin_wave,
    .judge = judge_wave,
    .advance = begin_wave,
};

void hunt_knobs_wire(struct wire *wire, struct hunt_knobs *knobs)
{
    wire_int(wire, &knobs->hunters, 1, HUNT_MAX_HUNTERS);
    wire_int(wire, &knobs->speed, 1, MAX_SPEED);
    wire_int(wire, &knobs->crates, 0, HUNT_MAX_CRATES);
    wire_int(wire, &knobs->bombs, 1, MAX_BOMBS_EACH);
    wire_int(wire, &knobs->range, 1, MAX_RANGE);
    wire_int(wire, &knobs->fuse, MIN_FUSE, MAX_FUSE);
}
