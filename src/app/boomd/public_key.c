#include "app/boomd/public_key.h"

#include "server/ssh/hostkey.h"

bool public_key_fingerprint(const char *type_name, const char *base64,
                            char fingerprint[FINGERPRINT_SIZE])
{
    enum ssh_keytypes_e type = ssh_key_type_from_name(type_name);
    ssh_key key = NULL;
    bool ok = type != SSH_KEYTYPE_UNKNOWN &&
              ssh_pki_import_pubkey_base64(base64, type, &key) == SSH_OK &&
              key_fingerprint(key, fingerprint);

    ssh_key_free(key);
    return ok;
}
