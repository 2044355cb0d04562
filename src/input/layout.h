/*
 * Keyboard layouts: where a key is, for terminals that do not say.
 *
 * A key's *position* is the character that a US keyboard has in the same place.
 */
#ifndef BOOM_INPUT_LAYOUT_H
#define BOOM_INPUT_LAYOUT_H

#include <stdint.h>

/*
 * The position of a letter in the usual layout of its alphabet: Cyrillic, Greek, Hebrew, Arabic,
 * Thai or Korean; or of a full-width Latin one from an input method. 0 for anything else.
 */
uint32_t layout_position_of_letter(uint32_t letter);

/* The position of a PC keyboard's scan code, or 0 if it types no character. */
uint32_t layout_position_of_scan_code(int scan_code);

/* What Shift most likely makes of a key that is no letter. */
uint32_t layout_shifted(uint32_t key);

#endif
