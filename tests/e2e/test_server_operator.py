"""boomd as its operator meets it: options, settings, accounts, limits, signals and the log."""
import configparser
import os
import pathlib
import pwd
import re
import shutil
import signal
import socket
import subprocess

import pytest

from server import need, read_to_end, together, wait_ended
from terminal import BOOMD, CTRL_C, PATIENCE, SOURCE, environment

pytestmark = pytest.mark.skipif(not os.path.exists(BOOMD), reason='boomd was not built')
as_root = pytest.mark.skipif(os.geteuid() != 0, reason='this needs root')


@pytest.fixture
def attempt(tmp_path):
    """Runs a boomd that is expected to end by itself."""
    def run(*arguments):
        return subprocess.run(
            [BOOMD, '--config', os.devnull, '--listen', '127.0.0.1', '--port', '0',
             '--state-dir', tmp_path / 'state', *map(str, arguments)],
            capture_output=True, text=True, timeout=PATIENCE, env=environment(tmp_path))
    return run


@pytest.mark.parametrize('arguments, status, words', [
    (['--bogus'], 2, '--bogus'),
    (['--port', '70000'], 2, '65535'),
    (['--set', 'max-players'], 2, 'KEY=VALUE'),
    (['--set', 'max-player=3'], 2, 'max-per-address'),
    (['--config', 'missing.ini'], 1, 'missing.ini'),
    (['--set', 'quick-map=nowhere'], 1, 'classic'),
    (['--set', 'quick-bots=expert'], 1, 'expert-bots'),
])
def test_a_wrong_start_names_its_cause(attempt, arguments, status, words):
    done = attempt(*arguments)
    assert done.returncode == status and done.stderr.startswith('boomd: ') and words in done.stderr


def test_check_config_names_the_line_and_changes_nothing(attempt, tmp_path):
    assert attempt('--config', SOURCE / 'etc/boomd.ini', '--check-config').returncode == 0
    config = tmp_path / 'bad.ini'
    config.write_text('port = 22\n\nmax-players = lots\n')
    done = attempt('--config', config, '--check-config')
    assert done.returncode == 1 and done.stderr.startswith(f'boomd: {config}:3: max-players')
    assert not (tmp_path / 'state').exists()


def test_a_reload_applies_a_good_file_and_survives_a_bad_one(boomd, tmp_path):
    config = tmp_path / 'boomd.ini'
    config.write_text('motd = First words\n')
    server = boomd('--config', config)
    player = server.join()
    player.wait_for('First words')

    config.write_text('motd = Second words\nmax-per-address = 2\nsandbox = no\n')
    server.process.send_signal(signal.SIGHUP)
    player.wait_for('Second words')
    server.wait_log('the change to sandbox takes a restart')

    config.write_text('motd = Third words\nmax-per-address = none\n')
    server.process.send_signal(signal.SIGHUP)
    server.wait_log(r'old settings stay: .*boomd.ini:2: max-per-address')
    server.join().wait_for('Second words')
    assert 'Too many connections from your address' in server.run('rooms').stderr


def test_the_host_key_lasts_and_a_damaged_one_is_kept(boomd, attempt):
    first = boomd()
    assert 'another boomd is using it' in attempt().stderr
    assert 'already in use' in attempt('--port', first.port).stderr
    assert first.stop() == 0
    second = boomd('--port', first.port)
    fingerprint = first.wait_log(r'host key is (\S+)')[1]
    assert second.wait_log(r'host key is (\S+)')[1] == fingerprint
    assert {path.stat().st_mode & 0o077 for path in [second.state, *second.state.iterdir()]} == {0}
    assert second.stop() == 0

    key = second.state / 'ssh_host_ed25519_key'
    key.write_text('torn')
    done = attempt()
    assert done.returncode == 1 and key.name in done.stderr and key.read_text() == 'torn'


def test_it_serves_ipv4_and_ipv6_on_one_port(boomd):
    try:
        socket.create_server(('::1', 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip('this machine has no IPv6')
    server = boomd('--listen', '127.0.0.1, ::1')
    server.wait_log(rf'listening on \[::1\]:{server.port}$')
    for server.host in ('127.0.0.1', '::1'):
        assert server.run('rooms').returncode == 0
        server.wait_log(f'command address={server.host} ')


def status_of(pid):
    lines = pathlib.Path(f'/proc/{pid}/status').read_text().splitlines()
    return {line.split(':')[0]: line.split()[1:] for line in lines}


@as_root
def test_root_hands_over_the_state_folder_and_is_gone(boomd, tmp_path):
    (tmp_path / 'state').mkdir()
    (tmp_path / 'state/notes').write_text('')
    (tmp_path / 'state/boom.db').write_text('')
    server = boomd(user='nobody')
    server.join(user='ann').wait_for('ann')

    nobody = pwd.getpwnam('nobody')
    for pid in server.family() | {server.process.pid}:
        status = status_of(pid)
        assert set(status['Uid']) == {str(nobody.pw_uid)}
        assert set(status['Gid'] + status['Groups']) == {str(nobody.pw_gid)}
    assert server.state.stat().st_uid == (server.state / 'boom.db').stat().st_uid == nobody.pw_uid
    assert (server.state / 'notes').stat().st_uid == 0


@as_root
def test_root_gives_away_no_shared_folder_and_follows_no_stranger_s_link(attempt, tmp_path):
    shared, target, link = tmp_path / 'shared', tmp_path / 'target', tmp_path / 'link'
    shared.mkdir()
    shared.chmod(0o1777)
    target.mkdir()
    link.symlink_to(target)
    os.lchown(link, 1, 1)
    assert 'shared folder' in attempt('--state-dir', shared).stderr
    assert 'will not follow' in attempt('--state-dir', f'{link}/').stderr
    assert shared.stat().st_uid == target.stat().st_uid == 0

    outside = tmp_path / 'outside'
    outside.write_text('')
    os.link(outside, target / 'ssh_host_ed25519_key')
    (target / 'boom.db').symlink_to(outside)
    assert attempt('--state-dir', target).returncode == 1
    assert outside.stat().st_uid == 0


def test_an_ordinary_user_needs_only_a_home(boomd, public_folder):
    program, home = shutil.copy(BOOMD, public_folder), public_folder / 'home'
    home.mkdir()
    user = {}
    if os.geteuid() == 0:
        user = {'user': 54321, 'group': 54321, 'extra_groups': []}
        os.chown(home, 54321, 54321)
    server = boomd(command=[program, '--config', os.devnull, '--listen', '127.0.0.1', '--port', 0],
                   popen={'env': {'HOME': str(home)}, 'cwd': '/', **user})
    player = server.join(user='ann')
    player.wait_for('ann', 'Enter')
    assert '▀' in player.text or '▄' in player.text
    assert (home / '.local/share/boom-game/server/boom.db').exists()


def test_a_refused_player_is_told_why(boomd):
    server = boomd(max_players=1, max_queue=0, connects_per_minute=2)
    server.join(user='ann').wait_for('ann')
    late = server.join()
    assert late.wait_exit() == 1 and 'The server is full' in late.text
    assert 'Wait a minute' in server.run('rooms').stderr
    server.wait_log(r'^boomd: refused address=127.0.0.1 key=- why="connects-per-minute"$')


def test_a_handshake_has_its_time_and_a_player_has_more(boomd, tmp_path):
    config = tmp_path / 'boomd.ini'
    config.write_text('')
    server = boomd('--config', config)
    player = server.join(user='ann')
    player.wait_for('ann')
    config.write_text('login-time = 1')
    server.process.send_signal(signal.SIGHUP)
    with server.dial() as silent:
        assert read_to_end(silent).startswith(b'SSH-2.0-boom\r\n')
    server.wait_log('dropped address=127.0.0.1 key=- why="login-time"')
    player.press(CTRL_C)
    assert player.wait_exit() == 0


@pytest.mark.parametrize('whom, number, status, words', [
    ('hub', signal.SIGTERM, 0, 'shutting down'),
    ('group', signal.SIGINT, 0, 'shutting down'),
    ('boom-listener', signal.SIGKILL, 1, 'shutting down'),
    ('boom-spawner', signal.SIGKILL, 1, 'boom: '),
])
def test_every_stop_gives_each_terminal_back(boomd, whom, number, status, words):
    server = boomd()
    players = [server.join('play', user='ann', kind='kitty'), server.join(user='bob')]
    together(players, lambda: 'ann' in players[0].text and 'bob' in players[1].text)
    with server.dial() as silent:
        silent.recv(1)
        family = server.family()
        target = {'hub': {server.process.pid}, 'group': {-server.process.pid}}.get(whom)
        os.kill((target or server.family(whom)).pop(), number)
        together(players, lambda: all(player.process.poll() is not None for player in players))
        for player in players:
            player.wait_exit()
            player.assert_restored()
            assert words in player.text and 'closed by remote host' not in player.text
        assert server.process.wait(PATIENCE) == status
    wait_ended(family)


def test_a_stuck_screen_does_not_outlive_the_server(boomd):
    server = boomd()
    player = server.join(user='ann', size=(512, 200))
    player.wait_for('ann')
    family = server.family()
    os.kill(server.family('boom-screen').pop(), signal.SIGSTOP)
    player.wait_still()  # a client that is still reading old frames would miss the goodbye
    server.process.terminate()
    assert player.wait_exit() == 1 and 'closed the connection' in player.text
    player.assert_restored()
    wait_ended(family)


def test_ssh_audit_objects_only_to_the_nist_curves(boomd):
    """They are offered on purpose, last, for clients that have nothing else."""
    program = need('ssh-audit')
    server = boomd()
    report = subprocess.run([program, '-n', '-p', str(server.port), server.host], text=True,
                            capture_output=True, timeout=PATIENCE).stdout
    assert '(kex) curve25519-sha256' in report, report
    failures = [line.split()[1] for line in report.splitlines() if '[fail]' in line]
    assert failures == [f'ecdh-sha2-nistp{bits}' for bits in (256, 384, 521)], report


def test_the_fail2ban_filter_matches_offences_and_no_forgery(boomd):
    conf = configparser.ConfigParser()
    conf.read(SOURCE / 'etc/fail2ban-boomd.conf')
    patterns = conf['Definition']['failregex'].replace('<ADDR>', r'(\S+)').splitlines()
    server = boomd(connects_per_minute=3)
    server.run('x\nboomd: denied address=192.0.2.1 key=- request="subsystem"')
    server.run('sftp', options=['-s'])
    server.dial().close()
    server.wait_log('(?s)no-login.*no-login')
    server.run('rooms')
    for prefix in ('', 'games boomd[42]: '):
        found = [(number, match[1]) for line in server.log.splitlines()
                 for number, pattern in enumerate(patterns)
                 if (match := re.search(pattern, prefix + line))]
        assert found == [(number, '127.0.0.1') for number in (2, 1, 1, 0)]


def test_the_systemd_unit_is_hardened():
    report = subprocess.run([need('systemd-analyze'), 'security', '--offline=true',
                             SOURCE / 'etc/boomd.service'], capture_output=True, text=True)
    if 'unrecognized option' in report.stderr:
        pytest.skip('this systemd is too old to judge a file')
    assert float(re.search(r'exposure level for \S+ ([\d.]+)', report.stdout)[1]) <= 2.0
