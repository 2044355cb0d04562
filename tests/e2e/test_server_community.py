"""Several keys for one player, moderation, public matches, and players' maps and rules."""
import json
import re
import signal
import sqlite3
import subprocess

import pytest
from player_steps import pick
from server import assert_match_goes_on, eventually, together, wait_playing
from terminal import BOOM, DOWN, ENTER, ESC, PATIENCE, SOURCE, SPACE, environment

DUEL = (SOURCE / 'etc/maps/duel.map').read_text()
CODE = r'\w{4}-\w{4}-\w{4}'
DAY = 24 * 60 * 60


def run(server, name, *command, file=b''):
    """Runs a command with the key `name`, or as a guest, and with `file` for its input."""
    line = server.ssh(*command, user=name, key=name and server.key(name))
    done = subprocess.run(line, input=file.encode() if isinstance(file, str) else file,
                          capture_output=True, timeout=PATIENCE, env=environment(server.folder))
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def ask(server, name, *command, **options):
    status, out, err = run(server, name, *command, '--json', **options)
    assert status == 0, err
    return json.loads(out)


def refusal(server, name, *command, status=1, **options):
    got, out, err = run(server, name, *command, **options)
    assert (got, out) == (status, ''), err
    return err


def arrive(server, name, known_as=None):
    player = server.join(user=name, key=server.key(name))
    player.wait_for(f'Welcome, {known_as or name}')
    return player


def sql(server, statement):
    connection = sqlite3.connect(server.state / 'boom.db', timeout=PATIENCE)
    with connection:
        connection.execute(statement)
    connection.close()


def duel_server(boomd, tmp_path, **settings):
    rules = tmp_path / 'quick.ini'
    rules.write_text('[rules]\nfuse = 0.5\n')
    return boomd(quick_rules=rules, quick_seats=2, quick_bots='idle', **settings)


def play_duel(server, winner, loser):
    winner.press(ENTER)
    loser.press(ENTER)
    together([winner, loser], lambda: re.search(r'1:\d\d', loser.text), 'the clock to run')
    loser.press(SPACE)
    together([winner, loser], lambda: 'recorded' in server.log, 'the round to be stored')
    winner.hang_up()
    loser.hang_up()


def test_a_code_joins_another_key_once(boomd, database):
    server = boomd(database=database, admins=['admin'])
    ann, laptop = arrive(server, 'ann'), arrive(server, 'laptop')
    first, second, third = (server.key(name).fingerprint for name in ('ann', 'laptop', 'new'))
    code = ask(server, 'ann', 'link')['code']
    assert 'wrong' in refusal(server, 'laptop', 'link', 'AAAA-AAAA-AAAA')
    assert 'guest' in refusal(server, None, 'link', code)
    assert re.search('name laptop.*--yes', refusal(server, 'laptop', 'link', code))
    ask(server, 'laptop', 'link', code.lower().replace('-', ''), '--yes')
    assert laptop.wait_exit() == 1 and 'now plays as ann' in laptop.text
    assert 'used' in refusal(server, 'new', 'link', code)
    assert code not in server.log
    assert 'Nobody' in refusal(server, None, 'profile', 'laptop')
    assert [(row['key'], row['current']) for row in ask(server, 'laptop', 'keys')['keys']] \
        == [(first, False), (second, True)]

    assert 'not one of your keys' in refusal(server, 'new', 'unlink', first)
    ask(server, 'laptop', 'unlink', first)
    assert ann.wait_exit() == 1 and 'no longer has a record' in ann.text
    assert 'only key' in refusal(server, 'laptop', 'unlink', second)
    server.admin('link', 'ann', third)
    server.admin('unlink', second)
    assert [row['key'] for row in server.admin('keys', 'ann')['keys']] == [third]
    arrive(server, 'new', known_as='ann')


def link(server, name, other):
    """Gives `name` a record, and joins the key `other` to it."""
    arrive(server, name).hang_up()
    server.wait_log(f'logout .*"{name}"')
    ask(server, other, 'link', ask(server, name, 'link')['code'])


def test_the_key_that_a_round_knows_stays_until_the_round_is_stored(boomd, tmp_path):
    server = duel_server(boomd, tmp_path)
    link(server, 'ann', 'laptop')
    first = server.key('ann').fingerprint
    ann, bob = arrive(server, 'laptop', known_as='ann'), arrive(server, 'bob')
    ann.press(ENTER)
    bob.press(ENTER)
    together([ann, bob], lambda: re.search(r'1:\d\d', ann.text), 'the clock to run')
    assert 'not over' in refusal(server, 'laptop', 'unlink', first)
    assert 'not over' in refusal(server, 'ann', 'link', ask(server, 'bob', 'link')['code'], '--yes')
    ann.press(SPACE)
    together([ann, bob], lambda: 'recorded' in server.log, 'the round to be stored')
    ann.hang_up()
    bob.hang_up()
    eventually(lambda: run(server, 'laptop', 'unlink', first)[0] == 0, 'the key to be free')
    assert ask(server, 'laptop', 'profile')['rating'] < 1500


def test_linked_keys_are_one_organiser_and_one_entrant(boomd):
    server = boomd()
    link(server, 'ann', 'laptop')
    cup = ask(server, 'laptop', 'cup', 'open', '--private')['id']
    other = ask(server, 'ann', 'cup', 'open', '--private')['id']
    assert '2 cups at a time' in refusal(server, 'laptop', 'cup', 'open')
    assert [len(ask(server, key, 'cups')['cups']) for key in ('ann', 'laptop', 'bob')] == [2, 2, 0]
    ask(server, 'laptop', 'cup', 'cancel', other)
    for key in 'ann', 'laptop':
        server.join('join', cup, user=key, key=server.key(key)).wait_for('organise', '1 of up to')
    assert 'not over' in refusal(server, 'laptop', 'unlink', server.key('ann').fingerprint)
    ask(server, 'ann', 'cup', 'cancel', cup)
    ask(server, 'laptop', 'unlink', server.key('ann').fingerprint)


def test_a_linked_key_gets_its_held_seat_back_on_a_full_server(boomd, tmp_path):
    server = duel_server(boomd, tmp_path, max_players=1, max_queue=0)
    link(server, 'ann', 'laptop')
    ann = arrive(server, 'laptop', known_as='ann')
    ann.press(ENTER)
    wait_playing(ann)
    ann.process.send_signal(signal.SIGKILL)
    server.wait_log(f'logout .*{re.escape(server.key("laptop").fingerprint)}')
    arrive(server, 'bob')
    late = server.join(user='cat', key=server.key('cat'))
    assert late.wait_exit() == 1 and 'The server is full' in late.text
    wait_playing(server.join(user='laptop', key=server.key('laptop')))


def test_a_code_lasts_ten_minutes(boomd):
    server = boomd()
    arrive(server, 'ann')
    for name, age, status in ('late', 601, 1), ('soon', 540, 0):
        code = ask(server, 'ann', 'link')['code']
        sql(server, f'UPDATE link_codes SET expires_at = expires_at - {age}')
        assert run(server, name, 'link', code)[0] == status


def test_keys_are_linked_and_removed_on_a_screen(boomd):
    server = boomd()
    ann, laptop = arrive(server, 'ann'), arrive(server, 'laptop')
    pick(ann, 'Community', 'Your SSH keys', 'Add another')
    code = ann.wait(lambda: re.search(CODE, ann.text))[0]
    pick(laptop, 'Community', 'Your SSH keys', 'Enter a code')
    laptop.send(code, ENTER)
    laptop.wait_for('Link this key?', 'lose')
    laptop.press(DOWN, ENTER)
    laptop.wait_exit()
    ann.press(ENTER)
    pick(ann, server.key('laptop').fingerprint, 'Remove it')
    ann.wait_for('has been removed')
    assert len(ask(server, 'ann', 'keys')['keys']) == 1


def test_a_public_round_is_listed_and_an_admin_deals_with_its_players(boomd, tmp_path, database):
    server = duel_server(boomd, tmp_path, database=database, admins=['admin'])
    arrive(server, 'ann').hang_up()
    ask(server, 'laptop', 'link', ask(server, 'ann', 'link')['code'])
    server.wait_log('logout')
    play_duel(server, arrive(server, 'laptop', known_as='ann'), arrive(server, 'bob'))
    match, = ask(server, None, 'matches', 'bob')
    assert (sorted(match['players']), match['winners']) == (['ann', 'bob'], ['ann'])
    replay = tmp_path / 'duel.boom'
    replay.write_bytes(server.run('replay', str(match['id']), text=False).stdout)
    subprocess.run([BOOM, 'replay', replay, '--verify'], check=True)
    guest = server.join()
    pick(guest, 'Community', 'Recent matches', 'ann won')
    guest.wait_for('Replay', 'bob')

    def scores():
        return [(row['rank'], row['name']) for row in ask(server, None, 'scores')['scores']]

    assert "'soon'" in refusal(server, 'admin', 'admin', 'ban', 'ann', '--for', 'soon', status=2)
    server.admin('ban', 'ann', '--for', '7d', 'foul', 'play')
    for key in 'ann', 'laptop':
        assert re.search('banned.* until .*: foul play', refusal(server, key, 'scores'))
    bans = server.admin('bans')['bans']
    assert [(ban['name'], ban['reason']) for ban in bans] == [('ann', 'foul play')] * 2
    assert re.search(r'foul play +ann +20\S+ +20', run(server, 'admin', 'admin', 'bans')[1])
    assert bans[0]['since'] < bans[0]['until']
    assert scores() == [(1, 'bob')] and ask(server, 'bob', 'profile')['rank'] == 1
    server.admin('ban', 'ann', '--for=1s')
    eventually(lambda: run(server, 'ann', 'scores')[0] == 0, 'the ban to end')
    assert scores() == [(1, 'ann'), (2, 'bob')] and server.admin('bans')['bans'] == []
    server.admin('ban', 'bob')
    server.admin('unban', 'bob')

    assert 'taken' in refusal(server, 'admin', 'admin', 'rename', 'bob', 'ANN')
    server.admin('rename', 'bob', 'rob')
    assert '--yes' in refusal(server, 'admin', 'admin', 'reset', 'rob', status=2)
    server.admin('reset', 'rob', '--yes')
    assert ask(server, 'bob', 'profile')['rounds'] == 0
    server.admin('delete', 'ann', '--yes')
    assert scores() == []
    assert sorted(ask(server, None, 'matches')[0]['players']) == ['(deleted)', 'rob']


def test_rounds_of_the_released_database_stay_private(boomd, tmp_path):
    (tmp_path / 'state').mkdir(mode=0o700)
    old = sqlite3.connect(tmp_path / 'state/boom.db')
    old.executescript((SOURCE / 'tests/released/boomd-1.sql').read_text())
    round_id, = old.execute('SELECT max(id) FROM rounds WHERE length(replay) > 0').fetchone()
    old.close()
    server = boomd()
    assert ask(server, None, 'matches') == ask(server, None, 'matches', 'ann') == []
    assert 'no such replay' in refusal(server, None, 'replay', str(round_id))


def test_a_private_room_stays_private(boomd):
    server = boomd()
    ann = arrive(server, 'ann')
    ann.hang_up()
    ask(server, 'ann', 'room', 'keep', 'den')
    names = 'ann', 'bob', 'cat', 'dan'  # with a seat left, a bot would play the round out
    players = [server.join('join', 'den', user=name, key=server.key(name)) for name in names]
    together(players, lambda: all(name in player.text for name in names for player in players))
    for player in players:
        player.press(ENTER)
    together(players, lambda: re.search(r'1:\d\d', players[1].text), 'the clock to run')
    for player in players[1:]:
        player.press(SPACE)
    together(players, lambda: 'recorded' in server.log, 'the round to be stored')
    entry, = ask(server, 'bob', 'replays')['replays']
    assert ask(server, None, 'matches') == []
    assert 'no such replay' in refusal(server, 'eve', 'replay', str(entry['id']))


def test_a_report_comes_with_the_chat(boomd, database):
    server = boomd(database=database, admins=['admin'])
    ann, bob = arrive(server, 'ann'), arrive(server, 'bob')
    for player in ann, bob:
        pick(player, 'Lobby')
    bob.send('t', 'you smell', ENTER)
    ann.wait_for('you smell')
    ann.send('t', '/report bob rude words', ENTER)
    ann.wait_for('The admins have your report')
    report, = server.admin('reports')['reports']
    assert (report['name'], report['key'], report['reporter'], report['reason'], report['chat']) \
        == ('bob', server.key('bob').fingerprint, 'ann', 'rude words', 'bob: you smell\n')
    assert 'bob: you smell' in run(server, 'admin', 'admin', 'reports')[1]
    server.admin('close', str(report['id']))
    assert 'yourself' in refusal(server, 'ann', 'report', 'ann')
    for _ in range(5):
        ask(server, 'ann', 'report', 'bob')
    assert 'limit' in refusal(server, 'ann', 'report', 'bob')
    server.admin('rename', 'bob', 'rob')
    bob.wait_for('You are now rob')


def test_members_and_guests(boomd, public_folder):
    server = boomd(guests='no')
    assert 'no guests' in refusal(server, None, 'rooms')
    ann_line = server.key('ann').path.with_suffix('.key.pub').read_text()
    server.stop()
    members = public_folder / 'members'
    members.write_text(f'\ufeff# the club\r\n\r\ncommand="a \\" b",no-pty {ann_line}')
    server = boomd(members='members', admins=['admin'], popen={'cwd': public_folder})
    assert server.key('bob').fingerprint in refusal(server, 'bob', 'rooms')
    assert 'members' in refusal(server, None, 'rooms')
    server.admin('who')
    arrive(server, 'ann')


def test_the_members_and_the_operators_folder_are_read_again(boomd, public_folder):
    members = public_folder / 'members'
    members.write_text('')
    (public_folder / 'maps').mkdir()
    server = boomd(members=members, content_dir=public_folder, admins=['admin'])
    members.write_text(server.key('ann').path.with_suffix('.key.pub').read_text())
    (public_folder / 'maps/house.map').write_text(DUEL)
    (public_folder / 'maps/broken.map').write_text('what = 1\n')
    server.process.send_signal(signal.SIGHUP)
    server.wait_log(r'broken.map:1: (?s:.*)reloaded')
    assert 'house' in [row['name'] for row in ask(server, 'ann', 'maps')['maps']]
    ann = arrive(server, 'ann')
    members.write_text('ssh-ed25519 cut short\n')
    server.process.send_signal(signal.SIGHUP)
    server.wait_log('reload failed.*members:1: ')
    members.write_text('')
    server.process.send_signal(signal.SIGHUP)
    assert ann.wait_exit() == 1 and 'for its members' in ann.text


def test_a_full_server_has_a_queue(boomd):
    server = boomd(max_players=1, max_queue=3)
    ann = arrive(server, 'ann')
    bob = server.join(user='bob')
    bob.wait_for('number 1 in the queue')
    cat = server.boom_join(user='cat')
    cat.wait_for('number 2 in the queue')
    dan = server.join(user='dan')
    dan.wait_for('number 3 in the queue')
    late = server.join()
    assert late.wait_exit() == 1 and 'The server is full' in late.text
    dan.send('\x03')
    dan.wait_exit()
    ann.press('q')
    bob.wait_for('Welcome, bob')
    cat.wait_for('number 1 in the queue')
    bob.press('q')
    cat.wait_for('Welcome, cat')


def test_unused_records_expire_if_the_operator_asks(boomd):
    server = boomd()
    for name in 'idle', 'played', 'regular':
        arrive(server, name).hang_up()
    ask(server, 'maker', 'map', 'put', 'mine', file=DUEL)
    sql(server, f'UPDATE players SET since = since - {40 * DAY}')
    sql(server, "UPDATE players SET rounds = 1 WHERE name = 'played'")
    arrive(server, 'regular').hang_up()
    server.stop()
    assert 'expired' not in server.log
    server = boomd(expire_days=30)
    server.wait_log('expired: 1$')
    assert [run(server, name, 'profile')[0] for name in ('idle', 'played', 'regular', 'maker')] \
        == [1, 0, 0, 0]


def test_maps_and_rules_are_checked_kept_and_deleted(boomd, database):
    server = boomd(database=database, admins=['admin'], max_uploads=3)
    for name, file, words in [
            ('mine', 'what = 1\n', 'mine:1: '), ('mine', '', 'empty'), ('duel', DUEL, "server's"),
            ('random', DUEL, "server's"), ('mine', DUEL + '; \x1b[2J\n', 'control character'),
            ('mine', DUEL.replace('2', '.'), 'mine:'), ('mine', b'\n' * 1000000, '16 KiB')]:
        assert words in refusal(server, 'ann', 'map', 'put', name, file=file)
    assert 'Guests' in refusal(server, None, 'map', 'put', 'mine', file=DUEL)
    assert 'cannot be a name' in refusal(server, 'ann', 'map', 'put', 'a/b', status=2)
    ask(server, 'ann', 'map', 'put', 'Mine', file=DUEL)
    assert 'another player' in refusal(server, 'bob', 'map', 'put', 'mine', file=DUEL)
    assert 'fast:2: ' in refusal(server, 'bob', 'rules', 'put', 'fast', file='[rules]\nfuse = x\n')
    ask(server, 'bob', 'rules', 'put', 'fast', file='[rules]\nfuse = 1\n')
    ask(server, 'bob', 'map', 'put', 'third', file=DUEL)
    assert 'limit of 3' in refusal(server, 'bob', 'map', 'put', 'fourth', file=DUEL)
    server.stop()

    server = boomd(database=database, admins=['admin'])
    assert run(server, None, 'map', 'get', 'mine')[1] == DUEL
    assert ask(server, None, 'rules', 'get', 'fast')['text'] == '[rules]\nfuse = 1\n'
    owners = {row['name']: row['owner'] for row in ask(server, None, 'maps')['maps']}
    assert (owners['mine'], owners['duel']) == ('ann', None)
    assert 'owner or an admin' in refusal(server, 'bob', 'map', 'delete', 'mine')
    ask(server, 'admin', 'map', 'delete', 'mine')
    ask(server, 'bob', 'rules', 'delete', 'fast')
    assert 'fast' not in [row['name'] for row in ask(server, None, 'rules')['rules']]


def test_a_player_has_ten_uploads(boomd):
    server = boomd()
    for number in [*range(10), 0]:
        ask(server, 'ann', 'map', 'put', f'm{number}', file=DUEL)
    assert 'You have 10' in refusal(server, 'ann', 'map', 'put', 'more', file=DUEL)


@pytest.mark.parametrize('way', ['join', 'boom_join'])
def test_an_open_picker_follows_the_servers_maps(boomd, way):
    server = boomd()
    bob = getattr(server, way)(user='bob', key=server.key('bob'))
    pick(bob, 'Lobby', 'Make a room')
    bob.wait_for('Rules')
    bob.press('m')
    bob.wait_for('Maps')
    bob.send('/', 'latec')
    bob.wait_for('latec: 0 of 0')
    ask(server, 'ann', 'map', 'put', 'late', file=re.sub('(?m)^name.*', 'name = Latecomer', DUEL))
    bob.wait_for('Latecomer', 'latec: 1 of 1')
    ask(server, 'ann', 'map', 'delete', 'late')
    bob.wait_for('latec: 0 of 0')


def test_a_map_goes_from_the_editor_to_another_players_room(boomd):
    server = boomd()
    bob = arrive(server, 'bob')
    ann = server.boom_join(user='ann', key=server.key('ann'))
    pick(ann, 'Community', 'Your maps')
    ann.wait_for('nothing here yet')
    ann.press('e')
    ann.wait_for('A new map')
    ann.press(ENTER)
    ann.wait_for('My Map 1')
    ann.press('w')
    ann.wait_for('Saved')
    ann.press('t')
    ann.wait_for('first pick Put on the server')
    ann.press(ESC)
    pick(ann, 'Put on the server')
    ann.wait_for('my-map-1 is on the server')
    ann.press(ESC)
    pick(ann, 'Try against bots')
    wait_playing(ann)

    pick(bob, 'Lobby', 'Make a room')
    bob.wait_for('Rules')
    bob.press('m')
    bob.wait_for('Maps')
    bob.send('/', 'my map', ENTER)
    bob.wait_for('My Map 1')
    bob.press(ENTER)
    pick(bob, 'Create room')
    eventually(lambda: [room['map'] for room in ask(server, None, 'rooms')['rooms']]
               == ['My Map 1'], 'the room')
    ask(server, 'ann', 'map', 'delete', 'my-map-1')
    bob.wait_for('was removed')
    assert_match_goes_on(ann)
