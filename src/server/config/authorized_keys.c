#include "server/config/authorized_keys.h"

#include <string.h>

#include "base/text.h"

#define SPACES " \t"

/* Cuts off the next word. In options, such as from="a b", it goes on through quoted spaces. */
static char *next_word(char **rest)
{
    char *word = *rest + strspn(*rest, SPACES), *end = word;

    for (bool quoted = false; *end && (quoted || !strchr(SPACES, *end)); end++) {
        if (*end == '\\' && end[1])
            end++;
        else if (*end == '"')
            quoted = !quoted;
    }
    *rest = end + (*end != '\0');
    *end = '\0';
    return word;
}

/* Options may come before the key. They are sshd's, and mean nothing here. */
static bool parse_line(char *line, key_taker *take, void *context)
{
    const char *first = next_word(&line), *second = next_word(&line);

    return take(context, first, second) || take(context, second, next_word(&line));
}

/* An RSA key's line can be longer than base/lines.h allows. */
bool authorized_keys_parse(struct buffer *text, const char *path, key_taker *take, void *context,
                           struct error *error)
{
    if (text->length == 0)
        return true;
    if (strlen(text->data) != text->length)
        return error_set(error, "%s: this is not plain text; save it as UTF-8", path);

    char *next = text->data + text_mark_length(text->data, text->length);

    for (int number = 1; *next; number++) {
        char *line = next, *end = line + strcspn(line, "\r\n");

        next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
        *end = '\0';
        line = text_trim(line);
        if (*line && *line != '#' && !parse_line(line, take, context))
            return error_set(error,
                             "%s:%d: expected a public key on one line, as a .pub file has it",
                             path, number);
    }
    return true;
}
