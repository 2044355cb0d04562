/* Unicode's likenesses in ASCII. */
#ifndef BOOM_GFX_ASCII_FALLBACK_H
#define BOOM_GFX_ASCII_FALLBACK_H

#include <stdint.h>

/* A printable character that can stand for `code`: `?` if nothing is like it. */
char ascii_likeness(uint32_t code);

#endif
