"""What is worth doing from where a combatant stands: attacks, and help for itself or an ally."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, combinations
from typing import Any, Final, NamedTuple

from rulekeeper.core.actions.action import Action
from rulekeeper.core.game.game import Candidate
from rulekeeper.core.game.options import appraised
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.tactician.choices import Aim, Choice
from rulekeeper.tactician.matchups import HORIZON, THREAT_WEIGHT, Matchup
from rulekeeper.tactician.outlook import MOST_TARGETS, Idea, Outlook, Target, gain_of
from rulekeeper.tactician.profiles import Conditions, Snapshot, at_best, at_half
from rulekeeper.tactician.trials import TARGET, Spread, Trial, zones_left_by

PROVOKING: Final = 0.6
"""The share of an action's gain that is left for each Opportunity Attack that it provokes."""
LESSER: Final = 0.5
"""A foe of lower priority is attacked only if nothing else is worth doing."""
MOST_ALLIES: Final = 2
MOST_AT_ONCE: Final = 3
BYSTANDER: Final = 0.7
"""The share at which harm to a further foe in an area counts, as spread damage fells later."""
WORTH_A_POTION: Final = 2 / 3
"""Healing that costs a counter waits until this share of it is needed."""
_ASKED_FOR: Final = "Its tactic puts this first."
_UNITS_PER_CHOICE: Final = 6


class _Rated(NamedTuple):
    score: float
    choice: Choice
    whom: Any
    reason: str
    """With `{}` for the name of `whom`."""
    is_first: bool = False
    others: tuple[str, ...] = ()


class Actions:
    def __init__(self, outlook: Outlook, targets: list[Target]) -> None:
        self.outlook, self.targets = outlook, targets
        self.fight, self.me, self.mine = outlook.fight, outlook.me, outlook.mine
        self.firsts = frozenset(outlook.settings.first or ())
        if not targets[0].matchup.main:
            # What it is left with does no damage, as a Shove does, and is still to be used.
            self.firsts |= frozenset(outlook.settings.only or ())
        self._first_attacks = self._asked_for("foe")

    def ideas(self, moves: Iterable[Idea]) -> Iterator[Idea]:
        """What the settings put first, then the moves, then the rest by their scores."""
        # Without such settings, a move that is taken saves weighing anything else.
        if self.firsts or self.outlook.settings.heal_below:
            yield from self._ideas(each for each in self._foremost if each.is_first)
        yield from moves
        yield from self._ideas(each for each in self._foremost if not each.is_first)
        # Nor are attacks on the lesser foes weighed while anything else is left.
        lesser = (self._attacks(t, t.matchup.choices) for t in self.targets if t.priority < LESSER)
        yield from self._ideas(a for a in chain.from_iterable(lesser) if not a.choice.has_area)

    @property
    def balked(self) -> set[str]:
        """The areas that reach a foe from here, but would do its own side more harm."""
        in_reach = {each.choice.name for each in self._on_one if each.choice.has_area}
        return in_reach - {each.choice.name for each in self._areas}

    @cached_property
    def _on_one(self) -> list[_Rated]:
        """Attacks on its main targets, and those on the rest that might meet several."""
        attacks: list[_Rated] = []
        for target in self.targets:
            matchup = target.matchup
            if target.priority < LESSER:
                choices = matchup.feats
            else:
                choices = [*matchup.choices, *(matchup.with_dice if self.outlook.savings else ())]
            attacks += self._attacks(target, [*choices, *matchup.locked, *self._first_attacks])
        return attacks

    @cached_property
    def _areas(self) -> list[_Rated]:
        areas = (self._in_area(each) for each in self._on_one if each.choice.has_area)
        return list(filter(None, areas))

    @cached_property
    def _foremost(self) -> list[_Rated]:
        """Attacks on its main targets and on several at once, and help."""
        singles = [each for each in self._on_one if not each.choice.has_area]
        found = [*singles, *self._on_several(singles), *self._areas]
        facing = max([target.matchup.reverse for target in self.targets], key=lambda m: m.threat)
        for who in (self.me, *self._worst_hurt_allies(facing)):
            found += self._help(who, facing, can_attack=bool(self._on_one))
        return found

    def _ideas(self, found: Iterable[_Rated]) -> Iterator[Idea]:
        return filter(None, map(self._idea, sorted(found, key=lambda rated: -rated.score)))

    def _idea(self, rated: _Rated) -> Idea | None:
        if zones := zones_left_by(self.fight.game, rated.choice.command):
            is_in_one = any(each.name in zones for each in rated.whom.surroundings)
            if is_in_one or not positions.on_map(self.fight, self.me, rated.whom):
                return None
        stated: dict[str, Any] = {"targets": rated.others} if rated.others else {}
        if target := getattr(rated.choice.command, "target", None):
            stated["target"] = rated.whom.id if target == TARGET else self.me.id
        command = copy_with(rated.choice.command, actor=self.me.id, **stated)
        fitted = self.outlook.playbook.fitted(self.fight, self.me, command, rated.whom)
        reason = rated.reason.format(rated.whom.label)
        return Idea(rated.score, fitted, rated.choice.label, reason) if fitted else None

    def _rated(
        self, choice: Choice, trial: Trial, gain: float, whom: Any, why: str
    ) -> list[_Rated]:
        """Empty if it is not worth doing."""
        if choice.provokes and self.outlook.threats:
            gain *= PROVOKING**self.outlook.threats
            why += " That is worth the Opportunity Attack which it provokes."
        if self.firsts and not self.firsts.isdisjoint(choice.names):
            in_force = [held.name in self.me.status for held in trial.actor.gained]
            in_force += [held.name in whom.status for held in trial.target.gained]
            if any(trial.target.points) or not (in_force and all(in_force)):
                return [_Rated(gain / trial.time, choice, whom, _ASKED_FOR, is_first=True)]
        return [_Rated(gain / trial.time, choice, whom, why)] if gain > 0 else []

    def _asked_for(self, aim: Aim) -> list[Choice]:
        choices = self.outlook.table.choices.of(self.mine.profile, aim) if self.firsts else ()
        return [choice for choice in choices if not self.firsts.isdisjoint(choice.names)]

    def _attacks(self, target: Target, choices: list[Choice]) -> Iterator[_Rated]:
        foe, seen, matchup, distance, cover, priority = target
        choices = [choice for choice in choices if choice.reach >= distance]
        if not choices:
            return
        conditions = matchup.bearing(self.mine.conditions, seen.conditions)
        is_main = priority == 1 and len(self.targets) > 1
        why = "Felling {} ends the most danger soonest." if is_main else "It wears {} down."
        self.fight.work.charge((_UNITS_PER_CHOICE + len(seen.conditions)) * len(choices))
        for choice in choices:
            left = (
                matchup.table.falloff(matchup.attacker, choice, distance, cover) if distance else 1
            )
            if left and (trial := self._trial(matchup, choice, seen, conditions)):
                gain = -priority * left * gain_of(matchup, seen, trial.target)
                gain += self.outlook.own_gain(matchup.reverse, trial.actor, is_paying=True)
                yield from self._rated(choice, trial, gain, foe, why)

    def _trial(
        self, matchup: Matchup, choice: Choice, foe: Snapshot, bearing: tuple[Conditions, ...] = ()
    ) -> Trial | None:
        if choice in matchup.locked:
            return matchup.trial(choice, self.mine.conditions, foe.conditions, is_hurt=True)
        # What an attack heals shows only on an attacker who is hurt.
        return matchup.trial(choice, *bearing, is_hurt="heal" in choice.verbs)

    def _on_several(self, attacks: list[_Rated]) -> Iterator[_Rated]:
        """An attack on several foes at once is worth what it would be on them one by one."""
        singles = sorted((a for a in attacks if "use" in a.choice.names), key=lambda a: -a.score)
        for choice in dict.fromkeys(each.choice for each in singles):
            same = [each for each in singles if each.choice is choice][: MOST_AT_ONCE + 1]
            for size in range(2, MOST_AT_ONCE + 1):
                for group in combinations(same, size):
                    rated = group[0]._replace(
                        score=sum([each.score for each in group]),
                        reason=f"It meets {size} foes at once.",
                        others=tuple([each.whom.id for each in group[1:]]),
                    )
                    idea = self._idea(rated)
                    if (
                        idea
                        and not appraised(self.fight, Candidate("", "", idea.command))[0].obstacle
                    ):
                        yield rated

    def _in_area(self, aimed: _Rated) -> _Rated | None:
        """The attack with all others who are in its area. With no map, those are a few foes."""
        fight, outlook, choice = self.fight, self.outlook, aimed.choice
        if not positions.on_map(fight, self.me):
            foes = [who.id for who in outlook.foes if who.id != aimed.whom.id]
            aimed = aimed._replace(others=tuple(foes[: MOST_AT_ONCE - 1]))
        idea = self._idea(aimed)
        plan = appraised(fight, Candidate("", "", idea.command))[1] if idea else None
        if not isinstance(plan, Action) or all(who.id != aimed.whom.id for who in plan.targets):
            return None
        score, inside = aimed.score, [who for who in plan.targets if not who.settled_out]
        for who in [who for who in inside if who.id != aimed.whom.id][:MOST_TARGETS]:
            seen = outlook.snapshot(who)
            matchup = outlook.against(seen)
            if trial := self._trial(matchup, choice, seen):
                harm = -gain_of(matchup, seen, trial.target) / trial.time
                score += BYSTANDER * harm if who.is_foe_of(self.me) else -harm
        met = sum([who.is_foe_of(self.me) for who in inside])
        reason = f"It meets {met} foes at once." if met > 1 and not aimed.is_first else aimed.reason
        return aimed._replace(score=score, reason=reason) if score > 0 or aimed.is_first else None

    def _worst_hurt_allies(self, facing: Matchup) -> list[Any]:
        me, can_help = self.me, facing.defender_helps or self._asked_for("ally")
        everyone = self.fight.combatants.values() if can_help else ()
        allies = [o for o in everyone if o.is_alive and o.id != me.id and not o.is_foe_of(me)]
        return sorted(allies, key=lambda o: min(_shares(self.outlook.snapshot(o))))[:MOST_ALLIES]

    def _help(self, who: Any, facing: Matchup, *, can_attack: bool) -> Iterator[_Rated]:
        """What it can do for itself or an ally. `facing` is of the worst foe's attacks on it."""
        outlook, is_self = self.outlook, who is self.me
        seen = self.mine if is_self else outlook.snapshot(who)
        matchup, shares = outlook.table.matchup(facing.attacker, seen.profile), _shares(seen)
        aim: Aim = "self" if is_self else "ally"
        helpful, below = self._helpful(seen, matchup, aim), outlook.settings.heal_below
        for choice, trial in helpful.items():
            does = trial.actor if is_self else trial.target
            lowest = min([s for s, n in zip(shares, does.points, strict=True) if n > 0] or [1])
            # A condition may have worn off by the time there is a foe to attack.
            is_lasting = does.lost or does.rearmed or does.recounted or does.summoned
            if not (lowest < 1 or is_lasting or (does.gained and can_attack)):
                continue
            if choice.is_limited and below is None and _would_spill(seen, does):
                continue
            gain = outlook.own_gain(facing, trial.actor, is_paying=False)
            gain += 0 if is_self else outlook.own_weight * gain_of(matchup, seen, does)
            gain += _gain_of_gear(matchup, seen, does) + _gain_of_wards(matchup, does)
            gain += _gain_of_summons(facing, trial.actor)
            why = f"{'It' if is_self else '{}'} {_benefit(does, heals=lowest < 1)} afterwards."
            for rated in self._rated(choice, trial, gain, who, why):
                if lowest == 1 or below is None or rated.is_first:
                    yield rated
                elif 100 * lowest < below:
                    yield rated._replace(is_first=True)
        # A trial shows no good in some actions, such as getting up.
        unseen = [choice for choice in self._asked_for(aim) if choice not in helpful]
        yield from (_Rated(0.0, choice, who, _ASKED_FOR, is_first=True) for choice in unseen)

    def _helpful(self, seen: Snapshot, matchup: Matchup, aim: Aim) -> dict[Choice, Trial]:
        """The choices that may do some good to the one seen, each with its trial."""
        table, conditions = self.outlook.table, matchup.telling(seen.conditions)
        if aim == "self" and min(seen.points) < 0:
            # With a pool below 0, it may be a condition that lets it act at all.
            conditions = seen.conditions
        wounded = at_half(Snapshot(seen.profile, seen.points, conditions))
        found = dict(table.helpful(self.mine.profile, wounded, aim))
        self.fight.work.charge(_UNITS_PER_CHOICE * (1 + len(found)))
        for choice, usual in found.items() if aim == "self" else ():
            if usual.actor.gained and any(usual.actor.points):
                # What a state such as Rage costs can depend on the points in hand.
                pair = wounded._replace(points=seen.points), at_best(seen.profile)
                found[choice] = table.trials.of(choice.command, *pair) or usual
        return found


def _gain_of_gear(matchup: Matchup, who: Snapshot, does: Spread) -> float:
    """Better attacks count for as long as their maker lasts, up to the horizon."""
    if not (changed := does.rearmed or does.recounted):
        return 0.0
    better = sum([chance * matchup.reverse.rearming(profile) for profile, chance in changed])
    return better * min(matchup.worth(who.points, ()), HORIZON)


def _gain_of_wards(matchup: Matchup, does: Spread) -> float:
    """A counter that blunts the foe's attacks is taken to last for one turn of them."""
    gain = 0.0
    for profile, chance in does.recounted:
        blunted = matchup.threat - matchup.table.matchup(matchup.attacker, profile).threat
        gain += chance * blunted / max(matchup.threat, matchup.unwarded.threat)
    return gain


def _would_spill(who: Snapshot, does: Spread) -> bool:
    """Whether it heals, and too little of that is needed in any pool."""
    pools = zip(does.points, who.points, who.profile.maxima, strict=True)
    room = [(most - now) / healed for healed, now, most in pools if healed > 0]
    return bool(room) and max(room) < WORTH_A_POTION


def _gain_of_summons(facing: Matchup, does: Spread) -> float:
    """A newcomer attacks for as long as it lasts, and takes the foe's time to fell."""
    gain = 0.0
    for profile, chance in does.summoned:
        on_it = facing.table.matchup(facing.attacker, profile)
        turns = min(on_it.worth(profile.maxima, ()), HORIZON)
        gain += chance * turns * (THREAT_WEIGHT + on_it.reverse.threat / facing.reverse.threat)
    return gain


def _benefit(does: Spread, *, heals: bool) -> str:
    if heals:
        return "lasts longer"
    if does.summoned:
        return "has help"
    return "attacks better" if does.rearmed else "fights better"


def _shares(who: Snapshot) -> list[float]:
    return [now / max(most, 1) for now, most in zip(who.points, who.profile.maxima, strict=True)]
