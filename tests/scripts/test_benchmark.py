import runpy
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"


@pytest.fixture
def benchmark(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS)
    return runpy.run_path(str(SCRIPTS / "benchmark.py"))


def test_every_part_is_there(benchmark):
    for part in benchmark["PARTS"].values():
        module, function = part.split(".")
        assert callable(getattr(__import__(f"benchmarks.{module}", fromlist=["*"]), function))


def test_a_result_takes_the_place_of_its_row_and_the_rest_of_the_page_stays(benchmark):
    from benchmarks.results import at_most

    page, rewritten = benchmark["PAGE"].read_text("utf-8"), benchmark["rewritten"]
    first = rewritten(page, "Abacus.", [at_most("One", 9, 8, "ms"), at_most("Two", 2, 2, "s")])
    assert "| One | 8 ms | 9.0 ms | **short** |\n| Two | 2 s | 2.00 s | met |\n" in first
    second = rewritten(first, "Abacus.", [at_most("One", 7, 8, "ms")])
    assert second == first.replace("| 9.0 ms | **short** |\n| Two", "| 7.0 ms | met |\n| Two")
    assert second.split(benchmark["END"])[1] == page.split(benchmark["END"])[1]
    assert second.split(benchmark["BEGIN"])[0] == page.split(benchmark["BEGIN"])[0]


def test_two_slow_frames_in_a_hundred_fall_short(benchmark):
    from benchmarks.frames import frames_result

    assert frames_result("", [1] * 99 + [50]).met
    assert not frames_result("", [1] * 98 + [50] * 2).met
