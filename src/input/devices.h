/* The interface through which the main loop uses sound and gamepads. device/sdl.h implements it. */
#ifndef BOOM_INPUT_DEVICES_H
#define BOOM_INPUT_DEVICES_H

#include <stdbool.h>

#include "input/input.h"
#include "input/sound.h"

/* No call waits for a device, fails or prints: what is missing is just silent. */
struct devices {
    /* Returns a descriptor from which each read gives whole `struct input`s; or -1. */
    int (*open)(bool with_sound);
    void (*close)(void);

    /* Whether there is an audio device. */
    bool (*audible)(void);

    /* `volume` is from 0 to 100. `music` keeps the title tune playing. */
    void (*adjust)(int volume, bool music);
    void (*play)(enum sound sound);
};

#endif
