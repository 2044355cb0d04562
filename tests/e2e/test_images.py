"""Images go only to terminals that show them, follow the window, and are never left behind."""
import itertools
import os
import shlex
import signal
import subprocess

import pytest

from image_emulator import ImageEmulator, SlowImageEmulator
from server import eventually, need, together
from terminal import BOOM, CTRL_C, CTRL_Z, ENTER, ESC, RIGHT
from test_join import fake_ssh
from test_server_upgrade import NEXT, installed, upgrade  # noqa: F401
from test_settings import open_settings

BATTLE = ('battle', '--bots', 'idle', '--seed', '1', '--no-sound')
NO_CORE_FILE = ('sh', '-c', 'ulimit -c 0; exec "$@"', 'sh')
RELEASE_1_0 = '''echo "boomd: unknown command 'protocol'" >&2; exit 2'''
QUADRANTS = set('▖▗▘▙▚▛▜▝▞▟')

each_protocol = pytest.mark.parametrize('protocol', ['kitty', 'sixel'])


def on(kind):
    return {'kind': kind, 'emulator': ImageEmulator}


@pytest.fixture(params=['local', 'ssh'])
def start(request, boom, boomd):
    """start(*words, match=False, ...) shows the menu or a match, at the keyboard or over ssh."""
    if request.param == 'local':
        return lambda *words, match=False, **options: \
            boom(*(BATTLE if match else ['--no-sound']), *words, **options)
    server = boomd(quick_bots='idle', quick_map='classic')
    return lambda *words, match=False, **options: \
        server.join(*(['play'] if match else []), *words, **options)


def wait_images(game):
    game.wait(lambda: 'YOU' in game.text and game.emulator.images, 'a match in images')
    return game


def assert_no_image_is_left(game):
    assert not game.emulator.images and not game.emulator.uploads
    game.assert_restored()


# The choice


@pytest.mark.parametrize('kind, words, protocols', [
    ('kitty', [], {'kitty'}),
    ('sixel', [], {'sixel'}),
    ('xterm', [], set()),
    ('tmux', [], set()),
    ('kitty', ['--graphics', 'blocks'], set()),
    ('konsole', ['--graphics', 'sixel'], {'sixel'}),
    ('nameless', ['--graphics', 'kitty'], {'kitty'}),
])
def test_the_terminal_or_the_option_chooses_the_images(start, kind, words, protocols):
    game = open_settings(start, *words, **on(kind))
    game.press(CTRL_C)
    assert game.wait_exit() == 0
    assert game.emulator.protocols == protocols
    assert_no_image_is_left(game)


@pytest.mark.parametrize('kind, setting, words, protocols', [
    ('konsole', 'sixel', [], {'sixel'}),
    ('kitty', 'blocks', [], set()),
    ('kitty', 'blocks', ['--graphics', 'auto'], {'kitty'}),
    ('xterm', 'kitty', [], set()),
])
def test_the_setting_yields_to_the_option_and_to_a_terminal_without_images(
        boom, home, kind, setting, words, protocols):
    (home / 'mine.ini').write_text(f'glyphs = {setting}\n')
    game = open_settings(boom, '--no-sound', '--config', 'mine.ini', *words, **on(kind))
    game.press(CTRL_C)
    game.wait_exit()
    assert game.emulator.protocols == protocols


def test_the_settings_screen_shows_each_choice_at_once(boom):
    game = open_settings(boom, '--no-sound', **on('konsole'))
    game.click(*game.find('Graphics'))
    game.press(RIGHT)
    game.wait(lambda: 'Kitty' in game.text and game.emulator.placements)
    game.press(RIGHT)
    game.wait(lambda: game.emulator.images and not game.emulator.uploads, 'sixel alone')
    game.press(RIGHT)
    game.wait(lambda: not game.emulator.images and '▄' in game.text, 'cells alone')


@pytest.mark.parametrize('answer, setting, words, passed', [
    ('echo boom protocol 250', 'auto', ['--graphics', 'sixel'], ' --graphics sixel'),
    ('echo boom protocol 250', 'blocks', ['--graphics', 'auto'], ' --graphics auto'),
    ('echo boom protocol 250', 'octants', [], ' --graphics octants'),
    ('echo boom protocol 250', 'kitty', [], ''),
    (RELEASE_1_0, 'ascii', [], ' --ascii'),
    (RELEASE_1_0, 'auto', ['--graphics', 'sixel'], ''),
])
def test_join_passes_the_choice_to_plain_ssh(boom, home, tmp_path, answer, setting, words, passed):
    (home / 'mine.ini').write_text(f'glyphs = {setting}\n')
    env = fake_ssh(tmp_path, f'[ "$1" = -t ] && echo "ran $*." && exit; {answer}')
    game = boom('join', 'host', 'play', '--config', 'mine.ini', *words, env=env, size=(160, 24))
    assert game.wait_exit() == 0
    assert f'ran -t -- boom@host play{passed}.' in game.text
    assert ('takes no --graphics' in game.text) == bool(words and not passed)


def test_in_tmux_the_picture_is_cells(terminal, public_folder):
    tmux = [need('tmux'), '-S', public_folder / 'socket', '-f', os.devnull]
    record = public_folder / 'output'
    game = terminal(*tmux, 'new-session', 'read line; exec ' + shlex.join([BOOM, *BATTLE]), ';',
                    'pipe-pane', f'cat >{record}', **on('konsole'), size=(80, 25))
    try:
        game.wait(record.exists)
        game.press(ENTER)
        game.wait(lambda: 'YOU' in game.text and QUADRANTS & set(game.text))
        game.press(ESC)  # which it reads only after tmux's answers
        game.wait(lambda: b'Resume' in record.read_bytes())
    finally:
        subprocess.run([*tmux, 'kill-server'])
    assert b'\x1b_' not in record.read_bytes() and b'\x1bP' not in record.read_bytes()


def test_a_link_too_slow_for_sixel_gets_cells(boomd):
    game = boomd(quick_bots='idle').join('play', kind='sixel', emulator=SlowImageEmulator)
    game.wait(lambda: 'sixel' in game.emulator.protocols, 'an image')
    widths = itertools.cycle([81, 80])

    def redraw():  # a still picture would need too few bytes to show the link's speed
        game.resize(next(widths), 24)
        game.wait(lambda: game.emulator.images or QUADRANTS & set(game.text), 'a picture')
        game.pump(1)

    eventually(lambda: QUADRANTS & set(game.text) and not game.emulator.images, 'cells alone',
               redraw)


def test_the_picture_is_the_same_where_ncurses_ignores_the_environment(terminal, home):
    if os.geteuid() != 0:
        pytest.skip('only root may have a real group that differs from its effective one')
    (home / 'still.ini').write_text('reduced-motion = yes\n')

    def first_picture(*prefix):
        with terminal(*prefix, BOOM, *BATTLE, '--config', 'still.ini') as game:
            game.wait_for('YOU')
            game.wait_still(0.05)
            return [[game.cell(x, y) for x in range(56)] for y in range(8, 22)]
    assert QUADRANTS & {cell.data for row in first_picture() for cell in row}
    setgid = need('setpriv'), '--rgid=1', '--egid=0', '--keep-groups'
    # On a busy machine the two may be taken at different moments of the countdown.
    eventually(lambda: first_picture(*setgid) == first_picture(), 'the same picture')


# A window that changes


def change_window(game, size, cell):
    game.emulator.cell = cell
    game.emulator.generation += 1
    game.resize(*size, pixels=(size[0] * cell[0], size[1] * cell[1]))


def fills_the_window(game):
    """Every image was drawn for the window as it is, and the arena takes most of its height."""
    emulator, (columns, rows) = game.emulator, game.size
    images, width, height = emulator.images, columns * emulator.cell[0], rows * emulator.cell[1]
    return images and \
        all(image.generation == emulator.generation and image.right <= width and
            image.bottom <= height for image in images) and \
        max(image.bottom for image in images) - min(image.top for image in images) > 0.7 * height


@each_protocol
def test_images_follow_the_window_and_the_font(start, protocol):
    def follows(size, cell):
        """On a busy machine the emulator may be too slow for sixel. Then it takes a new game."""
        nonlocal game
        change_window(game, size, cell)
        game.wait(lambda: fills_the_window(game) or QUADRANTS & set(game.text), 'a picture')
        if fills_the_window(game):
            return True
        assert protocol == 'sixel'
        game.close()
        game = wait_images(start(match=True, **on(protocol)))

    game = wait_images(start(match=True, **on(protocol)))
    for size, cell in ((100, 34), (10, 20)), ((100, 34), (7, 13)), ((80, 24), (9, 18)):
        eventually(lambda: follows(size, cell), f'images for {size} cells of {cell}')
    change_window(game, (30, 8), (9, 18))
    game.wait(lambda: 'small' in game.text and not game.emulator.images, 'no room for images')


# Leaving


@each_protocol
def test_quitting_from_the_title_leaves_no_image(boom, protocol):
    game = boom('--no-sound', **on(protocol))
    game.wait(lambda: game.emulator.images and 'Quit' in game.text)
    game.click(*game.find('Quit'))
    assert game.wait_exit() == 0
    assert_no_image_is_left(game)


@each_protocol
@pytest.mark.parametrize('number, status', [(signal.SIGTERM, 0), (signal.SIGABRT, -signal.SIGABRT)])
def test_a_signal_or_a_crash_leaves_no_image(terminal, protocol, number, status):
    game = wait_images(terminal(*NO_CORE_FILE, BOOM, *BATTLE, **on(protocol)))
    game.process.send_signal(number)
    assert game.wait_exit() == status
    assert_no_image_is_left(game)


@each_protocol
def test_a_suspended_game_leaves_no_image_and_draws_them_again(terminal, protocol):
    shell = terminal('sh', '-i', env={'PS1': 'shell> '}, **on(protocol))
    shell.wait_for('shell>')
    shell.send(shlex.join([BOOM, *BATTLE]), '\n')
    wait_images(shell).send(CTRL_Z)
    shell.wait_for('Stopped')
    assert_no_image_is_left(shell)
    change_window(shell, (80, 24), (8, 16))
    shell.send('fg\n')
    shell.wait(lambda: fills_the_window(shell), 'images in the new font')
    shell.press(CTRL_C)
    shell.wait(lambda: shell.text.count('shell>') == 3)
    assert_no_image_is_left(shell)


def kick(server, names):
    for name in names:
        server.admin('kick', name)


def kill_screens(server, _):
    for pid in server.family('boom-screen'):
        os.kill(pid, signal.SIGKILL)


def stop(server, _):
    server.process.terminate()


@pytest.mark.parametrize('end', [kick, kill_screens, stop])
def test_a_visit_that_the_server_ends_leaves_no_image(boomd, end):
    server = boomd(admins=['admin'])
    expected = {'kitty': {'kitty'}, 'sixel': {'sixel'}, 'xterm': set()}
    games = {kind: server.join(user=kind, **on(kind)) for kind in expected}
    together(games.values(), lambda: all(kind in game.text and game.emulator.protocols ==
                                         expected[kind] for kind, game in games.items()))
    end(server, games)
    for kind, game in games.items():
        game.wait_exit()
        assert 'boom: ' in game.text and game.emulator.protocols == expected[kind]
        assert_no_image_is_left(game)


def test_an_upgrade_replaces_every_image(installed):  # noqa: F811
    server = installed.server
    games = [server.join('play', **on(kind)) for kind in ('kitty', 'sixel')]
    together(games, lambda: all('YOU' in game.text and game.emulator.images for game in games))
    installed.install(NEXT.read_bytes())
    for game in games:
        game.emulator.generation += 1
    upgrade(server, games)
    together(games, lambda: all(fills_the_window(game) for game in games), 'new images')
    for game in games:
        game.press(CTRL_C)
        assert game.wait_exit() == 0
        assert_no_image_is_left(game)
