"""A terminal emulator: pyte, and what it lacks of a real terminal.

pyte knows no alternate screen, REP, SU or SD, misreads some private sequences and answers no
questions, so control sequences are sorted here before it sees them.
"""
import codecs
import copy
import re
import unicodedata

import pyte

SEQUENCE = re.compile(r'\x1b\[([<=>?]?)([0-9;:]*)([ -/]*)([@-~])')
UNFINISHED = re.compile(r'\x1b(\[[0-?]*[ -/]*)?\Z')
PADDING = re.compile(r'[\x00\x18]')

ALTERNATE_SCREEN, SYNCHRONISED, WIN32_INPUT = 1049, 2026, 9001
MODES_AT_REST = frozenset({7, 25})  # wrapping, and a visible cursor


class Screen(pyte.Screen):
    """Keeps a colour as its index, where pyte would keep a name."""

    FLAGS = {1: ('bold', True), 22: ('bold', False), 4: ('underscore', True),
             24: ('underscore', False), 7: ('reverse', True), 27: ('reverse', False)}
    COLOURS = {30: ('fg', 0), 40: ('bg', 0), 90: ('fg', 8), 100: ('bg', 8)}

    def select_graphic_rendition(self, *codes):
        attrs, codes = self.cursor.attrs, list(codes or [0])
        while codes:
            code = codes.pop(0)
            side, first = self.COLOURS.get(code - code % 10, (None, 0))
            if code == 0:
                attrs = self.default_char
            elif code in self.FLAGS:
                attrs = attrs._replace(**dict([self.FLAGS[code]]))
            elif side and code % 10 == 8:
                assert codes[0] == 5, 'only indexed colours are expected'
                attrs, codes = attrs._replace(**{side: codes[1]}), codes[2:]
            elif side:
                colour = 'default' if code % 10 == 9 else first + code % 10
                attrs = attrs._replace(**{side: colour})
        self.cursor.attrs = attrs


class Emulator:
    """`kind` says what it answers: 'plain' (as xterm), 'kitty', 'windows' or 'mute' (nothing).

    'narrow' is 'plain' that also says where its cursor is. So is 'wide', which draws characters
    of ambiguous width in two columns, as xterm -cjk_width does.
    """

    def __init__(self, columns, rows, kind, reply):
        self.screen = Screen(columns, rows)
        self.kind = kind
        self.modes = set(MODES_AT_REST)  # the private modes that are on
        self.kitty_flags = []            # the stack of kitty's keyboard modes
        self.bells = 0
        self._reply = reply
        self._stream = pyte.Stream(self.screen)
        self._decoder = codecs.getincrementaldecoder('utf-8')('replace')
        self._pending = ''
        self._last = ' '
        self._main_screen = None

    def feed(self, data):
        text = self._pending + self._decoder.decode(data)
        cut = UNFINISHED.search(text)
        end = cut.start() if cut else len(text)
        text, self._pending, at = text[:end], text[end:], 0
        for match in SEQUENCE.finditer(text):
            self._draw(text[at:match.start()])
            self._control(match)
            at = match.end()
        self._draw(text[at:])

    def answer_status(self):
        """Takes a request for the terminal's status, ahead of whatever is yet to be fed."""
        self._control(SEQUENCE.match('\x1b[5n'))

    def _draw(self, text):
        if text:
            self.bells += text.count('\a')
            if self.kind == 'wide':
                text = ''.join(c + ' ' * (unicodedata.east_asian_width(c) == 'A') for c in text)
            self._stream.feed(PADDING.sub('', text))
            self._last = text[-1]

    def _control(self, match):
        private, digits, between, final = match.groups()
        numbers = [int(n or 0) for n in re.split('[;:]', digits)]
        form = private + between + final
        if form == 'm':
            self.screen.select_graphic_rendition(*numbers)
        elif form in ('?h', '?l'):
            for mode in numbers:
                self._set_mode(mode, final == 'h')
        elif form in ('c', 'n', '?u', '?$p'):
            self._answer(form, numbers[0])
        elif form == '>u' and self.kind == 'kitty':
            self.kitty_flags.append(numbers[0])
        elif form == '<u':
            del self.kitty_flags[-1:]
        elif form == 'b':
            self._stream.feed(self._last * max(numbers[0], 1))
        elif form in ('S', 'T'):
            self._scroll(final == 'S', max(numbers[0], 1))
        elif form == final:
            self._stream.feed(match.group())

    def _answer(self, form, number):
        known = {'kitty': {SYNCHRONISED}, 'windows': {SYNCHRONISED, WIN32_INPUT}}.get(self.kind, ())
        if self.kind == 'mute':
            return
        if form == 'c':
            self._reply('\x1b[?62;22c')
        elif form == 'n' and number == 5:
            self._reply('\x1b[0n')
        elif form == 'n' and number == 6 and self.kind in ('narrow', 'wide'):
            self._reply(f'\x1b[{self.screen.cursor.y + 1};{self.screen.cursor.x + 1}R')
        elif form == '?u' and self.kind == 'kitty':
            self._reply(f'\x1b[?{(self.kitty_flags or [0])[-1]}u')
        elif form == '?$p':
            self._reply(f'\x1b[?{number};{2 if number in known else 0}$y')

    def _set_mode(self, mode, on):
        if mode == ALTERNATE_SCREEN and on != (mode in self.modes):
            self._switch_screen(on)
        if mode in MODES_AT_REST:
            (self.screen.set_mode if on else self.screen.reset_mode)(mode, private=True)
        (self.modes.add if on else self.modes.discard)(mode)

    def _switch_screen(self, alternate):
        screen = self.screen
        if alternate:
            self._main_screen = dict(screen.buffer), copy.copy(screen.cursor)
        screen.buffer.clear()
        if not alternate:
            lines, screen.cursor = self._main_screen
            screen.buffer.update(lines)

    def _scroll(self, up, count):
        screen = self.screen
        top, bottom = screen.margins or (0, screen.lines - 1)
        row, screen.cursor.y = screen.cursor.y, bottom if up else top
        for _ in range(count):
            (screen.index if up else screen.reverse_index)()
        screen.cursor.y = row
