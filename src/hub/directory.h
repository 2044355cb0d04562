/* Lists a hub's codes and people, and moves members, for an embedder that joins several hubs. */
#ifndef BOOM_HUB_DIRECTORY_H
#define BOOM_HUB_DIRECTORY_H

#include "hub/hub.h"

/*
 * Calls `take` with the code of each room and cup, each public room's title and each open league.
 */
void hub_each_code(const struct hub *hub, void (*take)(void *context, const char *code),
                   void *context);
bool hub_has_code(const struct hub *hub, const char *code);

/* Takes a member, or someone for whom a seat or a place in a cup is kept. `peer` may be NULL. */
typedef void person_taker(void *context, const struct identity *who, const char *room, void *peer);
void hub_each_person(const struct hub *hub, person_taker *take, void *context);

/* Whether a member is in a room or follows a cup. */
bool hub_is_busy(const struct member *member);

/* Whom a member ignores, which goes with them from hub to hub. */
struct ignore_list {
    int count;
    struct identity people[IGNORED_MAX];
};

void hub_get_ignored(const struct member *member, struct ignore_list *list);
void hub_set_ignored(struct member *member, const struct ignore_list *list);

bool hub_is_empty(const struct hub *hub);

/* Has the lobby sent anew to those who browse it. */
void hub_refresh_lobby(struct hub *hub);

/*
 * Takes a member's peer away, and keeps them as absent for a while, as if they had been restored.
 */
void hub_keep_as_absent(struct member *member);

#endif
