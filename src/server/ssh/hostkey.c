#include "server/ssh/hostkey.h"

#include <string.h>

#include "base/file.h"
#include "base/log.h"
#include "base/text.h"
#include "server/ssh/client_offer.h"

#define CIPHERS                                                                                    \
    "aes128-gcm@openssh.com,aes256-gcm@openssh.com,chacha20-poly1305@openssh.com,"                 \
    "aes128-ctr,aes256-ctr"
#define MACS "hmac-sha2-256-etm@openssh.com,hmac-sha2-512-etm@openssh.com,hmac-sha2-256"

/* libssh leaves out the names that it does not know yet. */
static const struct {
    enum ssh_bind_options_e option;
    const char *value;
} offers[] = {
    {SSH_BIND_OPTIONS_BANNER, HOST_NAME},
    {SSH_BIND_OPTIONS_KEY_EXCHANGE,
     "mlkem768x25519-sha256,curve25519-sha256,curve25519-sha256@libssh.org,"
     "ecdh-sha2-nistp256,ecdh-sha2-nistp384,ecdh-sha2-nistp521"},
    {SSH_BIND_OPTIONS_HOSTKEY_ALGORITHMS, "ssh-ed25519"},
    {SSH_BIND_OPTIONS_CIPHERS_C_S, CIPHERS},
    {SSH_BIND_OPTIONS_CIPHERS_S_C, CIPHERS},
    {SSH_BIND_OPTIONS_HMAC_C_S, MACS},
    {SSH_BIND_OPTIONS_HMAC_S_C, MACS},
};

/* zlib's usual 6 takes half as long again, to save a tenth of the bytes of cells. */
enum { COMPRESSION_LEVEL = 5 };

static const struct key_kind {
    const char *file;
    enum ssh_keytypes_e type;
    const char *type_name, *title;
} key_kinds[] = {
    {HOST_KEY_FILE, SSH_KEYTYPE_ED25519, "Ed25519", "the host key"},
    {HOST_KEY_FILE_NIST, SSH_KEYTYPE_ECDSA_P256, "ECDSA P-256", "the key for NIST-only clients"},
};

static int generate(enum ssh_keytypes_e type, ssh_key *key)
{
#if LIBSSH_VERSION_INT >= SSH_VERSION_INT(0, 12, 0)
    return ssh_pki_generate_key(type, NULL, key);
#else
    return ssh_pki_generate(type, 0, key);
#endif
}

static bool make_key(const struct key_kind *kind, struct error *error)
{
    ssh_key key = NULL;
    char *text = NULL;
    bool ok = (generate(kind->type, &key) == SSH_OK &&
               ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &text) == SSH_OK)
                  ? file_write(kind->file, text, strlen(text), error)
                  : error_set(error, "%s: cannot make a key", kind->file);

    ssh_string_free_char(text);
    ssh_key_free(key);
    return ok;
}

/* A damaged key is never replaced: every player's SSH client would refuse the new one. */
static ssh_key read_key(const struct key_kind *kind, struct error *error)
{
    struct buffer text = {0};
    ssh_key key = NULL;

    if (!file_read(kind->file, FILE_TYPED_MAX, &text, error))
        return NULL;
    if (ssh_pki_import_privkey_base64(text.data, "", NULL, NULL, &key) != SSH_OK ||
        ssh_key_type(key) != kind->type) {
        error_set(error,
                  "%s: not an %s private key without a passphrase; restore it from a backup, "
                  "or remove it to have a new one made",
                  kind->file, kind->type_name);
        ssh_key_free(key);
        key = NULL;
    }
    buffer_free(&text);
    return key;
}

static bool add_key(ssh_bind host, const struct key_kind *kind, struct error *error)
{
    char fingerprint[FINGERPRINT_SIZE];
    ssh_key key = file_exists(kind->file) || make_key(kind, error) ? read_key(kind, error) : NULL;

    if (!key)
        return false;
    if (!key_fingerprint(key, fingerprint) ||
        ssh_bind_options_set(host, SSH_BIND_OPTIONS_IMPORT_KEY, key) != 0) {
        ssh_key_free(key);
        return error_set(error, "libssh: %s", ssh_get_error(host));
    }
    log_note("%s is %s", kind->title, fingerprint);
    return true;
}

static bool set_offers(ssh_bind host)
{
    bool read_system_config = false;
    bool ok = ssh_bind_options_set(host, SSH_BIND_OPTIONS_PROCESS_CONFIG, &read_system_config) == 0;

    for (int i = 0; i < COUNT(offers) && ok; i++)
        ok = ssh_bind_options_set(host, offers[i].option, offers[i].value) == 0;
    return ok;
}

ssh_bind hostkey_open(struct error *error)
{
    ssh_bind host = ssh_bind_new();
    bool ok = (host && set_offers(host)) ||
              error_set(error, "libssh: %s", host ? ssh_get_error(host) : "out of memory");

    for (int i = 0; i < COUNT(key_kinds) && ok; i++)
        ok = add_key(host, &key_kinds[i], error);
    if (ok)
        return host;
    ssh_bind_free(host);
    return NULL;
}

/* Nothing that a stranger sends is ever inflated. */
ssh_session hostkey_accept(ssh_bind host, int fd)
{
    ssh_session session = ssh_new();

    if (session && ssh_bind_accept_fd(host, session, fd) == SSH_OK &&
        ssh_options_set(session, SSH_OPTIONS_COMPRESSION_C_S, "none") == 0)
        return session;
    ssh_free(session);
    return NULL;
}

/*
 * Most SSH clients list no compression first, so zlib is offered alone to those that have it. The
 * second host key goes only to those that could not take the first, so no player's key changes.
 */
static bool suit_client(ssh_session session, struct client_offer offer)
{
    /* These two fail if libssh was built without zlib, and then nothing is compressed. */
    ssh_options_set(session, SSH_OPTIONS_COMPRESSION_S_C,
                    offer.inflates ? DELAYED_ZLIB : "none," DELAYED_ZLIB);
    ssh_options_set(session, SSH_OPTIONS_COMPRESSION_LEVEL, &(int){COMPRESSION_LEVEL});
    return (!offer.lacks_ed25519 ||
            ssh_options_set(session, SSH_OPTIONS_HOSTKEYS, "ecdsa-sha2-nistp256") == 0) &&
           ssh_server_init_kex(session) == SSH_OK;
}

bool hostkey_begin_exchange(ssh_session session)
{
    int fd = ssh_get_fd(session);

    client_offer_hold(fd);
    return ssh_handle_key_exchange(session) != SSH_ERROR &&
           suit_client(session, client_offer_peek(fd));
}

bool key_fingerprint(ssh_key key, char out[FINGERPRINT_SIZE])
{
    unsigned char *hash = NULL;
    size_t length;

    if (ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) != 0)
        return false;

    char *text = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length);
    bool ok = text && text_copy(out, FINGERPRINT_SIZE, text);

    ssh_string_free_char(text);
    ssh_clean_pubkey_hash(&hash);
    return ok;
}
