"""usage: upgrade.py [PLAYERS]

How long a crowd's matches hold when the server is upgraded: from the old hub's first logout
until every player has a new screen that has set up its terminal. The countdown comes after that.
"""
import os
import pathlib
import re
import signal
import statistics
import sys
import time

import rig

UPGRADES = 3


def children_of(pid: str) -> list[str]:
    try:
        return pathlib.Path(f'/proc/{pid}/task/{pid}/children').read_text().split()
    except (FileNotFoundError, ProcessLookupError):
        return []


def grandchildren_of(server: rig.Server) -> set[str]:
    """The relays and the screens."""
    return {pid for child in children_of(str(server.pid)) for pid in children_of(child)}


def await_log(server: rig.Server, event: str, count: int) -> float:
    """Returns when the log first had so many lines of that event."""
    deadline = time.monotonic() + 60
    while len(re.findall(f'^boomd: {event}', (server.folder / 'log').read_text(), re.M)) < count:
        assert time.monotonic() < deadline, f'too few lines of {event}'
        time.sleep(0.005)
    return time.monotonic()


def await_screens(server: rig.Server, old: set[str], count: int) -> float:
    """A screen catches SIGWINCH from just before its first frame."""
    waiting_since, ready = time.monotonic(), set[str]()
    while len(ready) < count:
        assert time.monotonic() < waiting_since + 60, 'some screens never started'
        for pid in grandchildren_of(server) - old - ready:
            caught = re.findall(r'SigCgt:\s*(\w+)', pathlib.Path(f'/proc/{pid}/status').read_text())
            if int(caught[0], 16) >> signal.SIGWINCH - 1 & 1:
                ready.add(pid)
        time.sleep(0.02)
    return time.monotonic()


def main() -> None:
    players = int(sys.argv[1]) if sys.argv[1:] else 100
    hubs, holds, costs = [], [], []
    with rig.boomd(*rig.LAPS) as server, rig.Crowd('laps', server.port, players) as crowd:
        crowd.warm_up()
        for done in range(UPGRADES):
            old = grandchildren_of(server)
            os.kill(server.pid, signal.SIGUSR2)
            stopped = await_log(server, 'logout', done * players + 1)
            hubs.append(await_log(server, 'upgraded', done + 1) - stopped)
            holds.append(await_screens(server, old, players) - stopped)
            costs.append(rig.cost_of(server.pid).cpu_by_name['boom-screen'])
            time.sleep(5)
        assert crowd.tally().players == players, 'some players were lost'
    print(f'An upgrade under {players} players, the median of {UPGRADES}: the new hub runs after'
          f' {statistics.median(hubs):.2f} s, and every player has a new screen after'
          f' {statistics.median(holds):.2f} s, which is {statistics.median(holds) / 2:.2f} of the'
          f' two seconds allowed. Those screens took {statistics.median(costs):.2f} s of a core.')


if __name__ == '__main__':
    main()
