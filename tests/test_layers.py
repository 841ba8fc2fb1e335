"""Imports run one way: service, command line, schemas, games, core. The bridge speaks only HTTP."""

import ast
import re
import sys
from functools import cache
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
OURS = {
    "rulekeeper",
    "rulekeeper_schemas",
    "rulekeeper_service",
    "rulekeeper_bridge",
    "rulekeeper_cli",
}
BELOW_THE_GAMES = ["rulekeeper.core", "rulekeeper.importing", "rulekeeper.tactician"]


@cache
def imports_of(file):
    names = []
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            names += (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{file} has a relative import"
            names += (f"{node.module}.{alias.name}" for alias in node.names)
    return names


def imports_under(path):
    for file in sorted((ROOT / path).rglob("*.py")) or [ROOT / path]:
        yield from imports_of(file)


@pytest.mark.parametrize(
    ("path", "allowed"),
    [
        ("rulekeeper/core", ["rulekeeper.core"]),
        ("rulekeeper/importing", ["rulekeeper.core", "rulekeeper.importing"]),
        ("rulekeeper/shattered_wilds", [*BELOW_THE_GAMES, "rulekeeper.shattered_wilds"]),
        ("rulekeeper/three_d6", [*BELOW_THE_GAMES, "rulekeeper.three_d6"]),
        ("rulekeeper/odds", ["rulekeeper.core", "rulekeeper.odds"]),
        ("rulekeeper/simulate", ["rulekeeper.core", "rulekeeper.simulate"]),
        ("rulekeeper/tactician", [*BELOW_THE_GAMES, "rulekeeper.odds"]),
        ("schemas/rulekeeper_schemas", ["rulekeeper", "rulekeeper_schemas"]),
        ("cli/rulekeeper_cli", OURS - {"rulekeeper_service"}),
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


def imports_by_file():
    files = {}
    for package in (*ROOT.glob("rulekeeper"), *ROOT.glob("*/rulekeeper_*")):
        for file in package.rglob("*.py"):
            module = ".".join(file.relative_to(package.parent).with_suffix("").parts)
            files[module.removesuffix(".__init__")] = file

    def file_of(name):
        return files.get(name) or files.get(name.rpartition(".")[0])

    return {file: set(filter(None, map(file_of, imports_under(file)))) for file in files.values()}


def test_no_files_import_each_other():
    graph = imports_by_file()
    assert ROOT / "rulekeeper/core/runtime/fight.py" in graph[ROOT / "rulekeeper/core/game/game.py"]
    TopologicalSorter(graph).prepare()


def test_no_folders_import_each_other():
    folders = TopologicalSorter()
    for file, imported in imports_by_file().items():
        folders.add(file.parent, *{other.parent for other in imported} - {file.parent})
    folders.prepare()


def test_the_architecture_page_lists_the_folders_of_the_core_in_their_order():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    listed = [ROOT / "rulekeeper" / name for name in re.findall(r"^\| `(core/.*?)` \|", page, re.M)]
    for file, imported in imports_by_file().items():
        if file.is_relative_to(listed[0]):
            assert {other.parent for other in imported} <= {
                *listed[: listed.index(file.parent) + 1]
            }


@pytest.mark.parametrize("game", ["shattered_wilds", "three_d6"])
@pytest.mark.parametrize("folder", ["model", "rules", "actions"])
def test_no_rule_imports_content(game, folder):
    names = imports_under(f"rulekeeper/{game}/{folder}")
    assert [name for name in names if name.startswith(f"rulekeeper.{game}.content")] == []


def test_the_public_names_on_the_architecture_page_can_be_imported():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    section = page.partition("## Public Python names")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `([\w.]+)` \| (`.*) \|$", section, re.MULTILINE)
    assert len(rows) >= 10
    for module, names in rows:
        assert set(re.findall(r"`(\w+)`", names)) <= set(dir(import_module(module)))


def test_the_files_that_the_architecture_page_follows_a_strike_through_exist():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    files = re.findall(r"^\| \d+ \| `(.*?)` \|", page, re.MULTILINE)
    assert len(files) >= 10
    assert [file for file in files if not (ROOT / file).is_file()] == []
