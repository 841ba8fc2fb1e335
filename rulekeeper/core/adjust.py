"""Healing and GM rulings."""

from typing import Any

from rulekeeper.core.commands import Adjust
from rulekeeper.core.errors import invalid
from rulekeeper.core.fight import Fight
from rulekeeper.core.layout import plain


def adjust(fight: Fight[Any, Any], command: Adjust) -> None:
    game = fight.game
    target = fight.edit(command.target, "target")
    wanted: dict[str, Any] = plain(command.set) or {}
    for field, amount in (plain(command.by) or {}).items():
        wanted[field] = wanted.get(field, getattr(target, field)) + amount
    if not wanted:
        raise invalid("Name at least one field in by or set.", "by")
    game.permit_adjustment(fight, target)
    # Counters go in the game's order, since one may bound the next.
    for field in [
        *(c for c in game.counters if c in wanted),
        *sorted(wanted.keys() - game.counters),
    ]:
        before, after = getattr(target, field), wanted[field]
        if field in game.counters:
            low, high = game.bounds(target, field)
            after = max(low, min(after, high))
        setattr(target, field, after)
        fight.log("adjusted", "table.adjust", target, field=field, before=before, after=after)
    game.settle(fight, target)
