"""Fixtures for every end-to-end test."""
import pytest

from terminal import BOOM, Terminal, environment

pytest_plugins = ['server', 'postgresql', 'cluster']


@pytest.fixture
def home(tmp_path):
    """The player's scratch home: settings go in config/boom-game, saves in data/boom-game."""
    path = tmp_path / 'home'
    path.mkdir()
    return path


@pytest.fixture
def terminal(home):
    """terminal(*command, size=(80, 24), kind='plain', env={changes}) starts any program."""
    started = []

    def start(*command, env=None, **options):
        options.setdefault('cwd', home)
        started.append(Terminal(command, environment(home, **(env or {})), **options))
        return started[-1]

    yield start
    for each in started:
        each.close()
    for each in started:
        assert b'Sanitizer' not in each.raw and b'runtime error:' not in each.raw, each.raw[-4000:]


@pytest.fixture
def boom(terminal):
    """boom(*arguments, ...) starts the game, with the options of `terminal`."""
    return lambda *arguments, **options: terminal(BOOM, *arguments, **options)
