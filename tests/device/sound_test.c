#include "device/mixer.h"

#include <stdlib.h>

#include "base/util.h"
#include "support/suite.h"

enum { WINDOW = SAMPLE_RATE / 25 };

static struct mixer mixer;
static int16_t out[SAMPLE_RATE];

static int peak(const int16_t *samples, int count)
{
    int most = 0;

    for (int i = 0; i < count; i++)
        most = max_int(most, abs_int(samples[i]));
    return most;
}

/* In waves to a window. */
static int pitch(const int16_t *samples)
{
    int waves = 0;

    for (int i = 1; i < WINDOW; i++)
        waves += samples[i - 1] < 0 && samples[i] >= 0;
    return waves;
}

static int last_pitch(struct clip clip)
{
    return pitch(clip.samples + clip.length - WINDOW);
}

static int render_peak(void)
{
    mixer_render(&mixer, out, COUNT(out));
    return peak(out, COUNT(out));
}

START_TEST(every_sound_is_heard_and_fades_out_without_clipping)
{
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        struct clip clip = synth_sound(sound);
        int loudest = peak(clip.samples, clip.length);

        ck_assert_msg(loudest > 3000 && loudest < INT16_MAX, "sound %d: %d", sound, loudest);
        ck_assert_int_lt(peak(clip.samples + clip.length - 20, 20), loudest / 20);
        free(clip.samples);
    }
}
END_TEST

START_TEST(a_bomb_falls_a_death_falls_longer_and_lower_and_a_rescue_rises)
{
    mixer_begin(&mixer);

    struct clip bomb = mixer.sounds[SOUND_BOMB], death = mixer.sounds[SOUND_DEATH];
    struct clip rescue = mixer.sounds[SOUND_RESCUE];

    ck_assert_int_lt(last_pitch(bomb), pitch(bomb.samples));
    ck_assert_int_lt(last_pitch(death), min_int(pitch(death.samples), last_pitch(bomb)));
    ck_assert_int_gt(death.length, bomb.length);
    ck_assert_int_gt(last_pitch(rescue), pitch(rescue.samples));
}
END_TEST

START_TEST(volume_scales_and_zero_is_silence)
{
    int peaks[3];

    mixer_begin(&mixer);
    for (int i = 0; i < 3; i++) {
        mixer.volume = 50 * i;
        mixer_play(&mixer, SOUND_BOMB);
        peaks[i] = render_peak();
        ck_assert(mixer_is_silent(&mixer));
    }
    ck_assert(peaks[0] == 0 && peaks[1] > 0 && peaks[2] > 2 * peaks[1]);
}
END_TEST

START_TEST(a_heap_of_sounds_never_wraps_round)
{
    mixer_begin(&mixer);
    mixer.volume = 100;
    for (int i = 0; i < 3 * MIXER_VOICES; i++)
        mixer_play(&mixer, SOUND_BLAST);
    ck_assert_int_gt(render_peak(), 30000);

    struct clip blast = mixer.sounds[SOUND_BLAST];

    for (int i = 0; i < blast.length; i++)
        if (out[i] * blast.samples[i] < 0)
            ck_abort_msg("sample %d has changed its sign", i);
}
END_TEST

START_TEST(the_tune_goes_round_until_it_is_stopped)
{
    mixer_begin(&mixer);
    mixer.volume = 100;
    mixer.music = true;
    for (int second = 0; second < 3 + mixer.tune.length / SAMPLE_RATE; second++)
        ck_assert_int_gt(render_peak(), 3000);
    mixer.music = false;
    render_peak();
    ck_assert(render_peak() == 0 && mixer_is_silent(&mixer));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_sound_is_heard_and_fades_out_without_clipping);
    tcase_add_test(tests, a_bomb_falls_a_death_falls_longer_and_lower_and_a_rescue_rises);
    tcase_add_test(tests, volume_scales_and_zero_is_silence);
    tcase_add_test(tests, a_heap_of_sounds_never_wraps_round);
    tcase_add_test(tests, the_tune_goes_round_until_it_is_stopped);
}
