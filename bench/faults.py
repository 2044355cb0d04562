"""usage: faults.py

Whether a crowd's matches stay on time while something else goes wrong. The crowd leaves one seat
free, so a misbehaving client that asks to play shares a room with three of them.
"""
import contextlib
import fcntl
import random
import signal
import socket
import sqlite3
import struct
import subprocess
import termios
import time
from collections.abc import Callable, Generator, Iterator

import rig

PLAYERS = 19
SECONDS = 8

# A fault runs one step between one `yield` and the next, and cleans up when it is closed.
Steps = Generator[None, None, None]
Fault = Callable[[rig.Server], Steps]


def nothing(server: rig.Server) -> Steps:
    while True:
        time.sleep(0.1)
        yield


@contextlib.contextmanager
def player(server: rig.Server) -> Iterator[rig.Terminal]:
    with rig.Terminal(server.ssh('-t', 'play'), server.folder) as terminal:
        terminal.ms_until(b'YOU')
        yield terminal


def stop_reading(server: rig.Server) -> Steps:
    with player(server) as terminal:
        terminal.process.send_signal(signal.SIGSTOP)
        try:
            yield from nothing(server)
        finally:
            terminal.process.send_signal(signal.SIGCONT)


def flood(server: rig.Server, keys: bytes) -> Steps:
    with subprocess.Popen(server.ssh('-tt', 'play'), env={'TERM': 'xterm-256color'}, bufsize=0,
                          stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as client:
        assert client.stdin
        try:
            while True:
                client.stdin.write(keys)
                yield
        finally:
            client.kill()


def flood_keys(server: rig.Server) -> Steps:
    return flood(server, b'wasd' * 4096)


def paste(server: rig.Server) -> Steps:
    return flood(server, b'\x1b[200~' + b'pasted text ' * 100_000 + b'\x1b[201~')


def resize(server: rig.Server) -> Steps:
    with player(server) as terminal:
        while True:
            size = struct.pack('4H', random.randint(1, 300), random.randint(1, 600), 0, 0)
            fcntl.ioctl(terminal.fd, termios.TIOCSWINSZ, size)
            terminal.process.send_signal(signal.SIGWINCH)
            terminal.bytes_within(0.002)
            yield


def send_junk(server: rig.Server) -> Steps:
    """300 connections in each second, of which half say nothing."""
    while True:
        with contextlib.ExitStack() as connections:
            for number in range(300):
                with contextlib.suppress(ConnectionError):
                    one = connections.enter_context(
                        socket.create_connection(('127.0.0.1', server.port)))
                    one.send(random.randbytes(number % 2 * 1000))
                time.sleep(1 / 300)
                yield


def vanish(server: rig.Server) -> Steps:
    while True:
        with rig.Terminal(server.ssh('-t', 'play'), server.folder) as terminal:
            terminal.bytes_within(random.uniform(0, 0.15))
            terminal.process.kill()
        yield


def lock_database(server: rig.Server) -> Steps:
    """A player with a new key has a record to be written."""
    with contextlib.closing(sqlite3.connect(server.folder / 'state/boom.db')) as other:
        other.execute('BEGIN EXCLUSIVE')
        with player(server) as terminal:
            terminal.bytes_within(2)
            assert 'locked' in str(server.status()['database'])
            while True:
                terminal.bytes_within(0.1)
                yield


FAULTS: dict[str, Fault] = {
    'none': nothing,
    'a client stops reading': stop_reading,
    'one floods keys': flood_keys,
    'one pastes megabytes': paste,
    'one resizes without end': resize,
    'junk and silent connections': send_junk,
    'clients vanish': vanish,
    'a locked database': lock_database,
}


def measure(fault: Fault) -> tuple[float, float]:
    """The share of ticks on time, and the bytes that the crowd gets in a second."""
    with rig.boomd(*rig.LAPS) as server, rig.Crowd('laps', server.port, PLAYERS) as crowd:
        crowd.warm_up()
        first_status = server.status()
        began, first = time.monotonic(), crowd.tally()
        with contextlib.closing(fault(server)) as steps:
            while time.monotonic() < began + SECONDS:
                next(steps)
            seconds, tally = time.monotonic() - began, crowd.tally().since(first)
        on_time = server.on_time_since(first_status)
    assert tally.players == PLAYERS, 'some players were lost'
    return on_time, tally.bytes / seconds


def main() -> None:
    random.seed(1)
    print(f'{"fault":28} ticks on time, %  bytes to the others, to those with none')
    baseline = 0.0
    for title, fault in FAULTS.items():
        on_time, rate = measure(fault)
        baseline = baseline or rate
        print(f'{title:28} {100 * on_time:16.2f} {rate / baseline:6.2f}', flush=True)


if __name__ == '__main__':
    main()
