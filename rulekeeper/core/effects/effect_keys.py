"""Finds the keys of an effect that contradict its trigger or one another."""

from collections.abc import Iterator
from typing import Any

from rulekeeper.core.effects.sources import BEFORE_THE_ROLL
from rulekeeper.core.model.effects import Effect

KeyFault = tuple[Any, ...]
"""What is wrong, and then the path to it from the effect."""


def is_read_in_advance(effect: Effect) -> bool:
    """Whether it also applies while a command is only being checked, when no die may be rolled."""
    is_in_using = effect.pay is not None and not effect.ask
    return effect.trigger in ("always", "declare", "action") or (
        effect.trigger == "roll" and is_in_using
    )


def faults_of_keys(effect: Effect, kind: str) -> Iterator[KeyFault]:
    """`kind` is that of the effect's source, such as `feat`."""
    name = effect.trigger
    if name == "enter" and kind != "zone":
        yield "Only a zone can be entered, so this can never fire.", "trigger"
    if effect.once and name != "result":
        yield "Only an effect on result applies for each target, and so takes once.", "once"
    if effect.while_down is not None and (name == "down" or name.startswith("other_")):
        yield f"while_down would do nothing on {name}.", "while_down"
    elif effect.while_down and effect.is_option:
        yield "Nobody who is down is asked anything.", "while_down"
    elif effect.while_down and any(each.verb == "act" for each in effect.do):
        yield "Nobody who is down can act.", "while_down"
    for key in ("chance", "check", "save"):
        is_in_a_roll = name == "roll" and key != "chance"
        if getattr(effect, key) and (is_read_in_advance(effect) or is_in_a_roll):
            yield f"A {key} cannot be rolled at this moment.", key
    if effect.save and not any(operation.is_consequence for operation in effect.do):
        yield "Nothing here acts on a creature that could save. Did you mean check?", "save"
    elif effect.save and effect.save.halves and all(each.verb != "damage" for each in effect.do):
        yield "There is no damage to halve.", "save", "halves"
    yield from _faults_of_option(effect)


def _faults_of_option(effect: Effect) -> Iterator[KeyFault]:
    trigger, is_option = effect.trigger, effect.is_option
    if trigger == "always" and is_option:
        yield "What always holds cannot be a choice.", "ask" if effect.ask else "pay"
    elif trigger in BEFORE_THE_ROLL - {"roll"} and effect.ask:
        yield f"An option of {trigger} is named in using: give it pay.", "ask"
    elif trigger == "down" and is_option:
        yield ("Nobody who is down is asked anything, so this can never fire.",)
    elif not is_option and (effect.levels != 1 or effect.name):
        key = "name" if effect.name else "levels"
        yield f"Only an option has {key}: give it pay or ask.", key
    elif trigger == "roll" and is_read_in_advance(effect):
        detail = "An option in using can only change the roll. Add ask: true to do more."
        yield from ((detail, "do", n) for n, each in enumerate(effect.do) if each.is_consequence)
