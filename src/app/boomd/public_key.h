/* Fingerprints a public key that is given as text, as in a .pub file. */
#ifndef BOOM_APP_BOOMD_PUBLIC_KEY_H
#define BOOM_APP_BOOMD_PUBLIC_KEY_H

#include <stdbool.h>

#include "proto/room.h"

/* Returns false if the two words are not a key's type and its data. */
bool public_key_fingerprint(const char *type_name, const char *base64,
                            char fingerprint[FINGERPRINT_SIZE]);

#endif
