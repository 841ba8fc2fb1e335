"""The actions and reactions that feats give."""

from dataclasses import replace
from typing import Any, Final

from rulekeeper.core.model.effects import Predicate, none_of
from rulekeeper.core.model.shapes import MAX_COMBATANTS
from rulekeeper.core.operations import on, operation
from rulekeeper.shattered_wilds.actions.feats import authority, rage, sweep, upkeep
from rulekeeper.shattered_wilds.actions.plain import Plain
from rulekeeper.shattered_wilds.content.feats import FEATS
from rulekeeper.shattered_wilds.model.edition import ActionRow, words

RAGE_BONUS: Final = 6
_NO_ENCOUNTER: Final = none_of("during:encounter")


def _action(name: str, *when: Predicate, kind: Any = "miscellaneous", **fields: Any) -> ActionRow:
    feat, when = FEATS[name], (f"feat:{name}", *when)
    fields |= {"origin": feat.origin, "summary": feat.summary, "feat": name}
    return ActionRow(name=name, kind=kind, by_use=kind != "reaction", when=when, **fields)


# fmt: off
FEAT_ACTIONS: Final = {row.name: row for row in (
    _action("sweep_attack", kind="attack", like="strike", handler=sweep.Sweep,
            cost={"ap": 3, "fp": 1}, traits=words("melee"), pool="vp", amount=1,
            targets=MAX_COMBATANTS),
    _action("rage", none_of("self:enraged"), handler=Plain, cost={"ap": 1, "sp": 1},
            effects=(on("result", do=(operation(call=rage.drain_focus),
                                      operation(inflict="enraged", rank=RAGE_BONUS))),)),
    _action("exert_authority", handler=authority.ExertAuthority, cost={"ap": 1, "sp": 1},
            traits=words("speech")),
    _action("blind_sense", handler=Plain, cost={"ap": 1, "sp": 2},
            effects=(on("result", inflict="sensing", turns=1),)),
    _action("weapon_honing", _NO_ENCOUNTER, handler=upkeep.Hone, cost={"sp": 1}),
    _action("tribal_endurance", handler=upkeep.Endure, cost={"heroism": 1},
            traits=words("anytime")),
    _action("greater_cover_up", kind="reaction", cost={"ap": 1}),
    _action("inspiring_performance", kind="reaction", cost={"ap": 1, "sp": 1},
            traits=words("speech"), bonus=1),
)}
# fmt: on

_ENDURANCE: Final = FEAT_ACTIONS["tribal_endurance"]
FEAT_ACTIONS_2025_07: Final = FEAT_ACTIONS | {
    _ENDURANCE.name: replace(_ENDURANCE, when=(*_ENDURANCE.when, _NO_ENCOUNTER))
}
