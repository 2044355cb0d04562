#include "server/ssh/hostkey.h"

#include <string.h>

#include "base/file.h"
#include "base/log.h"
#include "base/text.h"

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
     "mlkem768x25519-sha256,curve25519-sha256,curve25519-sha256@libssh.org"},
    {SSH_BIND_OPTIONS_HOSTKEY_ALGORITHMS, "ssh-ed25519"},
    {SSH_BIND_OPTIONS_CIPHERS_C_S, CIPHERS},
    {SSH_BIND_OPTIONS_CIPHERS_S_C, CIPHERS},
    {SSH_BIND_OPTIONS_HMAC_C_S, MACS},
    {SSH_BIND_OPTIONS_HMAC_S_C, MACS},
};

static bool make_key(struct error *error)
{
    ssh_key key = NULL;
    char *text = NULL;
    bool ok = (ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) == SSH_OK &&
               ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &text) == SSH_OK)
                  ? file_write(HOST_KEY_FILE, text, strlen(text), error)
                  : error_set(error, "%s: cannot make a key", HOST_KEY_FILE);

    ssh_string_free_char(text);
    ssh_key_free(key);
    return ok;
}

/* A damaged key is never replaced: every player's SSH client would refuse the new one. */
static ssh_key read_key(struct error *error)
{
    struct buffer text = {0};
    ssh_key key = NULL;

    if (!file_read(HOST_KEY_FILE, FILE_TYPED_MAX, &text, error))
        return NULL;
    if (ssh_pki_import_privkey_base64(text.data, "", NULL, NULL, &key) != SSH_OK ||
        ssh_key_type(key) != SSH_KEYTYPE_ED25519) {
        error_set(error,
                  "%s: not an Ed25519 private key without a passphrase; restore it from a backup, "
                  "or remove it to have a new one made",
                  HOST_KEY_FILE);
        ssh_key_free(key);
        key = NULL;
    }
    buffer_free(&text);
    return key;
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
    char fingerprint[FINGERPRINT_SIZE];
    ssh_key key = file_exists(HOST_KEY_FILE) || make_key(error) ? read_key(error) : NULL;

    if (!key)
        return NULL;

    ssh_bind host = ssh_bind_new();

    if (!host || !key_fingerprint(key, fingerprint) || !set_offers(host) ||
        ssh_bind_options_set(host, SSH_BIND_OPTIONS_IMPORT_KEY, key) != 0) {
        error_set(error, "libssh: %s", host ? ssh_get_error(host) : "out of memory");
        ssh_key_free(key);
        ssh_bind_free(host);
        return NULL;
    }
    log_note("the host key is %s", fingerprint);
    return host;
}

/* Frames shrink tenfold under `ssh -C`, but nothing that a stranger sends is ever inflated. */
ssh_session hostkey_accept(ssh_bind host, int fd)
{
    ssh_session session = ssh_new();
    int level = 1;

    if (session && ssh_bind_accept_fd(host, session, fd) == SSH_OK &&
        ssh_options_set(session, SSH_OPTIONS_COMPRESSION_C_S, "none") == 0) {
        /* These fail if libssh was built without zlib, which is as good. */
        ssh_options_set(session, SSH_OPTIONS_COMPRESSION_S_C, "none,zlib@openssh.com");
        ssh_options_set(session, SSH_OPTIONS_COMPRESSION_LEVEL, &level);
        return session;
    }
    ssh_free(session);
    return NULL;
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
