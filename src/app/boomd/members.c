#include "app/boomd/members.h"

#include <string.h>

#include "app/boomd/public_key.h"
#include "base/file.h"
#include "server/config/authorized_keys.h"

static bool add_key(void *members, const char *type_name, const char *base64)
{
    char fingerprint[FINGERPRINT_SIZE] = "";
    bool ok = public_key_fingerprint(type_name, base64, fingerprint);

    if (ok)
        buffer_add(&((struct members *)members)->fingerprints, fingerprint, sizeof fingerprint);
    return ok;
}

bool members_load(struct members *members, const char *path, struct error *error)
{
    struct members fresh = {0};
    struct buffer text = {0};
    bool ok = !*path || (file_read(path, FILE_TYPED_MAX, &text, error) &&
                         authorized_keys_parse(&text, path, add_key, &fresh, error) &&
                         buffer_check(&fresh.fingerprints, error));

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
