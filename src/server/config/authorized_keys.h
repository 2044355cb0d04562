/* Finds the public keys in a text that has the format of OpenSSH's authorized_keys. */
#ifndef BOOM_SERVER_CONFIG_AUTHORIZED_KEYS_H
#define BOOM_SERVER_CONFIG_AUTHORIZED_KEYS_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"

/* Returns false if the two words are not a key's type and its data. */
typedef bool key_taker(void *context, const char *type, const char *base64);

/* Gives `take` the key of each line. It overwrites `text`. `path` is for the error. */
bool authorized_keys_parse(struct buffer *text, const char *path, key_taker *take, void *context,
                           struct error *error);

#endif
