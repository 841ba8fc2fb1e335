"""The tables of docs/homebrew.md, and the examples that it quotes."""

import re
import textwrap
from pathlib import Path

from rulekeeper.core.effects.vocabulary import SHARED_TAGS
from rulekeeper.core.model import effects
from rulekeeper.core.model.commands import MAX_DICE
from rulekeeper.core.model.dice import MAX_SIDES
from rulekeeper.core.model.homebrew import MAX_HOMEBREW
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.model.shapes import MAX_TARGETS
from rulekeeper.core.operations import OPERATIONS, base
from rulekeeper.shattered_wilds.model import homebrew as wilds
from rulekeeper.three_d6.model import homebrew as three_d6
from rulekeeper_schemas import operations
from tests.docs.markdown import markdown

EXAMPLES = Path(__file__).resolve().parents[2] / "examples" / "homebrew"
MARKED = re.compile(r"(<!-- (table|example): ([\w-]+) ?(3d6)? -->\n).*?(<!-- end -->)", re.DOTALL)
LISTED_ELSEWHERE = {
    **dict.fromkeys(("self", "target", "gained"), "A condition"),
    **dict.fromkeys(("feat", "target_feat"), "A feat"),
    **dict.fromkeys(("hurt", "half", "target_half", "pool"), "A pool"),
    "action": "An action, or a group such as `attack`",
    "against": "An action, or what it is made with",
    "stat": "A stat",
    "move": "A move",
    "spell": "A spell",
    **dict.fromkeys(("has", "target_has", "full"), "A counter"),
    "gave": "A condition",
    "within": "1 to 20",
    "using": "An option",
    "damage": "A damage type",
}


def code(names):
    return ", ".join(f"`{name}`" for name in names)


def keys_of(shape):
    own = [slot for slot in slots_of(shape) if slot.key not in ("summary", "effects")]
    return markdown(["Key", "Meaning"], [[f"`{slot.key}`", slot.markers[-1]] for slot in own])


def operation_keys(_):
    """Each verb with the keys that only it takes. The prose explains `to` and `per`."""
    rows = []
    for verb, shape in OPERATIONS.items():
        meanings = {slot.key: slot.markers[-1] for slot in slots_of(shape)}
        own = [
            f"`{k}`: {text}" for k, text in meanings.items() if k not in (verb, "to", "per", "half")
        ]
        rows.append([f"`{verb}`", meanings[verb], " ".join(own), "yes" * ("per" in meanings)])
    return markdown(["Verb", "Meaning", "Further keys", "Takes `per`"], rows)


def triggers(system):
    vocabulary = operations.describe(system)["vocabulary"]

    def takes(trigger):
        adjustments = [
            name for name in trigger["operations"] if not OPERATIONS[name].is_consequence
        ]
        has_more = len(adjustments) < len(trigger["operations"])
        return ", ".join(filter(None, [code(adjustments), "consequences" * has_more]))

    rows = [
        [f"`{row['name']}`", row["summary"], takes(row), code(row["figures"])]
        for row in vocabulary["triggers"]
    ]
    figures = [[f"`{name}`", meaning] for name, meaning in vocabulary["figures"].items()]
    return (
        markdown(["Trigger", "When", "Operations", "Figures"], rows)
        + "\n"
        + markdown(["Figure", "What `add` and `set` change"], figures)
        + f"\nThe traits are {code(vocabulary['traits'])}.\n"
    )


def tags(system, shared=False):
    rows = [
        [
            f"`{tag['kind']}`",
            tag["summary"],
            LISTED_ELSEWHERE.get(tag["kind"]) or code(tag["values"] or ()) or "Any name",
        ]
        for tag in operations.describe(system)["vocabulary"]["tags"]
        if (tag["kind"] in SHARED_TAGS) == shared
    ]
    return markdown(["Kind", "It holds when", "Values"], rows)


def limits(_):
    rows = [
        ["Entries of each kind", MAX_HOMEBREW],
        ["Effects of one entry", effects.MAX_EFFECTS],
        ["Operations of one effect", effects.MAX_OPERATIONS],
        ["Members of `when`, or of `any`", effects.MAX_TAGS],
        ["Levels of an option", effects.MAX_OPTION_LEVEL],
        ["Targets of an action", MAX_TARGETS],
        ["Cells of an area, a group, an aura or a forced move", effects.MAX_REACH],
        ["Dice in one amount, and their sides", f"{MAX_DICE}, of {MAX_SIDES}"],
        ["Effects that set each other off in a row; the next does nothing", base.MAX_DEPTH],
        [
            "Consequences in one command; more is `over_budget`",
            f"{base.MAX_EFFECTS_IN_A_COMMAND:,}",
        ],
    ]
    return markdown(["What", "At most"], rows)


TABLES = {
    "action_keys": lambda system: keys_of((three_d6 if system == "3d6" else wilds).HomebrewAction),
    "spell_keys": lambda _: keys_of(wilds.HomebrewSpell),
    "operations": operation_keys,
    "triggers": triggers,
    "shared_tags": lambda system: tags(system, shared=True),
    "tags": tags,
    "limits": limits,
}


def example(name):
    text = (EXAMPLES / f"{name}.yaml").read_text("utf-8")
    rules = text.partition("\nrules:\n")[2].partition("state:\n")[0]
    return f"```yaml\n{textwrap.dedent(rules)}```\n"


def rewritten(text):
    def filled(found):
        opening, kind, name, system, closing = found.groups()
        system = system or "shattered-wilds"
        return opening + (example(name) if kind == "example" else TABLES[name](system)) + closing

    return MARKED.sub(filled, text)
