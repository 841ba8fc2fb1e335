"""The conditions that feats give."""

from typing import Final

from rulekeeper.core.model.effects import any_of
from rulekeeper.core.operations import on, operation
from rulekeeper.shattered_wilds.actions.feats import rage
from rulekeeper.shattered_wilds.model.edition import ConditionRow
from rulekeeper.shattered_wilds.model.feats import ANY_STRIKE

_NEAR: Final = "within:6"

# fmt: off
STATUSES: Final = {row.name: row for row in (
    ConditionRow(
        name="enraged", feat="rage", origin="author", ranked=True, helpful=True,
        summary="Adds its rank to attacks on Body, and each takes 1 off the rank. No Concentrate "
                "actions, and FP stays above 0. It ends with a turn that has no Basic Attack.",
        effects=(
            on("roll", "roll:attack", any_of("weapon:melee", "weapon:missile"),
               do=(operation(bonus=1, per="rank"), operation(change_rank={"enraged": -1}))),
            on("always", block="concentrate"),
            on("take_damage", "pool:fp", set={"damage": 0}),
            on("result", "action:basic_attack", call=rage.note_attack),
            on("turn_end", call=rage.end_if_idle),
            on("down", clear="enraged"),
            on("encounter_end", clear="enraged"),
        )),
    ConditionRow(
        name="honed", feat="weapon_honing", origin="author", lasts="removed",
        summary="+1 to Strike with the weapon whose id is its `parameter`, for the day.",
        effects=(
            on("roll", ANY_STRIKE, "weapon:parameter", bonus=1),
            on("rest", "rest:long", clear="honed"),
        )),
    ConditionRow(
        name="sensing", feat="blind_sense", origin="author",
        summary="Locates creatures within 6 hexes without sight, with +6 against their stealth.",
        effects=(
            on("roll", any_of("against:hide", "against:sneak"), _NEAR, bonus=6),
            on("roll", "self:blinded", any_of("roll:attack", "roll:sight"), _NEAR, bonus=6),
            on("roll", "self:blinded", "roll:body_defense", _NEAR, bonus=3),
            on("turn_start", clear="sensing"),
            on("encounter_end", clear="sensing"),
        )),
)}
# fmt: on
