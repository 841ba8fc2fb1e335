"""Each scenario as a test of its own, so that mutmut runs only those that reach a mutant.

pytest collects this file only when it is named. `test_suite.py` plays the same scenarios.
"""

from pathlib import Path

from rulekeeper_cli.scenarios.backends import InProcess
from rulekeeper_cli.scenarios.loading import load_cases
from rulekeeper_cli.scenarios.running import run_case

FOLDER = Path(__file__).parents[2] / "scenarios" / "shattered-wilds"
CASES = {
    f"{path.stem}-{number}": case
    for path in sorted(FOLDER.glob("*.yaml"))
    for number, case in enumerate(load_cases(path))
}


def pytest_generate_tests(metafunc):
    """Makes only the tests that were asked for, as every mutant collects them anew."""
    asked = [arg.partition("::test_scenario[")[2].rstrip("]") for arg in metafunc.config.args]
    metafunc.parametrize("name", [name for name in asked if name in CASES] or list(CASES))


def test_scenario(name):
    assert run_case(CASES[name], InProcess()).findings == [], CASES[name].name
