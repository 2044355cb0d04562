"""usage: aim.py [ROUND_TRIP_MS]...

How often a bomb, a turn and a stop act on the tile that the screen showed when the key was pressed,
through a delaying proxy. A runner laps an open yard, where every tile is a junction.
Going down it and going up, the runner drops a bomb and then turns or stops, each at a random moment
of its passage over a tile. In ASCII a tile is one row, so there is no doubt which one is shown.
A stop is for the next centre, so that key is pressed in the first half of the passage.

The rows without drawing ahead use a terminal that answers no questions, so it is given no lead.
"""
# mypy: no-warn-unused-ignores
import asyncio
import collections
import concurrent.futures
import contextlib
import dataclasses
import fcntl
import os
import random
import struct
import sys
import termios
import time
from collections.abc import AsyncIterator, Callable

import pyte  # type: ignore[import]  # older versions have no annotations

import rig
from delay_proxy import delay_proxy

JITTER_MS = 20
TRIALS = 40
PATIENCE_SECONDS = 30
TILE_SECONDS = 0.3
SETTLE_SECONDS = 0.9  # by then the screen shows what the hub did, and no prediction of it
NEAR, MIDDLE, FAR = 3, 7, 11  # columns and rows of the lap
KINDS = 'bombs', 'turns', 'stops'
MAP, RULES = f'{rig.HERE}/aim.map', f'{rig.HERE}/aim.ini'

# The way to play, whether the terminal answers, and how many run at each round trip.
CLIENTS = {
    'plain ssh': (rig.by_ssh, True, 2),
    'ssh, not drawn ahead': (rig.by_ssh, False, 1),
    'boom join': (rig.by_join, True, 1),
}

Tile = tuple[int, int]
Tally = collections.Counter[tuple[str, bool]]


@dataclasses.dataclass
class Side:
    key: bytes
    axis: int
    sign: int
    end: int


ACROSS = Side(b'd', 0, 1, MIDDLE), Side(b'a', 0, -1, NEAR)
ALONG = Side(b's', 1, 1, FAR), Side(b'w', 1, -1, NEAR)


class Screen:
    """A VT100 on a pty. The game draws it in ASCII, two columns to a tile."""

    def __init__(self, fd: int, answers: bool):
        self.fd = fd
        self.emulator = pyte.Screen(80, 24)
        if answers:
            self.emulator.write_process_input = lambda answer: self.press(answer.encode())
        self.stream = pyte.ByteStream(self.emulator)
        self.changed = asyncio.Event()
        self.home = 0, 0  # the cell of the runner's start

    def press(self, key: bytes) -> None:
        os.write(self.fd, key)

    def read(self) -> None:
        self.stream.feed(os.read(self.fd, 65536).replace(b'\0', b''))
        self.changed.set()

    def cells(self, text: str) -> list[tuple[int, int]]:
        return [(x, y) for y, line in self.emulator.buffer.items() for x, cell in line.items()
                if cell.data == text[0]
                and all(i + x in line and line[i + x].data == c for i, c in enumerate(text))]

    def tiles(self, text: str) -> list[Tile]:
        return [(NEAR + (x - self.home[0] + 1) // 2, NEAR + y - self.home[1])
                for x, y in self.cells(text)]

    async def until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            self.changed.clear()
            await asyncio.wait_for(self.changed.wait(), deadline - time.monotonic())

    async def runner(self) -> Tile:
        await self.until(lambda: self.cells('@1'))
        return self.tiles('@1')[0]

    async def press_on(self, side: Side, place: int, key: bytes, within: float) -> Tile:
        """Presses a key soon after the runner is shown at a place. Returns the tile then shown."""
        await self.until(lambda: any((tile[side.axis] - place) * side.sign >= 0
                                     for tile in self.tiles('@1')))
        await asyncio.sleep(random.uniform(0, within))
        shown = await self.runner()
        self.press(key)
        return shown


async def run_side(screen: Screen, side: Side, next_side: Side, stops: bool, tally: Tally) -> None:
    bomb = await screen.press_on(side, MIDDLE, b' ', TILE_SECONDS)
    if stops:
        shown = await screen.press_on(side, side.end, b'e', TILE_SECONDS / 2)
    else:
        shown = await screen.press_on(side, side.end, next_side.key, TILE_SECONDS)
    await asyncio.sleep(SETTLE_SECONDS)
    tally['bombs', bomb in screen.tiles('()')] += 1
    tally['stops' if stops else 'turns',
          (await screen.runner())[side.axis] == shown[side.axis]] += 1
    if stops:
        screen.press(next_side.key)


async def run_laps(screen: Screen) -> Tally:
    tally = Tally()
    await screen.until(lambda: screen.cells('Get ready'))
    await screen.until(lambda: not screen.cells('Get ready'))
    await asyncio.sleep(2)
    screen.home = screen.cells('@1')[0]
    screen.press(ACROSS[0].key)
    for n in range(TRIALS):
        across, along = ACROSS[n % 2], ALONG[n % 2]
        await screen.press_on(across, across.end, along.key, 0)
        await run_side(screen, along, ACROSS[(n + 1) % 2], n % 4 >= 2, tally)
    return tally


@contextlib.asynccontextmanager
async def in_the_yard(way: rig.Way, round_trip_ms: int,
                      answers: bool = True) -> AsyncIterator[Screen]:
    outer, inner = os.openpty()
    fcntl.ioctl(inner, termios.TIOCSWINSZ, struct.pack('4H', 24, 80, 0, 0))
    screen = Screen(outer, answers)
    asyncio.get_running_loop().add_reader(outer, screen.read)
    with rig.boomd('quick-bots=idle', 'quick-seats=2', f'quick-map={MAP}',
                   f'quick-rules={RULES}') as server:
        async with delay_proxy(server.port, round_trip_ms, min(JITTER_MS, round_trip_ms)) as port:
            process = await asyncio.create_subprocess_exec(
                *way(dataclasses.replace(server, port=port)), stdin=inner, stdout=inner,
                stderr=inner, env={'PATH': os.defpath, 'TERM': 'vt100', 'HOME': str(server.folder)})
            try:
                yield screen
            finally:
                process.terminate()
                await process.wait()


def measure(way: rig.Way, round_trip_ms: int, answers: bool) -> Tally:
    async def play() -> Tally:
        async with in_the_yard(way, round_trip_ms, answers) as screen:
            return await run_laps(screen)
    return asyncio.run(play())


def main() -> None:
    round_trips = [int(word) for word in sys.argv[1:]] or [0, 80, 150, 250]
    rows = [(title, ms) for title in CLIENTS for ms in round_trips if ms or title == 'plain ssh']
    print(f'{"client":22} round trip, ms' + ''.join(f'{kind:>14}' for kind in KINDS))
    with concurrent.futures.ProcessPoolExecutor(sum(CLIENTS[row[0]][2] for row in rows)) as pool:
        runs = {}
        for title, ms in rows:
            way, answers, runners = CLIENTS[title]
            runs[title, ms] = [pool.submit(measure, way, ms, answers) for _ in range(runners)]
        for (title, ms), futures in runs.items():
            tally = sum((future.result() for future in futures), Tally())
            shares = (f'{tally[kind, True]} of {tally[kind, True] + tally[kind, False]}'
                      for kind in KINDS)
            print(f'{title:22} {ms:14}' + ''.join(f'{share:>14}' for share in shares))


if __name__ == '__main__':
    main()
