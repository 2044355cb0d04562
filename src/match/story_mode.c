#include "match/story_mode.h"

#include "match/coop.h"

struct stage_number story_number(const struct catalog *catalog, int index)
{
    struct stage_number number = {1, 1};

    for (int i = 0; i < min_int(index, catalog->stage_count); i++) {
        if (catalog->stages[i].quest.boss)
            number = (struct stage_number){number.world + 1, 1};
        else
            number.stage++;
    }
    return number;
}

/* Two players share the stage's power-ups, and have a boss half as strong again. */
static void scale_for_players(struct quest_plan *quest, int players)
{
    int prizes = quest->prize_count;

    quest->prize_count = min_int(prizes * players, MAX_PRIZES);
    for (int i = prizes; i < quest->prize_count; i++)
        quest->prizes[i] = quest->prizes[i - prizes];
    quest->boss_health = min_int(quest->boss_health * (players + 1) / 2, BOSS_MAX_HEALTH);
}

static void begin_stage(struct session *session)
{
    const struct progress *progress = &session->setup.progress;
    const struct catalog_stage *stage = &session->catalog->stages[progress->stage];
    const struct difficulty_kind *difficulty = &difficulty_kinds[progress->difficulty];
    struct plan plan;

    coop_plan(session, &plan);
    plan.map = stage->map;
    plan.rules.clock = stage->clock * difficulty->clock / 100;
    plan.rules.items = 0;
    plan.objective = stage->objective;
    plan.quest = stage->quest;
    plan.quest.pace = clamp_int(stage->quest.pace * difficulty->pace / 100, MIN_PACE, MAX_PACE);
    plan.quest.boss_health = (stage->quest.boss_health * difficulty->boss_health + 99) / 100;
    scale_for_players(&plan.quest, plan.player_count);
    for (int i = 0; i < MAX_COOP_PLAYERS; i++) {
        plan.quest.kits[i] = progress->kits[i];
        plan.quest.kits[i].carried[ITEM_SHIELD] |= difficulty->shielded;
    }
    session_begin_arena(session, &plan);
}

static void begin_bonus_level(struct session *session)
{
    const struct catalog *catalog = session->catalog;
    int stage = session->setup.progress.stage;
    int levels_before = max_int(story_number(catalog, stage).world - 2, 0);

    session->state.round = stage + 1;
    coop_add_score(session, 0);
    breakout_begin(&session->state.breakout);
    session_begin_breakout(
        session, &catalog->breakout_levels[levels_before % catalog->breakout_level_count]);
}

/* The round is set up before its card is shown, so that it is drawn behind the card. */
static void begin_next_round(struct session *session)
{
    if (session->setup.progress.bonus_level && session->catalog->breakout_level_count > 0)
        begin_bonus_level(session);
    else
        begin_stage(session);
    session_enter(session, PHASE_CARD);
}

/* A player with no lives left gets one back when the partner clears the stage. */
static void save_kit(struct kit *kit, const struct world *world, int player)
{
    kit->lives = max_int(world->quest.lives[player], 1);
    for (int item = 0; item < ITEM_COUNT; item++)
        kit->carried[item] = world->players[player].carried[item];
}

static void score_stage(struct session *session)
{
    struct progress *progress = &session->setup.progress;
    const struct world *world = &session->state.world;

    if (!coop_score_round(session))
        return;
    /* A friend who joins later is equipped as the first player is. */
    for (int i = 0; i < MAX_COOP_PLAYERS; i++)
        save_kit(&progress->kits[i], world, i < world->player_count ? i : 0);
    progress->bonus_level = world->quest.boss.kind != BOSS_NONE;
    if (++progress->stage < session->catalog->stage_count) {
        coop_add_score(session, 0);
        return;
    }
    session->state.progress = *progress = progress_new(progress->difficulty);
    session->state.champions = world->winners;
    session_enter(session, PHASE_OVER);
}

static void score_bonus_level(struct session *session)
{
    struct progress *progress = &session->setup.progress;
    const struct breakout *game = &session->state.breakout;

    for (int i = 0; i < MAX_COOP_PLAYERS && game->status == BREAKOUT_CLEARED; i++)
        progress->kits[i].lives = min_int(progress->kits[i].lives + 1, MAX_LIVES);
    progress->bonus_level = false;
    coop_add_score(session, game->score);
}

static void score_story(struct session *session)
{
    (session->state.game == GAME_ARENA ? score_stage : score_bonus_level)(session);
}

static void advance_story(struct session *session)
{
    if (session->state.phase != PHASE_CARD)
        begin_next_round(session);
    else
        session_enter(session, session->state.game == GAME_ARENA ? PHASE_COUNTDOWN : PHASE_PLAYING);
}

static bool check_story(const struct setup *setup, const struct catalog *catalog,
                        struct error *error)
{
    if (*setup->map)
        return error_set(error, "story takes no map: each stage has its own");
    if (setup->progress.stage >= catalog->stage_count)
        return error_set(error, "there is no stage %d: the story has %d", setup->progress.stage + 1,
                         catalog->stage_count);
    return coop_check(setup, error);
}

const struct mode story_mode = {
    .name = "story",
    .title = "Story",
    .about = "Break out of the island prison, alone or with a friend.",
    .rules = "league",
    .min_seats = 1,
    .default_seats = 1,
    .max_seats = MAX_COOP_PLAYERS,
    .check = check_story,
    .begin = begin_next_round,
    .score = score_story,
    .advance = advance_story,
};
