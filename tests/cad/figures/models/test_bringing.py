"""From a model file to the body that is kept."""

import zlib

import numpy as np
import pytest
from manifold3d import Manifold, OpType
from msgspec import msgpack
from trimesh.creation import box

from cad.figures.models import limits
from cad.figures.models.bringing import bring_in
from cad.figures.models.mesh import Mesh
from cad.figures.models.standing import ground_of
from cad.figures.models.stored import Stored, unpacked
from rules.core.errors import RingsideError
from scripts.made_up_models import hound, knight, loose, on_a_base
from tests.cad.figures.models.files import brought, cube_xml, model_xml, proportions, write_3mf

AS_IT_IS = {"up": "z", "front": "-y"}
# Each takes a model with z up to how another program would hold it.
POSES = {
    ("z", "-y"): [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
    ("y", "z"): [[1, 0, 0], [0, 0, -1], [0, 1, 0]],
}


def written(path, mesh, **how):
    mesh.export(path, **how)
    return path


@pytest.mark.parametrize("pose", POSES)
@pytest.mark.parametrize("suffix", [".stl", ".OBJ"])
@pytest.mark.parametrize("shells", [knight, hound, lambda: on_a_base(knight())])
def test_any_pose_unit_and_place_gives_the_same_figure(tmp_path, shells, suffix, pose):
    mesh, scale = loose(shells()), 0.001 if suffix == ".stl" else 25.4
    mesh.vertices = (mesh.vertices @ POSES[pose] + (90, -40, 7)) * scale
    found = bring_in(written(tmp_path / f"a{suffix}", mesh))
    assert (found.up, found.front, found.notices, found.stored.fault) == (*pose, [], "")
    whole = Mesh.of_solid(Manifold.batch_boolean(shells(), OpType.Add))
    assert proportions(Mesh.of(found.stored)) == pytest.approx(proportions(whole), rel=0.02)


def test_one_that_stands_sideways_is_turned_to_the_front(tmp_path):
    path = written(tmp_path / "a.stl", loose([each.rotate((0, 0, 90)) for each in hound()]))
    assert bring_in(path).front == "x"
    assert bring_in(path, front="-x").up == "z"


@pytest.mark.parametrize("share", [0.1, 0.5, 1])
def test_triangles_that_face_inward_are_turned(tmp_path, share):
    mesh = loose(hound())
    clean = proportions(brought(written(tmp_path / "clean.stl", mesh)))
    wrong = np.random.default_rng(1).random(len(mesh.faces)) < share
    mesh.faces = np.where(wrong[:, None], mesh.faces[:, ::-1], mesh.faces)
    mended = brought(written(tmp_path / "a.stl", mesh, file_type="stl_ascii"))
    assert (mended.holes, proportions(mended)) == (0, pytest.approx(clean, rel=0.01))


def test_a_triangle_that_is_written_twice_is_no_hole(tmp_path):
    mesh = box()
    mesh.faces = np.r_[mesh.faces, mesh.faces[:1], mesh.faces[7:8, ::-1]]
    assert proportions(brought(written(tmp_path / "a.stl", mesh))) == pytest.approx([1, 1, 1])


def test_holes_are_counted_and_the_largest_is_placed(tmp_path):
    mesh = box((10, 10, 30)).subdivide().subdivide()
    x, y, z = mesh.triangles_center.T
    mesh.update_faces(~((y == 5) & (z > 7.5)) & ~((z == -15) & (x > 0) & (x < 2.5) & (y < -2.5)))
    fault = bring_in(written(tmp_path / "a.stl", mesh), **AS_IT_IS).stored.fault
    assert "not watertight: it has 2 holes, the largest high up, at the back. Repair" in fault


def test_a_plate_of_figures_gives_the_largest_and_says_so(tmp_path):
    plate = [*knight(), Manifold.cube((5, 5, 5)).translate((30, 0, 0))]
    found = bring_in(written(tmp_path / "a.stl", loose(plate)))
    assert found.notices == ["only the largest figure is used, without 1 piece beside it"]
    assert proportions(Mesh.of(found.stored))[0] < 0.6


def test_a_base_is_told_from_feet():
    assert ground_of(Mesh.of_solid(Manifold.batch_boolean(knight(), OpType.Add))) == 0
    based = Mesh.of_solid(Manifold.batch_boolean(on_a_base(knight()), OpType.Add))
    assert 0.2 < ground_of(based) < 0.5  # the top of its base is at 0.2


def test_an_obj_may_have_polygons_relative_corners_and_a_missing_material(tmp_path):
    outline = (0, 0), (2, 0), (2, 1), (1, 2), (0, 1)  # its area is 3
    sides = [
        f"f {n - 10}/1/1 {(n + 1) % 5 - 10}/1/1 {(n + 1) % 5 - 5}/1/1 {n - 5}/1/1" for n in range(5)
    ]
    lines = ["# Größe", "mtllib gone.mtl", "vt 0 0", "vn 0 0 1"]
    for low, high in ((0, 3), (2, 4)):
        lines += [
            f"o part{low}",
            *(f"v  {x} {y} {z} 1 0 0" for z in (low, high) for x, y in outline),
        ]
        lines += [
            "usemtl red",
            *sides,
            "usemtl blue",
            "f -6 -7 -8 -9 -10",
            "f -5 -4 -3 \\",
            "-2 -1",
        ]
    (path := tmp_path / "a.obj").write_bytes("\r\n".join(lines).encode("cp1252"))
    assert proportions(brought(path, **AS_IT_IS)) == pytest.approx([0.5, 0.5, 0.75], rel=0.001)


def test_a_3mf_is_built_from_its_components_without_a_slicers_modifiers(tmp_path):
    there = 'p:path="/3D/Objects/one.model"'
    parts = (
        f'<component {there} objectid="1" transform="2 0 0 0 1 0 0 0 1 0 0 0"/>'
        f'<component {there} objectid="1" transform="-1 0 0 0 1 0 0 0 2 1 0 0.5"/>'
        f'<component {there} objectid="2"/>'
    )
    root = model_xml(
        f'<object id="1"><components>{parts}</components></object>',
        '<item objectid="1" transform="0 1 0 -1 0 0 0 0 2 128 128 0"/>',
    )
    one = f'<object id="1">{cube_xml()}</object><object id="2" type="other">{cube_xml(9)}</object>'
    extras = {"3D/Objects/one.model": model_xml(one), "Metadata/plate_1.png": "a picture"}
    mesh = brought(write_3mf(tmp_path / "a.3mf", root, extras), **AS_IT_IS)
    assert proportions(mesh) == pytest.approx([0.2, 0.4, 0.7], rel=0.001)


def test_prusaslicers_support_blockers_are_no_part_of_it(tmp_path):
    volumes = "".join(
        f'<volume firstid="{first}" lastid="{first + 11}">'
        f'<metadata type="volume" key="volume_type" value="{sort}"/></volume>'
        for first, sort in ((0, "ModelPart"), (12, "SupportBlocker"))
    )
    root = model_xml(f'<object id="1">{cube_xml(1)}</object>', '<item objectid="1"/>')
    config = f'<config><object id="1">{volumes}</object></config>'
    path = write_3mf(tmp_path / "a.3mf", root, {"Metadata/Slic3r_PE_model.config": config})
    assert proportions(brought(path)) == pytest.approx([1, 1, 1])


CUBE = box().export(file_type="stl")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.stl", b"", "the file is empty"),
        ("a.stl", CUBE[:-30], "cut short"),
        ("a.stl", CUBE[:80] + bytes(4), "no triangles"),
        ("a.stl", CUBE[:96] + b"\xff" * 4 + CUBE[100:], "not numbers"),
        ("a.stl", CUBE[:84] + bytes(600), "no size"),
        ("a.stl", b"<html>Sign in to download</html>", "is no STL model"),
        ("a.obj", b"v 0 0 0\nv 1 0 0\nv 0 1 0\n", "no triangles"),
        ("a.obj", b"v 0 0 0\nv 1 0 0\nf 1 2 9\n", "line 3: this line is damaged"),
        ("a.obj", b"v 0 0 0\nv 1 0\n", "line 2: this line is damaged"),
        ("a.obj", b"v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n", "no size"),
        ("a.obj", b"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nf 3 2 1", "no thickness"),
        ("a.3mf", CUBE, "this 3MF file is damaged"),
        ("a.ply", CUBE, "must be an STL, OBJ or 3MF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, name, data, cause):
    (path := tmp_path / name).write_bytes(data)
    with pytest.raises(RingsideError, match=cause) as raised:
        bring_in(path)
    assert raised.value.file == path


def test_limits_are_told_from_sizes_before_anything_is_read(tmp_path, monkeypatch):
    with (path := tmp_path / "a.stl").open("wb") as file:
        file.write(bytes(80) + (4_000_001).to_bytes(4, "little"))
        file.truncate(84 + 50 * 4_000_001)
    with pytest.raises(RingsideError, match="limit of 4,000,000 triangles"):
        bring_in(path)
    monkeypatch.setattr(limits, "MAX_BYTES", 1_000_000)
    with pytest.raises(RingsideError, match="the file is 200 MB, and the limit is 1 MB"):
        bring_in(path)
    with pytest.raises(RingsideError, match="unpacked, its model is 2 MB"):
        bring_in(write_3mf(tmp_path / "a.3mf", " " * 2_000_000))


def test_a_3mf_that_holds_itself_is_refused(tmp_path):
    itself = '<object id="1"><components><component objectid="1"/></components></object>'
    with pytest.raises(RingsideError, match="limit of 20,000 objects"):
        bring_in(write_3mf(tmp_path / "a.3mf", model_xml(itself, '<item objectid="1"/>')))


@pytest.mark.parametrize(
    "data",
    [
        b"junk",
        zlib.compress(msgpack.encode([1])),
        Stored(bytes(18), bytes(11)).packed(),
        Stored(bytes(18), b"\x09" * 12).packed(),
        Stored(bytes(18), bytes(12)).packed(),
    ],
    ids=range(5),
)
def test_a_kept_model_is_checked_when_it_is_read(data):
    with pytest.raises(RingsideError, match="no model that Ringside kept"):
        Mesh.of(unpacked(data))


def test_a_model_that_was_kept_still_opens():
    """These bytes must never be changed. They are a box with no lid."""
    kept = bytes.fromhex(
        "785e6b599e9c5f94975a547cc4e0c08386830ccd60b21648da81d9760cb50ef2207130096203c5c164edd2b4"
        "c4e4d4e223158c0c0c0ccc400c022c400ce2c300489c098a417220c00a5503e283e4d9a1f26c50fd30f52071"
        "90180883f480d483c4406c90d8d28cfc9cd462c635398945e9a9c525f120eee4d3309b110cfb0f103100d83b"
        "29e6"
    )
    mesh = Mesh.of(stored := unpacked(kept))
    assert (len(mesh.faces), mesh.corners.max(axis=0).tolist()) == (10, [0.25, 0.5, 1])
    assert "it has 1 hole high up." in stored.fault
