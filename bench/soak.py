"""usage: soak.py [MINUTES]

Players join, play, chat, leave and drop for half an hour. Fails unless the server's processes and
descriptors end where they began, and its memory where it stood after the first of ten periods.
"""
import sys
import time

import rig

PLAYERS = 24
PERIODS = 10
LONGEST_ROUND_SECONDS = 240
MEMORY_SLACK_MB = 0.25  # the allocator keeps some of what the busiest moment took


def settle(server: rig.Server, empty: rig.Cost) -> rig.Cost:
    """Waits for the last player's processes to go, and for bots to finish the rated rounds."""
    deadline = time.monotonic() + LONGEST_ROUND_SECONDS
    while server.status()['rooms'] > 0:
        assert time.monotonic() < deadline, 'a room has outlived its players'
        time.sleep(1)
    while time.monotonic() < deadline and rig.cost_of(server.pid).processes > empty.processes:
        time.sleep(1)
    time.sleep(1)
    return rig.cost_of(server.pid)


def report(period: int, rounds: int, cost: rig.Cost) -> None:
    print(f'{period:5} {rounds:7} {cost.processes:10} {cost.descriptors:12} {cost.heap_mb:8.2f}',
          flush=True)


def main() -> None:
    minutes = float(sys.argv[1]) if len(sys.argv) > 1 else 30
    with rig.boomd('rejoin-time=3') as server:
        time.sleep(1)
        costs = [rig.cost_of(server.pid)]
        print('spell  rounds  processes  descriptors  MB heap')
        report(0, 0, costs[0])
        for period in range(1, PERIODS + 1):
            with rig.Crowd('churn', server.port, PLAYERS) as crowd:
                time.sleep(minutes * 60 / PERIODS)
                assert crowd.tally().players > PLAYERS / 2, 'the crowd is not getting in'
            costs.append(settle(server, costs[0]))
            report(period, server.status()['rounds'], costs[-1])
    empty, first, last = costs[0], costs[1], costs[-1]
    if (last.processes > empty.processes or last.descriptors > empty.descriptors or
            last.heap_mb > first.heap_mb + MEMORY_SLACK_MB):
        sys.exit('soak: the server has grown')


if __name__ == '__main__':
    main()
