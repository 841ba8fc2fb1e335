"""The docs' examples run, their tables are current, and their links lead somewhere."""

import json
import re
import subprocess

import pytest
from ruamel.yaml import YAML

from rulekeeper_schemas import operations
from tests.browsers import need_program
from tests.docs.tables import PAGES, ROOT, refreshed

ALL_PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SHOWN_WITH_OUTPUT = re.compile(r"```(sh|python)\n([^`]*)```\n\n```(json|text)\n([^`]*)```")
EXAMPLES = [
    pytest.param(*found.groups(), id=f"{page.name}-{number}")
    for page in (
        ROOT / "README.md",
        ROOT / "docs" / "api.md",
        ROOT / "docs" / "map.md",
        ROOT / "docs" / "homebrew.md",
        *PAGES.values(),
    )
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


HOMEBREW = re.findall(
    r"```yaml\n(homebrew:[^`]*)```", (ROOT / "docs" / "homebrew.md").read_text("utf-8")
)


@pytest.mark.parametrize("text", HOMEBREW, ids=range(len(HOMEBREW)))
def test_the_homebrew_on_its_page_is_accepted(text):
    rules = operations.describe("shattered-wilds", YAML(typ="safe").load(text))["rules"]
    assert any(rule["origin"] == "house" for rule in rules)


def test_the_readme_has_examples_to_run():
    assert any(example.id.startswith("README") for example in EXAMPLES)


def test_the_tables_match_the_catalogue():
    stale = [page.name for page, text in refreshed() if text != page.read_text("utf-8")]
    assert stale == [], "Run: .venv/bin/python -m tests.docs.tables"


@pytest.mark.parametrize("system", PAGES)
def test_every_house_rule_key_is_on_its_page(system):
    pages = [PAGES[system], *([PAGES[system].with_name("magic.md")] if system != "3d6" else [])]
    text = "".join(page.read_text("utf-8") for page in pages)
    keys = [row["key"] for row in operations.describe(system)["house_rules"]]
    assert [key for key in keys if not re.search(f"`{key}[`:.]", text)] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*ALL_PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_links_every_page():
    readme = ALL_PAGES[0].read_text("utf-8")
    assert [page.name for page in ALL_PAGES[1:] if f"(docs/{page.name})" not in readme] == []
