#include "term/capabilities.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <term.h>

#include "base/util.h"

#define HIDE_CURSOR "\033[?25l"
#define SHOW_CURSOR "\033[?25h"

enum { NAME_MAX_LENGTH = 48 };

/* Fallbacks by name prefix, for a terminal that terminfo lacks or a system without terminfo. */
static const struct family {
    const char *prefix;
    struct capabilities capabilities;
} families[] = {
    {"vt", {.dec = true, .old = true, .enter = HIDE_CURSOR, .leave = SHOW_CURSOR}},
    {"linux", {.colours = 8, .old = true, .enter = HIDE_CURSOR, .leave = SHOW_CURSOR}},
    /* A terminal too new to be in the database is sure to be like xterm. */
    {"",
     {.colours = 256,
      .own_screen = true,
      .enter = "\033[?1049h" HIDE_CURSOR,
      .leave = SHOW_CURSOR "\033[?1049l"}},
};

static const struct family *family_of(const char *name)
{
    const struct family *family = families;

    if (strncmp(name, "vte", 3) == 0) /* GNOME's, and no DEC terminal */
        name = "";
    while (strncmp(name, family->prefix, strlen(family->prefix)) != 0)
        family++;
    return family;
}

/* ncurses makes a path of the name. */
static bool is_plain_name(const char *name)
{
    size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-+._");

    return length > 0 && length <= NAME_MAX_LENGTH && name[length] == '\0' && name[0] != '.';
}

/* Adds a capability to `out`, whole or not at all, less its delays such as `$<5>`. */
static void append(char out[CAPABILITY_STRING_SIZE], const char *capability)
{
    size_t length = strlen(out);

    if (!capability || length + strlen(capability) >= CAPABILITY_STRING_SIZE)
        return;
    for (const char *at = capability; *at; at++) {
        const char *delay_end = strncmp(at, "$<", 2) == 0 ? strchr(at, '>') : NULL;

        if (delay_end)
            at = delay_end;
        else
            out[length++] = *at;
    }
    out[length] = '\0';
}

/* Reads the entry that setupterm() has made current. */
static bool read_terminfo(struct capabilities *capabilities)
{
    if (!cursor_address || strncmp(cursor_address, "\033[", 2) != 0)
        return false;
    capabilities->colours = set_a_foreground ? max_int(max_colors, 0) : 0;

    capabilities->own_screen = enter_ca_mode;
    append(capabilities->enter, enter_ca_mode);
    /* The entry's own way to show the cursor often changes its blinking too. */
    append(capabilities->enter, HIDE_CURSOR);
    append(capabilities->leave, SHOW_CURSOR);
    append(capabilities->leave, exit_ca_mode);
    return true;
}

bool capabilities_load(struct capabilities *capabilities, const char *name, struct error *error)
{
    const struct capabilities *fallback = &family_of(name ? name : "")->capabilities;
    bool nested = name && strncmp(name, "screen", strlen("screen")) == 0;
    int status;

    if (!name || !is_plain_name(name) || setupterm(name, -1, &status) != OK) {
        *capabilities = *fallback;
        capabilities->nested = nested;
        return true;
    }
    *capabilities =
        (struct capabilities){.dec = fallback->dec, .old = fallback->old, .nested = nested};

    bool usable = read_terminfo(capabilities);

    del_curterm(cur_term);
    return usable || error_set(error,
                               "a terminal of type '%s' cannot show the game; if yours can do "
                               "more, set TERM to xterm-256color",
                               name);
}

static const char *environment_locale(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};

    for (int i = 0; i < COUNT(variables); i++) {
        const char *value = getenv(variables[i]);

        if (value && *value)
            return value;
    }
    return "C";
}

bool locale_is_utf8(const char *name)
{
    name = name ? name : environment_locale();

    /* The name is trusted even if that locale is not installed. */
    for (const char *at = name; *at; at++)
        if (strncasecmp(at, "UTF-8", 5) == 0 || strncasecmp(at, "UTF8", 4) == 0)
            return true;

    locale_t locale = is_plain_name(name) ? newlocale(LC_CTYPE_MASK, name, (locale_t)0) : 0;
    bool utf8 = locale && strcmp(nl_langinfo_l(CODESET, locale), "UTF-8") == 0;

    if (locale)
        freelocale(locale);
    return utf8;
}
