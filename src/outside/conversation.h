/*
 * The game's side of the protocol of boom-bots(7), from views to bytes and from bytes to answers.
 * It does no I/O, so a pipe and an SSH channel share it. Errors call the bot "it".
 */
#ifndef BOOM_OUTSIDE_CONVERSATION_H
#define BOOM_OUTSIDE_CONVERSATION_H

#include "base/buffer.h"
#include "outside/answer.h"

#define CONVERSATION_HELLO "{\"type\":\"hello\",\"protocol\":1}\n"

enum { CONVERSATION_LINE_MAX = 4096 };

/* Zero it, and send CONVERSATION_HELLO. */
struct conversation {
    char name[PLAYER_NAME_SIZE];           /* empty until it has given one */
    char unknown_field[ANSWER_FIELD_SIZE]; /* the latest that an answer had, or empty */
    uint32_t round;
    int asked_tick;
    int unanswered; /* states */
};

enum conversation_status {
    CONVERSATION_WAITING, /* no whole line has come */
    CONVERSATION_NAMED,
    CONVERSATION_ANSWERED,
    CONVERSATION_FAILED,
};

/* Adds the lines for a view. */
void conversation_show(struct conversation *conversation, const struct outside_view *view,
                       struct buffer *out);

/* Takes the next line out of `input`. */
enum conversation_status conversation_read(struct conversation *conversation, struct buffer *input,
                                           struct outside_answer *answer, struct error *error);

/* Says why nothing usable may have come in `seconds`, given what is left in `input`. False. */
bool conversation_explain_silence(const struct conversation *conversation,
                                  const struct buffer *input, double seconds, struct error *error);

#endif
