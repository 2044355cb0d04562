"""Links that die without closing, links at rest, and clients that bring the wrong key."""
import signal

import pytest

from server import eventually, open_screen, read_until, together, wait_playing
from terminal import CTRL_C

SSH_FAILED = 255


@pytest.mark.parametrize('kind', ['plain', 'mute'])
def test_a_key_gets_its_name_and_seat_back_from_a_frozen_client(boomd, kind):
    def is_told_why():
        """A relay waits only a second, so on a busy machine ssh may find its link closed."""
        server = boomd(quick_bots='idle', admins=['admin'])
        frozen = server.join('play', user='ann', key=server.key('ann'), kind=kind)
        wait_playing(frozen)
        frozen.process.send_signal(signal.SIGSTOP)
        wait_playing(server.join(user='ann', key=server.key('ann')), 'ann')
        server.wait_log('logout .*connected again')
        frozen.process.send_signal(signal.SIGCONT)
        status = frozen.wait_exit()
        assert status == SSH_FAILED or (status == 1 and 'connected again' in frozen.text)
        assert [player['name'] for player in server.admin('who')['players']] == ['ann']
        assert server.stop() == 0
        return status == 1

    eventually(is_told_why, 'a frozen client to be told why')


def test_a_frozen_client_in_the_menu_gives_up_the_name_but_a_live_one_keeps_it(boomd):
    server = boomd()
    first = server.join(user='ann', key=server.key('ann'))
    first.wait_for('ann')
    first.process.send_signal(signal.SIGSTOP)
    second = server.join(user='ann', key=server.key('ann'))
    second.wait_for('ann')
    assert 'ann#2' not in server.log
    third = server.join(user='ann', key=server.key('ann'))
    together([second, third], lambda: 'ann#2' in third.text)
    first.process.kill()


def test_a_link_at_rest_gets_keepalives(boomd):
    server = boomd(keepalive_time=1)
    transport, asked = server.guest('ann'), []
    answer = transport._send_message

    def count(message):
        asked.extend(message.asbytes()[:1])
        answer(message)
    screen = open_screen(transport, command='')
    read_until(screen, b'ann')
    transport._send_message = count
    request_failure = 82
    eventually(lambda: asked.count(request_failure) >= 4, 'four keepalives to be answered')


def test_one_who_asks_for_another_key_s_name_is_told_which_key_they_used(boomd):
    server = boomd()
    owner = server.join(user='ann', key=server.key('ann'))
    owner.wait_for('ann')
    assert 'another key' not in owner.text
    other = server.key('other')
    stranger = server.join(user='ann', key=other)
    stranger.wait_for('belongs to another key', 'IdentitiesOnly')
    stranger.press(CTRL_C)
    stranger.wait_exit()
    assert other.fingerprint.encode() in stranger.raw


def test_a_refused_admin_is_told_which_key_they_used(boomd):
    server = boomd(admins=['admin'])
    other = server.key('other', 'rsa')
    done = server.run('admin', 'who', key=other)
    assert done.returncode == 1
    assert other.fingerprint in done.stderr and 'IdentitiesOnly=yes' in done.stderr
