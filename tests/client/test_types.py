"""The client's types, which are generated from the schemas."""

import subprocess
import sys
from typing import is_typeddict

import pytest

from rulekeeper_bridge import replies
from tests.client.generate import CLIENT, COMMAND, generated_files

PUBLIC_NAMES = """
AdviseReply AdvisedCommand AmountProbability Catalogue Change CheckReply Citation CombatantReply
CommandOption CommandResult DamageOdds Event ExpectedEffect FieldFault FightLength Forecast
HealthReply ImportMapReply ImportReply Obstacle OddsReply OptionsReply ParseReply Probability
Prompt PromptOption PublicForm PublicReplay PublicResult ReachableCell ReplayedResult ResolveReply
RuleEntry SimulateReply SystemEntry SystemsReply Unused WinRate
"""

PROGRAM = """
from typing import assert_type, cast

from rulekeeper_bridge.events import ShatteredWildsEvent, ThreeD6Event
from rulekeeper_bridge.replies import Event


def read(event: Event) -> None:
    wilds = cast(ShatteredWildsEvent, event)
    if wilds["type"] == "hit":
        assert_type(wilds["facts"]["amount"], int)
    elif wilds["type"] == "placed":
        assert_type(wilds["facts"]["from"], list[int] | None)
    three_d6 = cast(ThreeD6Event, event)
    if three_d6["type"] == "damaged":
        assert_type(three_d6["facts"]["after"]["body"], int)
        print(three_d6["facts"]["pool"])  # type: ignore[typeddict-item]
"""


def test_the_committed_files_are_the_generated_ones():
    stale = [
        path.name for path, text in generated_files().items() if path.read_text("utf-8") != text
    ]
    assert stale == [], f"Run: {COMMAND}"


def test_the_public_names_of_replies_stay():
    names = PUBLIC_NAMES.split()
    assert [name for name in names if not is_typeddict(getattr(replies, name, None))] == []


@pytest.mark.slow
def test_a_type_checker_knows_the_facts_of_an_event_by_its_type(tmp_path):
    (tmp_path / "bot.py").write_text(PROGRAM, "utf-8")
    (tmp_path / "mypy.ini").write_text(f"[mypy]\nmypy_path = {CLIENT.parent}\n", "utf-8")
    mypy = [sys.executable, "-m", "mypy", "--strict", "bot.py"]
    checked = subprocess.run(mypy, cwd=tmp_path, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout
