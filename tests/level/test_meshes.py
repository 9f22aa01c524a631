import base64
import json

import numpy as np
import pytest
import trimesh

from game.level.load import LevelError, load_level
from tests.level.making import FLOOR, floor_at, near, saved, solid_of

# An L, lying 2 m up and reaching 4 m along -Z, which is north.
ELL = "v 0 2 0\nv 4 2 0\nv 4 2 -1\nv 1 2 -1\nv 1 2 -4\nv 0 2 -4\nf 3/1/1 4/1/1 5 6 1 2\n"
SLAB = trimesh.creation.box(bounds=[[-2, -0.5, -6], [2, 0, -2]])


def with_mesh(folder, name, content=None, *others):
    path = saved(folder / "level.json", *others, {"type": "mesh", "file": name})
    if content is not None:
        (folder / name).write_bytes(content)
    return load_level(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_open_concave_obj_is_turned_z_up(tmp_path, encoding):
    level = with_mesh(tmp_path, "a.obj", ELL.replace("\n", "\r\n").encode(encoding))
    assert floor_at(level, 0.5, 3.5) == near(2)
    assert floor_at(level, 2, 1.5) is None
    assert list(level.files) == ["level.json", "a.obj"]
    assert level.hash == with_mesh(tmp_path, "B.OBJ", ELL.encode()).hash
    assert level.hash != with_mesh(tmp_path, "a.obj", ELL.replace("-4", "-5").encode()).hash


@pytest.mark.parametrize("kind", ["obj", "glb"])
def test_a_closed_mesh_unites_with_its_neighbours(tmp_path, kind):
    exported = SLAB.export(file_type=kind)
    level = with_mesh(
        tmp_path, f"a.{kind}", exported.encode() if kind == "obj" else exported, FLOOR
    )
    assert solid_of(level).surface_area() == near(2 * 32 + 24 * 0.5, 1e-3)


def gltf(uri, count=3):
    return json.dumps(
        {
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": [0]}],
            "nodes": [{"mesh": 0, "translation": [0, 1, 0]}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": count, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}],
            "buffers": [{"uri": uri, "byteLength": 36}],
        }
    ).encode()


TRIANGLE = np.array([[0, 0.1, 0], [4, 0.1, 0], [0, 0.1, -4]], "<f4").tobytes()


@pytest.mark.parametrize(
    "uri",
    [
        "my%20data.bin",
        "data:application/octet-stream;base64," + base64.b64encode(TRIANGLE).decode(),
    ],
)
def test_gltf_is_placed_by_its_nodes_and_loses_its_rounding_error(tmp_path, uri):
    (tmp_path / "my data.bin").write_bytes(TRIANGLE)
    assert with_mesh(tmp_path, "a.gltf", gltf(uri)).bounds.high == (4, 4, 1.1)


def test_nothing_outside_the_folder_is_read(tmp_path):
    folder = tmp_path / "level"
    (tmp_path / "secret.obj").write_text(ELL, "utf-8")
    (tmp_path / "secret.bin").write_bytes(TRIANGLE)
    for name in ("../secret.obj", "..\\secret.obj", str(tmp_path / "secret.obj"), "C:secret.obj"):
        with pytest.raises(LevelError, match="outside"):
            with_mesh(folder, name)
    for uri in ("../secret.bin", "%2e%2e/secret.bin", str(tmp_path / "secret.bin")):
        with pytest.raises(LevelError, match="outside"):
            with_mesh(folder, "a.gltf", gltf(uri))
    assert list(with_mesh(folder, "a.obj", f"mtllib ../secret.obj\n{ELL}".encode()).files) == [
        "level.json",
        "a.obj",
    ]


def test_a_link_out_of_the_folder_is_not_followed(tmp_path):
    (tmp_path / "secret.obj").write_text(ELL, "utf-8")
    (tmp_path / "level").mkdir()
    try:
        (tmp_path / "level" / "a.obj").symlink_to(tmp_path / "secret.obj")
    except OSError:
        pytest.skip("this account may not make links")
    with pytest.raises(LevelError, match="outside"):
        with_mesh(tmp_path / "level", "a.obj")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("iland.obj", None, 'did you mean "island.obj"'),
        ("a.stl", b"", "should be an .obj"),
        ("a.obj", b"hello", "no faces"),
        ("a.obj", b"v 0 0 0\nv 1,5 0 0\n", "line 2"),
        ("a.obj", b"v 0 0 0\nf 1 2 3\n", "corner is missing"),
        ("a.obj", b"v 0 0 0\nv 1 0 0\nv nan 0 1\nf 1 2 3\n", "NaN"),
        ("a.glb", b"glTF and then nonsense", "not a valid mesh"),
        ("a.gltf", gltf("data:,", 10**9), "limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_mesh_is_refused_with_its_cause(tmp_path, name, content, cause):
    (tmp_path / "island.obj").write_text(ELL, "utf-8")
    with pytest.raises(LevelError, match=cause):
        with_mesh(tmp_path, name, content)
