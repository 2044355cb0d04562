#include "proto/ssh_target.h"

#include <stdint.h>
#include <string.h>

#include "base/parse.h"
#include "base/text.h"

/* ssh may put both names into the shell command of a ProxyCommand. */
static bool is_plain(const char *name, const char *punctuation)
{
    if (!name[0] || name[0] == '-')
        return false;
    for (uint32_t code; (code = text_next(&name)) != 0;) {
        bool is_letter = (code | 0x20) >= 'a' && (code | 0x20) <= 'z';
        bool is_digit = code >= '0' && code <= '9';

        if (code >= 0x80 ? code == TEXT_INVALID || text_char_width(code) < 0
                         : !is_letter && !is_digit && !strchr(punctuation, (int)code))
            return false;
    }
    return true;
}

/* Copies the host that `text` begins with. Returns what follows it, or NULL. */
static const char *take_host(struct ssh_target *target, const char *text)
{
    bool bracketed = text[0] == '[';
    bool is_bare_ipv6 = !bracketed && strchr(text, ':') != strrchr(text, ':');
    size_t length = strcspn(text + bracketed, bracketed ? "]" : is_bare_ipv6 ? "" : ":");
    const char *rest = text + bracketed + length;

    text_copy_part(target->host, sizeof target->host, text + bracketed, length);
    if (bracketed && *rest++ != ']')
        return NULL;
    return is_plain(target->host, "-._:%") ? rest : NULL;
}

bool ssh_target_parse(struct ssh_target *target, const char *text, struct error *error)
{
    static const char scheme[] = "ssh://";

    if (strlen(text) >= SSH_TARGET_SIZE)
        return error_set(error, "a server's address can be at most %d bytes long",
                         SSH_TARGET_SIZE - 1);

    const char *start = text + (strncmp(text, scheme, strlen(scheme)) == 0 ? strlen(scheme) : 0);
    const char *at = strrchr(start, '@');

    *target = (struct ssh_target){.user = "boom"};
    if (at)
        text_copy_part(target->user, sizeof target->user, start, (size_t)(at - start));

    const char *rest = take_host(target, at ? at + 1 : start);

    if (!rest || (*rest && *rest != ':') || !is_plain(target->user, "-._+@"))
        return error_set(error, "'%s' is not a server: write [USER@]HOST[:PORT]", text);
    return !*rest || parse_int(rest + 1, 1, UINT16_MAX, &target->port, error) ||
           error_prefix(error, "the port");
}
