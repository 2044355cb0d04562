"""usage: join.py [cost | keys]...

What `boom join` costs and how it feels, each against a baseline from the same run.

cost  Real clients run laps of laps.map, first by plain ssh and then by `boom join`. Bytes are those
      that ssh reads, so they include SSH's own framing.
keys  The time from a key to one's own character being shown a column further, in ASCII.
"""
import asyncio
import contextlib
import os
import pathlib
import random
import select
import statistics
import sys
import time
from collections.abc import Callable

import aim
import rig
import traffic

PLAYERS = 12
WARM_UP_SECONDS, COST_SECONDS = 8, 20
LAP_KEY_SECONDS, KEYS_A_SIDE = 0.42, 4
ROUND_TRIPS_MS = 80, 150, 250
STEP_RIGHT, STEP_LEFT = b'\033[1;2C', b'\033[1;2D'
KEY_SAMPLES = 50


def locally(_: rig.Server) -> list[str]:
    return [str(rig.BUILD / 'boom'), 'battle', '--bots', 'idle', '--map', aim.MAP,
            '--rules', aim.RULES, '--no-sound']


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


def measure_cost(way: rig.Way) -> tuple[float, float, float]:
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
    plain, joined = measure_cost(rig.by_ssh), measure_cost(rig.by_join)
    print('each player    KB/s  % core  MB PSS')
    for name, row in ('plain ssh', plain), ('boom join', joined):
        print(f'{name:11}', *(f'{figure:7.2f}' for figure in row))
    print(f'CPU of boom join, to that of plain ssh: {joined[1] / plain[1]:.2f}')


async def time_keys(screen: aim.Screen) -> list[float]:
    """Takes single steps to and fro, at random moments of a tick."""
    delays = []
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
    rows: list[tuple[str, rig.Way, int]] = [('local game', locally, 0),
                                            ('plain ssh', rig.by_ssh, 150)]
    rows += [('boom join', rig.by_join, ms) for ms in ROUND_TRIPS_MS]
    # Stopping a server holds up this loop and the proxies in it, so none stops until all are timed.
    async with contextlib.AsyncExitStack() as stack:
        screens = [await stack.enter_async_context(aim.in_the_yard(way, ms)) for _, way, ms in rows]
        results = await asyncio.gather(*map(time_keys, screens))
    print('key to moving  round trip, ms  median, ms  to local')
    for (name, _, ms), delays in zip(rows, results):
        median = statistics.median(delays)
        print(f'{name:13} {ms:15} {median:11.0f} '
              f'{median / statistics.median(results[0]):9.2f}')


def main() -> None:
    parts: dict[str, Callable[[], None]] = {
        'cost': print_cost,
        'keys': lambda: asyncio.run(print_keys()),
    }
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(__doc__)
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == '__main__':
    main()
