"""What the player is told when a file cannot be read or written as usual."""

from typing import NamedTuple

from game.translatable import N_

RESTORED = N_("Damaged data was set aside as {file}. The last good copy is in use.")
SET_ASIDE = N_("Damaged data was set aside as {file}. There was no good copy to use.")
NEWER = N_("{file} is from a newer Askew and is left as it is. Changes will not be saved.")
DISK_FULL = N_("The disk is full, so {file} is not saved yet. You can play on.")
UNWRITABLE = N_("{file} cannot be saved in its folder just now. You can play on.")
UNREADABLE = N_("{file} cannot be read just now, and is left as it is.")
BAD_OPTION = N_("A setting that makes no sense is back at its default: {file}")


class Notice(NamedTuple):
    text: str  # to be translated, then formatted with `file`
    file: str

    def __str__(self) -> str:
        return self.text.format(file=self.file)
