from hashlib import sha256

from game.level.fields import Positive, key
from game.level.folder import Folder
from game.level.problems import Refusal
from game.level.shapes.shape import Shape, Solid


class Mesh(Shape):
    """A model from an OBJ or glTF file, Y up as Blender exports it. `at` is its origin."""

    file: str = key(..., "An `.obj`, `.gltf` or `.glb` file in the level's folder.", max_length=200)
    scale: Positive = key(1.0, "Metres to one unit of the file.")

    def solids(self, folder: Folder) -> list[Solid]:
        from game.level.shapes.mesh_file import read_mesh  # slow to import

        try:
            meshes = read_mesh(self.file, folder)
        except ValueError as error:
            raise Refusal(str(error), "file") from None
        solids = []
        for vertices, triangles in meshes:
            z_up = vertices[:, [0, 2, 1]] * (1, -1, 1) + 0.0
            corners = z_up[triangles].astype("<f8").tobytes()
            solids.append(Solid(z_up * self.scale, triangles, content=sha256(corners).hexdigest()))
        return solids
