"""usage: load.py [PLAYERS]...

What a crowd at 80x24 costs a server, and how soon a key shows while it plays. PLAYERS are multiples
of four, so that the crowd fills its rooms and the probe gets one to itself. The probe's cost is
charged to the crowd.
"""
import statistics
import subprocess
import sys
import time

import rig

SAMPLES = 300
TICK_MEAN_MS = 25
AMONG_BOTS_SECONDS = 40


def measure(players: int) -> float:
    """Prints a row, and returns the share of a core that a player costs."""
    with rig.boomd(*rig.LAPS) as server, rig.Crowd('laps', server.port, players) as crowd:
        crowd.warm_up()
        began, first, before = time.monotonic(), rig.cost_of(server.pid), crowd.tally()
        first_status = server.status()
        with subprocess.Popen(rig.crowd_command('probe', server.port, SAMPLES),
                              stdout=subprocess.PIPE, text=True) as probe:
            delays = [int(line) / 1000 for line in probe.communicate()[0].split()]
        on_time = server.on_time_since(first_status)
        seconds, last = time.monotonic() - began, rig.cost_of(server.pid)
        tally = crowd.tally().since(before)
    assert tally.players == players and len(delays) == SAMPLES, 'some players were lost'
    share = (last.cpu_seconds - first.cpu_seconds) / seconds / players
    parts = [100 * (last.cpu_by_name[name] - first.cpu_by_name[name]) / seconds / players
             for name in ('boom-screen', 'boom-relay', 'boomd')]
    print(f'{players:7} {statistics.mean(delays):7.1f} {rig.percentile(delays, 0.99):6.1f}'
          f' {statistics.mean(delays) / TICK_MEAN_MS:8.2f}'
          f' {tally.bytes / seconds / players / 1000:6.1f} {100 * share:7.2f}'
          f' {last.pss_mb / players:7.2f} {100 * on_time:9.2f}',
          *(f'{part:6.2f}' for part in parts), flush=True)
    return share


def among_bots() -> None:
    """The crowd's matches are a fair load only if they send about as much as this real one."""
    with rig.boomd('quick-bots=hard', 'quick-seed=1') as server:
        with rig.Crowd('roam', server.port, 1) as crowd:
            time.sleep(AMONG_BOTS_SECONDS)
            count = crowd.tally().bytes
    print(f'One player among three hard bots: {count / AMONG_BOTS_SECONDS / 1000:.1f} KB/s')


def main() -> None:
    counts = [int(word) for word in sys.argv[1:]] or [20, 52, 160, 200]
    print('        key to screen, ms       each player            ticks on     of that % core')
    print('players    mean    99%  to tick   KB/s  % core  MB PSS   time, % screen  relay    hub')
    shares = [measure(players) for players in counts]
    print(f'CPU a player at {counts[-1]}, to that at {counts[0]}: {shares[-1] / shares[0]:.2f}')
    among_bots()


if __name__ == '__main__':
    main()
