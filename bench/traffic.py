"""What the picture costs on the wire: one player among three hard bots, through stock OpenSSH.

The player runs about and drops no bomb. The bytes are those that ssh reads, so they include SSH's
own framing. The first seconds are counted apart, for that is when most images are sent.
"""
import concurrent.futures
import itertools
import pathlib
import re

import rig

FIRST_SECONDS, LATER_SECONDS = 15, 45
TRIALS = [('blocks', (80, 24)), ('sextants', (80, 24)), ('octants', (80, 24)),
          ('sextants', (150, 38)), ('blocks', (200, 56)), ('kitty', (80, 24)),
          ('kitty', (200, 56)), ('sixel', (80, 24))]


def bytes_read(pid: int) -> int:
    found = re.search(r'rchar: (\d+)', pathlib.Path(f'/proc/{pid}/io').read_text())
    assert found
    return int(found[1])


def play(terminal: rig.Terminal, seconds: int) -> tuple[int, int]:
    """The bytes on the wire, and those that reached the terminal."""
    before, shown = bytes_read(terminal.process.pid), 0
    for key in itertools.islice(itertools.cycle(b'dsaw'), 2 * seconds):
        terminal.type(bytes([key]))
        shown += terminal.bytes_within(0.5)
    return bytes_read(terminal.process.pid) - before, shown


def measure(graphics: str, size: tuple[int, int]) -> str:
    with rig.boomd('quick-bots=hard', 'quick-seats=4', 'quick-map=classic',
                   'quick-seed=1') as server:
        command = server.ssh('play', '--graphics', graphics)
        with rig.Terminal([command[0], '-t', *command[1:]], server.folder, size) as terminal:
            first, _ = play(terminal, FIRST_SECONDS)
            wire, shown = play(terminal, LATER_SECONDS)
    return (f'{graphics:9} {"%dx%d" % size:>7} {first / 1000:14.0f} '
            f'{wire / LATER_SECONDS / 1000:10.1f} {shown / LATER_SECONDS / 1000:13.1f}')


def main() -> None:
    print(f'graphics   window  first {FIRST_SECONDS} s, KB  then KB/s  uncompressed')
    with concurrent.futures.ThreadPoolExecutor(len(TRIALS)) as pool:
        for line in pool.map(lambda trial: measure(*trial), TRIALS):
            print(line)


if __name__ == '__main__':
    main()
