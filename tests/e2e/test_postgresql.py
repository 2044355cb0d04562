"""The records in PostgreSQL."""
import os
import pathlib
import re
import subprocess

import pytest

from terminal import BOOMD, built_with

SOURCE = pathlib.Path(__file__).resolve().parents[2]
UNIT_TESTS = [str(path.relative_to(SOURCE).with_suffix(''))
              for path in sorted(SOURCE.glob('tests/server/**/*_test.c'))
              if 'support/database.h' in path.read_text()]


@pytest.mark.parametrize('name', UNIT_TESTS)
def test_the_unit_tests_of_the_records_pass(postgresql, name):
    program = pathlib.Path(BOOMD).parent / name
    if not program.exists():
        pytest.skip('the unit tests were not built')
    out = subprocess.check_output([program], text=True, env={
        **os.environ, 'BOOM_SOURCE': str(SOURCE), 'BOOM_TEST_DATABASE': postgresql.uri})
    assert re.search('^ok ', out, re.M) and not re.search('^not ok', out, re.M), out


@pytest.mark.skipif(not os.path.exists(BOOMD), reason='boomd was not built')
def test_checking_the_settings_tells_whether_this_build_has_postgresql():
    done = subprocess.run([BOOMD, '--check-config', '--config', os.devnull, '--set',
                           'database=postgresql:///boom'], capture_output=True, text=True)
    lacks_it = not built_with('POSTGRESQL')
    assert (done.returncode != 0, 'built without PostgreSQL' in done.stderr) == (lacks_it, lacks_it)
