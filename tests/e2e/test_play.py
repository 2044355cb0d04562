"""boom as a player meets it: through a terminal, from the title to a replay."""
import json
import struct
import subprocess

import pytest

from player_steps import wait_for_play
from terminal import BOOM, CTRL_C, DOWN, ENTER, ESC, PATIENCE, SOURCE, SPACE, environment


def run(home, *arguments):
    return subprocess.run([BOOM, *map(str, arguments)], env=environment(home), cwd=home,
                          stdin=subprocess.DEVNULL, capture_output=True, text=True,
                          timeout=PATIENCE)


@pytest.fixture
def replay(home):
    (home / 'moves.txt').write_text('1 1 bomb\n')
    made = run(home, 'sim', '--map', 'duel', '--script', 'moves.txt', '--record', 'a.replay')
    assert made.returncode == 0, made.stderr
    return home / 'a.replay'


def test_a_level_of_breakout_is_recorded_though_left_early(boom, home):
    game = boom('breakout', '--record', 'game.replay')
    game.wait_for('launches the ball')
    game.press(SPACE)
    game.wait_for('Score 10')
    game.press(CTRL_C)
    assert game.wait_exit() == 0
    assert 'Not cleared' in run(home, 'replay', 'game.replay', '--verify').stdout


def test_a_battle_from_the_title_is_recorded_though_left_early(boom, home):
    game = boom('--record', 'game.replay')
    game.wait_for('Tournament')
    game.press(ENTER)
    game.wait_for('Battle set-up', 'Normal bot')
    game.click(*game.find('Start'))
    game.wait_for('tester YOU', 'You start top left')
    wait_for_play(game)
    game.press(SPACE)
    game.wait_for('tester self-destructed', 'skip to the result')
    game.press(ESC)
    game.wait_for('Resume', 'Restart', 'Settings')
    game.click(*game.find('Quit to Menu'))
    game.wait_for('Map Editor')
    game.press('q')
    assert game.wait_exit() == 0
    game.assert_restored()
    assert run(home, 'replay', 'game.replay', '--verify').stdout.startswith('ok: Classic')


def test_two_at_one_keyboard_draw_and_ask_for_a_rematch(boom, home):
    game = boom('battle', '--humans', 2, '--map', 'duel', '--ascii', '--record', 'game.replay')
    wait_for_play(game)
    game.send(SPACE + ENTER)
    game.wait_for('Rematch')
    # Now and then the two keys fall in different ticks.
    assert 'A draw' in game.text or 'Player 2 wins' in game.text
    assert game.raw.isascii()
    game.press(ENTER)
    game.wait_for('round 2', 'Get ready')
    game.press(CTRL_C)
    assert game.wait_exit() == 0
    shelved, = (home / 'data/boom-game/replays/recent').iterdir()
    assert run(home, 'replay', shelved, '--verify').stdout == \
        run(home, 'replay', 'game.replay', '--verify').stdout != ''


def test_too_small_a_window_says_so_and_recovers(boom):
    game = boom('tournament', '--goal', 7, size=(30, 8))
    game.wait_for('too small', 'Need 40x15')
    game.resize(130, 44)
    game.wait_for('first to 7', 'Get ready', '0 pts')


def test_the_viewer_steps_and_ends(boom, replay):
    game = boom('replay', replay)
    game.wait_for('Replay')
    game.send('.\x1b[H..')
    game.wait_for('paused at tick 2')
    game.send('\x1b[F')
    game.wait_for('the end', 'self-destructed')
    game.press(ESC)
    assert game.wait_exit() == 0


def test_a_gif_has_the_arena_and_a_frame_for_each_tick(home, replay):
    assert run(home, 'replay', replay, '--gif', 'a.gif').returncode == 0
    gif = (home / 'a.gif').read_bytes()
    assert gif[:10] == b'GIF89a' + struct.pack('<HH', 11 * 32, 9 * 32)
    assert gif.count(b'\x21\xf9\x04\x05\x05\x00') == 41 and gif.endswith(b';')


@pytest.mark.parametrize('name', ['bubbles', 'breakout-keys'])
def test_a_gif_has_the_colours_of_the_art(home, name):
    replay = SOURCE / f'tests/released/replays/{name}.replay'
    assert run(home, 'replay', replay, '--gif', 'a.gif').returncode == 0
    # The first frame's colour table follows its graphic control extension and image descriptor.
    gif = (home / 'a.gif').read_bytes()
    table = gif[gif.index(b'\x21\xf9') + 8 + 10:][:3 * 256]
    assert len(set(struct.iter_unpack('3B', table))) > 16


def test_a_cast_is_asciicast_version_2(home, replay):
    assert run(home, 'replay', replay, '--cast', 'a.cast', '--size', '100x30').returncode == 0
    header, *events = map(json.loads, (home / 'a.cast').read_text().splitlines())
    assert (header['version'], header['width'], header['height']) == (2, 100, 30)
    assert {kind for _, kind, _ in events} == {'o'}
    times = [time for time, _, _ in events]
    assert times == sorted(times) and times[-2] == pytest.approx(41 / 20)
    assert 'self-destructed' in ''.join(text for _, _, text in events)


def test_a_bad_replay_is_refused_by_name(home, replay):
    (home / 'cut.replay').write_bytes(replay.read_bytes()[:-9])
    for name in ('cut.replay', 'moves.txt', 'missing.replay'):
        result = run(home, 'replay', name, '--cast', 'out.cast')
        assert result.returncode == 1 and result.stderr.startswith(f'boom: {name}: ')
    assert not (home / 'out.cast').exists()


def test_the_editor_keeps_work_through_a_closed_window(boom, home):
    editor = boom('map', 'edit', 'mine.map')
    editor.wait_for('Playable')
    editor.press(DOWN, '~')
    editor.wait_for('bush at 7,7')
    editor.close()
    editor = boom('map', 'edit', 'mine.map', '--ascii')
    editor.wait_for('unsaved changes are back')
    editor.press('w')
    editor.wait_for('Saved mine.map')
    assert '#??????~??????#' in (home / 'mine.map').read_text()
    assert run(home, 'map', 'check', 'mine.map').returncode == 0


@pytest.mark.parametrize('line, status, words', [
    ('batle', 2, 'valid: battle, tournament, hunt, story, breakout, daily, ladder, replay, sim, '
                 'map, bot, join'),
    ('battle --bots hrad', 2, 'easy, normal, hard'),
    ('battle --map nowhere', 2, 'classic'),
    ('battle --humans 9', 2, '--humans'),
    ('battle --humans 0 --bots easy', 2, '2 to 8 players'),
    ('battle --map duel --bots easy,easy', 2, 'too few'),
    ('battle --goal 5', 2, '--goal does not go with battle'),
    ('breakout --teams', 2, '--teams does not go with breakout'),
    ('tournament --goal 0', 2, '--goal'),
    ('--bots easy', 2, 'needs a mode'),
    ('battle extra', 2, 'extra'),
    ('replay', 2, 'usage'),
    ('replay a --cast b --size 80', 2, '--size'),
    ('map edit', 2, 'usage'),
    ('battle --map no/such.map', 1, 'no/such.map'),
    ('battle --record no/such.replay', 1, 'no/such.replay'),
    ('battle --config no.ini', 1, 'no.ini'),
    ('battle', 1, 'not a terminal'),
    ('', 1, 'not a terminal'),
])
def test_a_wrong_command_line_is_explained(home, line, status, words):
    result = run(home, *line.split())
    assert (result.returncode, result.stdout) == (status, '')
    assert result.stderr.startswith('boom: ') and words in result.stderr


@pytest.mark.parametrize('command', ['', 'battle', 'replay', 'map edit'])
def test_help_has_examples_and_fits_80_columns(home, command):
    result = run(home, *command.split(), '--help')
    assert result.returncode == 0 and 'Example' in result.stdout
    assert max(map(len, result.stdout.splitlines())) <= 80


def test_version(home):
    assert run(home, '--version').stdout.startswith('boom 1.')
