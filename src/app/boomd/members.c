#include "app/boomd/members.h"

#include <string.h>

#include "base/file.h"
#include "base/text.h"
#include "server/ssh/hostkey.h"

#define SPACES " \t\r"

/* Passes over options, such as from="a b", to the key. They are sshd's, and mean nothing here. */
static char *skip_options(char *line)
{
    for (bool quoted = false; *line && (quoted || !strchr(SPACES, *line)); line++) {
        if (*line == '\\' && line[1])
            line++;
        else if (*line == '"')
            quoted = !quoted;
    }
    return line;
}

static enum ssh_keytypes_e type_of_first_word(const char *text)
{
    char word[FINGERPRINT_SIZE];

    text += strspn(text, SPACES);
    text_copy_part(word, sizeof word, text, strcspn(text, SPACES));
    return ssh_key_type_from_name(word);
}

static bool add_line(struct members *members, char *line, struct error *error)
{
    char fingerprint[FINGERPRINT_SIZE] = "";
    ssh_key key = NULL;
    char *rest;

    if (type_of_first_word(line) == SSH_KEYTYPE_UNKNOWN)
        line = skip_options(line);

    enum ssh_keytypes_e type = type_of_first_word(line);
    const char *base64 = strtok_r(line, SPACES, &rest) ? strtok_r(NULL, SPACES, &rest) : NULL;
    bool ok = type != SSH_KEYTYPE_UNKNOWN && base64 &&
              ssh_pki_import_pubkey_base64(base64, type, &key) == SSH_OK &&
              key_fingerprint(key, fingerprint);

    ssh_key_free(key);
    if (!ok)
        return error_set(error, "expected a public key on one line, as a .pub file has it");
    buffer_add(&members->fingerprints, fingerprint, sizeof fingerprint);
    return buffer_check(&members->fingerprints, error);
}

/* An RSA key's line can be longer than base/lines.h allows. */
static bool add_lines(struct members *members, const char *path, const struct buffer *text,
                      struct error *error)
{
    char *next = text->data + text_mark_length(text->data, text->length);

    if (strlen(text->data) != text->length)
        return error_set(error, "%s: this is not plain text; save it as UTF-8", path);
    for (int number = 1; *next; number++) {
        char *line = next, *end = line + strcspn(line, "\r\n");

        next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
        *end = '\0';
        line = text_trim(line);
        if (*line && *line != '#' && !add_line(members, line, error))
            return error_prefix(error, "%s:%d", path, number);
    }
    return true;
}

bool members_load(struct members *members, const char *path, struct error *error)
{
    struct members fresh = {0};
    struct buffer text = {0};
    bool ok = !*path || (file_read(path, FILE_TYPED_MAX, &text, error) &&
                         (text.length == 0 || add_lines(&fresh, path, &text, error)));

    buffer_free(&text);
    members_free(ok ? members : &fresh);
    if (ok)
        *members = fresh;
    return ok || error_prefix(error, "members");
}

bool members_have(const struct members *members, const char *fingerprint)
{
    for (size_t at = 0; at < members->fingerprints.length; at += FINGERPRINT_SIZE)
        if (strcmp(members->fingerprints.data + at, fingerprint) == 0)
            return true;
    return false;
}

void members_free(struct members *members)
{
    buffer_free(&members->fingerprints);
}
