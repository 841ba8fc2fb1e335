"""The table's own rules that no event cites, and how coverage treats them."""

from collections.abc import Iterator, Mapping
from typing import Any, Final

from rulekeeper import GAMES
from rulekeeper.core.model.effects import Source
from rulekeeper_cli.scenarios.loading import Case
from rulekeeper_cli.scenarios.local_game import bearers_in, game_of, own_sources, read_state

_FIGURE_VERBS: Final = ("add", "set", "halve")


def standing_sources(case: Case) -> list[Source]:
    """Those that work only by being there: an aura, a lasting change of a figure, a bare zone."""
    return [
        source
        for source in own_sources(case)
        if (source.effects or source.aura or source.kind == "zone")
        and all(effect.trigger == "always" for effect in source.effects)
        and all(each.verb in _FIGURE_VERBS for effect in source.effects for each in effect.do)
    ]


def in_force(case: Case, standing: list[Source], reply_state: Mapping[str, Any]) -> Iterator[str]:
    """The rule ids of the `standing` sources that are at work in a state."""
    state = read_state(case, reply_state)
    bearers = bearers_in(state)
    laid = {zone.kind for zone in state.map.zones} if state.map else set()
    given = {name for who in state.combatants for name in who.aura_conditions}
    for source in standing:
        if source.kind == "zone" and not source.effects:
            yield from [source.rule] if source.name in laid else []
        elif source.rule in bearers and (source.aura is None or source.aura.gives in given):
            yield source.rule
    # A marker that an aura has given from the start is never told either.
    rows = (game_of(case).conditions[name] for name in given)
    yield from (row.rule for row in rows if row.origin == "house" and not row.effects)


def unreachable(case: Case, catalogue: Mapping[str, Any]) -> set[str]:
    """Reminders, and removed actions that have no command to refuse."""
    rules = {feat["rule"] for feat in catalogue.get("feats", ()) if not feat["applies"]}
    sources = own_sources(case)
    rules |= {s.rule for s in sources if s.kind == "rule" and not (s.effects or s.aura)}
    offered = {action["rule"] for action in catalogue["actions"]}
    commands = {f"action.{name}" for name in GAMES[case.system].command_handlers}
    own = {rule["id"] for rule in catalogue["rules"] if rule["origin"] == "house"}
    return rules | {rule for rule in own - offered - commands if rule.startswith("action.")}


def switched(case: Case, catalogue: Mapping[str, Any]) -> set[str]:
    """The rules that a true-or-false key sets. One that is switched off causes no event."""
    switches = {key for key, value in case.rules.items() if type(value) is bool}
    return {rule["id"] for rule in catalogue["rules"] if not switches.isdisjoint(rule["keys"])}
