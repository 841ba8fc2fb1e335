"""Checks against a number, and contests between two combatants."""

from dataclasses import replace
from operator import attrgetter
from typing import Final

from rulekeeper.core.model.dice import Faces, KnownRoll, Rearranged, Rolled
from rulekeeper.shattered_wilds.model import dice, events
from rulekeeper.shattered_wilds.model.dice import Reading, Readings
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules.pricing import offer_reaction
from rulekeeper.shattered_wilds.rules.rolls import Roll, prepare_reaction_roll

_HANDFUL: Final = attrgetter("who", "purpose", "dice")


class CheckOutcome(Outcome):
    """An outcome whose numbers are asked of the dice when they are first read.

    The odds then branch only on the numbers that some rule reads.
    """

    def __init__(self, fight: WildsFight, roll: Roll, rolled: Rolled, number: int | None) -> None:
        """`number` is the DC or the opponent's modifiers. With none, only two 1s decide."""
        if roll.floor is not None and number is not None:
            rolled = Rearranged(rolled, _floored, roll.floor - number)
        self.roll, self._rolled, self._number = roll, rolled, number
        self._shift_rule = fight.game.shift_rule
        if number is not None:
            self.success = rolled.ask(dice.succeeds, number - roll.modifier, roll.active)
        elif self.auto_fail:
            self.success = False

    def is_within(self, points: int) -> bool:
        """Whether the total falls short of the DC or the opposing total by at most `points`."""
        return self._rolled.ask(dice.reaches, (self._number or 0) - self.roll.modifier - points)

    def beats(self, dc: int) -> bool:
        """Whether the roll would succeed against this DC, whatever the opponent rolled."""
        unopposed = Rearranged(self._rolled, _alone)
        return unopposed.ask(dice.succeeds, dc - self.roll.modifier, self.roll.active)

    @property
    def shifts(self) -> int:  # type: ignore[override]
        if self._number is None:
            return 0
        needed = self._number - self.roll.modifier
        return self._rolled.ask(dice.shifts_earned, needed, self.roll.active, self._shift_rule)

    @property
    def reading(self) -> Reading:
        reading: Reading = self._rolled.reading()
        return reading

    @property
    def total(self) -> int:  # type: ignore[override]
        return self.reading.points + self.roll.modifier

    @property
    def against(self) -> int | None:  # type: ignore[override]
        if self._number is None:
            return None
        return self._number + self._rolled.ask(dice.opposing_points)

    @property
    def crit(self) -> int:  # type: ignore[override]
        return self._rolled.ask(dice.crit_of)

    @property
    def auto_fail(self) -> bool:  # type: ignore[override]
        return self.roll.active and self._rolled.ask(dice.has_two_ones)


def _roll(fight: WildsFight, *rolls: Roll) -> Rolled:
    rolled = fight.roll(*map(_HANDFUL, rolls))
    if fight.interactive:
        assert isinstance(rolled, KnownRoll)
        for roll, faces, reading in zip(rolls, rolled.faces, rolled.readings, strict=True):
            _log_roll(fight, roll, faces, reading)
    return rolled


def _log_roll(fight: WildsFight, roll: Roll, faces: Faces, reading: Reading) -> None:
    handful = roll.dice
    fight.log(
        events.roll,
        "check.total",
        roll.who,
        **fight.facts_of_roll(roll.who, roll.purpose, handful),
        limits=handful.limits,
        kept=sorted(handful.valid(faces))[-2:] if handful.limits else faces,
        crit=reading.crit,
        modifiers=roll.bonuses,
        total=reading.points + roll.modifier,
    )
    if reading.crit:
        fight.cite("check.crit")
    if handful.limits and not roll.active:
        fight.cite("check.heroic_dice")
    fight.tell_last(roll.used_up)


def _log_result(
    fight: WildsFight, roll: Roll, outcome: CheckOutcome, opponent: Fighter | None
) -> None:
    if not fight.interactive:
        return
    is_held_to_floor = opponent and outcome.against == roll.floor
    fight.log(
        events.result,
        "check.active" if roll.active else "check.passive",
        roll.who,
        opponent,
        success=bool(outcome.success),
        total=outcome.total,
        against=outcome.against,
        auto_fail=outcome.auto_fail,
        shifts=outcome.shifts,
        dc=roll.floor if is_held_to_floor else None,
    )
    if outcome.auto_fail:
        fight.cite("check.outright_failure")
    if outcome.shifts:
        fight.cite("check.shifts")


def roll_alone(fight: WildsFight, roll: Roll) -> CheckOutcome:
    """A roll that is not judged yet: an Initiative, or one that several will `oppose`."""
    return CheckOutcome(fight, roll, _roll(fight, roll), None)


def check(fight: WildsFight, roll: Roll, dc: int | None) -> CheckOutcome:
    """A roll against a number. With none, only an outright failure decides it."""
    outcome = CheckOutcome(fight, roll, _roll(fight, roll), dc)
    if outcome.success is not None:
        _log_result(fight, roll, outcome, None)
    return outcome


def contest(fight: WildsFight, active: Roll, passive: Roll) -> CheckOutcome:
    """Rolls both sides, and returns the outcome for the active one."""
    return _decide(fight, active, passive, _roll_contest(fight, active, passive))


def withstand(fight: WildsFight, passive: Roll, active: Roll) -> CheckOutcome:
    """The outcome of a contest for the passive side, who holds unless the other succeeds."""
    rolled = _roll_contest(fight, active, passive)
    held = not _decide(fight, active, passive, rolled).success
    outcome = CheckOutcome(fight, passive, Rearranged(rolled, _swapped), active.modifier)
    outcome.success = held
    _log_result(fight, passive, outcome, active.who)
    return outcome


def oppose(fight: WildsFight, first: CheckOutcome, passive: Roll, bonus: int = 0) -> CheckOutcome:
    """A contest whose active side has rolled already. `bonus` counts against this opponent only."""
    active, ours = replace(first.roll, modifier=first.roll.modifier + bonus), first.reading
    if _is_helpless(fight, passive.who):
        _log_helpless(fight, passive)
        return _decide(fight, active, passive, KnownRoll((), (ours,)))
    return _decide(fight, active, passive, Rearranged(_roll(fight, passive), _after, ours))


def _swapped(readings: Readings) -> Readings:
    return readings[1] if len(readings) > 1 else Reading(0, 0, False), readings[0]


def _floored(readings: Readings, least: int) -> Readings:
    return readings[0], Reading(max(dice.opposing_points(readings), least), 0, False)


def _alone(readings: Readings) -> Readings:
    return readings[:1]


def _after(readings: Readings, first: Reading) -> Readings:
    return first, *readings


def _roll_contest(fight: WildsFight, active: Roll, passive: Roll) -> Rolled:
    if passive.who.status and _is_helpless(fight, passive.who):
        rolled = _roll(fight, active)
        _log_helpless(fight, passive)
        return rolled
    return _roll(fight, active, passive)


def _is_helpless(fight: WildsFight, who: Fighter) -> bool:
    return "unconscious" in who.status and not fight.game.house.unconscious_defend


def _log_helpless(fight: WildsFight, passive: Roll) -> None:
    modifiers, total = passive.bonuses, passive.modifier
    fight.log(events.helpless, "unconscious.defense", passive.who, modifiers=modifiers, total=total)


def _decide(fight: WildsFight, active: Roll, passive: Roll, rolled: Rolled) -> CheckOutcome:
    if "unconscious" in passive.who.status:
        fight.cite("unconscious.defense")
    outcome = CheckOutcome(fight, active, rolled, passive.modifier)
    _log_result(fight, active, outcome, passive.who)
    return _offer_karma(fight, active, outcome, passive.who) if outcome.success else outcome


def _offer_karma(
    fight: WildsFight, active: Roll, first: CheckOutcome, loser: Fighter
) -> CheckOutcome:
    row = fight.game.actions.get("karmic_resistance")
    attacker = active.who
    if not (row and (answer := offer_reaction(fight, loser, row, "against", attacker.label))):
        return first
    karma = prepare_reaction_roll(fight, loser, row, row.name, answer, active=False, other=attacker)
    rolled = Rearranged(_roll(fight, karma), _after, first.reading)
    second = CheckOutcome(fight, active, rolled, karma.modifier)
    _log_result(fight, active, second, loser)
    if not second.success:
        return second
    kept = second if fight.game.house.failed_karma == "replaces" else first
    fight.log(events.karma_failed, "karma.failure", loser, attacker, shifts=kept.shifts)
    return kept
