"""How soon the first screen comes, what a still one costs, and how fast the simulation runs."""
import json
import os
import statistics
import subprocess
import time

import rig

RUNS = 21
SIM_RUNS = 9
STILL_SECONDS = 5
BOOM = str(rig.BUILD / 'boom')


def first_screen(title: str, command: list[str], server: rig.Server, text: bytes) -> float:
    times = []
    for _ in range(RUNS):
        with rig.Terminal(command, server.folder) as terminal:
            times.append(terminal.ms_until(text))
    print(f'{title:34} {statistics.median(times):6.1f} ms')
    return statistics.median(times)


def at_rest(title: str, terminal: rig.Terminal, pid: int) -> None:
    terminal.bytes_within(3)
    before = rig.cost_of(pid).cpu_seconds
    count = terminal.bytes_within(STILL_SECONDS)
    share = (rig.cost_of(pid).cpu_seconds - before) / STILL_SECONDS
    print(f'{title:34} {100 * share:6.3f} % of a core, {count} bytes')


def simulate(level: str, games: int) -> None:
    command = [BOOM, 'sim', '--bots', ','.join([level] * 4), f'--games={games}', '--seed=1',
               '--json']
    results = [json.loads(subprocess.check_output(command)) for _ in range(SIM_RUNS)]
    speeds = [result['ticks'] / result['seconds'] / 1e6 for result in results]
    print(f'{"boom sim, four " + level:34} {statistics.median(speeds):6.2f} million ticks a second'
          f' ({min(speeds):.2f} to {max(speeds):.2f})')


def main() -> None:
    with rig.boomd() as server:
        before = rig.cost_of(server.pid).cpu_seconds
        time.sleep(STILL_SECONDS)
        share = (rig.cost_of(server.pid).cpu_seconds - before) / STILL_SECONDS
        print(f'{"an empty server":34} {100 * share:6.3f} % of a core')
        with rig.Terminal(server.ssh(), server.folder) as terminal:
            at_rest('its front screen, at rest', terminal, server.pid)
        with rig.Terminal([BOOM, '--no-sound'], server.folder) as terminal:
            terminal.ms_until(b'Battle')
            os.write(terminal.fd, b'?')
            at_rest('a local menu, at rest', terminal, terminal.process.pid)
        bare = first_screen('ssh to the text of `help`', server.ssh('help'), server, b'play')
        full = first_screen('ssh to the first screen', server.ssh(), server, b'Enter')
        print(f'{"  the second to the first":34} {full / bare:6.2f}')
        first_screen('boom battle to its first frame', [BOOM, 'battle'], server, b'Esc')
        first_screen('  with --no-sound', [BOOM, 'battle', '--no-sound'], server, b'Esc')
    simulate('idle', 1500)
    simulate('random', 15000)


if __name__ == '__main__':
    main()
