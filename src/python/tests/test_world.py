"""Tests of the installed package. The engine has its own tests, in Java."""

import copy
import html
import json
import multiprocessing
import os
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import sandlab

PROJECT = Path(__file__).parents[3]
BOX = {
    "version": 3,
    "world": {"width": 70, "height": 20, "temperature": 20},
    "values": {"dye": {}},
    "paint": [{"material": "sand", "rect": [3, 0, 5, 2]}],
    "stages": [{"set": {"dye": "dye + 0.2 * laplace(dye)"}}],
    "probes": [{"name": "sand", "measure": "centre"}, {"name": "water", "measure": "count", "material": "water"}],
}


def command_line(*words):
    java = ["java", "-jar", PROJECT / "target" / "sandlab.jar"]
    return subprocess.run([*java, *words], check=True, capture_output=True, text=True).stdout


def python(code, **environment):
    return subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True, timeout=120
    )


def test_a_run_has_the_hash_of_the_command_line():
    with sandlab.load("hopper", {"parameters.neck": np.int64(12)}) as world:
        world.finish()
        assert world.hash == json.loads(command_line("run", "hopper", "--set=parameters.neck=12", "--json"))["hash"]


def test_written_cells_and_values_count_at_once_and_are_saved(tmp_path, monkeypatch):
    world = sandlab.load(BOX)
    cells = world.cells
    assert (cells.shape, cells.dtype, world.materials[cells[1, 3]]) == ((20, 70), np.uint8, "sand")
    cells[10:, 60:] = world.materials.index("water")
    world.cells = np.asfortranarray(cells, dtype=np.int64)
    world.values["dye"] = np.eye(20, 70)
    world.values["temperature"] = np.full(world.shape, 50)
    assert (world.cells == cells).all()
    assert (world.step, world.count("water"), world.probes["water"]) == (0, 100, 100)
    assert (world.values["temperature"] == np.where(cells > 0, 50, 20)).all()
    monkeypatch.chdir(tmp_path)
    world.save("saved.json")
    others = [sandlab.load("saved.json"), world.copy(), copy.deepcopy(world)]
    for one in [world, *others]:
        one.advance(30)
    assert {one.hash for one in others} == {world.hash}
    assert world.hash == json.loads(command_line("run", "saved.json", "--steps=30", "--json"))["hash"]
    assert world.values["dye"].sum() == pytest.approx(20, abs=1e-3)


def last_is(number, dtype):
    array = np.ones((20, 70), dtype)
    array[-1, -1] = number
    return array


@pytest.mark.parametrize(
    ("name", "array", "message"),
    [
        ("cells", np.zeros((70, 20), np.uint8), r"shape \(20, 70\)"),
        ("cells", [[1], [1, 2]], "must be an array"),
        ("cells", np.zeros((20, 70)), "whole numbers"),
        ("cells", last_is(200, np.uint8), r"\(69, 19\) has the number 200"),
        ("cells", last_is(258, int), r"cells\[19, 69\] is 258"),
        ("cells", last_is(-1, int), "is -1"),
        ("cells", last_is(26, np.uint8), "no body is there"),
        ("dye", last_is(np.nan, float), "finite"),
        ("dye", last_is(1e300, float), "finite"),
        ("dye", last_is(1, complex), "real numbers"),
        ("temperature", last_is(-300, float), "from -273"),
        ("die", last_is(1, float), 'no value "die"'),
    ],
)
def test_a_bad_array_changes_nothing(name, array, message):
    world = sandlab.load(BOX)
    before = world.hash
    with pytest.raises(sandlab.InputError, match=message):
        setattr(world, name, array) if name == "cells" else world.values.__setitem__(name, array)
    assert world.hash == before


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: sandlab.load("hoper"), "hopper"),
        (lambda: sandlab.load(7), "a name, a path or a dict"),
        (lambda: sandlab.load(BOX, {"world.widht": 9}), "width"),
        (lambda: sandlab.load(BOX, {"seed": float("nan")}), "cannot be part"),
        (lambda: sandlab.load(BOX).advance(1.5), "whole number"),
        (lambda: sandlab.load(BOX).record(9, every=0), "every"),
        (lambda: sandlab.load(BOX).explain(70, 0), "outside"),
        (lambda: sandlab.load(BOX).values["die"], "dye, temperature"),
        (lambda: sandlab.sweep(BOX, vary={"world.width": 4}), "must be a list"),
    ],
)
def test_bad_input_names_its_cause(mistake, message):
    with pytest.raises(ValueError, match=message) as raised:
        mistake()
    assert isinstance(raised.value, sandlab.InputError)


def test_a_doubtful_scenario_warns():
    with pytest.warns(UserWarning, match="no heat"):
        sandlab.load("hopper", {"world.cooling": 0.1})


def test_a_record_has_the_numbers_of_the_command_line(tmp_path):
    (tmp_path / "box.json").write_text(json.dumps(BOX))
    command_line("run", tmp_path / "box.json", "--steps=25", "--csv", tmp_path / "steps.csv")
    table = sandlab.load(BOX).record(25, every=10)
    assert list(table["step"]) == [0, 10, 20, 25]
    expected = pd.read_csv(tmp_path / "steps.csv").set_index("step").loc[[10, 20, 25], table.columns[1:]]
    assert np.allclose(table.set_index("step").iloc[1:], expected, rtol=1e-12)
    assert "probe.water" in table


def test_a_sweep_has_the_rows_of_the_command_line(tmp_path):
    flags = ["--vary=parameters.ratio=0.2,0.4", "--seeds=2", "--steps=50"]
    command_line("sweep", "manometer", "--out", tmp_path / "command", *flags)
    expected = pd.read_csv(tmp_path / "command" / "runs.csv", dtype={"hash": str})
    for ratios, out in [(np.array([0.2, 0.4]), None), ("0.2:0.4:0.2", tmp_path / "python")]:
        runs = sandlab.sweep("manometer", {"steps": 50}, vary={"parameters.ratio": ratios}, seeds=2, out=out)
        pd.testing.assert_frame_equal(runs, expected)
    assert (tmp_path / "python" / "report.html").exists()


def test_a_failed_run_of_a_sweep_warns():
    with pytest.warns(UserWarning, match="some runs failed"):
        runs = sandlab.sweep(BOX, {"steps": 400}, vary={"stages.0.set.dye": ["min(1, dye)", "1 / dye"]})
    assert list(runs["error"].isna()) == [True, False]


def test_a_world_explains_and_shows_itself():
    world = sandlab.load(BOX)
    assert "sand" in world.explain(3, 1).splitlines()[0]
    assert world._repr_png_().startswith(b"\x89PNG")
    assert "checkpoint" in html.unescape(world.player()._repr_html_())
    assert world.step == 0


@pytest.mark.parametrize("sweeps", [False, True])
def test_ctrl_c_interrupts_and_leaves_the_world_usable(sweeps):
    world = sandlab.load("life")
    # A job in the background of a shell starts with Ctrl+C switched off.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.4, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        sandlab.sweep("life", {"steps": 10**9}) if sweeps else world.advance(10**9)
    world.advance(3)
    fresh = sandlab.load("life")
    fresh.advance(world.step)
    assert world.hash == fresh.hash


def hash_later(world):
    world.advance(20)
    return world.hash


def test_worlds_can_be_sent_to_spawned_processes():
    worlds = [sandlab.load(BOX, {"seed": seed}) for seed in range(2)]
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        assert pool.map(hash_later, worlds) == [hash_later(world) for world in worlds]


def test_a_fork_is_refused():
    result = python("import os, sandlab\nsandlab.load('life')\nos.wait() if os.fork() else sandlab.load('life')")
    assert "use multiprocessing.get_context('spawn')" in result.stderr


def test_without_java_the_error_says_what_to_install():
    result = python(
        "import jpype._core, sandlab\n"
        "def none(): raise jpype.JVMNotFoundException('none')\n"
        "jpype._core.getDefaultJVMPath = none\n"
        "sandlab.load('life')"
    )
    assert "needs Java 17 or later. Install it with" in result.stderr


def test_the_manual_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"(?s)```python\n(.*?)```", (PROJECT / "docs" / "python.md").read_text(encoding="utf-8"))
    result = python("\n".join(blocks), MPLBACKEND="Agg")
    assert (result.returncode, len(blocks) > 1) == (0, True), result.stderr
