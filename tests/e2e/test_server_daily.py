"""A server's daily challenge: the first try, the leaderboard and its replays."""
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from player_steps import pick, wait_for_play
from server import eventually
from terminal import DOWN, ENTER, ESC, SPACE
from test_server_community import arrive, ask, sql


def open_survival_daily(server, execute):
    """Gives today a seed whose round ends soon: the player falls, and the rest is skipped."""
    ask(server, None, 'daily')
    for seed in range(0, 1600, 16):
        execute(f'UPDATE dailies SET seed = {seed}')
        daily = ask(server, None, 'daily')
        if (daily['objective'], daily['rules']) == ('survive', 'classic'):
            return
    raise AssertionError('no seed gives a plain battle')


def play_to_the_end(player, verdict):
    player.press(ENTER)
    wait_for_play(player)
    player.press(SPACE)
    player.wait(lambda: verdict in player.text or 'skip' in player.text, 'the fall')
    if verdict not in player.text:
        player.press(ENTER)
    player.wait_for(verdict)


@pytest.mark.parametrize('engine', ['sqlite', 'postgresql'])
def test_the_first_try_counts_and_opens_the_replays(boomd, request, engine):
    postgresql = request.getfixturevalue('postgresql') if engine == 'postgresql' else None
    server = boomd(database=postgresql.uri if postgresql else '', admins=['admin'])
    open_survival_daily(server, postgresql.query if postgresql else lambda text: sql(server, text))
    ann, bob = arrive(server, 'ann'), arrive(server, 'bob')
    pick(ann, 'Daily')
    ann.wait_for('the first try counts')
    play_to_the_end(ann, 'Your score today')
    ann.press(ENTER)
    ann.wait_for('Paste this to a friend', '#1 of 1', '1-day streak', 'Practise')
    daily = ask(server, 'ann', 'daily')
    assert (daily['tried'], daily['rank'], daily['streak']) == (True, 1, 1)
    assert [(run['name'], run['score']) for run in daily['scores']] == [('ann', daily['score'])]
    assert 'seed' not in json.dumps(daily)

    pick(bob, 'Daily')
    bob.wait_for("Today's best", 'ann')
    bob.press(DOWN, ENTER)
    bob.wait_for('Have your own try first')
    ann.press(DOWN, ENTER)
    ann.wait_for('Replay')
    ann.press(ESC)
    pick(ann, 'Practise')
    ann.wait_for('practice')

    server.admin('ban', 'ann')
    eventually(lambda: ask(server, 'bob', 'daily')['scores'] == [], 'the ban to hide the run')
    server.admin('unban', 'ann')
    eventually(lambda: ask(server, 'bob', 'daily')['scores'] == daily['scores'], 'the run to show')


def test_a_guest_cannot_rehearse_it(boomd):
    guest = boomd().join(user='gus')
    pick(guest, 'Daily', 'the first try counts')
    guest.wait_for('Cannot start', 'SSH key')


def test_one_search_serves_all_who_ask_before_the_day_has_a_seed(boomd):
    server = boomd()
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: ask(server, None, 'daily'), range(6)))
    assert answers[0]['map'] and all(answer == answers[0] for answer in answers)
    assert server.log.count('choosing the daily challenge') == 1
