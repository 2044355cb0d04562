/* A room at play: its session's ticks, and who decides when it goes on. */
#ifndef BOOM_HUB_ROOM_PLAY_H
#define BOOM_HUB_ROOM_PLAY_H

#include "hub/state.h"

/* Starts a session of the room's plan, in place of any other. A failure changes nothing. */
bool play_start(struct room *room, struct error *error);

/* Frees the session, if there is one. */
void play_discard(struct room *room);

/* Ends it: the room waits again. */
void play_stop(struct room *room);

/* Whether ratings hang on the round in hand. Such a round is played out, whoever leaves. */
bool play_is_rated(const struct room *room);

/* Plays the tick that is due. */
void play_tick(struct room *room);

void play_pause(struct room *room, bool paused);

/* Leaves a card, a result or a scoreboard. */
void play_proceed(struct room *room);

/* Races to the end of a round in which only bots are left standing. */
void play_fast_forward(struct room *room);

/* Queues a command for a member's nth player, or for the paddle. */
void play_queue_command(struct member *member, const struct player_command *order);
void play_queue_paddle(struct member *member, struct paddle_command command);

#endif
