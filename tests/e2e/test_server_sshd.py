"""`boomd --screen` behind a real sshd, with the example configuration as it ships.

For root, sshd gets an account `boom` and a PAM file that exist only in a mount namespace of its
own. For anyone else it serves that same user, by key only and without a terminal.
"""
import grp
import os
import pathlib
import pwd
import re
import shutil
import signal
import socket
import subprocess

import pytest

from server import Gateway, eventually, need, together, wait_playing
from terminal import BOOMD, CTRL_C, SOURCE

ROOT = os.geteuid() == 0
EXAMPLE = SOURCE / 'etc/sshd-boom.conf'


def private_accounts(folder, gid):
    """A command that runs another among accounts of its own."""
    if subprocess.run([need('unshare'), '-m', 'true'], capture_output=True).returncode != 0:
        pytest.skip('root cannot have a mount namespace here')
    others = [line for line in pathlib.Path('/etc/passwd').read_text().splitlines()
              if not line.startswith('boom:')]
    (folder / 'passwd').write_text('\n'.join([*others, f'boom:*:54321:{gid}::/:/bin/sh\n']))
    (folder / 'pam.d').mkdir()
    guests = re.search(r'auth sufficient .*', EXAMPLE.read_text())[0]
    (folder / 'pam.d/sshd').write_text(
        f'{guests}\nauth requisite pam_unix.so\n'
        'account required pam_permit.so\nsession required pam_permit.so\n')
    return ['unshare', '-m', 'sh', '-ec',
            'mount --bind "$0/passwd" /etc/passwd; mount --bind "$0/pam.d" /etc/pam.d; '
            'mount -t tmpfs -o mode=755 tmpfs /run; mkdir -m 755 /run/sshd; exec "$@"', folder]


def free_port():
    with socket.create_server(('127.0.0.1', 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture
def pair(boomd, terminal, tmp_path, public_folder):
    """A boomd, and an sshd in front of it."""
    program = need('sshd')
    me = pwd.getpwuid(os.geteuid())
    if not ROOT and me.pw_shell.endswith(('nologin', 'false')):
        pytest.skip('this user has no shell for sshd to run a command with')
    gid = pwd.getpwnam('nobody').pw_gid if ROOT else os.getegid()
    config = public_folder / 'boomd.ini'
    config.write_text(f'socket = {public_folder}/hub\nsocket-group = {grp.getgrgid(gid).gr_name}\n')
    config.chmod(0o644)
    server = boomd('--config', config, admins=['admin'], quick_bots='idle')

    gateway = Gateway(tmp_path, terminal)
    gateway.port, gateway.user = free_port(), 'boom' if ROOT else me.pw_name
    block = EXAMPLE.read_text().replace(
        '/usr/games/boomd', f'{shutil.copy(BOOMD, public_folder)} --config {config}')
    if not ROOT:
        block = re.sub(r'User (boom|nobody)', f'User {me.pw_name}', block)
    (tmp_path / 'sshd_config').write_text(
        f'ListenAddress 127.0.0.1:{gateway.port}\nHostKey {server.key("host").path}\n'
        f'PidFile none\nUsePAM {"yes" if ROOT else "no"}\nAllowUsers {gateway.user}\n'
        f'AcceptEnv *\nPrintLastLog no\nSubsystem sftp internal-sftp\n{block}')

    log = tmp_path / 'sshd.log'
    log.touch()
    prefix = private_accounts(tmp_path, gid) if ROOT else []
    command = [*prefix, program, '-D', '-E', log, '-f', tmp_path / 'sshd_config']
    with subprocess.Popen(command) as sshd:
        try:
            eventually(lambda: 'listening' in log.read_text() or sshd.poll() is not None, 'sshd')
            assert sshd.poll() is None, log.read_text()
            yield server, gateway
        finally:
            sshd.terminate()


@pytest.mark.skipif(not ROOT, reason='only root can run an sshd that hands out terminals')
def test_a_key_is_one_player_by_either_way_in(pair):
    server, gateway = pair
    key = server.key('ann')
    first = server.join(user='ann', key=key)
    first.wait_for('ann')
    first.press(CTRL_C)
    first.wait_exit()

    ann, bob = gateway.join('play', key=key), server.join('play', user='bob')
    together([ann, bob], lambda: 'bob' in ann.text and 'ann' in bob.text, 'them to meet')
    assert server.stop() == 0
    assert ann.wait_exit() == 1 and 'shutting down' in ann.text
    ann.assert_restored()
    assert 'not running' in gateway.run('rooms', key=key).stderr


@pytest.mark.skipif(not ROOT, reason='only root can run an sshd that hands out terminals')
def test_its_players_keep_their_seats_through_an_upgrade(pair):
    server, gateway = pair
    ann = gateway.join('play', key=server.key('ann'))
    wait_playing(ann)
    server.process.send_signal(signal.SIGUSR2)
    ann.wait_for('goes on')
    assert 'upgraded' in server.log
    ann.press(CTRL_C)
    assert ann.wait_exit() == 0
    ann.assert_restored()


def test_boom_join_works_through_it(pair):
    server, gateway = pair
    key = server.key('ann')
    wait_playing(gateway.boom_join('play', key=key))
    server.wait_log(f'login address=127.0.0.1 key={re.escape(key.fingerprint)} ')


def test_an_outside_bot_plays_through_it(pair):
    server, gateway = pair
    with subprocess.Popen(gateway.ssh('bot', key=server.key('bot')), stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, text=True) as ssh:
        assert '"hello"' in ssh.stdout.readline()
        print('{"name":"mine"}', file=ssh.stdin, flush=True)
        assert '"round"' in ssh.stdout.readline() and '"state"' in ssh.stdout.readline()


def test_a_file_is_put_through_it(pair):
    server, gateway = pair
    text = '[rules]\nfuse = 1\n'
    subprocess.run(gateway.ssh('rules', 'put', 'fast', key=server.key('ann')), input=text,
                   text=True, check=True)
    assert server.run('rules', 'get', 'fast').stdout == text


def test_commands_work_and_nothing_else_does(pair, public_folder):
    server, gateway = pair
    assert (public_folder / 'hub').stat().st_mode & 0o777 == 0o660
    assert gateway.run('admin', 'status', key=server.key('admin')).returncode == 0

    eve = server.key('eve')
    claim = public_folder / 'claim'
    claim.write_text('publickey ' + pathlib.Path(f'{server.key("admin").path}.pub').read_text())
    done = gateway.run('admin', 'status', key=eve, options=['-o', f'SetEnv=SSH_USER_AUTH={claim}'])
    assert done.returncode == 1 and 'permission denied' in done.stderr
    assert gateway.run('id', key=eve).returncode == 2
    assert gateway.run('sftp', key=eve, options=['-s']).returncode != 0
    assert 'ssh -t' in gateway.run('play', key=eve).stderr
    with socket.create_server(('127.0.0.1', 0)) as target:
        done = gateway.run(key=eve, options=['-W', f'127.0.0.1:{target.getsockname()[1]}'])
    assert 'forwarding failed' in done.stderr


@pytest.mark.skipif(not ROOT, reason='only root can give sshd a PAM file of its own')
def test_a_guest_gets_in_with_no_prompt(pair):
    server, gateway = pair
    wait_playing(gateway.join('play'))
    server.wait_log('login address=127.0.0.1 key=- ')
