"""The party's power-ups and objectives, played with keys: on this machine, and over SSH."""
import json
import re
import subprocess

import pytest

from player_steps import wait_for_play
from terminal import BOOM, DOWN, ENTER, LEFT, PATIENCE, RIGHT, SPACE, environment

LANE = """name = Lane
###########
#1T..#....#
#.#######.#
#.........#
#.#######.#
#........2#
###########
"""
RULES = """bombs = 3
fuse = {fuse}
hit = trapped
[power-ups]
punch = 1
glove = 1
line = 1
spike = 1
rubber = 1
needle = 1
egg = 1
"""
SHIFT_LEFT, SECOND_BUTTON = '\x1b[1;2D', 'q'
STOP = 'e'  # between two presses of one key, it keeps them from being taken for a held key
BOMB, ME = r'\(\)', '[@$]1'

# A map letter, and then keys, each with what it brings to which tile of the top row.
PLAYS = {
    'glove': ('g', [(RIGHT, ME, 4), (SPACE + SECOND_BUTTON, BOMB, 9)]),
    'punch': ('n', [(RIGHT, ME, 4), (SPACE + LEFT, ME, 1), (RIGHT, ME, 3),
                    (SECOND_BUTTON, BOMB, 7)]),
    'line': ('l', [(RIGHT, ME, 4), (SHIFT_LEFT, ME, 3), (SPACE + STOP + SPACE, BOMB, 1)]),
    'spike': ('z', [(RIGHT, ME, 4), (SPACE + LEFT, r'\(\^', 4)]),
    'rubber': ('j', [(RIGHT, ME, 4), (SPACE + LEFT, r'\(~', 4)]),
    'needle': ('a', [(RIGHT, ME, 4), (SPACE, 'O1', 4), (SECOND_BUTTON, ME, 4)]),
    'egg': ('e', [(RIGHT, '&1', 4), (SECOND_BUTTON, '&1', 6)]),
    'spring': ('%', [(RIGHT, ME, 9)]),
}


def wait_on_tile(game, pattern, tile):
    def is_there():
        corner = game.find('#' * 22)
        return corner and re.match(pattern, game.lines[corner[1] + 1][corner[0] + 2 * tile:])
    game.wait(is_there, f'{pattern} on tile {tile}')


def play(game, steps):
    for keys, pattern, tile in steps:
        game.send(keys)
        wait_on_tile(game, pattern, tile)
        game.pump(0.15)  # a run ends, and sets the way that one faces, a tick after it is seen to


def write_lane(folder, letter, fuse=10):
    (folder / 'lane.map').write_text(LANE.replace('T', letter))
    (folder / 'toys.ini').write_text(RULES.format(fuse=fuse))


@pytest.mark.parametrize('name', PLAYS)
def test_each_power_up_works_at_the_keyboard(boom, home, name):
    letter, steps = PLAYS[name]
    write_lane(home, letter, fuse=0.5 if name == 'needle' else 10)
    game = boom('battle', '--map', 'lane.map', '--rules', 'toys.ini', '--bots', 'idle', '--ascii')
    wait_for_play(game)
    play(game, steps)


@pytest.mark.parametrize('name', ['glove', 'egg'])
def test_a_throw_and_a_hop_work_over_ssh(boomd, tmp_path, name):
    letter, steps = PLAYS[name]
    write_lane(tmp_path, letter)
    server = boomd(quick_map=tmp_path / 'lane.map', quick_rules=tmp_path / 'toys.ini',
                   quick_bots='idle', quick_seats=2)
    game = server.join('play', '--ascii', user='ann')
    wait_for_play(game)
    play(game, steps)


def test_the_crown_is_taken_and_its_wearers_score_runs(boom, home):
    (home / 'room.map').write_text('.......\n' * 3 + '1...#.2\n' + '.......\n' * 3)
    game = boom('battle', '--map', 'room.map', '--objective', 'crown', '--bots', 'idle', '--ascii')
    wait_for_play(game)
    game.wait_for('WW', '0/30s')
    game.send(RIGHT)
    game.wait_for('W1', 'has the crown', '1/30s')


def test_a_host_chooses_paint_and_comes_back_after_falling(boomd):
    game = boomd().join('--ascii', user='ann')
    game.wait_for('Quick Play')
    game.press(DOWN, ENTER)
    game.wait_for('Make a room')
    game.press(DOWN, ENTER)
    game.wait_for('Create room')
    for title in ('Survive', 'Crown'):
        game.click(*game.wait(lambda: game.find(title), title))
    game.wait_for('Paint')
    game.press('g')
    game.wait_for('ssh -t', 'Paint')
    game.press(ENTER)
    wait_for_play(game)
    game.press(SPACE)
    game.wait_for('3 tiles', 'back in')
    game.wait_gone('back in')


def test_a_script_tells_of_the_crown_and_of_scores(home):
    (home / 'room.map').write_text('.......\n' * 3 + '..1.#.2\n' + '.......\n' * 3)
    (home / 'moves').write_text('1 1 right\n')
    done = subprocess.run([BOOM, 'sim', '--map', 'room.map', '--objective', 'crown', '--script',
                           'moves'], cwd=home, env=environment(home), capture_output=True,
                          timeout=PATIENCE, check=True)
    taken, end, state = map(json.loads, done.stdout.splitlines())
    assert taken == {'tick': 3, 'event': 'crown', 'player': 1, 'x': 3, 'y': 3}
    assert end == {'tick': 603, 'event': 'end', 'winners': [1]}
    assert [player['score'] for player in state['players']] == [600, 0]
