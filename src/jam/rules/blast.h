/* Bomberjam's explosions, hits and scoring. */
#ifndef BOOM_JAM_RULES_BLAST_H
#define BOOM_JAM_RULES_BLAST_H

#include "jam/rules/game.h"

/* Explodes the bombs whose countdown is 0, and those that they reach. */
void jam_blast(struct jam_game *game, struct jam_fire *fire);

/* Changes a score, which never goes below 0. */
void jam_award(struct jam_game *game, int id, int points);

void jam_hit(struct jam_game *game, int victim, int attacker);

#endif
