"""What SSH clients can and cannot get from boomd."""
import json
import os
import pathlib
import signal
import socket
import subprocess

import pytest

from server import need, open_screen, read_to_end, read_until, together
from terminal import CTRL_C, ENTER, PATIENCE


def load(path):
    return pytest.importorskip('paramiko').Ed25519Key(filename=str(path))


def openssh(server, name, key):
    return server.ssh(user=name, key=key, options=['-t'])


def dbclient(server, name, key):
    identity = []
    if key:
        identity = ['-i', f'{key.path}.dropbear']
        subprocess.run([need('dropbearconvert'), 'openssh', 'dropbear', key.path, identity[1]],
                       check=True, capture_output=True)
    return [need('dbclient'), '-y', '-y', '-t', '-p', server.port, *identity,
            f'{name}@{server.host}']


def plink(server, name, key):
    identity = []
    if key:
        identity = ['-i', f'{key.path}.ppk']
        subprocess.run([need('puttygen'), key.path, '-o', identity[1]], check=True)
    return [need('plink'), '-ssh', '-t', '-no-antispoof', '-noagent', '-P', server.port, *identity,
            '-hostkey', server.wait_log(r'host key is (\S+)')[1], f'{name}@{server.host}']


@pytest.mark.parametrize('client, kinds', [
    (openssh, ['rsa', 'ecdsa']), (dbclient, ['ed25519']), (plink, ['ed25519'])])
def test_each_client_plays_with_a_key_and_without(boomd, terminal, client, kinds):
    server = boomd()
    keys = {'guest': None, **{kind: server.key(kind, kind) for kind in kinds}}
    players = [terminal(*client(server, name, key)) for name, key in keys.items()]
    together(players, lambda: all('Enter' in player.text for player in players))
    for player, (name, key) in zip(players, keys.items()):
        assert f'key={key.fingerprint if key else "-"} name="{name}"' in server.log
        player.press(ENTER)
    together(players, lambda: all('YOU' in player.text for player in players))
    for player in players:
        player.press(CTRL_C)
        assert player.wait_exit() == 0
        player.assert_restored()
    server.wait_idle()


def test_a_library_client_plays_and_runs_commands_on_one_connection(boomd):
    server = boomd()
    key = server.key('ann')
    transport = server.transport()
    transport.auth_publickey('ann', load(key.path))
    screen = open_screen(transport)
    read_until(screen, b'YOU')
    screen.send(CTRL_C)
    read_to_end(screen)
    assert screen.recv_exit_status() == 0

    transport = server.guest()
    for _ in range(2):
        channel = transport.open_session()
        channel.exec_command('profile ann --json')
        assert json.loads(read_to_end(channel))['name'] == 'ann'


def test_an_offered_key_proves_nothing(boomd, tmp_path):
    server = boomd(admins=['admin'])
    admin = server.key('admin')
    server.join(user='ann', key=admin).wait_for('ann')

    # With only the public half, OpenSSH offers the key, cannot sign, and goes on as a guest.
    public = tmp_path / 'borrowed.pub'
    public.write_text(pathlib.Path(f'{admin.path}.pub').read_text())
    public.chmod(0o600)
    admin.path = public
    done = server.run('admin', 'who', key=admin, options=['-v'])
    assert 'Server accepts key' in done.stderr
    assert done.returncode == 1 and 'permission denied' in done.stderr
    assert server.log.count(admin.fingerprint) == 1


def test_a_signature_by_another_key_proves_nothing(boomd):
    paramiko = pytest.importorskip('paramiko')
    server = boomd()
    victim = server.key('victim')
    forged = load(victim.path)
    forged.sign_ssh_data = load(server.key('other').path).sign_ssh_data
    transport = server.transport()
    transport.auth_timeout = 0.5  # some versions of libssh do not even answer
    with pytest.raises(paramiko.AuthenticationException):
        transport.auth_publickey('ann', forged)
    transport.auth_timeout = PATIENCE
    transport.auth_interactive('ann', lambda *_: [])
    open_screen(transport)
    server.wait_log('login address=127.0.0.1 key=- ')
    assert victim.fingerprint not in server.log


def test_nothing_but_the_listed_commands_is_served(boomd, public_folder):
    server = boomd()
    public_folder.chmod(0o777)
    mark = public_folder / 'mark'
    for command in (f'touch {mark}', f'rooms; touch {mark}', f'play $(touch {mark})', 'x' * 5000):
        done = server.run(command, options=['-tt'])
        assert done.returncode == 2 and done.stdout.startswith('boom'), done
    assert not mark.exists()
    assert 'subsystem request failed' in server.run('sftp', options=['-s']).stderr
    for command in ([], ['play']):
        done = server.run(*command)
        assert done.returncode == 1 and 'ssh -t' in done.stderr and not done.stdout
    assert not server.family('boom-screen')


def test_no_kind_of_forwarding_is_served(boomd):
    paramiko = pytest.importorskip('paramiko')
    server = boomd()
    transport = server.guest()
    with socket.create_server(('127.0.0.1', 0)) as target:
        with pytest.raises(paramiko.ChannelException):
            transport.open_channel('direct-tcpip', target.getsockname(), ('127.0.0.1', 0))
        target.setblocking(False)
        with pytest.raises(BlockingIOError):
            target.accept()
    with pytest.raises(paramiko.SSHException, match='denied'):
        transport.request_port_forward('127.0.0.1', 0)
    with pytest.raises(paramiko.SSHException):
        transport.open_session().request_x11()
    open_screen(transport)
    with pytest.raises(paramiko.ChannelException):
        transport.open_session()


def test_a_stranger_s_escape_sequences_reach_no_screen_and_no_log(boomd):
    server = boomd(admins=['admin'], quick_bots='idle')
    witness = server.join('play', user='ann')
    poison = '\x1b]0;TITLE\x07\x1b[31337m\u009b31337m\u202e\r\nboomd: forged'
    stranger = open_screen(server.guest(f'eve{poison}'), term=f'../../xterm{poison}')
    witness.wait_for('YOU', 'eve')
    read_until(stranger, b'YOU')
    stranger.send(f'thello \x1b[200~{poison}\x1b[201~\u009b31337m\u202e there\r'.encode())
    witness.wait_for('hello', 'there')
    server.run(f'rooms {poison}')
    who = server.run('admin', 'who', key=server.key('admin')).stdout
    assert 'eve' in who
    for text in (witness.raw.decode(errors='replace'), server.log, who):
        for mark in ('\x1b]', '\x1b[31337', '\u009b', '\u202e', '\nboomd: forged'):
            assert mark not in text
    assert '\x1b' not in server.log + who


def test_of_many_who_claim_a_name_at_once_one_gets_it(boomd):
    server = boomd(admins=['admin'])
    transports = [server.transport() for _ in range(16)]
    channels = []
    for number, transport in enumerate(transports):
        transport.auth_publickey(['zed', 'ZED'][number % 2], load(server.key(number).path))
        channels.append(transport.open_session())
        channels[-1].get_pty('xterm')
    held = [server.process.pid, *server.family('boom-spawner')]  # so that all requests queue up
    try:
        for pid in held:
            os.kill(pid, signal.SIGSTOP)
        for channel in channels:
            channel.invoke_shell()
    finally:
        for pid in held:
            os.kill(pid, signal.SIGCONT)
    server.wait_log(r'(?s)(^boomd: login .*){16}')
    names = [player['name'].lower() for player in server.admin('who')['players']]
    assert names.count('zed') == 1 and len(set(names)) == 16


def memory_of(pid):
    with open(f'/proc/{pid}/mem', 'rb', 0) as memory:
        for line in pathlib.Path(f'/proc/{pid}/maps').read_text().splitlines():
            start, end = (int(edge, 16) for edge in line.split()[0].split('-'))
            if line.split()[1].startswith('rw'):
                memory.seek(start)
                yield memory.read(end - start)


def test_a_screen_has_no_secret_and_no_way_to_one(boomd):
    server = boomd()
    if 'cannot filter system calls' in server.log:
        pytest.skip('this build has no sandbox')
    server.join(user='ann').wait_for('ann')
    screen, relay = server.family('boom-screen').pop(), server.family('boom-relay').pop()
    for pid in (screen, relay):
        status = pathlib.Path(f'/proc/{pid}/status').read_text()
        assert 'NoNewPrivs:\t1' in status and 'Seccomp:\t2' in status

    secret = bytes(load(server.state / 'ssh_host_ed25519_key')._signing_key)
    try:
        assert any(secret in block for block in memory_of(relay))
        assert not any(secret in block or b'SQLite format' in block for block in memory_of(screen))
    except PermissionError:
        pytest.skip("this user may not read the server's memory")
    held = [os.readlink(path) for path in pathlib.Path(f'/proc/{screen}/fd').iterdir()]
    assert all(name.startswith(('/dev/pts/', 'pipe:', 'socket:')) for name in held), held
    assert sum(name.startswith('socket:') for name in held) == 2


def test_compression_and_new_keys_in_mid_game(boomd):
    player = boomd().join('play', options=['-C', '-o', 'RekeyLimit=1K'])
    player.wait_for('YOU')
    player.press(CTRL_C)
    assert player.wait_exit() == 0


def test_a_user_name_keeps_its_accents(boomd):
    server = boomd()
    open_screen(server.guest('zoë李'))
    assert server.wait_log(r'login .* name="(.*)" user')[1] == 'zoë李'


def test_a_command_with_nothing_to_see_takes_no_seat(boomd):
    server = boomd()
    for command in ('\x01', '\x1b[2J', '\u202e'):
        channel = server.guest().open_session()
        channel.exec_command(command)
        assert read_to_end(channel) == b'' and channel.recv_exit_status() == 2
    assert 'login' not in server.log


def test_each_session_on_a_connection_counts_as_one(boomd):
    server = boomd(connects_per_minute=2)
    transport = server.guest()
    for _ in range(20):
        channel = transport.open_session()
        channel.exec_command('rooms')
        read_to_end(channel)
    assert 'Wait a minute' in server.run('rooms').stderr
