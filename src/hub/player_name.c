#include "hub/player_name.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "proto/network_address.h"

static const char *const bot_names[MAX_PLAYERS] = {
    "Bot Pip", "Bot Zap", "Bot Fizz", "Bot Wick", "Bot Soot", "Bot Pop", "Bot Tick", "Bot Tock",
};

/* `boom` is the user name of everyone who gave none. */
static const char *const reserved[] = {"boom", "admin", "server", "you"};

const char *name_of_bot(int seat)
{
    return bot_names[seat];
}

static bool is_space(uint32_t code)
{
    return code == ' ' || code == 0xa0 || code == 0x1680 || (code >= 0x2000 && code <= 0x200a) ||
           code == 0x202f || code == 0x205f || code == 0x2800 || code == 0x3000;
}

/* Leaves one plain space between words and none around them, so that no blank tells names apart. */
static void squeeze_spaces(char *text)
{
    const char *from = text;
    char *to = text;
    bool gap = false;

    for (uint32_t code; (code = text_next(&from)) != 0;) {
        if (!is_space(code)) {
            if (gap && to > text)
                *to++ = ' ';
            to += text_encode(code, to);
        }
        gap = is_space(code);
    }
    *to = '\0';
}

bool name_tidy(char name[PLAYER_NAME_SIZE], const char *typed, struct error *error)
{
    char network[ADDRESS_SIZE];

    text_clean(name, PLAYER_NAME_SIZE, typed, INT_MAX);
    squeeze_spaces(name);
    text_clean(name, PLAYER_NAME_SIZE, name, PLAYER_NAME_COLUMNS);
    squeeze_spaces(name);
    if (text_width(name) == 0)
        return error_set(error, "A name needs at least one letter.");
    if (strchr(name, '#'))
        return error_set(error, "A name cannot have '#' in it.");
    if (address_network(name, network)) /* admin commands take either a name or an address */
        return error_set(error, "A name cannot be a network address.");
    if (name[0] == '-' || name[0] == '/')
        return error_set(error, "A name cannot begin with '%c'.", name[0]);
    for (int i = 0; i < COUNT(reserved) + COUNT(bot_names); i++)
        if (name_same(name, i < COUNT(reserved) ? reserved[i] : bot_names[i - COUNT(reserved)]))
            return error_set(error, "The name %s is reserved.", name);
    return true;
}

void name_fold(char folded[NAME_FOLDED_SIZE], const char *name)
{
    text_fold(folded, NAME_FOLDED_SIZE, name);
}

bool name_same(const char *a, const char *b)
{
    char one[NAME_FOLDED_SIZE], other[NAME_FOLDED_SIZE];

    name_fold(one, a);
    name_fold(other, b);
    return strcmp(one, other) == 0;
}

void name_generate(char name[PLAYER_NAME_SIZE], uint64_t seed)
{
    static const char *const adjectives[] = {"Bold", "Calm", "Deft", "Epic", "Fast", "Glad",
                                             "Keen", "Loud", "Mad",  "Neat", "Odd",  "Red",
                                             "Sly",  "Tiny", "Wild", "Wise", "Zany", "Hot"};
    static const char *const animals[] = {"Ant",   "Crab",  "Crow", "Fox",  "Frog", "Gecko",
                                          "Hare",  "Koala", "Lynx", "Mole", "Moth", "Newt",
                                          "Otter", "Owl",   "Seal", "Wasp", "Wren", "Yak"};
    struct rng rng = {seed};
    const char *adjective = adjectives[rng_below(&rng, COUNT(adjectives))];
    const char *animal = animals[rng_below(&rng, COUNT(animals))];

    snprintf(name, PLAYER_NAME_SIZE, "%s%s%d", adjective, animal, 1 + rng_below(&rng, 99));
}

void name_of_second_player(char name[PLAYER_NAME_SIZE], const char *first)
{
    static const char suffix[] = "+1";

    text_clean(name, PLAYER_NAME_SIZE - strlen(suffix), first,
               PLAYER_NAME_COLUMNS - (int)strlen(suffix));
    memcpy(name + strlen(name), suffix, sizeof suffix);
}
