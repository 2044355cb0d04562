#include "server/cluster/tls.h"

#ifdef HAVE_POSTGRESQL

#include <event2/bufferevent_ssl.h>
#include <openssl/ssl.h>
#include <string.h>

#include "base/text.h"

#define KEY_NAME "boomd node"

static unsigned copy_secret(SSL *ssl, unsigned char *key, unsigned size)
{
    if (size < NODE_SECRET_SIZE)
        return 0;
    memcpy(key, SSL_get_app_data(ssl), NODE_SECRET_SIZE);
    return NODE_SECRET_SIZE;
}

static unsigned find_key(SSL *ssl, const char *name, unsigned char *key, unsigned size)
{
    return name && strcmp(name, KEY_NAME) == 0 ? copy_secret(ssl, key, size) : 0;
}

static unsigned offer_key(SSL *ssl, const char *hint, char *name, unsigned name_size,
                          unsigned char *key, unsigned size)
{
    (void)hint;
    return text_copy(name, name_size, KEY_NAME) ? copy_secret(ssl, key, size) : 0;
}

/* No certificate is held or trusted, so a handshake can succeed only by the secret. */
static SSL_CTX *shared_context(void)
{
    static SSL_CTX *context;

    if (context || !(context = SSL_CTX_new(TLS_method())))
        return context;
    SSL_CTX_set_min_proto_version(context, TLS1_3_VERSION);
    SSL_CTX_set_ciphersuites(context, "TLS_AES_128_GCM_SHA256:TLS_CHACHA20_POLY1305_SHA256");
    SSL_CTX_set_num_tickets(context, 0);
    SSL_CTX_set_psk_server_callback(context, find_key);
    SSL_CTX_set_psk_client_callback(context, offer_key);
    return context;
}

struct bufferevent *tls_open(struct event_base *base, int fd, bool accepts,
                             const uint8_t secret[NODE_SECRET_SIZE])
{
    SSL *ssl = shared_context() ? SSL_new(shared_context()) : NULL;

    if (!ssl)
        return NULL;
    SSL_set_app_data(ssl, (void *)secret);
    SSL_set_verify(ssl, accepts ? SSL_VERIFY_NONE : SSL_VERIFY_PEER, NULL);
    return bufferevent_openssl_socket_new(
        base, fd, ssl, accepts ? BUFFEREVENT_SSL_ACCEPTING : BUFFEREVENT_SSL_CONNECTING,
        BEV_OPT_CLOSE_ON_FREE | BEV_OPT_DEFER_CALLBACKS);
}

#else

struct bufferevent *tls_open(struct event_base *base, int fd, bool accepts,
                             const uint8_t secret[NODE_SECRET_SIZE])
{
    (void)base;
    (void)fd;
    (void)accepts;
    (void)secret;
    return NULL;
}

#endif
