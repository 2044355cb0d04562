#include "input/input.h"

#include "base/text.h"
#include "base/util.h"

uint32_t key_of_character(uint32_t code)
{
    return text_char_lower(code);
}

bool input_is_press(const struct input *input)
{
    return input->type == INPUT_KEY && input->stroke != STROKE_RELEASE;
}

bool input_stands_for(const struct input *input, uint32_t key)
{
    return input->key == key || (input->key >= 0x80 && input->position && input->position == key);
}

bool input_is(const struct input *input, uint32_t key)
{
    return input_is_press(input) && input_stands_for(input, key) &&
           !(input->mods & (MOD_CTRL | MOD_ALT));
}

bool input_is_ctrl(const struct input *input, char letter)
{
    return input_is_press(input) && input_stands_for(input, (uint32_t)letter) &&
           (input->mods & MOD_CTRL);
}

bool input_is_click(const struct input *input)
{
    return input->type == INPUT_MOUSE && input->mouse == MOUSE_LEFT &&
           input->stroke == STROKE_PRESS;
}

enum nav input_nav(const struct input *input)
{
    static const struct {
        enum nav nav;
        uint32_t keys[3];
    } meanings[] = {
        {NAV_UP, {KEY_UP, 'w', 'k'}},       {NAV_DOWN, {KEY_DOWN, 's', 'j'}},
        {NAV_LEFT, {KEY_LEFT, 'a', 'h'}},   {NAV_RIGHT, {KEY_RIGHT, 'd', 'l'}},
        {NAV_PICK, {KEY_ENTER, KEY_SPACE}}, {NAV_BACK, {KEY_ESCAPE, KEY_PAD_B}},
    };

    if (input_is(input, KEY_TAB))
        return input->mods & MOD_SHIFT ? NAV_UP : NAV_DOWN;
    for (int i = 0; i < COUNT(meanings); i++)
        for (int k = 0; k < COUNT(meanings[i].keys); k++)
            if (meanings[i].keys[k] != KEY_NONE && input_is(input, meanings[i].keys[k]))
                return meanings[i].nav;
    return NAV_NONE;
}
