"""Cups, leagues, titles and kept rooms, as their organisers and players meet them over SSH."""
import contextlib
import re
import signal
import sqlite3

from server import eventually, together
from terminal import CTRL_C, DOWN, ENTER, ESC, SPACE

# The walls close in after a second, and a bomb at one's feet ends one's round even sooner.
SPRINT = '''
[rules]
version = 1
name = Sprint
map = classic
large-map = colosseum
fuse = 0.5
clock = 1
'''


def sprint_server(boomd, tmp_path, **settings):
    (tmp_path / 'sprint.ini').write_text(SPRINT)
    return boomd(quick_rules=tmp_path / 'sprint.ini', **settings)


def arrive(server, name, *command):
    return server.join(*command, '--ascii', '--no-color', user=name, key=server.key(name))


def give_record(server, name):
    screen = arrive(server, name, 'watch', 'nowhere')
    screen.wait_for('Quick Play')
    screen.press(CTRL_C)
    screen.wait_exit()
    return server.key(name)


def play_until(screens, survivor, condition, what):
    """Everyone but the survivor drops bombs where they stand, whenever they are in a round."""
    def step():
        for name, screen in screens.items():
            screen.pump(0.005)
            if name != survivor and 'YOU' in screen.text:
                screen.send('e', SPACE)  # after another key, or it counts as one held press
    eventually(condition, what, step)


def test_sixteen_players_finish_a_cup_though_one_drops_out_and_one_drops_and_returns(
        boomd, tmp_path):
    server = sprint_server(boomd, tmp_path, rejoin_time=3)
    organiser = give_record(server, 'olga')
    cup = server.ask('cup', 'open', 'Week', '1', '--league', 'friday', '--rules', 'sprint',
                     '--size', '16', '--seats', '8', '--rounds', '1', '--break', '2', key=organiser)
    assert cup['invite'].endswith(f' join {cup["id"]}') and cup['title'] == 'Week 1'
    names = [f'pl{letter}' for letter in 'abcdefghijklmnop']
    screens = {name: arrive(server, name, 'join', cup['id']) for name in names}
    together(screens.values(), lambda: all('YOU' in it.text for it in screens.values()), 'heats')

    quitter, returner = 'pla', 'plb'
    for name in (quitter, returner):
        screens.pop(name).process.send_signal(signal.SIGKILL)
    server.wait_log(rf'logout .*{returner}')
    screens[returner] = arrive(server, returner, 'join', 'friday')
    together(screens.values(), lambda: 'YOU' in screens[returner].text, 'the seat to be given back')

    def knocked_out():
        return [it for it in screens.values() if 'You are out' in it.text and 'live' in it.text
                and 'The final is being played' in it.text]
    play_until(screens, returner, knocked_out, 'the final')
    spectator = knocked_out()[0]
    spectator.send(ENTER)
    together(screens.values(), lambda: 'round 1' in spectator.text, 'the final to be watched')
    spectator.send('t', 'go on', ENTER)
    play_until(screens, returner, lambda: 'cup-recorded' in server.log, 'the champion')
    together(screens.values(), lambda: all(f'{returner} is the champion' in it.text
                                           and 'go on' in it.text for it in screens.values()))
    server.stop()

    server = boomd()
    stored = server.ask('cups', cup['id'])
    places = {entrant['name']: entrant['place'] for entrant in stored['entrants']}
    assert (stored['state'], stored['champion']) == ('finished', returner)
    assert sorted(places) == names and places[returner] == 1 and places[quitter] == 15
    assert [row['heat'] for row in stored['heats']] \
        == ['Heat 1'] * 8 + ['Heat 2'] * 8 + ['Final'] * 8
    table = server.ask('leagues', 'friday')['table']
    assert len(table) == 16 and table[0] == {
        'rank': 1, 'name': returner, 'points': 12, 'cups': 1, 'titles': 1, 'best': 1}
    assert [it['champion'] for it in server.ask('cups', 'friday')['cups']] == [returner]
    assert server.ask('profile', returner)['cups'] == 1
    assert [it['title'] for it in server.ask('titles', returner)['titles']] == ['Week 1']
    reader = arrive(server, 'olga', 'watch', cup['id'])
    reader.wait_for(f'{returner} is the champion', 'Final')
    reader.press('l')
    reader.wait_for('Points')
    reader.press(ENTER)
    reader.wait_for('1 cup, 0 tournaments', 'Won Week 1')


def test_a_cup_is_opened_entered_and_cancelled_on_screens(boomd):
    server = boomd()
    ann = server.join(user='ann', key=server.key('ann'))
    ann.wait_for('Lobby')
    for label in ('Lobby', 'Cups and leagues', 'Open a cup', 'Open the cup'):
        ann.wait_for(label)
        ann.click(*ann.find(label))
    code = ann.wait(lambda: re.search(r' join (cup-\w+)', ann.text))[1]
    guest = server.join('join', code, user='gus')
    guest.wait_for("ann's cup", '2 of up to 64', 'at least 2 more')
    ann.press(ENTER)
    ann.wait_for('needs 4 players')
    ann.press('p')
    guest.wait_for('1 of up to 64')
    ann.press('o')
    ann.wait_for('Cancel the cup')
    ann.click(*ann.find('Cancel the cup'))
    guest.wait_for('has been cancelled')
    ann.press(ESC)
    ann.wait_for('Cups and leagues', 'Open a cup')


def test_wrong_cup_commands_are_refused_with_the_reason(boomd):
    server = boomd(admins=['admin'])
    ann, bob = give_record(server, 'ann'), give_record(server, 'bob')
    cup = server.ask('cup', 'open', '--league', 'friday', '--private', key=ann)['id']
    server.ask('cup', 'open', key=ann)
    for command, key, status, reason in [
            ('cup open', None, 1, 'SSH key'), ('cup open', ann, 1, '2 cups at a time'),
            ('cup open --size 65', bob, 2, '--size'),
            ('cup open ' + 'x' * 25, bob, 2, '24 columns'),
            ('cup open --map duel', bob, 1, 'too few'),
            ('cup open --league a/b', bob, 1, 'letters'),
            ('cup open --league friday', bob, 1, 'belongs'),
            ('room keep friday', bob, 1, 'belongs'),
            (f'cup cancel {cup}', bob, 1, 'organiser'), (f'cup start {cup}', ann, 1, 'needs 4'),
            ('league delete friday --yes', bob, 1, 'no league'),
            ('league delete friday', ann, 2, 'yes'),
            ('cups cup-bbbbbbb', None, 1, 'no such cup'), ('leagues monday', None, 1, 'no league')]:
        done = server.run(command, key=key)
        assert (done.returncode, reason in done.stderr) == (status, True), (command, done.stderr)
    assert [len(server.ask('cups', key=key)['cups']) for key in (ann, bob)] == [2, 1]
    server.ask('cup', 'cancel', cup, key=server.key('admin'))
    server.join('join', 'friday').wait_for('no cup open')


def test_a_kept_room_opens_for_anyone_after_a_restart_and_its_owner_hosts(boomd):
    server = boomd()
    ann = server.join(user='ann', key=server.key('ann'))
    for label in ('Lobby', 'Make a room', 'Create room'):
        ann.wait_for(label)
        ann.click(*ann.find(label))
    ann.wait_for('Invite a friend')
    ann.press('p', DOWN, DOWN, DOWN, ENTER)
    ann.send('Friday', ENTER)
    ann.wait_for('friday', "Host's menu", 'Nobody else')
    ann.wait_gone('hyphens')
    ann.press(ESC)
    ann.wait_for('join friday')
    ann.press(ESC)
    ann.wait_for('Make a room')
    server.stop()

    server = boomd()
    bob = arrive(server, 'bob', 'join', 'friday')
    bob.wait_for("ann's room", 'join friday')
    arrive(server, 'ann', 'join', 'friday').wait_for('Press Enter to start')
    assert server.run('room', 'delete', 'friday', key=server.key('bob')).returncode == 1
    assert [it['room'] for it in server.ask('room', 'list', key=server.key('ann'))['rooms']] \
        == ['friday']
    server.ask('room', 'delete', 'friday', key=server.key('ann'))
    bob.wait_for('no longer kept')


def test_a_long_invitation_to_a_cup_is_shown_whole(boomd):
    server = boomd(public_host='the-games-of-a-friday-night.of-a-department.example.org')
    cup = server.ask('cup', 'open', 'Week', key=give_record(server, 'olga'))
    assert len(cup['invite']) > 80
    screen = arrive(server, 'ann', 'join', cup['id'])
    screen.wait(lambda: cup['invite'] in ' '.join(screen.text.split()), 'the invitation')


def test_a_kept_room_whose_set_up_is_unreadable_opens_and_says_so(boomd):
    server = boomd()
    key = server.key('ann')
    give_record(server, 'ann')
    for name in ('friday', 'monday'):
        server.ask('room', 'keep', name, key=key)
    with contextlib.closing(sqlite3.connect(server.state / 'boom.db')) as database, database:
        database.execute("UPDATE kept_rooms SET config = x'01' WHERE name = 'friday'")
    assert [it['damaged'] for it in server.ask('room', 'list', key=key)['rooms']] == [True, False]
    arrive(server, 'bob', 'join', 'friday').wait_for('join friday', 'set-up is unreadable')
    server.wait_log('kept room friday is unreadable')
