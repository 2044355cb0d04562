/*
 * Plays the seats of outside bots. A tick never waits for one. A bot that is late carries on, and
 * is shown nothing new until it has answered, so that it neither falls behind nor acts twice.
 */
#ifndef BOOM_HUB_OUTSIDE_SEATS_H
#define BOOM_HUB_OUTSIDE_SEATS_H

#include "hub/outside_bots.h"
#include "hub/state.h"

/* A state that a bot was shown. */
struct shown_state {
    int tick; /* 0 once it is answered */
    int64_t asked_at;
};

struct outside_bot {
    struct hub *hub;
    struct outside_bot *next;
    const struct outside_hooks *hooks;
    void *peer;
    struct identity identity;

    struct room *room; /* or NULL */
    int seat;          /* a SEAT_BOT of that room */

    struct room *expected_in; /* invited it during a ladder match; or NULL */

    uint32_t round;
    struct shown_state latest, previous;
    struct command_queue commands;
    int answer_ms; /* of the answer that is waiting for its tick, or -1 */
    int missed, silent_ticks;
    bool answered_wrongly; /* since its last good answer */

    /* For the ladder. */
    int64_t free_since;
    bool met_built_in, met_outside; /* in its last match */
};

/* Its name without the mark. */
static inline const char *outside_own_name(const struct outside_bot *bot)
{
    return bot->identity.name + strlen(OUTSIDE_BOT_MARK);
}

/* The bot in a seat, or NULL; and how many a room has. */
struct outside_bot *outside_seat(const struct room *room, int seat);
int outside_count(const struct room *room);

/* Gives a bot a SEAT_BOT, taking it from any other; and takes its seat away. */
void outside_sit(struct outside_bot *bot, struct room *room, int seat);
void outside_stand(struct outside_bot *bot);

/*
 * Frees a room's outside bots: all, with those that it expects, or only those whose seats its
 * configuration no longer has.
 */
void outside_release(struct room *room, bool all);

/* Seats the bots that are not for the ladder, if the room is one for them. */
void outside_fill(struct room *room);

/* Call these as play begins, for each seat's command, and after each step. */
void outside_begin_round(struct room *room);
struct command outside_take_command(struct outside_bot *bot);
void outside_show(struct room *room);

#endif
