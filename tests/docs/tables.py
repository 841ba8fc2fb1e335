"""The docs' tables that come from the catalogue. `python -m tests.docs.tables` rewrites them."""

import json
import re
from pathlib import Path

from rulekeeper import GAMES
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.shattered_wilds.content.abilities import ABILITIES
from rulekeeper.shattered_wilds.model.commands import Attack, Attempt, HexFields
from rulekeeper_schemas import operations
from tests.docs import homebrew_tables
from tests.docs.markdown import markdown

ROOT = Path(__file__).resolve().parents[2]
PAGES = {"3d6": ROOT / "docs" / "3d6.md", "shattered-wilds": ROOT / "docs" / "shattered-wilds.md"}
MARKED = re.compile(r"(<!-- table: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def cost(action):
    names = {"heroism": "Heroism", "actions": "action", "speed_bank": "from the bank"}
    parts = [f"{n} {names.get(pool, pool.upper())}" for pool, n in action["cost"].items()]
    return ", ".join(parts)


def action_row(action):
    form = "" if action["command"] else " (answer)" if action["kind"] == "reaction" else " (field)"
    name = f"`{action['name']}`{form}"
    traits = [trait.title() for trait in action["traits"] if trait in ("concentrate", "channel")]
    price = ", ".join(filter(None, [cost(action), *traits]))
    return [name, price, action["summary"], action["origin"]]


def own_fields(catalogue, action):
    """Those of a command's fields that the page does not give for all its kind."""
    verb = GAMES[catalogue["system"]].command_handlers.get(action["name"])
    if verb is None:
        return ""
    shared = (Attack,) if issubclass(verb.shape, Attack) else (Attempt, HexFields)
    told = {slot.key for shape in shared for slot in slots_of(shape)}
    return ", ".join(f"`{slot.key}`" for slot in slots_of(verb.shape) if slot.key not in told)


def actions(catalogue):
    rows = [
        [*action_row(a), own_fields(catalogue, a)] for a in catalogue["actions"] if not a["use"]
    ]
    return markdown(["Action", "Cost", "Effect", "Origin", "Its own fields"], rows)


def conditions(catalogue):
    rows = [[f"`{row['name']}`", row["summary"], row["origin"]] for row in catalogue["conditions"]]
    return markdown(["Condition", "Effect", "Origin"], rows)


def every_edition(catalogue):
    later = catalogue["editions"][1:]
    return [catalogue, *(operations.describe(catalogue["system"], {"edition": e}) for e in later)]


def assumed(catalogue):
    defaults = {row["key"]: row["default"] for row in catalogue["house_rules"]}

    def setting(key):
        return f"`{key}`" if "." in key else f"`{key}: {json.dumps(defaults[key])}`"

    rows = {
        rule["id"]: [f"`{rule['id']}`", rule["summary"], ", ".join(map(setting, rule["keys"]))]
        for edition in every_edition(catalogue)
        for rule in edition["rules"]
        if rule["origin"] == "assumed" and not rule["id"].startswith(("table.", "feat."))
    }
    return markdown(["Rule", "What we assume", "Key and default"], rows.values())


def service_rulings(catalogue):
    rules = [rule for rule in catalogue["rules"] if rule["id"].startswith("table.")]
    return markdown(["Rule", "Ruling"], [[f"`{r['id']}`", r["summary"]] for r in rules])


def edition_changes(catalogue):
    old, new = every_edition(catalogue)
    earlier = {action["name"]: action_row(action) for action in old["actions"]}
    rows = [action_row(a)[:3] for a in new["actions"] if action_row(a) != earlier.get(a["name"])]
    summaries = {rule["id"]: rule["summary"] for rule in old["rules"]}
    rows += [
        [f"`{rule['id']}`", "", rule["summary"]]
        for rule in new["rules"]
        if rule["summary"] != summaries.get(rule["id"])
        and rule["origin"] != "assumed"
        and not rule["id"].startswith("action.")
    ]
    return markdown(["Action or rule", "Cost", "In 2026-02"], rows)


def damage_tables(catalogue):
    rows = [
        [name, *(f"{stamina}/{body}" for stamina, body in table["rows"])]
        for name, table in catalogue["tables"]["damage_tables"].items()
    ]
    return markdown(["Stamina/Body for a face of", *range(1, 7)], rows)


def spells(catalogue):
    def price(spell):
        per_hex = f", {spell['per_hex']:+d} a hex" if spell["per_hex"] else ""
        return f"{spell['modifier']:+d}{per_hex}"

    rows = [
        [
            f"`{spell['name']}`",
            spell["school"] or "",
            price(spell),
            spell["against"] or "",
            spell["summary"],
        ]
        for spell in catalogue["spells"]
    ]
    return markdown(["Spell", "School", "Modifier", "Resisted by", "On a success"], rows)


def feats(catalogue):
    newest = every_edition(catalogue)[-1]
    summaries = {rule["id"]: rule["summary"] for rule in newest["rules"]}
    rows = [
        [
            f"`{feat['name']}`",
            "reminder" if feat["kind"] == "narrative" else feat["kind"],
            feat["summary"],
            summaries.get(f"{feat['rule']}.ruling", ""),
        ]
        for feat in newest["feats"]
    ]
    return markdown(["Feat", "Kind", "What it does", "What we assume"], rows)


def abilities(_):
    """The bestiary's feats, actions and conditions, with both games side by side."""
    catalogues = [operations.describe(system) for system in ("shattered-wilds", "3d6")]
    owners = {
        feat: f"`{foe['name']}`"
        for foe in catalogues[0]["bestiary"]
        for feat in foe["combatant"].get("feats", ())
    }
    parts = []
    for feat, owner in owners.items():
        parts.append((owner, "feats", feat))
        parts += [
            ("", "actions", n) for n, a in ABILITIES.actions.items() if f"feat:{feat}" in a.when
        ]
    parts += [("(any)", "conditions", name) for name in ABILITIES.conditions]

    def summary(catalogue, kind, name):
        return next(row["summary"] for row in catalogue[kind] if row["name"] == name)

    rows = [
        [owner, f"{kind[:-1]} `{name}`", *(summary(each, kind, name) for each in catalogues)]
        for owner, kind, name in parts
    ]
    return markdown(["Foe", "Ability", "Shattered Wilds", "3d6"], rows)


TABLES = {
    table.__name__: table
    for table in (
        actions,
        conditions,
        assumed,
        service_rulings,
        edition_changes,
        damage_tables,
        spells,
        feats,
        abilities,
    )
}


def refreshed():
    """Each page, with the text that it should have."""
    for system, page in (
        *PAGES.items(),
        ("3d6", ROOT / "docs" / "api.md"),
        ("shattered-wilds", ROOT / "docs" / "magic.md"),
        ("shattered-wilds", ROOT / "docs" / "feats.md"),
        ("shattered-wilds", ROOT / "docs" / "bestiary.md"),
    ):
        catalogue = operations.describe(system)

        def rewritten(found, catalogue=catalogue):
            return f"{found[1]}{TABLES[found[2]](catalogue)}{found[3]}"

        yield page, MARKED.sub(rewritten, page.read_text("utf-8"))
    page = ROOT / "docs" / "homebrew.md"
    yield page, homebrew_tables.rewritten(page.read_text("utf-8"))


if __name__ == "__main__":
    for page, text in refreshed():
        page.write_text(text, "utf-8")
