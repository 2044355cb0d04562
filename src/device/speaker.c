#include "device/speaker.h"

#ifdef HAVE_SDL2

enum { BUFFER_SAMPLES = 1024, IDLE_MS = 8000 };

static void fill_buffer(void *context, Uint8 *bytes, int length)
{
    mixer_render(context, (int16_t *)(void *)bytes, length / (int)sizeof(int16_t));
}

static void open_device(struct speaker *speaker)
{
    const SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = 1,
                                  .samples = BUFFER_SAMPLES,
                                  .callback = fill_buffer,
                                  .userdata = &speaker->mixer};
    int saved = sdl_silence_stderr();

    speaker->device = sdl.OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    sdl_restore_stderr(saved);
}

static void close_device(struct speaker *speaker)
{
    if (speaker->device != 0)
        sdl.CloseAudioDevice(speaker->device);
    speaker->device = 0;
}

bool speaker_open(struct speaker *speaker)
{
    if (sdl.InitSubSystem(SDL_INIT_AUDIO) == 0)
        open_device(speaker);
    if (speaker->device == 0)
        return false;
    mixer_begin(&speaker->mixer);
    sdl.PauseAudioDevice(speaker->device, 0);
    return true;
}

void speaker_close(struct speaker *speaker)
{
    close_device(speaker);
    mixer_free(&speaker->mixer);
}

/* SDL calls fill_buffer() on a thread of its own. */
static void lock(const struct speaker *speaker)
{
    if (speaker->device != 0)
        sdl.LockAudioDevice(speaker->device);
}

static void unlock_and_wake(struct speaker *speaker)
{
    if (speaker->device != 0) {
        sdl.UnlockAudioDevice(speaker->device);
    } else if (!mixer_is_silent(&speaker->mixer)) {
        open_device(speaker);
        sdl.PauseAudioDevice(speaker->device, 0);
    }
}

void speaker_adjust(struct speaker *speaker, int volume, bool music)
{
    lock(speaker);
    speaker->mixer.volume = volume;
    speaker->mixer.music = music;
    unlock_and_wake(speaker);
}

void speaker_play(struct speaker *speaker, enum sound sound)
{
    lock(speaker);
    mixer_play(&speaker->mixer, sound);
    unlock_and_wake(speaker);
}

void speaker_close_if_idle(struct speaker *speaker, int64_t now_ms)
{
    if (speaker->device == 0)
        return;
    sdl.LockAudioDevice(speaker->device);
    if (!mixer_is_silent(&speaker->mixer) || speaker->last_sound_ms == 0)
        speaker->last_sound_ms = now_ms;
    sdl.UnlockAudioDevice(speaker->device);
    if (now_ms - speaker->last_sound_ms >= IDLE_MS)
        close_device(speaker);
}

#endif
