"""`boom sim` and `boom map`, as a script would use them."""
import json
import os
import subprocess

import pytest

MAP = """name = Test
#######
#1+...#
#f#.#.#
#.....#
#.#.#.#
#....2#
#######
"""


@pytest.fixture
def boom(tmp_path):
    (tmp_path / "t.map").write_text(MAP)

    def run(*words, script=None):
        if script is not None:
            (tmp_path / "moves").write_text(script)
            words += ("--map", "t.map", "--script", "moves")
        return subprocess.run([os.environ["BOOM_BUILD"] + "/boom", *words], cwd=tmp_path,
                              env={"HOME": str(tmp_path)}, capture_output=True, text=True)
    return run


def test_a_script_prints_its_events_and_closes_with_the_state(boom):
    assert boom("sim", "--ticks", "100", script="1 1 bomb").stdout.splitlines() == [
        '{"tick":1,"event":"bomb","player":1,"x":1,"y":1}',
        '{"tick":41,"event":"blast","player":1,"x":1,"y":1}',
        '{"tick":41,"event":"crate","x":2,"y":1}',
        '{"tick":41,"event":"death","player":1,"by":1}',
        '{"tick":41,"event":"end","winners":[2]}',
        '{"tick":41,"event":"state","players":['
        '{"player":1,"alive":false,"x":1,"y":1,"bombs":1,"range":1,"speed":5},'
        '{"player":2,"alive":true,"x":5,"y":5,"bombs":1,"range":1,"speed":5}]}']


def test_a_script_stops_after_its_ticks_and_can_be_recorded(boom):
    out = boom("sim", "--ticks", "9", "--record", "r", script="1 1 down\n4 1 stop").stdout
    pickup, state = map(json.loads, out.splitlines())
    assert pickup == {"tick": 3, "event": "pickup", "player": 1, "kind": "fire"}
    assert (state["tick"], state["players"][0]["y"], state["players"][0]["range"]) == (9, 2, 2)
    assert boom("replay", "r", "--verify").returncode == 0


def test_games_add_up_and_repeat_for_a_seed(boom):
    def play(seed):
        result = json.loads(boom("sim", "--bots", "random,idle,random", "--games", "30",
                                 "--seed", seed, "--json").stdout)
        del result["seconds"], result["seed"]
        return result
    result = play("1")
    assert result == play("1") != play("2")
    assert [bot["level"] for bot in result["bots"]] == ["random", "idle", "random"]
    wins = sum(bot["wins"] for bot in result["bots"])
    assert wins == sum(result["seat_wins"]) == 30 - result["draws"]
    assert all(result["seat_wins"]), "the idle bot wins most, so it must have sat everywhere"
    assert sum(bot["deaths"] for bot in result["bots"]) == sum(
        bot["kills"] + bot["suicides"] + bot["crushed"] for bot in result["bots"])


@pytest.mark.parametrize("words, script, status, message", [
    (["sim", "--bots", "easy,hrad"], None, 2, "--bots: unknown bot 'hrad' (valid: idle,"),
    (["sim", "--games", "0"], None, 2, "--games"),
    (["sim", "--rules", "clasic"], None, 2, "classic"),
    (["sim", "--map", "gone.map"], None, 1, "gone.map: No such file"),
    (["sim", "--map", "duel", "--bots", "idle,idle,idle"], None, 2, "2 starts"),
    (["sim", "--ticks", "5"], None, 2, "--script"),
    (["sim"], "; c\n1 3 bomb", 1, "moves:2: player: '3'"),
    (["sim"], "1 1 jump", 1, "moves:1: unknown action 'jump' (valid: up,"),
    (["map", "check", "/dev/zero"], None, 1, "too large"),
    (["map", "chek"], None, 2, "valid: list, check, edit"),
])
def test_bad_input_is_named(boom, words, script, status, message):
    result = boom(*words, script=script)
    assert (result.returncode, result.stdout) == (status, "")
    assert result.stderr.startswith("boom: ") and message in result.stderr


def test_maps_are_listed_and_checked(boom):
    assert boom("map", "check", "t.map").stdout == "Test: 7 x 7, 2 starts\n"
    assert len(boom("map", "list").stdout.splitlines()) >= 12
