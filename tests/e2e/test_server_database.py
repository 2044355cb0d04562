"""A server's records through a migration, a copy into PostgreSQL, an outage and a clean-up."""
import contextlib
import json
import os
import re
import select
import socket
import sqlite3
import subprocess
import threading
import urllib.parse

import pytest

from server import LOOPBACK, assert_match_goes_on, eventually, together
from terminal import BOOMD, PATIENCE, SOURCE, SPACE


@contextlib.contextmanager
def opened(path):
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        yield database


def columns_of(database):
    """{table: {column: type}}"""
    tables = database.execute(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'")
    return {table: dict(database.execute('SELECT name, type FROM pragma_table_info(?)', [table]))
            for table, in tables.fetchall()}


def rows_of(database, table, columns):
    return sorted(database.execute(f'SELECT {", ".join(columns)} FROM {table}'), key=repr)


def postgresql_rows_of(postgresql, table, columns):
    def decode(value, kind):
        if value is None or kind not in ('BLOB', 'REAL'):
            return value
        return bytes.fromhex(value[2:]) if kind == 'BLOB' else float(value)
    rows = postgresql.query(f'SELECT json_build_array({", ".join(columns)}) FROM {table}')
    return sorted((tuple(map(decode, json.loads(row), columns.values())) for row, in rows),
                  key=repr)


def copy_records(path, uri):
    return subprocess.run([BOOMD, '--config', os.devnull, f'--set=database={uri}', '--copy-records',
                           path], capture_output=True, text=True, timeout=PATIENCE)


def lose_a_round(player):
    player.wait(lambda: re.search(r'1:\d\d', player.text), 'the round to begin')
    player.press(SPACE)
    player.wait_for('wins the round')


@pytest.fixture
def released(tmp_path):
    """The first released database, where the next server will find it."""
    path = tmp_path / 'state/boom.db'
    path.parent.mkdir()
    with opened(path) as database:
        database.executescript((SOURCE / 'tests/released/boomd-1.sql').read_text())
    return path


def test_the_released_database_migrates_whole(boomd, released):
    with opened(released) as database:
        columns = columns_of(database)
        before = {table: rows_of(database, table, columns[table]) for table in columns}
    assert all(before.values()) and boomd().stop() == 0
    with opened(released) as database:
        assert database.execute('PRAGMA user_version').fetchone()[0] > 1
        assert before == {table: rows_of(database, table, columns[table]) for table in columns}


def test_every_table_is_copied_whole_into_postgresql(boomd, released, postgresql):
    samples = {'INTEGER': 2 ** 40, 'REAL': 1 / 3, 'TEXT': "é'\\\t?", 'BLOB': b'\0\\\xff'}
    assert boomd().stop() == 0
    with opened(released) as database:
        columns = columns_of(database)
        for table, kinds in columns.items():
            database.execute(f'INSERT INTO {table} VALUES ({", ".join("?" * len(kinds))})',
                             [samples[kind] for kind in kinds.values()])
        database.execute("UPDATE sqlite_sequence SET seq = seq + 5 WHERE name = 'rounds'")
        rows = {table: rows_of(database, table, columns[table]) for table in columns}

    done = copy_records(released, postgresql.uri)
    assert done.stdout.endswith(f'copied {sum(map(len, rows.values()))} rows\n'), done.stderr
    again = copy_records(released, postgresql.uri)
    assert again.returncode == 1 and 'holds records already' in again.stderr
    tables = postgresql.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    assert rows == {table: postgresql_rows_of(postgresql, table, columns[table])
                    for table, in tables if table != 'schema_version'}

    # The copy numbers new rows, follows references and counts ranks as the original did.
    assert postgresql.query("SELECT nextval('rounds_id_seq')") == [[str(2 ** 40 + 6)]]
    server = boomd(database=postgresql.uri)
    server.join(user='bob', key=server.key('bob')).wait_for('bob')
    assert json.loads(server.run('profile', 'bob', '--json').stdout)['rounds'] == 0
    assert json.loads(server.run('profile', 'ann', '--json').stdout)['rating'] == 1550
    postgresql.query('DELETE FROM players')
    assert postgresql.query('SELECT count(*) FROM results') == [['0']]
    assert postgresql.query('SELECT sum(size) FROM rating_bands') == [[str(samples['INTEGER'])]]


def test_a_copy_that_fails_says_why_and_leaves_nothing(released, postgresql):
    assert 'needs the setting' in copy_records(released, '').stderr
    missing = released.with_name('missing.db')
    assert 'missing.db: No such' in copy_records(missing, postgresql.uri).stderr
    assert not missing.exists()
    with opened(released) as database:
        database.execute("UPDATE results SET place = 'first'")
    done = copy_records(released, postgresql.uri)
    assert done.returncode == 1 and 'place' in done.stderr
    assert postgresql.query('SELECT count(*) FROM players') == [['0']]


def test_a_lower_max_replays_drops_replays_and_keeps_results(boomd, released):
    with opened(released) as database:
        for number in range(2, 500):
            database.execute("INSERT INTO rounds (id, played_at, map, ticks, seats, replay)"
                             " VALUES (?, 0, 'Classic', 1, 2, X'00')", [number])
            database.execute('INSERT INTO results VALUES (1, ?, 1, 0, 0)', [number])
    server = boomd(max_replays=2, quick_seats=2, quick_bots='idle')
    lose_a_round(server.join('play', user='bob', key=server.key('bob')))
    server.wait_log('recorded')
    with opened(released) as database:
        eventually(lambda: database.execute('SELECT id FROM rounds WHERE length(replay) > 0')
                   .fetchall() == [(499,), (500,)], 'the old replays to go')
        assert database.execute('SELECT count(*) FROM results').fetchone() == (500,)


class CommitSwallower:
    """A link to PostgreSQL that goes silent, once, when a round's commit has been sent."""

    def __init__(self, uri):
        self.port = urllib.parse.urlsplit(uri).port
        self.listener = socket.create_server((LOOPBACK, 0))
        own_port = self.listener.getsockname()[1]
        self.uri = uri.replace(f':{self.port}/', f':{own_port}/') + '&sslmode=disable'
        self.swallowed = False
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        while True:
            near, _ = self.listener.accept()
            threading.Thread(target=self.carry, args=[near], daemon=True).start()

    def carry(self, near):
        sent, silent = b'', False
        with near, contextlib.suppress(OSError), \
                socket.create_connection((LOOPBACK, self.port)) as far:
            while data := (source := select.select([near, far], [], [])[0][0]).recv(65536):
                if source is near:
                    sent += data
                    if not self.swallowed and re.search(b'INTO rounds.*COMMIT', sent, re.S):
                        self.swallowed = silent = True
                    far.sendall(data)
                elif not silent:
                    near.sendall(data)


def test_a_round_outlasts_a_crash_and_a_lost_answer_and_counts_once(boomd, postgresql):
    link = CommitSwallower(postgresql.uri)
    server = boomd(admins=['admin'], database=link.uri, quick_seats=2, quick_bots='idle')
    ann = server.join('play', user='ann', key=server.key('ann'))
    ann.wait_for('ann')
    postgresql.crash()
    assert_match_goes_on(ann)
    lose_a_round(ann)
    together([ann], lambda: 'database-error' in server.log, 'the outage to be logged')
    status = server.admin('status')
    assert 'PostgreSQL' in status['database'] and status['unwritten'] > 0
    assert 'cannot reach its records' in server.run('scores').stderr
    assert 'recorded' not in server.log

    postgresql.start()
    together([ann], lambda: 'recorded' in server.log, 'the round to be stored')
    assert link.swallowed and 'does not answer' in server.log
    assert postgresql.query('SELECT count(*) FROM rounds') == [['1']]
    assert json.loads(server.run('profile', 'ann', '--json').stdout)['rounds'] == 1


@pytest.mark.parametrize('engine', ['sqlite', 'postgresql'])
def test_the_database_of_schema_14_opens(boomd, request, tmp_path, engine):
    script, uri = (SOURCE / f'tests/released/boomd-14-{engine}.sql').read_text(), ''
    if engine == 'sqlite':
        (tmp_path / 'state').mkdir()
        with opened(tmp_path / 'state/boom.db') as database:
            database.executescript(script)
    else:
        postgresql = request.getfixturevalue('postgresql')
        postgresql.query(script)
        uri = postgresql.uri
    server = boomd(database=uri)
    assert json.loads(server.run('profile', 'ann', '--json').stdout)['rating'] == 1550
    assert server.run('map', 'get', 'pond').stdout == \
        (SOURCE / 'tests/released/map-1.map').read_text()
