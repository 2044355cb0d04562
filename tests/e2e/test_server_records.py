"""What a key keeps: its name, settings, rating and replays."""
import re
import subprocess

from player_steps import pick
from server import eventually, together
from terminal import BOOM, DOWN, ENTER, SPACE


def ask(server, name, *command):
    return server.ask(*command, key=server.key(name))


def test_a_duel_is_rated_ranked_and_kept_as_a_replay(boomd, tmp_path, database):
    rules = tmp_path / 'quick.ini'
    rules.write_text('[rules]\nfuse = 0.5\n')
    server = boomd(quick_rules=rules, quick_seats=2, quick_bots='idle', database=database)
    ann, bob = (server.join(user=name, key=server.key(name)) for name in ('ann', 'bob'))
    together([ann, bob], lambda: 'Enter' in ann.text and 'Enter' in bob.text)
    ann.press(ENTER)  # only those who begin a round are rated, so they set out together
    bob.press(ENTER)
    together([ann, bob], lambda: re.search(r'1:\d\d', bob.text), 'the clock to run')
    bob.press(SPACE)
    together([ann, bob], lambda: '1550' in ann.text and '1450' in bob.text)
    server.stop()

    server = boomd(database=database)
    assert [(row['rank'], row['name'], row['rating'], row['wins'])
            for row in ask(server, 'ann', 'scores')['scores']] \
        == [(1, 'ann', 1550, 1), (2, 'bob', 1450, 0)]
    assert ask(server, 'ann', 'profile')['provisional'] is True
    assert all(row['provisional'] for row in ask(server, 'ann', 'scores')['scores'])
    entry, = ask(server, 'bob', 'replays')['replays']
    assert (entry['place'], entry['change']) == (2, -50)
    replay = tmp_path / 'duel.boom'
    replay.write_bytes(
        server.run('replay', str(entry['id']), key=server.key('bob'), text=False).stdout)
    subprocess.run([BOOM, 'replay', replay, '--verify'], check=True)
    assert server.run('replay', str(entry['id']), text=False).stdout == replay.read_bytes()

    ann = server.join(key=server.key('ann'))
    ann.wait_for('Welcome, ann', '1550')
    pick(ann, 'Leaderboard')
    ann.wait_for('bob', '1450?', '? provisional')
    ann.press(ENTER)
    ann.wait_for('1st of 2', '+50', 'Provisional: 1/20')
    ann.press(ENTER)
    ann.wait_for('Replay', 'bob')


def test_a_key_keeps_its_name_and_settings_until_it_deletes_them(boomd, database):
    server = boomd(motd='Mind the fuse', database=database)
    ann = server.join(key=server.key('ann'))
    ann.wait_for('Mind the fuse')
    ann.send('a', 'n', 'Émile', ENTER)
    ann.wait_for('Welcome, Emile')
    ann.hang_up()

    guest = server.join(user='gus')
    guest.wait_for('Welcome, gus', 'guest')
    guest.send('n', 'éMILE', ENTER)
    guest.wait_for('That name is taken')

    ann = server.join(user='other', key=server.key('ann'))
    ann.wait_for('Welcome, Emile')
    assert ann.text.isascii()
    pick(ann, 'Profile')
    ann.wait_for('Not yet rated')
    ann.press('x', DOWN, ENTER)
    ann.wait_for('deleted')
    assert server.run('profile', key=server.key('ann')).returncode == 1
    ann.hang_up()
    eventually(lambda: server.log.count('logout') == 2, 'the name to be let go')
    guest.send('n', 'éMILE', ENTER)
    guest.wait_for('Welcome, éMILE')


def test_the_one_player_modes_are_there_too(boomd):
    server = boomd()
    for mode, words in [('Hunt', 'Hunters'), ('Story', 'New Game'), ('Breakout', 'launch')]:
        player = server.join()
        pick(player, mode)
        player.wait_for(words)


def test_a_game_for_one_is_paused_for_whoever_comes_back_to_it(boomd):
    server = boomd()
    ann = server.join(user='ann', key=server.key('ann'))
    pick(ann, 'Breakout')
    ann.wait_for('launches the ball')
    ann.process.kill()
    server.wait_log('logout')
    server.join(user='ann', key=server.key('ann')).wait_for('The game is paused', 'Plaster')


def test_one_key_can_be_here_twice_under_two_names(boomd):
    server = boomd()
    server.join(user='ann', key=server.key('ann')).wait_for('Welcome, ann')
    server.join(user='ann', key=server.key('ann')).wait_for('Welcome, ann#2')


def test_text_commands_explain_themselves(boomd):
    server = boomd()
    assert 'scores' in server.run('help').stdout
    assert 'rooms' in [row['command'] for row in ask(server, 'ann', 'help')['commands']]
    for command, words in [('score', 'valid: play'), ('rooms all', 'usage: rooms'),
                           ('replay x', "'x'"), ('forget', '--yes')]:
        result = server.run(command)
        assert (result.returncode, result.stdout) == (2, '') and words in result.stderr
