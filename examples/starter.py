#!/usr/bin/env python3
"""A bot for boom: it digs, collects, attacks, and stays out of the fire. See boom-bots(7).

    boom sim --bots easy --bot 'python3 starter.py'
"""
import json
import sys
from collections import deque
from typing import Any, Iterator

Json = dict[str, Any]
Tile = tuple[int, int]
Danger = dict[Tile, tuple[int, int]]  # from when, and until when, a tile burns

MOVES = {'up': (0, -1), 'down': (0, 1), 'left': (-1, 0), 'right': (1, 0)}
POWER_UPS = 'bfsmh'
MARGIN = 4  # ticks to spare when passing a tile that will burn


def is_crate(letter: str) -> bool:
    return letter in '+@' or letter.isupper()


def blast(grid: list[str], at: Tile, reach: int) -> Iterator[Tile]:
    """The tiles that a bomb would burn."""
    yield at
    for dx, dy in MOVES.values():
        for step in range(1, reach + 1):
            x, y = at[0] + dx * step, at[1] + dy * step
            if not (0 <= y < len(grid) and 0 <= x < len(grid[y])) or grid[y][x] == '#':
                break
            yield x, y
            if is_crate(grid[y][x]):
                break


def walks(state: Json, me: Json, danger: Danger) -> Iterator[tuple[Tile, str]]:
    """Each safe tile that can be reached, nearest first, with the first move towards it."""
    grid, pace = state['grid'], -(-30 // me['speed'])
    seen = {(bomb['x'], bomb['y']) for bomb in state['bombs']} | {(me['x'], me['y'])}
    queue = deque([((me['x'], me['y']), 'stop', 0)])
    while queue:
        at, first, time = queue.popleft()
        if at not in danger:
            yield at, first
        for move, (dx, dy) in MOVES.items():
            x, y = to = at[0] + dx, at[1] + dy
            if to in seen or not (0 <= y < len(grid) and 0 <= x < len(grid[y])):
                continue
            begins, ends = danger.get(to, (0, 0))
            burns = begins < time + 2 * pace + MARGIN and time < ends
            if grid[y][x] not in '#c' and not is_crate(grid[y][x]) and not burns:
                seen.add(to)
                queue.append((to, move if time == 0 else first, time + pace))


def decide(state: Json, me: Json, fuse: int) -> Json:
    grid, here = state['grid'], (me['x'], me['y'])
    danger = {(it['x'], it['y']): (it['ticks'], it['until']) for it in state['danger']}
    foes = {(it['x'], it['y']) for it in state['players']
            if it['alive'] and 'x' in it and it['team'] != me['team']}
    for (x, y), move in walks(state, me, danger):
        if here in danger or grid[y][x] in POWER_UPS:
            return {'move': move}
        fire = list(blast(grid, (x, y), me['range']))
        if not me['bombs_left'] or not any(it in foes or is_crate(grid[it[1]][it[0]])
                                           for it in fire):
            continue
        if (x, y) != here:
            return {'move': move}
        # Drop a bomb only if there is a way out of its fire.
        for _, escape in walks(state, me, {it: (fuse, fuse + 10) for it in fire} | danger):
            return {'move': escape, 'bomb': True}
    return {}


def main() -> None:
    seat = fuse = 0
    for line in sys.stdin:
        message = json.loads(line)
        if message['type'] == 'hello':
            print(json.dumps({'name': 'starter'}), flush=True)
        elif message['type'] == 'round':
            seat, fuse = message['player'] - 1, message['rules']['fuse']
        elif message['type'] == 'state':
            me = message['players'][seat]
            answer = decide(message, me, fuse) if me['alive'] and me['ready'] else {}
            print(json.dumps({'tick': message['tick'], **answer}), flush=True)


if __name__ == '__main__':
    main()
