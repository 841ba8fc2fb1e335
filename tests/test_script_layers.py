"""No folders of JavaScript import each other in a circle. Imports of types count too."""

import re
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
BRIDGE = ROOT / "foundry_bridge" / "rulekeeper_bridge"
COMMON = BRIDGE / "common"
PROGRAMS = {
    "foundry": BRIDGE / "foundry" / "module" / "scripts",
    "roll20": BRIDGE / "roll20" / "script",
    "panel": ROOT / "service" / "rulekeeper_service" / "panel",
}
IMPORT = re.compile(r"""\b(?:from|import)\s*\(?\s*["'](\.\.?/[^"']+)["']""")


def imports_between_folders(program):
    """Each folder's imported folders, with one import that shows it."""
    graph = defaultdict(dict)
    files = [file for top in (program, COMMON) for file in sorted(top.rglob("*.[jt]s"))]
    for file in files:
        for path in IMPORT.findall(file.read_text("utf-8")):
            folder = (file.parent / path).resolve().parent
            # Each program is served or packed with the shared code as its own `common/`.
            if folder.is_relative_to(program / "common"):
                folder = COMMON / folder.relative_to(program / "common")
            if folder != file.parent:
                graph[file.parent][folder] = f"{file.relative_to(ROOT)} imports {path}"
    return graph


@pytest.mark.parametrize("name", PROGRAMS)
def test_no_folders_import_each_other_in_a_circle(name):
    graph = imports_between_folders(PROGRAMS[name])
    assert any(COMMON in graph[folder] for folder in graph if folder.is_relative_to(PROGRAMS[name]))
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        circle = error.args[1]
        steps = [graph[user][used] for used, user in pairwise(circle)]
        pytest.fail("\n".join(["These imports form a circle:", *reversed(steps)]), pytrace=False)
