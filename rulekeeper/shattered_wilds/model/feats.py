"""A feat of Shattered Wilds, with who may take it."""

from dataclasses import dataclass
from typing import Any, Final, Literal

from rulekeeper.core.model import rules
from rulekeeper.core.model.effects import Effect, any_of, none_of
from rulekeeper.core.names import title

Tier = Literal["core", "major", "minor"]

ANY_STRIKE: Final = any_of("action:strike", "action:focused_strike")
"""A Sweep Attack is like a Strike, and so counts."""
PLAIN_STRIKE: Final = ("action:strike", none_of("action:sweep_attack"), "attack:paid_for")


@dataclass(frozen=True, kw_only=True)
class FeatRow(rules.FeatRow):
    tier: Tier
    """A core feat comes with an upbringing or a class. The others fill a slot."""
    level: int
    open_to: frozenset[str]
    """Upbringings, realms, roles and flavours, or `anyone`. Only an import looks at it."""
    needs: str = ""
    """The action that it modifies. In an edition without that action it is only a reminder."""


def feat(
    name: str, slot: str, open_to: str, kind: Any, summary: str, *effects: Effect, **fields: Any
) -> FeatRow:
    """A row, written briefly. `slot` is the tier and the lowest level, such as `major 2`."""
    tier, level = slot.split()
    fields = {"label": title(name), "tier": tier, "level": int(level), **fields}
    fields |= {"origin": "author", "open_to": frozenset(open_to.split())}
    return FeatRow(name=name, kind=kind, summary=summary, effects=effects, **fields)
