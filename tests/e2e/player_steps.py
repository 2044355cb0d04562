"""Steps that a player takes at a Terminal, which several files of tests share."""
from terminal import DOWN, ENTER


def arrive(server, name, *command):
    """Connects with the key `name`, and waits for the first screen."""
    player = server.join(*command, user=name, key=server.key(name))
    player.wait_for(name)
    return player


def enter_lobby(player):
    player.wait_for('Quick Play')
    player.press(DOWN, ENTER)
    player.wait_for('Make a room')
    return player


def pick(player, *entries):
    """Clicks on each entry as it appears."""
    for entry in entries:
        player.wait_for(entry)
        player.click(*player.find(entry))


def wait_for_play(player):
    """Waits for a round's countdown to come and go."""
    player.wait_for('Get ready')
    player.wait_gone('Get ready')
