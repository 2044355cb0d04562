"""Nodes that die, freeze, stop, are upgraded, or lose the database, while people play."""
import pathlib
import re
import shutil
import signal

import pytest

from server import assert_match_goes_on, eventually, together, wait_playing
from terminal import BOOMD

NEXT = pathlib.Path(BOOMD).parent / 'tests/e2e/boomd-next'


def start_match(cluster, home, other):
    """Ann, who has a key, is on the room's node. Bob is a guest on the other."""
    ann = home.join('play', user='ann', key=home.key('ann'))
    ann.wait_for('ann')
    code = eventually(lambda: home.admin('who')['players'][0]['room'], 'a room')
    bob = other.join('join', code, user='bob')
    wait_playing(bob, 'ann')
    saved = "SELECT 1 FROM saved_rooms WHERE position('bob' IN body) > 0"
    eventually(lambda: cluster.postgresql.query(saved), 'the room to be saved')
    return ann, bob, code


def wait_log(node, pattern, players):
    together(players, lambda: re.search(pattern, node.log), pattern)


def assert_both_play_on(players):
    together(players, lambda: all('goes on' in it.text for it in players), 'the countdown')
    together(players, lambda: not any('goes on' in it.text for it in players), 'its end')
    for player in players:
        wait_playing(player, 'ann', 'bob')
    assert_match_goes_on(players[-1])


def rooms_by_node(*nodes):
    return [node.admin('status')['rooms'] for node in nodes]


def test_the_room_of_a_killed_node_resumes_on_another(cluster):
    one, two = cluster.start(2, quick_seats=2)
    ann, bob, code = start_match(cluster, one, two)
    one.stop(signal.SIGKILL)
    ann.wait_exit()
    ann = two.join('play', user='ann', key=two.key('ann'))
    assert_both_play_on([ann, bob])
    assert {it['room'] for it in two.admin('who')['players']} == {code}
    assert len(two.admin('nodes')['nodes']) == 1
    assert two.log.partition('room-adopted')[2].count('boomd: login') == 2


def test_a_node_that_was_frozen_gives_up_its_room_without_another_tick(cluster):
    one, two = cluster.start(2, quick_seats=2)
    ann, bob, code = start_match(cluster, one, two)
    one.process.send_signal(signal.SIGSTOP)
    try:
        wait_log(two, f'room-adopted room="{code}"', [ann, bob])
    finally:
        one.process.send_signal(signal.SIGCONT)
    assert_both_play_on([ann, bob])
    assert re.search('(?s)node-held.*took this one for dead.*node-released', one.log)
    assert rooms_by_node(one, two) == [0, 1]


def test_a_node_without_the_database_plays_on_only_while_the_others_answer(cluster):
    to_database, uri = cluster.cable_to_database()
    two = cluster.add(quick_seats=2)
    to_two = cluster.cable(int(two.address.split(':')[1]))
    cluster.postgresql.query(f"UPDATE nodes SET address = '127.0.0.1:{to_two.port}'")
    one = cluster.add(quick_seats=2, database=uri)
    ann, bob, code = start_match(cluster, one, two)

    to_database.cut()
    silence = "SELECT 1 FROM nodes WHERE seen_at < extract(epoch FROM now()) * 1000 - 6500"
    together([ann, bob], lambda: cluster.postgresql.query(silence), 'the heartbeat to be old')
    assert_match_goes_on(bob)
    assert rooms_by_node(one, two) == [1, 0] and 'node-held' not in one.log

    to_two.cut()
    wait_log(one, 'node-held', [ann, bob])
    assert 'room-adopted' not in two.log
    ticks = one.admin('status')['ticks']
    wait_log(two, f'room-adopted room="{code}"', [ann, bob])
    to_two.mend()
    assert one.admin('status')['ticks'] == ticks
    to_database.mend()
    assert_both_play_on([ann, bob])
    assert rooms_by_node(one, two) == [0, 1]


def test_a_guest_keeps_a_seat_on_another_node_while_either_is_upgraded_or_stopped(cluster):
    one, two = cluster.start(2, quick_seats=2)
    ann, bob, code = start_match(cluster, one, two)
    two.process.send_signal(signal.SIGUSR2)
    wait_log(one, '(?s)name="bob" why="node lost".*login .*name="bob"', [ann, bob])
    wait_playing(bob, 'ann')
    one.process.send_signal(signal.SIGUSR2)
    together([ann, bob], lambda: 'goes on' in ann.text and 'goes on' in bob.text)

    assert one.stop() == 0
    assert_both_play_on([two.join(user='ann', key=two.key('ann')), bob])
    assert {it['room'] for it in two.admin('who')['players']} == {code}


def test_nodes_of_different_protocols_leave_each_other_alone(cluster, public_folder):
    if not NEXT.exists():
        pytest.skip('tests/e2e/boomd-next was not built')
    program = public_folder / 'boomd'
    shutil.copy(BOOMD, program)
    one, two = cluster.add(program=program), cluster.add()
    one.join('watch').wait_for('round 1')
    assert 'Arena 1' in two.run('rooms').stdout
    program.unlink()
    shutil.copy(NEXT, program)
    one.process.send_signal(signal.SIGUSR2)
    one.wait_log('upgraded')
    eventually(lambda: 'Arena 1' not in two.run('rooms').stdout, 'the room to be out of reach')
    two.join('watch').wait_for('round 1')
    assert not re.search('forwarded|node-left|node-held', one.log + two.log)
