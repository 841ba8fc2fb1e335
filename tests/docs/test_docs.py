"""The docs' examples run, their tables are current, and their links lead somewhere."""

import json
import re
import subprocess

import pytest
from ruamel.yaml import YAML

from rulekeeper.core.errors import PRECEDENCE
from rulekeeper_schemas import operations
from rulekeeper_schemas.problems import CODES_BY_STATUS
from rulekeeper_service.cli import main
from tests.browsers import need_program
from tests.docs.tables import REFERENCE, ROOT, refreshed

ALL_PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SHOWN_WITH_OUTPUT = re.compile(r"```(sh|python)\n([^`]*)```\n\n```(json|text)\n([^`]*)```")
PAGES_THAT_CALL_THE_SERVICE = [
    ROOT / "README.md",
    *(
        ROOT / "docs" / f"{name}.md"
        for name in (
            "api",
            "players",
            "shattered-wilds",
            "3d6",
            "magic",
            "map",
            "importing-maps",
            "homebrew",
            "tactics",
        )
    ),
]
EXAMPLES = [
    pytest.param(*found.groups(), id=f"{page.name}-{number}")
    for page in PAGES_THAT_CALL_THE_SERVICE
    for number, found in enumerate(SHOWN_WITH_OUTPUT.finditer(page.read_text("utf-8")))
]


@pytest.mark.parametrize(("language", "example", "form", "shown"), EXAMPLES)
def test_an_example_prints_what_the_page_shows(server_url, capsys, language, example, form, shown):
    example = example.replace("http://127.0.0.1:8000", server_url)
    if language == "python":
        exec(example, {})
        printed = capsys.readouterr().out
    else:
        for program in {"curl", "jq"}.intersection(example.split()):
            need_program(program)
        shell = [need_program("bash"), "-eo", "pipefail", "-c", example]
        printed = subprocess.check_output(shell, cwd=ROOT, text=True)
    read = json.loads if form == "json" else str.split
    assert read(printed) == read(shown)


@pytest.mark.parametrize("name", ["scenarios.md", "odds-and-simulation.md"])
def test_the_commands_print_what_the_page_shows(name, tmp_path, monkeypatch, capsys):
    """A block that starts with a file's name is that file. `...` stands for further output."""
    text = (ROOT / "docs" / name).read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    for content, file in re.findall(r"```yaml\n(# (\S+)\n[^`]*)```", text):
        (tmp_path / file).write_text(content, "utf-8")
    examples = SHOWN_WITH_OUTPUT.findall(text)
    assert examples
    for _, command, _, shown in examples:
        assert main(command.split()[1:]) == 0
        assert capsys.readouterr().out.startswith(shown.removesuffix("...\n"))


HOMEBREW = re.findall(
    r"```yaml\n([^`]*homebrew:[^`]*)```", (ROOT / "docs" / "homebrew.md").read_text("utf-8")
)


@pytest.mark.parametrize("text", HOMEBREW, ids=range(len(HOMEBREW)))
def test_the_homebrew_on_its_page_is_accepted(text):
    system = "3d6" if "damage_tables" in text else "shattered-wilds"
    rules = operations.describe(system, YAML(typ="safe").load(text))["rules"]
    assert any(rule["origin"] == "house" for rule in rules)


def test_the_readme_has_examples_to_run():
    assert any(example.id.startswith("README") for example in EXAMPLES)


def test_the_reference_is_current_and_wholly_generated():
    written = {page: page.read_text("utf-8") for page in REFERENCE.iterdir()}
    stale = {page.name for page, _ in written.items() ^ refreshed().items()}
    assert stale == set(), "Run: .venv/bin/python -m tests.docs.tables"


def test_the_reference_lists_the_refusals_in_their_order():
    assert tuple(CODES_BY_STATUS[409]) == PRECEDENCE


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page", [*ALL_PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.relative_to(ROOT).as_posix()
)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_or_the_reference_links_every_page():
    linked = {
        index.parent / path
        for index in (ROOT / "README.md", REFERENCE / "README.md")
        for path in re.findall(r"\]\(([^)#]+)\)", index.read_text("utf-8"))
    }
    assert [page for page in ALL_PAGES[1:] if page not in linked] == []


def test_the_manual_is_short_enough_to_read():
    words = sum(len(page.read_text("utf-8").split()) for page in (ROOT / "docs").glob("*.md"))
    assert words < 28_000, "Shorten a page, or move a list into the generated reference."
