"""The pages of docs/reference/. `python -m tests.docs.tables` rewrites them."""

import json
from pathlib import Path

from rulekeeper import GAMES
from rulekeeper_schemas import operations
from tests.docs import bridge_tables, client_tables, limit_tables
from tests.docs import engine_limit_tables as limits
from tests.docs import game_tables as games
from tests.docs import homebrew_tables as homebrew
from tests.docs import program_tables as program
from tests.docs.field_tables import (
    api_schema,
    commands,
    described,
    fields,
    fight_file_schema,
    reply_fields,
)
from tests.docs.markdown import code, page

ROOT = Path(__file__).resolve().parents[2]
REFERENCE = ROOT / "docs" / "reference"
WILDS, THREE_D6 = "shattered-wilds", "3d6"
Sections = dict[str, str]


def _shapes(names: dict[str, str], system: str | None = None) -> Sections:
    return {heading: described(api_schema(name, system)) for heading, name in names.items()}


def _game(system: str, own_tables: Sections) -> Sections:
    catalogue = operations.describe(system)
    return {
        "Actions": games.actions(catalogue),
        "Conditions": games.conditions(catalogue),
        **own_tables,
        "House rules": fields(api_schema("HouseRulesInput", system)),
        "Stated rules": games.stated_rules(catalogue),
        "Assumed rules": games.assumed(catalogue),
    }


def _sheet(system: str, parts: dict[str, str]) -> Sections:
    return _shapes({"Combatant": "FighterInput", "Condition": "ConditionInput", **parts}, system)


def _homebrew() -> Sections:
    shared = {"Homebrew": "Homebrew", "Effect": "Effect"}
    shared |= {kind: f"Homebrew{kind}" for kind in ("Condition", "Feat", "Zone")}
    sections = _shapes(shared, WILDS)
    sections |= _shapes(
        {name: name for name in ("Counter", "Aura", "Group", "Area", "Chance", "Save")}
    )
    sections["Operations"] = homebrew.operation_keys()
    sections["Keys that operations share"] = fields(api_schema("Heal"), leave_out=["heal"])
    sections["Consequences"] = homebrew.consequences()
    sections["Tags of both games"] = homebrew.tags(WILDS, shared=True)
    for system, kinds in ((WILDS, ("Item", "Action", "Spell")), (THREE_D6, ("Item", "Action"))):
        game = GAMES[system].name
        sections[f"{game}: triggers"] = homebrew.triggers(system)
        sections[f"{game}: tags"] = homebrew.tags(system)
        sections[f"{game}: damage types"] = code(operations.describe(system)["damage_types"]) + "\n"
        sections |= _shapes({f"{game}: {k.lower()}": f"Homebrew{k}" for k in kinds}, system)
    return sections | {"Limits": homebrew.limits()}


def _scenarios() -> Sections:
    schema = json.loads((ROOT / "schemas" / "scenario.schema.json").read_text("utf-8"))
    shapes = schema["definitions"][THREE_D6]["definitions"]
    names = {
        "File": "ThreeD6ScenarioFileInput",
        "Scenario": "ThreeD6ScenarioInput",
        "`do` step": "ThreeD6DoStepInput",
        "`expect` after `do`": "ExpectedThreeD6AfterDo",
        "`check` step": "CheckStepInput",
        "`expect` after `check`": "ExpectedThreeD6AfterCheck",
        "`odds` step": "ThreeD6OddsStepInput",
        "`expect` after `odds`": "ExpectedAfterOdds",
        "`simulate` step": "ThreeD6SimulateFieldsInput",
        "`expect` after `simulate`": "ExpectedThreeD6AfterSimulate",
    }
    sections = {heading: described(shapes[name]) for heading, name in names.items()}
    return sections | {"Limits": limits.of_files()}


def _pages() -> dict[str, tuple[str, Sections]]:
    wilds, three_d6 = operations.describe(WILDS), operations.describe(THREE_D6)
    wilds_tables = {
        "Edition 2026-02": games.edition_changes(wilds),
        "Equipment": games.equipment(wilds),
    }
    three_d6_tables = {
        "Damage tables": games.damage_tables(three_d6),
        "Moves": games.moves(three_d6),
        **_shapes({"Keys of a damage table": "DamageTableInput"}, THREE_D6),
        **_shapes({"Keys of a move": "MoveOverride"}, THREE_D6),
    }
    wilds_parts = {"Item": "ItemInput", "Attack": "WeaponAttackInput", "Component": "Component"}
    three_d6_parts = {"Weapon": "WeaponInput", "Shield": "ShieldInput", "Dodge": "DodgeTerms"}
    map_parts = {
        "Map": "MapInput",
        "Bounds": "BoundsInput",
        "Door": "DoorInput",
        "Zone": "Zone",
        "Height": "HeightInput",
    }
    return {
        "shattered-wilds": ("Shattered Wilds: rules", _game(WILDS, wilds_tables)),
        "shattered-wilds-sheet": ("Shattered Wilds: sheets", _sheet(WILDS, wilds_parts)),
        "shattered-wilds-commands": ("Shattered Wilds: commands", commands(WILDS)),
        "feats": ("Shattered Wilds: feats", {"Feats": games.feats(wilds)}),
        "spells": ("Shattered Wilds: spells", {"Spells": games.spells(wilds)}),
        "3d6": ("3d6: rules", _game(THREE_D6, three_d6_tables)),
        "3d6-sheet": ("3d6: sheets", _sheet(THREE_D6, three_d6_parts)),
        "3d6-commands": ("3d6: commands", commands(THREE_D6)),
        "rulings": ("Rulings for both games", {"Rulings": games.service_rulings(three_d6)}),
        "map": (
            "Maps",
            _shapes(map_parts)
            | _shapes({"Importing": "ImportMapRequest"}, WILDS)
            | {"An imported map": reply_fields(api_schema("ImportMapReply"))}
            | {
                "A cell in reach": reply_fields(api_schema("ReachableCell")),
                "Limits": limits.of_maps(),
            },
        ),
        "bestiary": (
            "Bestiary",
            {
                "Shattered Wilds": games.foes(wilds),
                "3d6": games.foes(three_d6),
                "Abilities": games.abilities(),
            },
        ),
        "homebrew": ("Homebrew vocabulary", _homebrew()),
        "tactics": (
            "Tactics",
            {
                "Styles": games.styles(wilds),
                "Settings": fields(api_schema("Tactic", WILDS)),
                "`basic` in Shattered Wilds": games.basic_tactic(wilds),
                "`basic` in 3d6": games.basic_tactic(three_d6),
                "Advice": reply_fields(api_schema("AdvisedCommand", WILDS)),
                "Forecast": reply_fields(api_schema("Forecast")),
            },
        ),
        "scenarios": ("Scenario files", _scenarios()),
        "fight-files": (
            "Fight files and their results",
            {
                "Fight file": fields(fight_file_schema(), leave_out=["replay"]),
                "Odds": reply_fields(api_schema("OddsReply")),
                "Simulation": reply_fields(api_schema("SimulateReply", WILDS)),
                "Totals of a combatant": reply_fields(api_schema("CombatantTotals")),
                "Limits of exact odds": limits.of_odds(),
            },
        ),
        "foundry": ("Foundry VTT: macros, functions and settings", bridge_tables.foundry()),
        "roll20": ("Roll20: macros, attributes and markers", bridge_tables.roll20()),
        "python-client": ("The Python client", client_tables.python_client()),
        "limits": ("Limits of the service", limit_tables.limits()),
        "command-line": ("The command line", program.command_line()),
        "settings": ("Settings of the service", program.settings()),
        "errors": ("Errors", program.errors()),
    }


def refreshed() -> dict[Path, str]:
    """Each page, with the text that it should have."""
    pages = _pages()
    links = "".join(f"- [{title}]({name}.md)\n" for name, (title, _) in pages.items())
    pages["README"] = ("Reference", {"Pages": links})
    return {REFERENCE / f"{name}.md": page(*content) for name, content in pages.items()}


if __name__ == "__main__":
    for path, text in refreshed().items():
        path.write_text(text, "utf-8")
