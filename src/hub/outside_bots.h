/* How an embedder gives a hub its outside bots, which are programs that play seats. */
#ifndef BOOM_HUB_OUTSIDE_BOTS_H
#define BOOM_HUB_OUTSIDE_BOTS_H

#include "hub/hub.h"
#include "proto/outside_bot.h"

/* What stands before an outside bot's own name wherever it is shown. */
#define OUTSIDE_BOT_MARK "Bot "

enum { OUTSIDE_SILENCE_SECONDS = 10 }; /* of play without an answer, before a bot is dismissed */

struct outside_bot;

/* One seat of a ladder match: an outside bot's key, or else the level of a built-in one. */
struct bot_ladder_seat {
    char key[FINGERPRINT_SIZE];
    int level;
    bool won;
};

enum { BOT_LADDER_SEATS = 2 };

/* No hook may call back into the hub. */
struct outside_hooks {
    void (*show)(void *peer, const struct outside_view *view);
    /* Asks the embedder to detach the bot soon. `why` calls it "it". */
    void (*dismiss)(void *peer, const char *why);
    /*
     * Called once for a match, on one of its bots. A bot with this hook plays on the ladder. One
     * without it takes one of the last bots' seats in each closed room.
     */
    void (*match_finished)(void *peer, const struct bot_ladder_seat seats[BOT_LADDER_SEATS]);
};

/* `hooks` must outlive the bot. Returns NULL if memory runs out. */
struct outside_bot *hub_attach_bot(struct hub *hub, const struct identity *identity,
                                   const struct outside_hooks *hooks, void *peer);

/*
 * Frees it, which must come before hub_free(). With `forfeit` it loses any ladder match under way.
 */
void hub_detach_bot(struct outside_bot *bot, bool forfeit);

void hub_identify_bot(struct outside_bot *bot, const struct identity *identity);

/* Takes an answer, at the time last given to the hub. It is played in the next tick. */
void hub_receive_answer(struct outside_bot *bot, const struct outside_answer *answer);

/* The fixed rating of a built-in level from BOT_EASY up, to which the ladder is anchored. */
int bot_ladder_level_rating(int level);

#endif
