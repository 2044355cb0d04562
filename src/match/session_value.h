/* A session as stored bytes: its set-up, its standings, and the round's replay so far. */
#ifndef BOOM_MATCH_SESSION_VALUE_H
#define BOOM_MATCH_SESSION_VALUE_H

#include "base/wire.h"
#include "match/session.h"

/*
 * A reader fills a zeroed session, all but its catalog, and plays the replay to where the round
 * stood. It fails if that drifts. Either way the session must then be freed.
 */
void session_value_wire(struct wire *wire, struct session *session);

#endif
