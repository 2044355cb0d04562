#include "input/escape_sequence.h"

#include <string.h>

#include "base/text.h"
#include "base/util.h"
#include "input/layout.h"

enum { MAX_FIELDS = 16, MAX_PARTS = 3, NUMBER_MAX = 0x10ffff };

/* `ESC [ ? 1:2 ; 3 u` has the prefix '?', two fields of which the first has two parts, and 'u'. */
struct csi {
    char prefix, final;
    int fields[MAX_FIELDS][MAX_PARTS];
};

struct key_code {
    int code;
    uint32_t key;
};

/* clang-format off */
static const struct key_code letter_keys[] = {
    {'A', KEY_UP}, {'B', KEY_DOWN}, {'C', KEY_RIGHT}, {'D', KEY_LEFT}, {'H', KEY_HOME},
    {'F', KEY_END}, {'P', KEY_F1}, {'Q', KEY_F1 + 1}, {'R', KEY_F1 + 2}, {'S', KEY_F1 + 3},
    {'E', '5'} /* the middle of the keypad */, {0, 0},
};

static const struct key_code tilde_keys[] = {
    {1, KEY_HOME}, {2, KEY_INSERT}, {3, KEY_DELETE}, {4, KEY_END}, {5, KEY_PAGE_UP},
    {6, KEY_PAGE_DOWN}, {7, KEY_HOME}, {8, KEY_END}, {11, KEY_F1}, {12, KEY_F1 + 1},
    {13, KEY_F1 + 2}, {14, KEY_F1 + 3}, {15, KEY_F1 + 4}, {17, KEY_F1 + 5}, {18, KEY_F1 + 6},
    {19, KEY_F1 + 7}, {20, KEY_F1 + 8}, {21, KEY_F1 + 9}, {23, KEY_F1 + 10}, {24, KEY_F12}, {0, 0},
};

/* Kitty's numbers for the keypad, which lie in a private area of Unicode. */
enum { PRIVATE_FIRST = 0xe000, PRIVATE_LAST = 0xf8ff, KEYPAD_FIRST = 57399 };
static const uint32_t keypad_keys[] = {
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '.', '/', '*', '-', '+', KEY_ENTER, '=', ',',
    KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_HOME, KEY_END,
    KEY_INSERT, KEY_DELETE, '5',
};

enum { WINDOWS_F1 = 112 };
static const struct key_code windows_keys[] = {
    {8, KEY_BACKSPACE}, {9, KEY_TAB}, {12, '5'}, {13, KEY_ENTER}, {27, KEY_ESCAPE}, {33, KEY_PAGE_UP},
    {34, KEY_PAGE_DOWN}, {35, KEY_END}, {36, KEY_HOME}, {37, KEY_LEFT}, {38, KEY_UP},
    {39, KEY_RIGHT}, {40, KEY_DOWN}, {45, KEY_INSERT}, {46, KEY_DELETE}, {0, 0},
};
/* clang-format on */

static const struct escape_sequence nothing = {.type = SEQUENCE_NOTHING};

static uint32_t look_up(const struct key_code *table, int code)
{
    while (table->code != 0 && table->code != code)
        table++;
    return table->key;
}

static struct escape_sequence of_type(enum sequence_type type, int number)
{
    return (struct escape_sequence){.type = type, .number = number};
}

static struct escape_sequence of_input(struct input input)
{
    return (struct escape_sequence){.type = SEQUENCE_INPUT, .input = input};
}

/* `typed` is a key, or the character as it would be typed: 'W' is the key 'w'. */
static struct escape_sequence of_key(uint32_t typed, unsigned mods, enum stroke stroke)
{
    bool prints = typed >= ' ' && typed < KEY_UP && text_char_width(typed) >= 0;

    if (typed == KEY_NONE)
        return nothing;
    return of_input((struct input){
        .type = INPUT_KEY,
        .stroke = stroke,
        .key = key_of_character(typed),
        .position = layout_position_of_letter(key_of_character(typed)),
        .text = prints && !(mods & (MOD_CTRL | MOD_ALT)) && stroke != STROKE_RELEASE ? typed : 0,
        .mods = mods,
    });
}

/* Prefers the position that the terminal reported, if it did, to one guessed from the letter. */
static struct escape_sequence at_position(struct escape_sequence sequence, uint32_t position)
{
    if (position != 0)
        sequence.input.position = position;
    return sequence;
}

struct escape_sequence sequence_of_character(uint32_t code)
{
    if (code == '\n')
        code = KEY_ENTER;
    if (code == '\b')
        code = KEY_BACKSPACE;
    if (code >= ' ' || code == KEY_ENTER || code == KEY_TAB || code == KEY_ESCAPE)
        return code == TEXT_INVALID ? nothing : of_key(code, 0, STROKE_PRESS);
    return of_key(code + '@', MOD_CTRL, STROKE_PRESS);
}

struct escape_sequence sequence_of_ss3(char final)
{
    if (final >= 'p' && final <= 'y') /* the keypad in application mode */
        return of_key((uint32_t)('0' + final - 'p'), 0, STROKE_PRESS);
    return of_key(final == 'M' ? KEY_ENTER : look_up(letter_keys, final), 0, STROKE_PRESS);
}

static struct escape_sequence of_mouse(int code, int column, int row, bool released)
{
    enum { BUTTON = 3, MOVED = 32, WHEEL = 64, EXTRA = 128 };
    struct input input = {.type = INPUT_MOUSE, .x = column - 1, .y = row - 1};
    int button = code & BUTTON;

    if ((code & EXTRA) || ((code & WHEEL) && button > 1))
        return nothing;
    if (code & MOVED)
        input.mouse = MOUSE_MOVE;
    else if (code & WHEEL)
        input.mouse = MOUSE_WHEEL_UP + button;
    else /* the X10 encoding reports a release as a fourth button */
        input.mouse = MOUSE_LEFT + button % BUTTON;
    if (released || (input.mouse == MOUSE_LEFT && button == BUTTON))
        input.stroke = STROKE_RELEASE;
    input.mods = (unsigned)code >> 2 & (MOD_SHIFT | MOD_ALT | MOD_CTRL);
    return of_input(input);
}

struct escape_sequence sequence_of_old_mouse(const uint8_t bytes[3])
{
    return of_mouse(bytes[0] - ' ', bytes[1] - ' ', bytes[2] - ' ', false);
}

static struct csi parse_csi(const char *body)
{
    struct csi csi = {0};
    int field = 0, part = 0;

    if (*body >= '<' && *body <= '?')
        csi.prefix = *body;
    for (; *body; body++) {
        csi.final = *body;
        if (*body == ';') {
            field++;
            part = 0;
        } else if (*body == ':') {
            part++;
        } else if (*body >= '0' && *body <= '9' && field < MAX_FIELDS && part < MAX_PARTS) {
            int *number = &csi.fields[field][part];

            *number = min_int(*number * 10 + *body - '0', NUMBER_MAX);
        }
    }
    return csi;
}

/* The second field of a key's sequence is 1 plus its modifiers, then what the key did. */
static unsigned modifiers(const struct csi *csi)
{
    return (unsigned)max_int(csi->fields[1][0] - 1, 0);
}

static struct escape_sequence of_modified_key(const struct csi *csi, uint32_t key)
{
    enum stroke stroke = clamp_int(csi->fields[1][1] - 1, STROKE_PRESS, STROKE_RELEASE);

    return of_key(key, modifiers(csi) & (MOD_SHIFT | MOD_ALT | MOD_CTRL), stroke);
}

/* The first field is the key, then what Shift makes of it and its position, where they differ. */
static struct escape_sequence of_kitty_key(const struct csi *csi)
{
    enum { CAPS_LOCK = 64 };
    uint32_t code = (uint32_t)csi->fields[0][0], shifted = (uint32_t)csi->fields[0][1];
    bool shift = modifiers(csi) & MOD_SHIFT, caps = modifiers(csi) & CAPS_LOCK;

    if (code >= KEYPAD_FIRST && code < KEYPAD_FIRST + COUNT(keypad_keys))
        code = keypad_keys[code - KEYPAD_FIRST];
    else if (code >= PRIVATE_FIRST && code <= PRIVATE_LAST)
        code = KEY_NONE;
    else if (code >= 'a' && code <= 'z' && shift != caps)
        code += 'A' - 'a';
    else if (shift)
        code = shifted ? shifted : layout_shifted(code);
    return at_position(of_modified_key(csi, code), (uint32_t)csi->fields[0][2]);
}

/* The fields are: virtual key, scan code, character, down, modifiers, count. */
static struct escape_sequence of_windows_key(const struct csi *csi)
{
    enum { ALT = 0x03, CTRL = 0x0c, SHIFT = 0x10 };
    int code = csi->fields[0][0], character = csi->fields[2][0], state = csi->fields[4][0];
    bool down = csi->fields[3][0];
    uint32_t key = look_up(windows_keys, code);
    unsigned mods = (state & SHIFT ? MOD_SHIFT : 0) | (state & ALT ? MOD_ALT : 0) |
                    (state & CTRL ? MOD_CTRL : 0);

    if (code == 0 && character < 0x80)
        return down ? of_type(SEQUENCE_WRAPPED, character) : nothing;
    if (character >= ' ' && (state & ALT) && (state & CTRL))
        mods &= MOD_SHIFT; /* AltGr */
    if (code >= WINDOWS_F1 && code <= WINDOWS_F1 + KEY_F12 - KEY_F1)
        key = (uint32_t)(KEY_F1 + code - WINDOWS_F1);
    else if (key == KEY_NONE && character >= ' ')
        key = (uint32_t)character;
    else if (code >= 'A' && code <= 'Z')
        key = key_of_character((uint32_t)code);

    struct escape_sequence sequence = of_key(key, mods, down ? STROKE_PRESS : STROKE_RELEASE);

    sequence.number = code;
    return at_position(sequence, layout_position_of_scan_code(csi->fields[1][0]));
}

static struct escape_sequence of_pair(enum sequence_type type, const struct csi *csi, int first)
{
    return (struct escape_sequence){
        .type = type, .number = csi->fields[first][0], .second = csi->fields[first + 1][0]};
}

static struct escape_sequence of_window_report(const struct csi *csi)
{
    enum { WINDOW_PIXELS = 4, CELL_PIXELS = 6 };
    int kind = csi->fields[0][0];

    if (kind != WINDOW_PIXELS && kind != CELL_PIXELS)
        return nothing;
    return of_pair(kind == CELL_PIXELS ? SEQUENCE_CELL_PIXELS : SEQUENCE_WINDOW_PIXELS, csi, 1);
}

/* The first field is the model. From the VT200 on, the rest are what it has. */
static bool lists_sixel(const struct csi *csi)
{
    enum { SIXEL = 4, FIRST_LISTING_MODEL = 61 };

    for (int i = 1; i < MAX_FIELDS; i++)
        if (csi->fields[i][0] == SIXEL)
            return csi->fields[0][0] >= FIRST_LISTING_MODEL;
    return false;
}

struct escape_sequence sequence_of_string(const char *body)
{
    if (strncmp(body, ">|", 2) != 0)
        return nothing;
    return (struct escape_sequence){.type = SEQUENCE_NAME, .text = body + 2};
}

static struct escape_sequence of_reply(const struct csi *csi)
{
    enum { UNKNOWN_MODE = 0, ALWAYS_OFF = 4 };
    int state = csi->fields[1][0];

    if (csi->final == 'c')
        return of_type(SEQUENCE_ATTRIBUTES, lists_sixel(csi));
    if (csi->final == 'S' && csi->fields[0][0] == 1 && state == 0)
        return of_type(SEQUENCE_SIXEL_COLOURS, csi->fields[2][0]);
    if (csi->final == 'u')
        return of_type(SEQUENCE_KITTY, 0);
    if (csi->final == 'y' && state != UNKNOWN_MODE && state != ALWAYS_OFF)
        return of_type(SEQUENCE_MODE, csi->fields[0][0]);
    return nothing;
}

static struct escape_sequence of_tilde(const struct csi *csi)
{
    enum { PASTE_BEGIN = 200, PASTE_END = 201 };
    int code = csi->fields[0][0];

    if (code == PASTE_BEGIN || code == PASTE_END)
        return of_type(code == PASTE_BEGIN ? SEQUENCE_PASTE_BEGIN : SEQUENCE_PASTE_END, 0);
    return of_modified_key(csi, look_up(tilde_keys, code));
}

static struct escape_sequence of_unprefixed(const struct csi *csi)
{
    switch (csi->final) {
    case 'u':
        return of_kitty_key(csi);
    case '_':
        return of_windows_key(csi);
    case '~':
        return of_tilde(csi);
    case 'n':
        return of_type(SEQUENCE_STATUS, 0);
    case 'I':
        return of_input((struct input){.type = INPUT_FOCUS});
    case 'O':
        return of_input((struct input){.type = INPUT_BLUR});
    case 'Z':
        return of_key(KEY_TAB, MOD_SHIFT, STROKE_PRESS);
    case 'R': /* more likely a report of the cursor's place than F3 */
        return of_pair(SEQUENCE_CURSOR, csi, 0);
    case 't':
        return of_window_report(csi);
    case 'a': /* rxvt's shifted arrows */
    case 'b':
    case 'c':
    case 'd':
        return of_key(look_up(letter_keys, csi->final + 'A' - 'a'), MOD_SHIFT, STROKE_PRESS);
    default:
        return of_modified_key(csi, look_up(letter_keys, csi->final));
    }
}

struct escape_sequence sequence_of_csi(const char *body)
{
    struct csi csi = parse_csi(body);

    if (body[0] == '[') /* the Linux console's F1 to F5 */
        return of_key(csi.final >= 'A' && csi.final <= 'E' ? KEY_F1 + csi.final - 'A' : KEY_NONE, 0,
                      STROKE_PRESS);
    if (csi.prefix == '?')
        return of_reply(&csi);
    if (csi.prefix == '>' && csi.final == 'c')
        return of_pair(SEQUENCE_MODEL, &csi, 0);
    if (csi.prefix == '<' && (csi.final == 'M' || csi.final == 'm'))
        return of_mouse(csi.fields[0][0], csi.fields[1][0], csi.fields[2][0], csi.final == 'm');
    return csi.prefix ? nothing : of_unprefixed(&csi);
}
