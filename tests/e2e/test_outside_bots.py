"""Outside bots at home: in `boom sim`, in a live game, and in replays."""
import json
import shlex
import subprocess
import sys

import pytest

from server import need, wait_ended
from terminal import BOOM, CTRL_C, SOURCE, environment

STARTER = shlex.join([sys.executable, str(SOURCE / 'examples/starter.py')])
HELLO = '''read -r _; echo '{"name":"mine"}'; '''
MAP = 'name = T\n#######\n#1.F..#\n#.#.#.#\n#.....#\n#.#.#.#\n#...~2#\n#######\n'


def scripted(home, answers, pause_at=None):
    """A bot that gives `answers[tick]`, and keeps what it is sent in the file `heard`."""
    (home / 'scripted.py').write_text(f'''import json, sys, time
heard = open('heard', 'a', buffering=1)
for line in sys.stdin:
    heard.write(line)
    message = json.loads(line)
    if message['type'] == 'hello':
        print('{{"name":"mine"}}', flush=True)
    elif message['type'] == 'state':
        tick = message['tick']
        time.sleep(0.2 if tick == {pause_at} else 0)
        print(json.dumps(dict({answers!r}.get(tick, {{}}), tick=tick)), flush=True)
''')
    return shlex.join([sys.executable, 'scripted.py'])


def heard(home, kind=None):
    text = (home / 'heard').read_text() if (home / 'heard').exists() else ''
    return [line for line in map(json.loads, text.split('\n')[:-1]) if kind in (None, line['type'])]


def run(home, *words):
    return subprocess.run([BOOM, *words], cwd=home, env=environment(home), text=True,
                          capture_output=True)


def duel(home, bot, *words):
    (home / 't.map').write_text(MAP)
    return run(home, 'sim', '--map', 't.map', '--bots', 'idle', '--bot', bot, '--games', '1',
               '--seed', '1', *words)


def test_a_state_foretells_the_fire_and_a_replay_keeps_the_answers(home, boom):
    bot = scripted(home, {1: {'bomb': True, 'move': 'up'}, 20: {'move': 'down', 'jump': 1}})
    result = duel(home, bot, '--record', 'r')
    assert result.returncode == 0 and "the field 'jump' of its answers" in result.stderr
    hello, start, *states, end = heard(home)
    assert hello == {'type': 'hello', 'protocol': 1}
    assert (start['player'], start['width'], start['rules']['fuse']) == (2, 7, 40)
    assert end == {'type': 'result', 'winners': [1]}
    assert [state['tick'] for state in states] == list(range(1, 42))
    assert states[0]['grid'][1] == '#..+..#', 'what a crate hides is a secret'
    assert [state['players'][1]['ready'] for state in states[:7]] == [True] + [False] * 5 + [True]
    assert (states[6]['players'][1]['y'], states[6]['players'][1]['dy']) == (4, 0)
    assert states[-1]['bombs'] == [{'x': 5, 'y': 5, 'player': 2, 'range': 1, 'ticks': 1}]
    assert {'x': 5, 'y': 4, 'ticks': 1, 'until': 11} in states[-1]['danger']

    answers = list(map(json.loads, run(home, 'replay', 'r', '--answers').stdout.splitlines()))
    assert len(answers) == 41 and all(answer['ms'] > 0 for answer in answers)
    assert (answers[0]['move'], answers[0]['bomb'], answers[19]['move']) == ('up', True, 'down')
    boom('replay', 'r').wait_for('mine: carry on in')


def test_a_released_replay_with_answers_opens(home):
    lines = run(home, 'replay', SOURCE / 'tests/released/outside-bot.replay', '--answers').stdout
    assert json.loads(lines.splitlines()[0])['player'] == 2


def test_an_opponent_in_a_bush_has_no_place(home):
    hider = HELLO + '''read -r _; read -r _; echo '{"tick":1,"move":"left"}'; n=2
        while read -r line; do [[ $line = *state* ]] && echo "{\\"tick\\":$((n++))}"; done'''
    (home / 't.map').write_text(MAP)
    run(home, 'sim', '--map', 't.map', '--games', '1', '--bot', scripted(home, {9: {'bomb': True}}),
        '--bot', hider)
    other = heard(home, 'state')[10]['players'][1]
    assert other['hidden'] and other['alive'] and 'x' not in other


@pytest.mark.parametrize('objective', ['crown', 'paint'])
def test_a_state_shows_the_objective(home, objective):
    assert duel(home, scripted(home, {1: {'bomb': True}}), '--objective', objective).returncode == 0
    assert heard(home, 'round')[0]['rules']['objective'] == objective
    state = heard(home, 'state')[50]
    if objective == 'crown':
        assert state['crown'] == {'x': 3, 'y': 3, 'player': 0}
    else:
        assert state['paint'][5][5] == '2' and state['players'][1]['score'] > 0


def test_a_state_shows_a_toy_and_where_a_punched_bomb_will_burn(home):
    (home / 'p.map').write_text('name = P\n#########\n#1......#\n' + '#.......#\n' * 3 +
                                '#.....n2#\n#########\n')
    moves = {1: {'move': 'left'}, 7: {'bomb': True, 'move': 'right'}, 13: {'move': 'left'},
             15: {'detonate': True}, 70: {'bomb': True}}
    run(home, 'sim', '--rules', 'party', '--map', 'p.map', '--bots', 'idle', '--games', '1',
        '--bot', scripted(home, moves))
    states = heard(home, 'state')
    assert states[0]['grid'][5][6] == 'n' and states[15]['players'][1]['items'] == ['punch']
    assert states[15]['bombs'][0]['flying'] > 0
    burning = next(state['fire'] for state in states if state['fire'])
    assert {(it['x'], it['y']) for it in burning} == {
        (it['x'], it['y']) for it in states[15]['danger']}


def test_the_starters_play_alike_beat_easy_and_repeat_over_jobs(home):
    subprocess.run([need('cc'), '-O1', '-o', home / 'c', SOURCE / 'examples/starter.c'], check=True)

    def play(bot, games, jobs):
        report = json.loads(run(home, 'sim', '--bots', 'easy', '--bot', bot, '--seed', '1',
                                '--games', games, '--jobs', jobs, '--json').stdout)
        del report['seconds'], report['bots'][1]['name'], report['bots'][1]['command']
        return report
    easy, starter = play('./c', '40', '2')['bots']
    assert easy['interval'][1] < starter['interval'][0] < starter['share']
    assert play('./c', '3', '1') == play(STARTER, '3', '3')


@pytest.mark.parametrize('bot, cause', [
    ('./no-such-bot', 'it ended with status 127 before it answered hello'),
    (HELLO + 'read -r _; kill -SEGV $$', 'signal 11'),
    ('sleep 600', 'and flush its output after each line'),
    (HELLO + 'sleep 600', 'no answer to tick 1 came'),
    (HELLO + 'printf "{"; sleep 600', "it sent '{' and then no newline"),
    ('yes', "it sent 'y': that is not a JSON object"),
    ('cat /dev/zero', 'a line that is too long'),
    ('echo "{}"; sleep 600', 'must give a name'),
    (HELLO + '''yes '{"tick":1}' ''', 'it answered tick 2 with the wrong tick, 1'),
    (HELLO + '''echo '{"tick":1,"move":"north"}'; sleep 600''', "unknown move 'north' (valid:"),
    (HELLO + '''echo '{"tick":"1"}'; sleep 600''', 'tick must be a number'),
    (HELLO + '''echo '{"tick":1,"bomb":"no"}'; sleep 600''', 'bomb must be true or false'),
])
def test_a_faulty_bot_is_named_with_the_cause_and_leaves_nothing(home, bot, cause):
    result = duel(home, f'sleep 600 >/dev/null & echo $! >pid; {bot}', '--bot-timeout', '2')
    assert (result.returncode, result.stdout) == (1, '')
    assert cause in result.stderr and 'bot ' in result.stderr.splitlines()[-1]
    wait_ended([int((home / 'pid').read_text())])


def test_a_live_game_tells_a_late_bot_and_survives_one_that_crashes(home, boom):
    game = boom('battle', '--humans', '0', '--bot', scripted(home, {}, pause_at=1),
                '--bot', HELLO.replace('mine', 'frail') + 'read -r _; echo oops >&2; exit 3')
    game.wait(lambda: len(heard(home, 'state')) > 5, 'the states to go on')
    game.wait_for('Bot mine', 'Bot frail')
    late = heard(home, 'late')[0]
    assert late['tick'] == 1 and heard(home, 'state')[1]['tick'] == 2 + late['missed']
    game.send(CTRL_C)
    assert game.wait_exit() == 1
    assert b"it ended with status 3, saying 'oops'" in game.raw


def test_one_process_of_a_bot_plays_every_round_of_a_tournament(home, boom):
    (home / 't.map').write_text(MAP)
    (home / 'quick.ini').write_text('fuse = 0.5\n')
    game = boom('tournament', '--map', 't.map', '--rules', './quick.ini', '--goal', '2',
                '--bot', scripted(home, {1: {'bomb': True}}), '--bots', 'idle', '--humans', '0')
    game.wait_for('Bot mine', 'first to 2')
    game.wait(lambda: len(heard(home, 'result')) == 2, 'two results')
    kinds = [line['type'] for line in heard(home) if line['type'] not in ('state', 'late')]
    assert kinds == ['hello', 'round', 'result', 'round', 'result']
    assert [result['winners'] for result in heard(home, 'result')] == [[1], [1]]
    game.send(CTRL_C)
    assert game.wait_exit() == 0
