"""How a combatant plays when nobody chooses for it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Any, Generic

from rulekeeper.core.model.choices import Decision, Option, Value
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.state import C, Combatant
from rulekeeper.core.runtime.fight import Fight


class Policy(ABC, Generic[C]):
    """Chooses a combatant's commands and reactions from what the rules offer.

    The same fight always gets the same choice.
    """

    def next_command(self, fight: Fight[Any, C], me: C) -> Command | None:
        """A legal command for its turn, or None to end the turn."""
        return fight.first_legal(self.wishes(fight, me))

    @abstractmethod
    def wishes(self, fight: Fight[Any, C], me: C, foe: C | None = None) -> Iterator[Command]:
        """What it would like to do, best first, legal or not. With `foe`, it attacks no other."""

    def is_plain_attack(self, fight: Fight[Any, C], me: C, command: Command) -> bool:
        """Whether a tactic's own `attack` stands in for this wish."""
        return False

    @abstractmethod
    def answer(self, fight: Fight[Any, C], me: C, decision: Decision) -> Value:
        """The value of one of the decision's options."""


def costs_only_counters(fight: Fight[Any, C], option: Option) -> bool:
    """Whether it is free, but for homebrew counters, which were given to be spent."""
    return all(name in fight.game.counters for name in option.cost)


def standing(fight: Fight[Any, C]) -> list[C]:
    """Those who are still in the fight: not out by the rules, and not fleeing."""
    flees, everyone = fight.game.flees, fight.combatants.values()
    return [who for who in everyone if not (who.settled_out or (who.tactic and flees(who)))]


def standing_foes(fight: Fight[Any, C], of: C) -> list[C]:
    return [who for who in standing(fight) if who.is_foe_of(of)]


def weakest_foe(fight: Fight[Any, C], of: C, pool: str) -> C | None:
    """The standing foe with the least of a pool; of equals, the first."""
    side, weakest, least = of.side, None, 0
    for who in standing(fight):
        if who.side != side if side is not None else who.is_foe_of(of):
            points = getattr(who, pool)
            if weakest is None or points < least:
                weakest, least = who, points
    return weakest


def plain_target(
    fight: Fight[Any, C], me: C, chosen: C | None, is_in_range: Callable[[Any, C, C], bool]
) -> tuple[C | None, list[C]]:
    """The chosen foe, or the weakest in range. If none is in range, also whom to close in on."""
    pool = fight.game.health
    foe = chosen or weakest_foe(fight, me, pool)
    if foe is None or fight.map is None or is_in_range(fight, me, foe):
        return foe, []
    foes = [chosen] if chosen else standing_foes(fight, me)
    near = [other for other in foes if is_in_range(fight, me, other)]
    return (min(near, key=attrgetter(pool)), []) if near else (foe, foes)


def opens_doors(who: Combatant) -> bool:
    return "door" not in ((who.tactic and who.tactic.settings.never) or ())
