/* Opening, finding, entering and managing a hub's cups. */
#ifndef BOOM_HUB_CUPS_H
#define BOOM_HUB_CUPS_H

#include "hub/hub.h"
#include "proto/cup_records.h"

enum {
    CUPS_MAX = 50, /* that are not over */
    CUPS_PER_ORGANISER = 2,
    CUP_OPEN_HOURS = 24, /* for which a cup may wait, past any time set for its start */
};

/* Whether a key may open this cup now. It also tidies the title and the league's name. */
bool cups_check(const struct hub *hub, const char *key, struct cup_config *config,
                struct error *error);

/* The embedder sees to it that the organiser owns the league. Returns NULL on failure. */
const struct cup *cups_open(struct hub *hub, const struct identity *organiser,
                            const struct cup_config *config, struct error *error);

/* The cup with this code, or the oldest of a league that is not over; or NULL. */
const struct cup *cups_find(const struct hub *hub, const char *code);

/* For a cup of this hub, as in struct cup_view. */
int cups_seconds(const struct cup *cup);

/*
 * Adds the cups that are not over, of one league unless that is empty: the listed ones, and those
 * that `key` organises or is in.
 */
void cups_list(const struct hub *hub, const char *key, const char *league, struct cup_list *list);

/* Takes one of the organiser's actions. The caller has checked who is asking. */
bool cups_manage(struct hub *hub, const char *code, const struct cup_request *request,
                 struct error *error);

/* For the hub's requests. The first returns false if there is no such cup. */
bool cups_join(struct member *member, const char *code, bool plays);
bool cups_act(struct member *member, const struct cup_request *request, struct error *error);

#endif
