"""How large a level may be. Levels come from strangers, so each of these is checked early."""

FILE_BYTES = 2_000_000
MESH_BYTES = 16_000_000
PACK_BYTES = 200_000_000  # once unpacked
PACK_FILES = 2_000
JSON_DEPTH = 64
PART_DEPTH = 16  # groups and pieces within one another
PARTS = 10_000  # after pieces and repeats are expanded
TRIANGLES = 300_000
COORDINATE = 5_000.0  # metres from the origin
NUMBER = 100_000.0
EXPRESSION_LENGTH = 300
STEPS = 500  # in one path, or keys in one motion
WIRES = 20_000  # pairs of a switch and a part that it acts on
PROBLEMS = 100  # reported for one file
