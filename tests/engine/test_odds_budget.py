"""The odds stop at their limit of branches, even where no roll shows that it will be passed."""

import pytest

from rulekeeper.core.errors import OverBudgetError
from rulekeeper.odds.outcomes import weighted_outcomes
from tests.engine.test_seams import fight_of


def test_the_branches_of_all_rolls_count_together():
    def endings(**limit):
        return weighted_outcomes(*fight_of(), lambda _, outcome: outcome.success, **limit).endings

    needed = len(endings())
    assert len(endings(max_runs=needed)) == needed
    with pytest.raises(OverBudgetError):
        endings(max_runs=needed - 1)
