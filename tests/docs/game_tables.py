"""The tables that come from a game's catalogue."""

import json

from rulekeeper.shattered_wilds.content.abilities import ABILITIES
from rulekeeper_schemas import operations
from tests.docs.markdown import code, markdown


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


def actions(catalogue):
    rows = [action_row(action) for action in catalogue["actions"] if not action["use"]]
    return markdown(["Action", "Cost", "Effect", "Origin"], rows)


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


def stated_rules(catalogue):
    """The rules that have no row in another table."""
    elsewhere = ("action.", "condition.", "feat.", "spell.")
    rows = [
        [f"`{rule['id']}`", rule["summary"], rule["origin"]]
        for rule in catalogue["rules"]
        if rule["origin"] != "assumed" and not rule["id"].startswith(elsewhere)
    ]
    return markdown(["Rule", "What it says", "Origin"], rows)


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


def abilities():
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


def _figures(figures):
    return ", ".join(f"`{key}: {json.dumps(value)}`" for key, value in figures.items() if value)


def moves(catalogue):
    rows = [[f"`{name}`", _figures(move)] for name, move in catalogue["tables"]["moves"].items()]
    return markdown(["Move", "Figures"], rows)


def equipment(catalogue):
    def figures(item):
        attacks = [
            f"`{attack['kind']}` {attack['bonus']:+d}, range {attack['range']}"
            for attack in item["attacks"]
        ]
        rest = _figures({k: item.get(k) for k in ("armor", "dex_penalty", "shield", "component")})
        return "; ".join(filter(None, [*attacks, rest, code(item["traits"])]))

    rows = {}
    for edition in every_edition(catalogue):
        for item in edition["equipment"]:
            rows.setdefault(item["name"], {})[edition["edition"]] = figures(item)
    editions = catalogue["editions"]
    return markdown(
        ["Item", *editions],
        [[f"`{name}`", *(row.get(e, "") for e in editions)] for name, row in rows.items()],
    )


def foes(catalogue):
    def style(tactic):
        tactic = {"base": tactic} if isinstance(tactic, str) else tactic
        settings = [f"{key}: {json.dumps(value)}" for key, value in tactic.items() if key != "base"]
        return code([tactic["base"], *settings])

    rows = [
        [f"`{foe['name']}`", foe["rank"], style(foe["combatant"]["tactic"]), foe["summary"]]
        for foe in catalogue["bestiary"]
    ]
    return markdown(["Template", "Rank", "Tactic", "What it is"], rows)


def styles(catalogue):
    rows = [
        [f"`{base['name']}`", base["summary"], _figures(base["settings"])]
        for base in catalogue["tactics"]["bases"]
    ]
    return markdown(["Name", "How it plays", "Its settings"], rows)


def basic_tactic(catalogue):
    rows = [
        ["On its turn", catalogue["turn_tactic"]],
        ["In reactions", catalogue["reaction_tactic"]],
    ]
    return markdown(["When", "What it does"], rows)
