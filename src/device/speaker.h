/*
 * Plays a mixer on SDL2's default audio device. Call all of these from one thread, after
 * sdl_load().
 */
#ifndef BOOM_DEVICE_SPEAKER_H
#define BOOM_DEVICE_SPEAKER_H

#include "device/mixer.h"
#include "device/sdl_loader.h"

#ifdef HAVE_SDL2

struct speaker {
    struct mixer mixer;
    SDL_AudioDeviceID device; /* 0 while it is closed */
    int64_t last_sound_ms;
};

/* Returns false if there is no device. Only speaker_close() may be called then. */
bool speaker_open(struct speaker *speaker);
void speaker_close(struct speaker *speaker);

void speaker_adjust(struct speaker *speaker, int volume, bool music);
void speaker_play(struct speaker *speaker, enum sound sound);

/* Call it now and then. An open device costs CPU even in silence, so an idle one is closed. */
void speaker_close_if_idle(struct speaker *speaker, int64_t now_ms);

#endif
#endif
