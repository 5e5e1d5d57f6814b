"""The picture loader, with a worker whose jobs are answered by the test."""

from dataclasses import replace
from functools import partial

import pygame
import pytest
from cachetools import LRUCache

from cad.figures.art import Art
from cad.figures.dungeon import look_of
from game.client.pictures.card_jobs import CardPixels
from game.client.pictures.gallery import Gallery
from game.client.pictures.loader import CardLoader, Loader
from game.client.pictures.shots import Shot
from game.client.ui.draw.cache import SurfaceCache
from tests.game.client.lab.lab_user import PLAIN, QueuedWorker


@pytest.fixture
def loader():
    return Loader(QueuedWorker(), str.upper, LRUCache(2))


def ask(loader, key, **more):
    return loader.get(key, partial(str, key), **more)


def card(width):
    return CardPixels((width, width), bytes(4 * width * width))


def test_only_an_idle_worker_is_given_a_job_and_a_picture_is_made_once(loader):
    assert [ask(loader, key) for key in "aab"] == [None] * 3
    assert len(loader.worker.jobs) == 1
    loader.worker.finish()
    assert (ask(loader, "a"), loader.worker.busy) == ("A", False)
    assert (loader.pending("a"), loader.pending("b")) == (False, True)


def test_a_slot_keeps_its_last_picture_until_the_next_has_come(loader):
    ask(loader, "a", slot="card")
    loader.worker.finish()
    assert [ask(loader, key, slot="card") for key in "ab"] == ["A", "A"]
    assert ask(loader, "b") is ask(loader, "b", slot="other") is None
    loader.worker.finish()
    assert ask(loader, "b", slot="card") == "B"


def test_a_fault_is_told_once_and_the_job_is_not_tried_again(loader):
    told = []
    ask(loader, "a", failed=told.append)
    loader.worker.fail("no ink")
    assert ask(loader, "a", failed=told.append) is None
    assert (told, loader.faults, loader.worker.busy) == (["no ink"], {"a": "no ink"}, False)
    assert not loader.pending("a")


def test_a_cancelled_job_is_asked_for_again(loader):
    ask(loader, "a")
    loader.worker.cancel()
    ask(loader, "a")
    assert loader.worker.busy


def test_a_result_that_cannot_be_loaded_is_a_fault(tmp_path):
    loader = Loader(QueuedWorker(), pygame.image.load, LRUCache(2))
    ask(loader, gone := tmp_path / "gone.png")
    loader.worker.finish()
    assert "gone.png" in loader.faults[gone]


@pytest.mark.parametrize(("width", "kept"), [(10, 9), (100, 3)])
def test_cards_are_kept_by_their_pixels_but_always_a_few(user, width, kept):
    loader = CardLoader(QueuedWorker(), 900, at_least=3)
    for key in range(12):
        ask(loader, key)
        loader.worker.answer(card(width))
    assert sorted(loader.kept) == list(range(12))[-kept:]


def test_a_picture_larger_than_its_cache_is_still_kept():
    cache, large = SurfaceCache(10), pygame.Surface((9, 9))
    cache.keep("large", lambda: large)
    assert cache["large"] is large


def test_a_card_stands_in_for_its_other_sizes_but_not_for_another_monsters(user):
    _, printer = workers = [QueuedWorker(), QueuedWorker()]
    gallery = Gallery(lambda _: workers.pop(0), pytest.fail)
    gallery.card(PLAIN, 10)
    printer.answer(card(10))
    assert [gallery.card(PLAIN, width).image.width for width in (10, 20)] == [10, 10]
    assert gallery.card(replace(PLAIN, name="Other"), 10) is None


def test_a_figure_whose_file_is_damaged_is_reported_once(user, tmp_path):
    sculptor, told = QueuedWorker(), []
    gallery = Gallery(lambda _: sculptor, told.append)
    (file := tmp_path / "bad.png").write_text("no picture")
    gallery.portrait(PLAIN)
    sculptor.answer(Art(file, (file,) * 4))
    assert gallery.portrait(PLAIN) is gallery.sprite(PLAIN, 0) is None
    assert [each.startswith(f"Plain Jane plays with a plain figure. {file}") for each in told] == [
        True
    ]


def _flat(look, pixels, aim):
    _flat.taken += 1
    return bytes([aim]) * 4 * pixels**2


def test_a_kept_shot_is_taken_once_unless_its_file_is_damaged(home):
    _flat.taken = 0
    shot = Shot(_flat, look_of("", {"like": "imp"}), 8, 3, kept=True)
    assert shot.take() == shot.take() == bytes([3]) * 256
    assert _flat.taken == 1
    [file] = (home / "cache" / "thumbnails").glob("*.z")
    file.write_bytes(file.read_bytes()[:-2])
    assert shot.take() == bytes([3]) * 256
    assert shot._replace(aim=4).take() == bytes([4]) * 256
