#include "device/mixer.h"

#include <stdlib.h>

#include "base/util.h"

enum {
    FADE_SAMPLES = SAMPLE_RATE / 4,
    KNEE = 24000, /* louder than this is compressed, so that a chain of blasts does not crackle */
};

void mixer_begin(struct mixer *mixer)
{
    *mixer = (struct mixer){.tune = synth_tune()};
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        mixer->sounds[sound] = synth_sound(sound);
}

void mixer_free(struct mixer *mixer)
{
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        free(mixer->sounds[sound].samples);
    free(mixer->tune.samples);
    *mixer = (struct mixer){0};
}

void mixer_play(struct mixer *mixer, enum sound sound)
{
    struct voice *chosen = &mixer->voices[0];

    if (mixer->volume == 0 || mixer->sounds[sound].length == 0)
        return;
    for (int i = 1; i < MIXER_VOICES && chosen->clip; i++)
        if (!mixer->voices[i].clip || mixer->voices[i].at > chosen->at)
            chosen = &mixer->voices[i];
    *chosen = (struct voice){&mixer->sounds[sound], 0};
}

static int next_of_voice(struct voice *voice)
{
    if (!voice->clip)
        return 0;

    int sample = voice->clip->samples[voice->at++];

    if (voice->at == voice->clip->length)
        voice->clip = NULL;
    return sample;
}

static int next_of_tune(struct mixer *mixer)
{
    mixer->tune_level = clamp_int(mixer->tune_level + (mixer->music ? 1 : -1), 0, FADE_SAMPLES);
    if (mixer->tune_level == 0 || mixer->tune.length == 0) {
        mixer->tune_at = 0;
        return 0;
    }

    int sample = mixer->tune.samples[mixer->tune_at];

    mixer->tune_at = (mixer->tune_at + 1) % mixer->tune.length;
    return sample * mixer->tune_level / FADE_SAMPLES;
}

static int16_t limit(int sample)
{
    int room = INT16_MAX - KNEE, excess = abs_int(sample) - KNEE;
    int size = excess <= 0 ? abs_int(sample) : INT16_MAX - room * room / (room + excess);

    return (int16_t)(sample < 0 ? -size : size);
}

void mixer_render(struct mixer *mixer, int16_t *out, int count)
{
    /* Squared, so that equal steps of the setting sound about equal. */
    int gain = (mixer->volume * mixer->volume + 99) / 100;

    for (int i = 0; i < count; i++) {
        int sum = next_of_tune(mixer);

        for (int voice = 0; voice < MIXER_VOICES; voice++)
            sum += next_of_voice(&mixer->voices[voice]);
        out[i] = limit(sum * gain / 100);
    }
}

bool mixer_is_silent(const struct mixer *mixer)
{
    for (int i = 0; i < MIXER_VOICES; i++)
        if (mixer->voices[i].clip)
            return mixer->volume == 0;
    return mixer->volume == 0 || (!mixer->music && mixer->tune_level == 0);
}
