#include "input/decoder.h"

#include "base/clock.h"
#include "base/text.h"

enum { CTRL_C = 0x03, ESC = 0x1b };

enum state {
    GROUND,
    ESCAPE,      /* after ESC */
    LATE_ESCAPE, /* that ESC has been taken for the key, but the rest of an arrow may yet come */
    CSI,
    SS3,
    OLD_MOUSE,
    STRING, /* a DCS, OSC or APC string, which ends at BEL or ESC \ */
    STRING_ESCAPE,
    UTF8,
};

static const struct escape_sequence nothing = {.type = SEQUENCE_NOTHING};

static void deliver(struct decoder *decoder, struct escape_sequence sequence)
{
    if (sequence.type == SEQUENCE_PASTE_BEGIN || sequence.type == SEQUENCE_PASTE_END) {
        decoder->pasting = sequence.type == SEQUENCE_PASTE_BEGIN;
        return;
    }
    if (decoder->pasting && sequence.type == SEQUENCE_INPUT && sequence.input.type == INPUT_KEY) {
        bool blank = sequence.input.key == KEY_ENTER || sequence.input.key == KEY_TAB;

        sequence.input =
            (struct input){.type = INPUT_PASTE, .text = blank ? ' ' : sequence.input.text};
        if (!sequence.input.text)
            return;
    }
    if (sequence.input.type == INPUT_KEY && sequence.input.stroke == STROKE_RELEASE)
        decoder->seen_release = true;
    if (sequence.type != SEQUENCE_NOTHING && sequence.type != SEQUENCE_WRAPPED)
        decoder->handler(decoder->context, &sequence);
}

static struct escape_sequence enter(struct lexer *lexer, enum state state)
{
    lexer->state = state;
    lexer->length = 0;
    return nothing;
}

/* A body that is too long keeps its beginning, and counts as DECODER_BODY_SIZE. */
static void append(struct lexer *lexer, uint8_t byte)
{
    if (lexer->length < DECODER_BODY_SIZE - 1) {
        lexer->body[lexer->length++] = byte;
        lexer->body[lexer->length] = '\0';
    } else {
        lexer->length = DECODER_BODY_SIZE;
    }
}

static struct escape_sequence in_ground(struct lexer *lexer, uint8_t byte)
{
    enter(lexer, byte == ESC ? ESCAPE : byte >= 0xc0 ? UTF8 : GROUND);
    if (lexer->state == UTF8)
        append(lexer, byte);
    return lexer->state == GROUND && byte < 0x80 ? sequence_of_character(byte) : nothing;
}

static struct escape_sequence in_escape(struct lexer *lexer, uint8_t byte)
{
    if (byte == '[' || byte == 'O')
        return enter(lexer, byte == '[' ? CSI : SS3);
    if (lexer->state == LATE_ESCAPE)
        return in_ground(lexer, byte);
    if (byte == ']' || byte == 'P' || byte == '_')
        return enter(lexer, STRING);

    struct escape_sequence sequence = in_ground(lexer, byte);

    sequence.input.mods |= MOD_ALT;
    sequence.input.text = 0;
    return sequence;
}

static struct escape_sequence in_csi(struct lexer *lexer, uint8_t byte)
{
    bool first = lexer->length == 0;

    if (first && byte == 'M')
        return enter(lexer, OLD_MOUSE);
    append(lexer, byte);
    if (byte < '@' || (first && byte == '['))
        return nothing;
    lexer->state = GROUND;
    return lexer->length < DECODER_BODY_SIZE ? sequence_of_csi((const char *)lexer->body) : nothing;
}

static struct escape_sequence in_ss3(struct lexer *lexer, uint8_t byte)
{
    if (byte < '@')
        return nothing;
    lexer->state = GROUND;
    return sequence_of_ss3((char)byte);
}

static struct escape_sequence in_old_mouse(struct lexer *lexer, uint8_t byte)
{
    append(lexer, byte);
    if (lexer->length < 3)
        return nothing;
    lexer->state = GROUND;
    return sequence_of_old_mouse(lexer->body);
}

static struct escape_sequence in_utf8(struct lexer *lexer, uint8_t byte)
{
    const char *text = (const char *)lexer->body;
    int needed = lexer->body[0] >= 0xf0 ? 4 : lexer->body[0] >= 0xe0 ? 3 : 2;

    if ((byte & 0xc0) != 0x80)
        return in_ground(lexer, byte);
    append(lexer, byte);
    if (lexer->length < needed)
        return nothing;
    lexer->state = GROUND;
    return sequence_of_character(text_next(&text));
}

static struct escape_sequence in_string(struct lexer *lexer, uint8_t byte)
{
    if (byte == '\a' || byte == ESC) {
        bool empty = lexer->length == 0;

        enter(lexer, byte == ESC ? STRING_ESCAPE : GROUND);
        return empty ? nothing : sequence_of_string((const char *)lexer->body);
    }
    append(lexer, byte);
    return nothing;
}

static struct escape_sequence lex(struct decoder *decoder, struct lexer *lexer, uint8_t byte)
{
    bool ends_string = lexer->state == STRING && (byte == '\a' || byte == ESC);

    /* A control character is never part of a sequence, so Ctrl-C always gets through. */
    if (lexer->state == ESCAPE && (byte < ' ' || byte >= 0x7f)) {
        deliver(decoder, sequence_of_character(ESC));
        return in_ground(lexer, byte);
    }
    if (byte < ' ' && !ends_string)
        return in_ground(lexer, byte);

    switch ((enum state)lexer->state) {
    case GROUND:
        break;
    case ESCAPE:
    case LATE_ESCAPE:
        return in_escape(lexer, byte);
    case CSI:
        return in_csi(lexer, byte);
    case SS3:
        return in_ss3(lexer, byte);
    case OLD_MOUSE:
        return in_old_mouse(lexer, byte);
    case STRING:
        return in_string(lexer, byte);
    case STRING_ESCAPE:
        return byte == '\\' ? enter(lexer, GROUND) : in_escape(lexer, byte);
    case UTF8:
        return in_utf8(lexer, byte);
    }
    return in_ground(lexer, byte);
}

/* After a silence, what was left unfinished must not swallow the next key. */
static void drop_unfinished(struct decoder *decoder, int64_t now_ms)
{
    int64_t silence = now_ms - decoder->last_ms;
    bool bare_string = decoder->outer.state == STRING && decoder->outer.length == 0;

    if (silence >= (bare_string ? DECODER_ESCAPE_MS : DECODER_TIMEOUT_MS) &&
        decoder->outer.state != ESCAPE)
        decoder->outer.state = GROUND;
    if (silence >= DECODER_TIMEOUT_MS) {
        if (decoder->wrapped.state != ESCAPE)
            decoder->wrapped.state = GROUND;
        decoder->pasting = false;
        decoder->windows_key = 0;
    }
}

/* Windows reports repeats as presses. Where releases come, a press without one is a repeat. */
static void mark_repeat(struct decoder *decoder, struct escape_sequence *sequence)
{
    bool same = decoder->windows_key == sequence->number;

    if (sequence->input.stroke == STROKE_PRESS) {
        sequence->input.stroke = same && decoder->seen_release ? STROKE_REPEAT : STROKE_PRESS;
        decoder->windows_key = sequence->number;
    } else if (same) {
        decoder->windows_key = 0;
    }
}

void decoder_feed(struct decoder *decoder, const void *bytes, size_t count, int64_t now_ms)
{
    const uint8_t *next = bytes;

    decoder->after_return &= now_ms - decoder->last_ms < DECODER_ESCAPE_MS;
    drop_unfinished(decoder, now_ms);
    if (count == 1 && *next == CTRL_C) /* typed, then, and a way out of a paste that never ends */
        decoder->pasting = false;
    for (size_t i = 0; i < count; i++) {
        bool ends_enter = decoder->after_return && next[i] == '\n'; /* CR LF is one key */

        decoder->after_return = next[i] == '\r';
        if (ends_enter)
            continue;

        struct escape_sequence sequence = lex(decoder, &decoder->outer, next[i]);

        if (sequence.type == SEQUENCE_INPUT && sequence.number != 0)
            mark_repeat(decoder, &sequence);
        if (sequence.type == SEQUENCE_WRAPPED)
            sequence = lex(decoder, &decoder->wrapped, (uint8_t)sequence.number);
        deliver(decoder, sequence);
    }
    decoder->last_ms = now_ms;
}

int64_t decoder_deadline(const struct decoder *decoder)
{
    /* The rest of a wrapped arrow may be arriving in the outer sequence. */
    bool lone_escape = decoder->outer.state == ESCAPE ||
                       (decoder->wrapped.state == ESCAPE && decoder->outer.state != CSI);

    return lone_escape ? decoder->last_ms + DECODER_ESCAPE_MS : TIME_NEVER;
}

void decoder_expire(struct decoder *decoder, int64_t now_ms)
{
    if (now_ms < decoder_deadline(decoder))
        return;

    struct lexer *lexer = decoder->outer.state == ESCAPE ? &decoder->outer : &decoder->wrapped;

    lexer->state = LATE_ESCAPE;
    deliver(decoder, sequence_of_character(ESC));
}
