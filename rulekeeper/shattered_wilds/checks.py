"""Checks against a number, and contests between two combatants."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Final

from rulekeeper.core.dice import Faces, Verdict
from rulekeeper.core.events import Bonus, total_of
from rulekeeper.core.names import title
from rulekeeper.shattered_wilds import costs
from rulekeeper.shattered_wilds.commands import Answer
from rulekeeper.shattered_wilds.dice import (
    TWO_D12,
    D12s,
    Reading,
    judge,
    judge_contest,
    judge_passive_side,
    judge_success_only,
    judge_with_second_chance,
)
from rulekeeper.shattered_wilds.rows import Action
from rulekeeper.shattered_wilds.scene import Scene
from rulekeeper.shattered_wilds.state import Fighter, Outcome
from rulekeeper.shattered_wilds.stats import HAMPERED_BY_ARMOR, LABEL

FIRST_WEARYING_LEVEL: Final = 3
_NO_DICE: Final = Reading(0, 0, False)


@dataclass(slots=True)
class Roll:
    """A roll that is ready to be made."""

    who: Fighter
    purpose: str
    dice: D12s
    bonuses: list[Bonus]
    modifier: int
    active: bool


def stat_bonuses(who: Fighter, stat: str, rule: str = "stats.tree") -> list[Bonus]:
    sheet = who.sheet
    bonuses = [(LABEL[stat], sheet.stats[stat], rule)]
    if sheet.dex_penalty and stat in HAMPERED_BY_ARMOR:
        bonuses.append(("armour's DEX penalty", -sheet.dex_penalty, "armor.dex_penalty"))
    return bonuses


def best_stat(who: Fighter, stats: tuple[str, ...]) -> str:
    return stats[0] if len(stats) == 1 else max(stats, key=who.sheet.value)


def ready(
    fight: Scene,
    who: Fighter,
    purpose: str,
    bonuses: list[Bonus],
    *,
    active: bool,
    gm: int = 0,
    dice: D12s = TWO_D12,
    kinds: tuple[str, ...] = (),
) -> Roll:
    """Adds to `bonuses` what bears on every roll. `kinds` are those that conditions penalise."""
    if who.status:
        kinds = (*kinds, "active") if active else kinds
        for row in fight.game.penalising:
            if row.name in who.status:
                penalty = next((row.penalties[k] for k in kinds if k in row.penalties), 0)
                if penalty:
                    bonuses.append((title(row.name), penalty, row.rule))
    if who.exhaustion >= FIRST_WEARYING_LEVEL:
        penalty = 1 << (who.exhaustion - FIRST_WEARYING_LEVEL)
        bonuses.append(("Exhaustion", -penalty, "consequence.exhaustion"))
    if gm:
        bonuses.append(("GM", gm, "check.circumstance"))
    return Roll(who, purpose, dice, bonuses, total_of(bonuses), active)


def ready_reaction(
    fight: Scene, who: Fighter, row: Action, purpose: str, answer: Answer, *, active: bool
) -> Roll:
    """Pays for a reaction, and readies its roll as the answer shapes it."""
    costs.pay(fight, who, row, row.cost)
    dice = costs.vet_and_buy_dice(fight, who, answer.extra, answer.luck)
    bonuses = stat_bonuses(who, row.stat) + own_bonus(row)
    return ready(fight, who, purpose, bonuses, active=active, gm=answer.modifier, dice=dice)


def own_bonus(row: Action) -> list[Bonus]:
    return [(row.label, row.bonus, row.rule)] if row.bonus else []


def resisting(
    fight: Scene, who: Fighter, stats: tuple[str, ...], gm: int = 0, kinds: tuple[str, ...] = ()
) -> Roll:
    """The passive side of a contest."""
    bonuses = stat_bonuses(who, best_stat(who, stats))
    return ready(fight, who, "defense", bonuses, active=False, gm=gm, kinds=kinds)


def _shown(fight: Scene, roll: Roll, faces: Faces) -> Reading:
    """Reads the faces and logs the roll."""
    dice = roll.dice
    reading = dice.read(faces)
    if fight.live:
        fight.log(
            "roll",
            "check.total",
            roll.who,
            key=roll.purpose + fight.cause,
            sides=dice.sides,
            faces=faces,
            limits=dice.limits,
            kept=sorted(dice.valid(faces))[-2:] if dice.limits else faces,
            crit=reading.crit,
            modifiers=roll.bonuses,
            total=reading.points + roll.modifier,
        )
        if reading.crit:
            fight.cite("check.crit")
    return reading


def throw(fight: Scene, roll: Roll, verdict: Verdict | None = None) -> Reading:
    return _shown(fight, roll, fight.roll(roll.who, roll.purpose, roll.dice, verdict))


def outcome_of(
    roll: Roll, reading: Reading, against: int | None, success: bool | None, shifts: int
) -> Outcome:
    return Outcome(
        success=success,
        total=reading.points + roll.modifier,
        against=against,
        crit=reading.crit,
        auto_fail=roll.active and reading.two_ones,
        shifts=shifts,
    )


def _announce(fight: Scene, roll: Roll, outcome: Outcome, opponent: Fighter | None) -> None:
    if not fight.live:
        return
    fight.log(
        "result",
        "check.active" if roll.active else "check.passive",
        roll.who,
        opponent,
        success=outcome.success,
        total=outcome.total,
        against=outcome.against,
        auto_fail=outcome.auto_fail,
        shifts=outcome.shifts,
    )
    if outcome.auto_fail:
        fight.cite("check.outright_failure")
    if outcome.shifts:
        fight.cite("check.shifts")


def check(fight: Scene, roll: Roll, dc: int | None) -> Outcome:
    """A roll against a number. With none, only an outright failure decides it."""
    if dc is None:
        reading = throw(fight, roll)
        failed = roll.active and reading.two_ones
        outcome = outcome_of(roll, reading, None, False if failed else None, 0)
        if failed:
            _announce(fight, roll, outcome, None)
        return outcome
    terms = (dc - roll.modifier, roll.active, fight.game.scale)
    reading = throw(fight, roll, (judge, terms))
    outcome = outcome_of(roll, reading, dc, *judge(reading, *terms))
    _announce(fight, roll, outcome, None)
    return outcome


def contest(fight: Scene, active: Roll, passive: Roll) -> Outcome:
    """The outcome for the active side."""
    return _contest(fight, active, passive)[0]


def withstand(fight: Scene, passive: Roll, active: Roll) -> Outcome:
    """The outcome of a contest for the passive side, who holds unless the other succeeds."""
    theirs, reading = _contest(fight, active, passive)
    assert theirs.total is not None
    held = not theirs.success
    shifts = judge(reading, theirs.total - passive.modifier, False, fight.game.scale)[1]
    outcome = outcome_of(passive, reading, theirs.total, held, shifts if held else 0)
    _announce(fight, passive, outcome, active.who)
    return outcome


def _contest(fight: Scene, active: Roll, passive: Roll) -> tuple[Outcome, Reading]:
    if passive.who.status and _is_helpless(fight, passive.who):
        return _against_the_helpless(fight, active, throw(fight, active), passive), _NO_DICE
    edge = passive.modifier - active.modifier
    judged_by = judge_with_second_chance if _karma(fight, passive.who) else judge_contest
    faces = fight.roll_both(
        (active.who, active.purpose, active.dice),
        (passive.who, passive.purpose, passive.dice),
        (judged_by, (edge, fight.game.scale)),
    )
    ours, theirs = _shown(fight, active, faces[0]), _shown(fight, passive, faces[1])
    return _decide(fight, active, ours, passive, theirs), theirs


def oppose(fight: Scene, active: Roll, reading: Reading, passive: Roll) -> Outcome:
    """A contest whose active side has rolled already, as one roll meets many.

    Nothing may follow from its Shifts: the odds do not tell them apart.
    """
    if _is_helpless(fight, passive.who):
        return _against_the_helpless(fight, active, reading, passive)
    theirs = _throw_against(fight, active, reading, passive, judge_success_only)
    return _decide(fight, active, reading, passive, theirs)


def _against_the_helpless(fight: Scene, active: Roll, ours: Reading, passive: Roll) -> Outcome:
    facts = {"modifiers": passive.bonuses, "total": passive.modifier}
    fight.log("helpless", "unconscious.defense", passive.who, **facts)
    return _decide(fight, active, ours, passive, _NO_DICE)


def _throw_against(
    fight: Scene, active: Roll, ours: Reading, passive: Roll, judged_by: Callable[..., Hashable]
) -> Reading:
    terms = (ours, passive.modifier - active.modifier, fight.game.scale)
    return throw(fight, passive, (judged_by, terms))


def _is_helpless(fight: Scene, who: Fighter) -> bool:
    return "unconscious" in who.status and not fight.game.house.unconscious_defend


def _judged(fight: Scene, active: Roll, ours: Reading, passive: Roll, theirs: Reading) -> Outcome:
    verdict = judge_contest(ours, theirs, passive.modifier - active.modifier, fight.game.scale)
    outcome = outcome_of(active, ours, theirs.points + passive.modifier, *verdict)
    _announce(fight, active, outcome, passive.who)
    return outcome


def _decide(fight: Scene, active: Roll, ours: Reading, passive: Roll, theirs: Reading) -> Outcome:
    loser = passive.who
    if "unconscious" in loser.status:
        fight.cite("unconscious.defense")
    outcome = _judged(fight, active, ours, passive, theirs)
    row = _karma(fight, loser) if outcome.success else None
    if row is None or not costs.can_take(fight, loser, row):
        return outcome
    answer = fight.decide(loser, row.name, row.yes_or_no, costs.never, "against", active.who.label)
    if not answer.value:
        return outcome
    karma = ready_reaction(fight, loser, row, row.name, answer, active=False)
    again = _throw_against(fight, active, ours, karma, judge_passive_side)
    second = _judged(fight, active, ours, karma, again)
    if not second.success:
        return second
    kept = second if fight.game.house.failed_karma == "replaces" else outcome
    fight.log("karma_failed", "karma.failure", loser, active.who, shifts=kept.shifts)
    return kept


def _karma(fight: Scene, who: Fighter) -> Action | None:
    """Karmic Resistance, if the edition has it and this combatant could come to choose it."""
    row = fight.game.second_chance
    return None if row is None or fight.is_left_to_tactic(who, row.name) else row
