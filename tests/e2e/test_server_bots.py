"""Outside bots on a server: `ssh bot`, `boom bot`, the ladder and invitations."""
import json
import os
import subprocess

import pytest

from player_steps import arrive, enter_lobby
from server import eventually
from terminal import BOOM, environment

SUICIDE = '''read -r _; echo '{"name":"lemming"}'
    while read -r line; do
        [[ $line =~ state\\",\\"tick\\":([0-9]+) ]] &&
            echo "{\\"tick\\":${BASH_REMATCH[1]},\\"bomb\\":true}"
    done'''


class Bot:
    """Speaks the protocol over a plain `ssh boom@host bot`."""

    def __init__(self, server, key):
        self.ssh = subprocess.Popen(server.ssh('bot', key=key), stdin=subprocess.PIPE, bufsize=1,
                                    stdout=subprocess.PIPE, text=True)

    def say(self, **fields):
        self.ssh.stdin.write(json.dumps(fields) + '\n')

    def expect(self, kind, **answer):
        for message in map(json.loads, self.ssh.stdout):
            if message['type'] == kind:
                return message
            if message['type'] == 'state':
                self.say(tick=message['tick'], **answer)
        pytest.fail(f'the stream ended before a {kind}')


@pytest.fixture
def connect():
    bots = []

    def start(server, name, key=None):
        bots.append(Bot(server, server.key(key or name)))
        assert bots[-1].expect('hello') == {'type': 'hello', 'protocol': 1}
        bots[-1].say(name=name)
        return bots[-1]
    yield start
    for bot in bots:
        bot.ssh.kill()
        bot.ssh.wait()


def ladder(server):
    rows = json.loads(server.run('scores', '--bots', '--json').stdout)['scores']
    return {row['name']: row for row in rows}


def test_a_new_key_plays_easy_in_public_and_is_ranked_apart_from_people(boomd, connect, database):
    server = boomd(database=database)
    bot = connect(server, 'mine')
    bot.expect('round')
    assert 'Bots: mine v easy' in server.run('rooms').stdout
    rating = bot.expect('rating', bomb=True)
    rows = ladder(server)
    assert rating['change'] < 0 and rows['mine']['rating'] == rating['rating']
    assert (rows['mine']['kind'], rows['mine']['rounds'], rows['mine']['wins']) == ('bot', 1, 0)
    assert rows['hard']['rank'] < rows['mine']['rank'] and rows['easy']['rating'] == 1100
    assert 'mine' not in server.run('scores').stdout
    server.join('watch').wait_for('Bot mine')
    server.join(key=server.key('mine')).wait_for("a bot's")
    assert server.run('forget', '--yes', key=server.key('mine')).returncode == 0
    assert 'mine' not in ladder(server)


def test_bots_meet_each_other_and_one_that_leaves_loses(boomd, connect, database):
    server = boomd(database=database)
    server.key('b')
    stays, leaves = connect(server, 'twin', 'a'), connect(server, 'twin', 'b')
    assert {stays.expect('round')['player'], leaves.expect('round')['player']} == {1, 2}
    leaves.ssh.stdin.close()
    assert stays.expect('rating')['change'] > 0
    rows = ladder(server)
    assert sorted((rows[name]['rounds'], rows[name]['wins']) for name in ('twin', 'twin#2')) == [
        (1, 0), (1, 1)]
    connect(server, 'renamed', 'b')
    eventually(lambda: 'renamed' in ladder(server), 'the new name')
    assert (ladder(server)['renamed']['rounds'], ladder(server)['renamed']['wins']) == (1, 0)


def test_people_guests_nonsense_and_one_bot_too_many_are_refused(boomd, connect):
    server = boomd(max_bots=1)
    server.join(user='ann', key=server.key('ann')).wait_for('ann')
    assert "a person's record" in Bot(server, server.key('ann')).expect('error')['message']
    assert 'needs an SSH key' in Bot(server, None).expect('error')['message']
    first = connect(server, 'first')
    server.wait_log('bot-login')
    assert connect(server, 'second').expect('error')['retry']
    first.say(move='up')
    error = first.expect('error')
    assert "the state's tick" in error['message'] and not error['retry'] and first.ssh.wait() == 1


def test_the_operator_can_switch_bots_off(boomd):
    server = boomd(max_bots=0)
    assert 'switched off' in Bot(server, server.key('a')).expect('error')['message']


def test_an_admin_sees_a_bot_and_can_ban_it(boomd, connect):
    server = boomd(admins=['admin'])
    bot = connect(server, 'pest')
    server.wait_log('bot-login')
    assert 'Bot pest' in server.run('admin', 'who', key=server.key('admin')).stdout
    assert server.run('admin', 'ban', '"Bot pest"', key=server.key('admin')).returncode == 0
    assert 'banned' in bot.expect('error')['message']
    assert 'banned' in Bot(server, server.key('pest')).expect('error')['message']


def test_boom_bot_makes_a_key_is_listed_is_rated_and_reconnects(boomd, terminal, home):
    server = boomd()
    ssh = f'ssh -F {os.devnull} -o StrictHostKeyChecking=no -o UserKnownHostsFile={os.devnull}'
    address = f'{server.host}:{server.port}'
    bob = enter_lobby(arrive(server, 'bob'))
    bot = terminal(BOOM, 'bot', address, SUICIDE, env={'BOOM_SSH': ssh})
    bob.wait_for('bots playing')
    bot.wait_for('waiting for a match', 'lost', 'rating')
    server.stop()
    bot.wait_for('Reconnecting')
    again = boomd(port=server.port)
    eventually(lambda: 'lemming' in ladder(again), 'the bot to come back')
    failed = subprocess.run([BOOM, 'bot', address, 'exit 3'], env=environment(home, BOOM_SSH=ssh),
                            capture_output=True, text=True)
    assert failed.returncode == 1 and 'it ended with status 3' in failed.stderr
