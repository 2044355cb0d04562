"""Holds the programs, their --help, the sample settings and the manual pages together."""
import os
import re
import shlex
import shutil
import subprocess

import pytest

from terminal import BUILD, CTRL_C, SOURCE, environment

COMMANDS = ['boom', 'boom story', 'boom hunt', 'boom join', 'boom replay', 'boom sim',
            'boom map edit', 'boom bot', 'boom-jam', 'boomd']


def run(home, program, *words):
    if not (BUILD / program).exists():
        pytest.skip(f'{program} was not built')
    return subprocess.run([BUILD / program, *words], cwd=home, env=environment(home), text=True,
                          stdin=subprocess.DEVNULL, capture_output=True)


def page(name):
    return (SOURCE / 'man' / name).read_text()


def valid_names(result):
    """What the code itself says it knows, when it is given something that it does not."""
    assert result.returncode != 0
    names = re.search(r'\(valid: (.*)\)', result.stderr)[1].split(', ')
    assert len(names) > 1
    return set(names)


def listed_options(text):
    return set(re.findall(r'^  (?:-., )?(--[a-z-]+)', text, re.MULTILINE))


def split_page(name):
    """A page without its section on the commands that are given over SSH, and that section."""
    if name != 'boomd.6':
        return page(name), ''
    before, _, rest = page(name).partition('.Sh COMMANDS\n')
    commands, _, after = rest.partition('\n.Sh ')
    return before + after, commands


def documented_options(text, macro):
    lines = '\n'.join(re.findall(rf'^\.{macro} .*', text, re.MULTILINE))
    return {'-' + flag for flag in re.findall(r'Fl (-[a-z-]+)', lines)}


@pytest.mark.parametrize('program', ['boom', 'boom-jam', 'boomd'])
def test_code_help_and_page_have_the_same_options(home, program):
    known, listed = set(), set()
    for command in (line.split() for line in COMMANDS if line.split()[0] == program):
        known |= valid_names(run(home, *command, '--no-such-option'))
        listed |= listed_options(run(home, *command, '--help').stdout)
    assert known == listed
    text, _ = split_page(f'{program}.6')
    assert documented_options(text, 'It Fl') <= known
    assert known <= documented_options(text, r'\w+')


def test_code_and_page_have_the_same_options_for_a_cup(boomd):
    server = boomd()
    refusal = server.run('cup', 'open', '--no-such-option', key=server.key('ann'))
    assert documented_options(split_page('boomd.6')[1], 'It Fl') == valid_names(refusal)


@pytest.mark.parametrize('command, text, name, sample', [
    ('boom map check f', 'x = 1', 'boom-maps.5', None),
    ('boom sim --rules ./f', 'x = 1', 'boom-rules.5', 'rules/classic.ini'),
    ('boom sim --rules ./f', '[power-ups]\nx = 1', 'boom-rules.5', 'rules/classic.ini'),
    ('boom story --stages .', 'x = 1', 'boom-stages.5', None),
    ('boom --config f', 'x = 1', 'boom.6', 'boom.ini'),
    ('boomd --check-config --config f', 'x = 1', 'boomd.ini.5', 'boomd.ini'),
])
def test_every_setting_is_in_its_page_and_its_sample(home, command, text, name, sample):
    for path in 'f', '1.stage':
        (home / path).write_text(text)
    for key in valid_names(run(home, *command.split())) - {'version'}:
        shown = 'player1-up' if key.startswith('player') else key  # the page gives them as a range
        assert re.search(rf'\b(Cm|Ic) ([\w-]+ , )*{shown}(?![\w-])', page(name)), key
        if sample:
            assert re.search(rf'^[;# ]*{key} *=', (SOURCE / 'etc' / sample).read_text(), re.M), key


def example_lines(name):
    section = page(name).partition('.Sh EXAMPLES\n')[2].partition('\n.Sh ')[0]
    blocks = re.findall(r'^\.Dl (.*)|^\.Bd .*\n((?s:.*?))^\.Ed', section, re.MULTILINE)
    text = '\n'.join(line or block for line, block in blocks)
    return text.replace('\\&', '').replace('\\e\n', ' ').splitlines()


def furnish(home):
    """Makes the files that examples take for granted."""
    shutil.copy(SOURCE / 'examples/bot.py', home)
    shutil.copy(SOURCE / 'examples/starter.py', home)
    shutil.copy(SOURCE / 'etc/boomd.ini', home)
    shutil.copy(SOURCE / 'etc/maps/duel.map', home / 'mine.map')
    shutil.copytree(SOURCE / 'etc/stages', home / 'my-stages')
    (home / 'moves.txt').write_text('1 1 bomb\n')
    (home / 'brief.json').write_text('{"suddenDeathCountdown": 2}')
    for name in 'bot', 'new', 'old':
        (home / name).write_text('#!/bin/sh\necho 0:quitter\n')
        (home / name).chmod(0o755)
    assert run(home, 'boom', 'sim', '--script=moves.txt', '--record=duel.replay').returncode == 0


def try_example(terminal, home, line):
    """A program must end well, at once or else on Ctrl-C once it is up.

    Long runs are cut to three games, and Bomberjam's games to a few ticks.
    """
    line = re.sub(r'\$\(ssh-keygen .*\)', 'SHA256:' + 'A' * 43, line)
    program, *words = shlex.split(re.sub(r'(--games|-r) \d+', r'\1 3', line))
    if words[:1] == ['join']:
        words += ['--help']  # checks the rest of the line, and connects to nothing
    if program == 'boom-jam':
        words += ['--config', 'brief.json']
    if program == 'boomd':
        words += ['--listen', '127.0.0.1', '--port', '0']
        words += [] if '--config' in words else ['--config', os.devnull]
        words += ['--state-dir', home / 'state']
    started = terminal(BUILD / program, *words)
    started.wait(lambda: started.process.poll() is not None or b'\033[?1049h' in started.raw or
                 b'listening on' in started.raw, line)
    if started.process.poll() is None:
        started.send(CTRL_C)
        assert started.wait_exit() in (0, 1, 130, -2), line
    else:
        assert started.wait_exit() == 0, (line, started.raw)


@pytest.mark.parametrize('program', ['boom', 'boom-jam', 'boomd'])
def test_the_examples_run(terminal, home, program):
    furnish(home)
    lines = example_lines(f'{program}.6')
    for command in (line.split() for line in COMMANDS if line.split()[0] == program):
        examples = run(home, *command, '--help').stdout.partition('Examples:\n')[2]
        lines += [re.split(r'\s{2,}', line.strip())[0]
                  for line in examples.partition('\n\n')[0].splitlines()]
    steps = [step.strip('$ ') for line in lines for step in line.split('&&')]
    ours = [step for step in dict.fromkeys(steps) if re.match(r'boom(d|-jam)?( |$)', step)]
    ours = [step for step in ours if not step.startswith('boom bot ')]  # it needs a server
    assert len(ours) >= 3
    for step in ours:
        try_example(terminal, home, step)


@pytest.mark.parametrize('name, command', [
    ('boom-maps.5', 'boom map check f'),
    ('boom-rules.5', 'boom sim --games 1 --rules ./f'),
    ('boomd.ini.5', 'boomd --check-config --config f'),
])
def test_the_example_files_are_accepted(home, name, command):
    (home / 'f').write_text('\n'.join(example_lines(name)))
    result = run(home, *command.split())
    assert example_lines(name) and result.returncode == 0, result.stderr
