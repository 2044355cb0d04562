#include "device/gamepads.h"

#ifdef HAVE_SDL2

#include "base/util.h"

/* A stick goes further to press an arrow than to keep it, so that it does not flicker. */
enum { STICK_PRESS = 16000, STICK_KEEP = 11000 };

static const uint32_t button_keys[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = KEY_ENTER,        [SDL_CONTROLLER_BUTTON_B] = KEY_PAD_B,
    [SDL_CONTROLLER_BUTTON_X] = KEY_PAD_X,        [SDL_CONTROLLER_BUTTON_Y] = KEY_PAD_Y,
    [SDL_CONTROLLER_BUTTON_START] = KEY_ESCAPE,   [SDL_CONTROLLER_BUTTON_BACK] = KEY_F1,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = KEY_UP,     [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = KEY_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = KEY_LEFT, [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = KEY_RIGHT,
};

bool gamepads_start(void)
{
    return sdl.InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

static void emit(const struct pads *pads, const struct pad *pad, struct input input)
{
    input.pad = (int)(pad - pads->list) + 1;
    pads->on_input(pads->context, &input);
}

static void emit_key(const struct pads *pads, const struct pad *pad, uint32_t key, bool down)
{
    if (key != KEY_NONE)
        emit(pads, pad, (struct input){.key = key, .stroke = down ? STROKE_PRESS : STROKE_RELEASE});
}

static struct pad *find(struct pads *pads, SDL_JoystickID id)
{
    for (int i = 0; i < MAX_PADS; i++)
        if (pads->list[i].controller && pads->list[i].id == id)
            return &pads->list[i];
    return NULL;
}

static void plug_in(struct pads *pads, int device)
{
    SDL_JoystickID id = sdl.JoystickGetDeviceInstanceID(device);
    struct pad *pad = pads->list;

    while (pad < pads->list + MAX_PADS && pad->controller)
        pad++;
    if (find(pads, id))
        return;
    if (pad == pads->list + MAX_PADS) {
        pads->on_input(pads->context, &(struct input){.type = INPUT_PAD_SURPLUS});
        return;
    }
    *pad = (struct pad){.controller = sdl.GameControllerOpen(device), .id = id};
    if (pad->controller)
        emit(pads, pad, (struct input){.type = INPUT_PAD_ADDED});
}

static void unplug(const struct pads *pads, struct pad *pad)
{
    sdl.GameControllerClose(pad->controller);
    pad->controller = NULL;
    emit(pads, pad, (struct input){.type = INPUT_PAD_REMOVED});
}

static uint32_t stick_arrow(const struct pad *pad)
{
    const int deflections[] = {-pad->y, pad->y, -pad->x,
                               pad->x}; /* in the order of the arrow keys */
    uint32_t arrow = KEY_NONE;
    int furthest = STICK_PRESS;

    for (int i = 0; i < COUNT(deflections); i++) {
        uint32_t key = (uint32_t)(KEY_UP + i);
        int deflection = deflections[i] + (key == pad->stick ? STICK_PRESS - STICK_KEEP : 0);

        if (deflection > furthest) {
            furthest = deflection;
            arrow = key;
        }
    }
    return arrow;
}

static void move_stick(const struct pads *pads, struct pad *pad,
                       const SDL_ControllerAxisEvent *axis)
{
    uint32_t old = pad->stick;

    if (axis->axis == SDL_CONTROLLER_AXIS_LEFTX)
        pad->x = axis->value;
    else if (axis->axis == SDL_CONTROLLER_AXIS_LEFTY)
        pad->y = axis->value;
    pad->stick = stick_arrow(pad);
    if (pad->stick != old) {
        emit_key(pads, pad, pad->stick, true);
        emit_key(pads, pad, old, false);
    }
}

static void take_event(struct pads *pads, const SDL_Event *event)
{
    bool down = event->type == SDL_CONTROLLERBUTTONDOWN;
    struct pad *pad;

    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        plug_in(pads, event->cdevice.which);
    } else if (event->type == SDL_JOYDEVICEADDED) {
        if (!sdl.IsGameController(event->jdevice.which))
            pads->on_input(pads->context, &(struct input){.type = INPUT_PAD_UNMAPPED});
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        if ((pad = find(pads, event->cdevice.which)))
            unplug(pads, pad);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        if ((pad = find(pads, event->caxis.which)))
            move_stick(pads, pad, &event->caxis);
    } else if (down || event->type == SDL_CONTROLLERBUTTONUP) {
        if ((pad = find(pads, event->cbutton.which)) && event->cbutton.button < COUNT(button_keys))
            emit_key(pads, pad, button_keys[event->cbutton.button], down);
    }
}

int gamepads_poll(struct pads *pads)
{
    SDL_Event event;
    int count = 0;

    while (sdl.PollEvent(&event))
        take_event(pads, &event);
    for (int i = 0; i < MAX_PADS; i++)
        count += pads->list[i].controller != NULL;
    return count;
}

#endif
