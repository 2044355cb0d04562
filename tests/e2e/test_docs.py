"""The links and the file names in the README and in docs/ lead somewhere."""
import re

import pytest

from terminal import SOURCE

PAGES = [SOURCE / 'README.md', *sorted((SOURCE / 'docs').glob('*.md'))]
each_page = pytest.mark.parametrize('page', PAGES, ids=lambda page: page.name)


def anchors(page):
    headings = re.findall(r'^#+ (.*)', page.read_text(), re.MULTILINE)
    return {re.sub(r'[^\w -]', '', heading.lower()).replace(' ', '-') for heading in headings}


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r'\]\(([^:)#]*)#?([^:)]*)\)', page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f'{path}#{anchor}'


@each_page
def test_the_source_files_that_a_page_names_exist(page):
    """A name may leave out the folders at its start, and may have a `*`."""
    for name in re.findall(r'`([\w*/-]+\.(?:c|h|py|art))`', page.read_text()):
        folders = 'src', 'tests', 'bench', 'examples'
        assert any(SOURCE.glob(name)) or any(
            any((SOURCE / folder).rglob(name)) for folder in folders), name
