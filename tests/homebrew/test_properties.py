"""What holds of every fight also holds with random homebrew, feats and spells."""

import pytest

from tests.engine import test_properties
from tests.engine.fights import SEEDS
from tests.engine.test_undo_property import undo_every_other_entry
from tests.homebrew.fights import played

KINDS = [("3d6", "homebrew"), ("2025-07", "homebrew"), ("2026-02", "feats")]
PROPERTIES = {name: test for name, test in vars(test_properties).items() if name[:5] == "test_"}


@pytest.mark.slow
@pytest.mark.usefixtures("no_forecasts")
@pytest.mark.parametrize("name", PROPERTIES)
@pytest.mark.parametrize("seed", SEEDS[::3])
@pytest.mark.parametrize(("table", "kind"), KINDS)
def test_a_property_holds(table, kind, seed, name):
    PROPERTIES[name](played(table, kind, seed))


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS[::3])
@pytest.mark.parametrize(("table", "kind"), KINDS)
def test_an_undo_gives_the_fight_without_the_entry(table, kind, seed):
    undone, _ = undo_every_other_entry(*played(table, kind, seed), seed)
    assert undone > 10
