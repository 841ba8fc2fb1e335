"""The limits of maps, odds and files, read from the constants that enforce them."""

from rulekeeper.core.model import map as maps
from rulekeeper.core.model.state import MAX_FOOTPRINT
from rulekeeper.core.space import paths, sight, steps
from rulekeeper.odds import outcomes, readings
from rulekeeper_schemas.files import documents, scenario, yaml_nodes
from tests.docs.markdown import markdown


def _table(limits: dict[str, int]) -> str:
    return markdown(["What", "At most"], [[what, f"{most:,}"] for what, most in limits.items()])


def of_maps() -> str:
    return _table(
        {
            "A coordinate, either side of 0": steps.MAX_COORDINATE,
            "Cells or sides in one list": maps.MAX_CELLS,
            "Cells and sides in all lists": maps.MAX_LISTED,
            "Columns or rows of a compact or imported map": maps.MAX_COMPACT_SPAN,
            "Cells and sides marked on such a map": maps.MAX_MARKED,
            "Doors": maps.MAX_DOORS,
            "Sides of a door": maps.MAX_DOOR_SIDES,
            "Zones": maps.MAX_ZONES,
            "Cells of a zone": maps.MAX_ZONE_CELLS,
            "Cells of a `footprint`": MAX_FOOTPRINT,
            "Movement in one move": maps.MAX_PATH,
            "Cells of sight": sight.MAX_SIGHT,
            "Paths tried by one search; more is `over_budget`": paths.MAX_PATHS_TRIED,
            "Movement that `options` lists `cells` for; `to` goes farther": paths.MAX_RADIUS,
        }
    )


def of_odds() -> str:
    return _table(
        {
            "Ways that the command can go": readings.MAX_RUNS,
            "Those ways times the combatants that it touches": outcomes.MAX_COMBATANT_RUNS,
            "Different readings of one handful of dice": readings.MAX_READINGS,
        }
    )


def of_files() -> str:
    return _table(
        {
            "Bytes in a file": documents.MAX_BYTES,
            "Levels of nesting": yaml_nodes.MAX_DEPTH,
            "Characters that its aliases expand to": yaml_nodes.MAX_ALIASED,
            "Steps in a scenario": scenario.MAX_STEPS,
        }
    )
