"""The table of what each profile can do to each other, filled in as it is needed.

All values are in turns. A combatant is worth the turns that a foe needs to fell it, and more or
less for a condition that changes its own attacks. So a good attack gains about the time it takes.
"""

from collections.abc import Hashable, Sequence
from functools import cache, cached_property, lru_cache
from operator import add, truediv
from typing import Any, Final, NamedTuple

from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.work import current_meter
from rulekeeper.tactician.choices import FARTHEST, Aim, Choice, Choices
from rulekeeper.tactician.playbook import Playbook, Points, Speed
from rulekeeper.tactician.profiles import (
    Conditions,
    Held,
    Profile,
    Snapshot,
    at_best,
    at_half,
)
from rulekeeper.tactician.trials import END_TURN, Spread, Trial, Trials

LAST_BLOW: Final = 0.5
"""Turns that even the weakest takes to fell, since a blow can miss."""
STRAY_DAMAGE: Final = 0.3
"""A pool that the foe cannot touch is taken to go at this share of the pace of the first."""
HORIZON: Final = 2
"""The turns for which a condition counts, unless it is likely to end sooner."""
THREAT_WEIGHT: Final = 0.5
"""The share of a change to someone's attacks that counts: they may shake it off, or fall first."""
PAID_ATTACK: Final = 0.6
"""The share of its threat at which an attack counts if it costs points, which soon run out."""
_EACH_TURN: Final = frozenset({"turn_start", "turn_end"})
_LEAST: Final = 0.01
_UNITS_PER_WORTH: Final = 8


class Attack(NamedTuple):
    choice: Choice
    trial: Trial
    threat: float
    """The share of the unhurt defender that it fells in a turn."""

    @property
    def niche(self) -> Hashable:
        """Of attacks with the same pool, reach, weapon and need of points, only the best counts."""
        harm = self.trial.target.points
        weapon = getattr(self.choice.command, "weapon", None)
        return harm.index(min(harm)), self.choice.reach, weapon, self.trial.is_paid


class Table:
    """It serves every fight of a run. Emptying it changes no choice."""

    def __init__(self, game: AnyGame, playbook: Playbook[Any]) -> None:
        self.game, self.playbook, self.trials = game, playbook, Trials(game, playbook)
        self.choices = Choices(self.trials)
        self.matchup = cache(lambda attacker, defender: Matchup(self, attacker, defender))
        self.falloff, self.helpful = cache(self._falloff), cache(self._helpful)

    def _helpful(self, actor: Profile, helped: Snapshot, aim: Aim) -> dict[Choice, Trial]:
        """The choices that may do some good, to the actor itself or to an ally."""
        pair = (at_best(actor), helped) if aim == "ally" else (helped, at_best(actor))
        found = {}
        for choice in self.choices.of(actor, aim):
            trial = self.trials.of(choice.command, *pair, allied=aim == "ally")
            does = trial and (trial.target if aim == "ally" else trial.actor)
            if not (trial and does):
                continue
            is_changed = does.gained or does.lost or does.rearmed or does.recounted
            if max(does.points) > 0 or is_changed or does.summoned:
                found[choice] = trial
        return found

    def _falloff(self, profile: Profile, attack: Choice, distance: int, cover: str) -> float:
        """The share of an attack's damage that is left, measured on the first of its kind."""
        first = next(c for c in self.choices.of(profile, "foe") if c.kind == attack.kind)

        def damage(**terms: Any) -> float:
            trial = self.trials.of(copy_with(first.command, **terms), *[at_best(profile)] * 2)
            return _LEAST - sum(trial.target.points) if trial else 0.0

        if cover == "total" or distance > attack.reach:
            return 0.0
        if attack.reach < FARTHEST or not (usual := damage()):
            return 1.0
        if cover != "none":
            return self.falloff(profile, attack, distance, "none") * damage(cover=cover) / usual
        return 1.0 if damage(distance=FARTHEST) == usual else damage(distance=distance) / usual


class Matchup:
    """One profile's attacks on another, and what the defender is worth in the face of them."""

    def __init__(self, table: Table, attacker: Profile, defender: Profile) -> None:
        self.table, self.attacker, self.defender = table, attacker, defender
        self.trial, self.output = cache(self._trial), cache(self._output)
        self.offense, self.exposure = cache(self._offense), cache(self._exposure)
        self.closing, self.rearming = lru_cache(1024)(self._closing), cache(self._rearming)
        self.worth, self.gain = lru_cache(1024)(self._worth), lru_cache(4096)(self._gain)
        self._whole = table.playbook.margins(defender.maxima, defender.maxima)
        choices = table.choices.of(attacker, "foe")
        tried = [(choice, trial) for choice in choices if (trial := self.trial(choice))]
        harmful = [Attack(c, t, self._threat_of(t)) for c, t in tried if min(t.target.points) < 0]
        self.ranked = sorted(harmful, key=lambda attack: -attack.threat)
        leaders = {attack.niche: attack for attack in reversed(self.ranked)}
        self.main = [attack for attack in self.ranked if attack in leaders.values()]
        """The best attack of each niche, best first."""
        self.best = self.main[0].choice.command.type if self.main else ""
        self.shoots = bool(self.main) and self.main[0].choice.reach == FARTHEST
        self.threat = self.ranked[0].threat if self.ranked else _LEAST
        self.pace = self._pace([attack.trial for attack in self.main])
        """For each pool, the mean damage of a turn of the best attack on it."""
        self.feats = [c for c, _, _ in self.ranked if c.command.type == "use" or c.has_area]
        self.with_dice = [die for attack in self.ranked[:2] for die in attack.choice.dice]
        self.locked = [c for c in choices if c.command.type == "use" and not self.trial(c)]
        """Homebrew that the rules refuse between these two, until a condition or a wound comes."""
        self.leaps = [(choice, trial) for choice, trial in tried if "teleport" in choice.verbs]
        self._afflicting = [(choice, trial) for choice, trial in tried if trial.target.gained]

    @cached_property
    def reverse(self) -> "Matchup":
        return self.table.matchup(self.defender, self.attacker)

    @cached_property
    def unwarded(self) -> "Matchup":
        """Against the defender with its counters as they start."""
        fresh = copy_with(self.defender.combatant, counters={})
        return self.table.matchup(self.attacker, self.table.trials.profiles.profile(fresh))

    @cached_property
    def defender_helps(self) -> bool:
        """Whether the defender could do an ally like itself any good against this attacker."""
        tried = self.table.helpful(self.defender, at_half(at_best(self.defender)), "ally").values()
        helped = [trial.target for trial in tried]
        return any(max(h.points) > 0 or self.telling(h.gained) or h.recounted for h in helped)

    @cached_property
    def choices(self) -> list[Choice]:
        """Those worth weighing: the best for damage, and those that give a telling condition."""
        found = [attack.choice for attack in (*self.main, *self.ranked[:3])]
        # A feat may make a lesser attack the best, with an option or with further targets.
        found += self.feats
        found += [
            a.choice for a in self.ranked if self.table.playbook.plain_attack in a.choice.names
        ]
        found += [option for choice in found for option in choice.options]
        found += [choice for choice, trial in self._afflicting if self.telling(trial.target.gained)]
        return list(dict.fromkeys(found))

    def _trial(
        self,
        choice: Choice,
        attacker: Conditions = (),
        defender: Conditions = (),
        *,
        is_hurt: bool = False,
    ) -> Trial | None:
        actor, target = at_best(self.attacker, *attacker), at_best(self.defender, *defender)
        return self.table.trials.of(choice.command, at_half(actor) if is_hurt else actor, target)

    def _rearming(self, profile: Profile) -> float:
        """The share by which other gear betters the attacker, in the kinds of attack it favours."""
        types = {attack.choice.command.type for attack in self.ranked[:2]}
        types.add(self.table.playbook.plain_attack)
        pair = at_best(profile), at_best(self.defender)
        choices = [c for c in self.table.choices.of(profile, "foe") if c.command.type in types]
        trials = [self.table.trials.of(choice.command, *pair) for choice in choices]
        return max([0.0, *map(self._threat_of, filter(None, trials))]) / self.threat - 1

    def _pace(self, trials: Sequence[Trial | None]) -> list[float]:
        rates = [[-points / t.time for points in t.target.points] for t in trials if t]
        return [
            max(column) for column in zip([0.0] * len(self.defender.maxima), *rates, strict=True)
        ]

    def _threat_of(self, trial: Trial) -> float:
        share = PAID_ATTACK if trial.is_paid else 1
        return share / self._turns_to_fell(self.defender.maxima, self._pace([trial]))

    def _turns_to_fell(self, points: Points, pace: Sequence[float]) -> float:
        """By the pool that goes first, and a little sooner if another is close behind."""
        margins = self.table.playbook.margins(points, self.defender.maxima)
        if min(margins) <= 0:
            return 0.0
        stray = max(STRAY_DAMAGE * max(map(truediv, pace, self._whole)), _LEAST**2)
        rates = [max(rate, stray * whole) for rate, whole in zip(pace, self._whole, strict=True)]
        shares = map(truediv, rates, margins)
        return float(LAST_BLOW + sum([share**4 for share in shares]) ** -0.25)

    def _output(self, distance: int, cover: str, time: float) -> float:
        """The turns of its best attack that it can match in that time, from that far."""
        outputs = [0.0]
        for choice, trial, threat in self.main:
            used = trial.time * int(time / trial.time + _LEAST)
            if used * threat / self.threat > max(outputs):
                left = self.table.falloff(self.attacker, choice, distance, cover)
                outputs.append(used * left * threat / self.threat)
        return max(outputs)

    def _closing(self, speed: Speed, distance: int, time: float) -> float:
        """The turns of melee attacks that are left to an attacker who first has to come near."""
        melee = (attack for attack in self.main if attack.choice.reach < FARTHEST)
        left = [a.threat * (time - speed.turns(distance - a.choice.reach)) for a in melee]
        return max([0.0, *left]) / self.threat

    def _triggers(self, held: Held) -> set[str]:
        """When a condition acts. Homebrew may turn on any condition in any roll."""
        game = self.table.game
        row = game.conditions.get(held.name)
        own = {effect.trigger for effect in (row.effects if row else ())} - {"always"}
        return own | {"roll"} if game.house.homebrew or not (row and row.effects) else own

    def _turns_held(self, held: Held) -> int:
        """A rank is soon lost, unless the condition is one that drains its bearer turn by turn."""
        row = self.table.game.conditions.get(held.name)
        ticking = [each for each in (row.effects if row else ()) if each.trigger in _EACH_TURN]
        drains = any(operation.verb == "damage" for each in ticking for operation in each.do)
        if held.is_timed or (held.rank and not drains):
            return 1
        fades = held.rank and row and row.fades
        return min(held.rank or 0, HORIZON) if fades else HORIZON

    def _offense(self, held: Held) -> float:
        """The share by which a condition of the attacker's betters the best attack left to it."""
        pair = at_best(self.attacker, held), at_best(self.defender)
        triggers = self._triggers(held)
        for choice, _, threat in self.ranked:
            if triggers:
                if trial := self.trial(choice, (held,)):
                    return self._threat_of(trial) / self.threat - 1
            elif self.table.trials.is_legal(choice.command, *pair):
                return threat / self.threat - 1
        return -1.0 if self.ranked else 0.0

    def _exposure(self, held: Held) -> list[float]:
        """For each pool, the further damage in a turn that a condition brings the defender."""
        triggers, trials = self._triggers(held), self.table.trials
        best = self.main[:2] if triggers else []
        now = self._pace([self.trial(attack.choice, (), (held,)) for attack in best])
        usual = self._pace([attack.trial for attack in best])
        more = [a - b for a, b in zip(now, usual, strict=True)]
        if triggers & _EACH_TURN:
            pair = at_best(self.defender, held), at_best(self.defender)
            ending, starting = trials.of(END_TURN, *pair), trials.of(END_TURN, *pair[::-1])
            for drain in filter(None, (ending and ending.actor, starting and starting.target)):
                more = [a - b for a, b in zip(more, drain.points, strict=True)]
        return more

    def telling(self, conditions: Conditions) -> Conditions:
        """Those that change what the defender is worth."""
        return tuple([c for c in conditions if self.reverse.offense(c) or any(self.exposure(c))])

    def bearing(self, attacker: Conditions, defender: Conditions) -> tuple[Conditions, Conditions]:
        """Those of each that bear on the attacks. Leaving the rest out saves many trials."""
        on_attacker = tuple([held for held in attacker if self.offense(held)])
        return on_attacker, tuple([held for held in defender if any(self.exposure(held))])

    def _worth(self, points: Points, conditions: Conditions) -> float:
        current_meter().charge(_UNITS_PER_WORTH * (1 + len(conditions)))
        worth = usual = self._turns_to_fell(points, self.pace)
        for held in conditions if usual else ():
            turns = self._turns_to_fell(points, list(map(add, self.pace, self.exposure(held))))
            # For this share of the rest of its life the condition holds, and then it is as usual.
            share = min(1, self._turns_held(held) / turns)
            offense = 1 + THREAT_WEIGHT * self.reverse.offense(held)
            worth *= share * turns * offense / usual + 1 - share
        return worth

    def _gain(self, points: Points, conditions: Conditions, spread: Spread) -> float:
        """The mean change in what the defender is worth."""
        current_meter().charge(len(spread.changes) * (3 + len(conditions)))
        total = 0.0
        for change, chance in spread.changes:
            after = tuple(map(min, map(add, points, change.points), self.defender.maxima))
            held = conditions
            if change.gained or change.lost:
                by_rank = sorted((*change.gained, *conditions), key=lambda each: each.rank or 0)
                by_name = {each.name: each for each in by_rank}
                held = tuple([each for name, each in by_name.items() if name not in change.lost])
            total += chance * self.worth(after, held)
        return total - self.worth(points, conditions)
