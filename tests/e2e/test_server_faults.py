"""Clients that misbehave and machines that run short: the others' match goes on."""
import contextlib
import itertools
import os
import pathlib
import random
import resource
import signal
import subprocess
import time

import pytest

from server import (assert_match_goes_on, eventually, need, open_screen, read_until, together,
                    wait_ended, wait_playing)
from terminal import CTRL_C


def resident_kilobytes(pid):
    return int(pathlib.Path(f'/proc/{pid}/statm').read_text().split()[1]) * 4


def stop_reading(server):
    """One client never opens its window again, and another no longer reads its socket."""
    window, widths = 32768, itertools.cycle([199, 200])
    narrow = open_screen(server.guest('narrow'), window_size=window, size=(200, 60))

    def ask_for_a_frame():
        narrow.resize_pty(next(widths), 60)
        time.sleep(0.1)
    eventually(lambda: len(narrow.in_buffer) == window, 'its window to be used up', ask_for_a_frame)
    frozen = server.join('play', user='frozen', size=(200, 60))
    frozen.wait_for('frozen')
    frozen.process.send_signal(signal.SIGSTOP)
    return frozen


def flood(server):
    before = server.family('boom-relay')
    channel = open_screen(server.guest('flood'))
    read_until(channel, b'flood')
    relay = (server.family('boom-relay') - before).pop()
    size = resident_kilobytes(relay)
    channel.sendall(b'\x1b[200~' + b'pasted text ' * 350_000 + b'\x1b[201~')
    channel.sendall(b'wasd' * 50_000)
    for number in range(1000):
        channel.resize_pty(*[(0, 0), (1, 1), (65535, 65535), (2**32 - 1, 7), (80, 24)][number % 5])
    if 'cannot filter' not in server.log:  # AddressSanitizer holds on to freed memory
        assert resident_kilobytes(relay) < size + 2000

    def insist():
        with contextlib.suppress(OSError):
            channel.send(CTRL_C)
        time.sleep(0.1)
    eventually(channel.exit_status_ready, 'the flooder to be heard again', insist)
    assert channel.recv_exit_status() == 0


def send_junk_or_nothing(server):
    dice = random.Random(1)
    connections = [server.dial() for _ in range(200)]
    for number, connection in enumerate(connections[:100]):
        connection.send([b'', b'SSH-2.0-x\r\n', b'GET / HTTP/1.1\r\n\r\n'][number % 3] +
                        dice.randbytes(dice.randrange(1, 2000)))
    eventually(lambda: server.run('rooms').returncode == 0, 'a newcomer to get in')
    for connection in connections:
        connection.close()


def vanish_at_every_stage(server):
    stages = [lambda transport, _: transport.auth_interactive('gone', lambda *_: []),
              lambda transport, _: transport.open_session(),
              lambda _, channel: channel.get_pty('xterm') or channel,
              lambda _, channel: channel.exec_command('play') or channel,
              lambda _, channel: read_until(channel, b'BOOM')]
    for count in range(len(stages) + 1):
        transport, last = server.transport(), None
        for stage in stages[:count]:
            last = stage(transport, last)
        transport.close()


def test_rude_clients_hold_up_nobody_and_leave_nothing_behind(boomd):
    server = boomd(quick_bots='idle', max_per_address=0,
                   connects_per_minute=0, max_handshakes=50)
    ann = server.join('play', user='ann')
    ann.wait_for('ann')
    before, descriptors = server.family(), len(os.listdir(f'/proc/{server.process.pid}/fd'))
    frozen = stop_reading(server)
    for fault in (flood, send_junk_or_nothing, vanish_at_every_stage):
        fault(server)
        ann.pump(0.05)
    assert_match_goes_on(ann)

    frozen.process.kill()
    for client in server.clients[1:]:
        client.close()
    together([ann], lambda: server.family() == before, 'their processes to end')
    together([ann], lambda: len(os.listdir(f'/proc/{server.process.pid}/fd')) <= descriptors,
             "the hub's descriptors to close")


def test_killing_a_relay_or_a_screen_costs_one_connection(boomd):
    server = boomd(quick_bots='idle')
    players, processes = [], []
    for name in ('ann', 'bob', 'cat'):
        before = server.family()
        players.append(server.join('play', user=name, kind='kitty'))
        players[-1].wait_for(name)
        processes.append(server.family() - before)
    ann, bob, cat = players
    together(players, lambda: all(player.emulator.kitty_flags for player in players), 'the round')

    os.kill((processes[1] & server.family('boom-screen')).pop(), signal.SIGKILL)
    assert bob.wait_exit() == 1 and 'ended unexpectedly' in bob.text
    bob.assert_restored()
    os.kill((processes[2] & server.family('boom-relay')).pop(), signal.SIGKILL)
    assert cat.wait_exit() == 255
    wait_ended(processes[1] | processes[2])
    assert_match_goes_on(ann)
    assert len(server.family()) == 4


def test_running_out_of_descriptors_or_processes_is_survived(boomd):
    server = boomd(quick_bots='idle')
    ann = server.join('play', user='ann')
    ann.wait_for('ann')
    listener, spawner = server.family('boom-listener').pop(), server.family('boom-spawner').pop()

    for pid, limit, words in [(listener, resource.RLIMIT_NPROC, 'no room'),
                              (spawner, resource.RLIMIT_NPROC, 'cannot start a process'),
                              (spawner, resource.RLIMIT_NOFILE, 'cannot start a screen'),
                              (server.process.pid, resource.RLIMIT_NOFILE, 'boom: ')]:
        with server.limited(pid, limit, 3):
            late = server.join(user='late')
            assert late.wait_exit() != 0 and words in late.text, late.text

    # With no descriptor to accept it with, a connection can only wait its turn. The listener
    # never closes its first six, and poll() takes no more than the limit.
    with server.limited(listener, resource.RLIMIT_NOFILE, 6):
        late = server.join(user='patient')
        server.wait_log('failed address=- .*Too many open files')
    late.wait_for('patient')
    wait_playing(ann)


def test_running_out_of_terminals_is_survived(boomd):
    unshare = [need('unshare'), '-m', 'sh', '-ec',
               'mount -t devpts -o newinstance,max=1,ptmxmode=666 devpts /dev/pts; '
               'mount --bind /dev/pts/ptmx /dev/ptmx; exec "$@"', 'sh']
    if subprocess.run([*unshare, 'true'], capture_output=True).returncode != 0:
        pytest.skip('this needs a mount namespace')
    server = boomd(prefix=unshare)
    ann = server.join(user='ann')
    ann.wait_for('ann')
    late = server.join()
    assert late.wait_exit() == 1 and 'cannot get a terminal' in late.text
    assert server.run('rooms').returncode == 0
    ann.press(CTRL_C)
    assert ann.wait_exit() == 0
    server.wait_idle()
    server.join(user='bob').wait_for('bob')


def test_a_client_that_takes_no_data_in_any_packet_cannot_keep_its_relay_busy(boomd):
    server = boomd()
    transport = server.guest()
    transport._sanitize_packet_size = lambda size: 10  # all of which libssh 0.10 counts as header
    channel = transport.open_session()
    with contextlib.suppress(pytest.importorskip('paramiko').SSHException, EOFError):
        channel.exec_command('help')
    eventually(channel.exit_status_ready, 'an answer, or the end of the connection')


def test_a_crowd_that_arrives_at_once_all_get_in(boomd):
    server = boomd()
    channels = [server.guest().open_session() for _ in range(36)]
    server.process.send_signal(signal.SIGSTOP)
    try:
        for channel in channels:
            channel.exec_command('rooms')
    finally:
        server.process.send_signal(signal.SIGCONT)
    assert {channel.recv_exit_status() for channel in channels} == {0}
