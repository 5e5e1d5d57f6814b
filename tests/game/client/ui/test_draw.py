"""Wrapping and sizing text, rounded boxes, and the cache of pictures."""

import random

import pygame
import pytest

from game.client.ui.draw import lettering, raster
from game.client.ui.draw.cache import SurfaceCache


def test_rows_lose_nothing_fit_their_room_and_break_no_sooner_than_they_must(user):
    chance, face = random.Random(1), lettering.font("Regular", 18)
    words = ["a", "To", "goblin", "AVATAR.", "W" * 30, "", "end\nstart"]
    for _ in range(200):
        text, room = " ".join(chance.choices(words, k=20)), chance.randint(90, 400)
        rows = [text[start:end] for start, end in lettering.rows(text, face, room)]
        assert "".join(rows) == text
        for row, after in zip(rows, [*rows[1:], ""], strict=True):
            assert face.size(row.rstrip())[0] <= room
            if row.endswith(" ") and after.strip() and "W" not in after:
                assert face.size(row + after.split()[0])[0] > room


def test_small_text_grows_most_and_text_with_room_keeps_to_it(user):
    def widths():
        text = user.app.canvas.text
        return [text("Goblin archers", (0, 0), size).w for size in (14, 24, 44)]

    before = widths()
    user.click("Settings")
    user.click("text-size-largest")
    small, middling, headline = (now / was for now, was in zip(widths(), before, strict=True))
    assert small > 1.35 > middling > 1.1 > headline == 1
    assert user.app.canvas.text("Goblin archers", (0, 0), 14, room=before[0]).w <= before[0]


@pytest.mark.parametrize("size", [(200, 90), (30, 90), (31, 12)])
@pytest.mark.parametrize("fill", ["#ff0000", None])
def test_a_stretched_box_is_the_box_drawn_whole(size, fill):
    look = size, 14, fill, "#00ff00", 3
    stretched, whole = raster.rounded(*look), raster._rounded(*look)
    assert pygame.image.tobytes(stretched, "RGBA") == pygame.image.tobytes(whole, "RGBA")


def test_tidying_forgets_only_the_large_pictures_that_are_out_of_use():
    cache, made = SurfaceCache(10**9), []

    def use(*names):
        for name in names:
            cache.keep(name, lambda name=name: (made.append(name), pygame.Surface((2000, 1500)))[1])
        cache.tidy()

    use("title", "ring")
    use("ring")
    use("ring", "title")
    assert made == ["title", "ring", "title"]
