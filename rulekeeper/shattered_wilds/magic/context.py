"""A cast while it is being resolved."""

from typing import Final

from rulekeeper.core.effects.sources import ActiveEffect
from rulekeeper.core.errors import invalid
from rulekeeper.core.model.events import Bonus
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.text.names import match, unknown
from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.magic.reach import Reach
from rulekeeper.shattered_wilds.model.commands import Cast
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.fight import WildsFight, WildsGame
from rulekeeper.shattered_wilds.model.spells import SpellRow
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.model.stats import POOL_OF
from rulekeeper.shattered_wilds.rules import rolls

FUNDAMENTAL: Final = "fundamental"


def spell_of(game: WildsGame, command: Cast) -> SpellRow:
    written = command.spell or FUNDAMENTAL
    name = written if written in game.spells else match(written, game.spells)
    if name is None:
        raise invalid(unknown("spell", str(command.spell), game.spells), "spell")
    spell = game.spells[name]
    if name == FUNDAMENTAL:
        realm = command.against or "body"
        return copy_with(spell, against=realm, pool=POOL_OF[realm])
    if command.against:
        raise invalid(
            f"Only the fundamental spell takes against: {spell.label} has its own.", "against"
        )
    return spell


class CastContext(ActionContext):
    command: Cast
    reach: Reach
    bonuses: list[Bonus]
    """All but the primary attribute's, and those of effects."""

    def __init__(self, fight: WildsFight, row: ActionRow, actor: Fighter, command: Cast) -> None:
        spell = self.spell = spell_of(fight.game, command)
        row = copy_with(
            row, stat=actor.primary or "", effects=spell.effects, effect_index=spell.effect_index
        )
        super().__init__(fight, row, actor, command)
        self.cost = {"fp": command.fp} if command.ritual else {"ap": command.ap, "fp": command.fp}
        self.means = spell.label if command.spell else f"a spell against {spell.against.title()}"
        self.holds_spell = spell.held

    def effects_for(self, trigger: str) -> tuple[ActiveEffect, ...]:
        own: tuple[ActiveEffect, ...] = self.actor.effects.get(trigger, ())
        return own + self.spell.effect_index.get(trigger, ())

    @property
    def named_target(self) -> Fighter | None:
        """Those who merely stand in its area are not what it is cast on."""
        return self.reach.named[0] if self.reach.named else None

    @property
    def purpose(self) -> str:
        return "cast"

    def occasion(self) -> rolls.Occasion:
        occasion = super().occasion()
        occasion.kinds = ("attack",) if self.spell.is_attack else ()
        occasion.effects = self.spell.effect_index.get("roll", ())
        return occasion
