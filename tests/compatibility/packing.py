"""A short form for recorded replies: rows in place of objects, and states as what changed."""

from tests.compatibility.comparing import promised

ROWS = {
    "events": ("type", "rule", "who", "other", "secret", "facts"),
    "changes": ("combatant", "field", "before", "after"),
    "modifiers": ("source", "value", "rule"),
    "paid": ("pool", "amount", "before", "after"),
}
USUAL_REPLY = {"status": "resolved", "prompt": None, "resume": None}
USUAL_RESULT = {"dice": {}, "choices": {}, "unused_dice": [], "unused_choices": []}
NOTHING = {"state": {"combatants": []}, "derived": {}}


def pack(reply, previous):
    """`previous` is the fight's last reply that had a state."""
    reply = promised(reply)
    if "state" in reply:
        reply["state"] = _patch(_by_id(previous["state"]), _by_id(reply["state"]))
        reply["derived"] = _patch(previous["derived"], reply["derived"])
        if reply["changes"] == _changes_in(reply["results"]):
            del reply["changes"]
        reply["results"] = [_unusual(result, USUAL_RESULT) for result in reply["results"]]
        reply = _unusual(reply, USUAL_REPLY)
    return _with_rows(reply, lambda columns, row: [row[column] for column in columns])


def unpack(packed, previous):
    reply = _with_rows(packed, lambda columns, row: dict(zip(columns, row, strict=True)))
    if "state" not in reply:
        return reply
    state = _patched(_by_id(previous["state"]), reply["state"])
    state["combatants"] = [state["combatants"][who] for who in state.pop("ids")]
    return {
        **USUAL_REPLY,
        "changes": _changes_in(reply["results"]),
        **reply,
        "state": state,
        "derived": _patched(previous["derived"], reply["derived"]),
        "results": [USUAL_RESULT | result for result in reply["results"]],
    }


def _changes_in(results):
    return [change for result in results for change in result["changes"]]


def _unusual(value, usual):
    return {key: member for key, member in value.items() if (key, member) not in usual.items()}


def _with_rows(value, convert, key=None):
    if isinstance(value, dict):
        return {name: _with_rows(member, convert, name) for name, member in value.items()}
    if not isinstance(value, list):
        return value
    members = [_with_rows(member, convert) for member in value]
    return [convert(ROWS[key], row) for row in members] if key in ROWS else members


def _by_id(state):
    combatants = {combatant["id"]: combatant for combatant in state["combatants"]}
    return {**state, "combatants": combatants, "ids": list(combatants)}


def _patch(before, after):
    """The keys that differ, at any depth. `-` lists those that are gone."""
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return after
    gone = [key for key in before if key not in after]
    changed = _unusual(after, before)
    patch = {key: _patch(before.get(key), value) for key, value in changed.items()}
    return patch | ({"-": gone} if gone else {})


def _patched(before, patch):
    if not (isinstance(before, dict) and isinstance(patch, dict)):
        return patch
    after = before | {key: _patched(before.get(key), value) for key, value in patch.items()}
    return {key: value for key, value in after.items() if key not in ("-", *patch.get("-", ()))}
