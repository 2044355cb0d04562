#include "app/boomd/members.h"

#include <string.h>

#include "base/file.h"
#include "server/config/authorized_keys.h"
#include "server/ssh/hostkey.h"

static bool add_key(void *members, const char *type_name, const char *base64)
{
    enum ssh_keytypes_e type = ssh_key_type_from_name(type_name);
    char fingerprint[FINGERPRINT_SIZE] = "";
    ssh_key key = NULL;
    bool ok = type != SSH_KEYTYPE_UNKNOWN &&
              ssh_pki_import_pubkey_base64(base64, type, &key) == SSH_OK &&
              key_fingerprint(key, fingerprint);

    ssh_key_free(key);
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
