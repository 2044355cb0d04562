"""boom-jam as a bot's author uses it: options, the clock, signals and the starter bots."""
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from terminal import BOOM_JAM, PATIENCE, SOURCE

EXAMPLES = SOURCE / 'examples'
EASY = 'builtin:easy'
LOG_LINE = re.compile(r'\[\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\]\[tick:\d{3}\](\[player:[0-3]\])? \S.*')


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def jam(*arguments, status=0):
    result = subprocess.run([BOOM_JAM, *arguments], capture_output=True, text=True,
                            timeout=PATIENCE)
    assert result.returncode == status, result.stderr
    return result


def load(path):
    return json.loads(Path(path).read_text())


def replay(*arguments):
    result = jam('-qo', 'game.json', *arguments)
    assert result.stdout == result.stderr == ''
    return load('game.json')


def summary(game, key):
    return [player[key] for player in game['summary']['players'].values()]


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


@pytest.mark.parametrize('seed', [['-s', '-7'], ['-s-7'], ['-qs-7'], ['--seed', '-7'],
                                  ['--seed=-7']])
def test_options_come_anywhere_in_any_form(seed):
    assert replay(EASY, *seed, EASY)['configuration']['seed'] == -7


@pytest.mark.parametrize('arguments, words', [
    ([], 'no bot given'),
    ([EASY] * 5, 'too many bots'),
    ([''], 'is empty'),
    (['--sead', '1', EASY], "unknown option '--sead' (valid: --repeat"),
    (['-x', EASY], "unknown option '-x'"),
    (['-r', '0', EASY], '--repeat: '),
    (['-s', '2147483648', EASY], '--seed: '),
    (['--jobs', 'many', EASY], '--jobs: '),
    ([EASY, '-o'], '--output needs a value'),
    (['-n', 'a,b,c,d,e', EASY], 'more than 4'),
    (['-i', '1234', EASY], 'not a GUID'),
    (['builtin:expert'], 'valid: easy, hard'),
    (['--watch', '-r2', EASY], '--watch shows one game'),
])
def test_a_wrong_command_line_is_explained(arguments, words):
    result = jam(*arguments, status=2)
    assert result.stdout == '' and result.stderr.startswith('boom-jam: ')
    assert words in result.stderr


@pytest.mark.parametrize('arguments, words', [
    (['-c', 'missing.json'], 'missing.json: No such file'),
    (['-c', 'file'], 'file:2: not valid JSON'),
    (['-o', 'file/game.json'], 'file/game.json: cannot write'),
    (['-o', '.'], 'Is a directory'),
])
def test_a_bad_file_fails_before_any_bot_starts(arguments, words):
    Path('file').write_text('{\n?')
    assert words in jam(*arguments, 'touch started', status=1).stderr
    assert not Path('started').exists()


def test_help_and_version():
    assert 'Examples:' in jam('-h').stdout
    assert re.fullmatch(r'boom-jam [\d.]+\n', jam('--version').stdout)


def test_the_log_has_the_contests_form():
    lines = jam('-vs1', '-n', 'a,b,c,d', 'echo 0:x; echo 1:jump', EASY).stdout.splitlines()
    assert all(LOG_LINE.fullmatch(line) for line in lines)
    assert any(line.endswith('[tick:001][player:0] Not a valid action: jump') for line in lines)
    assert any(re.search(r'\[player:1\] bomb, after [\d.]+ ms', line) for line in lines)
    assert re.search(r' Scores: a: 0, b: \d+, c: \d+, d: \d+$', lines[-3])
    assert re.search(r' Game ended, ranked players: ., ., ., a$', lines[-2])


def test_names_ids_and_quotes_arrive_intact():
    guid = '0F8FAD5B-D9CB-469F-A165-70867728950E'
    result = jam('-qo', 'game.json', '-n', ';"é\x1b[2J\\",' + '字' * 40, '-i', f',{{{guid}}}',
                 'echo "0:$((6 * 7))"')
    game = load('game.json')
    assert result.stderr == f"boom-jam: warning: --names: '{'字' * 32}' is cut after 32 characters\n"
    assert summary(game, 'name') == ['42 (2)', '"é\\"', '字' * 32, '42 (1)']
    assert summary(game, 'websiteId') == [None, guid.lower(), None, None]


def test_a_name_in_another_encoding_gets_a_warning():
    assert "warning: --names: 'Caf' is not UTF-8" in jam('-q', '-n', b'Caf\xe9', EASY).stderr


def test_watching_warns_of_settings_in_another_encoding(terminal, home):
    settings = home / 'config/boom-game/settings.ini'
    settings.parent.mkdir(parents=True)
    settings.write_bytes(b'name = Caf\xe9\n')
    game = terminal(BOOM_JAM, '--watch', EASY)
    game.wait_for('easy (1)')
    assert b'settings.ini:1: this line is not UTF-8' in game.raw


def test_a_config_is_played_and_the_seed_option_beats_its_seed():
    Path('c.json').write_text('{"seed": 5, "suddenDeathCountdown": 10, "defaultBombRange": 4}')
    game = replay('-c', 'c.json', EASY)
    assert game['configuration']['seed'] == 5
    assert game['ticks'][0]['state']['players']['0']['bombRange'] == 4
    assert game['ticks'][9]['state']['tiles'][0] == '#'
    assert replay('-s6', '-c', 'c.json', EASY)['configuration']['seed'] == 6


def test_repeats_share_a_seed_unless_it_is_varied():
    def seeds():
        return [load(f'out/{n}/{n}.json')['configuration']['seed'] for n in (1, 2, 3)]

    jam('-qr3', '-o', 'out/#n/#N.json', EASY)
    assert len(set(seeds())) == 1 and seeds()[0] >= 0
    jam('-qr3', '-o', 'out/#n/#N.json', '--vary-seed', '-s2147483646', EASY)
    assert seeds() == [2147483646, 2147483647, -2147483648]
    assert replay('-r9', '-j4', '--vary-seed', '-s1', EASY)['configuration']['seed'] == 9


def test_the_table_sums_up_the_replays_whatever_the_jobs():
    def table(*more):
        bots = json.loads(jam('-r12', '-s1', '--vary-seed', '--json', *more, EASY).stdout)['bots']
        return [{**bot, 'mean_latency_ms': 0} for bot in bots]

    bots = table('--jobs=3', '-o#n.json')
    assert bots == table()
    games = [load(f'{n}.json') for n in range(1, 13)]
    for seat, bot in enumerate(bots):
        assert bot['wins'] == sum(summary(game, 'rank')[seat] == 1 for game in games)
        mean = sum(summary(game, 'score')[seat] for game in games) / 12
        assert bot['mean_score'] == pytest.approx(mean, abs=1e-3)
        assert bot['mean_score_ci95'][0] < mean < bot['mean_score_ci95'][1]
    result = jam('-r12', '-s1', '--vary-seed', '--summary', EASY)
    assert re.search(rf'0 easy \(4\) +{bots[0]["wins"]} ', result.stdout)
    assert '12 of 12 games' in result.stderr


def test_jobs_play_at_the_same_time():
    meet = 'touch here.$$; until set -- here.*; [ $# = 3 ]; do sleep 0.01; done; echo 0:met'
    jam('-qt', '-r3', '-j3', '-o#n.json', meet, EASY)
    assert all(summary(load(f'{n}.json'), 'name')[0] == 'met' for n in (1, 2, 3))


def test_a_late_answer_is_no_action_unless_there_is_no_timeout():
    late = 'echo 0:x; read -r id; read -r state; {}; echo 1:up; echo 2:stay'
    game = replay(late.format('read -r next_state'), EASY)
    assert [tick['actions']['0'] for tick in game['ticks'][:2]] == [None, 'stay']
    assert game['ticks'][1]['state']['players']['0']['timedOut']
    assert game['summary']['gameDuration'] >= 1.1
    game = replay('-t', late.format('sleep 1.3'), EASY)
    assert game['ticks'][0]['actions']['0'] == 'up'
    assert game['ticks'][0]['latencies']['0'] >= 1.3


@pytest.mark.parametrize('number', [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_child_outlives_the_engine(number):
    escape = 'setsid' if sys.platform == 'linux' else ''
    bot = f'trap "" INT TERM HUP; {escape} sleep 600 & echo $$ $! >>pids; wait'
    pids = Path('pids')
    with subprocess.Popen([BOOM_JAM, '-qt', '-r2', '-j2', bot]) as engine:
        try:
            wait_until(lambda: pids.exists() and len(pids.read_text().split()) == 16)
        finally:
            engine.send_signal(number)
    assert engine.returncode == -number

    def all_gone():
        return not any(is_running(int(pid)) for pid in pids.read_text().split())

    if number == signal.SIGKILL:
        wait_until(all_gone)
    assert all_gone()


@pytest.mark.skipif(not shutil.which('cc'), reason='no C compiler')
def test_the_starter_bots_play_alike_and_score():
    subprocess.run(['cc', '-std=c11', '-Wall', '-Wextra', '-Werror', '-o', 'bot',
                    EXAMPLES / 'bot.c'], check=True)
    games = [replay('-ts1', bot, EASY)
             for bot in ('./bot', shlex.join([sys.executable, str(EXAMPLES / 'bot.py')]))]
    for game in games:
        assert summary(game, 'errors')[0] == '' and summary(game, 'score')[0] >= 50
    assert [t['actions'] for t in games[0]['ticks']] == [t['actions'] for t in games[1]['ticks']]
