"""Which components a caster has, and which of them a spell is cast with."""

from typing import Final, NamedTuple

from rulekeeper.core.effects.requirements import blocker
from rulekeeper.core.errors import RefusalCode, invalid
from rulekeeper.core.model.effects import Source
from rulekeeper.core.model.events import Bonus
from rulekeeper.core.names import match, title, unknown
from rulekeeper.shattered_wilds.model import equipment
from rulekeeper.shattered_wilds.model.equipment import ComponentKind, Item
from rulekeeper.shattered_wilds.model.fight import WildsFight, WildsGame
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules.action import WildsAction

_BARE: Final[dict[str, ComponentKind]] = {"basic_gesturing": "somatic", "basic_chanting": "verbal"}
_BARE_BONUS: Final = 1
_KIND_OF_FEAT: Final[dict[str, ComponentKind]] = {
    "tool_assisted_casting": "somatic",
    "focal_connection": "focal",
    "lyric_resonance": "verbal",
}
TRAIT_OF: Final = {"verbal": "speech", "focal": "channel"}


class Usable(NamedTuple):
    name: str
    label: str
    kind: ComponentKind
    bonus: int
    sp: int = 0
    rule: str = "cast.components"
    item: Item | None = None

    @property
    def as_bonus(self) -> Bonus:
        return self.label, self.bonus, self.rule


def _as_component(game: WildsGame, item: Item) -> Usable | None:
    listed = game.gear.get(match(item.name, game.gear) or "")
    component = item.component or (listed.component if listed else None)
    if component is None:
        return None
    return Usable(
        item.id or item.name, item.label, component.kind, component.bonus, component.sp, item=item
    )


def owned(game: WildsGame, caster: Fighter) -> list[Usable]:
    """The bare ones of its class, and the equipped items of a kind that it may use.

    A caster with none of the three component feats is an Arcanist.
    """
    known: dict[object, list[Usable]] = caster.sheet.components
    if game not in known:
        known[game] = _list_owned(game, caster)
    return known[game]


def _list_owned(game: WildsGame, caster: Fighter) -> list[Usable]:
    feats = {kind: feat for feat, kind in _KIND_OF_FEAT.items() if caster.has_feat(feat)}
    found = [
        Usable(name, title(name), kind, _BARE_BONUS)
        for name, kind in _BARE.items()
        if kind in feats or not feats
    ]
    for item in caster.equipment:
        component = _as_component(game, item) if item.equipped else None
        if component is None:
            continue
        if component.kind in feats:
            found.append(component._replace(rule=f"feat.{feats[component.kind]}"))
        elif game.house.spell_components == "any" or (component.kind == "focal" and not feats):
            found.append(component)
    return found


def _barred_by(fight: WildsFight, caster: Fighter, component: Usable) -> Source | None:
    if component.kind == "somatic":
        is_held = "immobilized" in caster.status
        return fight.game.conditions["immobilized"].source if is_held else None
    return blocker(fight, caster, (TRAIT_OF[component.kind],), ("incapacitated", "unconscious"))


def _refuse_if_barred(action: WildsAction, component: Usable) -> None:
    if source := _barred_by(action.fight, action.actor, component):
        detail = f"{action.actor.label} is {source.label}, which rules out {component.label}"
        action.fight.add_refusal("blocked_by_condition", source.rule, detail)


def choose(action: WildsAction, *, spare: int) -> list[Usable]:
    """`spare` is what the caster can give for a focus. After a refusal there may be none."""
    fight, caster, names = action.fight, action.actor, action.command.components
    own = owned(fight.game, caster)
    chosen = _best(action, own, spare) if names is None else _named(action, own, names)
    for component in chosen:
        _refuse_if_barred(action, component)
    if not (chosen or names) and fight.game.house.spell_needs_component:
        lack = "has none equipped" if names is None else "names none"
        detail = f"A spell needs a component, and {caster.label} {lack}"
        fight.add_refusal("needs_equipment", "cast.no_component", detail)
    return chosen


def _best(action: WildsAction, own: list[Usable], spare: int) -> list[Usable]:
    """The best of each kind. A focus takes a last point only when there is nothing else."""
    usable = [each for each in own if not _barred_by(action.fight, action.actor, each)]
    best: dict[str, Usable] = {}
    for each in sorted(usable, key=lambda each: (-each.bonus, each.sp)):
        if not each.sp or each.sp < spare:
            best.setdefault(each.kind, each)
    if best or not action.fight.game.house.spell_needs_component:
        return [each for each in own if best.get(each.kind) is each]
    # The cheapest, so that a refusal can say what is in its way.
    return sorted(usable or own, key=lambda each: each.sp)[:1]


def _named(action: WildsAction, own: list[Usable], names: tuple[str, ...]) -> list[Usable]:
    fight, caster = action.fight, action.actor
    chosen: dict[str, Usable] = {}
    for index, name in enumerate(names):
        item = equipment.find(caster.equipment, name)
        key = item.id if item else match(name, _BARE)
        if key is None:
            known = (*_BARE, *(each.id or "" for each in caster.equipment))
            fight.add_refusal(
                "needs_equipment", "cast.components", unknown("component", name, known)
            )
        elif (component := next((each for each in own if each.name == key), None)) is None:
            fight.add_refusal(*_why_not(fight.game, caster, item, key))
        elif chosen.setdefault(component.kind, component) != component:
            raise invalid(
                f"A spell has one {component.kind} component, and this is a second.",
                "components",
                index,
            )
    return list(chosen.values())


def _why_not(
    game: WildsGame, caster: Fighter, item: Item | None, key: str
) -> tuple[RefusalCode, str, str]:
    if item and not (item.equipped and _as_component(game, item)):
        lack = "is no spell component" if item.equipped else "is not equipped"
        return "needs_equipment", "cast.components", f"{caster.label}'s {item.label} {lack}"
    detail = f"{caster.label}'s class does not cast with {item.label if item else title(key)}"
    return "not_allowed", "cast.class_components", detail
