#include "input/bindings.h"

#include <string.h>

#include "base/text.h"
#include "base/util.h"

/* clang-format off */
static const struct {
    const char *name;
    uint32_t key;
} named_keys[] = {
    {"Space", KEY_SPACE}, {"Enter", KEY_ENTER}, {"Tab", KEY_TAB}, {"Esc", KEY_ESCAPE},
    {"Backspace", KEY_BACKSPACE}, {"Up", KEY_UP}, {"Down", KEY_DOWN}, {"Left", KEY_LEFT},
    {"Right", KEY_RIGHT}, {"Home", KEY_HOME}, {"End", KEY_END}, {"PageUp", KEY_PAGE_UP},
    {"PageDown", KEY_PAGE_DOWN}, {"Insert", KEY_INSERT}, {"Delete", KEY_DELETE},
    {"F1", KEY_F1}, {"F2", KEY_F1 + 1}, {"F3", KEY_F1 + 2}, {"F4", KEY_F1 + 3}, {"F5", KEY_F1 + 4},
    {"F6", KEY_F1 + 5}, {"F7", KEY_F1 + 6}, {"F8", KEY_F1 + 7}, {"F9", KEY_F1 + 8},
    {"F10", KEY_F1 + 9}, {"F11", KEY_F1 + 10}, {"F12", KEY_F12},
    {"Semicolon", ';'}, /* which in a file would begin a comment */
};
/* clang-format on */

void bindings_default(struct bindings *bindings)
{
    *bindings = (struct bindings){{
        {'w', 's', 'a', 'd', KEY_SPACE, 'e', 'q'},
        {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_ENTER, '.', '/'},
    }};
}

void bindings_azerty(struct bindings *bindings)
{
    *bindings = (struct bindings){{
        {'z', 's', 'q', 'd', KEY_SPACE, 'e', 'a'},
        {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_ENTER, ':', '!'},
    }};
}

bool bindings_find(const struct bindings *bindings, uint32_t key, struct binding *found)
{
    for (int player = 0; player < KEYBOARD_PLAYERS; player++)
        for (int action = 0; action < ACTION_COUNT; action++)
            if (bindings->keys[player][action] == key) {
                *found = (struct binding){player, action};
                return true;
            }
    return false;
}

static bool find_on_keypad(uint32_t key, struct binding *found)
{
    static const char digits[] = "824605"; /* in the order of enum action */
    const char *digit = key >= '0' && key <= '9' ? strchr(digits, (int)key) : NULL;

    if (digit)
        *found = (struct binding){KEYBOARD_PLAYERS - 1, (enum action)(digit - digits)};
    return digit;
}

bool bindings_match(const struct bindings *bindings, const struct input *input,
                    struct binding *found)
{
    struct bindings usual;

    bindings_default(&usual);
    if (input->key == '?') /* help, wherever a layout has it */
        return false;

    bool by_position = bindings_find(bindings, input->position, found);

    if (by_position &&
        memcmp(bindings->keys[found->player], usual.keys[found->player], sizeof usual.keys[0]) == 0)
        return true;
    return bindings_find(bindings, input->key, found) || (by_position && input->key >= 0x80) ||
           find_on_keypad(input->key, found);
}

bool bindings_allow(uint32_t key, struct error *error)
{
    char name[KEY_NAME_SIZE];
    bool special = (key >= KEY_UP && key <= KEY_F12) || key == KEY_ENTER || key == KEY_BACKSPACE;

    if (key == KEY_ESCAPE || key == KEY_TAB || key == '?')
        return error_set(error, "%s is one of the game's own keys", key_name(key, name));
    if (!special && (key >= KEY_UP || text_char_width(key) < 1))
        return error_set(error, "that key cannot be used");
    return true;
}

void bindings_swap_in(struct bindings *bindings, struct binding place, uint32_t key)
{
    uint32_t *slot = &bindings->keys[place.player][place.action];
    struct binding rival;

    if (bindings_find(bindings, key, &rival))
        bindings->keys[rival.player][rival.action] = *slot;
    *slot = key;
}

const char *key_name(uint32_t key, char out[KEY_NAME_SIZE])
{
    for (int i = 0; i < COUNT(named_keys); i++)
        if (named_keys[i].key == key) {
            text_copy(out, KEY_NAME_SIZE, named_keys[i].name);
            return out;
        }
    if (key >= 'a' && key <= 'z')
        key -= 'a' - 'A';
    out[text_encode(key < KEY_UP ? key : TEXT_INVALID, out)] = '\0';
    return out;
}

bool key_parse(const char *name, uint32_t *key, struct error *error)
{
    static const struct names names = NAMES_OF_TABLE(named_keys);
    const char *rest = name;
    uint32_t code = text_next(&rest);

    if (code != 0 && code != TEXT_INVALID && *rest == '\0') {
        *key = key_of_character(code);
        return true;
    }

    int index = parse_name(name, &names, "key name", error);

    if (index < 0)
        return error_prefix(error, "a key is one character or a name");
    *key = named_keys[index].key;
    return true;
}
