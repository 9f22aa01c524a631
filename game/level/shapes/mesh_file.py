"""Reads a stranger's OBJ or glTF file: its shape only, within the limits, and nothing beside it."""

import io
import json
import re
import struct
from collections.abc import Iterator
from itertools import permutations
from pathlib import PureWindowsPath
from typing import Any
from urllib.parse import unquote

import numpy as np
import trimesh

from game.level import limits
from game.level.folder import Folder
from game.level.frame import Points
from game.level.problems import quoted
from game.level.shapes.meshing import TOO_FINE, cap, closed_solid
from game.level.shapes.shape import Triangles

# glTF holds single precision, in which 0.1 is not 0.1, and a join would have a step in it.
_DECIMALS = 5
_GLB_HEADER = struct.Struct("<4s8xI4x")
_OBJ_SHAPE = re.compile(r"^[ \t]*([vf])[ \t]+([^#\n]*)", re.MULTILINE)


class _Refused(ValueError):
    pass


def read_mesh(name: str, folder: Folder) -> list[tuple[Points, Triangles]]:
    """Its separate solids and surfaces. Raises ValueError with a cause fit to show."""
    suffix = PureWindowsPath(name).suffix.lower()
    if suffix not in (".obj", ".gltf", ".glb"):
        raise ValueError(f"{quoted(name)} should be an .obj, .gltf or .glb file")
    content = folder.read(name)
    try:
        with np.errstate(all="ignore"):
            found = list(_obj(content) if suffix == ".obj" else _gltf(content, name, folder))
    except _Refused:
        raise
    except Exception as error:  # a damaged file fails inside the library in any number of ways
        raise ValueError(f"{quoted(name)} is not a valid mesh ({error})") from None
    meshes = []
    for vertices, triangles in found:
        if not len(triangles):
            continue
        in_range = 0 <= triangles.min() <= triangles.max() < len(vertices)
        if vertices.shape[1:] != (3,) or not in_range:
            raise ValueError(f"{quoted(name)} has a face whose corner is missing")
        if not (np.abs(vertices) <= limits.NUMBER).all():
            raise ValueError(f"{quoted(name)} has a coordinate that is NaN or too large")
        meshes += _pieces(vertices.round(_DECIMALS) + 0.0, triangles)
    if not meshes:
        raise ValueError(f"{quoted(name)} has no faces")
    return meshes


def _text(content: bytes) -> str:
    return content.decode(json.detect_encoding(content), errors="replace")


def _obj(content: bytes) -> Iterator[tuple[Points, Triangles]]:
    """Only `v` and `f` lines bear on the shape. Materials, which name other files, are not read."""
    text = _text(content).replace("\r\n", "\n").replace("\r", "\n").replace("\\\n", " ")
    if max(text.count("\nf "), text.count("\nv ") // 3) > limits.TRIANGLES:
        raise _Refused(TOO_FINE)
    vertices: list[tuple[float, float, float]] = []
    triangles: list[tuple[int, int, int]] = []
    for line in _OBJ_SHAPE.finditer(text):
        words = line[2].split()
        try:
            if line[1] == "v":
                vertices.append((float(words[0]), float(words[1]), float(words[2])))
                continue
            numbers = [int(word.partition("/")[0]) for word in words[: limits.CORNERS + 1]]
            corners = [number - 1 if number >= 0 else len(vertices) + number for number in numbers]
            triangles += _triangulated(corners, vertices)
        except (ValueError, IndexError):
            number = text.count("\n", 0, line.start()) + 1
            raise ValueError(f"line {number}: {quoted(line[0].strip())}") from None
        if len(triangles) > limits.TRIANGLES:
            raise _Refused(TOO_FINE)
    yield np.array(vertices), np.array(triangles, dtype=np.int64)


def _triangulated(corners: list[int], vertices: list[tuple[float, float, float]]) -> list[Any]:
    """A face may be concave, such as an L-shaped floor, which a fan of triangles would fill in."""
    if len(corners) == 3:
        return [corners]
    if not 3 < len(corners) <= limits.CORNERS:
        raise ValueError
    points = [vertices[corner] for corner in corners]
    edges = list(zip(points, points[1:] + points[:1], strict=True))
    areas = {
        (u, v): sum(a[u] * b[v] - a[v] * b[u] for a, b in edges)
        for u, v in permutations(range(3), 2)
    }
    u, v = max(areas, key=areas.__getitem__)
    flat = np.array([(point[u], point[v]) for point in points])
    return [[corners[index] for index in triangle] for triangle in cap(flat).tolist()]


def _gltf(content: bytes, name: str, folder: Folder) -> Iterator[tuple[Points, Triangles]]:
    binary = content.startswith(b"glTF")
    start, length = (_GLB_HEADER.size, _GLB_HEADER.unpack_from(content)[1]) if binary else (0, None)
    header = json.loads(_text(content[start:][:length]))
    _check_gltf_size(header)
    beside: dict[str, bytes] = {}
    for uri in (buffer.get("uri", "data:") for buffer in header.get("buffers", ())):
        if not uri.startswith("data:"):
            try:
                beside[uri] = folder.read(str(PureWindowsPath(name).parent / unquote(uri)))
            except ValueError as error:
                raise _Refused(str(error)) from None
    scene = trimesh.load_scene(
        io.BytesIO(content if binary else json.dumps(header).encode()),
        file_type="glb" if binary else "gltf",
        resolver=beside,
        skip_materials=True,
        process=False,
    )
    for node in sorted(scene.graph.nodes_geometry, key=str):
        transform, geometry = scene.graph[node]
        mesh = scene.geometry[geometry]
        if isinstance(mesh, trimesh.Trimesh):
            faces = np.array(mesh.faces, dtype=np.int64)
            mirrored = np.linalg.det(transform[:3, :3]) < 0
            vertices = np.array(mesh.vertices) @ transform[:3, :3].T + transform[:3, 3]
            yield vertices, faces[:, ::-1] if mirrored else faces


def _check_gltf_size(header: dict[str, Any]) -> None:
    """A small file can claim a vast mesh, or use one many times."""
    if needs := [e for e in header.get("extensionsRequired", ()) if "compression" in e]:
        raise _Refused(f"the mesh needs {quoted(needs[0])}; export it without compression")
    counts = [max(int(accessor["count"]), 0) for accessor in header.get("accessors", ())]
    sizes = [
        sum(
            counts[part.get("indices", part["attributes"]["POSITION"])] + 300
            for part in mesh["primitives"]
        )
        for mesh in header.get("meshes", ())
    ]
    nodes = header.get("nodes", ())
    placed = sum(sizes[node["mesh"]] for node in nodes if "mesh" in node)
    if max(placed, sum(sizes), sum(counts) // 5, 300 * len(nodes)) > 3 * limits.TRIANGLES:
        raise _Refused(TOO_FINE)
    children = [child for node in nodes for child in node.get("children", ())]
    if len(children) != len(set(children)):
        raise _Refused("the mesh has a node with two parents")


def _pieces(vertices: Points, triangles: Triangles) -> list[tuple[Points, Triangles]]:
    """Closed solids apart, so that they can be united. Anything else is used as it is."""
    welded, index = np.unique(vertices, axis=0, return_inverse=True)
    solid = closed_solid(vertices, triangles) or closed_solid(welded, index.ravel()[triangles])
    if solid is None or solid.is_empty():
        used, renumbered = np.unique(index.ravel()[triangles], return_inverse=True)
        return [(welded[used], renumbered.reshape(-1, 3))]
    inside_out = solid.volume() < 0
    pieces = solid.decompose() if solid.genus() > -limits.MESH_PIECES else [solid]
    if any((piece.volume() < 0) != inside_out for piece in pieces):
        pieces = [solid]  # one is a hollow in another
    meshes = [piece.to_mesh64() for piece in pieces]
    return [
        (
            np.array(mesh.vert_properties),
            np.array(mesh.tri_verts, np.int64)[:, :: -1 if inside_out else 1],
        )
        for mesh in meshes
    ]
