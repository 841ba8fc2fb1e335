"""What a blessing does for the Frightened, who cannot become Blessed."""

from typing import Final

from rulekeeper.core.model.shapes import copy_with
from rulekeeper.shattered_wilds.actions.context import context_for
from rulekeeper.shattered_wilds.actions.pipeline import run_action, validate_action
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.commands import Dispel
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter

_RULE: Final = "blessing.free_dispel"


def dispel_for_free(fight: WildsFight, who: Fighter) -> None:
    row = fight.game.actions["dispel"]
    free = copy_with(row, cost={}, traits=row.traits | {"anytime"})
    with fight.caused_by(who, row.name):
        command = Dispel(type=row.name, actor=who.id)
        action = validate_action(context_for(fight, free, who, command))
        refusal = fight.take_refusal()
        fight.log(events.free_dispel, _RULE, who, hindrance=refusal.detail if refusal else None)
        if refusal is None:
            run_action(fight, action)
