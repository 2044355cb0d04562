"""Two builds that disagree about the protocol must not claim one version of it."""
import shutil
import subprocess
import sys

import pytest

from terminal import SOURCE


def pin(root, option):
    return subprocess.run([sys.executable, root / 'tools/pin-protocol', option],
                          capture_output=True, text=True)


def test_the_version_was_raised_with_the_last_change():
    done = pin(SOURCE, '--check')
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize('path, old, new, noticed', [
    ('proto/request.c', 'wire_bool(wire, &request->on);', '', True),
    ('proto/request.c', '= {WAITING, team_body}', '= {WAITING, latency_body}', True),
    ('proto/message.c', '[MESSAGE_LEFT] = NULL', '[MESSAGE_LEFT] = text_body', True),
    ('game/arena/encoding.c', 'wire_bool(wire, &bomb->remote);', '', True),
    ('game/arena/item.h', 'ITEM_NONE,', 'ITEM_NONE, ITEM_NEW,', True),
    ('proto/request.c', '&request->on);', '&request->on); /* a comment */', False),
])
def test_the_pin_notices_changes_of_encoding(tmp_path, path, old, new, noticed):
    for folder in 'src', 'tools', 'tests/proto':
        shutil.copytree(SOURCE / folder, tmp_path / folder, copy_function=shutil.copyfile,
                        ignore=shutil.ignore_patterns('*.o', '*.a', '*_test'))
    assert pin(tmp_path, '--same').returncode == 0
    file = tmp_path / 'src' / path
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))
    assert pin(tmp_path, '--check').returncode == noticed
