#!/usr/bin/env python3
"""A starter bot for boom-jam(6): it bombs blocks and keeps out of blasts. Make it better.

    boom-jam --watch 'python3 bot.py' builtin:easy
"""
from __future__ import annotations

import json
import sys
from collections import deque
from typing import Any, Callable

Cell = tuple[int, int]
MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Board:
    def __init__(self, state: dict[str, Any]) -> None:
        # . floor, # wall, + block, * flame; and o, which we add, a bomb
        self.tiles: dict[Cell, str] = {
            (i % state["width"], i // state["width"]): tile
            for i, tile in enumerate(state["tiles"])}
        self.danger: set[Cell] = set()
        for bomb in state["bombs"].values():
            self.add_bomb((bomb["x"], bomb["y"]), bomb["range"])

    def add_bomb(self, cell: Cell, reach: int) -> None:
        self.tiles[cell] = "o"
        for dx, dy in MOVES.values():
            for distance in range(reach + 1):
                at = (cell[0] + dx * distance, cell[1] + dy * distance)
                if self.tiles.get(at, "#") in "#+":
                    break
                self.danger.add(at)

    def is_safe(self, cell: Cell) -> bool:
        return cell not in self.danger

    def is_by_a_block(self, cell: Cell) -> bool:
        return any(self.tiles.get((cell[0] + dx, cell[1] + dy)) == "+"
                   for dx, dy in MOVES.values())

    def walk(self, start: Cell, wanted: Callable[[Cell], bool]) -> str | None:
        """The first move toward the nearest other cell that is wanted."""
        first = {start: ""}
        queue = deque([start])
        while queue:
            cell = queue.popleft()
            for move, (dx, dy) in MOVES.items():
                there = (cell[0] + dx, cell[1] + dy)
                if there in first or self.tiles.get(there, "#") not in ".*":
                    continue
                if self.is_safe(start) and not self.is_safe(there):
                    continue
                first[there] = first[cell] or move
                if wanted(there):
                    return first[there]
                queue.append(there)
        return None


def choose(state: dict[str, Any], me: dict[str, Any]) -> str | None:
    board, cell = Board(state), (me["x"], me["y"])
    if not board.is_safe(cell):
        return board.walk(cell, board.is_safe)
    if board.is_by_a_block(cell):
        if me["bombsLeft"] == 0:
            return None
        after = Board(state)
        after.add_bomb(cell, me["bombRange"])
        if after.walk(cell, after.is_safe):
            return "bomb"
    return board.walk(cell, board.is_by_a_block)


def main() -> None:
    # The engine sees nothing that is left in a buffer, hence the flushes.
    print("0:starter-py", flush=True)
    my_id = sys.stdin.readline().strip()
    for line in sys.stdin:
        state = json.loads(line)
        if state["isFinished"]:
            break
        action = choose(state, state["players"][my_id]) or "stay"
        print(f"{state['tick']}:{action}", flush=True)


if __name__ == "__main__":
    main()
