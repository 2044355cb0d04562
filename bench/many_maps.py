"""How much later `boom` starts, and its map picker opens, for a player with a thousand maps."""
import pathlib
import statistics
import tempfile

import rig

RUNS = 41
MAPS = 1000
BOOM = str(rig.BUILD / 'boom')
MAP = pathlib.Path(__file__).parent.parent / 'etc/maps/classic.map'


def make_home(home: pathlib.Path, maps: int) -> pathlib.Path:
    folder = home / '.local/share/boom-game/maps'
    folder.mkdir(parents=True)
    for number in range(maps):
        (folder / f'arena-{number}.map').write_bytes(MAP.read_bytes())
    return home


def measure(home: pathlib.Path) -> tuple[float, float]:
    """Milliseconds from the start to the title, and from the key M to the picker."""
    with rig.Terminal([BOOM, '--no-sound'], home) as terminal:
        title = terminal.ms_until(b'Tournament')
        terminal.type(b'\r')
        terminal.ms_until(b'Players')
        terminal.bytes_within(0.05)
        pressed = terminal.ms_until(b'')
        terminal.type(b'm')
        return title, terminal.ms_until(b'Random') - pressed


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        homes = [make_home(pathlib.Path(folder, str(maps)), maps) for maps in (0, MAPS)]
        runs = [[measure(home) for home in homes] for _ in range(RUNS)]
    for step, title in enumerate(('start to the title', 'opening the picker')):
        few, many = (statistics.median(run[side][step] for run in runs) for side in (0, 1))
        print(f'{title:20} {few:5.1f} ms, with {MAPS} maps {many:5.1f} ms: ratio {many / few:.2f}')


if __name__ == '__main__':
    main()
