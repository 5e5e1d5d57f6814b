import pytest
from manifold3d import CrossSection

from cad.dungeon import dials
from cad.dungeon.figures import base
from cad.dungeon.pieces import dial_parts, figure_part
from cad.figures.dungeon import look_of
from cad.lettering import lettered
from cad.printer import Printer
from rules.core.errors import RingsideError
from tests.cad.fitting import SIDEWAYS, collide, is_held, thin_places

PRINTERS = [Printer(), Printer(120, 120, 0.6, 0.5), Printer(nozzle=0.2, clearance=0.05)]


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
@pytest.mark.parametrize(("highest", "pieces"), [(30, 2), (209, 4)])
def test_dials_print(highest, pieces, printer, tmp_path):
    meshes = [part.write(tmp_path)[0] for part in dial_parts("SKILL", highest, 1, printer)]
    assert len(meshes) == pieces
    assert [thin_places(mesh, printer.nozzle, [0.3]) for mesh in meshes] == [[]] * pieces


@pytest.mark.parametrize("printer", PRINTERS, ids=str)
def test_the_pointer_clicks_from_number_to_number_and_stays_on(printer):
    dial = dials.dial(range(21), printer).mesh
    pointer = dials.pointer(range(21), printer, "HP").mesh.translate((0, 0, 1.4))
    for clicks in (0, 1, 8, 20):
        assert not collide(dial, pointer.rotate((0, 0, -360 / 21 * clicks)))
        assert collide(dial, pointer.rotate((0, 0, -360 / 21 * (clicks + 0.5))))
    assert is_held(pointer, dial, printer.clearance + 0.4, [*SIDEWAYS, (0, 0, 1)])
    figure = base(24).mesh.translate((0, 0, 1.4))
    assert not any(collide(dial + pointer, figure.translate((0, 0, lift))) for lift in (0, 1))
    assert is_held(figure, dial, printer.clearance + 0.05, [*SIDEWAYS, (0, 0, -1)])


@pytest.mark.parametrize("printer", PRINTERS, ids=str)
def test_the_units_sit_in_the_tens(printer):
    tens = dials.dial(range(0, 100, 10), printer).mesh
    units = dials.dial(range(10), printer) + dials.pointer(range(10), printer, "AP").moved(z=1.4)
    assert not collide(tens, units.moved(z=1.4).mesh)
    assert is_held(units.moved(z=1.4).mesh, tens, printer.clearance + 0.05, [*SIDEWAYS, (0, 0, -1)])


@pytest.mark.parametrize("number", [0, 7, 18, 30])
def test_the_prongs_frame_one_whole_number(number):
    dial = dials.dial(range(31), Printer()).mesh.rotate((0, 0, 360 / 31 * number))
    prongs = dials.pointer(range(31), Printer(), "HP").mesh.project()
    window = CrossSection.square((20, 4.6)).translate((18, -2.3))
    shown = (dial.slice(0.3) - dial.slice(1.3)) ^ window
    assert shown.area() == pytest.approx(lettered(str(number), 3.6).area(), rel=0.01)
    assert (shown ^ prongs).is_empty()


def test_a_scale_that_two_dials_cannot_show_is_refused():
    with pytest.raises(RingsideError, match="1 to 209, not 210"):
        dial_parts("AP", 210, 1, Printer())
