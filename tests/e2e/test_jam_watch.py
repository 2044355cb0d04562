"""Bomberjam on a terminal: boom-jam --watch, and boom replay on its replays."""
import gzip
import json
import os
import subprocess

import pytest

from terminal import BOOM, BOOM_JAM, CTRL_C, RIGHT, UP, environment

HOME, END, F1 = '\x1b[H', '\x1b[F', '\x1bOP'
CLUMSY = "printf '%s\\n' 0:clumsy 1:bomb 2:stay 3:jump; printf 'oh \\033[2Jdear' >&2"


@pytest.fixture
def game(home):
    (home / 'short.json').write_text('{"suddenDeathCountdown": 20}')
    subprocess.run([BOOM_JAM, '-qs1', '-cshort.json', '-ogame.json', CLUMSY, 'builtin:easy'],
                   cwd=home, check=True)
    return home / 'game.json'


def run(home, *command):
    return subprocess.run(command, env=environment(home), cwd=home, stdin=subprocess.DEVNULL,
                          capture_output=True, text=True)


def test_watch_shows_the_game_and_then_logs_and_saves_it(terminal, home):
    screen = terminal(BOOM_JAM, '--watch', '-s1', '-ogame.json', 'builtin:easy')
    screen.wait_for('Bomberjam', 'easy (4)')
    screen.wait(lambda: screen.send(END) or 'the end' in screen.text, 'the end')
    screen.wait_for('1st', 'survived')
    screen.press('q')
    assert screen.wait_exit() == 0
    screen.assert_restored()
    assert b'Game ended, ranked players' in screen.raw
    assert json.loads((home / 'game.json').read_text())['ticks'][-1]['state']['isFinished']


def test_watch_is_live_and_leaving_kills_the_bots(terminal, home):
    bot = 'echo $$ >pid; printf "%s\\n" 0:stuck 1:stay 2:stay; exec sleep 600'
    screen = terminal(BOOM_JAM, '-wt', '--ascii', '-ogame.json', bot, 'builtin:easy')
    screen.wait_for('stuck', 'live', 'tick 2 / 2+')
    screen.send(CTRL_C)
    assert screen.wait_exit() == 1
    assert b"stopped before the game's end" in screen.raw
    screen.assert_restored()
    assert not (home / 'game.json').exists()
    with pytest.raises(ProcessLookupError):
        os.kill(int((home / 'pid').read_text()), 0)


def test_watch_needs_a_terminal(home):
    result = run(home, BOOM_JAM, '--watch', 'touch started')
    assert result.returncode == 1 and 'terminal' in result.stderr
    assert not (home / 'started').exists()


def test_a_gzipped_replay_is_stepped_through_with_actions_and_errors(boom, game):
    packed = game.with_suffix('.gz')
    packed.write_bytes(gzip.compress(game.read_bytes()))
    screen = boom('replay', str(packed))
    screen.wait_for('clumsy')
    screen.send('.', HOME)
    screen.wait_for('paused', 'tick 1 /', '● bomb', ' ms', 'None so far')
    screen.press(']')
    screen.wait_for('tick 3 /', 'no action', 'Not a valid action')
    screen.press('.')
    screen.wait_for('tick 4 /', 'dead', 'Process has exited', 'dear')
    screen.press(RIGHT, ',')
    screen.wait_for('tick 28 /')
    screen.press(UP, ' ')
    screen.wait_for('2x')
    screen.press('q')
    assert screen.wait_exit() == 0


@pytest.mark.parametrize('key', ['?', F1])
def test_the_help_on_the_arenas_rules_does_not_open(boom, game, key):
    screen = boom('replay', str(game))
    screen.wait_for('clumsy')
    screen.send(key, '.', HOME, ']')
    screen.wait_for('tick 3 /', 'no action')


def test_a_long_error_shows_its_end(boom, game):
    game.write_text(game.read_text().replace('dear', 'word ' * 150 + 'TheCause'))
    screen = boom('replay', str(game))
    screen.wait_for('clumsy')
    screen.send('.', HOME, ']', '.')
    screen.wait_for('tick 4 /', 'TheCause')


def test_verify_passes_a_replay_and_fails_a_changed_one(home, game):
    assert run(home, BOOM, 'replay', game, '--verify').returncode == 0
    game.write_text(game.read_text().replace('"actions":{"0":"bomb"', '"actions":{"0":"stay"'))
    result = run(home, BOOM, 'replay', game, '--verify')
    assert result.returncode == 1 and 'tick 2 does not follow' in result.stderr


def test_cast_films_the_whole_game(home, game):
    assert run(home, BOOM, 'replay', game, '--cast', 'game.cast').returncode == 0
    header, *events = map(json.loads, (home / 'game.cast').read_text().splitlines())
    assert header['version'] == 2
    shown = ''.join(text for _, _, text in events)
    assert 'clumsy' in shown and '1st' in shown
