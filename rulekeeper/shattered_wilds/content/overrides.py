"""An edition's actions as the house rules change them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulekeeper.core.errors import invalid
from rulekeeper.core.model.costs import without_zeros
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.names import match, match_all, quote, title, unknown
from rulekeeper.shattered_wilds.content.editions import EDITIONS
from rulekeeper.shattered_wilds.model.edition import ActionRow, Edition
from rulekeeper.shattered_wilds.model.house_rules import HouseRules


def explain_elsewhere(name: str, current: Edition, table: str) -> str | None:
    for edition in EDITIONS.values():
        if known := match(name, getattr(edition, table)):
            where = f"{title(known)} is in edition {edition.name}, not {current.name}"
            return f"{where}: set rules.edition"
    return None


def actions_under(
    edition: Edition, house: HouseRules, overrides: Mapping[str, str]
) -> Mapping[str, ActionRow]:
    """The edition's table, with the rows that house rules change."""
    defaults = HouseRules()
    if house == replace(defaults, edition=house.edition):
        return edition.actions
    actions = dict(edition.actions)

    def change(name: str, **changes: Any) -> None:
        if name in actions:
            actions[name] = replace(actions[name], **changes)

    if house.disarm_against != defaults.disarm_against:
        change("disarm", against=(house.disarm_against,))
    if not house.focus_while_distracted:
        change("focus", despite=frozenset())
    change("distract", stat=house.distract_stat, against=(house.distract_against,))
    if actions["inspire"].pool:
        change("inspire", pool=house.inspire_pool, amount=house.inspire_points)
    for name, written in overrides.items():
        changes = to_json(house.actions[written])
        for key in changes:
            if key not in actions[name].figures:
                detail = f"{actions[name].label} has no {key} to change."
                raise invalid(detail, "rules", "actions", written, key)
        if (ap := changes.pop("ap", None)) is not None:
            changes["cost"] = without_zeros({**actions[name].cost, "ap": ap})
        change(name, **changes)
    return actions


def overridden(edition: Edition, house: HouseRules, aliases: Mapping[str, str]) -> dict[str, str]:
    """Each action that `rules.actions` names, with its key there."""
    found: dict[str, str] = {}
    names = match_all(house.actions, (*edition.actions, *aliases), "action", "rules", "actions")
    for written, name in names.items():
        name = aliases.get(name, name)
        if name not in edition.actions:
            elsewhere = explain_elsewhere(name, edition, "actions")
            detail = elsewhere or unknown("action", name, edition.actions)
            raise invalid(detail, "rules", "actions", written)
        if found.setdefault(name, written) != written:
            detail = f"{quote(found[name])} and {quote(written)} are the same action: give it once."
            raise invalid(detail, "rules", "actions", written)
    return found
