#include "device/sdl_loader.h"

#include "base/util.h"

#ifdef HAVE_SDL2

#include <dlfcn.h>
#include <fcntl.h>
#include <stddef.h>
#include <string.h>
#include <unistd.h>

struct sdl_calls sdl;

/* clang-format off */
#define CALL(name) {"SDL_" #name, offsetof(struct sdl_calls, name)}
/* clang-format on */

static const struct {
    const char *name;
    size_t offset;
} calls[] = {
    CALL(SetHint),
    CALL(InitSubSystem),
    CALL(Quit),
    CALL(OpenAudioDevice),
    CALL(PauseAudioDevice),
    CALL(LockAudioDevice),
    CALL(UnlockAudioDevice),
    CALL(CloseAudioDevice),
    CALL(PollEvent),
    CALL(JoystickGetDeviceInstanceID),
    CALL(IsGameController),
    CALL(GameControllerOpen),
    CALL(GameControllerClose),
};

/* ISO C has no cast from a data pointer to a function pointer; POSIX lets the bytes be copied. */
static bool find_call(void *library, const char *name, void *pointer)
{
    void *address = dlsym(library, name);

    memcpy(pointer, &address, sizeof address);
    return address;
}

typedef void alsa_handler(const char *, int, const char *, int, const char *, ...);

static void ignore_error(const char *file, int line, const char *function, int code,
                         const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

/* ALSA also prints in the middle of play, each time that its buffer underruns. */
static void silence_alsa(void)
{
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY);
    int (*set_handler)(alsa_handler *);

    if (alsa && find_call(alsa, "snd_lib_error_set_handler", &set_handler))
        set_handler(ignore_error);
}

bool sdl_load(void)
{
    static const char *const names[] = {"libSDL2-2.0.so.0", "libSDL2-2.0.0.dylib", "libSDL2.so"};
    void *library = NULL;

    for (int i = 0; !library && i < COUNT(names); i++)
        library = dlopen(names[i], RTLD_LAZY);
    for (int i = 0; i < COUNT(calls); i++)
        if (!library || !find_call(library, calls[i].name, (char *)&sdl + calls[i].offset))
            return false;
    sdl.SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    sdl.SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    silence_alsa();
    return true;
}

int sdl_silence_stderr(void)
{
    int saved = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    int nowhere = saved < 0 ? -1 : open("/dev/null", O_WRONLY | O_CLOEXEC);

    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    return saved;
}

void sdl_restore_stderr(int saved)
{
    if (saved >= 0) {
        dup2(saved, STDERR_FILENO);
        close(saved);
    }
}

#endif
