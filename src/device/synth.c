#include "device/synth.h"

#include <math.h>
#include <stdlib.h>

#include "base/rng.h"
#include "base/util.h"

enum wave { SQUARE, PULSE, TRIANGLE, SINE, NOISE };

struct note {
    enum wave wave;
    int start_ms, length_ms;
    double from_hz, to_hz; /* for noise: how often it takes a new value */
    int level;             /* per cent of the loudest */
};

enum { NOTES_MAX = 6, ATTACK_SAMPLES = SAMPLE_RATE / 500 /* no note begins with a click */ };

/* clang-format off */
static const struct note sounds[SOUND_COUNT][NOTES_MAX] = {
    [SOUND_BOMB]      = {{SQUARE, 0, 110, 420, 160, 24}},
    [SOUND_BLAST]     = {{NOISE, 0, 520, 5200, 240, 42}, {SINE, 0, 320, 120, 34, 50}},
    [SOUND_PICKUP]    = {{PULSE, 0, 70, 784, 784, 20}, {PULSE, 60, 70, 1047, 1047, 20},
                         {PULSE, 120, 170, 1568, 1568, 20}},
    [SOUND_KICK]      = {{TRIANGLE, 0, 90, 150, 420, 50}, {NOISE, 0, 30, 4000, 2000, 16}},
    [SOUND_PORTAL]    = {{SINE, 0, 130, 1200, 300, 32}, {SINE, 110, 170, 300, 1500, 32}},
    [SOUND_CURSE]     = {{PULSE, 0, 450, 233, 165, 18}, {PULSE, 0, 450, 247, 156, 18}},
    [SOUND_SHIELD]    = {{TRIANGLE, 0, 300, 1760, 1700, 28}, {SINE, 0, 300, 2490, 2400, 16}},
    [SOUND_TRAP]      = {{SINE, 0, 110, 250, 700, 42}, {SINE, 100, 200, 620, 200, 42}},
    [SOUND_RESCUE]    = {{SINE, 0, 340, 400, 1400, 46}},
    [SOUND_DEATH]     = {{SQUARE, 0, 700, 320, 45, 28}},
    [SOUND_HURRY]     = {{SQUARE, 0, 170, 880, 880, 18}, {SQUARE, 170, 170, 622, 622, 18},
                         {SQUARE, 340, 170, 880, 880, 18}, {SQUARE, 510, 260, 622, 622, 18}},
    [SOUND_WALL]      = {{SINE, 0, 110, 110, 45, 45}, {NOISE, 0, 50, 1400, 500, 14}},
    [SOUND_COUNTDOWN] = {{SQUARE, 0, 160, 440, 440, 18}},
    [SOUND_GO]        = {{SQUARE, 0, 480, 880, 880, 18}, {TRIANGLE, 0, 480, 440, 440, 22}},
    [SOUND_WIN]       = {{PULSE, 0, 130, 523, 523, 22}, {PULSE, 120, 130, 659, 659, 22},
                         {PULSE, 240, 130, 784, 784, 22}, {PULSE, 360, 700, 1047, 1047, 22},
                         {TRIANGLE, 360, 700, 262, 262, 36}, {PULSE, 360, 700, 659, 659, 12}},
    [SOUND_LOSE]      = {{TRIANGLE, 0, 220, 392, 392, 42}, {TRIANGLE, 200, 220, 311, 311, 42},
                         {TRIANGLE, 400, 560, 262, 233, 42}},
    [SOUND_PADDLE]    = {{SQUARE, 0, 70, 262, 294, 20}},
    [SOUND_BOUNCE]    = {{TRIANGLE, 0, 45, 392, 392, 30}},
    [SOUND_CRACK]     = {{NOISE, 0, 60, 9000, 4000, 20}, {SQUARE, 0, 50, 523, 494, 12}},
    [SOUND_BRICK]     = {{SQUARE, 0, 90, 784, 1047, 18}, {NOISE, 0, 70, 7000, 2500, 12}},
    [SOUND_MENU_MOVE] = {{TRIANGLE, 0, 35, 880, 880, 22}},
    [SOUND_MENU_PICK] = {{PULSE, 0, 55, 659, 659, 16}, {PULSE, 50, 100, 988, 988, 16}},
    [SOUND_MENU_BACK] = {{PULSE, 0, 55, 659, 659, 14}, {PULSE, 50, 90, 440, 440, 14}},
    [SOUND_CHAT]      = {{SINE, 0, 90, 1319, 1319, 22}, {SINE, 70, 160, 1760, 1760, 18}},
    [SOUND_THROW]     = {{NOISE, 0, 40, 2500, 900, 24}, {SINE, 20, 240, 330, 990, 34}},
    [SOUND_JUMP]      = {{TRIANGLE, 0, 70, 260, 130, 44}, {TRIANGLE, 60, 230, 150, 780, 44}},
    [SOUND_DAZE]      = {{SINE, 0, 120, 1568, 1976, 22}, {SINE, 120, 120, 1480, 1865, 20},
                         {SINE, 240, 180, 1397, 1760, 18}},
    [SOUND_CROWN]     = {{SQUARE, 0, 90, 587, 587, 16}, {SQUARE, 90, 90, 587, 587, 16},
                         {SQUARE, 180, 340, 880, 880, 18}, {TRIANGLE, 180, 340, 294, 294, 30}},
    [SOUND_CROWN_LOST] = {{TRIANGLE, 0, 110, 2093, 2093, 26}, {TRIANGLE, 130, 80, 1976, 1976, 20},
                         {TRIANGLE, 220, 140, 1865, 1865, 14}},
};

/*
 * The tune: eight bars in D minor, a character to a quaver. A letter is a note, counted in
 * semitones from 'a'; `-` lengthens the note before, and `.` is a rest.
 */
enum { QUAVER_MS = 200, TUNE_QUAVERS = 64 };

static const struct part {
    struct note voice; /* with the pitch of 'a' */
    char score[TUNE_QUAVERS + 1];
} parts[] = {
    {{PULSE, 0, 0, 293.66, 0, 13},
     "m.mh.km-" "p-omk-h-" "i.id.hi-" "k-ihf-c-" "m.mh.km-" "p-rtr-p-" "u-tpr-ol" "m---..hl"},
    {{TRIANGLE, 0, 0, 73.42, 0, 26},
     "m.t.m.th" "m.t.p.k." "i.p.i.pd" "k.r.k.h." "m.t.m.th" "m.t.p.k." "i.p.h.o." "m.h.m..."},
    {{NOISE, 0, 0, 1500, 0, 6},
     "a.z.aaz." "a.z.aaz." "a.z.aaz." "a.z.azzz" "a.z.aaz." "a.z.aaz." "a.z.aaz." "a.z.a..."},
};
/* clang-format on */

static int samples_in(int ms)
{
    return (int)((int64_t)ms * SAMPLE_RATE / 1000);
}

/* `phase` runs from 0 to 1, and the result from -1 to 1. */
static float shape(enum wave wave, float phase, float noise)
{
    switch (wave) {
    case SQUARE:
        return phase < 0.5F ? 1 : -1;
    case PULSE:
        return phase < 0.25F ? 1 : -1 / 3.0F;
    case TRIANGLE:
        return 4 * fabsf(phase - 0.5F) - 1;
    case SINE:
        return sinf(2 * (float)M_PI * phase);
    case NOISE:
        break;
    }
    return noise;
}

static void add_note(struct clip clip, struct note note)
{
    int start = samples_in(note.start_ms), length = samples_in(note.length_ms);
    double step = note.from_hz / SAMPLE_RATE;
    double sweep = pow(note.to_hz / note.from_hz, 1.0 / length);
    struct rng rng = {(uint64_t)start};
    float phase = 0, noise = 1;

    for (int i = 0; i < length && start + i < clip.length; i++) {
        float fade = fminf((float)i / ATTACK_SAMPLES, 1 - (float)i / (float)length);
        float value = shape(note.wave, phase, noise) * fade * (float)note.level * INT16_MAX / 100;
        int16_t *sample = &clip.samples[start + i];

        *sample = (int16_t)clamp_int(*sample + (int)value, INT16_MIN, INT16_MAX);
        step *= sweep;
        phase += (float)step;
        if (phase >= 1) {
            phase -= 1;
            noise = (float)rng_below(&rng, 2001) / 1000 - 1;
        }
    }
}

static struct clip silence(int ms)
{
    int16_t *samples = calloc((size_t)samples_in(ms) + 1, sizeof *samples);

    return (struct clip){samples, samples ? samples_in(ms) : 0};
}

struct clip synth_sound(enum sound sound)
{
    const struct note *notes = sounds[sound];
    int ms = 0;

    for (int i = 0; i < NOTES_MAX; i++)
        ms = max_int(ms, notes[i].start_ms + notes[i].length_ms);

    struct clip clip = silence(ms);

    for (int i = 0; i < NOTES_MAX && notes[i].length_ms > 0; i++)
        add_note(clip, notes[i]);
    return clip;
}

static void add_part(struct clip clip, const struct part *part)
{
    for (int at = 0; at < TUNE_QUAVERS; at++) {
        struct note note = part->voice;
        int quavers = 1;

        if (part->score[at] < 'a')
            continue;
        while (part->score[at + quavers] == '-')
            quavers++;
        note.start_ms = at * QUAVER_MS;
        note.length_ms = note.wave == NOISE ? QUAVER_MS / 4 : quavers * QUAVER_MS;
        note.from_hz = note.to_hz = note.from_hz * exp2((part->score[at] - 'a') / 12.0);
        add_note(clip, note);
    }
}

struct clip synth_tune(void)
{
    struct clip clip = silence(TUNE_QUAVERS * QUAVER_MS);

    for (int i = 0; i < COUNT(parts); i++)
        add_part(clip, &parts[i]);
    return clip;
}
