"""Faults of the disk, the database, the clock and the hub itself: nothing stored is lost."""
import contextlib
import json
import os
import pathlib
import re
import resource
import signal
import sqlite3
import subprocess
import threading

import pytest

from server import need, read_to_end, together, wait_ended
from terminal import BOOMD, PATIENCE, SPACE, environment


@pytest.fixture
def wild_clock(tmp_path):
    """An environment in which the wall clock jumps by years."""
    shim = tmp_path / 'wild_clock.so'
    source = pathlib.Path(__file__).with_name('wild_clock.c')
    if subprocess.run([need('cc'), '-shared', '-fPIC', '-o', shim, source]).returncode != 0:
        pytest.skip('the clock cannot be faked here')
    sanitizer = os.environ.get('ASAN_OPTIONS', '') + ':verify_asan_link_order=0'
    return environment(tmp_path, LD_PRELOAD=shim, ASAN_OPTIONS=sanitizer)


def rounds_of(server, name):
    return json.loads(server.run('profile', name, '--json').stdout)['rounds']


def test_a_round_outlasts_a_locked_database_a_full_disk_and_a_jumping_clock(boomd, wild_clock):
    server = boomd(admins=['admin'], quick_seats=2, quick_bots='idle', popen={'env': wild_clock})
    ann = server.join('play', user='ann', key=server.key('ann'))
    ann.wait_for('ann')

    def wait_trouble(words):
        together([ann], lambda: words in server.admin('status')['database'], words)
        assert 'recorded' not in server.log

    size = (server.state / 'boom.db-wal').stat().st_size
    with server.limited(server.process.pid, resource.RLIMIT_FSIZE, size):
        with contextlib.closing(sqlite3.connect(server.state / 'boom.db')) as other:
            other.execute('BEGIN EXCLUSIVE')
            ann.wait(lambda: re.search(r'1:\d\d', ann.text), 'the round to begin')
            ann.press(SPACE)
            ann.wait_for('wins the round')
            wait_trouble('locked')
        wait_trouble('disk')
        server.join(user='bob').wait_for('bob')
    server.wait_log('recorded')
    server.stop(signal.SIGKILL)
    assert rounds_of(boomd(), 'ann') == 1


def test_a_damaged_database_is_named_and_kept(boomd):
    server = boomd()
    assert server.stop() == 0
    database = server.state / 'boom.db'
    whole = database.read_bytes()
    for damaged in (b'not a database' * 100, whole[:4096] + b'\xff' * (len(whole) - 4096)):
        database.write_bytes(damaged)
        done = subprocess.run([BOOMD, *server.process.args[1:]], capture_output=True, text=True,
                              timeout=PATIENCE)
        assert done.returncode == 1 and 'listening' not in done.stderr
        assert str(server.state) in done.stderr and 'damaged' in done.stderr
        assert database.read_bytes() == damaged


def test_a_long_list_of_bans_reaches_the_listener_whole(boomd):
    server = boomd()
    assert server.stop() == 0
    with contextlib.closing(sqlite3.connect(server.state / 'boom.db')) as database, database:
        database.executemany("INSERT INTO sanctions (kind, target, reason) VALUES ('ban', ?, '')",
                             [(f'2001:db8:ffff:{number:x}::/64',) for number in range(50_000)])
    assert boomd().run('rooms').returncode == 0


def test_a_hub_killed_in_mid_write_keeps_its_word_and_frees_every_terminal(boomd):
    paramiko = pytest.importorskip('paramiko')
    server = boomd(admins=['admin'])
    ann = server.join(user='ann', key=server.key('ann'))
    ann.wait_for('ann')
    admin = server.transport()
    admin.auth_publickey('boom', paramiko.Ed25519Key(filename=str(server.key('admin').path)))
    family, promised = server.family(), set()
    killer = threading.Timer(0.002, server.process.kill)

    with contextlib.suppress(paramiko.SSHException, EOFError, OSError):
        for number in range(60):
            channel = admin.open_session()
            channel.exec_command(f'admin ban 192.0.2.{number}')
            if read_to_end(channel).endswith(b'in force.\n'):
                promised.add(f'192.0.2.{number}')
            if number == 5:
                killer.start()
    killer.join()

    assert ann.wait_exit() == 1 and 'the server has gone' in ann.text
    ann.assert_restored()
    wait_ended(family)
    server = boomd('--port', server.port, admins=['admin'])
    assert len(promised) > 5 and promised <= {ban['target'] for ban in server.admin('bans')['bans']}
    assert rounds_of(server, 'ann') == 0
