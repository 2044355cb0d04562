/* --watch: a game is played on a thread of its own while the terminal shows it. */
#ifndef BOOM_APP_JAM_WATCH_H
#define BOOM_APP_JAM_WATCH_H

#include "app/boom-jam/options.h"

/*
 * As jam_match_play(), but returns when the viewer leaves. Leaving early calls stop_signal_raise().
 */
bool watch_play(const struct jam_options *options, const struct jam_match *match,
                struct jam_record *record, struct error *error);

#endif
