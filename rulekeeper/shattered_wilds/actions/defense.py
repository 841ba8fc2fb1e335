"""The defender's side of an attack: what is on offer, the choice, and the roll."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from rulekeeper.core.errors import RefusedError
from rulekeeper.core.model.choices import Option, Value, canonical
from rulekeeper.core.model.events import Bonus, total_of
from rulekeeper.core.runtime.given import offered
from rulekeeper.core.text.names import match, unknown
from rulekeeper.shattered_wilds.actions.context import ActionContext, row_named
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import costs, heroic_dice, rolls
from rulekeeper.shattered_wilds.rules.terms import affordable, take_reaction, using_in

NO_DEFENSE = Option("none", {}, "No reaction")
_COVER_DEGREES = ("none", "lesser", "standard", "greater")
Reactions = tuple[ActionRow, ...]


class _Stacked(NamedTuple):
    """Two defences at once, as tags see them."""

    names: frozenset[str]
    traits: frozenset[str]


@dataclass(slots=True)
class _Defense:
    """One way to meet an attack: with no reaction, with one, or with two that stack."""

    rows: Reactions
    reaction: ActionRow | _Stacked | None
    stats: tuple[str, ...]
    bonuses: list[Bonus]


_Choices = tuple[list[Option], dict[Value, _Defense]]
"""What the target is offered, and what each answer comes to."""


def realm_of(action: ActionContext) -> str | None:
    """What a Basic Attack is against; None for a Special Attack."""
    return None if action.attack.against else action.command.against or "body"


def cover_bonuses(action: ActionContext, side: str) -> list[Bonus]:
    cover, kind = action.fight.game.edition.cover, action.command.cover
    if action.magic_tags and kind != "lesser":
        # A spell has a modifier of its own for a target that is seen in part.
        return []
    if not (action.mode.ranged and side == cover.side and realm_of(action) == "body"):
        return []
    bonuses, worth = [], cover.modifiers.get(kind, 0)
    if action.covered_by:
        bonuses.append(("Greater Cover-Up", worth, "feat.greater_cover_up"))
    elif worth:
        bonuses.append((f"{kind} cover", worth, "attack.cover"))
    if action.adjustments:
        bonuses += action.adjustments.as_bonus(
            "cover", cover.modifiers.get(_cover(action), 0) - worth
        )
    return bonuses


def _cover(action: ActionContext) -> str:
    """The degree of cover, once the attacker's effects have changed it."""
    kind: str = action.command.cover or "none"
    if action.adjustments is None:
        return kind
    degree = action.adjustments.figure("cover", _COVER_DEGREES.index(kind))
    return _COVER_DEGREES[max(0, min(degree, len(_COVER_DEGREES) - 1))]


def _fits(action: ActionContext, row: ActionRow, realm: str | None) -> bool:
    if row.needs == "shield" and not action.target.sheet.shield:
        return False
    return realm in row.guards and (row.needs != "cover" or _has_cover(action))


def _has_cover(action: ActionContext) -> bool:
    return action.mode.ranged and _cover(action) != "none"


def _validate_defenses(action: ActionContext, rows: Sequence[ActionRow]) -> None:
    fight, target, realm = action.fight, action.target, realm_of(action)
    for row in rows:
        if _fits(action, row, realm):
            costs.validate_use(fight, target, row, row.traits, row.cost)
        elif realm not in row.guards:
            rule = "attack.spell" if realm and action.command.stat else "attack.special"
            detail = f"{row.label} does not defend against this {action.attack.label}"
            fight.add_refusal("not_allowed", row.rule if realm == "body" else rule, detail)
        elif row.needs == "shield":
            detail = f"{row.label} needs a shield; {target.label} has none equipped"
            fight.add_refusal("needs_equipment", row.rule, detail)
        else:
            fight.add_refusal(
                "not_allowed", row.rule, f"{row.label} needs a ranged attack and cover"
            )
    if len(rows) > 1:
        _validate_pair(action, rows)


def _validate_pair(action: ActionContext, rows: Sequence[ActionRow]) -> None:
    fight, first, second = action.fight, rows[0], rows[1]
    if not fight.game.edition.defenses_stack:
        fight.add_refusal("not_allowed", "defense.stacking", "One defence reaction meets an attack")
    elif len(rows) > 2 or bool(first.stat) == bool(second.stat):
        fight.add_refusal("not_allowed", "defense.stacking", "Only Shield Block stacks, and once")
    else:
        both, what = costs.combined(first.cost, second.cost), f"{first.label} with {second.label}"
        costs.validate_cost(fight, action.target, both, what, second.rule)


def _refusal(action: ActionContext, value: Value) -> RefusedError:
    fight = action.fight
    rows = []
    for written in value if isinstance(value, tuple) else (value,):
        name = match(str(written), fight.game.defense_names)
        if name is None:
            known = ("none", *(row.name for row in fight.game.defenses))
            return RefusedError(
                "not_allowed", "attack.basic", unknown("defense", str(written), known)
            )
        rows.append(row_named(fight, name))
    _validate_defenses(action, rows)
    refusal = fight.take_refusal()
    assert refusal is not None
    return refusal.as_error()


def _reacting(who: Fighter, realm: str, rows: Reactions) -> tuple[str, list[Bonus]]:
    """The stat that these reactions defend with, and what they add to it."""
    stat, extras, shield = realm, [], who.sheet.shield
    for row in rows:
        stat = row.stat or stat
        if row.bonus:
            extras.append((row.label, row.bonus, row.rule))
        if shield and row.needs == "shield":
            extras.append((shield.label, shield.shield, row.rule))
    return stat, extras


def _bonuses(
    action: ActionContext, realm: str | None, rows: Reactions
) -> tuple[tuple[str, ...], list[Bonus]]:
    """The stats that the defence may roll, and its modifiers but for cover."""
    target = action.target
    if realm is None:
        stats = action.attack.against
        return stats, rolls.stat_bonuses(target, rolls.best_stat(target, stats), "attack.special")
    stat, extras = _reacting(target, realm, rows)
    if realm == "body":
        worn = target.sheet.armor
        if len(worn) > 1:
            best = (max(worn, key=lambda item: item.armor),)
            counted = worn if action.fight.game.house.armor_stacks else best
            extras += [(item.label, item.armor, "armor.layers") for item in counted]
        elif worn:
            extras.append((worn[0].label, worn[0].armor, "armor.defense"))
    return (stat,), rolls.stat_bonuses(target, stat, "attack.basic") + extras


def _offers(action: ActionContext, realm: str | None) -> list[Reactions]:
    """The defences that the target can take, alone and in pairs."""
    fight, target = action.fight, action.target
    rows = [
        found[0]
        for row in fight.game.defenses
        if _fits(action, row, realm) and (found := affordable(fight, target, row))
    ]
    offers: list[Reactions] = [(row,) for row in rows]
    for pair in combinations(rows, 2) if fight.game.edition.defenses_stack else ():
        _validate_pair(action, pair)
        if fight.take_refusal() is None:
            offers.append(pair)
    return offers


def _option(target: Fighter, realm: str, rows: Reactions) -> Option:
    stat, extras = _reacting(target, realm, rows)
    gain = target.sheet.value(stat) + total_of(extras) - target.sheet.stats[realm]
    if len(rows) == 1:
        return Option(rows[0].name, rows[0].cost, rows[0].as_option.text, gain)
    first, second = rows
    cost, text = costs.combined(first.cost, second.cost), f"{first.label} and {second.label}"
    return Option(canonical((first.name, second.name)), cost, text, gain)


def _defense(action: ActionContext, realm: str | None, offered_rows: Reactions) -> _Defense:
    rows = tuple([action.fight.game.actions[row.name] for row in offered_rows])
    reaction: ActionRow | _Stacked | None = rows[0] if rows else None
    if len(rows) > 1:
        reaction = _Stacked(rows[0].names | rows[1].names, rows[0].traits | rows[1].traits)
    return _Defense(rows, reaction, *_bonuses(action, realm, rows))


def _list_choices(action: ActionContext, realm: str | None, *, may_react: bool) -> _Choices:
    options, defenses = [NO_DEFENSE], {NO_DEFENSE.value: _defense(action, realm, ())}
    for rows in _offers(action, realm) if may_react else ():
        options.append(_option(action.target, realm or "", rows))
        defenses[options[-1].value] = _defense(action, realm, rows)
    return options, defenses


def _choices(action: ActionContext, realm: str | None) -> _Choices:
    """For most attacks they depend only on the target's sheet and AP, so the sheet keeps them."""
    game, target = action.fight.game, action.target
    may_react = target.ap >= game.least_defense_ap or "action" in target.effects
    if may_react and not (
        game.defenses_cost_only_ap
        and costs.is_limited_only_by_cost(target)
        and "action" not in target.effects
        and not ((action.command.cover or action.adjustments) and _has_cover(action))
    ):
        return _list_choices(action, realm, may_react=True)
    key, known = (game, realm or action.attack.against, target.ap), target.sheet.defenses
    if key not in known:
        known[key] = _list_choices(action, realm, may_react=may_react)
    choices: _Choices = known[key]
    return choices


def defend(action: ActionContext) -> rolls.Roll:
    """Has the target choose and pay for a defence, and puts its roll together."""
    fight, target, realm = action.fight, action.target, realm_of(action)
    options, defenses = _choices(action, realm)
    given = fight.given_answer(target, "defense") if fight.command.choices else None
    if given and not offered(given.value, options):
        raise _refusal(action, given.value)
    answer = fight.decide(target, "defense", options, "against", action, about=action)
    chosen = defenses[answer.value]
    using, granted = using_in(fight, target, answer, chosen.rows), None
    for row in chosen.rows:
        if found := take_reaction(fight, target, row, using, action.actor).adjustments:
            found.bonuses[:0] = granted.bonuses if granted else ()
            granted = found
    if len(chosen.rows) > 1:
        fight.cite("defense.stacking")
    stats, bonuses = chosen.stats, chosen.bonuses.copy()
    if action.command.cover or action.adjustments:
        bonuses += cover_bonuses(action, "defense")
    dice = heroic_dice.buy_for_reaction(fight, target, answer, using, stats[0], active=False)
    gm = action.command.defense_modifier + answer.modifier
    if rolls.is_plain(fight, target, using, granted):
        return rolls.plain_roll(target, "defense", bonuses, gm, dice, active=False)
    kinds = ("attack_defense", "body_defense") if realm == "body" else ("attack_defense",)
    occasion = rolls.Occasion(stats, kinds, action.actor, chosen.reaction, action, using, granted)
    return rolls.prepare_roll(
        fight, target, "defense", bonuses, occasion, active=False, gm=gm, dice=dice
    )
