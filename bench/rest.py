"""How soon the first screen comes, what a still one costs, and how fast the simulation runs.

If BOOM_BASELINE names another build, its first screens and its simulation are measured too.
"""
import contextlib
import json
import pathlib
import statistics
import subprocess
import tempfile
import time

import rig

RUNS = 21
SIM_RUNS = 9
STILL_SECONDS = 5
BUILDS = [rig.BUILD, rig.BASELINE] if rig.BASELINE else [rig.BUILD]


def print_row(title: str, unit: str, figures: list[list[float]]) -> float:
    """Takes the figures of each build, and returns the median of the first."""
    own, *others = [statistics.median(it) for it in figures]
    print(f'{title:34} {own:6.2f} {unit} ({min(figures[0]):.2f} to {max(figures[0]):.2f})',
          *(f" {own / other:.2f} of the baseline's {other:.2f}" for other in others), flush=True)
    return own


def first_screen(title: str, commands: list[list[str]], text: bytes) -> float:
    """The builds take turns, so that a change in the machine's speed falls on both."""
    times: list[list[float]] = [[] for _ in commands]
    with tempfile.TemporaryDirectory() as home:
        for _ in range(RUNS):
            for command, own in zip(commands, times):
                with rig.Terminal(command, pathlib.Path(home)) as terminal:
                    own.append(terminal.ms_until(text))
    return print_row(title, 'ms', times)


def at_rest(title: str, terminal: rig.Terminal, pid: int) -> None:
    terminal.bytes_within(3)
    before = rig.cost_of(pid).cpu_seconds
    count = terminal.bytes_within(STILL_SECONDS)
    share = (rig.cost_of(pid).cpu_seconds - before) / STILL_SECONDS
    print(f'{title:34} {100 * share:6.3f} % of a core, {count} bytes')


def boom(*arguments: str) -> list[list[str]]:
    """The command for each build."""
    return [[str(build / 'boom'), *arguments] for build in BUILDS]


def simulate(level: str, games: int) -> None:
    commands = boom('sim', '--bots', ','.join([level] * 4), f'--games={games}', '--seed=1',
                    '--json')
    speeds: list[list[float]] = [[] for _ in commands]
    for _ in range(SIM_RUNS):
        for command, own in zip(commands, speeds):
            result = json.loads(subprocess.check_output(command))
            own.append(result['ticks'] / result['seconds'] / 1e6)
    print_row(f'boom sim, four {level}', 'million ticks a second', speeds)


def rest() -> None:
    with rig.boomd() as server:
        before = rig.cost_of(server.pid).cpu_seconds
        time.sleep(STILL_SECONDS)
        share = (rig.cost_of(server.pid).cpu_seconds - before) / STILL_SECONDS
        print(f'{"an empty server":34} {100 * share:6.3f} % of a core')
        with rig.Terminal(server.ssh(), server.folder) as terminal:
            at_rest('its front screen, at rest', terminal, server.pid)
        with rig.Terminal(boom('--no-sound')[0], server.folder) as terminal:
            terminal.ms_until(b'Battle')
            terminal.type(b'?')
            at_rest('the local help, at rest', terminal, terminal.process.pid)


def start() -> None:
    with contextlib.ExitStack() as stack:
        servers = [stack.enter_context(rig.boomd(build=build)) for build in BUILDS]
        bare = first_screen('ssh to the text of `help`', [it.ssh('help') for it in servers],
                            b'play')
        full = first_screen('ssh to the first screen', [it.ssh() for it in servers], b'Enter')
    print(f'{"  the second to the first":34} {full / bare:6.2f}')
    first_screen('boom battle to its first frame', boom('battle'), b'Get ready')
    first_screen('  with --no-sound', boom('battle', '--no-sound'), b'Get ready')


def main() -> None:
    rest()
    start()
    simulate('idle', 1500)
    simulate('random', 15000)


if __name__ == '__main__':
    main()
