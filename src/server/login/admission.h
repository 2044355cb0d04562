/* Decides who gets in: by bans, the list of members and the setting for guests, and by a queue. */
#ifndef BOOM_SERVER_LOGIN_ADMISSION_H
#define BOOM_SERVER_LOGIN_ADMISSION_H

#include "server/connection.h"

/* If a connection may not be here, it is told why and ended, and this returns false. */
bool admission_check(struct connection *connection);

/*
 * Whether a client may log in now. If not, it is in the queue and has been told its place, and
 * should ask again each second; or the queue is full too, and it has been turned away. A key is
 * turned away only once its record is known to have no seat held for it.
 */
bool admission_take_turn(struct connection *connection);

#endif
