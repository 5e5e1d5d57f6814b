from math import cos, pi, sin

import pytest
from manifold3d import CrossSection

from cad.dungeon import dials
from cad.dungeon.pieces import COUNTERS, counter_part, dial_parts, figure_part
from cad.figures.dungeon import look_of
from cad.figures.printing.bases import SLOT
from cad.lettering import lettered
from cad.outlines import rectangle
from cad.printer import Printer
from rules.core.errors import RingsideError
from tests.cad.fitting import SIDEWAYS, collisions, is_held, thin_places

PRINTERS = [Printer(), Printer(120, 120, 0.6, 0.5), Printer(nozzle=0.2, clearance=0.05)]


def in_place(tops, printer, numbers):
    made = [dials.dial(top, printer, place == 1).mesh for place, top in enumerate(tops)]
    return dials.in_place(made, tops, printer, numbers)


@pytest.mark.parametrize(("like", "width"), [("elf", 24), ("rat", 24), ("rug", 24), ("troll", 32)])
def test_a_figure_stands_wholly_on_its_base(like, width, tmp_path):
    mesh, _ = figure_part(like, look_of(like, {}), 1, Printer()).write(tmp_path)
    assert mesh.slice(1).bounds() == pytest.approx([-width / 2] * 2 + [width / 2] * 2, abs=0.01)
    assert (
        0
        < mesh.slice(2.1).area()
        == pytest.approx((mesh.slice(2.1) ^ CrossSection.circle(width / 2, 96)).area())
    )
    assert max(map(abs, mesh.project().bounds())) <= width / 2 + 0.7  # half an inch, for 24


@pytest.mark.parametrize("printer", PRINTERS, ids=str)
@pytest.mark.parametrize(("highest", "pieces"), [(30, 2), (209, 3)])
def test_dials_print(highest, pieces, printer, tmp_path):
    meshes = [part.write(tmp_path)[0] for part in dial_parts("SKILL", highest, 1, printer)]
    assert len(meshes) == pieces
    assert [thin_places(mesh, printer.nozzle, [0.3]) for mesh in meshes] == [[]] * pieces


@pytest.mark.parametrize("printer", PRINTERS, ids=str)
@pytest.mark.parametrize("tops", [(20,), (12, 9)], ids=str)
def test_a_dial_clicks_from_number_to_number_and_stays_on(tops, printer):
    stand, play = dials.stand(tops, printer, "SKILL").mesh, printer.clearance
    for numbers in ((0, 0), (8, 7)):
        placed = in_place(tops, printer, numbers)
        assert collisions([stand, *placed]) == []
    for dial in placed:
        assert is_held(dial, stand, play + 0.4, [*SIDEWAYS, (0, 0, 1), (0, 0, -1)])
    # Between numbers it must spring, however it shifts to make way.
    ways = [(play * cos(n * pi / 4), play * sin(n * pi / 4), 0) for n in range(8)]
    for dial in in_place(tops, printer, (2.5, 2.5)):
        assert is_held(dial, stand, 1, ways)


@pytest.mark.parametrize(("tops", "numbers"), [((30,), [0]), ((30,), [30]), ((12, 9), [12, 7])])
def test_the_pointer_points_at_one_whole_upright_number(tops, numbers):
    printer = Printer()
    marks = dials.stand(tops, printer, "HP").mesh.slice(3.7)
    placed = zip(in_place(tops, printer, numbers), dials.centres(tops, printer), strict=True)
    for (dial, x), top, number, way in zip(placed, tops, numbers, (1, -1), strict=False):
        bore, rim = dials.radii(top, printer)
        assert not (marks ^ rectangle(0.2, 0.2, x + way * (bore - 2), 0)).is_empty()
        shown = dial.slice(3.7) ^ rectangle(rim - bore, 4.2, x + way * (bore + rim) / 2)
        digits = lettered(str(number), 3.8)
        digits = digits.translate((shown.bounds()[0] - digits.bounds()[0], 0))
        assert (shown - digits).area() + (digits - shown).area() < 0.05


@pytest.mark.parametrize("printer", PRINTERS[:2], ids=str)
@pytest.mark.parametrize("top", [9, 14, 30])
def test_no_number_runs_into_the_next_or_across_the_split(top, printer):
    dial = dials.dial(top, printer).mesh
    ring, numbers = dial.slice(2.19), dial.slice(2.5)
    assert len(numbers.decompose()) == sum(len(str(number)) for number in range(top + 1))
    assert (numbers - dial.slice(1)).is_empty()
    assert ring.num_contour() == 1


def test_a_card_stands_clear_of_the_dials():
    tops, printer = (20, 9), Printer()
    stand = dials.stand(tops, printer, "AP").mesh
    front, back = sorted(stand.slice(4.5).decompose(), key=lambda jaw: jaw.bounds()[1])
    assert front.extrude(1).min_gap(back.extrude(1), 5) == pytest.approx(SLOT, abs=0.05)
    rims = [each.bounding_box()[4] for each in in_place(tops, printer, (0, 0))]
    assert max(rims) < front.bounds()[1]


@pytest.mark.parametrize(
    "part",
    [*(counter_part(word, 1, Printer()) for word in COUNTERS), *dial_parts("HP", 12, 1, Printer())],
    ids=lambda part: part.stem,
)
def test_one_swap_colours_only_what_is_raised(part):
    mesh, height = part.build(), part.swap.height
    assert height / 0.2 == pytest.approx(round(height / 0.2))
    assert 0.1 < mesh.slice(height + 0.1).area() / mesh.slice(height - 0.1).area() < 0.6


def test_a_scale_that_two_dials_cannot_show_is_refused():
    with pytest.raises(RingsideError, match="1 to 209, not 210"):
        dial_parts("AP", 210, 1, Printer())
