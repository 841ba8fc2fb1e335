"""Effortless Attuning: a check that gives back an item's SP."""

from typing import Final

from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import checks, rolls
from rulekeeper.shattered_wilds.rules.vitals import restore

ATTUNING_DC: Final = 15


def attune(fight: WildsFight, who: Fighter, sp: int, rule: str) -> None:
    with fight.caused_by(who, "effortless_attuning"):
        bonuses, occasion = rolls.stat_bonuses(who, "attunement"), rolls.Occasion(("attunement",))
        roll = rolls.prepare_roll(fight, who, "check", bonuses, occasion, active=True)
        outcome = checks.check(fight, roll, ATTUNING_DC)
        if outcome.success:
            restore(fight, who, "sp", min(sp, 1 + outcome.shifts), rule, "Effortless Attuning")
