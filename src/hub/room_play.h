/* Runs a room's session: starting, ticking, pausing and reporting its rounds. */
#ifndef BOOM_HUB_ROOM_PLAY_H
#define BOOM_HUB_ROOM_PLAY_H

#include "hub/state.h"

/*
 * Starts a session of the room's configuration, in place of any other. A failure changes nothing.
 */
bool room_play_start(struct room *room, struct error *error);

/* Frees the session, if there is one. */
void room_play_discard(struct room *room);

void room_play_pause(struct room *room, bool paused);

/*
 * The first stops play for people who are absent. After the second it goes on, with a countdown
 * that begins once all are here, or `wait_ms` from now. The third counts off the second that is
 * due.
 */
void room_play_hold(struct room *room);
void room_play_release(struct room *room);
void room_play_count_down(struct room *room);

/*
 * The first plays the tick that is due; the second leaves a card, a result or a scoreboard. Both
 * return false if play is over, and the caller must then call waiting_room_reopen().
 */
bool room_play_tick(struct room *room);
bool room_play_proceed(struct room *room);

/* Queues a command for a member's nth player. One for a game that is not on is dropped. */
void room_play_queue_command(struct member *member, const struct player_command *command);

#endif
