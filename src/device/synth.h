/* Makes the game's sounds and its tune. Each note is a waveform, a sweep in pitch and a fade. */
#ifndef BOOM_DEVICE_SYNTH_H
#define BOOM_DEVICE_SYNTH_H

#include <stdint.h>

#include "input/sound.h"

enum { SAMPLE_RATE = 44100 };

/* One channel. The caller frees `samples`. Out of memory, a clip is empty. */
struct clip {
    int16_t *samples;
    int length;
};

struct clip synth_sound(enum sound sound);

/* It ends where it begins, so it can loop. */
struct clip synth_tune(void);

#endif
