"""The settings screens, their file, and sound."""
import pytest

from terminal import CTRL_C, ENTER, SPACE, built_with


def open_settings(boom, *arguments, **options):
    """The rows move when the sound device comes up, so tests that click ask for none."""
    game = boom(*arguments, **options)
    game.wait_for('Settings')
    game.click(*game.find('Settings'))
    game.wait_for('Graphics')
    return game


def test_a_setting_shows_at_once_and_is_saved_beside_the_users_comments(boom, home):
    config = home / 'mine.ini'
    config.write_text('; my own\nglyphs = blocks ; for now\n')
    game = open_settings(boom, '--config', config, '--no-sound')
    assert '▄' in game.text or '▀' in game.text
    x, y = game.find('Blocks')
    game.click(x + 2, y)
    game.wait(lambda: 'ASCII' in game.text and game.text.isascii())
    game.press(CTRL_C)
    assert game.wait_exit() == 0
    assert config.read_text() == '; my own\nglyphs = ascii ; for now\n'


def test_a_key_can_be_rebound_and_a_clash_is_caught(boom):
    game = open_settings(boom, '--no-sound')
    game.click(*game.find('Keys'))
    game.wait_for('Second player')
    game.click(*game.find('Bomb'))
    game.press('?')
    game.wait_for("game's own keys")
    game.press('e')
    game.wait_for("E was taken. First player's Stop is now Space.")
    game.press(CTRL_C)
    game.wait_exit()
    boom('battle').wait_for('E bomb')


def test_a_bad_settings_file_is_named_and_left_alone(boom, home):
    (home / 'bad.ini').write_text('\nvolume = loud\n')
    game = boom('--config', 'bad.ini')
    assert game.wait_exit() == 1
    assert 'boom: bad.ini:2: volume' in game.text


def test_sound_reaches_the_device(boom, home):
    sound = home / 'sound.raw'
    if not built_with('SDL2'):
        pytest.skip('built without SDL2')
    game = boom(env={'SDL_AUDIODRIVER': 'disk', 'SDL_DISKAUDIOFILE': sound})
    game.wait(lambda: sound.exists() and any(sound.read_bytes()), 'the title tune')
    game.press(CTRL_C)
    assert game.wait_exit() == 0
    assert b'WARNING' not in game.raw  # which this driver prints on stderr


def test_a_missing_sound_device_is_not_mentioned(boom):
    game = open_settings(boom, env={'SDL_AUDIODRIVER': 'alsa', 'AUDIODEV': 'no-such-card'})
    game.wait_for('no sound')
    game.press(CTRL_C)
    assert game.wait_exit() == 0
    assert b'ALSA' not in game.raw


def test_a_round_begins_with_the_bell_and_a_draw_is_shown(boom, home):
    (home / 'mine.ini').write_text('bell = yes\n')
    game = boom('battle', '--humans', '2', '--bots', '', '--config', 'mine.ini',
                env={'SDL_AUDIODRIVER': 'none'})
    game.wait_for('Get ready')
    assert game.emulator.bells == 0
    game.wait(lambda: game.emulator.bells == 1)
    game.send(SPACE + ENTER)
    game.wait_for('A draw')


def test_a_server_keeps_the_settings_of_a_key(boomd):
    server = boomd()
    game = open_settings(server.join, key=server.key('ann'))
    game.click(game.find('Night')[0] + 2, game.find('Night')[1])
    game.wait_for('Ember')
    game.press(CTRL_C)
    game.wait_exit()
    game.assert_restored()
    open_settings(server.join, key=server.key('ann')).wait_for('Ember')
