"""Steering a character from each kind of terminal."""
import os
import select
import signal
import time

import pytest

from server import eventually
from terminal import CTRL_C, ENTER, ESC, PATIENCE, RIGHT, SPACE

LANE = """\
#####################
#1..................#
#.#################.#
#.#################.#
#.#################.#
#..................2#
#####################
"""
SHAFT = """\
###############
#1............#
#.###########.#
#.###########.#
#.###########.#
#............2#
###############
"""  # to be turned on its side
SHIFT_RIGHT, BLUR = '\x1b[1;2C', '\x1b[O'
FAR_END = 18


@pytest.fixture
def lane(boom, home):
    """Starts a round in a long corridor, in ASCII, where a tile is two columns."""
    (home / 'lane.map').write_text(LANE)
    return lambda **options: boom('battle', '--map', 'lane.map', '--bots', 'idle', '--ascii',
                                  **options)


def wait_start(game):
    game.wait_for('Get ready')
    game.wait_gone('Get ready')
    return game


def tile(game):
    """How many tiles the player has gone along the corridor."""
    (x, _), (wall, _) = game.wait(lambda: game.find('@1'), 'the player'), game.find('##')
    return (x - wall) / 2 - 1


def resting_place(game):
    while True:
        place = tile(game)
        game.pump(0.35)
        if tile(game) == place:
            return place


def test_sticky_keys_step_run_and_stop(lane):
    game = wait_start(lane())
    game.send(SHIFT_RIGHT)
    game.wait(lambda: tile(game) == 1, 'one step')
    game.send('de')  # a direction and Stop, even in one packet, are a step too
    game.wait(lambda: tile(game) == 2, 'a second step')
    assert resting_place(game) == 2

    # Neither a paste nor an answer is a key.
    game.send('\x1b[200~dd \x1b[201~', '\x1b[?1;2c\x1b[5;7R\x1b]11;rgb:dd/dd/dd\x1b\\')
    assert resting_place(game) == 2 and '()' not in game.text

    # Caps Lock is on, and a backlog of repeats stands before the Stop key.
    game.send('D')
    game.wait(lambda: tile(game) >= 4, 'a run')
    game.send('D' * 2000, 'E')
    assert resting_place(game) in range(4, FAR_END)

    place = tile(game)
    game.send(SPACE + 'a')
    game.wait(lambda: '()' in game.text and tile(game) < place, 'a bomb, and then a run')


def test_terminals_that_report_releases_hold_to_move(lane):
    games = [lane(kind='kitty'), lane(kind='windows')]
    for game in games:
        game.wait(lambda: game.emulator.kitty_flags == [15] or 9001 in game.emulator.modes)
    for game in games:
        game.wait_gone('Get ready')
        game.key_down(RIGHT)
        game.wait(lambda: tile(game) >= 1)
        game.key_up(RIGHT)
        place = resting_place(game)
        assert place < FAR_END

        game.key_down('d')
        game.wait(lambda: tile(game) > place)
        game.send(BLUR)
        assert resting_place(game) < FAR_END

        # The keyboard mode is for rounds only.
        game.press(ESC)
        game.wait_for('Resume')
        assert not game.emulator.kitty_flags and 9001 not in game.emulator.modes
        game.press(ENTER)
        game.wait(lambda: game.emulator.kitty_flags or 9001 in game.emulator.modes)

        # The release of the key that quits is on its way as the game ends.
        game.key_down(CTRL_C)
        time.sleep(0.1)
        game.key_up(CTRL_C)
        assert game.wait_exit() == 0
        game.assert_restored()
        assert game.unread_input() == b''


def test_a_round_is_played_out_on_a_terminal_that_stops_reading(lane, home):
    game = wait_start(lane(size=(200, 60), kind='mute'))

    def is_blocked():
        return not select.select([], [game.slave], [], 0)[1]

    def ask_for_a_frame():
        game.process.send_signal(signal.SIGWINCH)
        time.sleep(0.02)
    eventually(is_blocked, 'unread frames to fill the terminal', ask_for_a_frame)
    os.write(game.master, SPACE.encode())
    eventually(lambda: list(home.rglob('*.replay')), 'the bomb to end the round', ask_for_a_frame)
    assert is_blocked()


def test_a_held_key_stops_when_let_go(lane):
    game = wait_start(lane())
    while tile(game) < 3:
        game.send(RIGHT * 3)
        game.pump(0.03)
    assert resting_place(game) < FAR_END


def test_a_russian_layout_steers_and_leaves(lane):
    plain, kitty = lane(), lane(kind='kitty')
    wait_start(plain).send('ву')
    plain.wait(lambda: tile(plain) == 1, 'one step')
    kitty.wait(lambda: kitty.emulator.kitty_flags)
    kitty.send('\x1b[1089;5u')
    assert kitty.wait_exit() == 0


def test_a_console_that_promises_releases_and_sends_none(lane):
    def wrapped(text):
        return ''.join(f'\x1b[0;0;{ord(character)};1;0;1_' for character in text)

    game = wait_start(lane(kind='windows'))
    for place in (1, 2, 3):
        game.send(wrapped(RIGHT + 'e'))
        game.wait(lambda: tile(game) == place, 'a step')
    game.send(wrapped(ESC))
    game.wait_for('Resume')


def test_a_bomb_key_held_through_the_countdown_drops_a_bomb(lane):
    game = lane()
    game.wait_for('Get ready')
    deadline = time.monotonic() + PATIENCE
    while '**' not in game.text:
        assert time.monotonic() < deadline, game.text
        game.send(SPACE)
        game.pump(0.02)


def test_over_a_slow_link_a_bomb_lands_on_the_tile_shown(boomd, tmp_path):
    (tmp_path / 'shaft.map').write_text('\n'.join(map(''.join, zip(*SHAFT.split()))) + '\n')
    server = boomd(quick_map=tmp_path / 'shaft.map', quick_seats=2, quick_bots='idle')
    game = server.join('play', env={'TERM': 'vt100'})
    with game.input_delayed(0.3):
        wait_start(game)
        top = game.wait(lambda: game.find('@1'), 'the player')[1]
        game.send('s')
        game.wait(lambda: (game.find('@1') or (0, 0))[1] >= top + 4, 'a run')
        shown = game.find('@1')
        game.send(SPACE)
        game.wait(lambda: (game.find('@1') or (0, 0))[1] >= shown[1] + 4, 'the run to go on')
        assert game.find('()') == shown
