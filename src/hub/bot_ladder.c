#include "hub/bot_ladder.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "hub/chat.h"
#include "hub/outside_seats.h"
#include "hub/room.h"
#include "hub/room_play.h"

enum {
    NEWCOMER_WAIT_MS = 2 * SECOND_MS, /* so that bots which connect together meet */
    PARTNER_WAIT_MS = 60 * SECOND_MS, /* for another bot's match to end */
    RESULT_TICKS = 2 * TICKS_PER_SECOND,
    LEVEL_SPREAD = 300, /* a built-in opponent is the nearest to a rating this far off, at most */
};

/* Each level wins about three in four of its duels with the one below. */
int bot_ladder_level_rating(int level)
{
    static const int ratings[BOT_LEVEL_COUNT] = {
        [BOT_EASY] = 1100, [BOT_NORMAL] = 1500, [BOT_HARD] = 1850, [BOT_EXPERT] = 2150};

    return ratings[level];
}

struct outside_bot *hub_attach_bot(struct hub *hub, const struct identity *identity,
                                   const struct outside_hooks *hooks, void *peer)
{
    struct outside_bot *bot = malloc(sizeof *bot);

    if (!bot)
        return NULL;
    *bot = (struct outside_bot){
        .hub = hub, .next = hub->outside_bots, .hooks = hooks, .peer = peer, .identity = *identity};
    hub->outside_bots = bot;
    outside_stand(bot);
    return bot;
}

static void report(struct room *room, unsigned winners)
{
    struct bot_ladder_seat seats[BOT_LADDER_SEATS];
    const struct outside_bot *reporter = NULL;

    for (int seat = 0; seat < BOT_LADDER_SEATS; seat++) {
        const struct outside_bot *bot = outside_seat(room, seat);

        seats[seat] = (struct bot_ladder_seat){.level = room->seats[seat].bot_level,
                                               .won = winners >> seat & 1};
        text_copy(seats[seat].key, sizeof seats[seat].key, bot ? bot->identity.key : "");
        reporter = bot ? bot : reporter;
    }
    room->ladder_reported = true;
    if (reporter)
        reporter->hooks->match_finished(reporter->peer, seats);
}

/* Whether it is a match that has all of its bots, and has yet to be reported. */
static bool is_undecided(const struct room *room)
{
    return room->ladder_bots && !room->ladder_reported && outside_count(room) == room->ladder_bots;
}

void hub_detach_bot(struct outside_bot *bot, bool forfeit)
{
    struct outside_bot **link = &bot->hub->outside_bots;

    if (forfeit && bot->room && is_undecided(bot->room) && room_is_in_play(bot->room))
        report(bot->room, EVERYBODY & ~(1U << bot->seat));
    if (bot->expected_in)
        chat_notify_room(bot->expected_in, "%s has disconnected", bot->identity.name);
    outside_stand(bot);
    while (*link != bot)
        link = &(*link)->next;
    *link = bot->next;
    free(bot);
}

static void check_match(struct room *room)
{
    const struct session_state *state = &room->session.state;

    if (is_undecided(room) && state->phase == PHASE_FINISHED)
        report(room, state->world.winners);
    if (outside_count(room) < room->ladder_bots ||
        (room->ladder_reported && state->phase_age >= RESULT_TICKS))
        outside_release(room, true);
}

static bool is_finished_match(const struct room *room)
{
    return room->ladder_bots && outside_count(room) == 0;
}

/* The room of a match that has ended comes first, so that its watchers see the next. */
static struct room *find_room(struct hub *hub, const struct room_config *config)
{
    struct room *finished = NULL;
    struct error error;
    int count = 0;

    for (struct room *room = hub->rooms; room; room = room->next, count++)
        if (is_finished_match(room) && (!finished || room->members))
            finished = room;
    if (finished || (hub->policy.rooms && count >= hub->policy.rooms))
        return finished;
    return room_open(hub, config, &error);
}

/* A bot with no rating yet begins at the bottom. */
static int choose_level(const struct outside_bot *bot)
{
    int aim = bot->identity.rating - LEVEL_SPREAD +
              (int)(hub_random(bot->hub) % (2 * (uint64_t)LEVEL_SPREAD));
    int level = bot->hub->policy.no_expert ? BOT_HARD : BOT_EXPERT;

    while (level > BOT_EASY &&
           2 * aim < bot_ladder_level_rating(level) + bot_ladder_level_rating(level - 1))
        level--;
    return level;
}

static void seat_bot(struct outside_bot *bot, struct room *room, int seat, bool meets_outside)
{
    outside_sit(bot, room, seat);
    bot->met_outside = meets_outside;
    bot->met_built_in = !meets_outside;
}

/* With no `rival`, the opponent is a built-in level. */
static void start_match(struct outside_bot *bot, struct outside_bot *rival)
{
    struct room_config config;
    struct error error;
    int seat = (int)(hub_random(bot->hub) % BOT_LADDER_SEATS);
    int level = rival ? BOT_IDLE : choose_level(bot);

    room_config_default(&config, MODE_BATTLE, ACCESS_PUBLIC);
    config.setup.seats = BOT_LADDER_SEATS;
    config.seats[seat] = (struct seat_config){SEAT_BOT, BOT_IDLE};
    config.seats[1 - seat] = (struct seat_config){SEAT_BOT, level};
    snprintf(config.title, sizeof config.title, "Bots: %.30s v %.30s", outside_own_name(bot),
             rival ? outside_own_name(rival) : bot_kinds[level].name);
    text_clean(config.title, sizeof config.title, config.title, ROOM_TITLE_COLUMNS);

    struct room *room = find_room(bot->hub, &config);

    if (!room)
        return;
    room->config = config;
    room->ladder_bots = rival ? 2 : 1;
    room->ladder_reported = false;
    seat_bot(bot, room, seat, rival != NULL);
    if (rival)
        seat_bot(rival, room, 1 - seat, true);
    if (!room_play_start(room, &error))
        outside_release(room, true);
}

static bool is_free(const struct outside_bot *bot)
{
    return bot->hooks->match_finished && !bot->room && !bot->expected_in;
}

/* Bots meet each other and the built-in levels in turn. */
static struct outside_bot *find_rival(const struct outside_bot *bot)
{
    struct outside_bot *best = NULL;

    for (struct outside_bot *it = bot->hub->outside_bots; it && !bot->met_outside; it = it->next)
        if (it != bot && is_free(it) && !it->met_outside &&
            (!best || abs_int(it->identity.rating - bot->identity.rating) <
                          abs_int(best->identity.rating - bot->identity.rating)))
            best = it;
    return best;
}

static int wait_for_rival_ms(const struct outside_bot *bot)
{
    if (!bot->met_built_in)
        return bot->met_outside ? 0 : NEWCOMER_WAIT_MS;
    for (const struct outside_bot *it = bot->hub->outside_bots; it; it = it->next)
        if (it->room && it->room->ladder_bots == 1)
            return PARTNER_WAIT_MS;
    return 0;
}

static void find_match(struct outside_bot *bot)
{
    struct outside_bot *rival = find_rival(bot);

    if (rival || bot->hub->now >= bot->free_since + wait_for_rival_ms(bot))
        start_match(bot, rival);
    if (!bot->room)
        hub_schedule_housekeeping(bot->hub, SECOND_MS);
}

static void close_match(struct room *room)
{
    while (room->members) {
        struct member *watcher = room->members;

        room_eject(watcher);
        chat_alert(watcher, "The bots' match is over.");
    }
    room->ladder_bots = 0;
    room_flush(room);
}

void bot_ladder_advance(struct hub *hub)
{
    for (struct room *room = hub->rooms; room; room = room->next)
        if (room->ladder_bots)
            check_match(room);
    for (struct outside_bot *bot = hub->outside_bots; bot; bot = bot->next)
        if (is_free(bot))
            find_match(bot);
    for (struct room *room = hub->rooms, *next; room; room = next) {
        next = room->next;
        if (is_finished_match(room))
            close_match(room);
    }
}
