"""A server behind a load balancer: the PROXY header, the health check and the metrics."""
import re
import socket
import struct
import subprocess
import urllib.error
import urllib.request

import pytest

from server import LOOPBACK, eventually, need, read_to_end, read_until, wait_playing
from terminal import PATIENCE

SIGNATURE = b'\r\n\r\n\0\r\nQUIT\n'


def text_header(address):
    return f'PROXY TCP4 {address} 192.0.2.1 4000 22\r\n'.encode()


def binary_header(address):
    body = socket.inet_pton(socket.AF_INET6, address) * 2 + bytes(4) + b'\x04\0\2hi'
    return SIGNATURE + struct.pack('>BBH', 0x21, 0x21, len(body)) + body


def log_in(server, header):
    connection = server.dial()
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    for byte in header:
        connection.send(bytes([byte]))
    transport = pytest.importorskip('paramiko').Transport(connection)
    server.clients.append(transport)
    transport.start_client(timeout=PATIENCE)
    transport.auth_interactive('boom', lambda *_: [])
    channel = transport.open_session()
    channel.get_pty('xterm')
    channel.invoke_shell()


def fetch(server, path):
    address = server.wait_log(r'metrics on (\S+)')[1]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(f'http://{address}{path}', timeout=PATIENCE) as answer:
        return answer.read().decode()


def metric(server, name):
    return float(re.search(f'^boomd_{re.escape(name)} (.*)', fetch(server, '/metrics'), re.M)[1])


def test_limits_and_the_log_have_the_address_in_the_header(boomd):
    server = boomd(proxy_protocol='192.0.2.9, 127.0.0.0/8', max_per_address=1)
    stalled = server.dial()
    for header, address in [(text_header('198.51.100.7'), '198.51.100.7'),
                            (binary_header('2001:db8::7'), '2001:db8::7'),
                            (SIGNATURE + b'\x20\0\0\0', LOOPBACK)]:
        log_in(server, header)
        server.wait_log(f'login address={address} ')
    with server.dial() as again:
        again.sendall(text_header('198.51.100.7') + b'SSH-2.0-x\r\n')
        assert b'Too many connections' in read_to_end(again)
    stalled.close()


def test_a_proxy_must_send_a_header_and_nobody_else_is_believed(boomd):
    server = boomd(proxy_protocol=LOOPBACK)
    assert 'PROXY header' in server.run('help').stderr
    server.wait_log('refused address=127.0.0.1 .*proxy-protocol')
    server.stop()

    server = boomd(proxy_protocol='192.0.2.9')
    with server.dial() as connection:
        connection.sendall(text_header('198.51.100.7'))
        read_until(connection, b'SSH-2.0')
    server.wait_log('dropped address=127.0.0.1 ')
    assert server.run('help').returncode == 0 and '198.51.100.7' not in server.log


def test_the_metrics_follow_what_happens(boomd):
    server = boomd(metrics=f'{LOOPBACK}:0', max_players=1, max_queue=0, max_per_address=2)
    assert fetch(server, '/healthz') == 'ok\n' and metric(server, 'players') == 0
    with pytest.raises(urllib.error.HTTPError, match='404'):
        fetch(server, '/other')
    ann = server.join('play')
    wait_playing(ann)
    assert server.join().wait_exit() == 1

    def dial():  # from an address of its own, since the refused player may still be counted
        return socket.create_connection((server.host, server.port), PATIENCE, ('127.0.0.2', 0))

    with dial(), dial(), dial() as third:
        assert b'Too many connections' in read_to_end(third)
    for name in ('players', 'rooms', 'ticks_total', 'sent_bytes_total', 'received_bytes_total',
                 'database_up', 'players_by_round_trip{at_most="1"}',
                 'refusals_total{cause="server full"}', 'refusals_total{cause="max-per-address"}'):
        eventually(lambda: f'boomd_{name} ' in fetch(server, '/metrics') and
                   metric(server, name) >= 1, name, lambda: ann.pump(0.02))
    assert metric(server, 'refusals_total{cause="server full"}') == 1
    assert metric(server, 'refusals_total{cause="max-per-address"}') == 1


def test_promtool_accepts_the_metrics(boomd):
    text = fetch(boomd(metrics=f'{LOOPBACK}:0'), '/metrics')
    done = subprocess.run([need('promtool'), 'check', 'metrics'], input=text, text=True,
                          capture_output=True)
    assert done.returncode == 0 and 'boomd_players' in text, done.stderr
