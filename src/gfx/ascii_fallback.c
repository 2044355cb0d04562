#include "gfx/ascii_fallback.h"

#include "base/util.h"

enum { FIRST_LATIN = 0xc0, FIRST_LINE = 0x2500, FIRST_BLOCK = 0x2580, LAST_BLOCK = 0x259f };

/* The accented letters from FIRST_LATIN on, bare. */
static const char latin[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
                            "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                            "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

static const struct {
    char likeness;
    const uint_least32_t *codes;
} symbols[] = {
    {'-', U"─━┄┅┈┉╌╍╴╶–—−‐·▁▔"},
    {'|', U"│┃┆┇┊┋║╎╏▏▕▌▐▎▍↕"},
    {'=', U"═≡▬↔"},
    {'<', U"←◀◄◂‹«⇐≤↵⏎"},
    {'>', U"→▶►▸›»⇒≥❯"},
    {'^', U"↑▲▴⇑"},
    {'v', U"↓▼▾⇓"},
    {'*', U"•●★✦✱✹◆♦♥♛♔☼◉"},
    {'o', U"○◦☆◇♡°□"},
    {'#', U"■▪"},
    {'.', U"…░∙"},
    {':', U"▒"},
    {'"', U"“”„▀"},
    {'\'', U"‘’′"},
    {'_', U"▄▂▃␣"},
    {'+', U"✓✔±†"},
    {'x', U"✗✘✕☠"},
    {'/', U"╱"},
    {'\\', U"╲"},
    {'~', U"≈∞♪"},
    {' ', U"\u00a0"},
};

char ascii_likeness(uint32_t code)
{
    if (code >= ' ' && code <= '~')
        return (char)code;
    if (code >= FIRST_LATIN && code - FIRST_LATIN < sizeof latin - 1)
        return latin[code - FIRST_LATIN];
    for (int i = 0; i < COUNT(symbols); i++)
        for (const uint_least32_t *like = symbols[i].codes; *like; like++)
            if (*like == code)
                return symbols[i].likeness;
    if (code >= FIRST_LINE && code <= LAST_BLOCK)
        return code < FIRST_BLOCK ? '+' : '#';
    return '?';
}
