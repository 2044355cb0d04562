#include "server/ssh/auth.h"

#include <limits.h>

#include "base/log.h"
#include "base/text.h"
#include "server/ssh/hostkey.h"

enum { LOGGED_DENIALS = 3, HANDLED = 0, REFUSE = 1 };

static void admit(struct auth *auth, const char *user)
{
    text_clean(auth->who.user, sizeof auth->who.user, user ? user : "", INT_MAX);
    auth->done = true;
}

/*
 * A certificate changes whenever it is renewed, and DSA is too weak to prove anything. An SSH
 * client that is told no goes on to its next key.
 */
static bool can_be_identity(ssh_key key)
{
    switch (ssh_key_type(key)) {
    case SSH_KEYTYPE_ED25519:
    case SSH_KEYTYPE_ECDSA_P256:
    case SSH_KEYTYPE_ECDSA_P384:
    case SSH_KEYTYPE_ECDSA_P521:
    case SSH_KEYTYPE_RSA:
#if LIBSSH_VERSION_INT >= SSH_VERSION_INT(0, 10, 0)
    case SSH_KEYTYPE_SK_ECDSA:
    case SSH_KEYTYPE_SK_ED25519:
#endif
        return true;
    default:
        return false;
    }
}

/* This runs for a bare offer too, where success only invites the signature. */
static int on_key(ssh_session session, const char *user, ssh_key key, char signature, void *context)
{
    struct auth *auth = context;

    (void)session;
    if (auth->done || !can_be_identity(key))
        return SSH_AUTH_DENIED;
    if (signature == SSH_PUBLICKEY_STATE_NONE)
        return SSH_AUTH_SUCCESS;
    if (signature != SSH_PUBLICKEY_STATE_VALID || !key_fingerprint(key, auth->who.key))
        return SSH_AUTH_DENIED;
    admit(auth, user);
    return SSH_AUTH_SUCCESS;
}

/* Without this, libssh hands a stranger's bytes to Kerberos, though the method is not offered. */
static ssh_string on_gssapi(ssh_session session, const char *user, int count, ssh_string *oids,
                            void *context)
{
    (void)session, (void)user, (void)count, (void)oids, (void)context;
    return NULL;
}

static ssh_channel on_channel(ssh_session session, void *context)
{
    struct auth *auth = context;

    (void)session;
    return auth->done ? auth->open_channel(auth->context) : NULL;
}

/* What the log calls a refused request; NULL for those that SSH clients make without being told to.
 */
static const char *name_of_request(ssh_message message)
{
    int subtype = ssh_message_subtype(message);

    switch (ssh_message_type(message)) {
    case SSH_REQUEST_CHANNEL_OPEN:
        return "forwarding";
    case SSH_REQUEST_GLOBAL:
        return subtype == SSH_GLOBAL_REQUEST_TCPIP_FORWARD ? "forwarding" : NULL;
    case SSH_REQUEST_CHANNEL:
        return subtype == SSH_CHANNEL_REQUEST_SUBSYSTEM ? "subsystem" : NULL;
    default:
        return NULL;
    }
}

/*
 * Gets all that has no callback of its own. SSH clients try the method `none` first and would stop
 * there, before showing their key: so guests come by keyboard-interactive, with no questions.
 */
static int on_other(ssh_session session, ssh_message message, void *context)
{
    struct auth *auth = context;
    const char *request = name_of_request(message);

    (void)session;
    if (!auth->done && ssh_message_type(message) == SSH_REQUEST_AUTH &&
        ssh_message_subtype(message) == SSH_AUTH_METHOD_INTERACTIVE) {
        admit(auth, ssh_message_auth_user(message));
        ssh_message_auth_reply_success(message, 0);
        return HANDLED;
    }
    if (request && auth->denials < LOGGED_DENIALS) {
        auth->denials++;
        log_event("denied", auth->who.address, auth->who.key, "request", request, NULL);
    }
    return REFUSE;
}

void auth_begin(struct auth *auth, ssh_session session)
{
    auth->callbacks = (struct ssh_server_callbacks_struct){
        .size = sizeof auth->callbacks,
        .userdata = auth,
        .auth_pubkey_function = on_key,
        .gssapi_select_oid_function = on_gssapi,
        .channel_open_request_session_function = on_channel,
    };
    ssh_set_server_callbacks(session, &auth->callbacks);
    ssh_set_message_callback(session, on_other, auth);
    ssh_set_auth_methods(session, SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE);
}
