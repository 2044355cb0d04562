/* The bodies of the frames that nodes send each other: summaries, arrivals and news. */
#ifndef BOOM_SERVER_CLUSTER_FRAME_BODIES_H
#define BOOM_SERVER_CLUSTER_FRAME_BODIES_H

#include "base/buffer.h"
#include "hub/directory.h"

/* A member of a hub, or someone for whom it holds a seat. */
struct listed_person {
    struct identity identity;
    char room[ROOM_CODE_SIZE];
    /* The rest is set only if they are connected. */
    bool connected, muted;
    char key[FINGERPRINT_SIZE]; /* that they came with */
    char address[ADDRESS_SIZE];
    int64_t since; /* on this node's clock_ms() */
};

/* A node's lobby, and the codes and people to be found there. Zeroed, it has none. */
struct summary {
    bool drained; /* it takes no rooms */
    bool moving;  /* it has given up rooms that no other has yet opened */
    struct lobby lobby;
    struct cup_list cups; /* the listed ones */
    int code_count, person_count;
    char (*codes)[ROOM_TITLE_SIZE]; /* all that can follow `join` there */
    struct listed_person *people;
};

/* To write one: its head, whose lists are not looked at; then codes and people; then its end. */
void summary_put_head(struct buffer *out, const struct summary *head);
void summary_put_code(struct buffer *out, const char *code);
void summary_put_person(struct buffer *out, const struct listed_person *person);
void summary_put_end(struct buffer *out);

/* Replaces `summary`, which a failure leaves empty. */
bool summary_read(struct summary *summary, struct wire *wire);

void summary_free(struct summary *summary);

/* Who comes to a node on a link from another. */
struct arrival {
    struct request greet;
    bool has_relay;
    bool logged_in; /* on an earlier node, so the rest is known */
    struct identity identity;
    int64_t player, muted_until;
    struct ignore_list ignored;
};

enum {
    ARRIVAL_MAX = 2 * sizeof(struct greeting) + 2 * sizeof(struct ignore_list)
}; /* bytes, encoded */

void arrival_wire(struct wire *wire, struct arrival *arrival);

enum news_kind {
    NEWS_ROOMS,        /* saved rooms are waiting for a node */
    NEWS_CHAT,         /* `who` said `text` in the lobby */
    NEWS_ANNOUNCEMENT, /* `text` */
    NEWS_KICK,         /* `who.key` is a key or a network, and `text` the goodbye */
    NEWS_ROOM_NAME,    /* a room that is open under the name `text` no longer has it */
    NEWS_KIND_COUNT
};

struct news {
    int kind; /* enum news_kind */
    struct identity who;
    char text[CHAT_SIZE];
};

void news_wire(struct wire *wire, struct news *news);

#endif
