"""What every screen promises, checked at each stop of each walk."""

import os
import re
import zlib
from itertools import combinations

import pytest

from game.client.title.scene import Title
from game.client.ui.draw.canvas import STAGE
from game.client.ui.widgets.buttons import Button
from game.client.window.scene import Scene
from tests.game.client.tour.all_walks import WALKS, import_every_screen
from tests.game.client.tour.forking import in_a_fork, needs_fork
from tests.game.client.tour.proofreader import Proofreader
from tests.game.client.user import User

pytestmark = needs_fork

WAY_OUT = re.compile(r"back$|Back|Close|Cancel|Done|Menu|Leave|Stay|OK|Title|Home|Play on")
ID = re.compile(r"[a-z0-9_.:-]+")
MOST_STEPS_OUT = 8
SMALLEST_TARGET = 20
AT_4K = ("mayhem.readme", "dungeon.readme")  # TOUR_AT_4K in the environment takes every walk

_shown = {}  # by walk: the classes of the scenes at its stops


@pytest.fixture
def proofreader(monkeypatch):
    return Proofreader(monkeypatch)


def layout_faults(user):
    widgets = user.scene.widgets()
    for widget in widgets:
        if not ID.fullmatch(widget.id):
            yield f"{widget.id!r} is words, not an id"
        if type(widget) is Button and not (widget.label or widget.icon):
            yield f"{widget.id} shows nothing"
        if not STAGE.inflate(0.1, 0.1).contains(widget.rect):
            yield f"{widget.id} is off the stage"
        if min(widget.rect.size) < SMALLEST_TARGET:
            yield f"{widget.id} is too small to click"
    for one, other in combinations(widgets, 2):
        if one.id == other.id:
            yield f"two widgets are called {one.id}"
        elif min(one.rect.clip(other.rect).size) > 0.1:
            yield f"{one.id} and {other.id} overlap"


def keyboard_faults(user):
    scene, reached = user.scene, set()
    wanted = {widget.id for widget in scene.widgets() if widget.enabled and not widget.keys}
    for _ in range(2 * len(scene.widgets()) + 2):
        if wanted <= reached:
            break
        user.keys("tab")
        reached.add(scene.focus)
    if missed := sorted(wanted - reached):
        yield f"no key reaches {missed}"


def leaves(user, step):
    """Whether a few such steps lead to another screen, be it only a menu or a question."""
    scene = user.scene
    for _ in range(MOST_STEPS_OUT):
        step(user)
        if scene not in user.app.scenes[-1:]:
            return True
        user.app.clock += 1
        scene.tick(1)
    return user.scene is not scene


def press_a_way_out(user):
    def leads_out(widget):
        names = widget.id, getattr(widget, "label", None) or ""
        return widget.press == user.scene.back or any(map(WAY_OUT.match, names))

    ways = [widget for widget in user.scene.widgets() if widget.enabled and leads_out(widget)]
    if ways:
        user.click(max(ways, key=lambda widget: widget.press == user.scene.back).id)


def key_faults(user):
    yield from keyboard_faults(user)
    if not isinstance(user.scene, Title) and not leaves(user, lambda user: user.keys("escape")):
        yield "Escape does not lead out"


def mouse_faults(user):
    if not isinstance(user.scene, Title) and not leaves(user, press_a_way_out):
        yield "no button leads out"


def motion_faults(user):
    """Once what was under way has played out, two moments must look the same."""

    def picture(seconds):
        user.app.clock += seconds
        user.scene.tick(seconds)
        user.app._draw()
        return zlib.crc32(user.app.canvas.surface.get_buffer())

    for _ in range(12):
        user.app.clock += 1
        user.scene.tick(1)
    # Three changes in a row are motion. One or two may be a game going on by itself.
    first, *later = map(picture, (0, 0.13, 0.17, 0.23))
    if len({first, *later}) > 3 and not user.scene.moving:
        yield "it moves in spite of reduced motion"


def tried(user, *checks):
    return in_a_fork(user, lambda: [fault for check in checks for fault in check(user)])


def walk_and_check(name, check, **settings):
    user, found = User(**settings), []
    try:
        for stop in WALKS[name](user):
            _shown.setdefault(name, set()).add(type(user.scene))
            found += [f"{stop}: {fault}" for fault in dict.fromkeys(check(user, stop))]
    finally:
        user.app.close()
    assert not found, "\n".join(found)


@pytest.mark.parametrize("walk", WALKS)
def test_every_stop_can_be_read_and_worked_by_keyboard(headless, proofreader, walk):
    def check(user, stop):
        yield from proofreader.faults(user, long_names="long" in walk + stop)
        yield from layout_faults(user)
        yield from tried(user, key_faults)

    walk_and_check(walk, check)


@pytest.mark.parametrize("walk", WALKS)
def test_every_stop_suits_the_largest_text_reduced_motion_and_the_mouse(
    headless, proofreader, walk
):
    def check(user, stop):
        yield from proofreader.faults(user, long_names="long" in walk + stop)
        yield from layout_faults(user)
        yield from tried(user, motion_faults, mouse_faults)

    walk_and_check(walk, check, text_size="largest", reduced_motion=True)


@pytest.mark.parametrize("walk", WALKS if "TOUR_AT_4K" in os.environ else AT_4K)
def test_stops_can_be_read_at_4k(headless, proofreader, walk):
    def check(user, stop):
        return proofreader.faults(user, long_names="long" in walk + stop)

    walk_and_check(walk, check, size=(3840, 2160))


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


def test_every_kind_of_scene_is_a_stop_of_some_walk(headless, tmp_path_factory, monkeypatch):
    for name in [name for name in WALKS if name not in _shown]:  # if this test is run alone
        monkeypatch.setenv("RINGSIDE_HOME", str(tmp_path_factory.mktemp("home")))
        walk_and_check(name, lambda *_: ())
    import_every_screen()
    seen = {base for kinds in _shown.values() for kind in kinds for base in kind.__mro__}
    missed = (f"{kind.__module__}.{kind.__name__}" for kind in descendants(Scene) - seen)
    assert not " ".join(sorted(name for name in missed if name.startswith("game.")))
