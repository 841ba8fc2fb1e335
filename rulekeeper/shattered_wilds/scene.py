"""The name under which this game's rules know the working copy."""

from typing import TYPE_CHECKING, TypeAlias

from rulekeeper.core.fight import Fight
from rulekeeper.shattered_wilds.state import Fighter

if TYPE_CHECKING:
    from rulekeeper.shattered_wilds.game import ShatteredWilds

Scene: TypeAlias = Fight["ShatteredWilds", Fighter]
