"""A real boomd on loopback, and real clients for it.

    def test_something(boomd):
        server = boomd(max_players=2)
        ann = server.join('play', user='ann', key=server.key('ann'))
        ann.wait_for('ann')
        assert server.run('rooms').returncode == 0
"""
import contextlib
import json
import os
import pathlib
import re
import resource
import shlex
import shutil
import signal
import socket
import subprocess
import tempfile
import time

import pytest

from terminal import BOOM, BOOMD, PATIENCE, environment

LOOPBACK = '127.0.0.1'


def need(program):
    """The path of a program, without which the test is skipped."""
    path = shutil.which(program, path=f'{os.environ.get("PATH", os.defpath)}:/usr/sbin')
    if not path:
        pytest.skip(f'{program} is not installed')
    return path


def eventually(condition, what, pause=lambda: time.sleep(0.02)):
    """Waits until `condition()` is true, and returns its value."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f'gave up waiting for {what}'
        pause()
    return result


def together(terminals, condition, what='the condition'):
    """Like Terminal.wait(), but keeps several terminals reading."""
    def read():
        for terminal in terminals:
            terminal.pump(0.02)
    try:
        return eventually(condition, what, read)
    except AssertionError as failure:
        raise AssertionError('\n\n'.join([str(failure)] + [t.text for t in terminals])) from None


def process_table():
    """Every live process, as {pid: (parent, name)}."""
    if not os.path.exists('/proc/self/stat'):
        pytest.skip('this needs the /proc of Linux')
    table = {}
    for pid in filter(str.isdigit, os.listdir('/proc')):
        try:
            text = pathlib.Path('/proc', pid, 'stat').read_text(errors='replace')
        except OSError:
            continue
        name, _, rest = text.partition('(')[2].rpartition(') ')
        if rest and rest[0] != 'Z':
            table[int(pid)] = int(rest.split()[1]), name
    return table


def _prlimit(pid, *arguments):
    """In a container even root may only change the limits of a process of its own real user."""
    users, groups, owner = os.getresuid(), os.getresgid(), os.stat(f'/proc/{pid}')
    os.setresgid(owner.st_gid, -1, -1)
    os.setresuid(owner.st_uid, -1, -1)
    try:
        return resource.prlimit(pid, *arguments)
    finally:
        os.setresuid(*users)
        os.setresgid(*groups)


def wait_ended(pids):
    eventually(lambda: not set(pids) & set(process_table()), f'the processes {pids} to end')


def wait_playing(terminal, *names):
    """Waits for the panel of a match."""
    terminal.wait_for('YOU', *names)


def assert_match_goes_on(terminal):
    """Waits for the round's clock to show another second."""
    def clock():
        return re.findall(r'\d:\d\d', terminal.text)
    terminal.pump(0.1)
    before = terminal.wait(clock, "the round's clock")
    terminal.wait(lambda: clock() not in ([], before), 'the clock to move')


def read_to_end(connection):
    data = b''
    connection.settimeout(PATIENCE)
    while chunk := connection.recv(4096):
        data += chunk
    return data


class Key:
    """The key pair in `path` and `path`.pub, which is made if it is missing."""

    def __init__(self, path, kind='ed25519'):
        self.path = path
        bits = ['-b', '2048'] if kind == 'rsa' else []
        if not path.exists():
            subprocess.run([need('ssh-keygen'), '-q', '-t', kind, *bits, '-N', '', '-f', path],
                           check=True)
        self.fingerprint = subprocess.check_output(['ssh-keygen', '-lf', path]).decode().split()[1]


class Gateway:
    """Something that takes SSH connections on `port`, and OpenSSH's client for it."""

    def __init__(self, folder, terminal):
        self.folder, self.terminal = folder, terminal
        self.host, self.port, self.user = LOOPBACK, None, 'boom'
        self.clients = []

    def ssh(self, *command, user=None, key=None, options=()):
        """A command line that uses nothing of this machine's settings."""
        return [*self._ssh_program(key, options), '-p', str(self.port), '-l', user or self.user,
                '--', self.host, *command]

    def _ssh_program(self, key, options=()):
        identity = ['-i', str(key.path)] if key else ['-o', 'PubkeyAuthentication=no']
        return [need('ssh'), '-F', os.devnull, *identity, *options, '-o', 'IdentitiesOnly=yes',
                '-o', 'StrictHostKeyChecking=no', '-o', f'UserKnownHostsFile={os.devnull}',
                '-o', 'LogLevel=ERROR']

    def boom_ssh(self, key=None):
        """The environment in which boom runs such an ssh."""
        return {'BOOM_SSH': shlex.join(self._ssh_program(key))}

    def boom_join(self, *arguments, user=None, key=None, port=None, **terminal_options):
        """Runs `boom join` in a new Terminal."""
        target = f'{user or self.user}@{self.host}:{port or self.port}'
        self.clients.append(self.terminal(BOOM, 'join', target, *arguments,
                                          env=self.boom_ssh(key), **terminal_options))
        return self.clients[-1].keep_answering()

    def join(self, *command, user=None, key=None, options=(), **terminal_options):
        """Connects from a new Terminal, as a guest unless there is a key."""
        line = self.ssh(*command, user=user, key=key, options=['-t', *options])
        self.clients.append(self.terminal(*line, **terminal_options))
        return self.clients[-1].keep_answering()

    def run(self, *command, text=True, **who):
        """Runs a command with no terminal, and returns the CompletedProcess."""
        return subprocess.run(self.ssh(*command, **who), stdin=subprocess.DEVNULL, text=text,
                              capture_output=True, timeout=PATIENCE, env=environment(self.folder),
                              start_new_session=True)

    def ask(self, *command, key=None):
        """The JSON answer to a text command, which must succeed."""
        done = self.run(*command, '--json', key=key)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def dial(self):
        """A bare TCP connection."""
        return socket.create_connection((self.host, self.port), PATIENCE)

    def transport(self):
        """A paramiko client that has exchanged keys, and not yet logged in."""
        transport = pytest.importorskip('paramiko').Transport(self.dial())
        self.clients.append(transport)
        transport.start_client(timeout=PATIENCE)
        return transport

    def guest(self, user='boom'):
        """The same, logged in without a key."""
        transport = self.transport()
        transport.auth_interactive(user, lambda *_: pytest.fail('a guest was asked something'))
        return transport


def open_screen(transport, command='play', term='xterm-256color', size=(80, 24), **options):
    """A paramiko channel with a game on it."""
    channel = transport.open_session(**options)
    channel.settimeout(PATIENCE)
    channel.get_pty(term, *size)
    channel.exec_command(command)
    return channel


def read_until(channel, text):
    data, deadline = b'', time.monotonic() + PATIENCE
    channel.settimeout(PATIENCE)
    while text not in data:
        assert time.monotonic() < deadline, f'gave up waiting for {text}'
        chunk = channel.recv(65536)
        assert chunk, f'the channel closed before {text}: {data[-2000:]}'
        data += chunk
    return data


class Server(Gateway):
    """Servers of one test share a state folder, so a second one is a restart."""

    def __init__(self, folder, terminal, number):
        super().__init__(folder, terminal)
        self.state, self._log = folder / 'state', folder / f'boomd-{number}.log'
        self.process = None

    def start(self, command, **popen_options):
        popen_options.setdefault('env', environment(self.folder))
        with open(self._log, 'wb') as log:
            self.process = subprocess.Popen(
                [str(word) for word in command], stdin=subprocess.DEVNULL, stdout=log, stderr=log,
                start_new_session=True, **popen_options)
        self.port = int(self.wait_log(r'listening on \S+:(\d+)\n')[1])

    @property
    def log(self):
        return self._log.read_bytes().decode(errors='replace')

    def wait_log(self, pattern):
        """Waits for a regular expression, and returns its match."""
        def search():
            ended = self.process.poll() is not None
            match = re.search(pattern, self.log, re.MULTILINE)
            assert match or not ended, f'boomd ended before {pattern!r}:\n{self.log}'
            return match
        return eventually(search, f'{pattern!r} in the log')

    def key(self, name, kind='ed25519'):
        """The key called `name`, which is made at its first use in a test."""
        return Key(self.folder / f'{name}.key', kind)

    def admin(self, *command):
        """The JSON answer to an admin command. Start the server with admins=['admin']."""
        return self.ask('admin', *command, key=self.key('admin'))

    def family(self, name=None):
        """The pids of the server's other processes, or of those called `name`."""
        table, found = process_table(), [self.process.pid]
        for ancestor in found:
            found += [pid for pid, (parent, _) in table.items() if parent == ancestor]
        return {pid for pid in found[1:] if name in (None, table[pid][1])}

    @contextlib.contextmanager
    def limited(self, pid, limit, most):
        """Lowers a resource limit of one of the server's processes, for a while."""
        if not hasattr(resource, 'prlimit'):
            pytest.skip('this needs the prlimit() of Linux')
        usual = _prlimit(pid, limit)
        _prlimit(pid, limit, (most, usual[1]))
        try:
            yield
        finally:
            _prlimit(pid, limit, usual)

    def wait_idle(self):
        """Waits until no relay and no screen is left."""
        eventually(lambda: len(self.family()) == 2, 'only the listener and the spawner to be left')

    def stop(self, number=signal.SIGTERM):
        """Returns the exit status."""
        self.process.send_signal(number)
        return self.process.wait(PATIENCE)


@pytest.fixture
def public_folder():
    """A scratch folder that other users can reach, as they cannot tmp_path."""
    with tempfile.TemporaryDirectory(prefix='boom-', dir='/tmp') as name:
        os.chmod(name, 0o755)
        yield pathlib.Path(name)


@pytest.fixture
def boomd(tmp_path, terminal):
    """boomd(*arguments, admins=[names of keys], max_players=2, ...) starts a Server.

    `prefix` goes before the command line, `command` replaces it, `program` replaces only its first
    word, and `popen` is for Popen.
    """
    if not os.path.exists(BOOMD):
        pytest.skip('boomd was not built')
    servers = []

    def start(*arguments, admins=(), prefix=(), command=None, popen=None, program=BOOMD,
              **settings):
        server = Server(tmp_path, terminal, len(servers))
        servers.append(server)
        pairs = [(key.replace('_', '-'), value) for key, value in settings.items()]
        pairs += [('admin-key', server.key(name).fingerprint) for name in admins]
        config = [] if '--config' in arguments else ['--config', os.devnull]
        server.start(command or [*prefix, program, '--listen', LOOPBACK, '--port', 0,
                                 '--state-dir', server.state, *config, *arguments,
                                 *(f'--set={key}={value}' for key, value in pairs)], **popen or {})
        return server

    yield start
    for server in servers:
        print(server.log)  # pytest shows it if the test has failed
    for server in servers:
        for client in server.clients:
            client.close()
        if server.process and server.process.poll() is None:
            try:
                assert server.stop() == 0, server.log
            finally:
                server.process.kill()
        assert not re.search('Sanitizer|runtime error:|^boomd: crash', server.log, re.M), server.log
