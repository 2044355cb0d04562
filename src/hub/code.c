#include "hub/code.h"

#include <string.h>

#include "proto/cup.h"

/* Nothing that looks like something else, and no vowels to spell a word with. */
static const char letters[] = "bcdfghjkmnpqrstvwxz23456789";

void code_generate(char *out, int length, uint64_t bits)
{
    for (int i = 0; i < length; i++, bits /= sizeof letters - 1)
        out[i] = letters[bits % (sizeof letters - 1)];
    out[length] = '\0';
}

static bool could_be_generated(const char *code)
{
    size_t length = strlen(code);

    return (length == PUBLIC_CODE_LENGTH || length == PRIVATE_CODE_LENGTH) &&
           strspn(code, letters) == length;
}

bool code_choose(char code[ROOM_CODE_SIZE], const char *typed, struct error *error)
{
    size_t length = strlen(typed);
    char lower[ROOM_CODE_SIZE] = "";

    for (size_t i = 0; i < length && i < sizeof lower - 1; i++)
        lower[i] = (char)(typed[i] >= 'A' && typed[i] <= 'Z' ? typed[i] - 'A' + 'a' : typed[i]);
    if (length < CHOSEN_CODE_MIN_LENGTH || lower[0] == '-' ||
        strspn(lower, "abcdefghijklmnopqrstuvwxyz0123456789-") != length)
        return error_set(error, "A name has %d to %d letters a-z, digits and inner hyphens.",
                         CHOSEN_CODE_MIN_LENGTH, ROOM_CODE_SIZE - 1);
    if (could_be_generated(lower) || cup_is_code(lower) || strcmp(lower, "play") == 0)
        return error_set(error, "The server keeps '%s' for its own use. Pick another name.", lower);
    memcpy(code, lower, sizeof lower);
    return true;
}
