"""`boom map import`, on small levels of our own and on Debian's package if it is installed."""
import pathlib
import subprocess

import pytest

from terminal import BOOM, environment

PACKAGE = pathlib.Path('/usr/share/games/xblast-tnt/level')
OPEN = ['B' * 15] + ['B' + '_' * 13 + 'B'] * 11 + ['B' * 15]
PARTED = OPEN[:6] + ['B' * 15] + OPEN[7:]


@pytest.fixture
def boom(tmp_path):
    def run(*words):
        return subprocess.run([BOOM, *words], cwd=tmp_path, env=environment(tmp_path),
                              capture_output=True, text=True)
    return run


def level(path, rows, starts=('1 1', '13 11'), more=''):
    path.write_text('[info]\nname=Pond\nauthor=The Tests\n[player]\n'
                    + ''.join(f'pos{n}={at}\n' for n, at in enumerate(starts, 1)) + '[map]\n'
                    + ''.join(f'row{y:02}={row}\n' for y, row in enumerate(rows)) + more)
    return path.name


def grid(path):
    return path.read_text().splitlines()[-13:]


def test_every_letter_the_name_and_the_author_are_carried_over(boom, tmp_path):
    rows = OPEN[:5] + ['B_BRXbrsqveV__B'] + OPEN[6:]
    name = level(tmp_path / 'pond.xal', rows, ('1 1', ' 13  11', '13 1'),
                 '[func]\nextra=kick\n[shrink]\ntype=spiral\n')
    done = boom('map', 'import', name, '--to', 'new/maps')
    written = tmp_path / 'new/maps/pond.map'
    assert done.returncode == 0 and done.stderr == ''
    assert 'not carried over: lit bombs (1), shrink pattern\n' in done.stdout
    assert 'pits made walls (1)' in done.stdout
    assert [grid(written)[y] for y in (1, 5, 11)] == [
        '#1...........3#', '#.##+bfck#.#..#', '#............2#']
    assert 'by The Tests' in written.read_text()
    assert boom('map', 'check', written).stdout == 'Pond: 15 x 13, 3 starts\n'


def test_a_boxed_in_start_gets_room_and_a_vanishing_wall_becomes_a_crate(boom, tmp_path):
    rows = [PARTED[0], 'B_XX__________B', 'BXX___________B'] + PARTED[3:]
    name = level(tmp_path / 'pond.xal', rows, more='[scrambleDel]\npos000=7 6\n')
    done = boom('map', 'import', name, '--to', '.')
    assert 'walls made crates (1), tiles cleared near starts' in done.stdout
    assert grid(tmp_path / 'pond.map')[6] == '#######+#######'
    assert boom('map', 'check', 'pond.map').returncode == 0


def test_starts_that_share_a_tile_or_have_none_are_spread_out(boom, tmp_path):
    name = level(tmp_path / 'pond.xal', OPEN, ('1 1', '1 1', '-1 -1'))
    assert 'a tile of their own (2)' in boom('map', 'import', name, '--to', '.').stdout
    assert grid(tmp_path / 'pond.map')[11] == '#............2#'
    assert boom('map', 'check', 'pond.map').stdout.endswith('3 starts\n')


def test_each_bad_level_is_explained_and_the_rest_are_imported(boom, tmp_path):
    (tmp_path / 'other.xal').write_text('[info]\nname=x\n')
    names = [level(tmp_path / 'parted.xal', PARTED), level(tmp_path / 'row.xal', ['BZ'] + OPEN[1:]),
             level(tmp_path / 'far.xal', OPEN, ['15 1']), 'other.xal', 'missing.xal',
             level(tmp_path / 'good.xal', OPEN)]
    done = boom('map', 'import', *names, '--to', 'maps')
    assert done.returncode == 1 and done.stdout.endswith('1 of 6 imported\n')
    for words in ('parted.xal: it cannot be played', 'walls part them', 'row.xal:8: row00',
                  'far.xal:5: pos1', 'other.xal: it is not an XBlast level', 'missing.xal: No'):
        assert words in done.stderr
    assert [path.name for path in (tmp_path / 'maps').iterdir()] == ['good.map']
    assert boom('map', 'import', 'good.xal').returncode == 2


def test_no_map_is_replaced_or_hidden(boom, tmp_path):
    names = [level(tmp_path / f'{stem}.xal', OPEN) for stem in ('classic', 'random', 'A', 'a')]
    for _ in range(2):
        assert boom('map', 'import', *names, '--to', 'maps').returncode == 0
    assert sorted(path.stem for path in (tmp_path / 'maps').iterdir()) == [
        'A', 'a-2', 'classic-2', 'random-2']
    (tmp_path / 'maps/A.map').write_text('edited')
    assert 'there already' in boom('map', 'import', 'A.xal', '--to', 'maps').stderr
    assert (tmp_path / 'maps/A.map').read_text() == 'edited'


def test_nine_in_ten_of_the_packaged_levels_can_be_played(boom, tmp_path):
    levels = sorted(PACKAGE.glob('*.xal'))[::5]
    if not levels:
        pytest.skip('xblast-tnt-levels is not installed')
    boom('map', 'import', *levels, '--to', 'maps')
    maps = sorted((tmp_path / 'maps').iterdir())
    assert len(maps) >= 0.9 * len(levels)
    assert boom('map', 'check', *maps).returncode == 0
