"""Sweep Attack, and the Spin Attack that widens it."""

from dataclasses import replace
from typing import Final

from rulekeeper.core.runtime import positions
from rulekeeper.shattered_wilds.actions.attacks import Attack
from rulekeeper.shattered_wilds.map.measuring import measure_targets

MOST_IN_A_CHAIN: Final = 3


class Sweep(Attack):
    @property
    def is_several(self) -> bool:
        """It is rolled in the same way against a single target."""
        return True

    def validate(self) -> None:
        actor = self.actor
        if self.command.stat:
            self.forbid("A Sweep Attack is made with a weapon or a fist, not a spell")
        self.validate_targets()
        self.arm(melee="melee" in self.traits)
        for target in self.targets:
            if target is not actor and not target.is_foe_of(actor):
                self.forbid(f"{target.label} is not {actor.label}'s enemy")
        if fault := self._fault_of_chain():
            self._spin(fault)
        measure_targets(self, actor, self.mode)

    def _fault_of_chain(self) -> str | None:
        """Off the map, naming the targets is the caller's word that they form a chain."""
        fight, targets = self.fight, self.targets
        if len(targets) > (most := self.adjustments.figure("targets", MOST_IN_A_CHAIN)):
            return f"A Sweep Attack takes at most {most} targets, not {len(targets)}"
        if not positions.on_map(fight, *targets):
            return None
        chain, rest = [targets[0]], list(targets[1:])
        for link in chain:
            fight.work.charge(len(rest))
            chain += [who for who in rest if positions.distance(fight, link, who) <= 1]
            rest = [who for who in rest if not any(who is linked for linked in chain)]
        return "The targets of a Sweep Attack must adjoin one another" if rest else None

    def _spin(self, fault: str) -> None:
        """A Spin Attack needs no chain, if every target is next to the attacker."""
        fight, actor, stated = self.fight, self.actor, self.command.distance
        placed = [who for who in self.targets if positions.on_map(fight, actor, who)]
        measured = max([positions.distance(fight, actor, who) for who in placed], default=0)
        if not actor.has_feat("spin_attack"):
            self.forbid(fault)
        elif (measured if stated is None else stated) <= 1:
            self.row = replace(self.row, cites=(*self.row.cites, "feat.spin_attack"))
        else:
            detail = f"{fault}, unless they are all next to {actor.label}"
            fight.add_refusal("not_allowed", "feat.spin_attack", detail)
