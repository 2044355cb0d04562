"""Every kind of terminal gets a game, and is given back as it was."""
import os
import re
import shlex
import signal
import subprocess
import time

import pytest

from server import need
from terminal import BOOM, CTRL_C, CTRL_Z, ESC, PATIENCE, environment

BATTLE = ('battle', '--bots', 'idle', '--seed', '1')
HALVES = {'▀', '▄'}


def battle(boom, **options):
    game = boom(*BATTLE, **options)
    game.wait_for('Get ready')
    return game


def depth(game):
    colours = game.colours() - {'default'}
    return 0 if not colours else 8 if max(colours) < 8 else 16 if max(colours) < 16 else 256


@pytest.mark.parametrize('env, colours, blocks', [
    ({}, 256, True),
    ({'TERM': 'xterm-kitty'}, 256, True),
    ({'TERM': 'never-heard-of-it'}, 256, True),
    ({'TERM': '../../etc/passwd'}, 256, True),
    ({'TERM': 'screen'}, 8, True),
    ({'TERM': 'linux'}, 8, False),
    ({'TERM': 'vt100'}, 0, False),
    ({'LC_ALL': 'C'}, 256, False),
    ({'NO_COLOR': '1'}, 0, None),
    (dict.fromkeys(environment('/')), 256, False),
], ids=lambda value: ','.join(f'{v}' for v in value.values())[:20] if type(value) is dict else '')
def test_each_rung_of_the_ladder_shows_a_game(boom, env, colours, blocks):
    game = battle(boom, env=env)
    game.wait_for('bomb')
    assert depth(game) == colours
    if blocks:
        assert HALVES & set(game.text)
    elif blocks is not None:
        assert game.raw.isascii()
    game.press(CTRL_C)
    assert game.wait_exit() == 0
    game.assert_restored()


def test_a_terminfo_entry_of_the_players_own_is_used(boom, home):
    (home / 'mine.ti').write_text('mine|a terminal of eight colours, use=screen,\n')
    subprocess.run([need('tic'), '-o', home / 'entries', home / 'mine.ti'], check=True)
    game = battle(boom, env={'TERM': 'mine', 'TERMINFO': home / 'entries'})
    game.wait_for('bomb')
    assert depth(game) == 8


def test_a_visitor_gets_colour_and_blocks_from_a_server_with_no_environment(boomd):
    server = boomd(popen={'env': {}})
    game = server.join('play', env={'TERM': 'xterm-kitty'})
    game.wait(lambda: 'YOU' in game.text and HALVES & set(game.text))
    assert depth(game) == 256


@pytest.mark.parametrize('kind', ['narrow', 'wide'])
@pytest.mark.parametrize('where', ['here', 'ssh', 'join'])
def test_blocks_that_come_out_double_give_way_to_ascii(boom, boomd, where, kind):
    if where == 'here':
        game = battle(boom, kind=kind)
    else:
        server = boomd(quick_bots='idle')
        game = (server.join if where == 'ssh' else server.boom_join)('play', kind=kind)
    game.wait(lambda: re.search(r'1:5\d', game.text), 'the clock to run')
    if kind == 'wide':
        game.wait(lambda: game.text.isascii() and '@1' in game.text, 'an arena in ASCII')
    else:
        assert HALVES & set(game.text)


@pytest.mark.parametrize('way', ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGABRT', 'SIGQUIT'])
def test_a_signal_or_a_crash_gives_the_terminal_back(terminal, way):
    game = terminal('sh', '-c', 'ulimit -c 0; exec "$@"', 'sh', BOOM, *BATTLE, kind='kitty')
    game.wait(lambda: game.emulator.kitty_flags and 1006 in game.emulator.modes)
    game.process.send_signal(getattr(signal, way))
    crashed = way in ('SIGABRT', 'SIGQUIT')
    assert game.wait_exit() == (-getattr(signal, way) if crashed else 0)
    game.assert_restored()
    assert game.unread_input() == b'' and game.text.strip() == ''


def test_the_mouse_is_given_up_where_it_would_hold_back_escape(boom):
    game = battle(boom, env={'TERM': 'screen'})
    game.wait(lambda: 1006 in game.emulator.modes)
    game.send('\x1b[>83;40900;0c')  # GNU screen
    game.wait(lambda: 1006 not in game.emulator.modes)


def test_late_answers_are_neither_echoed_nor_left_for_the_shell(boom):
    game = battle(boom, kind='mute')
    game.send('\x1b[?62c')  # it does answer, then, but slowly
    game.press(CTRL_C)
    game.wait(lambda: game.raw.count(b'\x1b[c') == 2, 'the last question')
    game.send('\x1b[0n\x1b[?0u', '\x1b[?62c')
    assert game.wait_exit() == 0
    assert game.unread_input() == b'' and b'62c' not in game.raw


@pytest.mark.parametrize('hangup', ['', 'trap "" HUP;'])
def test_it_exits_when_the_terminal_vanishes(terminal, hangup):
    game = terminal('sh', '-c', hangup + 'exec "$@"', 'sh', BOOM, *BATTLE)
    game.wait_for('Get ready')
    game.hang_up()
    assert game.process.wait(PATIENCE) == 0


def test_it_can_be_ended_while_the_terminal_takes_no_output(boom):
    game = battle(boom, size=(200, 60), kind='mute')
    for _ in range(10):
        game.process.send_signal(signal.SIGWINCH)
        time.sleep(0.02)
    game.process.terminate()
    assert game.process.wait(PATIENCE) == 0


def test_ctrl_z_gives_the_shell_its_terminal_and_fg_takes_it_back(terminal):
    shell = terminal('sh', '-i', env={'PS1': 'shell> '}, kind='kitty')
    shell.wait_for('shell>')
    shell.send(shlex.join([BOOM, *BATTLE]), '\n')
    shell.wait(lambda: shell.emulator.kitty_flags)
    shell.send(CTRL_Z)
    shell.wait_for('Stopped')
    shell.assert_restored()
    shell.send('fg\n')
    shell.wait_for('round 1')
    shell.press(CTRL_C)
    shell.wait(lambda: shell.text.count('shell>') == 3)
    shell.send('echo "status $?"\n')
    shell.wait_for('status 0')


def test_any_size_is_survived(boom):
    game = battle(boom)
    for size in (1, 1), (2, 300), (0, 0), (300, 2), (7, 3), (39, 11):
        game.resize(*size)
        game.pump(0.05)
    game.wait_for('small')
    game.resize(100, 30)
    game.wait(lambda: 'bomb' in game.lines[-1])


def test_a_huge_window_is_drawn_up_to_a_limit(boom):
    game = boom(*BATTLE, '--ascii', size=(65535, 65535))
    game.wait(lambda: b'Esc' in game.raw)


def test_a_still_screen_sends_nothing_and_takes_no_time(boom):
    game = battle(boom, env={'SDL_AUDIODRIVER': 'none'})
    game.press(ESC)
    game.wait_for('Resume')
    game.wait_still()

    def wakings():
        with open(f'/proc/{game.process.pid}/status') as status:
            return [line for line in status if line.startswith('voluntary_ctxt_switches')]
    before = os.path.exists('/proc/self/status') and wakings()
    assert game.pump(0.6) == 0
    assert not before or wakings() == before


def test_without_a_terminal_it_says_so(home):
    result = subprocess.run([BOOM], stdin=subprocess.DEVNULL, capture_output=True, text=True,
                            env=environment(home))
    assert result.returncode == 1 and 'terminal' in result.stderr and not result.stdout


def test_a_name_in_any_script_keeps_the_columns_straight(boom, home):
    (home / 'mine.ini').write_text('name = 爆弾 Zoe\u0308\n', encoding='utf-8')
    game = boom(*BATTLE, '--config', 'mine.ini')
    game.wait_for('爆弾 Zoë', 'wins', 'Get ready')
    ends = [x for y in range(24) for x in range(78)
            if [game.cell(x + i, y).data for i in range(3)] == list('win')]
    assert len(ends) == 2 and ends[0] == ends[1]
