"""usage: join.py [cost | keys | aim]...

What `boom join` costs and how it feels, each against a baseline from the same run.

cost  Real clients run laps of laps.map, first by plain ssh and then by `boom join`. Bytes are those
      that ssh reads, so they include SSH's own framing.
keys  The time from a key to one's own character being shown a column further, in ASCII.
aim   The trial of aim.py.
"""
import asyncio
import contextlib
import dataclasses
import fcntl
import os
import pathlib
import random
import select
import statistics
import struct
import sys
import termios
import time
from collections.abc import AsyncIterator, Callable

import aim
import rig
import traffic
from delay_proxy import delay_proxy

PLAYERS = 12
WARM_UP_SECONDS, COST_SECONDS = 8, 20
LAP_KEY_SECONDS, KEYS_A_SIDE = 0.42, 4
ROUND_TRIPS_MS = 80, 150, 250
STEP_RIGHT, STEP_LEFT = b'\033[1;2C', b'\033[1;2D'
KEY_SAMPLES = 50
YARD = f'{rig.HERE}/aim.map', f'{rig.HERE}/aim.ini'

Way = Callable[[rig.Server], list[str]]


def by_ssh(server: rig.Server) -> list[str]:
    program, *arguments = server.ssh('play')
    return [program, '-t', *arguments]


def by_join(server: rig.Server) -> list[str]:
    return server.boom('join', 'play', '--no-sound')


def locally(_: rig.Server) -> list[str]:
    return [str(rig.BUILD / 'boom'), 'battle', '--bots', 'idle', '--map', YARD[0],
            '--rules', YARD[1], '--no-sound']


def wire_bytes(terminal: rig.Terminal) -> int:
    pid = terminal.process.pid
    children = pathlib.Path(f'/proc/{pid}/task/{pid}/children').read_text().split()
    return traffic.bytes_read(int(children[0]) if children else pid)


def run_laps(terminals: list[rig.Terminal], keys: dict[int, int], seconds: int) -> None:
    """As the crowd does. `keys` counts those that each terminal has had in this round."""
    for _ in range(int(seconds / LAP_KEY_SECONDS)):
        for terminal in terminals:
            side, nth = divmod(keys[terminal.fd], KEYS_A_SIDE)
            terminal.type(b' ' * (nth == 0 and side > 2) + b'awds'[side % 4:][:1])
            keys[terminal.fd] += 1
        until = time.monotonic() + LAP_KEY_SECONDS
        while (left := until - time.monotonic()) > 0:
            for fd in select.select(list(keys), [], [], left)[0]:
                if b'Get ready' in os.read(fd, 65536):
                    keys[fd] = 0


def measure_cost(way: Way) -> tuple[float, float, float]:
    """For each player: KB/s, % of a core, and MB."""
    with rig.boomd(*rig.LAPS) as server, contextlib.ExitStack() as stack:
        terminals = [stack.enter_context(rig.Terminal(way(server), server.folder))
                     for _ in range(PLAYERS)]
        keys = {terminal.fd: 0 for terminal in terminals}
        run_laps(terminals, keys, WARM_UP_SECONDS)
        began, first, before = time.monotonic(), rig.cost_of(server.pid), sum(map(wire_bytes,
                                                                                  terminals))
        run_laps(terminals, keys, COST_SECONDS)
        last, count = rig.cost_of(server.pid), sum(map(wire_bytes, terminals)) - before
        player_seconds = (time.monotonic() - began) * PLAYERS
        assert server.status()['playing'] == PLAYERS, 'some players were lost'
    return (count / player_seconds / 1000,
            100 * (last.cpu_seconds - first.cpu_seconds) / player_seconds, last.pss_mb / PLAYERS)


def print_cost() -> None:
    plain, joined = measure_cost(by_ssh), measure_cost(by_join)
    print('each player    KB/s  % core  MB PSS')
    for name, row in ('plain ssh', plain), ('boom join', joined):
        print(f'{name:11}', *(f'{figure:7.2f}' for figure in row))
    print(f'CPU of boom join, to that of plain ssh: {joined[1] / plain[1]:.2f}')


@contextlib.asynccontextmanager
async def in_the_yard(way: Way, round_trip_ms: int) -> AsyncIterator[aim.Screen]:
    outer, inner = os.openpty()
    fcntl.ioctl(inner, termios.TIOCSWINSZ, struct.pack('4H', 24, 80, 0, 0))
    screen = aim.Screen(outer, True)
    asyncio.get_running_loop().add_reader(outer, screen.read)
    with rig.boomd('quick-bots=idle', 'quick-seats=2', f'quick-map={YARD[0]}',
                   f'quick-rules={YARD[1]}') as server:
        async with delay_proxy(server.port, round_trip_ms, aim.JITTER_MS) as port:
            process = await asyncio.create_subprocess_exec(
                *way(dataclasses.replace(server, port=port)), stdin=inner, stdout=inner,
                stderr=inner, env={'PATH': os.defpath, 'TERM': 'vt100', 'HOME': str(server.folder)})
            try:
                yield screen
            finally:
                process.terminate()
                await process.wait()


async def time_keys(way: Way, round_trip_ms: int) -> list[float]:
    """Takes single steps to and fro, at random moments of a tick."""
    delays = []
    async with in_the_yard(way, round_trip_ms) as screen:
        await screen.until(lambda: screen.cells('Get ready'))
        await screen.until(lambda: not screen.cells('Get ready'))
        await asyncio.sleep(2)
        start = screen.cells('@1')[0][0]
        for n in range(KEY_SAMPLES):
            await asyncio.sleep(random.uniform(0.7, 0.75))
            await screen.runner()
            place, pressed = screen.cells('@1'), time.monotonic()
            screen.press(STEP_LEFT if n % 2 else STEP_RIGHT)
            await screen.until(lambda: screen.cells('@1') not in ([], place))
            assert abs(screen.cells('@1')[0][0] - start) <= 2, 'the character is running on'
            delays.append(1000 * (time.monotonic() - pressed))
    return delays


async def print_keys() -> None:
    rows: list[tuple[str, Way, int]] = [('local game', locally, 0), ('plain ssh', by_ssh, 150)]
    rows += [('boom join', by_join, ms) for ms in ROUND_TRIPS_MS]
    results = await asyncio.gather(*(time_keys(way, ms) for _, way, ms in rows))
    print('key to moving  round trip, ms  median, ms  to local')
    for (name, _, ms), delays in zip(rows, results):
        median = statistics.median(delays)
        print(f'{name:13} {ms:15} {median:11.0f} '
              f'{median / statistics.median(results[0]):9.2f}')


async def tally_aim(round_trip_ms: int) -> aim.Tally:
    async with in_the_yard(by_join, round_trip_ms) as screen:
        return await aim.run_laps(screen)


async def print_aim() -> None:
    print('boom join, on the tile shown:')
    for ms, tally in zip(ROUND_TRIPS_MS, await asyncio.gather(*map(tally_aim, ROUND_TRIPS_MS))):
        print(f'{ms:4} ms', *(f'  {kind} {tally[kind, True]} of '
                              f'{tally[kind, True] + tally[kind, False]}' for kind in aim.KINDS))


def main() -> None:
    parts: dict[str, Callable[[], None]] = {
        'cost': print_cost,
        'keys': lambda: asyncio.run(print_keys()),
        'aim': lambda: asyncio.run(print_aim()),
    }
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(__doc__)
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == '__main__':
    main()
