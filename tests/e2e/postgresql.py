"""A real PostgreSQL on loopback, in a scratch folder.

    def test_something(boomd, postgresql):
        server = boomd(database=postgresql.uri)
        assert postgresql.query('SELECT count(*) FROM players') == [['0']]
"""
import pathlib
import subprocess
import tempfile

import pytest

from server import need
from terminal import built_with

SCRIPT = pathlib.Path(__file__).resolve().parents[2] / 'tools/scratch-postgresql'
NOT_INSTALLED = 77


class PostgreSQL:
    def __init__(self, folder):
        self.folder, self.uri, self.running = folder, None, False

    def _control(self, action):
        done = subprocess.run([SCRIPT, action, self.folder], text=True, capture_output=True)
        if done.returncode == NOT_INSTALLED:
            pytest.skip(done.stderr.strip())
        assert done.returncode == 0, done.stderr
        self.running = action == 'start'
        return done.stdout.strip()

    def start(self):
        """After stop() or crash(), it comes back with its data at the same URI."""
        self.uri = self._control('start')

    def stop(self):
        self._control('stop')

    def crash(self):
        self._control('crash')

    def query(self, sql):
        """The rows of the answer, as lists of strings."""
        out = subprocess.check_output(
            [need('psql'), '-XAtq', '-F', '\t', '-v', 'ON_ERROR_STOP=1', '-c', sql, self.uri])
        return [line.split('\t') for line in out.decode().splitlines()]


@pytest.fixture(scope='session')
def postgresql_server():
    if not built_with('POSTGRESQL'):
        pytest.skip('boomd was built without PostgreSQL')
    with tempfile.TemporaryDirectory(prefix='boom-postgresql-', dir='/tmp') as folder:
        server = PostgreSQL(pathlib.Path(folder))
        server.start()
        yield server
        if server.running:
            server.stop()


@pytest.fixture
def postgresql(postgresql_server):
    """The server that a file's tests share, running and with no tables."""
    if not postgresql_server.running:
        postgresql_server.start()
    postgresql_server.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public')
    return postgresql_server


@pytest.fixture(params=['sqlite', 'postgresql'])
def database(request):
    """A value for the setting `database`. A test that takes it runs once on each engine."""
    return request.getfixturevalue('postgresql').uri if request.param == 'postgresql' else ''
