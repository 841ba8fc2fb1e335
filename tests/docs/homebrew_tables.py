"""The tables of the homebrew vocabulary."""

from rulekeeper.core.effects.vocabulary import SHARED_TAGS
from rulekeeper.core.model import effects
from rulekeeper.core.model.commands import MAX_DICE
from rulekeeper.core.model.dice import MAX_SIDES
from rulekeeper.core.model.homebrew import MAX_HOMEBREW
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.model.shapes import MAX_TARGETS
from rulekeeper.core.operations import OPERATIONS, base
from rulekeeper_schemas import operations
from tests.docs.markdown import code, markdown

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


def operation_keys():
    """Each verb with the keys that only it takes."""
    rows = []
    for verb, shape in OPERATIONS.items():
        meanings = {slot.key: slot.markers[-1] for slot in slots_of(shape)}
        own = [
            f"`{k}`: {text}" for k, text in meanings.items() if k not in (verb, "to", "per", "half")
        ]
        rows.append([f"`{verb}`", meanings[verb], " ".join(own), "yes" * ("per" in meanings)])
    return markdown(["Verb", "Meaning", "Further keys", "Takes `per`"], rows)


def consequences():
    verbs = [verb for verb, shape in OPERATIONS.items() if shape.is_consequence]
    return markdown(["Operations that change the fight at once"], [[code(verbs)]])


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


def limits():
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
