"""`boom join` and Play Online, through the real ssh."""
import contextlib
import json
import os
import select
import shlex
import signal
import socket
import threading

import pytest

from player_steps import pick
from server import LOOPBACK, assert_match_goes_on, together, wait_playing
from terminal import BOOM, CTRL_C, DOWN, ENTER, SOURCE, built_with


class Link(threading.Thread):
    """A proxy whose connections can be cut, or left open and carrying nothing."""

    def __init__(self, port):
        super().__init__(daemon=True)
        self.listener = socket.create_server((LOOPBACK, 0))
        self.port, self.far_port = self.listener.getsockname()[1], port
        self.peers, self.dead, self.stopped = {}, [], False

    def run(self):
        while not self.stopped:
            with contextlib.suppress(OSError, ValueError, KeyError):
                for ready in select.select([self.listener, *self.peers], [], [], 0.05)[0]:
                    self.serve(ready)

    def serve(self, ready):
        if ready is self.listener:
            near, far = ready.accept()[0], socket.create_connection((LOOPBACK, self.far_port))
            self.peers.update({near: far, far: near})
        elif data := ready.recv(65536):
            self.peers[ready].sendall(data)
        else:
            self.peers.pop(ready).shutdown(socket.SHUT_WR)

    def go_silent(self):
        peers, self.peers = self.peers, {}
        self.dead += peers

    def cut(self):
        self.go_silent()
        while self.dead:
            self.dead.pop().close()


@pytest.fixture
def link():
    links = []

    def start(port):
        links.append(Link(port))
        links[-1].start()
        return links[-1]

    yield start
    for each in links:
        each.stopped = True
        each.join()
        each.cut()
        each.listener.close()


def fake_ssh(folder, script):
    (folder / 'ssh').write_text(script)
    return {'BOOM_SSH': f'sh {shlex.quote(str(folder / "ssh"))}'}


def test_it_shares_rooms_and_records_with_plain_ssh(boomd):
    server = boomd(quick_bots='idle')
    key = server.key('ann')
    ann, bob = server.boom_join('play', user='ann', key=key), server.join('play', user='bob')
    together([ann, bob], lambda: 'YOU' in ann.text and 'bob' in ann.text and 'ann' in bob.text)
    assert_match_goes_on(ann)
    assert len(server.family('boom-screen')) == 1
    ann.press(CTRL_C)
    assert ann.wait_exit() == 0
    ann.assert_restored()
    bob.wait_for('ann left')
    server.join(user='other', key=key).wait_for('Welcome, ann')


@pytest.mark.parametrize('fault', [Link.cut, Link.go_silent])
@pytest.mark.parametrize('keyed', [True, False])
def test_it_reconnects_and_has_the_seat_back(boomd, link, fault, keyed):
    server = boomd(quick_bots='idle')
    proxy = link(server.port)
    ann = server.boom_join('play', '--humans', '2', user='ann', port=proxy.port,
                           key=server.key('ann') if keyed else None)
    wait_playing(ann, 'ann+1')
    ann.wait_gone('Get ready')
    fault(proxy)
    ann.wait_for('Connected again')
    wait_playing(ann, 'ann+1')
    assert_match_goes_on(ann)
    rooms = json.loads(server.run('rooms', '--json').stdout)['rooms']
    assert [room['players'] for room in rooms] == [2]


@pytest.mark.parametrize('fault', [Link.cut, Link.go_silent])
def test_a_host_who_waits_alone_comes_back_to_the_same_room(boomd, link, fault):
    server = boomd()
    proxy = link(server.port)
    ann = server.boom_join(user='ann', port=proxy.port)
    ann.wait_for('Welcome')
    for keys, shown in [('j\r', 'Make a room'), ('j\r', 'Create room'), ('\r', 'Invite a friend')]:
        ann.send(keys)
        ann.wait_for(shown)
    room, = json.loads(server.run('rooms', '--json').stdout)['rooms']
    fault(proxy)
    ann.wait_for('Connected again')
    ann.wait_for(f"join {room['room']}", 'Enter start')


def test_it_is_back_in_its_seat_after_an_upgrade_and_after_a_restart(boomd):
    server = boomd(quick_bots='idle')
    ann = server.boom_join('play', user='ann', key=server.key('ann'))
    wait_playing(ann)
    code = json.loads(server.run('rooms', '--json').stdout)['rooms'][0]['room']
    server.process.send_signal(signal.SIGUSR2)
    ann.wait_for('Connected again')
    wait_playing(ann)
    assert server.stop() == 0
    ann.wait_for('Reconnecting')
    again = boomd('--port', server.port, quick_bots='idle')
    again.wait_log('login .* name="ann"')
    wait_playing(ann)
    assert_match_goes_on(ann)
    rooms = json.loads(again.run('rooms', '--json').stdout)['rooms']
    assert [(room['room'], room['players']) for room in rooms] == [(code, 1)]


def test_a_goodbye_is_shown_and_not_retried(boomd):
    server = boomd(admins=['admin'])
    ann = server.boom_join(user='ann')
    ann.wait_for('Welcome, ann')
    server.admin('kick', 'ann')
    assert ann.wait_exit() == 1 and 'admin' in ann.text
    ann.assert_restored()


def test_a_map_and_rules_that_only_the_server_has_are_shown(boomd):
    server = boomd(quick_bots='idle', quick_map=SOURCE / 'bench/laps.map',
                   quick_rules=SOURCE / 'bench/laps.ini')
    ann = server.boom_join()
    ann.wait_for('Welcome')
    ann.press(DOWN, ENTER)
    ann.wait_for('Make a room')
    ann.press(DOWN, ENTER)
    ann.wait_for('Create room', 'Rules', 'Map')
    ann.wait_still()
    for row in 'Rules', 'Map':
        x, y = ann.find(row)
        while 'Laps' not in ann.lines[y][x:x + 32]:
            before = ann.lines[y]
            ann.click(ann.lines[y].index('◂'), y)
            ann.wait(lambda: ann.lines[y] != before, 'another choice')
            ann.wait_still()
    ann.press('g')
    ann.wait_for('ssh -t', 'Laps rules', ' Laps ─')


def test_settings_stay_on_this_machine(boomd, home):
    server = boomd()
    ann = server.boom_join(key=server.key('ann'))
    ann.wait_for('Welcome')
    ann.press('a')
    ann.wait_for('pictures')
    assert 'ascii' in (home / 'config/boom-game/settings.ini').read_text()
    server.join(key=server.key('ann')).wait_for('Welcome', 'ASCII')


def test_the_settings_have_the_volume_but_those_of_plain_ssh_do_not(boomd):
    server = boomd()
    bob = server.join()
    pick(bob, 'Settings')
    bob.wait_for('Bell')
    assert 'Volume' not in bob.text
    if built_with('SDL2'):
        ann = server.boom_join()
        pick(ann, 'Settings')
        ann.wait_for('Volume', 'Mute')


def test_play_online_remembers_a_server_and_comes_back_to_the_title(boomd, boom):
    server = boomd()
    address = f'{LOOPBACK}:{server.port}'
    game = boom(env=server.boom_ssh())
    game.wait_for('Play Online')
    game.click(*game.find('Play Online'))
    game.wait_for('Add a server')
    game.press(ENTER)
    game.send('-oProxyCommand=x', ENTER)
    game.wait_for('is not a server')
    game.send('\x15', address, ENTER)
    game.wait_for('Quick Play')
    game.press('q')
    game.wait_for('Another server', address)
    server.stop()
    game.press(ENTER)
    game.wait_for('cannot connect', 'refused')
    game.press(ENTER, 'x')
    game.wait_for('Add a server')
    game.press(DOWN, CTRL_C)
    assert game.wait_exit() == 0
    game.assert_restored()


def test_the_questions_of_ssh_are_seen(boomd, terminal, tmp_path):
    server = boomd()
    ssh = f'ssh -F {os.devnull} -o PubkeyAuthentication=no -o UserKnownHostsFile={tmp_path}/hosts'
    ann = terminal(BOOM, 'join', f'{LOOPBACK}:{server.port}', env={'BOOM_SSH': ssh})
    ann.wait_for('authenticity', 'yes/no')
    ann.send('yes\n')
    ann.wait_for('Quick Play')


@pytest.mark.parametrize('answer', [
    'echo boom protocol 250; exit 1',
    '''echo "boomd: unknown command 'protocol'" >&2; exit 2''',  # as release 1.0 says
])
def test_another_protocol_falls_back_to_plain_ssh(boom, tmp_path, answer):
    env = fake_ssh(tmp_path, f'[ "$1" = -t ] && echo "ran $*" && exit; {answer}')
    game = boom('join', 'ann@[::1]:22', 'k7mq', '--ascii', env=env, size=(160, 24))
    assert game.wait_exit() == 0
    assert 'plain `ssh -t`' in game.text
    assert 'ran -t -p 22 -- ann@::1 join k7mq --ascii' in game.text


def test_a_server_names_its_version_to_a_client_of_another(boomd):
    done = boomd().run('protocol', '250')
    assert done.returncode == 1 and done.stdout.startswith('boom protocol ')


def test_a_server_cannot_write_escape_sequences(boom, tmp_path):
    env = fake_ssh(tmp_path, r"printf 'one\033]0;x\007\033[31m\n' >&2;"
                             r"printf '\033[31m\nboom: two\033[31m' >&2; printf '\033[31m\n'")
    game = boom('join', 'example.invalid', env=env)
    assert game.wait_exit() == 1
    assert 'one' in game.text and 'two' in game.text and b'\033' not in game.raw


@pytest.mark.parametrize('words, complaint', [
    ([], 'needs a server'), (['host:0'], 'port'), (['a b'], 'not a server'),
    (['--', '-host'], 'not a server'), (['$(id)@host'], 'not a server'), (['[::1'], 'not a server'),
    (['host', 'a', 'b'], 'not also'), (['host', '--humans', '3'], '--humans'),
])
def test_a_wrong_command_line_is_refused(boom, words, complaint):
    game = boom('join', *words, env={'BOOM_SSH': 'false'})
    assert game.wait_exit() == 2 and complaint in game.text
