"""usage: soak.py [MINUTES]

In ten spells, players by plain ssh and by `boom join` come, play, chat, leave and drop, outside
bots play the ladder, and cups run. The server is measured empty between spells. The soak fails if a
process or a descriptor is left, if memory grows once the server is warm, or if one kind of activity
never took place. MINUTES, 32 unless given, include the pauses.

An upgrade replaces the hub's memory, and would hide a leak. So only the last spells have upgrades.
"""
import collections
import contextlib
import json
import os
import random
import re
import shlex
import signal
import subprocess
import sys
import time
from typing import Any

import rig

CROWDS = {'churn': 8, 'churn-kitty': 4, 'churn-join': 12}
BOTS, ENTRANTS = 3, 8
SPELLS, WARM_UP_SPELLS, UPGRADE_SPELLS = 10, 2, 2
UPGRADE_EVERY_SECONDS = 40
SHORTEST_SPELL_SECONDS, LONGEST_PAUSE_SECONDS = 10, 120
KEYS_BETWEEN_CHECKS, KEY_SECONDS = 6, 0.4
MEMORY_SLACK_MB = 0.25  # the allocator keeps some of what the busiest moment took
STARTER = shlex.join([sys.executable, str(rig.HERE.parent / 'examples/starter.py')])
ACTIVITIES = 'ssh joins', 'boom joins', 'rounds', 'bot rounds', 'cups', 'upgrades'

Counts = collections.Counter[str]


def ask(server: rig.Server, *command: str) -> Any:
    return json.loads(subprocess.check_output(server.ssh(*command, '--json'),
                                              stdin=subprocess.DEVNULL))


def count_in_log(server: rig.Server, event: str) -> int:
    return len(re.findall(rf'^boomd: {event}\b', (server.folder / 'log').read_text(), re.M))


def count_on_server(server: rig.Server) -> Counts:
    bots = [row for row in ask(server, 'scores', '--bots')['scores'] if row['kind'] == 'bot']
    return Counts({'rounds': count_in_log(server, 'recorded'),
                   'bot rounds': sum(row['rounds'] for row in bots),
                   'upgrades': count_in_log(server, 'upgraded')})


class Cups(contextlib.ExitStack):
    """One cup after another. Real clients enter, half by `boom join`, and press keys at random."""

    def __init__(self, server: rig.Server):
        super().__init__()
        self.server, self.finished = server, 0
        self.open()

    def open(self) -> None:
        self.code = ask(self.server, 'cup', 'open', '--league=soak', '--rules=soak', '--rounds=1',
                        '--break=2', f'--size={ENTRANTS}')['id']
        players = [self.server.with_key(f'entrant{n}') for n in range(ENTRANTS)]
        self.terminals = [
            self.enter_context(rig.Terminal(
                it.boom('join', self.code, '--no-sound') if n % 2
                else it.ssh('-t', 'join', self.code), self.server.folder))
            for n, it in enumerate(players)]

    def play(self) -> None:
        """For a few seconds."""
        for _ in range(KEYS_BETWEEN_CHECKS):
            for terminal in self.terminals:
                assert terminal.process.poll() is None, "an entrant's client has ended"
                terminal.type(bytes([random.choice(b'wasdwasd ')]))
                terminal.bytes_within(KEY_SECONDS / ENTRANTS)
        state = ask(self.server, 'cups', self.code)['state']
        assert state != 'cancelled', 'a cup was cancelled'
        if state == 'finished':
            self.finished += 1
            self.close()
            self.open()

    def cancel(self) -> None:
        if subprocess.run(self.server.ssh('cup', 'cancel', self.code), stdin=subprocess.DEVNULL,
                          capture_output=True).returncode != 0:
            assert ask(self.server, 'cups', self.code)['state'] == 'finished'


def start_bot(server: rig.Server, number: int) -> rig.Terminal:
    bot = server.with_key(f'bot{number}')
    return rig.Terminal(bot.boom('bot', STARTER, '--key', str(bot.folder / bot.key)), bot.folder)


def play_spell(server: rig.Server, seconds: float, upgrades: bool) -> Counts:
    """Counts before anyone is sent away, since a bot that leaves has lost a round."""
    before, until = count_on_server(server), time.monotonic() + seconds
    upgrade_at = time.monotonic() + min(UPGRADE_EVERY_SECONDS, seconds / 2)
    with contextlib.ExitStack() as stack:
        crowds = {task: stack.enter_context(rig.Crowd(task, server.port, players))
                  for task, players in CROWDS.items()}
        bots = [stack.enter_context(start_bot(server, n)) for n in range(BOTS)]
        cups = stack.enter_context(Cups(server))
        while time.monotonic() < until:
            cups.play()
            for bot in bots:
                assert bot.process.poll() is None, 'a bot has ended'
                bot.bytes_within(0)
            if upgrades and time.monotonic() >= upgrade_at:
                os.kill(server.pid, signal.SIGUSR2)
                upgrade_at += UPGRADE_EVERY_SECONDS
        counts = count_on_server(server) - before
        counts['cups'] = cups.finished
        for task, crowd in crowds.items():
            tally = crowd.tally()
            assert tally.moves > 0, f'the crowd of {task} did not play'
            counts['boom joins' if task.endswith('join') else 'ssh joins'] += tally.joins
        cups.cancel()
    return counts


def settle(server: rig.Server, empty: rig.Cost) -> rig.Cost:
    """Waits for the last player's processes to go, and for bots to finish the rated rounds."""
    deadline = time.monotonic() + LONGEST_PAUSE_SECONDS
    while server.status()['rooms'] > 0:
        assert time.monotonic() < deadline, 'a room has outlived its players'
        time.sleep(1)
    while time.monotonic() < deadline and rig.cost_of(server.pid).processes > empty.processes:
        time.sleep(1)
    time.sleep(1)
    return rig.cost_of(server.pid)


def report(spell: int, counts: Counts, cost: rig.Cost) -> None:
    print(f'{spell:5}', *(f'{counts[name]:{len(name) + 1}}' for name in ACTIVITIES),
          f'{cost.processes:10} {cost.descriptors:12} {cost.heap_mb:8.2f}', flush=True)


def find_faults(counts: list[Counts], costs: list[rig.Cost]) -> list[str]:
    """Both lists begin with the empty server. Memory is judged before the upgrades, and after."""
    empty, warm, last_steady = costs[0], costs[WARM_UP_SPELLS], SPELLS - UPGRADE_SPELLS
    steady = sum(counts[WARM_UP_SPELLS + 1:last_steady + 1], Counts())
    steady['upgrades'] = sum(it['upgrades'] for it in counts)
    faults = [f'no {name}' for name in ACTIVITIES if not steady[name]]
    for spell in last_steady, SPELLS:
        cost = costs[spell]
        grown = {'processes': cost.processes > empty.processes,
                 'descriptors': cost.descriptors > empty.descriptors,
                 'memory': cost.heap_mb > warm.heap_mb + MEMORY_SLACK_MB}
        faults += [f'more {what} after spell {spell}' for what in grown if grown[what]]
    return faults


def main() -> None:
    ends_at = time.monotonic() + 60 * (float(sys.argv[1]) if sys.argv[1:] else 32)
    with rig.boomd('rejoin-time=3', f'quick-rules={rig.HERE}/soak.ini') as server:
        time.sleep(1)
        counts, costs, pause = [Counts()], [rig.cost_of(server.pid)], 0.0
        with rig.Terminal(server.ssh('-t'), server.folder) as organiser:  # gets a record
            organiser.ms_until(b'Enter')
        print('spell', *ACTIVITIES, 'processes', 'descriptors', 'MB heap', sep='  ')
        report(0, counts[0], costs[0])
        for spell in range(1, SPELLS + 1):
            share = (ends_at - time.monotonic()) / (SPELLS + 1 - spell)
            counts.append(play_spell(server, max(share - pause, SHORTEST_SPELL_SECONDS),
                                     spell > SPELLS - UPGRADE_SPELLS))
            paused_at = time.monotonic()
            costs.append(settle(server, costs[0]))
            pause = time.monotonic() - paused_at
            report(spell, counts[-1], costs[-1])
    if faults := find_faults(counts, costs):
        sys.exit(f'soak: {"; ".join(faults)}')


if __name__ == '__main__':
    main()
