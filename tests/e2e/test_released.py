"""What has been released stays as it is: replays still verify, and scripts read the same output.

Each .txt file in tests/released/output is a transcript, run in a copy of tests/released:

    $ COMMAND      and after it, what it printed; `ssh` is a client of the test's server
    ! TEXT         a line of standard error
    [status N]     the exit status, unless it is 0
    ...            the output is a list: a later release may add lines, or items of a JSON array

JSON objects may always gain fields, and JSON Lines may gain new kinds of event. In text and as a
JSON string, <number> and <text> stand for what bots, clocks or later additions decide. A line with
either of them, or in a list, may be padded differently.
"""
import contextlib
import gzip
import json
import re
import shlex
import shutil
import sqlite3
import subprocess

import pytest

from terminal import BOOM, BOOM_JAM, BOOMD, BUILD, PATIENCE, SOURCE, environment

RELEASED = SOURCE / 'tests' / 'released'
PROGRAMS = {'boom': BOOM, 'boom-jam': BOOM_JAM, 'boomd': BOOMD}
PLACEHOLDERS = {'<number>': r'-?\d+(\.\d+)?', '<text>': '.+'}
EVENTS = {'bomb', 'blast', 'crate', 'pickup', 'trap', 'rescue', 'death', 'end', 'state'}
JAM_PROGRESS = re.compile(r'\d+ of \d+ games, .* to go')  # it depends on the machine's speed


def read_transcript(name):
    """Its commands, each with the lines that follow it."""
    text = (RELEASED / 'output' / f'{name}.txt').read_text(encoding='utf-8')
    entries = [entry.splitlines() for entry in re.split(r'^\$ ', text, flags=re.M)[1:]]
    assert entries, f'{name}.txt has no commands'
    return [(command, lines) for command, *lines in entries]


def printed(done):
    """What a finished process printed, as the lines of a transcript."""
    errors = [f'! {line}' for line in done.stderr.splitlines() if not JAM_PROGRESS.fullmatch(line)]
    status = [f'[status {done.returncode}]'] if done.returncode else []
    return done.stdout.splitlines() + errors + status


def items_match(old, new, match, is_list):
    """Whether `new` has the items of `old` in their order; and no others, unless it is a list."""
    rest = iter(new)
    return ((is_list or len(old) == len(new))
            and all(any(match(item, other, is_list) for other in rest) for item in old))


def text_matches(old, new, is_list):
    if is_list or any(name in old for name in PLACEHOLDERS):
        old, new = ' '.join(old.split()), ' '.join(new.split())
    parts = re.split(f'({"|".join(PLACEHOLDERS)})', old)
    return bool(re.fullmatch(''.join(PLACEHOLDERS.get(p, re.escape(p)) for p in parts), new))


def json_matches(old, new, is_list):
    if old == '<number>':
        return type(new) in (int, float)
    if type(old) is not type(new):
        return False
    if isinstance(old, dict):
        return all(key in new and json_matches(old[key], new[key], is_list) for key in old)
    if isinstance(old, list):
        return items_match(old, new, json_matches, is_list)
    return text_matches(old, new, False) if isinstance(old, str) else old == new


def line_matches(old, new, is_list):
    if old.startswith('{') and new.startswith('{'):
        return json_matches(json.loads(old), json.loads(new), is_list)
    return text_matches(old, new, is_list)


def is_new_event(line):
    return line.startswith('{') and json.loads(line).get('event', 'state') not in EVENTS


def output_matches(old, new):
    def failure(lines):
        return [line for line in lines if line.startswith('[status ')]
    return failure(old) == failure(new) and items_match(
        [line for line in old if line != '...'], [line for line in new if not is_new_event(line)],
        line_matches, '...' in old)


def check_transcript(name, run):
    for command, old in read_transcript(name):
        new = printed(run(*shlex.split(command)))
        assert output_matches(old, new), '\n'.join([f'$ {command}', *old, '--- is now:', *new])


@pytest.fixture
def run(tmp_path, home):
    """run(program, *arguments) runs it in a copy of tests/released, with its replays unpacked."""
    folder = shutil.copytree(RELEASED, tmp_path / 'released', copy_function=shutil.copyfile)
    for path in (folder, folder / 'replays'):
        path.chmod(0o755)  # `make distcheck` makes the source read-only
    for path in folder.glob('replays/*.replay.gz'):
        path.with_suffix('').write_bytes(gzip.decompress(path.read_bytes()))
    return lambda program, *arguments: subprocess.run(
        [PROGRAMS[program], *arguments], cwd=folder, env=environment(home), encoding='utf-8',
        stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE)


@pytest.fixture
def server(boomd):
    """A server on the first released database, where Ann has the key `admin`."""
    first = boomd()
    key = first.key('admin')
    assert first.stop() == 0
    for path in first.state.glob('boom.db?*'):
        path.unlink()
    (first.state / 'boom.db').write_bytes(b'')
    with contextlib.closing(sqlite3.connect(first.state / 'boom.db')) as database, database:
        database.executescript((RELEASED / 'boomd-1.sql').read_text())
        database.execute('UPDATE players SET key = ?', [key.fingerprint])
    return boomd(admins=['admin'])


def client_of(server):
    return lambda _ssh, *words: server.run(*words, key=server.key('admin'))


def test_every_replay_verifies_with_the_same_result(run):
    listed = {shlex.split(command)[2] for command, _ in read_transcript('replay-verify')}
    found = {str(path.relative_to(RELEASED)).replace('.replay.gz', '.replay')
             for path in RELEASED.rglob('*replay*') if path.suffix in ('.replay', '.gz')}
    assert found == listed
    check_transcript('replay-verify', run)


@pytest.mark.parametrize('name', ['boom', 'map', 'replay', 'sim-games', 'sim-script', 'boom-jam'])
def test_a_command_prints_what_it_did(run, name):
    check_transcript(name, run)


def test_an_outside_bot_is_told_what_it_was(run, tmp_path):
    done = run('boom', 'sim', '--map', 'output/events.map', '--bots', 'idle', '--games', '1',
               '--seed', '1', '--bot', 'sh output/bomber.sh')
    assert done.returncode == 0, done.stderr
    old, new = [path.read_text().splitlines()
                for path in (RELEASED / 'bot-protocol-1.jsonl', tmp_path / 'released' / 'heard')]
    assert output_matches(old, new)


@pytest.mark.skipif(not (BUILD / 'boomd').exists(), reason='boomd was not built')
def test_boomd_prints_the_same_settings(run):
    check_transcript('boomd', run)


def test_the_server_gives_the_same_answers(server):
    for which in ('1', 'last'):  # the sample database has one zero byte for a replay
        assert client_of(server)('ssh', 'replay', which).stdout == '\0'
    check_transcript('server', client_of(server))


def test_the_server_lists_a_room_and_its_player_as_it_did(boomd):
    server = boomd(admins=['admin'], quick_bots='idle', quick_seats=2)
    server.join('play', user='bob', key=server.key('bob')).wait_for('YOU')
    check_transcript('server-playing', client_of(server))


@pytest.mark.parametrize('old, new, passes', [
    (['{"a":1}'], ['{"b":2,"a":1}'], True),
    (['{"a":1}'], ['{"b":1}'], False),
    (['{"a":1}'], ['{"a":2}'], False),
    (['{"a":1}'], ['{"a":true}'], False),
    (['{"a":"<number>"}'], ['{"a":"1"}'], False),
    (['{"a":[1]}'], ['{"a":[1,2]}'], False),
    (['{"a":[1]}', '...'], ['{"a":[2,1]}'], True),
    (['{"event":"end"}'], ['{"event":"new"}', '{"event":"end"}'], True),
    (['{"event":"end"}'], ['{"event":"bomb"}', '{"event":"end"}'], False),
    (['a 1', 'c 3', '...'], ['a  1', 'b  2', 'c  3'], True),
    (['a 1', 'c 3', '...'], ['a 1', 'b 2'], False),
    (['a', '...'], ['a', '[status 1]'], False),
    (['a'], ['a', 'b'], False),
    (['wins <number>'], ['wins none'], False),
])
def test_additions_pass_and_changes_fail(old, new, passes):
    assert output_matches(old, new) == passes
