/* A player's settings, read from and written to INI text. etc/boom.ini is the sample. */
#ifndef BOOM_STORAGE_SETTINGS_H
#define BOOM_STORAGE_SETTINGS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/character_names.h"
#include "base/error.h"
#include "base/graphics_option.h"
#include "content/field.h"
#include "input/bindings.h"
#include "storage/user_storage.h"

enum { SETTINGS_VERSION = 1, SETTINGS_NAME_SIZE = 49, SETTINGS_MAX_VOLUME = 100 };

enum movement { MOVEMENT_AUTO, MOVEMENT_STICKY, MOVEMENT_HOLD };
enum blast_marks { BLAST_MARKS_AUTO, BLAST_MARKS_ALWAYS, BLAST_MARKS_NEVER };
enum use_colours { USE_COLOURS_AUTO, USE_256, USE_16, USE_8, USE_NO_COLOURS };

/* The client turns colours, glyphs, theme and reduced_motion into a display mode. */
struct settings {
    char name[SETTINGS_NAME_SIZE]; /* empty for the login name */
    int character;                 /* a choice, as in base/character_names.h */
    int movement;                  /* enum movement */
    bool mouse;
    bool draw_ahead;
    struct bindings bindings;

    int colours; /* enum use_colours */
    int glyphs;  /* enum graphics */
    int theme;   /* in the order of gfx/display_mode.h */
    bool reduced_motion;
    bool kill_replay;
    int blast_marks; /* enum blast_marks */

    int volume;
    bool mute;
    bool music;
    bool bell; /* at the start of a round, where there is no sound */
};

/* Every setting but the keys. */
extern const struct field settings_fields[];
extern const int settings_field_count;

void settings_default(struct settings *settings);

/* Reads a text over the defaults. On failure, with the path and line, `settings` is unchanged. */
bool settings_parse(struct settings *settings, const char *path, const char *text, size_t length,
                    struct error *error);

/* The same from storage. A text with an error is left unchanged, for its writer to fix. */
bool settings_load(struct settings *settings, struct user_storage *storage, struct error *error);

/* Stores the values in which `after` differs from `before`, and leaves the rest as it now is. */
bool settings_save(const struct settings *before, const struct settings *after,
                   struct user_storage *storage, struct error *error);

#endif
