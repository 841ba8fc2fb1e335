"""What is worth doing from where a combatant stands: attacks, and help for itself or an ally."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, combinations
from typing import Any, Final, NamedTuple

from rulekeeper.core.game.game import Candidate
from rulekeeper.core.game.options import appraised
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.tactician.choices import Aim, Choice
from rulekeeper.tactician.matchups import HORIZON, Matchup
from rulekeeper.tactician.outlook import Idea, Outlook, Target, gain_of
from rulekeeper.tactician.profiles import Snapshot, at_best, at_half
from rulekeeper.tactician.trials import TARGET, Spread, Trial

PROVOKING: Final = 0.6
"""The share of an action's gain that is left for each Opportunity Attack that it provokes."""
LESSER: Final = 0.5
"""A foe of lower priority is attacked only if nothing else is worth doing."""
MOST_ALLIES: Final = 2
MOST_AT_ONCE: Final = 3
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
        yield from self._ideas(chain.from_iterable(lesser))

    @cached_property
    def _foremost(self) -> list[_Rated]:
        """Attacks on its main targets and on several at once, and help."""
        attacks: list[_Rated] = []
        for target in self.targets:
            matchup = target.matchup
            if target.priority < LESSER:
                choices = matchup.feats
            else:
                choices = [*matchup.choices, *(matchup.with_dice if self.outlook.savings else ())]
            attacks += self._attacks(target, [*choices, *self._first_attacks])
        found = [*attacks, *self._on_several(attacks)]
        facing = max([target.matchup.reverse for target in self.targets], key=lambda m: m.threat)
        for who in (self.me, *self._worst_hurt_allies(facing)):
            found += self._help(who, facing, can_attack=bool(attacks))
        return found

    def _ideas(self, found: Iterable[_Rated]) -> Iterator[Idea]:
        return filter(None, map(self._idea, sorted(found, key=lambda rated: -rated.score)))

    def _idea(self, rated: _Rated) -> Idea | None:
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
            if left and (trial := matchup.trial(choice, *conditions)):
                gain = -priority * left * gain_of(matchup, seen, trial.target)
                gain += self.outlook.own_gain(matchup.reverse, trial.actor, is_paying=True)
                yield from self._rated(choice, trial, gain, foe, why)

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
            if not (lowest < 1 or does.lost or does.rearmed or (does.gained and can_attack)):
                continue
            gain = outlook.own_gain(facing, trial.actor, is_paying=False)
            gain += 0 if is_self else outlook.own_weight * gain_of(matchup, seen, does)
            gain += _gain_of_gear(matchup, seen, does)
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
    if not does.rearmed:
        return 0.0
    better = sum([chance * matchup.reverse.rearming(profile) for profile, chance in does.rearmed])
    return better * min(matchup.worth(who.points, ()), HORIZON)


def _benefit(does: Spread, *, heals: bool) -> str:
    if heals:
        return "lasts longer"
    return "attacks better" if does.rearmed else "fights better"


def _shares(who: Snapshot) -> list[float]:
    return [now / max(most, 1) for now, most in zip(who.points, who.profile.maxima, strict=True)]
