"""The feats of the author's release 0.2.15. They apply in either edition."""

from collections.abc import Collection
from dataclasses import replace
from typing import Final

from rulekeeper.shattered_wilds.content.feats import general, magic, mystics, reminders, warriors
from rulekeeper.shattered_wilds.model.feats import FeatRow

FEATS: Final = {
    row.name: row for group in (general, warriors, mystics, magic, reminders) for row in group.FEATS
}


def feats_with(actions: Collection[str]) -> dict[str, FeatRow]:
    """The feats of an edition. A feat that needs an action which it lacks is only a reminder."""
    unusable = [row for row in FEATS.values() if row.needs and row.needs not in actions]
    return FEATS | {row.name: replace(row, effects=(), coded=False, ruling="") for row in unusable}
