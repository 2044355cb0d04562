#include "input/layout.h"

#include <string.h>

#include "base/text.h"
#include "base/util.h"

/* Each layout lists its letters in the order of `positions`, with _ where it adds none. */
static const char positions[] = "qwertyuiopasdfghjklzxcvbnm,.";

/* clang-format off */
static const char *const layouts[] = {
    /* Russian */
    "йцукенгшщзфывапролдячсмитьбю",
    /* Ukrainian, Belarusian */
    "________ў__і________________",
    /* Greek */
    "_ςερτυθιοπασδφγηξκλζχψωβνμ__",
    /* Hebrew */
    "__\u05e7\u05e8\u05d0\u05d8\u05d5\u05df\u05dd\u05e4\u05e9\u05d3\u05d2\u05db"
    "\u05e2\u05d9\u05d7\u05dc\u05da\u05d6\u05e1\u05d1\u05d4\u05e0\u05de\u05e6\u05ea\u05e5",
    /* Arabic */
    "\u0636\u0635\u062b\u0642\u0641\u063a\u0639\u0647\u062e\u062d\u0634\u0633\u064a\u0628"
    "\u0644\u0627\u062a\u0646\u0645\u0626\u0621\u0624\u0631_\u0649\u0629\u0648\u0632",
    /* Persian */
    "____________\u06cc_______________",
    /* Thai */
    "\u0e46\u0e44\u0e33\u0e1e\u0e30\u0e31\u0e35\u0e23\u0e19\u0e22\u0e1f\u0e2b\u0e01\u0e14"
    "\u0e40\u0e49\u0e48\u0e32\u0e2a\u0e1c\u0e1b\u0e41\u0e2d\u0e34\u0e37\u0e17\u0e21\u0e43",
    /* Korean */
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ__",
};
/* clang-format on */

uint32_t layout_position_of_letter(uint32_t letter)
{
    enum { WIDE_FIRST = 0xff01, WIDE_LAST = 0xff5e, WIDE_SPACE = 0x3000 };

    if (letter < 0x80)
        return 0;
    if (letter == WIDE_SPACE)
        return ' ';
    if (letter >= WIDE_FIRST && letter <= WIDE_LAST)
        return letter - WIDE_FIRST + '!';
    for (int i = 0; i < COUNT(layouts); i++) {
        const char *rest = layouts[i];

        for (const char *position = positions; *position; position++)
            if (text_next(&rest) == letter)
                return (uint32_t)*position;
    }
    return 0;
}

uint32_t layout_position_of_scan_code(int scan_code)
{
    static const struct {
        int first;
        const char *keys;
    } rows[] = {
        {2, "1234567890-="}, {16, "qwertyuiop[]"}, {30, "asdfghjkl;'`"}, {43, "\\zxcvbnm,./"}};

    for (int i = 0; i < COUNT(rows); i++)
        if (scan_code >= rows[i].first && scan_code - rows[i].first < (int)strlen(rows[i].keys))
            return (uint32_t)rows[i].keys[scan_code - rows[i].first];
    return 0;
}

uint32_t layout_shifted(uint32_t key)
{
    enum { SHARP_S = 0xdf };
    static const char plain[] = "`1234567890-=[]\\;',./";
    static const char shift[] = "~!@#$%^&*()_+{}|:\"<>?";
    const char *found = key > ' ' && key < 0x7f ? strchr(plain, (int)key) : NULL;

    if (key == SHARP_S)
        return '?';
    return found ? (uint32_t)shift[found - plain] : key;
}
