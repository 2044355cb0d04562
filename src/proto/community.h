/* The lists that a server keeps for its community: a player's keys, public rounds and uploads. */
#ifndef BOOM_PROTO_COMMUNITY_H
#define BOOM_PROTO_COMMUNITY_H

#include "proto/request.h"

enum {
    KEYS_PER_PLAYER = 8,
    LINK_CODE_MINUTES = 10,
    MATCH_LIST_MAX = 30,
    UPLOADS_PER_PLAYER = 10, /* maps and rule sets together */
};

struct player_key {
    char fingerprint[FINGERPRINT_SIZE];
    uint64_t since; /* seconds since 1970 */
    bool current;   /* the one that the receiver has connected with */
};

struct key_list {
    int count;
    struct player_key keys[KEYS_PER_PLAYER];
};

struct listed_match {
    uint32_t id;
    uint64_t played_at; /* seconds since 1970 */
    char map[MAP_NAME_SIZE];
    int ticks, seats;
    bool has_replay;
    char players[MAX_PLAYERS][PLAYER_NAME_SIZE];
    bool won[MAX_PLAYERS];
};

/* Newest first. */
struct match_list {
    int count;
    struct listed_match matches[MATCH_LIST_MAX];
};

/* The receiver's own. */
struct upload_list {
    int count;
    struct upload_name names[UPLOADS_PER_PLAYER];
};

/* Writes "ann, bob": all of a match's players, or only its winners. */
void listed_match_names(const struct listed_match *match, bool only_winners, char *out,
                        size_t size);

void key_list_wire(struct wire *wire, struct key_list *list);
void match_list_wire(struct wire *wire, struct match_list *list);
void upload_list_wire(struct wire *wire, struct upload_list *list);

enum { UPLOAD_NAME_MAX = 24 };

/* Spells a typed name as it is stored: in small letters, digits and hyphens. */
bool upload_name_parse(struct upload_name *id, enum content_kind kind, const char *typed,
                       struct error *error);

#endif
