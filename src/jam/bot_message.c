#include "jam/bot_message.h"

#include <string.h>
#include <strings.h>

#include "jam/state_json.h"

#define DIGITS  "0123456789"
#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

enum { DIGITS_MAX = 5 };

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\v' || byte == '\f';
}

static void add_byte(struct jam_line *line, char byte)
{
    if (line->length == JAM_LINE_MAX)
        line->cut |= !is_blank(byte);
    else if (line->length > 0 || !is_blank(byte))
        line->text[line->length++] = byte ? byte : '?';
}

size_t jam_line_feed(struct jam_line *line, const char *bytes, size_t count)
{
    size_t used = 0;

    if (line->whole) {
        line->length = 0;
        line->cut = line->whole = false;
    }
    for (; used < count && !line->whole; used++) {
        line->whole = bytes[used] == '\n' || bytes[used] == '\r';
        if (!line->whole)
            add_byte(line, bytes[used]);
    }
    while (line->whole && line->length > 0 && is_blank(line->text[line->length - 1]))
        line->length--;
    line->text[line->length] = '\0';
    return used;
}

bool jam_message_parse(const struct jam_line *line, struct jam_message *message)
{
    size_t digits = strspn(line->text, DIGITS);

    if (line->cut || digits == 0 || digits > DIGITS_MAX || line->text[digits] != ':')
        return false;

    const char *word = line->text + digits + 1;
    size_t length = strspn(word, LETTERS DIGITS "_-");

    if (length == 0 || length > JAM_WORD_MAX || word[length] != '\0')
        return false;
    message->number = 0;
    for (size_t i = 0; i < digits; i++)
        message->number = message->number * 10 + (line->text[i] - '0');
    memcpy(message->word, word, length + 1);
    return true;
}

enum jam_action jam_action_parse(const char *word, bool *known)
{
    for (int action = 0; action < JAM_ACTIONS; action++) {
        *known = strcasecmp(word, jam_action_words[action]) == 0;
        if (*known)
            return strcmp(word, jam_action_words[action]) == 0 ? action : JAM_NO_ACTION;
    }
    return JAM_NO_ACTION;
}
