"""Runs a program on a pseudo-terminal, types at it and reads its screen as a person would."""
import contextlib
import fcntl
import os
import pathlib
import select
import signal
import struct
import subprocess
import termios
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from emulator import MODES_AT_REST, SYNCHRONISED, WIN32_INPUT, Emulator

SOURCE = pathlib.Path(os.environ.get('BOOM_SOURCE', pathlib.Path(__file__).parents[2])).resolve()
BUILD = pathlib.Path(os.environ.get('BOOM_BUILD', SOURCE / 'build')).resolve()
BOOM, BOOMD, BOOM_JAM = (str(BUILD / name) for name in ('boom', 'boomd', 'boom-jam'))

PATIENCE = 90  # seconds: long enough for a loaded machine, and only ever spent by a failing test

UP, DOWN, RIGHT, LEFT = '\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'
ENTER, ESC, SPACE, TAB, BACKSPACE = '\r', '\x1b', ' ', '\t', '\x7f'
CTRL_C, CTRL_Z = '\x03', '\x1a'

ASK_STATUS = b'\x1b[5n'
LEFT_ALONE = 1  # seconds without a read; a server takes three for a terminal that has stalled

WINDOWS_KEYS = {UP: 38, DOWN: 40, LEFT: 37, RIGHT: 39, CTRL_C: 67}


def environment(home, **changes):
    """A small environment whose files all lie in `home`. A change to None removes a variable."""
    env = {name: value for name, value in os.environ.items()
           if name == 'PATH' or name.endswith('SAN_OPTIONS')}
    env.update(HOME=home, XDG_CONFIG_HOME=f'{home}/config', XDG_DATA_HOME=f'{home}/data',
               TERM='xterm-256color', LANG='C.UTF-8', USER='tester', SDL_AUDIODRIVER='dummy')
    env.update(changes)
    return {name: str(value) for name, value in env.items() if value is not None}


def built_with(library):
    """Whether configure found an optional library, by its name in config.h."""
    return f'#define HAVE_{library} ' in (BUILD / 'config.h').read_text()


def _take_terminal():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP, signal.SIGTSTP):
        signal.signal(number, signal.SIG_DFL)


class Terminal:
    """The screen changes only while a method waits. See Emulator for `kind`."""

    def __init__(self, command, env, size=(80, 24), kind='plain', cwd=None, emulator=Emulator):
        self.raw = bytearray()  # all that the program has written
        self.emulator = emulator(*size, kind, lambda text: self.send(text))
        self._lock = threading.Lock()  # guards the reading of `master`, and the next three
        self._read_at = time.monotonic()
        self._kept, self._kept_to_show = b'', b''  # by keep_answering()
        self.master, self.slave = os.openpty()
        self.resize(*size)
        self._line_settings = termios.tcgetattr(self.slave)
        self.process = subprocess.Popen(
            [str(word) for word in command], stdin=self.slave, stdout=self.slave, stderr=self.slave,
            env=env, cwd=cwd, start_new_session=True, preexec_fn=_take_terminal)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.hang_up()
        try:
            self.process.wait(3)
        except subprocess.TimeoutExpired:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def hang_up(self):
        """The terminal vanishes, as when its window is closed."""
        with self._lock:
            if self.master is not None:
                os.close(self.master)
                os.close(self.slave)
                self.master = None

    def keep_answering(self):
        """Answers a server's questions, as a real terminal would, while the test is busy elsewhere.

        The player would else count as absent on a slow machine. Returns itself.
        """
        def answer():
            while self.master is not None:
                time.sleep(LEFT_ALONE / 4)
                with self._lock:
                    if self.master is not None and time.monotonic() - self._read_at > LEFT_ALONE:
                        self._keep_output()

        threading.Thread(target=answer, daemon=True).start()
        return self

    def _keep_output(self):
        while select.select([self.master], [], [], 0)[0]:
            data = os.read(self.master, 65536)
            self._kept += data
            self._kept_to_show += data.replace(ASK_STATUS, b'')
            for _ in range(data.count(ASK_STATUS)):
                self.emulator.answer_status()
        self._read_at = time.monotonic()

    # Acting

    def send(self, *texts):
        """Sends text or bytes just as they are."""
        for text in texts:
            data = text.encode() if isinstance(text, str) else text
            while data and self.master is not None:
                data = data[os.write(self.master, data):]

    @contextlib.contextmanager
    def input_delayed(self, seconds):
        """Meanwhile keys and answers arrive late, as over a link with that round trip."""
        send_now = self.send

        def send_at(due, texts):
            time.sleep(max(due - time.monotonic(), 0))
            send_now(*texts)

        with ThreadPoolExecutor(1) as link:
            self.send = lambda *texts: link.submit(send_at, time.monotonic() + seconds, texts)
            try:
                yield
            finally:
                del self.send

    def press(self, *keys):
        """Taps keys, in whatever encoding the program has asked for."""
        for key in keys:
            self.key_down(key)
            self.key_up(key)
            if key == ESC:  # or it would run into the next key, and mean Alt
                self.pump(0.15)

    def key_down(self, key):
        self.send(self._encode(key, True))

    def key_up(self, key):
        self.send(self._encode(key, False))

    def _encode(self, key, down):
        if self.emulator.kitty_flags:
            event = 1 if down else 3
            if len(key) > 1:
                return f'\x1b[1;1:{event}{key[-1]}'
            return f'\x1b[99;5:{event}u' if key == CTRL_C else f'\x1b[{ord(key)};1:{event}u'
        if self.emulator.kind == 'windows' and WIN32_INPUT in self.emulator.modes:
            code = WINDOWS_KEYS.get(key) or (191 if key in './?' else ord(key.upper()))
            character, state = ord(key) if len(key) == 1 else 0, 8 if key == CTRL_C else 0
            return f'\x1b[{code};0;{character};{int(down)};{state};1_'
        return key if down else ''

    def click(self, x, y):
        """Clicks a cell, counted from 0."""
        self.send(f'\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m')

    def resize(self, columns, rows, pixels=(0, 0)):
        self.emulator.screen.resize(min(max(rows, 1), 200), min(max(columns, 1), 512))
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack('HHHH', rows, columns, *pixels))

    # Waiting

    def _read(self, timeout):
        with self._lock:
            data, shown = self._kept, self._kept_to_show
            self._kept = self._kept_to_show = b''
            if not data and select.select([self.master], [], [], max(timeout, 0))[0]:
                data = shown = os.read(self.master, 65536)
            self.raw += data
            self.emulator.feed(shown)
            self._read_at = time.monotonic()
        return bool(data)

    def pump(self, seconds):
        """Reads for a while, and returns how many bytes came. Prefer waiting for a condition."""
        before, deadline = len(self.raw), time.monotonic() + seconds
        while time.monotonic() < deadline:
            self._read(deadline - time.monotonic())
        return len(self.raw) - before

    def wait(self, condition, what='the condition', timeout=PATIENCE):
        """Reads until `condition()` is true, and returns its value."""
        deadline = time.monotonic() + timeout
        while True:
            ended = self.process.poll() is not None
            for _ in range(16):  # a frame may come in pieces
                if not self._read(0):
                    break
            with self._lock:
                drained = not self._kept and not select.select([self.master], [], [], 0)[0]
            result = SYNCHRONISED not in self.emulator.modes and condition()
            if result:
                return result
            assert not (ended and drained), \
                f'exited with {self.process.returncode} before {what}:\n{self.text}'
            assert time.monotonic() < deadline, f'gave up waiting for {what}:\n{self.text}'
            self._read(0.02)

    def wait_for(self, *texts, timeout=PATIENCE):
        """Waits until all of `texts` are on the screen."""
        self.wait(lambda: all(text in self.text for text in texts), repr(texts), timeout)

    def wait_gone(self, text, timeout=PATIENCE):
        self.wait(lambda: text not in self.text, f'{text!r} to go', timeout)

    def wait_still(self, seconds=0.3):
        """Waits until the program has drawn something, and then been silent for `seconds`."""
        self.wait(lambda: self.text.strip() and not self._read(seconds), 'a still screen')

    def wait_exit(self, timeout=PATIENCE):
        """Returns the status, which is negative for a signal."""
        self.wait(lambda: self.process.poll() is not None and not self._read(0), 'exit', timeout)
        return self.process.returncode

    # Looking

    @property
    def size(self):
        return self.emulator.screen.columns, self.emulator.screen.lines

    @property
    def lines(self):
        columns, rows = self.size
        lines = (self.emulator.screen.buffer[y] for y in range(rows))
        return [''.join([line[x].data for x in range(columns)]) for line in lines]

    @property
    def text(self):
        return '\n'.join(line.rstrip() for line in self.lines)

    def find(self, text):
        """The cell (x, y) where `text` begins, or None."""
        for y, line in enumerate(self.lines):
            if text in line:
                cells = [self.cell(x, y).data for x in range(self.size[0])]
                return next(x for x, first in enumerate(cells)
                            if first and ''.join(cells[x:]).startswith(text)), y
        return None

    def cell(self, x, y):
        """pyte's Char: data, bold, reverse, and fg and bg as xterm's indexes or 'default'."""
        return self.emulator.screen.buffer[y][x]

    def pixel(self, x, y):
        """The colour of half a cell: `y` counts half rows."""
        cell = self.cell(x, y // 2)
        inked = cell.data in ('█', '▄' if y % 2 else '▀')
        return cell.fg if inked != cell.reverse else cell.bg

    def pixels(self):
        columns, rows = self.size
        return [[self.pixel(x, y) for x in range(columns)] for y in range(2 * rows)]

    def colours(self):
        """Every colour on the screen."""
        columns, rows = self.size
        cells = [self.cell(x, y) for y in range(rows) for x in range(columns)]
        return {cell.bg for cell in cells} | {cell.fg for cell in cells if cell.data != ' '}

    def unread_input(self):
        """What a shell would be given, were it to read the terminal now."""
        settings = termios.tcgetattr(self.slave)
        raw = settings[:6] + [list(settings[6])]
        raw[3] &= ~termios.ICANON
        raw[6][termios.VMIN], raw[6][termios.VTIME] = 0, 1
        termios.tcsetattr(self.slave, termios.TCSANOW, raw)
        data = os.read(self.slave, 4096)
        termios.tcsetattr(self.slave, termios.TCSANOW, settings)
        return data

    def assert_restored(self):
        """The terminal is as the program found it."""
        screen = self.emulator.screen
        assert self.emulator.modes == MODES_AT_REST, self.emulator.modes
        assert not self.emulator.kitty_flags
        assert screen.cursor.attrs == screen.default_char
        assert termios.tcgetattr(self.slave) == self._line_settings
