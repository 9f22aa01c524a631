"""How large a level may be. Levels come from strangers, so each of these is checked early."""

FILE_BYTES = 2_000_000
MESH_BYTES = 16_000_000
MESH_PIECES = 500  # separate solids in one mesh, past which they are not united
PACK_BYTES = 200_000_000  # once unpacked
PACK_FILES = 2_000
JSON_DEPTH = 64
PART_DEPTH = 16  # groups and pieces within one another
PARTS = 10_000  # after pieces and repeats are expanded
TEXT = 3_000_000  # characters of JSON, once pieces and repeats are expanded
OVERLAPS = 50_000  # pairs of solids that may touch, each of which takes time to unite or cut
TRIANGLES = 300_000
COORDINATE = 5_000.0  # metres from the origin
NUMBER = 100_000.0
EXPRESSION_LENGTH = 300
STEPS = 500  # in one path, or keys in one motion
CORNERS = 2_000  # of one polygon, with its holes
MAZE_CELLS = 10_000
TURN = 7_200  # degrees in one step
STATIONS = 20_000  # cross-sections along one way
SPANS = 100_000  # between keys or cross-sections, in all of a level's motions
WIRES = 20_000  # pairs of a switch and a part that it acts on
PROBLEMS = 100  # reported for one file
