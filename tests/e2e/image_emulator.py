"""A terminal emulator that answers questions about graphics and keeps track of images.

It is as unforgiving as the worst real terminals: only a command deletes a kitty image, only ST ends
such a command, and a sixel image that was not erased outlasts the alternate screen. The pixels
themselves are checked by tests/term/frame_output_test.c.
"""
import collections
import math
import re
import time

from emulator import Emulator

STRING = re.compile(rb'\x1b_(.*?)\x1b\\|\x1bP([^\x1b\x18]*)(?:\x1b\\|\x18|(?=\x1b[^\\]))', re.S)
UNFINISHED_STRING = re.compile(rb'\x1b([_P]|\Z)')

# The name that each terminal gives, and its device attributes.
IDENTITIES = {
    'kitty': ('kitty(0.26.5)', '62;'),
    'sixel': ('XTerm(379)', '63;1;2;4'),
    'xterm': ('XTerm(379)', '64;1;2;6'),
    'konsole': ('Konsole 22.12.3', '62;1;4'),
    'tmux': ('tmux 3.4', '62;4'),
    'nameless': (None, '62;22'),
}

# A rectangle of pixels, and how many times the window had changed when it was drawn.
Image = collections.namedtuple('Image', 'left top right bottom generation')


class ImageEmulator(Emulator):
    """`kind` is one of IDENTITIES."""

    # It ignores the questions that time a link, or a busy machine would pass for a slow link.
    can_be_timed = False

    def __init__(self, columns, rows, kind, reply):
        super().__init__(columns, rows, kind, reply)
        self.cell = (10, 20)         # in pixels
        self.generation = 0
        self.protocols = set()       # of every image command that it has been sent
        self.uploads = {}            # the size of each kitty image
        self.placements = {}
        self._abandoned = set()      # sixel images that were on a screen when it was switched
        self._unfinished = b''

    @property
    def images(self):
        """All that show."""
        return {*self.placements.values(), *self._sixel_images(), *self._abandoned}

    def _sixel_images(self):
        return {cell.fg for line in self.screen.buffer.values() for cell in line.values()
                if isinstance(cell.fg, Image)}

    def feed(self, data):
        data, at = self._unfinished + data, 0
        while (start := UNFINISHED_STRING.search(data, at)) and \
                (string := STRING.match(data, start.start())):
            super().feed(data[at:string.start()])
            if string[1] is not None:
                self._kitty(string[1].decode())
            else:
                self._sixel(string[2])
            at = string.end()
        end = start.start() if start else len(data)
        super().feed(data[at:end])
        self._unfinished = data[end:]

    def _image_at_cursor(self, x, y, width, height):
        left, top = self.screen.cursor.x * self.cell[0] + x, self.screen.cursor.y * self.cell[1] + y
        return Image(left, top, left + width, top + height, self.generation)

    def _kitty(self, command):
        self.protocols.add('kitty')
        keys = {key: int(value) if value.isdigit() else value
                for key, value in re.findall(r'(\w)=(\w+)', command[1:].partition(';')[0])}
        if '\x18' in command:  # it was cut short
            return
        if keys.get('a') == 't':
            self.uploads[keys['i']] = keys['s'], keys['v']
        elif keys.get('a') == 'p':
            width, height = self.uploads[keys['i']]
            self.placements[keys['i'], keys['p']] = self._image_at_cursor(
                keys['X'], keys['Y'], keys.get('w', width), keys.get('h', height))
        elif keys.get('d') == 'i':
            del self.placements[keys['i'], keys['p']]
        elif keys.get('d') == 'A':
            self.uploads, self.placements = {}, {}

    def _sixel(self, string):
        """The image becomes the colour of its cells, so that writing or erasing them removes it."""
        self.protocols.add('sixel')
        size = re.match(rb'[\d;]*q"1;1;(\d+);(\d+)#', string)
        if not size:  # it was cut short
            return
        image = self._image_at_cursor(0, 0, int(size[1]), int(size[2]))
        cell, cursor = self.screen.default_char._replace(fg=image), self.screen.cursor
        columns = range(cursor.x, min(math.ceil(image.right / self.cell[0]), self.screen.columns))
        for y in range(cursor.y, min(math.ceil(image.bottom / self.cell[1]), self.screen.lines)):
            self.screen.buffer[y].update(dict.fromkeys(columns, cell))

    def _switch_screen(self, alternate):
        self._abandoned |= self._sixel_images()
        super()._switch_screen(alternate)

    def _control(self, match):
        (name, attributes), (width, height) = IDENTITIES[self.kind], self.cell
        answers = {
            '[c': f'\x1b[?{attributes}c',
            '[>0q': f'\x1bP>|{name}\x1b\\' if name else '',
            '[14t': f'\x1b[4;{height * self.screen.lines};{width * self.screen.columns}t',
            '[16t': f'\x1b[6;{height};{width}t',
        }
        if match.group()[1:] in answers:
            self._reply(answers[match.group()[1:]])
        elif match.group()[1:] != '[5n' or self.can_be_timed:
            super()._control(match)


class SlowImageEmulator(ImageEmulator):
    """From its first image on, it is behind a link of 40 KB a second.

    Until then it holds back the answers by which it could be timed.
    """
    _held_answers = 0

    def _control(self, match):
        if match.group()[1:] == '[5n' and not self.can_be_timed:
            self._held_answers += 1
        super()._control(match)

    def feed(self, data):
        if self.can_be_timed:
            time.sleep(len(data) / 40_000)
        super().feed(data)
        if self.protocols and not self.can_be_timed:
            self.can_be_timed = True
            self._reply('\x1b[0n' * self._held_answers)
