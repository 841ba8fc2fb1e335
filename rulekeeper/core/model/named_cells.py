"""Turns the cells that a request gives by name into coordinates, before any rule sees them."""

from dataclasses import is_dataclass
from functools import cache
from typing import Any, TypeVar, get_args

from rulekeeper.core.errors import FieldPath, invalid
from rulekeeper.core.model.map import Map
from rulekeeper.core.model.serialization import Slot, slots_of
from rulekeeper.core.model.shapes import Mark, copy_with
from rulekeeper.core.space.cell_names import cell_named, why_no_cell

T = TypeVar("T")


class CellName(str):
    """What a field that is marked `CELL_NAME` holds until the map is at hand."""

    __slots__ = ()


def _may_hold_names(hint: Any, within: tuple[type, ...]) -> bool:
    if hint is Any or hint is Mark.CELL_NAME:
        return True
    if isinstance(hint, type) and is_dataclass(hint):
        return hint not in within and bool(_slots_to_read(hint, within))
    return any(_may_hold_names(argument, within) for argument in get_args(hint))


@cache
def _slots_to_read(shape: type, within: tuple[type, ...] = ()) -> list[Slot]:
    slots = slots_of(shape) if is_dataclass(shape) else ()
    own = [slot for slot in slots if Mark.VERBATIM not in slot.markers]
    return [slot for slot in own if _may_hold_names(slot.hint, (*within, shape))]


def with_cells_read(value: T, ground: Map | None, path: FieldPath = ()) -> T:
    """The very same object if it names no cell. Raises `InvalidError` for a name off the map."""
    read: Any = value
    if isinstance(value, CellName):
        layout = ground.layout if ground else None
        if (read := cell_named(layout, value)) is None:
            raise invalid(why_no_cell(layout, value), *path)
    elif isinstance(value, tuple):
        read = tuple([with_cells_read(v, ground, (*path, n)) for n, v in enumerate(value)])
    elif isinstance(value, dict):
        read = {key: with_cells_read(v, ground, (*path, key)) for key, v in value.items()}
    else:
        shape: type = type(value)
        for slot in _slots_to_read(shape):
            if member := getattr(value, slot.attribute):
                new = with_cells_read(member, ground, (*path, slot.key))
                read = read if new is member else copy_with(read, **{slot.attribute: new})
        return read  # type: ignore[no-any-return]
    return value if read == value else read
