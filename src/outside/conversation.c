#include "outside/conversation.h"

#include <string.h>

#include "base/json_put.h"
#include "outside/state_lines.h"

enum { QUOTE_MAX = 80 };

void conversation_show(struct conversation *conversation, const struct outside_view *view,
                       struct buffer *out)
{
    if (view->round != conversation->round) {
        conversation->round = view->round;
        state_lines_add_round(out, &view->world, view->seat);
    } else if (view->missed > 0) {
        json_put_int(out, "{\"type\":\"late\",\"tick\":", conversation->asked_tick);
        json_put_int(out, ",\"missed\":", view->missed);
        json_put(out, "}\n");
    }
    if (view->world.over) {
        state_lines_add_result(out, &view->world);
        return;
    }
    state_lines_add_state(out, &view->world);
    conversation->asked_tick = view->world.tick + 1;
    conversation->unanswered = min_int(conversation->unanswered + 1, LAST_TICK);
}

static enum conversation_status take_line(struct conversation *conversation, const char *line,
                                          size_t length, struct outside_answer *answer,
                                          struct error *error)
{
    if (!conversation->name[0])
        return answer_parse_name(line, length, conversation->name, error) ? CONVERSATION_NAMED
                                                                          : CONVERSATION_FAILED;
    if (!answer_parse(line, length, answer, conversation->unknown_field, error))
        return CONVERSATION_FAILED;
    if (conversation->unanswered == 0) {
        error_set(error, "that is more answers than there were states");
        return CONVERSATION_FAILED;
    }
    conversation->unanswered--;
    return CONVERSATION_ANSWERED;
}

enum conversation_status conversation_read(struct conversation *conversation, struct buffer *input,
                                           struct outside_answer *answer, struct error *error)
{
    if (input->length == 0)
        return CONVERSATION_WAITING;
    buffer_consume(input, strspn(input->data, " \t\r\n"));

    const char *end = memchr(input->data, '\n', input->length);
    size_t length = end ? (size_t)(end - input->data) : input->length;

    if (length > CONVERSATION_LINE_MAX) {
        error_set(error, "it sent a line that is too long: the limit is %d bytes",
                  CONVERSATION_LINE_MAX);
        return CONVERSATION_FAILED;
    }
    if (!end)
        return CONVERSATION_WAITING;

    enum conversation_status status = take_line(conversation, input->data, length, answer, error);

    if (status == CONVERSATION_FAILED)
        error_prefix(error, "it sent '%.*s'", min_int((int)length, QUOTE_MAX), input->data);
    buffer_consume(input, length + 1);
    return status;
}

bool conversation_explain_silence(const struct conversation *conversation,
                                  const struct buffer *input, double seconds, struct error *error)
{
    if (input->length > 0)
        return error_set(error, "it sent '%.*s' and then no newline for %g s", QUOTE_MAX,
                         input->data, seconds);
    if (!conversation->name[0])
        return error_set(error,
                         "no answer to hello came in %g s. It must print "
                         "{\"name\":\"mine\"}, and flush its output after each line",
                         seconds);
    return error_set(error,
                     "no answer to tick %d came in %g s. It hangs, or does not flush "
                     "its output after each line",
                     conversation->asked_tick, seconds);
}
