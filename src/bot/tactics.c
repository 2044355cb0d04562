#include "bot/tactics.h"

#include <limits.h>

#include "bot/goal.h"
#include "bot/judge.h"
#include "bot/move.h"
#include "bot/remote.h"

enum {
    URGE_AT_GOAL = 60,
    POINTS_TURNING_BACK = 4,
    POINTS_LOST_WAY = 60, /* the most that a move can lose by leading away from the goal */
    PATIENCE = TICKS_PER_SECOND,
};

/* What the bot is after, if it keeps its bomb and if it drops it. */
struct intent {
    struct goal goals[2];
    int urge; /* points for dropping one */
    bool wary;
};

struct choice {
    struct move move;
    int ticks;
    int points;
    bool doomed;
};

static bool is_at(const struct mind *mind, const struct goal *goal)
{
    return point_equal(goal->tile, player_tile(mind->me));
}

static int urge_to_dig(const struct mind *mind, const struct goal *goal, struct tileset cross)
{
    int worth = goal_dig_worth(mind, &mind->forecast, player_tile(mind->me));
    int spare = mind->me->bombs - world_bombs_down(&mind->world, mind->seat) - 1;

    if (goal->purpose == PURPOSE_DIG && is_at(mind, goal))
        return URGE_AT_GOAL;
    if (goal->purpose == PURPOSE_FETCH && tileset_has(&cross, goal->tile))
        return -URGE_AT_GOAL;
    return worth < 0 || (mind->skill->shrewd && spare > 0) ? worth : 0;
}

static int urge_to_attack(struct mind *mind, struct tileset cross)
{
    struct point here = player_tile(mind->me);
    int foe = mind_nearest(mind, here, mind->foes);

    if (foe == NOBODY)
        return 0;

    struct point there = player_tile(&mind->world.players[foe]);

    if (!tileset_has(&cross, there) && point_distance(here, there) > 2)
        return 0;
    return rng_chance(&mind->bot->dice, mind->skill->shrewd ? K[8] : K[9]) ? K[10] : 0;
}

static bool endangers_mate(const struct mind *mind, struct tileset cross)
{
    struct tileset near = tileset_or(cross, tileset_neighbours(cross));

    FOR_EACH_PLAYER(i, mind->mates)
    {
        const struct player *mate = &mind->world.players[i];

        if (player_stands(mate) && tileset_has(&near, player_tile(mate)))
            return true;
    }
    return false;
}

static int urge_to_bomb(struct mind *mind, const struct goal *goal)
{
    struct tileset cross = board_cross(&mind->board, &mind->board.terrain.crates,
                                       player_tile(mind->me), mind->me->range);

    if (endangers_mate(mind, cross))
        return -2 * POINTS_KILL;
    return urge_to_dig(mind, goal, cross) + urge_to_attack(mind, cross) - K[11];
}

static bool might_bomb(const struct mind *mind, int urge)
{
    struct point here = player_tile(mind->me);
    int foe = mind_nearest(mind, here, mind->foes);

    return urge > 0 || (mind->skill->shrewd && urge > -POINTS_KILL && foe != NOBODY &&
                        point_distance(here, player_tile(&mind->world.players[foe])) <= 5);
}

static struct goal goal_after_bombing(struct mind *mind)
{
    struct forecast forecast;

    board_imagine(&mind->board, mind->seat, player_tile(mind->me), 1);
    forecast_make(&forecast, &mind->board);
    board_forget(&mind->board);
    return goal_choose(mind, &forecast);
}

/* Ticks lost on the way to the goal, against the best that could be done. */
static int delay(const struct goal *goal, struct position *position, int ticks)
{
    if (goal->purpose == PURPOSE_NONE)
        return 0;

    int arrival = flood_arrival(&position->flood, goal->tile);

    /* To wait at the goal is no delay. */
    if (arrival == position->flood.runner.ready && goal->arrival <= 1)
        return 0;
    return min_int(ticks + arrival - goal->arrival, POINTS_LOST_WAY);
}

static int style(struct mind *mind, struct move move)
{
    bool turns_back = move.dir && move.dir == direction_reverse(mind->bot->heading) && !move.bomb;

    return rng_below(&mind->bot->dice, 2) - (move.dir ? 2 : 0) -
           (turns_back ? POINTS_TURNING_BACK : 0);
}

static struct choice weigh(struct mind *mind, const struct intent *intent, struct move move,
                           int to_beat)
{
    struct position position;
    struct choice choice = {.move = move};

    position.world = mind->world;
    choice.ticks = move_play(&position.world, mind->seat, move, NULL);
    choice.points = judge_position(mind, &position) + style(mind, move);
    choice.doomed = position.doomed;
    if (position.doomed)
        return choice;
    choice.points -= delay(&intent->goals[move.bomb], &position, choice.ticks);
    choice.points += move.bomb ? intent->urge : 0;
    if (mind->skill->shrewd && choice.points + K[7] > to_beat)
        choice.points += judge_chances(mind, &position);
    if (intent->wary && choice.points > to_beat)
        choice.points -= judge_threats(mind, &position);
    return choice;
}

static struct choice choose(struct mind *mind, struct intent *intent)
{
    struct move moves[MAX_MOVES];
    int count = moves_list(&mind->world, mind->seat, mind->skill->pause, moves);
    bool detonate = remote_is_ripe(mind);
    struct choice best = {.points = INT_MIN};
    bool bombing = moves[count - 1].bomb;
    int ties = 0;

    if (bombing) {
        intent->urge = urge_to_bomb(mind, &intent->goals[false]);
        bombing = might_bomb(mind, intent->urge);
    }
    if (bombing)
        intent->goals[true] = goal_after_bombing(mind);
    for (int i = 0; i < count && (bombing || !moves[i].bomb); i++) {
        moves[i].detonate = detonate;

        struct choice choice = weigh(mind, intent, moves[i], best.points - (best.points > INT_MIN));

        /* A way out may open for a single tick. */
        if (choice.doomed && i == 0) {
            moves[i].pause = 1;
            choice = weigh(mind, intent, moves[i], INT_MIN);
        }
        ties = choice.points > best.points ? 1 : ties + (choice.points == best.points);
        if (choice.points >= best.points && rng_below(&mind->bot->dice, ties) == 0)
            best = choice;
    }
    return best;
}

/* A goal at which the bot can do nothing is given up, until it next drops a bomb. */
static void remember(struct mind *mind, const struct goal *goal, const struct choice *choice)
{
    struct bot *bot = mind->bot;
    bool could_act = goal->purpose == PURPOSE_FETCH || player_is_armed(&mind->world, mind->seat);

    bot->heading = choice->move.dir;
    bot->goal = goal->tile;
    if (choice->move.bomb || tileset_count(bot->shunned) > 6) {
        bot->shunned = (struct tileset){0};
        bot->dawdled = 0;
    } else if (!choice->move.dir && could_act && is_at(mind, goal)) {
        bot->dawdled += choice->ticks;
    }
    if (bot->dawdled >= PATIENCE) {
        tileset_add(&bot->shunned, goal->tile);
        bot->dawdled = 0;
    }
}

struct decision tactics_decide(struct mind *mind)
{
    struct intent intent = {.goals = {goal_choose(mind, &mind->forecast)}};

    intent.wary = mind->skill->foresight >= 0 &&
                  (mind->skill->searches || rng_chance(&mind->bot->dice, K[12]));

    struct choice choice = choose(mind, &intent);

    remember(mind, &intent.goals[choice.move.bomb], &choice);
    return (struct decision){move_command(mind->me, choice.move), choice.ticks};
}
