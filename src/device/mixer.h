/* Mixes the sounds that are playing. It uses no device, and takes no lock. */
#ifndef BOOM_DEVICE_MIXER_H
#define BOOM_DEVICE_MIXER_H

#include <stdbool.h>

#include "device/synth.h"

enum { MIXER_VOICES = 12 };

struct mixer {
    int volume; /* from 0 to 100 */
    bool music;

    struct clip sounds[SOUND_COUNT], tune;
    struct voice {
        const struct clip *clip; /* NULL if it is free */
        int at;
    } voices[MIXER_VOICES];
    int tune_at;
    int tune_level; /* it fades in and out */
};

/* Makes all the sounds. The volume starts at 0. */
void mixer_begin(struct mixer *mixer);
void mixer_free(struct mixer *mixer);

/* With no voice free, the sound that has played longest is replaced. */
void mixer_play(struct mixer *mixer, enum sound sound);

void mixer_render(struct mixer *mixer, int16_t *out, int count);

/* Whether it has nothing more to render. */
bool mixer_is_silent(const struct mixer *mixer);

#endif
