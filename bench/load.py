"""usage: load.py [CLIENT:PLAYERS]...

What a crowd at 80x24 costs a server, and how soon a key shows while it plays. CLIENT is cells,
kitty or join, or baseline for cells on the build that BOOM_BASELINE names. PLAYERS is a multiple of
four, so that the crowd fills its rooms and the probe gets one to itself. The probe plays by plain
ssh, and its cost is charged to the crowd.
"""
import dataclasses
import statistics
import subprocess
import sys
import time

import rig

SAMPLES = 200
TRIALS = ['baseline:52', 'cells:52', 'kitty:52', 'join:52', 'cells:152', 'baseline:200',
          'cells:200', 'baseline:300', 'cells:300', 'join:600']
PROCESSES = 'boom-screen', 'boom-relay', 'boomd'


@dataclasses.dataclass
class Result:
    delays_ms: list[float]
    on_time: float
    pss_mb: float
    # For each player and second.
    frames: float
    bytes: float
    cpu_seconds: float
    cpu_by_process: list[float]
    deaths: int  # in all; a runner loses step only on an overloaded server


def probe(server: rig.Server) -> list[float]:
    output = subprocess.check_output(rig.crowd_command('probe', server.port, SAMPLES), text=True)
    assert len(output.split()) == SAMPLES, 'the probe was lost'
    return [int(word) / 1000 for word in output.split()]


def measure(server: rig.Server, crowd: rig.Crowd, players: int) -> Result:
    first_status = server.status()
    first, began, before = rig.cost_of(server.pid), time.monotonic(), crowd.tally()
    delays = probe(server)
    tally, share = crowd.tally().since(before), 1 / (time.monotonic() - began) / players
    last = rig.cost_of(server.pid)
    assert tally.players == players and tally.joins == 0, 'some players were lost'
    return Result(delays, server.on_time_since(first_status), last.pss_mb / players,
                  tally.frames * share, tally.bytes * share,
                  (last.cpu_seconds - first.cpu_seconds) * share,
                  [(last.cpu_by_name[name] - first.cpu_by_name[name]) * share
                   for name in PROCESSES], tally.deaths)


def run(client: str, players: int) -> Result:
    build = rig.BASELINE if client == 'baseline' else rig.BUILD
    task = 'laps' if client == 'baseline' else f'laps-{client}'
    assert build
    with rig.boomd(*rig.LAPS, build=build) as server:
        with rig.Crowd(task, server.port, players) as crowd:
            crowd.warm_up()
            return measure(server, crowd, players)


def main() -> None:
    trials = sys.argv[1:] or [it for it in TRIALS if rig.BASELINE or 'baseline' not in it]
    baseline_cpu: dict[str, float] = {}
    print('                 ticks on  key to screen, ms  each player'
          '                   % core, by process             CPU to')
    print('client   players  time, %     mean    99%     frames/s  KB/s  MB PSS  % core'
          '  screen  relay    hub deaths  baseline')
    for trial in trials:
        client, players = trial.split(':')
        result = run(client, int(players))
        if client == 'baseline':
            baseline_cpu[players] = result.cpu_seconds
        baseline = baseline_cpu.get(players)
        ratio = f'{result.cpu_seconds / baseline:9.2f}' if baseline else ''
        print(f'{client:8} {players:>7} {100 * result.on_time:8.2f}'
              f' {statistics.mean(result.delays_ms):8.1f}'
              f' {rig.percentile(result.delays_ms, 0.99):6.1f} {result.frames:12.1f}'
              f' {result.bytes / 1000:5.1f} {result.pss_mb:7.2f} {100 * result.cpu_seconds:7.2f} ',
              *(f'{100 * part:6.2f}' for part in result.cpu_by_process),
              f'{result.deaths:6}', ratio, flush=True)


if __name__ == '__main__':
    main()
