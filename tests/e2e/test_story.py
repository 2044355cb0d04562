"""The story and the hunt, played through a terminal."""
import subprocess

import pytest

from terminal import BOOM, environment


def column(game):
    """The tile that the player is on, in the first stage's top corridor."""
    wall, player = game.find('######'), game.find('@1')
    return (player[0] - wall[0]) / 2 if wall and player else None


def run_to(game, key, tile):
    game.press(key)
    game.wait(lambda: column(game) == tile, f'the player on tile {tile}')


def bomb_and_hide(game):
    game.send(' a')
    game.wait(lambda: column(game) == 1, 'the player back in the cell')
    game.wait_for('Safe here')


def test_the_first_stage_is_cleared_saved_and_continued(boom, home):
    game = boom('story', '--ascii')
    game.wait_for('Lights Out', 'Cinder Rock')
    game.send('\r')
    game.wait_for('Move with')
    game.wait_gone('GO!')
    run_to(game, 'd', 3)
    game.wait_for('press Space')
    bomb_and_hide(game)
    game.wait_for('burn the monster')
    run_to(game, 'd', 6)
    bomb_and_hide(game)
    game.wait_for('Step into the exit')
    game.wait_gone('**')
    game.press('d')
    game.wait_for('Stage cleared', 'saved')
    game.send('\x03')
    game.wait_exit()
    assert 'fire = 2' in (home / 'data/boom-game/story.ini').read_text()

    game = boom('story', '--ascii')
    game.wait_for('Block C', 'stage 1-2')


def test_a_damaged_save_is_set_aside_with_a_message(boom, home):
    save = home / 'data/boom-game/story.ini'
    save.parent.mkdir(parents=True)
    save.write_text('version = 1\n[story]\nsta')
    boom('story').wait_for('The save is damaged', 'Lights Out')
    assert save.with_suffix('.ini.damaged').read_text() == 'version = 1\n[story]\nsta'


def test_a_folder_of_stages_is_played(boom, home):
    (home / 'mine').mkdir()
    (home / 'mine/a.stage').write_text('name = My Own\nstory = Hello there.\nmonsters = crab\n')
    boom('story', '--stages', 'mine').wait_for('My Own', 'Hello there.', 'Crab')


def test_the_hunt_takes_its_knobs_from_the_command_line(boom):
    game = boom('hunt', '--hunters', '7', '--range', '4', '--bombs', '3', '--ascii')
    game.wait_for('wave 1', '7 hunters', 'bombs 3 range 4')


@pytest.mark.parametrize('words, status, message', [
    ('hunt --hunters 0', 2, '--hunters'),
    ('hunt --fuse soon', 2, '--fuse'),
    ('hunt --modifiers revenge', 2, 'no modifiers but'),
    ('story --difficulty brutal', 2, 'easy, normal, hard'),
    ('story --hunters 3', 2, 'does not go with story'),
    ('story --humans 3', 2, '1 to 2 players'),
    ('story --stages nowhere', 1, 'nowhere'),
    ('story --stages bad', 1, "boom: bad/a.stage:2: monsters: unknown monster 'dragon'"),
])
def test_what_is_wrong_is_named(home, words, status, message):
    (home / 'bad').mkdir()
    (home / 'bad/a.stage').write_text('name = Bad\nmonsters = dragon\n')
    result = subprocess.run([BOOM, *words.split()], cwd=home, env=environment(home),
                            capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert result.returncode == status and message in result.stderr
