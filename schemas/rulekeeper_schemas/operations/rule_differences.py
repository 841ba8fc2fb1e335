"""House rules as separate settings, so that one can be changed or undone among the others.

This works on the rules as they were written, so a foe's name in a summons stays a name.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Final

from rulekeeper.core.model.rules import HouseRules
from rulekeeper.core.names import snake_case, title
from rulekeeper_schemas.form_words import form_words

Path = tuple[str, ...]
Settings = Mapping[Path, Any]
"""Each rule, and each move, action, table, name or piece of homebrew. None is the default."""

_HOMEBREW: Final = "homebrew"
_PIECES: Final = {"everyone": "rule for everyone", "damage_types": "damage type"}


@dataclass(frozen=True)
class _Listed:
    """The value of a name in a list of names, such as `damage_types`."""


def settings_of(rules: HouseRules | None) -> Settings:
    return dict(_settings((), rules.written if rules else {}))


def _settings(path: Path, written: Any) -> Iterator[tuple[Path, Any]]:
    is_homebrew = path[:1] == (_HOMEBREW,)
    holds_several = len(path) <= 1 + is_homebrew
    if isinstance(written, list):
        yield from (((*path, snake_case(name)), _Listed()) for name in written)
    elif isinstance(written, dict) and holds_several:
        for key, member in written.items():
            yield from _settings((*path, snake_case(key)), member)
    elif written is not None:
        yield path, written


def as_json(settings: Settings) -> dict[str, Any]:
    rules: dict[str, Any] = {}
    for (*parents, name), value in settings.items():
        is_listed, holder = isinstance(value, _Listed), rules
        for key in parents[: -1 if is_listed else None]:
            holder = holder.setdefault(key, {})
        if is_listed:
            holder.setdefault(parents[-1], []).append(name)
        else:
            holder[name] = value
    return rules


def differences(before: Settings, after: Settings) -> Settings:
    paths = {**before, **after}
    return {path: after.get(path) for path in paths if before.get(path) != after.get(path)}


def changed(settings: Settings, changes: Settings) -> Settings:
    return {path: value for path, value in {**settings, **changes}.items() if value is not None}


def in_words(before: Settings, after: Settings) -> list[str]:
    return [
        _sentence(path, before.get(path), value)
        for path, value in differences(before, after).items()
    ]


def _sentence(path: Path, old: Any, new: Any) -> str:
    if path[0] != _HOMEBREW:
        words = form_words(HouseRules, path[0])
        what = " \u203a ".join([words.get("title") or _label(path[0]), *map(_label, path[1:])])
        if new is None:
            return f"{what}: back to the default."
        return f"{what}: {words.get('x-labels', {}).get(str(new)) or _value_text(new)}."
    kind, name = path[1], title(path[-1])
    if kind == "remove":
        return f"{name}: {'back in play' if new is None else 'out of play'}."
    verb = "removed" if new is None else "added" if old is None else "changed"
    return f"Homebrew {_PIECES.get(kind, kind.removesuffix('s'))} {name}: {verb}."


def _label(key: str) -> str:
    words = [
        word.upper() if word in ("ap", "dc", "vp", "fp", "sp") else word for word in key.split("_")
    ]
    text = " ".join(words).replace("armor", "armour").replace("defense", "defence")
    return text[:1].upper() + text[1:]


def _value_text(value: Any) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case str():
            return _label(value)
        case list():
            return f"({'; '.join(map(_value_text, value))})"
        case {"rows": rows, "by": by}:
            return f"Stamina/Body {', '.join(f'{one}/{other}' for one, other in rows)}, by {by}"
        case dict():
            given = ((key, part) for key, part in value.items() if part is not None)
            return ", ".join(f"{_label(k)} {_value_text(part)}" for k, part in given) or "unchanged"
    return json.dumps(value)
