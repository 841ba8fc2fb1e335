"""What a later release owes to a recorded reply.

Dice, choices, state and changes must be the same to the last key. Every other list keeps its length
and order, and every other object keeps its fields, but may gain more. An outcome may gain only null
fields. The catalogue and `options` may gain entries. Wording and an event's further citations are
free to move.
"""

from typing import Any, NamedTuple

WORDING = {
    *("text", "public_text", "summary", "public_summary", "detail", "description", "label"),
    *("assumptions", "warnings", "reaction_tactic", "turn_tactic", "version"),
}
CITATIONS = {"also", "origin"}
EXACT = {
    *("state", "combatant", "dice", "choices", "changes", "resume", "command"),
    *("cost", "damage", "wins", "downs"),
}
GROWING = {
    *("actions", "commands", "conditions", "decisions", "editions", "equipment", "house_rules"),
    *("options", "rules", "systems"),
}
ABSENT = "(absent)"


class Difference(NamedTuple):
    path: tuple
    then: Any
    now: Any

    def __str__(self):
        return f"/{'/'.join(map(str, self.path))}\n    was {self.then}\n    now {self.now}"


def promised(value, in_events=False):
    """A reply without the parts that are free to move."""
    if isinstance(value, list):
        return [promised(member, in_events) for member in value]
    if not isinstance(value, dict):
        return value
    return {
        key: member if key in EXACT else promised(member, in_events or key == "events")
        for key, member in value.items()
        if key not in WORDING and not (in_events and key in CITATIONS)
    }


def differences(then, now):
    return list(_compare(promised(then), promised(now), ()))


def _compare(then, now, path):
    if type(then) is not type(now):
        yield Difference(path, then, now)
    elif isinstance(then, dict):
        added = [key for key in now if key not in then and not _may_gain(path, now[key])]
        for key in (*then, *added):
            yield from _compare(then.get(key, ABSENT), now.get(key, ABSENT), (*path, key))
    elif isinstance(then, list) and path[0] in GROWING and EXACT.isdisjoint(path):
        entries = {_identity(entry): entry for entry in now}
        for entry in then:
            name = _identity(entry)
            yield from _compare(entry, entries.get(name, ABSENT), (*path, name))
    elif isinstance(then, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from _compare(*pair, (*path, index))
    elif isinstance(then, list):
        yield Difference(path, [m for m in then if m not in now] or then, _news(then, now))
    elif then != now:
        yield Difference(path, then, now)


def _news(then, now):
    return f"{len(now)} members for {len(then)}: {[m for m in now if m not in then] or now}"


def _may_gain(path, value):
    is_odds_of_conditions = path[:1] == ("conditions",) and not isinstance(path[-1], tuple)
    if is_odds_of_conditions or not EXACT.isdisjoint(path):
        return False
    return value is None or "outcome" not in path


def _identity(entry):
    """What tells an entry of a growing list from its neighbours."""
    if not isinstance(entry, dict):
        return (entry,)
    if isinstance(entry.get("command"), dict):
        return tuple(f"{key}={value}" for key, value in sorted(entry["command"].items()))
    return (next((entry[key] for key in ("id", "name", "key", "kind") if entry.get(key)), None),)
