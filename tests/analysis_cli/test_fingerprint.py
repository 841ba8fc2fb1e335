"""Telling the code of one machine from that of another."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rulekeeper
import rulekeeper_cli
import rulekeeper_schemas
from rulekeeper_cli.analysis.fingerprint import FINGERPRINT

PACKAGES = {p.__name__: p.__path__[0] for p in (rulekeeper, rulekeeper_cli, rulekeeper_schemas)}


@pytest.fixture
def copy(tmp_path):
    for name, folder in PACKAGES.items():
        shutil.copytree(folder, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    return tmp_path


def fingerprint_in(folder: Path):
    code = "from rulekeeper_cli.analysis.fingerprint import FINGERPRINT; print(FINGERPRINT)"
    return subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True).strip()


def test_a_copy_elsewhere_with_windows_line_endings_is_the_same_code(copy):
    for file in copy.rglob("*.py"):
        file.write_text(file.read_text("utf-8"), "utf-8", newline="\r\n")
    assert fingerprint_in(copy) == FINGERPRINT


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "rulekeeper/three_d6/game.py",
        "rulekeeper_schemas/operations/analysis.py",
        "rulekeeper_cli/analysis/simulations.py",
    ],
)
def test_one_more_line_under_the_same_version_is_other_code(copy, name):
    (copy / name).write_bytes((copy / name).read_bytes() + b"CHANGED = True\n")
    changed = fingerprint_in(copy)
    assert changed != FINGERPRINT
    assert changed.startswith(f"{rulekeeper.__version__} ")
