#include "server/commands/command_words.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

char *command_word(char **rest)
{
    char *word = *rest + strspn(*rest, " ");
    char ends[] = " ";

    if (*word == '"' || *word == '\'')
        ends[0] = *word++;
    *rest = word + strcspn(word, ends);
    if (**rest)
        *(*rest)++ = '\0';
    *rest += strspn(*rest, " ");
    return word;
}

/* Where `option` stands as a word, or before one of the characters of `ends`; or NULL. */
static char *find_option(char *line, const char *option, const char *ends)
{
    size_t length = strlen(option);

    for (char *at = line; (at = strstr(at, option)) != NULL; at += length)
        if ((at == line || at[-1] == ' ') && strchr(ends, at[length]))
            return at;
    return NULL;
}

static void cut(char **rest, char *from, const char *to)
{
    to += strspn(to, " ");
    memmove(from, to, strlen(to) + 1);
    *rest = text_trim(*rest);
}

bool command_take_flag(char **rest, const char *option)
{
    char *at = find_option(*rest, option, " ");

    if (at)
        cut(rest, at, at + strlen(option));
    return at != NULL;
}

bool command_take_value(char **rest, const char *option, char value[COMMAND_LINE_SIZE])
{
    char *at = find_option(*rest, option, " =");

    if (!at)
        return false;

    const char *start = at + strlen(option) + strspn(at + strlen(option), " =");
    size_t length = strcspn(start, " ");

    text_copy_part(value, COMMAND_LINE_SIZE, start, length);
    cut(rest, at, start + length);
    return true;
}

int command_count_words(const char *text)
{
    char copy[COMMAND_LINE_SIZE];
    char *rest = copy;
    int count = 0;

    snprintf(copy, sizeof copy, "%s", text);
    for (; *rest; count++)
        command_word(&rest);
    return count;
}
