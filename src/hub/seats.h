/* Who sits where in a room, and how seats pass between people and bots. */
#ifndef BOOM_HUB_SEATS_H
#define BOOM_HUB_SEATS_H

#include "hub/state.h"

/* Whether it is a member's to steer; and whether a bot does so, if only while they are absent. */
static inline bool seat_is_steered(const struct seat *seat)
{
    return seat->member && !seat->joining;
}

static inline bool seat_needs_bot(const struct seat *seat)
{
    return !seat_is_steered(seat) || seat->member->absent;
}

static inline bool seat_is_held(const struct seat *seat)
{
    return identity_is_recognisable(&seat->held_for);
}

/* Whether it has a person, present or not. */
static inline bool seat_is_taken(const struct seat *seat)
{
    return seat->member || seat_is_held(seat);
}

/* A member's first seat, or NOBODY; and the set of those that they steer. */
int seats_find(const struct member *member);

/* The seat that is held for someone, or NOBODY. */
int seats_held_for(const struct room *room, const struct identity *who);
unsigned seats_steered_by(const struct member *member);

/* How many seats have a person, present or not; and how many more could. */
int seats_taken(const struct room *room);
int seats_free(const struct room *room);

/* The name that a seat plays under. */
void seats_name(const struct room *room, int seat, char name[PLAYER_NAME_SIZE]);

/* Seats those who want a seat, and hands over the bots that can be taken over now. */
void seats_fill(struct room *room);

/* A member's place among those who wait for a seat, from 1; or 0 if they do not. */
int seats_queue_place(const struct member *member);

/* Moves a member who waits for a seat ahead of the others who do. */
void seats_queue_first(struct member *member);

/* Those who have sat longest change places with those who wait. Returns whether anyone moved. */
bool seats_rotate(struct room *room);

/* Gives a member's seats to bots, for good or, if they are to be held, for the time being. */
void seats_vacate(struct member *member, bool hold);

/* Gives a member the seats held for their key. */
void seats_reclaim(struct member *member);

/* Frees the held seats whose time is up, or of `all`. Returns whether any is still held. */
bool seats_release(struct room *room, bool all);

/* Moves people to the first open seats of a new configuration; with `pack`, all of them. */
void seats_rearrange(struct room *room, bool pack);

/* The extra steps, up to `most`, that the bots' budget leaves a fast-forwarding room per tick. */
int seats_spare_steps(const struct hub *hub, int most);

/* Hands a member's seats to bots, or back, after a change in whether they are absent. */
void seats_follow_absence(struct member *member);

/* Starts a bot in every seat that needs one. */
void seats_start_bots(struct room *room);

/* Clears the command queues and resets the bots for a new round. */
void seats_begin_round(struct room *room);

#endif
