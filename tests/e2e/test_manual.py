"""Holds the programs, their --help, the completions, the samples and the manual together."""
import os
import re
import shlex
import shutil
import subprocess

import pytest

from server import need
from terminal import BUILD, CTRL_C, SOURCE, environment

COMMANDS = ['boom', 'boom story', 'boom hunt', 'boom join', 'boom replay', 'boom sim',
            'boom map edit', 'boom map import', 'boom bot', 'boom-jam', 'boomd']


def run(home, program, *words):
    if not (BUILD / program).exists():
        pytest.skip(f'{program} was not built')
    return subprocess.run([BUILD / program, *words], cwd=home, env=environment(home), text=True,
                          stdin=subprocess.DEVNULL, capture_output=True)


def page(name):
    return (SOURCE / 'man' / name).read_text()


def completions(shell):
    return (SOURCE / 'packaging/completions' / shell).read_text().replace('@BOOM@', 'boom')


def valid_names(result):
    """What the code itself says it knows, when it is given something that it does not."""
    assert result.returncode != 0
    names = re.search(r'\(valid: (.*)\)', result.stderr + result.stdout)[1].split(', ')
    assert len(names) > 1
    return set(names)


def listed_options(text):
    return set(re.findall(r'^  (?:-., )?(--[a-z-]+)', text, re.MULTILINE))


def wide_lines(text):
    return [line for line in text.splitlines() if len(line) > 80]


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
        usage = run(home, *command, '--help').stdout
        assert wide_lines(usage) == []
        listed |= listed_options(usage)
    assert known == listed
    text, _ = split_page(f'{program}.6')
    assert documented_options(text, 'It Fl') <= known
    assert known <= documented_options(text, r'\w+')


def test_code_and_page_have_the_same_options_for_a_cup(boomd):
    server = boomd()
    refusal = server.run('cup', 'open', '--no-such-option', key=server.key('ann'))
    assert documented_options(split_page('boomd.6')[1], 'It Fl') == valid_names(refusal)


def test_the_server_s_help_and_its_page_have_the_same_commands(boomd):
    server = boomd(admins=['admin'])
    section = split_page('boomd.6')[1]
    heads = '\n'.join(re.findall(r'^\.It Ic .*', section, re.MULTILINE))
    for group in '', 'admin ', 'cup ':
        known = valid_names(server.run(f'{group}nonsense', key=server.key('admin')))
        documented = set(re.findall(rf'Ic {group}(\w+)', heads))
        assert documented - {'protocol'} | {'help'} == known  # `protocol` is not for people
        listed = server.run(f'{group}help', key=server.key('admin')).stdout
        assert wide_lines(listed) == []
        assert known - {'help'} <= set(re.findall(rf'^(?:{group})?(\w+)', listed, re.MULTILINE))

    options = valid_names(server.run('play', '--no-such-option', options=['-tt']))
    introduction = section.partition('.Bl')[0]
    assert documented_options(introduction, 'Fl') == options | {'--json'}
    assert options <= set(re.findall(r'--[a-z-]+', server.run('help').stdout))


@pytest.mark.parametrize('command, before', [
    ('boom', ''), ('boom map', 'map'), ('boom', '--graphics'), ('boom story', '--difficulty'),
    ('boom sim', '--bots'), ('boom sim', '--objective'), ('boom sim', '--modifiers'),
    ('boom sim', '--rules'),
])
def test_every_shell_completes_the_names_that_the_code_knows(home, command, before):
    option = [before] if before.startswith('-') else []
    known = valid_names(run(home, *command.split(), *option, 'nonsense'))
    for shell in 'bash', 'fish', 'zsh':
        text = re.sub(r'compadd( -)?|__boom_game_list', '', completions(shell))
        lists = re.findall(r'[a-z-]+(?: [a-z-]+)+', text)
        assert known in [set(words.split()) for words in lists], shell


@pytest.mark.parametrize('command', COMMANDS)
def test_bash_completes_the_options_of_each_command(home, command):
    known = valid_names(run(home, *command.split(), '--no-such-option'))
    script = completions('bash') + '''
        COMP_WORDS=("$0" "$@" --) COMP_CWORD=$(($# + 1))
        _boom_game "$0" -- "${COMP_WORDS[-2]}"
        echo "${COMPREPLY[@]}"'''
    program, *words = command.split()
    offered = subprocess.check_output([need('bash'), '-c', script, BUILD / program, *words],
                                      env=environment(home), text=True)
    assert set(offered.split()) == known


@pytest.mark.parametrize('path, line', [
    ('NEWS', r'^boom (.*)'),
    ('packaging/arch/PKGBUILD', r'^pkgver=(.*)'),
    ('packaging/debian/changelog', r'^boom-game \((.*)-'),
    ('packaging/desktop/boom-game.metainfo.xml', r'<release version="(.*?)"'),
    ('packaging/rpm/boom-game.spec', r'^Version: +(.*)'),
])
def test_the_news_and_the_packages_have_the_program_s_version(home, path, line):
    newest = re.search(line, (SOURCE / path).read_text(), re.MULTILINE)[1]
    assert run(home, 'boom', '--version').stdout == f'boom {newest}\n'


def test_the_pages_fit_eighty_columns():
    for path in (SOURCE / 'man').iterdir():
        assert wide_lines(path.read_bytes()) == [], path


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
    short_round = ['--script=moves.txt', '--ticks=60', '--record=duel.replay']
    assert run(home, 'boom', 'sim', *short_round).returncode == 0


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
