#include "game/bot/tactics.h"

#include <limits.h>

#include "game/bot/bombing.h"
#include "game/bot/evaluate.h"
#include "game/bot/goal.h"
#include "game/bot/search.h"
#include "game/bot/threats.h"
#include "game/bot/tricks.h"

enum {
    POINTS_STEP = 2, /* of two equally quick ways, prefer fewer steps */
    POINTS_TURNING_BACK = 4,
    LONGEST_DELAY = 60,                     /* ticks: longer delays cost no more */
    GOAL_TIMEOUT_TICKS = TICKS_PER_SECOND,  /* at a goal where it can do nothing */
    STALEMATE_TICKS = 2 * TICKS_PER_SECOND, /* of standing still, after which it takes a risk */
    MAX_ABANDONED_GOALS = 6,
};

/* The goals and options that hold for all moves of one decision. */
struct intent {
    struct goal goals[2]; /* if it keeps its bomb, and if it drops it */
    bool may_bomb;
    int bomb_points;
    bool cautious;
    int opponent; /* whose replies it searches, or NOBODY */
};

struct choice {
    struct move move;
    int ticks;
    int points;
};

static struct goal goal_after_bombing(struct bot_context *context)
{
    struct forecast forecast;

    bitboards_add_bomb(&context->bitboards, context->seat, player_tile(context->me), 1,
                       context->world.rules.fuse);
    forecast_make(&forecast, &context->bitboards);
    bitboards_remove_last_bomb(&context->bitboards);
    return goal_choose(context, &forecast);
}

static struct intent form_intent(struct bot_context *context, bool can_bomb)
{
    struct intent intent = {.goals = {goal_choose(context, &context->forecast)},
                            .opponent = NOBODY};

    intent.may_bomb = can_bomb && bomb_value(context, &intent.goals[false], &intent.bomb_points);
    if (intent.may_bomb)
        intent.goals[true] = goal_after_bombing(context);
    intent.cautious = context->bot->still_ticks < STALEMATE_TICKS &&
                      rng_chance(&context->bot->rng, context->skill->caution);
    if (context->skill->looks_ahead && intent.cautious)
        intent.opponent = search_opponent(context);
    return intent;
}

/* Points for the time lost on the way to the goal, against the best that could be done. */
static int cost_of_delay(const struct goal *goal, struct position *position)
{
    if (goal->purpose == PURPOSE_NONE)
        return 0;

    int arrival = reach_arrival(&position->reach, goal->tile);

    /* To wait at the goal is no delay. */
    if (arrival == position->reach.mover.ready && goal->arrival <= 1)
        return 0;
    return goal_urgency(position->context, goal) *
           min_int(position->ticks + arrival - goal->arrival, LONGEST_DELAY);
}

/* Each wait costs little, so without this a bot could put off a hard first step for ever. */
static int delay_multiplier(const struct bot *bot, struct move move)
{
    /* A line bars the way to the goal, but then there is a new one. */
    if (move.second == PRESS_BOMB)
        return 0;
    return move.dir ? 1 : 1 + bot->still_ticks / (TICKS_PER_SECOND / 2);
}

static int cost_of_moving(const struct bot *bot, struct move move)
{
    if (!move.dir)
        return 0;
    if (move.dir == direction_reverse(bot->heading) && !move.bomb)
        return POINTS_STEP + POINTS_TURNING_BACK;
    return POINTS_STEP;
}

/* Whether a move leaves a bomb where the bot stands, rather than none or one that it throws. */
static bool leaves_bomb(struct move move)
{
    return move.bomb && move.second != PRESS_ABILITY;
}

/* The costly terms are skipped once a move cannot reach `to_beat`. */
static struct choice rate_move(const struct bot_context *context, const struct intent *intent,
                               struct move move, int to_beat)
{
    struct position position;

    position_after(&position, context, move);

    int rating = evaluate_position(&position);

    /* A dying bot's bomb that gains nothing would only turn someone's win into a draw. */
    if (position.death != REACH_NEVER)
        return (struct choice){move, position.ticks, rating - move.bomb};

    int points = (leaves_bomb(move) ? intent->bomb_points : 0) + move.bonus -
                 cost_of_moving(context->bot, move) -
                 delay_multiplier(context->bot, move) *
                     cost_of_delay(&intent->goals[leaves_bomb(move)], &position);

    if (intent->opponent != NOBODY) {
        points += search_move(context, move, intent->opponent, rating);
        return (struct choice){move, position.ticks, points};
    }
    points += rating;
    if (context->skill->looks_ahead && points + POINTS_BEST_CHANCE >= to_beat)
        points += threat_to_foes(&position);
    if (intent->cautious && points >= to_beat)
        points -= threat_to_bot(&position);
    return (struct choice){move, position.ticks, points};
}

static struct choice choose(struct bot_context *context, const struct intent *intent,
                            struct move *moves, int count)
{
    struct choice best = rate_move(context, intent, moves[0], INT_MIN);
    int ties = 1;

    /* A way out may open for a single tick. */
    if (best.points < POINTS_DOOMED) {
        moves[0].pause = 1;
        best = rate_move(context, intent, moves[0], INT_MIN);
    }
    for (int i = 1; i < count; i++) {
        if (leaves_bomb(moves[i]) && !intent->may_bomb)
            continue;

        struct choice choice = rate_move(context, intent, moves[i], best.points);

        /* Ties are broken at random, so that no direction is favoured. */
        if (choice.points > best.points)
            ties = 0;
        if (choice.points >= best.points && rng_below(&context->bot->rng, ++ties) == 0)
            best = choice;
    }
    return best;
}

/* A goal at which the bot gets nothing done is given up, until it next drops a bomb. */
static void update_memory(struct bot_context *context, const struct goal *goal,
                          const struct choice *choice)
{
    struct bot *bot = context->bot;
    bool moved = choice->move.dir || choice->move.bomb;
    bool could_act =
        goal->purpose == PURPOSE_FETCH ||
        (goal->purpose != PURPOSE_SHELTER && player_is_armed(&context->world, context->seat));
    bool is_there = point_equal(goal->tile, player_tile(context->me));

    bot->heading = choice->move.dir;
    bot->goal = goal->tile;
    bot->still_ticks = moved ? 0 : min_int(bot->still_ticks + choice->ticks, STALEMATE_TICKS);
    bot->idle_ticks = !moved && is_there && could_act ? bot->idle_ticks + choice->ticks : 0;
    if (choice->move.bomb || tile_set_count(bot->abandoned_goals) >= MAX_ABANDONED_GOALS)
        bot->abandoned_goals = (struct tile_set){0};
    if (bot->idle_ticks >= GOAL_TIMEOUT_TICKS) {
        tile_set_add(&bot->abandoned_goals, goal->tile);
        bot->idle_ticks = 0;
    }
}

struct decision tactics_decide(struct bot_context *context)
{
    struct move moves[MAX_MOVES + MAX_TRICKS];
    int count = moves_list(&context->world, context->seat, context->skill->pause, moves);
    struct intent intent = form_intent(context, moves[count - 1].bomb);
    bool detonate = should_detonate(context);

    for (int i = 0; i < count; i++)
        moves[i].detonate = detonate;
    count += tricks_list(context, moves + count);

    struct choice choice = choose(context, &intent, moves, count);

    update_memory(context, &intent.goals[leaves_bomb(choice.move)], &choice);
    return (struct decision){move_command(context->me, choice.move), choice.ticks,
                             move_second_command(choice.move)};
}
