/*
 * The codes that follow `join`: random ones, and those that players choose for rooms and leagues.
 */
#ifndef BOOM_HUB_CODE_H
#define BOOM_HUB_CODE_H

#include "base/error.h"
#include "proto/room.h"

enum { PUBLIC_CODE_LENGTH = 4, PRIVATE_CODE_LENGTH = 7, CHOSEN_CODE_MIN_LENGTH = 3 };

/* Writes `length` characters that `bits` pick, and a terminator. */
void code_generate(char *out, int length, uint64_t bits);

/* Puts a typed name in lower case. Fails, saying why, if it is not fit to be a code. */
bool code_choose(char code[ROOM_CODE_SIZE], const char *typed, struct error *error);

#endif
