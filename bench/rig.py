"""What the benchmarks share: a boomd on loopback, its cost, a crowd, and a terminal."""
import collections
import contextlib
import dataclasses
import fcntl
import json
import os
import pathlib
import re
import select
import shlex
import signal
import struct
import subprocess
import tempfile
import termios
import time
from collections.abc import Callable, Iterator, Sequence

BUILD = pathlib.Path(os.environ.get('BOOM_BUILD', 'build')).absolute()
# Another build to measure in the same run, such as the last release's.
BASELINE = (pathlib.Path(os.environ['BOOM_BASELINE']).absolute()
            if os.environ.get('BOOM_BASELINE') else None)
HERE = pathlib.Path(__file__).absolute().parent
LAPS = 'quick-bots=idle', f'quick-rules={HERE}/laps.ini', f'quick-map={HERE}/laps.map'


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


@dataclasses.dataclass
class Cost:
    """Summed over a process and all below it. This needs the /proc of Linux."""
    processes: int = 0
    descriptors: int = 0
    cpu_seconds: float = 0
    cpu_by_name: dict[str, float] = dataclasses.field(
        default_factory=lambda: collections.defaultdict(float))
    pss_mb: float = 0
    heap_mb: float = 0  # the part of that which no file backs


def cost_of(pid: int) -> Cost:
    cost, pids = Cost(), [pid]
    for one in pids:
        folder = pathlib.Path('/proc', str(one))
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):
            for task in (folder / 'task').iterdir():
                pids += map(int, (task / 'children').read_text().split())
                seconds = int((task / 'schedstat').read_text().split()[0]) / 1e9
                cost.cpu_seconds += seconds
                cost.cpu_by_name[(folder / 'comm').read_text().strip()] += seconds
            sizes = dict(re.findall(r'(\w+): +(\d+) kB', (folder / 'smaps_rollup').read_text()))
            cost.pss_mb += int(sizes.get('Pss', 0)) / 1024
            cost.heap_mb += int(sizes.get('Pss_Anon', 0)) / 1024
            cost.descriptors += len(os.listdir(folder / 'fd'))
            cost.processes += 1
    return cost


def make_key(path: pathlib.Path) -> None:
    subprocess.run(['ssh-keygen', '-q', '-t', 'ed25519', '-N', '', '-f', path], check=True)


@dataclasses.dataclass
class Server:
    pid: int
    port: int
    folder: pathlib.Path
    key: str = 'key'  # the file, in `folder`, that clients log in with; this one is an admin's

    def with_key(self, name: str) -> 'Server':
        if not (self.folder / name).exists():
            make_key(self.folder / name)
        return dataclasses.replace(self, key=name)

    def ssh(self, *command: str) -> list[str]:
        return ['ssh', '-F', os.devnull, '-p', str(self.port), '-i', str(self.folder / self.key),
                '-o', 'IdentitiesOnly=yes', '-o', 'StrictHostKeyChecking=no', '-o',
                f'UserKnownHostsFile={os.devnull}', '-o', 'LogLevel=ERROR', 'boom@127.0.0.1',
                *command]

    def boom(self, command: str, *arguments: str) -> list[str]:
        """For `boom join` and `boom bot`."""
        *ssh, target = self.ssh()
        return ['env', f'BOOM_SSH=exec {shlex.join(ssh)}', str(BUILD / 'boom'), command, target,
                *arguments]

    def status(self) -> dict[str, int]:
        answer = subprocess.check_output(self.ssh('admin', 'status', '--json'),
                                         stdin=subprocess.DEVNULL)
        return dict(json.loads(answer))

    def on_time_since(self, first: dict[str, int]) -> float:
        """The share of ticks that began on time, since an earlier status."""
        last = self.status()
        return 1 - (last['late_ticks'] - first['late_ticks']) / (last['ticks'] - first['ticks'])


# A command that plays a quick match on a server.
Way = Callable[[Server], list[str]]


def by_ssh(server: Server) -> list[str]:
    return server.ssh('-t', 'play')


def by_join(server: Server) -> list[str]:
    return server.boom('join', 'play', '--no-sound')


@contextlib.contextmanager
def boomd(*settings: str, build: pathlib.Path = BUILD) -> Iterator[Server]:
    with tempfile.TemporaryDirectory(dir='/tmp') as name:
        folder = pathlib.Path(name)
        folder.chmod(0o755)
        make_key(folder / 'key')
        admin = subprocess.check_output(['ssh-keygen', '-lf', folder / 'key'], text=True).split()[1]
        settings += (f'admin-key={admin}', 'max-per-address=0', 'connects-per-minute=0',
                     'max-players=0')
        with open(folder / 'log', 'w') as log, subprocess.Popen(
                [str(build / 'boomd'), '--config', os.devnull, '--listen', '127.0.0.1', '--port',
                 '0', '--state-dir', str(folder / 'state'), *(f'--set={s}' for s in settings)],
                stderr=log, start_new_session=True) as process:
            try:
                while not (ready := re.search(r'listening on \S+:(\d+)\n',
                                              (folder / 'log').read_text())):
                    assert process.poll() is None, (folder / 'log').read_text()
                    time.sleep(0.01)
                yield Server(process.pid, int(ready[1]), folder)
                faults = re.findall(r'^boomd: (?:crash|failed).*', (folder / 'log').read_text(),
                                    re.MULTILINE)
                assert process.poll() is None and not faults, faults
            finally:
                process.terminate()


def crowd_command(task: str, port: int, count: int, size: tuple[int, int] = (80, 24)) -> list[str]:
    return [str(word) for word in (BUILD / 'bench/crowd', task, port, count, *size)]


@dataclasses.dataclass
class Tally:
    """How many are playing, and the counts of crowd_client.h."""
    players: int
    bytes: int
    frames: int
    keys: int
    moves: int
    deaths: int
    joins: int

    def since(self, first: 'Tally') -> 'Tally':
        counts = [now - then for now, then in zip(*map(dataclasses.astuple, (self, first)))]
        return Tally(self.players, *counts[1:])


class Crowd:
    """Players who stay until the end of a `with` block."""

    def __init__(self, task: str, port: int, count: int, size: tuple[int, int] = (80, 24)):
        self.process = subprocess.Popen(crowd_command(task, port, count, size), text=True,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __enter__(self) -> 'Crowd':
        return self

    def __exit__(self, *failure: object) -> None:
        self.process.terminate()
        self.process.communicate()

    def warm_up(self) -> None:
        """Waits until the last to join a crowd of `laps` drops bombs."""
        self.tally()
        time.sleep(7)

    def tally(self) -> Tally:
        """The first waits until every player has got in, or been refused."""
        assert self.process.stdin and self.process.stdout
        print(file=self.process.stdin, flush=True)
        return Tally(*map(int, self.process.stdout.readline().split()))


class Terminal:
    """A program on a pty that answers nothing, until the end of a `with` block."""

    def __init__(self, command: Sequence[str], home: pathlib.Path,
                 size: tuple[int, int] = (80, 24)):
        self.fd, inner = os.openpty()
        fcntl.ioctl(inner, termios.TIOCSWINSZ, struct.pack('4H', size[1], size[0], 0, 0))
        self.began = time.monotonic()
        self.process = subprocess.Popen(
            command, stdin=inner, stdout=inner, stderr=inner, start_new_session=True,
            env={'PATH': os.defpath, 'HOME': str(home), 'TERM': 'xterm-256color',
                 'LANG': 'C.UTF-8'})
        os.close(inner)

    def __enter__(self) -> 'Terminal':
        return self

    def __exit__(self, *failure: object) -> None:
        self.process.send_signal(signal.SIGTERM)
        os.close(self.fd)
        self.process.wait()

    def type(self, keys: bytes) -> None:
        os.write(self.fd, keys)

    def ms_until(self, text: bytes) -> float:
        """From the program's start."""
        seen = b''
        while text not in seen:
            assert select.select([self.fd], [], [], 20)[0], f'{text!r} never came'
            seen += os.read(self.fd, 65536)
        return 1000 * (time.monotonic() - self.began)

    def bytes_within(self, seconds: float) -> int:
        count, until = 0, time.monotonic() + seconds
        while select.select([self.fd], [], [], max(until - time.monotonic(), 0))[0]:
            count += len(os.read(self.fd, 65536))
        return count
