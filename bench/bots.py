#!/usr/bin/env python3
"""Plays the bots against each other with `boom sim` and prints the tables of docs/bots.md.

The status is 1 if a target is missed. The whole run takes about twenty minutes of processor time.
"""
import argparse
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, Callable

RULES = ("classic", "league", "bubble")

Result = dict[str, Any]


def total(result: Result, key: str) -> int:
    return sum(int(bot[key]) for bot in result["bots"])


def share_of_decided(result: Result) -> float:
    return float(100 * result["bots"][0]["wins"] / max(total(result, "wins"), 1))


def wins(result: Result) -> float:
    return float(100 * result["bots"][0]["wins"] / result["games"])


def suicides(result: Result) -> float:
    return float(100 * result["bots"][0]["suicides"] / result["games"])


def team_kills(result: Result) -> float:
    return float(100 * total(result, "team_kills") / result["games"])


def draws(result: Result) -> float:
    return float(100 * result["draws"] / result["games"])


def crushed(result: Result) -> float:
    return 100 * total(result, "crushed") / total(result, "deaths")


def microseconds(result: Result) -> float:
    """In a duel both bots live to the end. The simulation's own step is counted too."""
    return float(1e6 * result["cpu"] / result["ticks"] / len(result["bots"]))


@dataclass(frozen=True)
class Match:
    bots: str
    games: int
    options: str = ""


@dataclass(frozen=True)
class Row:
    title: str
    match: Match
    measure: Callable[[Result], float]
    at_least: float = 0
    under: float = float("inf")
    unit: str = "%"

    def target(self) -> str:
        if self.at_least:
            return f"at least {self.at_least:g}{self.unit}"
        return f"under {self.under:g}{self.unit}"


FOUR_HARD = "hard,hard,hard,hard"
MAX_FIRE = "--modifiers max-fire"
ROWS = (
    Row("`normal` beats `easy`", Match("normal,easy", 1000), share_of_decided, 70),
    Row("`hard` beats `normal`", Match("hard,normal", 1000), share_of_decided, 70),
    Row("`expert` beats `hard`", Match("expert,hard", 200), share_of_decided, 70),
    Row("`expert` beats three `normal`", Match("expert,normal,normal,normal", 200), wins, 70),
    Row("`hard` beats three `easy`", Match("hard,easy,easy,easy", 1000), wins, 85),
    Row("suicides of `hard` among three `idle`", Match("hard,idle,idle,idle", 1000), suicides,
        under=1),
    Row("the same with `max-fire`", Match("hard,idle,idle,idle", 1000, MAX_FIRE), suicides,
        under=1),
    Row("suicides of `expert` among three `idle`", Match("expert,idle,idle,idle", 200), suicides,
        under=1),
    Row("the same with `max-fire`", Match("expert,idle,idle,idle", 200, MAX_FIRE), suicides,
        under=1),
    Row("team kills, two `hard` against two", Match(FOUR_HARD, 1000, "--teams"), team_kills,
        under=3),
    Row("draws among four `hard`", Match(FOUR_HARD, 1000), draws, under=10),
    Row("their deaths that are by walls", Match(FOUR_HARD, 1000), crushed, under=50),
    Row("a tick of `hard`", Match("hard,hard", 50), microseconds, under=20, unit=" µs"),
    Row("a tick of `expert`", Match("expert,expert", 10), microseconds, under=500, unit=" µs"),
)

PARTY_COLUMNS = {"`party`": ("party", ""), "`crown`": ("classic", "--objective crown"),
                 "`paint`": ("classic", "--objective paint")}
PARTY_DUELS = (("normal", "easy", 100), ("hard", "normal", 300), ("expert", "hard", 150))


def play(args: argparse.Namespace, match: Match, rules: str) -> Result:
    games = max(round(match.games * args.scale), 1)
    command = [args.boom, "sim", "--json", "--rules", rules, "--bots", match.bots,
               "--games", str(games), "--seed", str(args.seed), *match.options.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed")
    return {**json.loads(output), "cpu": usage.ru_utime + usage.ru_stime}


def print_targets(args: argparse.Namespace, pool: ThreadPoolExecutor) -> bool:
    """Returns whether every target was met."""
    matches = dict.fromkeys(row.match for row in ROWS)
    results = {(match, rules): pool.submit(play, args, match, rules)
               for match in matches for rules in RULES}
    all_met = True
    print("| | games | target |", " | ".join(f"`{rules}`" for rules in RULES), "|")
    print("|---" * (3 + len(RULES)) + "|")
    for row in ROWS:
        cells = []
        for rules in RULES:
            figure = row.measure(results[row.match, rules].result())
            met = row.at_least <= figure < row.under
            all_met &= met
            cells.append(f"{figure:.1f}{row.unit}{'' if met else ' (missed)'}")
        games = results[row.match, RULES[0]].result()["games"]
        print(f"| {row.title} | {games:,} | {row.target()} |", " | ".join(cells), "|", flush=True)
    return all_met


def print_party(args: argparse.Namespace, pool: ThreadPoolExecutor) -> bool:
    """Returns whether each level won 70% of its decided duels with the one below."""
    results = {(level, column): pool.submit(play, args, Match(f"{level},{below}", games, options),
                                            rules)
               for level, below, games in PARTY_DUELS
               for column, (rules, options) in PARTY_COLUMNS.items()}
    all_met = True
    print("| | games |", " | ".join(PARTY_COLUMNS), "|")
    print("|---" * (2 + len(PARTY_COLUMNS)) + "|")
    for level, below, _ in PARTY_DUELS:
        duels = [results[level, column].result() for column in PARTY_COLUMNS]
        shares = [share_of_decided(duel) for duel in duels]
        all_met &= min(shares) >= 70
        cells = [f"{share:.1f}%{'' if share >= 70 else ' (missed)'}" for share in shares]
        print(f"| `{level}` beats `{below}` | {duels[0]['games']:,} |", " | ".join(cells), "|",
              flush=True)
    return all_met


def print_seats(args: argparse.Namespace, pool: ThreadPoolExecutor) -> None:
    listing = subprocess.check_output([args.boom, "map", "list"], text=True)
    maps = dict(re.findall(r"^(\S+) .* (\d) starts", listing, re.MULTILINE))
    matches = {name: Match(",".join(["normal"] * int(starts)), 400, f"--map {name}")
               for name, starts in maps.items()}
    results = {name: pool.submit(play, args, match, RULES[0]) for name, match in matches.items()}
    print("| map | wins by seat | draws |\n|---|---|---|")
    for name, pending in results.items():
        result = pending.result()
        print(f"| `{name}` |", " ".join(map(str, result["seat_wins"])), f"| {result['draws']} |",
              flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boom", default=os.path.join(os.getenv("BOOM_BUILD", "build"), "boom"))
    parser.add_argument("--seed", type=int, default=90210)
    parser.add_argument("--scale", type=float, default=1, help="play this share of the games")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--seats", action="store_true",
                        help="instead, count the wins by seat of equal bots on every map")
    parser.add_argument("--party", action="store_true",
                        help="instead, play the duels under party rules and for each objective")
    args = parser.parse_args()
    with ThreadPoolExecutor(args.jobs) as pool:
        if args.seats:
            print_seats(args, pool)
            return 0
        return 0 if (print_party if args.party else print_targets)(args, pool) else 1


if __name__ == "__main__":
    sys.exit(main())
