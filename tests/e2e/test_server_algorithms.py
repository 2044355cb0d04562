"""What boomd offers each SSH client: compression, host keys, and the window's size."""
import fcntl
import os
import re
import struct
import termios

import pytest

from server import eventually, read_to_end, read_until

NIST_ONLY = ['-o', 'KexAlgorithms=ecdh-sha2-nistp256', '-o', 'Ciphers=aes256-ctr',
             '-o', 'HostKeyAlgorithms=ecdsa-sha2-nistp256,rsa-sha2-256']


def verbose_help(server, *options):
    done = server.run('help', options=['-v', *options])
    assert done.returncode == 0 and 'play' in done.stdout, done.stderr
    return done.stderr


def test_a_stock_client_gets_compression_and_may_send_none(boomd):
    for options in ([], ['-C']):
        server = boomd()
        log = verbose_help(server, *options)
        assert re.search(r'server->client .* compression: zlib@openssh.com', log)
        assert re.search(r'client->server .* compression: none', log)
        server.stop()


def test_a_client_without_zlib_gets_in_whatever_it_calls_itself(boomd):
    server = boomd()
    transport = pytest.importorskip('paramiko').Transport(server.dial())
    server.clients.append(transport)
    transport.local_version = 'SSH-2.0-OpenSSH_9.2'
    transport.start_client()
    transport.auth_interactive('boom', lambda *_: [])
    channel = transport.open_session()
    channel.exec_command('help')
    assert b'play' in read_to_end(channel) and transport.remote_compression == 'none'


def test_a_client_that_waits_for_the_server_s_offer_gets_one(boomd):
    with boomd().dial() as connection:
        connection.sendall(b'SSH-2.0-patient\r\n')
        assert b'ssh-ed25519' in read_until(connection, b'none,zlib@openssh.com')


def test_only_a_client_without_ed25519_sees_the_second_host_key(boomd):
    server = boomd()
    usual = server.wait_log(r'the host key is (\S+)')[1]
    second = server.wait_log(r'NIST-only clients is (\S+)')[1]
    assert second in verbose_help(server, *NIST_ONLY)
    assert usual in verbose_help(server, '-o', 'HostKeyAlgorithms=ecdsa-sha2-nistp256,ssh-ed25519')


def test_the_window_s_size_in_pixels_reaches_the_screen(boomd):
    server = boomd()
    channel = server.guest('ann').open_session()
    channel.get_pty('xterm', 80, 24, 800, 480)
    channel.invoke_shell()
    read_until(channel, b'ann')
    try:
        pty = os.open(f'/proc/{server.family("boom-screen").pop()}/fd/0', os.O_RDONLY | os.O_NOCTTY)
    except PermissionError:
        pytest.skip("this user may not open the server's terminals")

    def size():
        return struct.unpack('4H', fcntl.ioctl(pty, termios.TIOCGWINSZ, bytes(8)))
    assert size() == (24, 80, 800, 480)
    channel.resize_pty(1024, 30, 8192, 600)
    eventually(lambda: size() == (30, 512, 4096, 600), 'the new size, cut to 512 columns')
    os.close(pty)
