#include "game/bot/tactics.h"

#include <limits.h>

#include "game/bot/bomb_value.h"
#include "game/bot/detonate.h"
#include "game/bot/evaluate.h"
#include "game/bot/goal.h"
#include "game/bot/search.h"
#include "game/bot/threats.h"

enum {
    POINTS_STEP = 2, /* so that of two ways to be on time, it takes the calmer */
    POINTS_TURNING_BACK = 4,
    LONGEST_DELAY = 60,               /* ticks: beyond this a way is simply lost */
    PATIENCE = TICKS_PER_SECOND,      /* at a goal where it can do nothing */
    STAND_OFF = 2 * TICKS_PER_SECOND, /* of standing still, after which it takes a risk */
    MOST_SHUNNED = 6,
};

/* What the bot is after. */
struct intent {
    struct goal goals[2]; /* if it keeps its bomb, and if it drops it */
    bool may_bomb;
    int urge;
    bool wary;
    int opponent; /* whose replies it searches, or NOBODY */
};

struct choice {
    struct move move;
    int ticks;
    int points;
};

static struct goal goal_after_bombing(struct mind *mind)
{
    struct forecast forecast;

    layout_imagine(&mind->layout, mind->seat, player_tile(mind->me), 1, mind->world.rules.fuse);
    forecast_make(&forecast, &mind->layout);
    layout_forget(&mind->layout);
    return goal_choose(mind, &forecast);
}

static struct intent form_intent(struct mind *mind, bool can_bomb)
{
    struct intent intent = {.goals = {goal_choose(mind, &mind->forecast)}, .opponent = NOBODY};

    intent.may_bomb = can_bomb && urge_to_bomb(mind, &intent.goals[false], &intent.urge);
    if (intent.may_bomb)
        intent.goals[true] = goal_after_bombing(mind);
    intent.wary =
        mind->bot->stood < STAND_OFF && rng_chance(&mind->bot->dice, mind->skill->wariness);
    if (mind->skill->cunning && intent.wary)
        intent.opponent = search_opponent(mind);
    return intent;
}

/* Points for the time lost on the way to the goal, against the best that could be done. */
static int cost_of_delay(const struct goal *goal, struct position *position)
{
    if (goal->purpose == PURPOSE_NONE)
        return 0;

    int arrival = flood_arrival(&position->flood, goal->tile);

    /* To wait at the goal is no delay. */
    if (arrival == position->flood.runner.ready && goal->arrival <= 1)
        return 0;
    return goal_urgency(position->mind, goal) *
           min_int(position->ticks + arrival - goal->arrival, LONGEST_DELAY);
}

/* Each wait costs little, so without this a bot could put off a hard first step for ever. */
static int impatience(const struct bot *bot, struct move move)
{
    return move.dir ? 1 : 1 + bot->stood / (TICKS_PER_SECOND / 2);
}

static int cost_of_fidgeting(const struct bot *bot, struct move move)
{
    if (!move.dir)
        return 0;
    if (move.dir == direction_reverse(bot->heading) && !move.bomb)
        return POINTS_STEP + POINTS_TURNING_BACK;
    return POINTS_STEP;
}

/* The costly questions are skipped once a move cannot reach `to_beat`. */
static struct choice weigh(const struct mind *mind, const struct intent *intent, struct move move,
                           int to_beat)
{
    struct position position;

    position_after(&position, mind, move);

    int rating = judge_position(&position);

    /* A parting bomb that gains nothing would only turn someone's win into a draw. */
    if (position.death != FLOOD_NEVER)
        return (struct choice){move, position.ticks, rating - move.bomb};

    int points = (move.bomb ? intent->urge : 0) - cost_of_fidgeting(mind->bot, move) -
                 impatience(mind->bot, move) * cost_of_delay(&intent->goals[move.bomb], &position);

    if (intent->opponent != NOBODY) {
        points += search_move(mind, move, intent->opponent, rating);
        return (struct choice){move, position.ticks, points};
    }
    points += rating;
    if (mind->skill->cunning && points + POINTS_BEST_CHANCE >= to_beat)
        points += peril_chance(&position);
    if (intent->wary && points >= to_beat)
        points -= peril_threat(&position);
    return (struct choice){move, position.ticks, points};
}

static struct choice choose(struct mind *mind, const struct intent *intent, struct move *moves,
                            int count)
{
    struct choice best = weigh(mind, intent, moves[0], INT_MIN);
    int ties = 1;

    /* A way out may open for a single tick. */
    if (best.points < POINTS_DOOMED) {
        moves[0].pause = 1;
        best = weigh(mind, intent, moves[0], INT_MIN);
    }
    for (int i = 1; i < count && (intent->may_bomb || !moves[i].bomb); i++) {
        struct choice choice = weigh(mind, intent, moves[i], best.points);

        /* The dice settle a tie, so that no direction is favoured. */
        if (choice.points > best.points)
            ties = 0;
        if (choice.points >= best.points && rng_below(&mind->bot->dice, ++ties) == 0)
            best = choice;
    }
    return best;
}

/* A goal at which the bot gets nothing done is given up, until it next drops a bomb. */
static void remember(struct mind *mind, const struct goal *goal, const struct choice *choice)
{
    struct bot *bot = mind->bot;
    bool moved = choice->move.dir || choice->move.bomb;
    bool could_act = goal->purpose == PURPOSE_FETCH || (goal->purpose != PURPOSE_SHELTER &&
                                                        player_is_armed(&mind->world, mind->seat));
    bool is_there = point_equal(goal->tile, player_tile(mind->me));

    bot->heading = choice->move.dir;
    bot->goal = goal->tile;
    bot->stood = moved ? 0 : min_int(bot->stood + choice->ticks, STAND_OFF);
    bot->dawdled = !moved && is_there && could_act ? bot->dawdled + choice->ticks : 0;
    if (choice->move.bomb || tileset_count(bot->shunned) >= MOST_SHUNNED)
        bot->shunned = (struct tileset){0};
    if (bot->dawdled >= PATIENCE) {
        tileset_add(&bot->shunned, goal->tile);
        bot->dawdled = 0;
    }
}

struct decision tactics_decide(struct mind *mind)
{
    struct move moves[MAX_MOVES];
    int count = moves_list(&mind->world, mind->seat, mind->skill->pause, moves);
    struct intent intent = form_intent(mind, moves[count - 1].bomb);
    bool detonate = remote_is_ripe(mind);

    for (int i = 0; i < count; i++)
        moves[i].detonate = detonate;

    struct choice choice = choose(mind, &intent, moves, count);

    remember(mind, &intent.goals[choice.move.bomb], &choice);
    return (struct decision){move_command(mind->me, choice.move), choice.ticks};
}
