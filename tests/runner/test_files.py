"""Files as people save them, ill-formed ones, and those past a limit."""

import json
from pathlib import Path

import pytest
import yaml

from rulekeeper_schemas.files.documents import MAX_BYTES, read_document
from rulekeeper_schemas.files.yaml_nodes import MAX_DEPTH
from tests.runner.conftest import HEAD, SAMPLE, write

AS_JSON = json.dumps(yaml.safe_load(SAMPLE), indent="\t")
SAVED = {
    "as it is": lambda text: text,
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "blank lines": lambda text: "\n" + text.replace("\n", "  \n\n"),
    "other case": lambda text: (
        text.replace("strike", "Strike").replace("dex", "DEX").replace("d-wilds", "d Wilds")
    ),
    "accents of two kinds": lambda text: text.replace("wren", "wre\u0301n", 1).replace(
        "wren", "wr\xe9n"
    ),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize(("name", "text"), [("s.yaml", SAMPLE), ("S.JSON", AS_JSON)], ids="yj")
def test_a_file_as_people_save_it_gives_the_same_result(run, name, text, saved):
    assert run(write(name, SAVED[saved](text))) == (0, "8 passed, 0 failed\n", "")


def test_a_failure_in_json_has_its_line(run):
    text = AS_JSON.replace('"shifts": 1', '"shifts": 2').replace("\n", "\r\n")
    line = text[: text.index('"shifts"')].count("\n") + 1
    assert f"s.json:{line}: outcome.shifts: expected 2, got 1" in run(write("s.json", text)).out


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("system:", "sytem:", "2: sytem: A scenario file needs a `system`"),
        ("shattered-wilds", "chess", "2: system: Unknown system 'chess'"),
        ("state:", "version: 2\nstate:", "3: version: This release reads version 1"),
        ("scenarios:", "scenario:", "7: scenario: Unknown field 'scenario'; did you mean"),
        ("expect:", "expcet:", "15: scenarios[0].steps[0].expcet: Unknown field 'expcet'; did"),
        ("- do:", "- doo:", "10: scenarios[0].steps[0].doo: Unknown field 'doo'; did you mean"),
        ("expect:", "odds:", "15: scenarios[0].steps[0].odds: This step is already a `do`"),
        ("actor:", "actr:", "12: scenarios[0].steps[0].do.actr: Unknown field 'actr'"),
        ("set: {wren", "set: {wern", "19: set: Unknown combatant 'wern'; did you mean 'wren'?"),
        ("set: {wren: {ap", "set: {wren: {app", "19: scenarios[1].set.wren.app: Unknown field"),
        ("combatants: {wren", "outcome: {wren", "17: The key 'outcome' is given twice; the fir"),
        ("2026-02]", "2026-03]", "29: scenarios[3].editions[1]: Unknown edition '2026-03'"),
        ("2026-02]", "2026-02]\n    rules: {edition: 2025-07}", "29: Give `editions` or `rules"),
        ("body: 2", "body: '2'", "6: state.combatants[1].stats.body: Expected an integer, not"),
        ("  combatants:", "\tcombatants:", "Line 4 is indented with a tab; use spaces."),
        ("system: ", "system:\xa0", "Line 2 holds a no-break space"),
        ("# Wren", "```yaml\n#", "Line 1 is a Markdown fence"),
        ("scenarios:", "---\nscenarios:", "8: A second document starts here"),
        ("[mace]", "!!python/name:os.getcwd ''", "6: The tag "),
        ("[mace]", "*arms", "6: Not YAML: found undefined alias 'arms'"),
        ("[mace]", "&arms [*arms]", "6: The alias '*arms' has no finished anchor"),
        ("body: 2", "body: .nan", "6: '.nan' is not a finite number."),
        ("Brute", '"\\ud800"', "6: Text holds half of a surrogate pair."),
        ("Brute", "\x00", "6: The character U+0000 is not allowed"),
    ],
)
def test_a_slip_in_a_file_is_an_error_at_its_line(run, old, new, cause):
    status, out, err = run(write("s.yaml", SAMPLE.replace(old, new, 1)))
    assert (status, out) == (2, "0 passed, 0 failed, 1 error\n")
    assert err.startswith("ERROR s.yaml:")
    assert cause in err


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
DEEP_BY_ALIAS = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99))
UNUSABLE = [
    ("s.yaml", "", "1: Expected a mapping with `system` and `scenarios`, not an empty file."),
    ("s.json", " \n", "not an empty file."),
    ("s.yaml", HEAD + "scenarios: []", "7: No scenario found"),
    ("s.yaml", "system: 3d6\neditions: [a]\nscenarios: []", "2: editions[0]: This game has no"),
    ("s.yaml", SAMPLE.encode("utf-16"), "1: The text is not UTF-8"),
    ("s.yaml", "a: b\nname: Zo\xeb".encode("cp1252"), "2: The text is not UTF-8"),
    ("s.json", '{"a": 1,\n"a": 2}', "2: The key 'a' is given twice; the first is on line 1."),
    ("s.json", '{"a": 1,}', "Is there a comma after the last item?"),
    ("s.json", "// mine\n{}", "Line 1 is a comment"),
    ("s.json", "[\nNaN]", "2: 'NaN' is not a finite number."),
    ("s.json", "9" * 5000, "A number has more than 100 digits."),
    ("s.yaml", "#" * (MAX_BYTES + 1), "over the limit of 2,097,152 bytes."),
    ("s.yaml", "- " * 100_000, "Nested past the limit of 64 levels."),
    ("s.json", "[" * 100_000, "Nested past the limit of 64 levels."),
    ("s.yaml", DEEP_BY_ALIAS, "64: Nested past the limit of 64 levels."),
    ("s.yaml", BOMB, "Aliases expand past the limit of 8,000,000 characters."),
]


@pytest.mark.parametrize(("name", "text", "cause"), UNUSABLE, ids=[row[2] for row in UNUSABLE])
def test_an_unusable_file_is_an_error_that_names_the_cause(run, name, text, cause):
    status, _, err = run(write(name, text))
    assert status == 2
    assert cause in err


@pytest.fixture
def read(tmp_path):
    return lambda text: read_document(Path(write(tmp_path / "d.yaml", text))).value


def test_a_file_at_the_limits_is_read(read):
    assert read("a: 1 #".ljust(MAX_BYTES, "#")) == {"a": 1}
    nested = "[" * MAX_DEPTH + "]" * MAX_DEPTH
    assert read(nested) == json.loads(nested)


def test_yaml_is_version_1_2(read):
    value = read("[no, 010, 0x10, 2026-02-01, 1:30, 3d6, 1e2, ~, True, '7', {1: a}]")
    assert value == ["no", 10, 16, "2026-02-01", "1:30", "3d6", 100, None, True, "7", {"1": "a"}]


def test_a_merge_loses_to_own_keys_and_aliases_share_nothing(read):
    value = read("a: &a {x: 1, y: [2]}\nb: {x: 3, <<: *a}")
    assert value["b"] == {"x": 3, "y": [2]}
    assert value["b"]["y"] is not value["a"]["y"]
