/* Gamepads, through SDL's virtual joystick. */
#include "device/gamepads.h"

#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "device/sdl.h"
#include "input/bindings.h"
#include "support/suite.h"

#ifdef HAVE_SDL2

static char events[512];

static void note(void *context, const struct input *input)
{
    char name[KEY_NAME_SIZE];
    const char *what = input->type == INPUT_PAD_ADDED      ? "in"
                       : input->type == INPUT_PAD_REMOVED  ? "out"
                       : input->type == INPUT_PAD_SURPLUS  ? "surplus"
                       : input->type == INPUT_PAD_UNMAPPED ? "unmapped"
                       : input_nav(input) == NAV_BACK      ? "back"
                                                           : key_name(input->key, name);

    (void)context;
    sprintf(events + strlen(events), "%d%s%s ", input->pad, what,
            input->stroke == STROKE_RELEASE ? "^" : "");
}

static struct pads pads = {.on_input = note};

static const char *take_events(void)
{
    events[0] = '\0';
    gamepads_poll(&pads);
    return events;
}

static int attach(void)
{
    return SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                     SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
}

static void begin(void)
{
    /* Leave out any real gamepad on this machine: a virtual one has no vendor. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    ck_assert(sdl_load() && gamepads_start());
}

static SDL_Joystick *begin_with_one(void)
{
    begin();

    SDL_Joystick *joystick = SDL_JoystickOpen(attach());

    ck_assert_str_eq(take_events(), "1in ");
    return joystick;
}

START_TEST(eight_can_be_plugged_in_and_a_free_place_is_taken_again)
{
    begin();

    int first = attach();

    for (int i = 0; i < MAX_PADS - 1; i++)
        attach();
    ck_assert_str_eq(take_events(), "1in 2in 3in 4in 5in 6in 7in 8in ");
    SDL_JoystickDetachVirtual(first + 1);
    ck_assert_str_eq(take_events(), "2out ");
    attach();
    ck_assert_str_eq(take_events(), "2in ");
    attach();
    ck_assert_str_eq(take_events(), "0surplus ");
    SDL_Quit();
}
END_TEST

START_TEST(one_without_a_mapping_is_reported)
{
    begin();
    SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 2, 2, 0);
    ck_assert_str_eq(take_events(), "0unmapped ");
    SDL_Quit();
}
END_TEST

START_TEST(buttons_are_keys_that_menus_know)
{
    SDL_Joystick *joystick = begin_with_one();

    SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_B, 1);
    SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    ck_assert_str_eq(take_events(), "1Enter 1back 1Left ");
    SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 0);
    ck_assert_str_eq(take_events(), "1Left^ ");
    SDL_Quit();
}
END_TEST

START_TEST(the_stick_holds_one_arrow_and_does_not_stutter)
{
    static const struct {
        int axis, value;
        const char *take_events;
    } moves[] = {
        {0, 9000, ""},   {0, 20000, "1Right "},       {0, 14000, ""},
        {1, -17000, ""}, {1, -30000, "1Up 1Right^ "}, {1, 0, "1Up^ "},
    };
    SDL_Joystick *joystick = begin_with_one();

    for (int i = 0; i < COUNT(moves); i++) {
        SDL_JoystickSetVirtualAxis(joystick, moves[i].axis, (Sint16)moves[i].value);
        ck_assert_str_eq(take_events(), moves[i].take_events);
    }
    SDL_Quit();
}
END_TEST

static struct input next_input(int fd)
{
    struct input input;

    ck_assert_int_eq(poll(&(struct pollfd){fd, POLLIN, 0}, 1, -1), 1);
    ck_assert_int_eq(read(fd, &input, sizeof input), sizeof input);
    return input;
}

START_TEST(the_main_loop_hears_of_them_through_a_descriptor)
{
    begin();

    SDL_Joystick *joystick = SDL_JoystickOpen(attach());
    int fd = sdl_devices()->open(false);

    ck_assert_int_eq(next_input(fd).type, INPUT_PAD_ADDED);
    SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_START, 1);
    ck_assert_uint_eq(next_input(fd).key, KEY_ESCAPE);
    ck_assert(!sdl_devices()->audible());
    sdl_devices()->close();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_main_loop_hears_of_them_through_a_descriptor);
    tcase_add_test(tests, eight_can_be_plugged_in_and_a_free_place_is_taken_again);
    tcase_add_test(tests, one_without_a_mapping_is_reported);
    tcase_add_test(tests, buttons_are_keys_that_menus_know);
    tcase_add_test(tests, the_stick_holds_one_arrow_and_does_not_stutter);
}

#else

START_TEST(without_sdl2_there_are_no_devices)
{
    ck_assert_ptr_null(sdl_devices());
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, without_sdl2_there_are_no_devices);
}

#endif
