"""Scores, settings and story progress on a server, when a visit does not end as planned."""
import contextlib
import os
import re
import signal
import sqlite3

import pytest

from server import eventually
from terminal import DOWN, ESC, LEFT, RIGHT, SPACE

STEP_DOWN, STEP_RIGHT, STEP_LEFT = '\x1b[1;2B', '\x1b[1;2C', '\x1b[1;2D'
sqlite_only = pytest.mark.parametrize('database', [''], ids=['sqlite'])


@pytest.fixture
def stored(database, request):
    """stored(server, name) is the text of that name, from whichever engine the test runs on."""
    def read(server, name):
        query = f"SELECT body FROM texts WHERE name = '{name}'"
        if database:
            rows = request.getfixturevalue('postgresql').query(query)
            return ''.join(bytes.fromhex(body[2:]).decode() for body, in rows)
        with contextlib.closing(sqlite3.connect(server.state / 'boom.db')) as connection:
            return ''.join(body.decode() for body, in connection.execute(query))
    return read


def ann_opens(server, entry, then, **options):
    ann = server.join(user='ann', key=server.key('ann'), **options)
    ann.wait_for(entry)
    ann.click(*ann.find(entry))
    ann.wait_for(then)
    return ann


def score_in_breakout(server):
    ann = ann_opens(server, 'Breakout', 'launches the ball')
    ann.press(SPACE)
    ann.wait(lambda: re.search(r'Score [1-9]', ann.text), 'a score')
    return ann


def score_in_hunt(server):
    """Burns a crate from round the corner, with one slow hunter shut in far away."""
    ann = ann_opens(server, 'Hunt', 'Their speed', env={'TERM': 'linux'})
    ann.press(DOWN, LEFT, LEFT, DOWN, LEFT, DOWN, *[RIGHT] * 4, DOWN, DOWN, *[RIGHT] * 6)
    ann.wait_for('90%')
    ann.click(*ann.find('Start'))
    ann.wait(lambda: re.search(r'2:5\d', ann.text), 'the clock to run')

    def place():
        return ann.find('@1') or ann.find('$1')
    x, y = ann.wait(place, 'the player')
    ann.send(STEP_RIGHT)
    ann.wait(lambda: place() == (x + 2, y), 'a step')
    ann.send(SPACE, STEP_LEFT, STEP_DOWN)
    ann.wait(lambda: re.search(r'Score +[1-9]', ann.text), 'a score')
    assert place() == (x, y + 1)
    return ann


def wait_score(stored, server, table):
    """A score that names its room is one that the server entered for a game that was cut off."""
    eventually(lambda: re.search(rf'\[{table}]\npoints = [1-9].*\nroom = ',
                                 stored(server, 'scores'), re.DOTALL), 'the score')


@pytest.mark.parametrize('ending', ['link', 'kick', 'sigterm'])
def test_a_score_outlasts_the_connection(boomd, database, stored, ending):
    server = boomd(admins=['admin'], database=database)
    ann = score_in_breakout(server)
    if ending == 'link':
        ann.process.kill()
    elif ending == 'kick':
        server.admin('kick', 'ann')
    else:
        assert server.stop() == 0
    wait_score(stored, server, 'breakout')


@sqlite_only
def test_a_score_outlasts_the_idle_timeout(boomd, stored, tmp_path):
    config = tmp_path / 'boomd.ini'
    config.write_text('idle-time = 0\n')
    server = boomd('--config', config)
    ann = score_in_breakout(server)
    ann.press(ESC)  # or the game might end by itself
    config.write_text('idle-time = 1\n')
    server.process.send_signal(signal.SIGHUP)
    ann.wait_for('idle for too long')
    wait_score(stored, server, 'breakout')


@sqlite_only
def test_a_hunt_s_score_outlasts_a_dropped_link(boomd, stored):
    server = boomd()
    score_in_hunt(server).process.kill()
    wait_score(stored, server, 'hunt')


def test_one_key_connected_twice_keeps_both_scores_under_its_name(boomd, database, stored):
    server = boomd(database=database)
    for window in [score_in_breakout(server), score_in_breakout(server)]:
        window.send('\x03')
        window.wait_exit()
    eventually(lambda: stored(server, 'scores').count('[breakout]') == 2, 'both scores')
    assert 'room' not in stored(server, 'scores')
    assert stored(server, 'scores').count('name = "ann"') == 2


def test_one_key_connected_twice_keeps_both_settings(boomd, database, stored):
    server = boomd(database=database)
    first, second = (ann_opens(server, 'Settings', 'Theme') for _ in range(2))
    first.press(*[DOWN] * 5, RIGHT, ESC)
    eventually(lambda: 'theme = ember' in stored(server, 'settings'), 'the theme')
    second.press(*[DOWN] * 6, RIGHT, ESC)
    eventually(lambda: 'colours = 256' in stored(server, 'settings'), 'the colours')
    assert 'theme = ember' in stored(server, 'settings')


def test_settings_that_would_be_cut_get_warnings(boomd, tmp_path):
    config = tmp_path / 'latin.ini'
    config.write_bytes(b'motd = one\nmotd = Caf\xe9\n' + b'motd = more\n' * 3)
    server = boomd('--config', config)
    assert f'warning: {config}:2: this line is not UTF-8' in server.log
    assert 'warning: motd: only 4 lines are shown' in server.log


def test_a_setting_on_the_command_line_in_another_encoding_gets_a_warning(boomd):
    assert 'warning: --set: motd: this is not UTF-8' in boomd(motd=os.fsdecode(b'Caf\xe9')).log


def test_quick_play_can_rotate(boomd, tmp_path):
    rules = tmp_path / 'quick.ini'
    rules.write_text('[rules]\nfuse = 0.5\n')
    server = boomd(quick_rules=rules, quick_map='rotate', quick_seats=2, quick_bots='idle')
    ann = server.join('play')
    ann.wait(lambda: re.search(r'1:\d\d', ann.text), 'the clock to run')
    ann.press(SPACE)
    ann.wait_for('Next map: Colosseum')
