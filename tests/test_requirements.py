"""What an installation fetches, and what users are told to install."""

import re
from importlib.metadata import requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[1]
REQUIRED = {each.name: each for each in map(Requirement, requires("rulekeeper"))}


@pytest.mark.parametrize(
    ("name", "unfit"),
    [
        pytest.param("marshmallow", ["4.0.0", "4.1.1"], id="quadratic in unknown keys"),
        pytest.param("requests", ["2.32.0", "2.32.1"], id="yanked"),
    ],
)
def test_unfit_releases_are_ruled_out(name, unfit):
    assert list(REQUIRED[name].specifier.filter(unfit)) == []


def test_the_build_spells_out_an_extra_that_names_others():
    """Left as it is written, it could send an installer to a name on PyPI that is not ours."""
    assert "distributed" in REQUIRED
    assert "rulekeeper" not in REQUIRED


def test_nobody_is_told_to_install_our_name_from_pypi():
    by_name = re.compile(r"install\s+(-\S+\s+)*['\"]?rulekeeper(?!(\[.*\])? @)")
    files = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("*/rulekeeper_*/**/*.py")]
    assert [file.name for file in files if by_name.search(file.read_text("utf-8"))] == []
