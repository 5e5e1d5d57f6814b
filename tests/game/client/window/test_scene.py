"""Text, typing and the mouse's hooks, on a scene of their own."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import FRect

from game.client.ui.widgets.buttons import Button
from game.client.ui.widgets.caret import Caret
from game.client.ui.widgets.text_field import TextField
from game.client.window.scene import Scene
from tests.game.client.tour.proofreader import Proofreader

SHIFT, CTRL = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL


class Page(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.texts, self.heard = {"line": "Gus", "block": ""}, []

    def widgets(self):
        def field(name, rect, **more):
            def change(text):
                self.texts[name] = text

            return TextField(name, rect, text=self.texts[name], change=change, **more)

        return [
            field("line", FRect(100, 100, 200, 48), longest=40),
            field("block", FRect(100, 200, 270, 170), longest=2000, block=True),
            Button("count", FRect(100, 400, 200, 48), lambda: self.heard.append("press"), "Count"),
        ]

    def paint(self, canvas):
        pass

    def on_click(self, at):
        self.heard.append(("click", round(at[0])))

    def on_drag(self, at):
        self.heard.append(("drag", round(at[0])))

    def on_release(self, at):
        self.heard.append(("release", round(at[0])))


@pytest.fixture
def page(user):
    user.app.push(Page(user.app))
    return user.scene


def test_a_drag_is_heard_only_if_it_began_on_no_widget(user, page):
    user.drag((600, 50), (700, 50), (200, 420))
    user.point((800, 50))
    user.drag((200, 420), (700, 50))
    assert page.heard == [("click", 600), ("drag", 700), ("drag", 200), ("release", 200), "press"]


def test_a_held_tab_repeats_and_a_held_enter_does_not(user, page):
    for key in [pygame.K_TAB] * 3 + [pygame.K_RETURN] * 3:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, unicode="", mod=0))
    user.app.step(0)
    assert (page.focus, page.heard) == ("count", ["press"])


def test_a_block_takes_line_breaks_and_keeps_markup_as_typed(user, page):
    user.click("block")
    user.type("a &lt; <b>")
    user.keys("return")
    user.type("two")
    user.keys("up home")
    user.type("X")
    user.keys("down end")
    user.type("!")
    assert page.texts["block"] == "Xa &lt; <b>\ntwo!"
    user.keys("down")
    assert page.focus == "count"


@pytest.mark.parametrize("name", ["line", "block"])
def test_long_text_scrolls_to_show_the_caret(user, page, name):
    page.texts[name] = "first " + "and so on " * (3 if name == "line" else 150) + "last"
    user.click(name)
    user.keys("a", mod=CTRL)
    user.keys("right")
    assert ("first" in user.words(), "last" in user.words()) == (False, True)
    user.keys("a", mod=CTRL)
    user.keys("left")
    assert ("first" in user.words(), "last" in user.words()) == (True, False)


def test_words_are_selected_cut_and_pasted(user, page):
    user.click("line")
    user.type("Gravel Gus")
    user.keys("left", mod=CTRL | SHIFT)
    user.keys("x", mod=CTRL)
    user.keys("home")
    user.keys("v", mod=CTRL)
    assert page.texts["line"] == "GusGravel "


def test_the_mouse_selects_in_a_field(user, page):
    user.click("line")
    user.drag((250, 124), (101, 124))
    user.type("Ann")
    user.click((102, 124))
    user.type("Mary ")
    assert page.texts["line"] == "Mary Ann"


def test_typing_needs_only_a_mouse(user, page):
    user.click(user.widget("block").keys_corner(False).center)
    for name in ("H", "i", "x", "Rub out", ".", "Space", "абв", "Я", "New line"):
        user.click(name)
    user.click("Done")
    assert (user.scene, page.texts["block"]) == (page, "Hi. Я\n")


@given(st.lists(st.one_of(st.text(max_size=9), st.integers(-20, 20))), st.booleans())
def test_no_typing_gets_past_a_field_s_limits(steps, block):
    caret = Caret("", 12, block)
    for step in steps:
        caret.type(step) if isinstance(step, str) else caret.go(step, selecting=step % 2)
        assert 0 <= caret.span[0] <= caret.span[1] <= len(caret.text) <= 12
        assert (caret.text.replace("\n", "") if block else caret.text).isprintable()


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda c: [c.text(word, (99, 99), 20) for word in ("One", "Two")], "overlap"),
        (lambda c: c.text("Far too many words", (99, 99), 20, room=40), "is cut off"),
        (lambda c: c.text("Tiny", (99, 99), 9), "is too small"),
        (lambda c: c.text("On the edge", (0, 99), 20), "leaves the window"),
        (
            lambda c: (c.box(FRect(80, 80, 40, 40), "#000000"), c.text("Wide", (99, 99), 30)),
            "spills",
        ),
    ],
)
def test_the_tour_s_proofreader_finds_each_kind_of_fault(user, page, monkeypatch, draw, fault):
    proofreader = Proofreader(monkeypatch)
    assert not list(proofreader.faults(user))
    page.paint = draw
    assert [fault in found for found in proofreader.faults(user)] == [True]
