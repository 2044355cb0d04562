"""Scores, settings and story progress on a server, when a visit does not end as planned."""
import contextlib
import re
import sqlite3

import pytest

from server import eventually
from terminal import SPACE


def stored(server, name):
    with contextlib.closing(sqlite3.connect(server.state / 'boom.db')) as database:
        row = database.execute('SELECT body FROM texts WHERE name = ?', [name]).fetchone()
    return row[0].decode() if row else ''


def score_in_breakout(server):
    ann = server.join(user='ann', key=server.key('ann'))
    ann.wait_for('Breakout')
    ann.click(*ann.find('Breakout'))
    ann.wait_for('launches the ball')
    ann.press(SPACE)
    ann.wait(lambda: re.search(r'Score [1-9]', ann.text), 'a score')
    return ann


@pytest.mark.parametrize('ending', ['link', 'kick', 'sigterm'])
def test_a_score_outlasts_the_connection(boomd, ending):
    server = boomd(admins=['admin'])
    ann = score_in_breakout(server)
    if ending == 'link':
        ann.process.kill()
    elif ending == 'kick':
        server.admin('kick', 'ann')
    else:
        assert server.stop() == 0
    eventually(lambda: re.search(r'\[breakout]\npoints = [1-9]', stored(server, 'scores')),
               'the score')


def test_one_key_connected_twice_keeps_both_scores(boomd):
    server = boomd()
    for window in [score_in_breakout(server), score_in_breakout(server)]:
        window.send('\x03')
        window.wait_exit()
    eventually(lambda: stored(server, 'scores').count('[breakout]') == 2, 'both scores')
    assert 'room' not in stored(server, 'scores')


def test_settings_that_would_be_cut_get_warnings(boomd, tmp_path):
    config = tmp_path / 'latin.ini'
    config.write_bytes(b'motd = one\nmotd = Caf\xe9\n' + b'motd = more\n' * 3)
    server = boomd('--config', config)
    assert f'warning: {config}:2: this line is not UTF-8' in server.log
    assert 'warning: motd: only 4 lines are shown' in server.log


def test_quick_play_can_rotate(boomd, tmp_path):
    rules = tmp_path / 'quick.ini'
    rules.write_text('[rules]\nfuse = 0.5\n')
    server = boomd(quick_rules=rules, quick_map='rotate', quick_seats=2, quick_bots='idle')
    ann = server.join('play')
    ann.wait(lambda: re.search(r'1:\d\d', ann.text), 'the clock to run')
    ann.press(SPACE)
    ann.wait_for('Next map: Colosseum')
