"""The defender's side of an attack or a spell: what is on offer, the choice, and the roll."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Final, NamedTuple

from rulekeeper.core.effects.situation import Adjustments
from rulekeeper.core.errors import RefusedError
from rulekeeper.core.model.choices import Option, Value, canonical
from rulekeeper.core.model.costs import combined
from rulekeeper.core.model.events import Bonus, total_of
from rulekeeper.core.names import match, unknown
from rulekeeper.core.runtime.given import offered
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import costs, heroic_dice, rolls
from rulekeeper.shattered_wilds.rules.action import WildsAction, row_named
from rulekeeper.shattered_wilds.rules.pricing import affordable, take_reaction, using_in

NO_DEFENSE: Final = Option("none", {}, "No reaction")
_COVER_DEGREES: Final = ("none", "lesser", "standard", "greater")


@dataclass(slots=True)
class TargetPlan:
    """An attack or a spell as one of its targets meets it. Reactions fill in the last fields."""

    action: WildsAction
    target: Fighter
    label: str
    rule: str
    """What a refusal cites if a defence does not fit this kind of attack."""
    realm: str | None
    """What a Basic Attack is against; None for a Special Attack."""
    stats: tuple[str, ...]
    """What may resist a Special Attack."""
    is_ranged: bool
    cover: str | None
    cover_counts: bool = True
    """False where the attacker's roll has a modifier of its own for the cover."""
    covered_by: Fighter | None = None
    flanks: tuple[Bonus, ...] = ()
    defense: rolls.Roll | None = None
    """None for a target that does not resist."""

    @property
    def defended(self) -> rolls.Roll:
        assert self.defense is not None
        return self.defense

    @property
    def cover_in_force(self) -> str:
        """The degree of cover, once the attacker's effects have changed it."""
        usual = _COVER_DEGREES.index(self.cover or "none")
        degree = self.action.adjustments.figure("cover", usual)
        return _COVER_DEGREES[max(0, min(degree, len(_COVER_DEGREES) - 1))]

    def cover_bonuses(self, side: str) -> list[Bonus]:
        """What cover adds to the `attack` or `defense` roll. The edition says which it is."""
        cover = self.action.fight.game.edition.cover
        if not (
            self.is_ranged and self.cover_counts and side == cover.side and self.realm == "body"
        ):
            return []
        bonuses, worth = [], cover.modifiers.get(self.cover or "none", 0)
        if self.covered_by:
            bonuses.append(("Greater Cover-Up", worth, "feat.greater_cover_up"))
        elif worth:
            bonuses.append((f"{self.cover} cover", worth, "attack.cover"))
        change = cover.modifiers.get(self.cover_in_force, 0) - worth
        return bonuses + self.action.adjustments.as_bonus("cover", change)


class _Stacked(NamedTuple):
    """Two defences at once, as tags see them."""

    names: frozenset[str]
    traits: frozenset[str]


def _fits(plan: TargetPlan, row: ActionRow) -> bool:
    if row.needs == "shield" and not plan.target.sheet.shield:
        return False
    if row.needs == "cover" and not (plan.is_ranged and plan.cover_in_force != "none"):
        return False
    return plan.realm in row.guards


def _validate_defense(plan: TargetPlan, row: ActionRow) -> None:
    fight, target = plan.action.fight, plan.target
    if _fits(plan, row):
        costs.validate_use(fight, target, row, row.traits, row.cost, row.label)
    elif plan.realm not in row.guards:
        detail = f"{row.label} does not defend against this {plan.label}"
        fight.add_refusal("not_allowed", row.rule if plan.realm == "body" else plan.rule, detail)
    elif row.needs == "shield":
        detail = f"{row.label} needs a shield; {target.label} has none equipped"
        fight.add_refusal("needs_equipment", row.rule, detail)
    else:
        fight.add_refusal("not_allowed", row.rule, f"{row.label} needs a ranged attack and cover")


def _validate_pair(plan: TargetPlan, rows: Sequence[ActionRow]) -> None:
    fight, first, second = plan.action.fight, rows[0], rows[1]
    if not fight.game.edition.defenses_stack:
        fight.add_refusal("not_allowed", "defense.stacking", "One defence reaction meets an attack")
    elif len(rows) > 2 or bool(first.stat) == bool(second.stat):
        fight.add_refusal("not_allowed", "defense.stacking", "Only Shield Block stacks, and once")
    else:
        both, what = combined(first.cost, second.cost), f"{first.label} with {second.label}"
        costs.validate_cost(fight, plan.target, both, what, second.rule)


def _refusal(plan: TargetPlan, value: Value) -> RefusedError:
    """Why an answer that the command gives is not on offer."""
    fight, rows = plan.action.fight, []
    for written in map(str, value if isinstance(value, tuple) else (value,)):
        name = match(written, fight.game.defense_names)
        if name is None:
            known = ("none", *(row.name for row in fight.game.defenses))
            return RefusedError("not_allowed", "attack.basic", unknown("defense", written, known))
        rows.append(row_named(fight, name))
    for row in rows:
        _validate_defense(plan, row)
    if len(rows) > 1:
        _validate_pair(plan, rows)
    refusal = fight.take_refusal()
    assert refusal is not None
    return refusal.as_error()


def _reacting(who: Fighter, realm: str, rows: Sequence[ActionRow]) -> tuple[str, list[Bonus]]:
    """The stat that these reactions defend with, and what they add to it."""
    stat, extras, shield = realm, [], who.sheet.shield
    for row in rows:
        stat = row.stat or stat
        extras += rolls.own_bonus(row)
        if shield and row.needs == "shield":
            extras.append((shield.label, shield.shield, row.rule))
    return stat, extras


def _bonuses(plan: TargetPlan, rows: Sequence[ActionRow]) -> tuple[tuple[str, ...], list[Bonus]]:
    """The stats that the defence may roll, and its modifiers before effects."""
    who, realm = plan.target, plan.realm
    if realm is None:
        best = rolls.best_stat(who, plan.stats)
        return plan.stats, rolls.stat_bonuses(who, best, "attack.special")
    stat, extras = _reacting(who, realm, rows)
    worn = who.sheet.armor if realm == "body" else ()
    rule = "armor.layers" if len(worn) > 1 else "armor.defense"
    if len(worn) > 1 and not plan.action.fight.game.house.armor_stacks:
        worn = (max(worn, key=lambda item: item.armor),)
    extras += [(item.label, item.armor, rule) for item in worn]
    return (stat,), rolls.stat_bonuses(who, stat, "attack.basic") + extras


def _offers(plan: TargetPlan) -> Iterator[tuple[ActionRow, ...]]:
    """The defences that the target can take, alone and in pairs."""
    fight = plan.action.fight
    found = [affordable(fight, plan.target, r) for r in fight.game.defenses if _fits(plan, r)]
    rows = [each[0] for each in found if each]
    yield from zip(rows)
    for pair in combinations(rows, 2) if fight.game.edition.defenses_stack else ():
        _validate_pair(plan, pair)
        if fight.take_refusal() is None:
            yield pair


def _option(target: Fighter, realm: str, rows: Sequence[ActionRow]) -> Option:
    stat, extras = _reacting(target, realm, rows)
    gain = target.sheet.value(stat) + total_of(extras) - target.sheet.stats[realm]
    if len(rows) == 1:
        return Option(rows[0].name, rows[0].cost, rows[0].as_option.text, gain)
    first, second = rows
    cost, text = combined(first.cost, second.cost), f"{first.label} and {second.label}"
    return Option(canonical((first.name, second.name)), cost, text, gain)


def defend(plan: TargetPlan) -> rolls.Roll:
    """Has the target choose and pay for a defence, and puts its roll together."""
    action, fight, target = plan.action, plan.action.fight, plan.target
    options, offers = [NO_DEFENSE], {}
    for offer in _offers(plan) if plan.realm else ():
        options.append(_option(target, plan.realm or "", offer))
        offers[options[-1].value] = offer
    if (given := fight.given_answer(target, "defense")) and not offered(given.value, options):
        raise _refusal(plan, given.value)
    answer = fight.decide(target, "defense", options, "against", action, about=plan)
    rows = [fight.game.actions[row.name] for row in offers.get(answer.value, ())]
    using, granted = using_in(fight, target, answer, rows), Adjustments()
    for row in rows:
        granted.bonuses += take_reaction(fight, target, row, using, action.actor).bonuses
    reaction: ActionRow | _Stacked | None = rows[0] if rows else None
    if len(rows) > 1:
        fight.cite("defense.stacking")
        reaction = _Stacked(rows[0].names | rows[1].names, rows[0].traits | rows[1].traits)
    stats, bonuses = _bonuses(plan, rows)
    bonuses += plan.cover_bonuses("defense")
    dice = heroic_dice.buy_for_reaction(fight, target, answer, using, stats[0], active=False)
    gm = action.command.defense_modifier + answer.modifier
    kinds = ("attack_defense", "body_defense") if plan.realm == "body" else ("attack_defense",)
    occasion = rolls.Occasion(stats, kinds, action.actor, reaction, action, using, granted)
    return rolls.prepare_roll(
        fight, target, "defense", bonuses, occasion, active=False, gm=gm, dice=dice
    )
