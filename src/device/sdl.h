/* Sound and gamepads through SDL2, which is loaded only when they are opened. */
#ifndef BOOM_DEVICE_SDL_H
#define BOOM_DEVICE_SDL_H

#include "input/devices.h"

/* For client_options. NULL if the game was built without SDL2. */
const struct devices *sdl_devices(void);

#endif
