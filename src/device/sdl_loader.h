/*
 * Loads SDL2, and the functions that the game calls, at run time. Linking it would have the loader
 * map dozens of libraries before the first frame, and keep the game from starting where it is
 * missing.
 */
#ifndef BOOM_DEVICE_SDL_LOADER_H
#define BOOM_DEVICE_SDL_LOADER_H

#include <stdbool.h>

#ifdef HAVE_SDL2

#define SDL_MAIN_HANDLED
#include <SDL.h>

struct sdl_calls {
    SDL_bool (*SetHint)(const char *, const char *);
    int (*InitSubSystem)(Uint32);
    void (*Quit)(void);
    SDL_AudioDeviceID (*OpenAudioDevice)(const char *, int, const SDL_AudioSpec *, SDL_AudioSpec *,
                                         int);
    void (*PauseAudioDevice)(SDL_AudioDeviceID, int);
    void (*LockAudioDevice)(SDL_AudioDeviceID);
    void (*UnlockAudioDevice)(SDL_AudioDeviceID);
    void (*CloseAudioDevice)(SDL_AudioDeviceID);
    int (*PollEvent)(SDL_Event *);
    SDL_JoystickID (*JoystickGetDeviceInstanceID)(int);
    SDL_bool (*IsGameController)(int);
    SDL_GameController *(*GameControllerOpen)(int);
    void (*GameControllerClose)(SDL_GameController *);
};

/* Good once sdl_load() has returned true. */
extern struct sdl_calls sdl;

bool sdl_load(void);

/*
 * Sound libraries complain on stderr, which is the game's screen. Between these two it goes
 * nowhere; pass the second what the first returned.
 */
int sdl_silence_stderr(void);
void sdl_restore_stderr(int saved);

#endif
#endif
