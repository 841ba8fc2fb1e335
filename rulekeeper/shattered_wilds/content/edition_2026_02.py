"""Edition 2026-02, the author's release 0.2.15: only what differs from 2025-07."""

from dataclasses import replace
from typing import Any

from rulekeeper.core.model.rules import Rule, by_id
from rulekeeper.shattered_wilds.actions import attack_kinds, support
from rulekeeper.shattered_wilds.actions.feats.upkeep import Calm
from rulekeeper.shattered_wilds.content.conditions import CONDITIONS_2026_02
from rulekeeper.shattered_wilds.content.edition_2025_07 import EDITION_2025_07 as BASE
from rulekeeper.shattered_wilds.content.feats import FEATS
from rulekeeper.shattered_wilds.content.feats.actions import FEAT_ACTIONS
from rulekeeper.shattered_wilds.content.feats.statuses import STATUSES
from rulekeeper.shattered_wilds.content.gear import by_name, weapon
from rulekeeper.shattered_wilds.content.map_rules import MAP_RULES_2026_02
from rulekeeper.shattered_wilds.model.edition import ActionRow, Cover, words
from rulekeeper.shattered_wilds.model.equipment import Item


def _changed(name: str, **changes: Any) -> ActionRow:
    return replace(BASE.actions[name], origin="author", **changes)


def _passive(name: str, **changes: Any) -> ActionRow:
    summary = f"{BASE.actions[name].summary} The check is passive."
    return _changed(name, passive=True, summary=summary, **changes)


def _not_movement(name: str, traits: str = "") -> ActionRow:
    summary = f"{BASE.actions[name].summary} It is not movement."
    return _changed(name, kind="miscellaneous", traits=words(traits), summary=summary)


def _added(**fields: Any) -> ActionRow:
    return ActionRow(origin="author", **fields)


_GONE = words(
    "magic.borrowed "
    "action.ride_mount action.distract mount.movement focus.while_distracted inspire.points"
)
_CHANNEL = words("channel")

# fmt: off
_ACTIONS = (
    _changed("stun", pool="vp",
             summary="A melee Basic Attack for Off Guard, and 1 VP for each Shift."),
    _changed("focused_strike", traits=words("concentrate melee"), summary="A melee Strike at +3."),
    _changed("shove", shift_buys="prone",
             summary="A melee attack on Stance that pushes one hex; a Shift can buy Prone."),
    _changed("charge", pays_attack_ap=True,
             summary="Move up to Movement + 1 in a line, then pay for and make a melee attack "
                     "with Muscles for STR. A Shove gains +3."),
    _changed("opportunity_attack", attacks=("strike", "stun", "focused_strike", "feint"),
             summary="A melee Basic Attack or a Feint, at its own cost, on a foe who "
                     "concentrates or moves off."),
    _passive("run"),
    _not_movement("get_up"),
    _not_movement("escape"),
    _not_movement("hide", traits="concentrate"),
    _passive("shrug_off"),
    _changed("taunt", cost={"ap": 1, "sp": 1}, stat="presence",
             summary="Presence against Resolve draws a melee attack onto oneself."),
    _passive("catch_breath", cost={"ap": 1, "fp": 1}),
    _changed("focus", cost={"ap": 1, "sp": 1}, stat="tenacity", passive=True, traits=words(""),
             despite=words(""),
             summary="Passive Tenacity at DC 20 restores 1 FP. Distracted ends either way."),
    _changed("inspire", handler=support.InspireBonus, cost={"ap": 2, "sp": 1}, stat="empathy",
             pool="", amount=3, inflicts="inspired",
             summary="Empathy at DC 20, at -3 if unseen and -6 for each further ally, leaves them "
                     "Inspired: +3, and +3 for each Shift."),
    _changed("heroic_relentlessness", dc=20, traits=_CHANNEL,
             summary="When Incapacitated, FOW at DC 20 brings VP, FP and SP to at least 1."),
    _changed("extra", traits=_CHANNEL),
    _changed("luck", traits=_CHANNEL),
    _added(name="calm", kind="miscellaneous", handler=Calm, cost={"ap": 1, "vp": 1},
           stat="resolve", dc=20, passive=True, pool="sp", amount=1, clears="distraught",
           summary="Passive Resolve at DC 20 restores 1 SP. Distraught ends either way."),
    _added(name="demoralize", kind="attack", handler=attack_kinds.VerbalAttack, cost={"ap": 1},
           traits=words("speech"), stat="speechcraft", against=("resolve",), pool="sp",
           inflicts="distraught",
           summary="Speechcraft against Resolve for Distraught, and 1 SP for each Shift."),
    _added(name="aim", kind="miscellaneous", handler=support.Aim, cost={"ap": 1, "fp": 1},
           traits=words("concentrate"), stat="finesse",
           summary="A ranged attack on the target, if it comes next this turn, may roll Finesse "
                   "and has one range increment fewer."),
    _added(name="steel_conviction", kind="reaction", cost={"ap": 1}, traits=words("concentrate"),
           guards=words("mind soul"), stat="resolve", bonus=3,
           summary="Defend with Resolve + 3 in place of Mind or Soul."),
    _added(name="karmic_resistance", kind="reaction", cost={"heroism": 1}, traits=_CHANNEL,
           stat="karma",
           summary="After losing as the passive side, roll Karma against that total."),
    _added(name="write_history", kind="miscellaneous", handler=support.WriteHistory,
           stat="serendipity", summary="Pay Heroism and check Serendipity, both as the GM sets."),
    _added(name="dispel", kind="miscellaneous", handler=support.Dispel, cost={"ap": 1, "fp": 1},
           stat="discipline", passive=True, clears="frightened",
           summary="Passive Discipline, at +3 unless intensified, against DC + rank ends "
                   "Frightened."),
)

_RULES = (
    Rule("check.crit", "author", "Among all the dice, any 12 adds 6 and any pair adds 6.",
         ("crit_dice",)),
    Rule("check.passive", "author",
         "A passive check holds on a tie, never fails outright, and earns Shifts."),
    Rule("check.shifts", "author", "Shifts come at an excess of 6, 18, 36, 60 and so on.",
         ("shifts",)),
    Rule("attack.weapon", "author",
         "Heavy, thrown and unarmed attacks use STR; light and ranged ones use DEX."),
    Rule("attack.cover", "author", "Cover takes 1, 3 or 6 off a ranged attack on Body."),
    Rule("defense.stacking", "author", "One defence reaction meets an attack."),
    Rule("movement.allowance", "author",
         "Movement is 3 + Agility / 4, rounded down, at least 1. One hex is always possible."),
    Rule("karma.failure", "assumed", "If Karmic Resistance fails too, the first result stands.",
         ("failed_karma",)),
    Rule("demoralize.range", "assumed",
         "Demoralize carries 10 hexes, and has -3 for each further 10 begun.",
         ("demoralize_range",)),
    Rule("blessing.free_dispel", "assumed",
         "The free Dispel that a blessing gives the Frightened is rolled at once, in anyone's "
         "turn. It is lost if they cannot act, and left to the GM if the fear has no DC."),
)
# fmt: on

_GEAR = by_name(
    weapon("javelin", ("thrown", 2, 6)),
    weapon("hatchet", ("light_melee", 2, 1), ("thrown", 3, 3)),
    weapon("dagger", ("light_melee", 3, 1), ("thrown", 2, 3)),
    weapon("spear", ("heavy_melee", 4, 2), traits="polearm two_handed"),
    weapon("bow", ("ranged", 4, 8), traits="two_handed"),
    weapon("crossbow", ("ranged", 5, 8), traits="reload"),
    Item(name="small_shield", shield=3),
)

EDITION_2026_02 = replace(
    BASE,
    name="2026-02",
    actions={r.name: r for r in (*BASE.actions.values(), *_ACTIONS) if r.rule not in _GONE}
    | FEAT_ACTIONS,
    conditions=CONDITIONS_2026_02 | STATUSES,
    feats=FEATS,
    gear={**BASE.gear, **_GEAR},
    general_rules=by_id(
        (r for r in BASE.general_rules.values() if r.id not in _GONE), _RULES, MAP_RULES_2026_02
    ),
    shifts="widening",
    crit_dice="all",
    passive_earns_shifts=True,
    size_movement={},
    attack_stats={**BASE.attack_stats, "unarmed": ("str",)},
    cover=Cover("attack", {"lesser": -1, "standard": -3, "greater": -6}),
    defenses_stack=False,
    magic_cites=(),
    height_counts=True,
    stride_carries=True,
)
