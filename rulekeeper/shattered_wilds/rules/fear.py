"""What the source of a fear does to the Frightened, on a map."""

from rulekeeper.core.model.state import Condition
from rulekeeper.core.runtime import positions
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter


def _source_of(fight: WildsFight, who: Fighter, fear: Condition) -> Fighter | None:
    source = fight.combatants.get(fear.source or "")
    if source is None or source.id == who.id or source.dead or fear.name != "frightened":
        return None
    return source if positions.on_map(fight, who, source) else None


def feared_by(fight: WildsFight, who: Fighter) -> list[Fighter]:
    """The sources of its fear, towards whom the fighter may not step."""
    fear = who.condition("frightened") if "frightened" in who.status else None
    sources = [_source_of(fight, who, each) for each in fear.instances] if fear else []
    return [source for source in sources if source]


def is_in_sight_of_source(fight: WildsFight, who: Fighter, fear: Condition) -> bool:
    """Whether the fighter sees the source, which intensifies the fear. It logs that if so."""
    source = _source_of(fight, who, fear)
    if source is None or not positions.sees(fight, who, source):
        return False
    fight.log(events.from_map, "map.fear", who, source, field="intensified", value=True)
    return True
