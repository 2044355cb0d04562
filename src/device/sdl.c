/* All of SDL2 runs on one thread of its own, so that a slow device never holds up a frame. */
#include "device/sdl.h"

#include <stddef.h>

#ifdef HAVE_SDL2

#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/fd.h"
#include "device/gamepads.h"
#include "device/speaker.h"

enum {
    PAD_POLL_MS = 8,     /* SDL has no descriptor to wait on */
    PLUG_POLL_MS = 1000, /* while there is no pad */
    NO_SOUND = SOUND_COUNT,
};

/* A request from the main loop to SDL's thread. */
struct audio_request {
    int sound; /* or NO_SOUND, for the other two */
    int volume;
    bool music;
};

static struct {
    pthread_t thread;
    bool running, with_sound;
    atomic_bool audible;
    int requests[2], inputs[2]; /* pipes, whose small writes are whole or nothing */
    struct audio_request adjusted;
} shared;

/* If a pipe is full, its reader is stuck, and what is lost would have come too late. */
static void post(int fd, const void *bytes, size_t size)
{
    ssize_t ignored = write(fd, bytes, size);

    (void)ignored;
}

static void pass_input(void *context, const struct input *input)
{
    (void)context;
    post(shared.inputs[1], input, sizeof *input);
}

/* Returns false once the loop has closed its end. */
static bool apply_requests(struct speaker *speaker, int wait_ms)
{
    struct audio_request requests[32];

    poll(&(struct pollfd){shared.requests[0], POLLIN, 0}, 1, wait_ms);

    ssize_t count = read(shared.requests[0], requests, sizeof requests);

    for (ssize_t i = 0; i < count / (ssize_t)sizeof *requests; i++) {
        if (requests[i].sound == NO_SOUND)
            speaker_adjust(speaker, requests[i].volume, requests[i].music);
        else
            speaker_play(speaker, requests[i].sound);
    }
    return count != 0;
}

static void *run(void *unused)
{
    struct speaker speaker = {0};
    struct pads pads = {.on_input = pass_input};

    if (!sdl_load())
        return unused;

    int saved = sdl_silence_stderr();

    shared.audible = shared.with_sound && speaker_open(&speaker);
    if (shared.audible) /* any input will wake the loop, to notice that there is sound */
        pass_input(NULL, &(struct input){.type = INPUT_FOCUS});

    bool has_pads = gamepads_start();

    sdl_restore_stderr(saved);
    while (
        apply_requests(&speaker, has_pads && gamepads_poll(&pads) > 0 ? PAD_POLL_MS : PLUG_POLL_MS))
        speaker_close_if_idle(&speaker, clock_ms());
    speaker_close(&speaker);
    sdl.Quit();
    return unused;
}

static void close_pipe(const int ends[2])
{
    close(ends[0]);
    close(ends[1]);
}

static int open_devices(bool with_sound)
{
    if (!fd_open_pipe(shared.requests))
        return -1;
    shared.with_sound = with_sound;
    shared.adjusted = (struct audio_request){.sound = NO_SOUND};
    if (fd_open_pipe(shared.inputs)) {
        shared.running = pthread_create(&shared.thread, NULL, run, NULL) == 0;
        if (shared.running)
            return shared.inputs[0];
        close_pipe(shared.inputs);
    }
    close_pipe(shared.requests);
    return -1;
}

static void close_devices(void)
{
    if (!shared.running)
        return;
    close(shared.requests[1]);
    pthread_join(shared.thread, NULL);
    close(shared.requests[0]);
    close_pipe(shared.inputs);
    shared.running = false;
    shared.audible = false;
}

static bool is_audible(void)
{
    return shared.audible;
}

static void adjust(int volume, bool music)
{
    if (!shared.audible || (shared.adjusted.volume == volume && shared.adjusted.music == music))
        return;
    shared.adjusted.volume = volume;
    shared.adjusted.music = music;
    post(shared.requests[1], &shared.adjusted, sizeof shared.adjusted);
}

static void play(enum sound sound)
{
    if (shared.audible)
        post(shared.requests[1], &(struct audio_request){.sound = sound},
             sizeof(struct audio_request));
}

const struct devices *sdl_devices(void)
{
    static const struct devices devices = {open_devices, close_devices, is_audible, adjust, play};

    return &devices;
}

#else

const struct devices *sdl_devices(void)
{
    return NULL;
}

#endif
