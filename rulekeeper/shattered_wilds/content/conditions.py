"""The conditions of both editions, and Exhaustion, as effects.

Row order sets the order of a roll's modifiers, and which condition a refusal names.
"""

from dataclasses import replace
from typing import Any, Final

from rulekeeper.core.model.effects import Effect, Source, any_of, none_of
from rulekeeper.core.model.rules import Origin
from rulekeeper.core.operations import on, operation
from rulekeeper.shattered_wilds.content.magic import MAGIC_CONDITIONS
from rulekeeper.shattered_wilds.model.edition import ConditionRow, words
from rulekeeper.shattered_wilds.model.state import FATAL_EXHAUSTION

FIRST_PENALISED_EXHAUSTION: Final = 3


def _row(name: str, origin: Origin, summary: str, *effects: Effect, **fields: Any) -> ConditionRow:
    return ConditionRow(
        name=name, origin=origin, summary=summary, effects=effects, reserves_name=True, **fields
    )


def _blocks(trait: str) -> Effect:
    return on("always", block=trait)


# fmt: off
CONDITIONS_2025_07: Final = {row.name: row for row in (
    _row("incapacitated", "book", "VP, FP or SP is at 0. Only Heroic Relentlessness is possible.",
         _blocks("any"), derived=True, implies=words("prone immobilized unconscious")),
    _row("unconscious", "book", "No actions or reactions.", _blocks("any")),
    _row("immobilized", "author", "No movement but Escape and Drag Grappler, and -3 to attacks.",
         _blocks("movement"), on("roll", "roll:attack", bonus=-3), ends_with_source=True),
    _row("prone", "author", "No movement but Get Up and Escape.", _blocks("movement")),
    _row("blinded", "book", "-6 to attacks and to checks that need sight, and -3 to Body defence.",
         on("roll", any_of("roll:attack", "roll:sight"), none_of("roll:cast"), bonus=-6),
         on("roll", "roll:body_defense", bonus=-3)),
    _row("distracted", "book", "No Concentrate actions.", _blocks("concentrate")),
    _row("distraught", "book", "No Channel actions.", _blocks("channel")),
    _row("off_guard", "author", "-3 to Body defence.", on("roll", "roll:body_defense", bonus=-3)),
    _row("silenced", "author", "No Taunt, Inspire or Distract.", _blocks("speech")),
    *MAGIC_CONDITIONS,
)}
_OLD: Final = CONDITIONS_2025_07

CONDITIONS_2026_02: Final = _OLD | {row.name: row for row in (
    replace(_OLD["immobilized"], effects=(*_OLD["immobilized"].effects, _blocks("evasion")),
            summary="No movement but Drag Grappler, no Dodge or Take Cover, and -3 to attacks."),
    replace(_OLD["prone"], summary="No movement."),
    replace(_OLD["silenced"], origin="assumed",
            summary="Nothing that needs speech, such as Taunt, Inspire or Demoralize."),
    _row("blessed", "author",
         "The Luck die is free, and Frightened is kept off. It fades each turn.",
         on("action", "action:luck", set={"heroism": 0}), on("always", prevent="frightened"),
         ranked=True, fades=True, helpful=True),
    _row("frightened", "author",
         "-3 to active checks, and a blessing gives a free Dispel in place of Blessed. It fades "
         "each turn unless intensified.",
         on("roll", "roll:active", bonus=-3), on("always", prevent="blessed"),
         ranked=True, fades=True),
    _row("inspired", "author", "Adds its rank to one attack or defence of the bearer's choice.",
         on("roll", any_of("roll:attack", "roll:attack_defense"), ask=True, name="inspiration",
            do=(operation(bonus=1, per="rank"), operation(clear="inspired"))),
         ranked=True),
)}
# fmt: on

EXHAUSTION: Final = {
    level: Source(
        "rule",
        "exhaustion",
        "Exhaustion",
        "consequence.exhaustion",
        (on("roll", bonus=-(2 ** (level - FIRST_PENALISED_EXHAUSTION))),),
    )
    for level in range(FIRST_PENALISED_EXHAUSTION, FATAL_EXHAUSTION + 1)
}
"""The penalty to every roll, by level of Exhaustion."""
