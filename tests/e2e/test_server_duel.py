"""Two people meet over SSH, and all that is known of them is read from their screens."""
import re

from server import together
from terminal import CTRL_C, ENTER, LEFT, RIGHT, SPACE

# A walk goes on until a wall, so where each one ends does not depend on timing.
ALLEY = '''
#######
#1..###
#.#..2#
#.###.#
#.###.#
#.....#
#######
'''
TILE = 2  # columns, with --ascii


def place(screen, seat):
    """Where a character is: `@1` on its own screen, and `P1` on another's."""
    return screen.find(f'@{seat}') or screen.find(f'P{seat}')


def test_one_player_blows_up_another_and_both_see_it(boomd, tmp_path):
    (tmp_path / 'alley.map').write_text(ALLEY)
    server = boomd(quick_map=tmp_path / 'alley.map', quick_bots='idle')
    ann = server.join('--ascii', user='ann', key=server.key('ann'))
    ann.wait_for('ann', 'Enter')
    ann.press(ENTER)
    ann.wait_for('open seat')
    bob = server.join('play', '--ascii', user='bob')
    both = [ann, bob]

    def everyone_sees(condition, what):
        together(both, lambda: all(condition(screen) for screen in both), what)

    everyone_sees(lambda screen: 'bob' in screen.text and re.search(r'1:\d\d', screen.text)
                  and place(screen, 1) and place(screen, 2), 'the round to begin')
    (x1, y1), (x2, y2) = place(ann, 1), place(ann, 2)
    ann.press(RIGHT)
    bob.press(LEFT)
    everyone_sees(lambda screen: place(screen, 1) == (x1 + 2 * TILE, y1), 'ann to move')
    everyone_sees(lambda screen: place(screen, 2) == (x2 - 2 * TILE, y2), 'bob to move')

    ann.press(SPACE, LEFT)
    everyone_sees(lambda screen: 'ann blew up bob' in screen.text, 'the blast')
    everyone_sees(lambda screen: 'ann wins the round' in screen.text, 'the result')
    for screen in both:
        screen.press(CTRL_C)
        assert screen.wait_exit() == 0
        screen.assert_restored()
