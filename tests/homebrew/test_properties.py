"""What holds of every fight also holds with random homebrew, feats and spells."""

import pytest

from rulekeeper.core.operations import OPERATIONS
from tests.engine import test_properties
from tests.engine.fights import SEEDS
from tests.engine.test_undo_property import undo_every_other_entry
from tests.homebrew.fights import played

pytestmark = pytest.mark.slow

WITH_HOMEBREW = [("3d6", None), ("2025-07", None), ("3d6", "square"), ("2025-07", "hex")]
KINDS = [*((table, "homebrew", grid) for table, grid in WITH_HOMEBREW), ("2026-02", "feats", None)]
PROPERTIES = {name: test for name, test in vars(test_properties).items() if name[:5] == "test_"}
EVENTS = {
    *("acted", "action_cancelled", "area_covered", "aura_entered", "aura_left", "chance_rolled"),
    *("counter_changed", "damage_resisted", "damage_warded", "group_unmeasured", "pulled"),
    *("pushed", "saved", "summoned", "teleported", "zone_added", "zone_ended", "zone_entered"),
    "zone_unplaced",
}


@pytest.mark.usefixtures("no_forecasts")
@pytest.mark.parametrize("name", PROPERTIES)
@pytest.mark.parametrize("seed", SEEDS[::3])
@pytest.mark.parametrize(("table", "kind", "grid"), KINDS)
def test_a_property_holds(table, kind, grid, seed, name):
    PROPERTIES[name](played(table, kind, seed, grid))


@pytest.mark.parametrize("seed", SEEDS[::3])
@pytest.mark.parametrize(("table", "kind", "grid"), KINDS)
def test_an_undo_gives_the_fight_without_the_entry(table, kind, grid, seed):
    undone, _ = undo_every_other_entry(*played(table, kind, seed, grid), seed)
    assert undone > 5


def reached(fights, monkeypatch):
    """The verbs that homebrew applies in these fights, and the types of their events."""
    verbs, events = set(), set()
    for kind in OPERATIONS.values():

        def watched(operation, situation, apply=kind.apply):
            if situation.fight.game.origin(situation.active.source.rule) == "house":
                verbs.add(operation.verb)
            apply(operation, situation)

        monkeypatch.setattr(kind, "apply", watched)
    for table, steps in fights:
        reply = table.resolve(steps[0].before, *(step.command for step in steps if step.reply))
        events |= {event["type"] for result in reply["results"] for event in result["events"]}
    return verbs, events


def test_the_fights_use_every_operation_and_tell_of_each(monkeypatch):
    fights = [played(table, "homebrew", 0, grid) for table, grid in WITH_HOMEBREW]
    verbs, events = reached(fights, monkeypatch)
    assert (OPERATIONS.keys() - verbs, EVENTS - events) == (set(), set())
