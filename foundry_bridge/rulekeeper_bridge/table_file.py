"""The file of a `Table`. Every version that was ever written must open."""

import json
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Final, TypedDict, cast

from rulekeeper_bridge.errors import TableFileError
from rulekeeper_bridge.replies import Json

if sys.platform != "win32":
    import fcntl

FORMAT: Final = "rulekeeper-table"
VERSION: Final = 1


class Fight(TypedDict):
    system: str
    rules: Json
    seed: str
    state: Json
    log: list[Json]
    pending: Json | None


_KINDS: Final[dict[str, Any]] = {
    "system": str,
    "rules": dict,
    "seed": str,
    "state": dict,
    "log": list,
    "pending": dict | None,
}


class TableFile:
    """It writes only over the bytes that it last read or wrote."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        # Replacing a link would leave the file behind it out of date.
        self.path = Path(os.path.realpath(path))
        self._seen: bytes | None = None

    def unreadable(self, cause: object) -> TableFileError:
        return TableFileError(f"Cannot open {self.path}: {cause}")

    def read(self) -> Fight:
        try:
            data = self.path.read_bytes()
            fight = _fight_in(data)
        except OSError as error:
            raise self.unreadable(f"{error.strerror}.") from error
        except ValueError as error:
            raise self.unreadable(error) from None
        self._seen = data
        return fight

    def write(self, fight: Fight) -> Fight:
        """Returns the fight as saved, which shares no object with the one given."""
        document = {"format": FORMAT, "version": VERSION, **fight}
        data = f"{json.dumps(document, ensure_ascii=False, default=dict)}\n".encode()
        saved = _fight_in(data)
        try:
            with _locked(self.path.parent):
                self._require_as_seen()
                _replace(self.path, data)
        except OSError as error:
            raise TableFileError(f"Cannot save {self.path}: {error.strerror}.") from error
        self._seen = data
        return saved

    def _require_as_seen(self) -> None:
        if not self.path.exists() or self.path.read_bytes() == self._seen:
            return
        if self._seen is None:
            raise TableFileError(f"{self.path} already exists. Open it, or choose another name.")
        raise TableFileError(f"Something else has changed {self.path}. Open it again.")


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Keeps other tables from saving. A lock on the file would not outlast its being replaced."""
    with ExitStack() as held:
        if sys.platform != "win32":
            with suppress(OSError):  # Not every file system has locks.
                handle = os.open(folder, os.O_RDONLY)
                held.callback(os.close, handle)
                fcntl.flock(handle, fcntl.LOCK_EX)
        yield


def _replace(path: Path, data: bytes) -> None:
    # Only its owner can read what `mkstemp` makes.
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".tmp")
    try:
        with open(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        os.replace(draft, path)
    except BaseException:
        Path(draft).unlink(missing_ok=True)
        raise
    # The save is done, and not every system can sync a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _fight_in(data: bytes) -> Fight:
    """Raises `ValueError`. The service judges what is inside the state, the rules and `pending`."""
    try:
        saved = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"It is not JSON in UTF-8 ({error}).") from None
    if not isinstance(saved, dict) or saved.pop("format", None) != FORMAT:
        raise ValueError(f'It is not a Table\'s file, whose "format" is "{FORMAT}".')
    version = saved.pop("version", None)
    if type(version) is not int or version != VERSION:
        advice = " Upgrade Rulekeeper." if type(version) is int and version > VERSION else ""
        found = json.dumps(version)
        raise ValueError(f"Its version is {found}, and this release reads {VERSION}.{advice}")
    if stray := sorted(saved.keys() - _KINDS.keys()):
        raise ValueError(f"It has the unknown field {json.dumps(stray[0])}.")
    for key, kind in _KINDS.items():
        if not isinstance(saved.setdefault(key, None), kind):
            raise ValueError(f'Its "{key}" is missing or damaged.')
    for number, entry in enumerate(saved["log"], 1):
        match entry:
            case {"command": {"type": str()}, "changes": list()}:
                continue
        raise ValueError(f'Entry {number} of its "log" is damaged.')
    return cast(Fight, saved)
