"""One server on several nodes: whichever a player lands on, everything is there."""
import json
import os
import re
import socket
import ssl
import subprocess

import pytest

from player_steps import arrive, enter_lobby
from postgresql import SCRIPT
from server import LOOPBACK, assert_match_goes_on, eventually, need, together, wait_playing
from terminal import BOOMD, DOWN, ENTER, ESC, PATIENCE, RIGHT, environment
from test_server_bots import connect  # noqa: F401 (a fixture)


def test_an_invitation_works_from_another_node_and_quick_play_comes_back(cluster):
    one, two = cluster.start(2, quick_bots='idle')
    ann = enter_lobby(arrive(one, 'ann'))
    ann.press(DOWN, ENTER)
    ann.wait_for('Create room')
    ann.press(DOWN, DOWN, RIGHT, 'g')
    code = ann.wait(lambda: re.search(r' join (\w{7})', ann.text))[1]
    bob = arrive(two, 'bob', 'join', code)
    cat = two.boom_join(code, user='cat')
    ann.wait_for('bob joined', 'cat joined')
    bob.send('t', 'good evening', ENTER)
    together([ann, cat], lambda: all('bob: good evening' in it.text for it in (ann, cat)))
    two.join('join', 'nowhere').wait_for("no room 'nowhere'", 'Quick Play')

    bob.press(ESC)
    bob.wait_for('Quick Play')
    bob.press(ENTER)
    wait_playing(bob, 'bob')
    assert [node.admin('status')['rooms'] for node in (one, two)] == [1, 1]
    one.join('watch').wait_for('round 1', 'bob')


def test_the_lobby_names_and_bans_are_the_same_on_each_node(cluster):
    one, two = cluster.start(2, quick_bots='idle')
    ann, bob = enter_lobby(arrive(one, 'ann')), enter_lobby(arrive(two, 'bob'))
    cat = two.join('play', user='cat')
    ann.wait_for('Arena 1', '3 online', 'bob', 'cat')
    bob.send('t', 'anyone here?', ENTER)
    ann.wait_for('bob: anyone here?')
    ann.send('t', '/who', ENTER)
    ann.wait_for('Here: ann, bob')
    assert 'cat' in one.ask('report', 'cat', 'rude', key=one.key('ann'))['result']
    one.admin('announce', 'back in five')
    bob.wait_for('back in five')
    assert one.ask('rooms') == two.ask('rooms') != {'rooms': []}

    one.join(user='cat').wait_for('Quick Play')
    arrive(two, 'ann').wait_for('ann#2')
    names = [player['name'] for player in one.admin('who')['players']]
    assert len(set(names)) == 5 and {'ann', 'ann#2', 'bob', 'cat'} < set(names)

    one.admin('kick', 'cat')
    assert cat.wait_exit() == 1 and 'kicked' in cat.text
    two.admin('ban', one.key('ann').fingerprint, 'rude')
    assert ann.wait_exit() == 1 and 'banned' in ann.text
    assert 'rude' in one.run('rooms', key=one.key('ann')).stderr
    two.admin('unban', one.key('ann').fingerprint)
    eventually(lambda: one.run('rooms', key=one.key('ann')).returncode == 0, 'the ban to end')


def test_ignoring_works_across_nodes_and_goes_along_into_a_room(cluster):
    one, two = cluster.start(2)
    ann, bob = enter_lobby(arrive(one, 'ann')), enter_lobby(arrive(two, 'bob'))
    ann.wait_for('2 online')
    ann.send('t', '/ignore bob', ENTER)
    ann.wait_for('Ignoring bob')
    bob.send('t', 'first', ENTER)
    bob.press(DOWN, ENTER)
    bob.wait_for('Create room')
    bob.press('g')
    ann.wait_for("bob's room")
    assert 'first' not in ann.text
    ann.click(*ann.find("bob's room"))
    bob.wait_for('ann joined')
    bob.send('t', 'second', ENTER)
    bob.wait_for('bob: second')
    ann.send('t', 'third', ENTER)
    ann.wait_for('ann: third')
    assert 'second' not in ann.text


def test_a_dropped_key_gets_its_seat_back_through_another_node(cluster):
    one, two = cluster.start(2, quick_bots='idle', quick_seats=2)
    ann, bob = arrive(one, 'ann', 'play'), arrive(one, 'bob', 'play')
    wait_playing(bob)
    bob.process.kill()
    ann.wait_for('bob lost the connection')
    wait_playing(bob := arrive(two, 'bob', 'play'), 'ann')
    assert_match_goes_on(bob)
    assert two.admin('status')['rooms'] == 0


def test_cups_uploads_and_kept_rooms_are_found_from_any_node(cluster):
    one, two = cluster.start(2)
    arrive(one, 'olga')
    olga = one.key('olga')
    cup = one.ask('cup', 'open', 'Week', '1', '--league', 'friday', key=olga)
    assert cup['id'] in two.run('cups').stdout
    arrive(two, 'bob', 'join', 'friday').wait_for('Week 1')
    assert 'bob' in two.run('cups', cup['id']).stdout
    two.ask('cup', 'cancel', cup['id'], key=olga)

    subprocess.run(one.ssh('rules', 'put', 'fast', key=olga), input=b'[rules]\nfuse = 1\n',
                   check=True, timeout=PATIENCE)
    eventually(lambda: two.run('cup', 'open', '--rules', 'fast', key=olga).returncode == 0,
               'the upload to reach the other node')

    one.ask('room', 'keep', 'olgas', key=olga)
    players = [node.join('join', 'olgas', user=name)
               for node, name in ((one, 'cat'), (two, 'dan'))]
    together(players, lambda: all('cat' in it.text and 'dan' in it.text for it in players))


def test_outside_bots_from_two_nodes_meet_on_one(cluster, connect):  # noqa: F811
    one, two = cluster.start(2)
    connect(one, 'alpha'), connect(two, 'beta')
    eventually(lambda: (one.log + two.log).count('bot-login') == 2, 'both to log in')
    assert sorted(node.log.count('bot-login') for node in (one, two)) == [0, 2]


def test_without_the_database_a_match_goes_on_and_can_be_joined(cluster):
    one, two = cluster.start(2, quick_bots='idle')
    ann = arrive(one, 'ann', 'play')
    code = eventually(lambda: two.ask('rooms')['rooms'], 'the room')[0]['room']
    cluster.postgresql.crash()
    wait_playing(two.join('join', code), 'ann')
    assert_match_goes_on(ann)
    cluster.postgresql.start()
    for node in one, two:
        node.wait_log('database-recovered')
    assert not re.search('node-(held|left)', one.log + two.log)


def test_nodes_say_nothing_in_the_clear_and_answer_no_stranger(cluster):
    one = cluster.add(quick_bots='idle')
    port = int(one.address.split(':')[1])
    cable = cluster.cable(port)
    cluster.postgresql.query(f"UPDATE nodes SET address = '{LOOPBACK}:{cable.port}'")
    two = cluster.add()
    wait_playing(arrive(one, 'annabelle', 'play'))
    two.join('watch').wait_for('annabelle')
    assert len(cable.passed) > 2000 and b'annabelle' not in cable.passed

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    with socket.create_connection((LOOPBACK, port), PATIENCE) as plain, pytest.raises(OSError):
        context.wrap_socket(plain)
    cluster.postgresql.query("UPDATE nodes SET secret = sha256('wrong')")
    three = cluster.add()
    assert [node['state'] for node in three.admin('nodes')['nodes']] == [
        'up', 'unreachable', 'unreachable']
    assert three.ask('rooms') == {'rooms': []} != two.ask('rooms')


def test_haproxy_spreads_players_and_a_drained_node_hands_its_match_over(cluster):
    need('haproxy')
    one, two = cluster.start(2, quick_bots='idle', proxy_protocol=LOOPBACK)
    front, admin = cluster.balance(), one.key('admin')
    ann = front.join('play', user='ann')
    wait_playing(ann)
    first, other = (one, two) if 'name="ann"' in one.log else (two, one)
    bob = front.join('join', room_code(cluster), user='bob')
    wait_playing(bob, 'ann')
    assert re.search(f'^boomd: forwarded address={LOOPBACK} ', other.log, re.M)

    assert 'moving its rooms' in front.ask('admin', 'drain', first.address, key=admin)['result']
    together([ann, bob], lambda: 'goes on' in ann.text and 'goes on' in bob.text)
    together([ann, bob], lambda: 'goes on' not in ann.text + bob.text)
    for player in (ann, bob):
        wait_playing(player, 'ann', 'bob')
        assert_match_goes_on(player)
    nodes = front.ask('admin', 'nodes', key=admin)['nodes']
    assert {it['node']: (it['state'], it['players']) for it in nodes} == {
        first.address: ('drained', 0), other.address: ('up', 2)}
    eventually(lambda: 'code: 503' in front.log.read_text(), 'the health check to fail')
    before = first.log.count('command')
    assert all(front.run('rooms').returncode == 0 for _ in range(3))
    assert first.log.count('command') == before
    front.ask('admin', 'undrain', first.address, key=admin)
    eventually(lambda: 'is UP' in front.log.read_text(), 'the health check to pass')


def test_the_scratch_cluster_serves_and_leaves_nothing(postgresql_server, tmp_path):
    need('haproxy')
    with socket.create_server((LOOPBACK, 0)) as spare:
        port = spare.getsockname()[1]
    with subprocess.Popen([SCRIPT.with_name('scratch-cluster'), BOOMD], stdout=subprocess.PIPE,
                          text=True, env={**environment(tmp_path), 'BOOM_PORT': str(port)}) as run:
        try:
            line = next(it for it in run.stdout if it.startswith('As admin: '))
            words = line.split()[2:]
            nodes = subprocess.check_output([words[0], '-F', os.devnull, *words[1:], '--json'],
                                            stdin=subprocess.DEVNULL, timeout=PATIENCE)
        finally:
            run.terminate()
    assert [node['state'] for node in json.loads(nodes)['nodes']] == ['up', 'up']
    assert run.returncode == 0 and not os.path.exists(re.search(r'-i (\S+)/admin', line)[1])


def room_code(cluster):
    return eventually(lambda: cluster.postgresql.query('SELECT code FROM saved_rooms'), 'it')[0][0]


@pytest.mark.parametrize('settings, words', [
    (['cluster-listen=127.0.0.1:0'], 'set `database` too'),
    (['cluster-listen=0.0.0.0:7000', 'database=postgresql:///boom'], 'the one address'),
    (['cluster-listen=7000', 'database=postgresql:///boom'], 'cluster-listen: '),
])
def test_a_mistake_in_the_settings_is_explained(boomd, settings, words):
    done = subprocess.run([BOOMD, '--check-config', '--config', os.devnull,
                           *(f'--set={it}' for it in settings)], text=True, capture_output=True)
    assert done.returncode != 0 and words in done.stderr
