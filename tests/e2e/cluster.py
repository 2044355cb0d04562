"""Several real nodes on one PostgreSQL, and a real HAProxy for them.

    def test_something(cluster):
        one, two = cluster.start(2, quick_bots='idle')
"""
import contextlib
import pathlib
import re
import shutil
import socket
import subprocess
import threading

import pytest

from server import LOOPBACK, Gateway, eventually, need

SAMPLE = pathlib.Path(__file__).resolve().parents[2] / 'etc/haproxy-boom.cfg'


class Cable:
    """A TCP relay to a port on loopback, which a test can cut and mend. It keeps what passes."""

    def __init__(self, port):
        self.target, self.sockets, self.is_cut, self.passed = port, [], False, b''
        self.listener = socket.create_server((LOOPBACK, 0))
        self.port = self.listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        while self.listener.fileno() >= 0:
            with contextlib.suppress(OSError):
                near = self.listener.accept()[0]
                self.sockets.append(near)
                if self.is_cut:
                    near.close()
                    continue
                far = socket.create_connection((LOOPBACK, self.target))
                self.sockets.append(far)
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._copy, args=ends, daemon=True).start()

    def _copy(self, source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                self.passed += data
                sink.sendall(data)
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

    def cut(self):
        self.is_cut = True
        while self.sockets:
            with contextlib.suppress(OSError), self.sockets.pop() as end:
                end.shutdown(socket.SHUT_RDWR)

    def mend(self):
        self.is_cut = False

    def close(self):
        with contextlib.suppress(OSError):
            self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()
        self.cut()


class Cluster:
    def __init__(self, boomd, postgresql, folder, terminal, stack):
        self.boomd, self.postgresql, self.folder = boomd, postgresql, folder
        self.terminal, self.stack, self.nodes = terminal, stack, []

    def add(self, **settings):
        """Starts a node. Its `address` is the one for other nodes."""
        state = self.folder / f'node{len(self.nodes)}'
        state.mkdir(0o700)
        for key in (self.folder / 'node0').glob('ssh_host_*'):
            owner = key.stat()
            for path in (state, shutil.copy(key, state)):
                shutil.chown(path, owner.st_uid, owner.st_gid)
        settings = {'database': self.postgresql.uri, 'cluster_listen': f'{LOOPBACK}:0',
                    'metrics': f'{LOOPBACK}:0', **settings}
        node = self.boomd('--state-dir', state, admins=['admin'], **settings)
        node.address = node.wait_log(r'cluster on (\S+)')[1]
        self.nodes.append(node)
        return node

    def start(self, count, **settings):
        return [self.add(**settings) for _ in range(count)]

    def cable(self, port):
        return self.stack.enter_context(contextlib.closing(Cable(port)))

    def cable_to_database(self):
        """A Cable, and the URI that goes through it."""
        port = re.search(r':(\d+)/', self.postgresql.uri)[1]
        cable = self.cable(int(port))
        return cable, self.postgresql.uri.replace(f':{port}/', f':{cable.port}/')

    def balance(self):
        """Puts HAProxy, with the sample settings, before nodes that have proxy_protocol."""
        front = Gateway(self.folder, self.terminal)
        listener = self.stack.enter_context(socket.create_server((LOOPBACK, 0)))
        front.port = listener.getsockname()[1]
        text = re.sub(r'(?m)^ *server .*\n', '', SAMPLE.read_text())
        text = re.sub(r'bind .*', f'bind fd@{listener.fileno()}', text)
        for node in self.nodes:
            health = node.wait_log(r'metrics on \S+:(\d+)')[1]
            text += f'server n{health} {LOOPBACK}:{node.port} send-proxy-v2 check port {health}\n'
        (self.folder / 'haproxy.cfg').write_text(text)
        front.log = self.folder / 'haproxy.log'
        with open(front.log, 'wb') as log:
            process = subprocess.Popen([need('haproxy'), '-db', '-f', self.folder / 'haproxy.cfg'],
                                       pass_fds=[listener.fileno()], stdout=log, stderr=log)
        self.stack.callback(process.wait)
        self.stack.callback(process.terminate)
        eventually(lambda: front.run('rooms').returncode == 0, 'HAProxy')
        return front


@pytest.fixture
def cluster(postgresql, boomd, tmp_path, terminal):
    with contextlib.ExitStack() as stack:
        yield Cluster(boomd, postgresql, tmp_path, terminal, stack)
