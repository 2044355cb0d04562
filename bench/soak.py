"""usage: soak.py [MINUTES]

Players join, play, chat, leave and drop for half an hour. Fails unless the server's processes,
descriptors and memory end where they stood after the first of ten such spells.
"""
import sys
import time

import rig

PLAYERS = 24
SPELLS = 10
MEMORY_SLACK_MB = 2.5  # SQLite's page cache fills, up to 2 MB


def settle(server: rig.Server, empty: rig.Cost) -> rig.Cost:
    """Waits for the last player's processes, and for the seats held for dropped ones, to go."""
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        rooms = server.status()['rooms']
        time.sleep(1)
        if rooms == 0 and rig.cost_of(server.pid).processes <= empty.processes:
            break
    return rig.cost_of(server.pid)


def main() -> None:
    minutes = float(sys.argv[1]) if len(sys.argv) > 1 else 30
    costs = []
    with rig.boomd('rejoin-time=3') as server:
        empty = rig.cost_of(server.pid)
        print('spell  rounds  processes  descriptors  MB PSS')
        for spell in range(SPELLS):
            with rig.Crowd('churn', server.port, PLAYERS):
                time.sleep(minutes * 60 / SPELLS)
            costs.append(cost := settle(server, empty))
            print(f'{spell + 1:5} {server.status()["rounds"]:7} {cost.processes:10}'
                  f' {cost.descriptors:12} {cost.pss_mb:7.2f}', flush=True)
    first, last = costs[0], costs[-1]
    if (last.processes > empty.processes or last.descriptors > first.descriptors or
            last.pss_mb > first.pss_mb + MEMORY_SLACK_MB):
        sys.exit('soak: the server has grown')


if __name__ == '__main__':
    main()
