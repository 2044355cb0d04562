/* Lists, links and unlinks the keys of a record, for clients and text commands alike. */
#ifndef BOOM_SERVER_QUERIES_KEY_QUERIES_H
#define BOOM_SERVER_QUERIES_KEY_QUERIES_H

#include "server/queries/action.h"

/* For an empty `name`, the requester's own. */
typedef void keys_answer(const struct requester *requester, const struct key_list *list);
void query_keys(struct requester requester, const char *name, keys_answer *answer);

/* Answers with a new code for the requester's record. */
void query_link_code(struct requester requester, action_answer *answer);

/* Joins a key to the record that has `code` or, for an admin, `name`. The other is empty. */
struct link_params {
    char key[FINGERPRINT_SIZE];
    char code[LINK_CODE_SIZE];
    char name[PLAYER_NAME_SIZE];
    bool confirmed;
    action_answer *ask; /* told what would be lost, if that needs confirming and is not */
};

void query_link(struct requester requester, const struct link_params *params,
                action_answer *answer);

/* Takes a key from the requester's record or, with `from_anyone`, from whichever has it. */
void query_unlink(struct requester requester, const char *key, bool from_anyone,
                  action_answer *answer);

#endif
