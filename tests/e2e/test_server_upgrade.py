"""A server that is upgraded, stopped or killed while people play."""
import contextlib
import os
import pathlib
import re
import shutil
import signal
import sqlite3
import threading

import pytest

from server import LOOPBACK, assert_match_goes_on, eventually, together, wait_ended, wait_playing
from terminal import BOOMD, CTRL_C

NEXT = pathlib.Path(BOOMD).parent / 'tests/e2e/boomd-next'


class Installation:
    """A copy of boomd and a file of settings, which a test replaces as a package would."""

    def __init__(self, folder):
        self.program, self.config = folder / 'boomd', folder / 'boomd.ini'
        self.install(pathlib.Path(BOOMD).read_bytes())
        self.config.write_text('quick-bots = idle\n')
        self.config.chmod(0o644)

    def install(self, content):
        fresh = self.program.with_suffix('.new')
        fresh.write_bytes(content)
        fresh.chmod(0o755)
        fresh.rename(self.program)


@pytest.fixture
def installed(boomd, public_folder, tmp_path):
    if not NEXT.exists():
        pytest.skip('tests/e2e/boomd-next was not built')
    installation = Installation(public_folder)
    installation.server = boomd(command=[installation.program, '--listen', LOOPBACK, '--port', 0,
                                         '--state-dir', tmp_path / 'state', '--config',
                                         installation.config])
    return installation


def signal_and_wait(server, players, pattern):
    before = len(re.findall(pattern, server.log, re.M))
    server.process.send_signal(signal.SIGUSR2)
    together(players, lambda: len(re.findall(pattern, server.log, re.M)) > before, pattern)


def upgrade(server, players=()):
    signal_and_wait(server, players, '^boomd: upgraded$')


def seconds_left(terminal):
    minutes, seconds = terminal.wait(lambda: re.search(r'(\d):(\d\d)', terminal.text)).groups()
    return 60 * int(minutes) + int(seconds)


def test_a_match_goes_on_under_a_program_of_another_protocol(installed):
    server = installed.server
    players = [server.join('play', user='ann', key=server.key('ann')), server.join('play')]
    together(players, lambda: all('YOU' in player.text for player in players))
    browser = server.join(user='cat')
    browser.wait_for('cat')
    names = sorted(re.findall(r'^boomd: login .* name="(.*?)"', server.log, re.M))
    start = seconds_left(players[0])
    together(players, lambda: seconds_left(players[0]) <= start - 2)
    relays, screens = server.family('boom-relay'), server.family('boom-screen')
    before, old_log = seconds_left(players[0]), server.log

    installed.install(NEXT.read_bytes())
    upgrade(server, [*players, browser])
    assert os.path.samefile(f'/proc/{server.process.pid}/exe', installed.program)
    together([*players, browser], lambda: all('goes on' in player.text for player in players))
    assert before - 2 <= seconds_left(players[0]) <= before
    together(players, lambda: not any('goes on' in player.text for player in players))
    for player in players:
        wait_playing(player)
        assert_match_goes_on(player)
    wait_ended(screens)
    assert server.family('boom-relay') == relays
    assert names == sorted(re.findall(r'^boomd: login .* name="(.*?)"', server.log[len(old_log):],
                                      re.M))

    for player in [*players, browser]:
        player.press(CTRL_C)
        assert player.wait_exit() == 0
        player.assert_restored()
    server.wait_idle()


def test_no_newcomer_is_refused_during_upgrades_and_new_settings_apply(installed):
    server, results, done = installed.server, [], threading.Event()

    def ask():
        while not done.is_set():
            results.append(server.run('rooms'))
    askers = [threading.Thread(target=ask) for _ in range(3)]
    for asker in askers:
        asker.start()
    try:
        for content in (NEXT.read_bytes(), pathlib.Path(BOOMD).read_bytes()) * 2:
            count = len(results)
            installed.install(content)
            installed.config.write_text('motd = Fresh paint\n')
            upgrade(server)
            eventually(lambda: len(results) > count + 3, 'more answers')
    finally:
        done.set()
        for asker in askers:
            asker.join()
    assert [result for result in results if result.returncode] == []
    server.join().wait_for('Fresh paint')


def test_a_bad_program_or_bad_settings_leave_the_old_server_serving(installed):
    server = installed.server
    ann = server.join('play', user='ann')
    wait_playing(ann)
    family, good = server.family(), installed.program.read_bytes()
    for content, why in [(b'junk', 'cannot be run'), (b'#!/bin/sh\nexit 0\n', 'without a word'),
                         (pathlib.Path(shutil.which('false')).read_bytes(), 'without a word')]:
        installed.install(content)
        signal_and_wait(server, [ann], f'^boomd: upgrade failed.*{why}')
    installed.program.unlink()
    signal_and_wait(server, [ann], '^boomd: upgrade failed.*No such file')
    installed.install(good)
    installed.config.write_text('max-players = many\n')
    signal_and_wait(server, [ann], r'^boomd: upgrade failed.*boomd\.ini:1: ')
    assert_match_goes_on(ann)
    assert server.family() == family and 'upgraded' not in server.log


def test_a_program_that_passes_its_check_but_cannot_start_hands_back(installed):
    server = installed.server
    ann = server.join('play', user='ann')
    wait_playing(ann)
    installed.install(f'#!/bin/sh\ncase "$*" in *--check-config) exec {installed.program}.real "$@"'
                      f';; esac\nexec {installed.program}.real "$@" --take-over=9\n'
                      .encode())
    shutil.copy(NEXT, f'{installed.program}.real')
    signal_and_wait(server, [ann], '^boomd: upgrade failed.*cannot take over')
    ann.wait_for('goes on')
    assert_match_goes_on(ann)
    assert 'upgraded' not in server.log


def test_after_an_upgrade_a_stop_still_ends_every_process(installed):
    server = installed.server
    ann = server.join(user='ann')
    ann.wait_for('ann')
    old = server.family('boom-screen')
    upgrade(server, [ann])
    together([ann], lambda: server.family('boom-screen') - old)
    together([ann], lambda: server.log.count('boomd: login') == 2)
    with contextlib.closing(sqlite3.connect(server.state / 'boom.db')) as records:
        together([ann], lambda: not records.execute('SELECT * FROM saved_rooms').fetchall())
    family = server.family()
    server.process.terminate()
    assert ann.wait_exit() == 1 and 'shutting down' in ann.text
    assert server.stop() == 0
    wait_ended(family)


@pytest.mark.parametrize('number', [signal.SIGTERM, signal.SIGKILL])
def test_a_room_and_a_seat_outlive_a_restart(boomd, number):
    server = boomd(quick_bots='idle', admins=['admin'])
    ann = server.join('play', user='ann', key=server.key('ann'))
    wait_playing(ann)
    assert_match_goes_on(ann)
    room = server.admin('who')['players'][0]['room']
    family = server.family()
    server.stop(number)
    ann.wait_exit()
    wait_ended(family)

    server = boomd(quick_bots='idle', admins=['admin'])
    assert room in server.run('rooms').stdout
    ann = server.join(user='ann', key=server.key('ann'))
    wait_playing(ann)
    assert_match_goes_on(ann)
    assert server.admin('who')['players'][0]['room'] == room
