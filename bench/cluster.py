"""usage: cluster.py [latency|load|faults]...

What a room on another node adds to a key's latency; what players cost PostgreSQL; and whether the
rounds that were shown as recorded are all stored, once each, when a node or the database dies.
"""
import contextlib
import dataclasses
import os
import pathlib
import re
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator

import rig

TOOLS = rig.HERE.parent / 'tools'
SAMPLES = 500
PLAYERS = 40
SECONDS = 40
SPRINT = f'quick-rules={rig.HERE}/sprint.ini', 'quick-bots=idle'


@dataclasses.dataclass
class Cluster:
    folder: pathlib.Path
    port: int
    pids: list[int]

    def database(self, action: str) -> None:
        subprocess.run([TOOLS / 'scratch-postgresql', action, self.folder / 'postgresql'],
                       check=True, stdout=subprocess.DEVNULL)

    def query(self, sql: str) -> list[float]:
        home = self.folder / 'postgresql'
        uri = (f'postgresql://boom@127.0.0.1:{(home / "port").read_text().strip()}/postgres'
               f'?passfile={home}/passfile')
        row = subprocess.check_output(['psql', '-XAt', '-c', sql, uri], text=True)
        return [float(value) for value in row.split('|')]

    def count_in_logs(self, event: str) -> int:
        return sum(len(re.findall(f'^boomd: {event}', log.read_text(), re.M))
                   for log in self.folder.glob('node*.log'))


@contextlib.contextmanager
def cluster(*settings: str) -> Iterator[Cluster]:
    settings += 'max-per-address=0', 'connects-per-minute=0'
    with subprocess.Popen([str(TOOLS / 'scratch-cluster'), str(rig.BUILD / 'boomd'),
                           *(f'--set={it}' for it in settings)], text=True,
                          stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            text = ''
            while 'To play' not in text:
                text += (line := process.stdout.readline())
                assert line, 'the cluster did not start'
            yield Cluster(pathlib.Path(re.findall(r'logs are in (\S+)\. ', text)[0]),
                          int(re.findall(r'ssh -p (\d+)', text)[0]),
                          [int(pid) for pid in re.findall(r'process (\d+)', text)])
        finally:
            process.terminate()


def round_trips(socket: pathlib.Path) -> list[float]:
    out = subprocess.check_output([rig.BUILD / 'bench/round-trip', socket, str(SAMPLES)], text=True)
    return [int(line) / 1000 for line in out.split()]


def latency() -> None:
    """A drained node forwards every player, so the same socket gives both figures."""
    with tempfile.TemporaryDirectory(dir='/tmp') as name:
        folder = pathlib.Path(name)
        folder.chmod(0o755)
        script = [str(TOOLS / 'scratch-postgresql'), 'start', f'{folder}/postgresql']
        uri = subprocess.check_output(script, text=True).strip()
        shared = f'database={uri}', 'cluster-listen=127.0.0.1:0'
        try:
            with rig.boomd(*shared), rig.boomd(*shared, f'socket={folder}/hub') as near:
                here = round_trips(folder / 'hub')
                subprocess.run(near.ssh('admin', 'drain'), check=True, stdout=subprocess.DEVNULL)
                there = round_trips(folder / 'hub')
                assert 'boomd: forwarded' in (near.folder / 'log').read_text()
        finally:
            subprocess.run([script[0], 'stop', script[2]], check=True)
    for title, delays in ('own node', here), ('another node', there):
        print(f'A request and its answer, {title}: median {statistics.median(delays):.2f} ms,'
              f' mean {statistics.mean(delays):.2f}, 99% {rig.percentile(delays, 0.99):.2f}')


def database_use(servers: Cluster, seconds: int) -> list[float]:
    """A second's rounds, transactions, milliseconds in those, KB of log and milliseconds of CPU."""
    def totals() -> list[float]:
        postmaster = (servers.folder / 'postgresql/data/postmaster.pid').read_text().split()[0]
        return servers.query(
            'SELECT (SELECT count(*) FROM rounds), xact_commit,'
            " active_time + idle_in_transaction_time, (pg_current_wal_lsn() - '0/0') / 1000"
            ' FROM pg_stat_database WHERE datname = current_database()'
        ) + [1000 * rig.cost_of(int(postmaster)).cpu_seconds]
    first, began = totals(), time.monotonic()
    time.sleep(seconds)
    last, elapsed = totals(), time.monotonic() - began
    return [(after - before) / elapsed for before, after in zip(first, last)]


def load() -> None:
    with cluster(*SPRINT) as servers:
        time.sleep(2)
        idle = database_use(servers, 10)
        with rig.Crowd('roam', servers.port, PLAYERS) as crowd:
            crowd.warm_up()
            busy = database_use(servers, SECONDS)
    print('                      transactions  ms in them  KB of log  ms of CPU')
    print('an idle node, a second', *(f'{value / 2:11.2f}' for value in idle[1:]))
    print('a round of four       ', *(f'{(value - base) / busy[0]:11.2f}'
                                      for value, base in zip(busy[1:], idle[1:])))
    print(f'({PLAYERS} players, {busy[0] * SECONDS:.0f} rounds)')


def faults() -> None:
    with cluster(*SPRINT) as servers:
        with rig.Crowd('churn', servers.port, PLAYERS) as crowd:
            crowd.warm_up()
            time.sleep(10)
            servers.database('crash')
            time.sleep(10)
            before = servers.count_in_logs('recorded')
            servers.database('start')
            time.sleep(10)
            killed = time.monotonic()
            os.kill(servers.pids[0], signal.SIGKILL)
            while not servers.count_in_logs('room-adopted'):
                assert time.monotonic() < killed + 60, 'no room resumed'
                time.sleep(0.05)
            pause = time.monotonic() - killed
            time.sleep(15)
        os.kill(servers.pids[1], signal.SIGTERM)
        while servers.query('SELECT count(*) FROM nodes')[0]:
            time.sleep(0.1)
        time.sleep(1)
        stored, distinct = servers.query('SELECT count(*), count(DISTINCT replay) FROM rounds')
        print(f'{PLAYERS} players. Rounds shown as recorded: {servers.count_in_logs("recorded")}'
              f' ({before} before PostgreSQL came back). Stored: {stored:.0f}, of which'
              f' {distinct:.0f} differ. {servers.count_in_logs("room-adopted")} rooms resumed'
              f' {pause:.1f} s after the kill. Nodes held: {servers.count_in_logs("node-held")}.')


def main() -> None:
    parts = {'latency': latency, 'load': load, 'faults': faults}
    for name in sys.argv[1:] or parts:
        parts[name]()
        sys.stdout.flush()


if __name__ == '__main__':
    main()
