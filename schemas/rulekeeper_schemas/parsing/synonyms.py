"""The everyday words for commands."""

from collections.abc import Iterator
from itertools import product
from typing import Any, Final, NamedTuple


class Verb(NamedTuple):
    type: str
    fields: tuple[tuple[str, Any], ...] = ()
    """What the verb itself says, as `punch` does of the weapon."""
    sense: str = ""
    """What no field holds: `shoot`, `remove`, `set`, `swap`, `self`, `item`, `to` or `from`."""


def spelt(*choices: str) -> tuple[str, ...]:
    """`spelt("end|stop", "fight")` gives `end fight` and `stop fight`."""
    return tuple(" ".join(filter(None, w)) for w in product(*(c.split("|") for c in choices)))


def _each(types: str, sense: str = "", **fields: Any) -> Iterator[Verb]:
    return (Verb(name, tuple(fields.items()), sense) for name in types.split())


FIGHT: Final = ("combat", "fight", "battle", "encounter")
_FIGHT: Final = "|".join(FIGHT)
_ROWS: Final = (
    (
        spelt("attack|atk|att|hit|strike|stab|slash|swing|whack|smack|roll attack"),
        _each("strike hit"),
    ),
    (spelt("shoot|shot|fire"), _each("strike hit", "shoot")),
    (spelt("throw|hurl"), _each("strike", thrown=True)),
    (spelt("punch|kick"), _each("strike", weapon="unarmed")),
    (spelt("punch|kick"), [Verb("hit", (("with", "unarmed"),))]),
    (spelt("shield bash"), _each("strike", weapon="shield_bash")),
    (spelt("push"), _each("shove")),
    (spelt("grab"), _each("grapple")),
    (spelt("block"), _each("parry")),
    (spelt("move|go|walk|mv|get|head"), _each("stride move")),
    (spelt("run|stride|step"), _each("move")),
    (spelt("step"), _each("side_step")),
    (spelt("approach|close in on|advance on"), _each("stride move", "to")),
    (spelt("flee|retreat|back away|back off"), _each("stride move", "from")),
    (spelt("put|teleport"), _each("place")),
    (spelt("open"), _each("door", open=True)),
    (spelt("close|shut"), _each("door", open=False)),
    (spelt("lock"), _each("door", locked=True)),
    (spelt("unlock"), _each("door", locked=False)),
    (spelt("stand", "|up"), _each("get_up")),
    (spelt("draw|equip|wield"), _each("unsheathe")),
    (spelt("ready"), _each("unsheathe", "item")),
    (spelt("take aim"), _each("aim")),
    (spelt("put away|stow|unequip"), _each("sheathe")),
    (spelt("swap|switch"), _each("unsheathe pick_up", "swap")),
    (spelt("hand|hand over|pass"), _each("give")),
    (spelt("pick up|loot|grab|get"), _each("take")),
    (spelt("prepare|ready"), _each("prepare_action")),
    (spelt("trigger"), _each("trigger_prepared")),
    (spelt("roll|make|test"), _each("check")),
    (spelt("deal|dmg|hurt"), _each("damage")),
    (spelt("take"), _each("damage", "self")),
    (spelt("heal|restore"), _each("adjust")),
    (spelt("set"), _each("adjust", "set")),
    (spelt("reveal"), _each("adjust", set={"withheld": False})),
    (spelt("withhold"), _each("adjust", set={"withheld": True})),
    (spelt("add|make"), _each("conditions")),
    (spelt("remove|clear|cure|end"), _each("conditions", "remove")),
    (spelt("is|are|am|", "not|no longer"), _each("conditions", "remove")),
    (spelt("isnt|arent"), _each("conditions", "remove")),
    (spelt("add|spawn"), _each("join")),
    (spelt("remove|clear|clear away|delete"), _each("leave", "remove")),
    (spelt("|take|take a", "rest"), _each("rest")),
    (spelt("|take|take a", "short rest"), (*_each("rest", kind="short"), *_each("rest", days=0))),
    (spelt("|take|take a", "long rest"), (*_each("rest", kind="long"), *_each("rest", days=1))),
    (spelt("roll|check", "morale"), _each("morale")),
    (spelt("end|done|next|pass|skip|finish|eot"), _each("end_turn")),
    (spelt("start|initiative|init"), _each("start_encounter")),
    (spelt("roll|roll for", "initiative|init"), _each("start_encounter")),
    (spelt("start|begin|new", "|the|a", _FIGHT), _each("start_encounter")),
    (spelt("end|stop|finish", "|the|of", _FIGHT), _each("end_encounter")),
    (spelt(_FIGHT, "over|is over|ends"), _each("end_encounter")),
)
SYNONYMS: Final = [(verb, spellings) for spellings, verbs in _ROWS for verb in verbs]
"""A game has those whose command and fields it has. Of a word's meanings, the rest tells which."""

LEAD_INS: Final = spelt("take a|make a|make an|roll to|roll an") + spelt(
    "ok|okay|so|now|please|also|and|the|lets|just|first|next|finally|use|do|a|an|to"
)
AFTER_SUBJECT: Final = (
    *spelt("will|ill|am|is|are|gonna|all|each|use"),
    *spelt("want|wants|try|tries|attempt|attempts|going|would like", "to"),
)
"""Words that may come before a verb, and add nothing to it."""
SPEAKER: Final = ("i", "ill", "im")
STAT_NAMES: Final = {
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "int": "intelligence",
    "wis": "wisdom",
    "cha": "charisma",
    "div": "divinity",
    "fow": "force of will",
}
