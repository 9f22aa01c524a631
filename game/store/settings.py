"""The player's options on disk. Read before the first frame, so it imports nothing slow."""

from dataclasses import replace
from typing import Any

from game.options import OPTIONS, Bindings, Settings
from game.paths import home
from game.store.notices import BAD_OPTION, Notice
from game.store.save_file import Format, SaveFile
from game.store.writer import Writer

# Only what the player has set is stored, so a better default reaches everyone else. Names that
# this version does not know are kept as they are.
SETTINGS_FORMAT: Format[dict[str, Any]] = Format(1, {}, dict, dict)


class SettingsStore:
    def __init__(self) -> None:
        self._writer = Writer()
        self._file = SaveFile(home() / "settings.json", SETTINGS_FORMAT, self._writer)
        values = {}
        for name, value in self._file.value.items():
            if name in OPTIONS or name == "bindings":
                try:
                    values[name] = _checked(name, value)
                except ValueError:
                    self._writer.tell(Notice(BAD_OPTION, name))
        self.current = Settings(**values)

    def change(self, **values: Any) -> Settings:
        values = {name: _checked(name, value) for name, value in values.items()}
        changed = replace(self.current, **values)
        if changed != self.current:
            self.current = changed
            self._file.change(lambda stored: _with_choices(stored, values))
        return changed

    def notices(self) -> list[Notice]:
        return self._writer.notices()

    def close(self) -> None:
        self._writer.flush()


def _with_choices(stored: dict[str, Any], values: dict[str, Any]) -> dict[str, Any]:
    at_default = {name for name, value in values.items() if value == getattr(Settings(), name)}
    return {name: value for name, value in (stored | values).items() if name not in at_default}


def _checked(name: str, value: object) -> Any:
    return _checked_bindings(value) if name == "bindings" else OPTIONS[name].checked(value)


def _checked_bindings(value: object) -> Bindings:
    """Only the shape: which controls exist is for the input layer to say."""
    if not isinstance(value, dict) or not all(
        isinstance(controls, dict) and all(isinstance(name, str) for name in controls.values())
        for controls in value.values()
    ):
        raise ValueError("bindings")
    return value
