/*
 * Reports gamepads as keys: see input/input.h. Call all of these from one thread, after sdl_load().
 */
#ifndef BOOM_DEVICE_GAMEPADS_H
#define BOOM_DEVICE_GAMEPADS_H

#include "device/sdl_loader.h"
#include "input/input.h"

#ifdef HAVE_SDL2

/* Set the first two fields and zero the rest. */
struct pads {
    void (*on_input)(void *context, const struct input *input);
    void *context;

    struct pad {
        SDL_GameController *controller; /* NULL for a free place */
        SDL_JoystickID id;
        int x, y;       /* the left stick */
        uint32_t stick; /* the arrow that it holds down, if any */
    } list[MAX_PADS];
};

bool gamepads_start(void);

/* Reports what has happened, plugging in and out included. Returns how many pads there are. */
int gamepads_poll(struct pads *pads);

#endif
#endif
