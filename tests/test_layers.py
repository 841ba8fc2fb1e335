"""Imports run one way: service, schemas, games, core. The bridge speaks only HTTP."""

import ast
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
OURS = {"rulekeeper", "rulekeeper_schemas", "rulekeeper_service", "rulekeeper_bridge"}


def imports_under(path):
    files = sorted((ROOT / path).rglob("*.py")) or [ROOT / path]
    for file in files:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{file} has a relative import"
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(
    ("path", "allowed"),
    [
        ("rulekeeper/core", ["rulekeeper.core"]),
        ("rulekeeper/shattered_wilds", ["rulekeeper.core", "rulekeeper.shattered_wilds"]),
        ("rulekeeper/three_d6", ["rulekeeper.core", "rulekeeper.three_d6"]),
        ("rulekeeper/branches.py", ["rulekeeper.core"]),
        ("rulekeeper/odds.py", ["rulekeeper.core", "rulekeeper.branches"]),
        ("rulekeeper/simulate.py", ["rulekeeper.core"]),
        ("schemas/rulekeeper_schemas", ["rulekeeper", "rulekeeper_schemas"]),
        ("foundry_bridge/rulekeeper_bridge", ["rulekeeper_bridge"]),
    ],
)
def test_a_layer_imports_only_what_lies_below_it(path, allowed):
    prefixes = tuple(f"{package}." for package in allowed)
    ours = {name for name in imports_under(path) if name.partition(".")[0] in OURS}
    assert {name for name in ours if not f"{name}.".startswith(prefixes)} == set()


def test_the_engine_needs_only_the_standard_library():
    packages = {name.partition(".")[0] for name in imports_under("rulekeeper")}
    assert packages - sys.stdlib_module_names == {"rulekeeper"}


def test_no_rule_asks_which_edition_it_is_in():
    comparisons = [
        f"{file.name}: {ast.unparse(node)}"
        for file in (ROOT / "rulekeeper").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Compare)
        and any(mark in ast.unparse(node) for mark in ("2025-07", "2026-02", "edition.name"))
    ]
    assert comparisons == []
