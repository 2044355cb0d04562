"""What players do together on a server: the lobby, rooms, chat, and being kept in order."""
import json
import re
import signal

from player_steps import arrive, enter_lobby, pick
from server import together, wait_playing
from terminal import DOWN, ENTER, ESC, RIGHT


def say(player, line):
    player.send('t', line, ENTER)


def test_a_private_room_is_reached_by_its_ssh_line_and_outlives_its_host(boomd):
    server = boomd(public_host='example.org')
    ann = enter_lobby(arrive(server, 'ann'))
    ann.press(DOWN, ENTER)
    ann.wait_for('Create room')
    ann.press(DOWN, DOWN, RIGHT, 'g')
    ann.wait_for('Private')
    code = ann.wait(lambda: re.search(
        rf'ssh -t -p {server.port} boom@example.org join (\w{{7}})', ann.text))[1]
    assert json.loads(server.run('rooms', '--json').stdout) == {'rooms': []}

    bob, cat = arrive(server, 'bob', 'join', code), arrive(server, 'cat', 'join', code)
    say(bob, 'good evening')
    ann.wait_for('bob: good evening')
    ann.press(ESC)
    cat.wait_for('bob is now the host')
    cat.press(ENTER)
    bob.wait(lambda: re.search(r'cat +ready', bob.text))
    bob.press(ENTER)
    together([bob, cat], lambda: 'round 1' in bob.text and 'round 1' in cat.text)


def test_a_host_sits_out_locks_the_room_and_kicks(boomd):
    server = boomd()
    ann = enter_lobby(arrive(server, 'ann'))
    ann.press(DOWN, ENTER)
    ann.wait_for('Create room')
    ann.press('g')
    code = ann.wait(lambda: re.search(r' join (\w{4})', ann.text))[1]
    bob = arrive(server, 'bob', 'join', code)
    ann.wait_for('bob joined')
    ann.press('p', RIGHT, DOWN, RIGHT)
    bob.wait_for('ann hosts', 'Locked')
    server.join('join', code).wait_for('locked that room')
    ann.press(DOWN, DOWN, DOWN, ENTER)
    ann.wait_for('Make host')
    ann.click(*ann.find('Kick'))
    bob.wait_for('kicked you out', 'Quick Play')


def test_a_refusal_shows_in_the_hosts_menu_during_a_match(boomd):
    ann = enter_lobby(arrive(boomd(), 'ann'))
    pick(ann, 'Make a room', 'Create room')
    ann.wait_for('Invite a friend')
    ann.press(ENTER)
    wait_playing(ann)
    ann.press(ESC)
    pick(ann, 'People in the Room', 'Keep this room')
    ann.wait_for('hyphens')
    ann.send('a/b!', ENTER)
    ann.wait_for('A name has')


def test_a_wrong_code_is_explained_on_the_front_screen(boomd):
    boomd().join('join', 'nowhere').wait_for("no room 'nowhere'", 'Quick Play')


def test_the_lobby_lists_a_match_to_watch_and_leaving_comes_back_to_it(boomd):
    server = boomd(quick_bots='idle')
    bob = enter_lobby(arrive(server, 'bob'))
    ann = arrive(server, 'ann', 'play')
    bob.wait_for('Arena 1', '1/4 playing', '2 online', 'ann')
    bob.press('v')
    bob.wait_for('round 1', 'ann')
    assert 'YOU' not in bob.text
    room, = json.loads(server.run('rooms', '--json').stdout)['rooms']
    assert (room['players'], room['watchers'], room['state']) == (1, 1, 'playing')
    ann.wait(lambda: re.search(r'\d ms', ann.text), 'a round-trip time')
    bob.press(ESC)
    bob.wait_for('Quit to Menu')
    bob.click(*bob.find('Quit to Menu'))
    bob.wait_for('Make a room')


def test_a_dropped_key_gets_its_seat_back(boomd):
    server = boomd(quick_bots='idle', quick_seats=2)
    ann, bob = arrive(server, 'ann', 'play'), arrive(server, 'bob', 'play')
    bob.wait_for('YOU')
    bob.process.send_signal(signal.SIGKILL)
    ann.wait_for('bob lost the connection')
    bob = arrive(server, 'bob')
    bob.wait_for('YOU', 'ann')


def test_the_ignored_and_the_muted_are_not_heard(boomd):
    server = boomd(admins=['admin'])
    ann, bob, cat = (enter_lobby(arrive(server, name)) for name in ('ann', 'bob', 'cat'))
    say(ann, '/ignore BOB')
    ann.wait_for('Ignoring bob')
    say(bob, 'first')
    cat.wait_for('bob: first')
    admin = {'key': server.key('admin')}
    assert server.run('admin', 'mute', 'bob', **admin).returncode == 0
    say(bob, 'second')
    bob.wait_for('muted')
    assert server.run('admin', 'announce', 'back in five', **admin).returncode == 0
    ann.wait_for('back in five')
    cat.wait_for('back in five')
    assert 'first' not in ann.text and 'second' not in cat.text


def test_bans_need_an_admin_and_outlast_a_restart(boomd):
    server = boomd(admins=['admin'])
    admin, key = {'key': server.key('admin')}, server.key('bob')
    bob, guest = arrive(server, 'bob'), server.join(user='gus')
    guest.wait_for('gus')
    for who in ({}, {'key': key}):
        refusal = server.run('admin', 'kick', 'gus', **who)
        assert refusal.returncode == 1 and 'permission denied' in refusal.stderr
    assert [(player['name'], player['key']) for player in server.admin('who')['players']] \
        == [('bob', key.fingerprint), ('gus', None)]
    server.run('admin', 'kick', 'gus', 'too loud', **admin)
    guest.wait_for('kicked you out: too loud')
    server.run('admin', 'ban', 'bob', 'cheating', **admin)
    bob.wait_for('banned from this server: cheating')
    server.stop()

    server = boomd(admins=['admin'])
    server.join(key=key).wait_for('banned')
    assert server.run('admin', 'unban', key.fingerprint, **admin).returncode == 0
    assert server.run('admin', 'ban', '127.0.0.1', **admin).returncode == 0
    assert 'banned' in server.run('rooms', key=key).stderr
    assert server.run('admin', 'unban', '127.0.0.1', **admin).returncode == 0
    assert server.run('rooms', key=key).returncode == 0
