/*
 * The user interface's state and entry points. It has no clock and no terminal: feed it time,
 * inputs and messages, let it draw into a grid, and act on `output`.
 *
 *     ui_advance(ui, now);
 *     ui_input(ui, ...) and ui_message(ui, ...) for whatever has arrived;
 *     if (ui->stale) ui_draw(ui, grid);
 *     sleep until something arrives or ui_next_wake(ui);
 */
#ifndef BOOM_UI_UI_H
#define BOOM_UI_UI_H

#include <stdbool.h>
#include <stdint.h>

#include "base/clock.h"
#include "content/catalog.h"
#include "gfx/display_mode.h"
#include "input/input.h"
#include "input/sound.h"
#include "storage/replay_files.h"
#include "storage/server_list.h"
#include "storage/settings.h"
#include "storage/user_storage.h"

struct hub_client;
struct message;
struct screen_class;

enum { UI_MAX_SCREENS = 12, UI_MAX_HOTSPOTS = 96, UI_TOAST_SIZE = 512 };

/* What screens may do. They ask this, never where they run. */
enum {
    UI_MAY_FILES = 1 << 0,          /* reach this machine's files: replays and the map editor */
    UI_MAY_SHARE_KEYBOARD = 1 << 1, /* seat several people, on the keyboard's halves and gamepads */
    UI_MAY_ONLINE = 1 << 2,         /* use a server: rooms, chat, ratings and round-trip times */
    UI_MAY_ATTRACT = 1 << 3,        /* have bots play behind the title */
    UI_MAY_SOUND = 1 << 4,          /* play sound */
    UI_MAY_UPLOAD = 1 << 5,         /* edit this machine's maps, and put them on the server */
    UI_MAY_LOCAL = UI_MAY_FILES | UI_MAY_SHARE_KEYBOARD | UI_MAY_ATTRACT,
};

/* What the main loop must do for the screens. */
struct ui_output {
    /* These stand as the last ui_draw() left them. */
    bool releases; /* a round is being played: report key releases */
    bool pointer;  /* report the mouse's every move, and not only its buttons */
    int64_t label; /* names a frame in which it matters just when a key is pressed; else 0 */
    bool music;    /* play the title tune */

    /* The loop clears these once it has acted. */
    uint32_t sounds; /* enum sound n is bit n */
    bool quit;

    /* These may come with `quit`, and say what the program should do next. */
    bool exit;                        /* end, even if there is a menu to go back to */
    char server[SERVER_ADDRESS_SIZE]; /* join that server */
};

/* Zero it, fill in the first two groups, and push a screen (see ui/screen_stack.h). */
struct ui {
    /* Borrowed. Screens change `settings` in place, so the loop looks at them for every frame. */
    struct hub_client *link; /* NULL if no screen needs a hub */
    struct catalog *catalog;
    struct user_storage *storage;
    struct settings *settings;
    unsigned may;
    bool unattended;  /* there is no player, so key hints are hidden */
    bool interrupted; /* ui_free() is closing the screens, though the player did not quit */

    /* The loop keeps these up to date, and sets `stale` if one that shows has changed. */
    struct display_mode display;
    bool releases;       /* the terminal can report key releases */
    int delay_ms;        /* the longest usual round trip to a remote terminal, or 0 */
    int64_t shown_label; /* the `output.label` of the frame that the terminal now shows */
    int rtt_ms;          /* the round trip from the hub to the terminal, or 0 if it is not known */

    char last_replay[REPLAY_FILE_NAME_SIZE]; /* in REPLAYS_RECENT, of the last round played here */

    struct ui_output output;
    bool stale;        /* the picture needs drawing anew */
    int64_t now;       /* milliseconds, as last given to ui_advance() */
    bool seen_release; /* the keyboard has sent a key's release */
    unsigned pads;     /* the gamepads plugged in: pad n is bit n - 1 */

    /* Private to this folder. */
    struct size
        needed_size; /* what the last frame needed, if the window was too small; else zero */
    int64_t wake_at;
    int sent_character; /* the choice that the hub has been told; -1 if that is not known */
    int depth;
    struct screen {
        const struct screen_class *class;
        void *state;
        bool closed, covered;
    } stack[UI_MAX_SCREENS];
    int hotspot_count;
    struct hotspot {
        struct rect area;
        uint32_t key;
    } hotspots[UI_MAX_HOTSPOTS];
    char toast[UI_TOAST_SIZE];
    uint8_t toast_ink;
    int64_t toast_until;
};

void ui_advance(struct ui *ui, int64_t now_ms);
void ui_input(struct ui *ui, const struct input *input);
void ui_message(struct ui *ui, const struct message *message);

/* Draws all of `grid`, which may be of any size. display_convert_grid() is left to the caller. */
void ui_draw(struct ui *ui, struct grid *grid);

/* When to call ui_advance() if nothing arrives before then. TIME_NEVER for a still screen. */
int64_t ui_next_wake(const struct ui *ui);

/* Closes every screen. Call it on every way out, for an editor saves its work then. */
void ui_free(struct ui *ui);

/* For screens. */

static inline bool ui_may(const struct ui *ui, unsigned what)
{
    return (ui->may & what) == what;
}

/* Whether the keyboard's movement is hold-to-move just now, or else sticky. */
bool ui_is_hold_to_move(const struct ui *ui);

void ui_sound(struct ui *ui, enum sound sound);

/*
 * While drawing: whether the window is `min_size` or more. If not, it draws a notice that says so.
 */
bool ui_fits(struct ui *ui, struct grid *grid, struct size min_size);

/* Asks for another frame within `ms`. Whatever moves asks again each time that it is drawn. */
void ui_wake_in(struct ui *ui, int ms);

/* Shows a few words over any screen for some seconds, in INK_GOOD, INK_BAD or the like. */
void ui_toast(struct ui *ui, uint8_t ink, const char *format, ...) PRINTF_LIKE(3, 4);

/* While drawing: until the next frame, a click in `area` of `grid` arrives as a press of `key`. */
void ui_hotspot(struct ui *ui, const struct grid *grid, struct rect area, uint32_t key);

#endif
