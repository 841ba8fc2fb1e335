"""A round robin of duels, played again without each feat and each item."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Any, Final, NamedTuple

from rulekeeper.core.names import title, unknown
from rulekeeper_cli.analysis import records
from rulekeeper_cli.analysis.fight_file import LoadedFight, UsageError
from rulekeeper_cli.analysis.records import Batch, Record
from rulekeeper_cli.analysis.simulations import Simulator
from rulekeeper_cli.source_locations import UnusableFileError
from rulekeeper_schemas import operations
from rulekeeper_schemas.operations.replies import SimulateReply

SLOTS: Final = {"weapon": "Weapon", "off_hand": "Off hand", "shield": "Shield", "armor": "Armour"}
"""The fields that hold a 3d6 combatant's gear. Shattered Wilds lists it in `equipment`."""


@dataclass
class Part:
    """A feat or an item, and how its owner fares without it."""

    kind: str
    name: str
    label: str
    removal: dict[str, Any]
    """The patch of an `edit` that takes it away."""
    is_counted: bool = False
    """Whether a simulation counts its uses, as it does those of a feat that is chosen."""
    without: Record = field(default_factory=Record)


@dataclass
class Character:
    sheet: dict[str, Any]
    label: str
    parts: list[Part]
    untried: list[str]
    """Feats that no rule reads: reminders, and those already in its stats."""
    record: Record = field(default_factory=Record)
    """All its duels."""

    @property
    def id(self) -> str:
        return str(self.sheet["id"])

    @property
    def wins(self) -> int:
        return self.record.tally.wins[self.id]


class Duel(NamedTuple):
    ids: tuple[str, str]
    fights: range
    record: Record


class Ranking(NamedTuple):
    characters: list[Character]
    """Best first."""
    duels: list[Duel]
    sample: SimulateReply
    """Of one fight, for its seed and its assumptions."""


def _feats(sheet: dict[str, Any], entries: Mapping[str, Any], actions: set[str]) -> Iterator[Part]:
    feats = sheet.get("feats", [])
    for index, feat in enumerate(feats):
        name, chosen = (feat, None) if isinstance(feat, str) else (feat["name"], feat["parameter"])
        entry = entries[name]
        label = entry["label"] + (f" ({chosen})" if chosen else "")
        removal = {"feats": feats[:index] + feats[index + 1 :]}
        # A feat that only allows something else, such as casting, is never itself chosen.
        is_choice = bool(entry["effects"]) or name in actions
        yield Part("feat", name, label, removal, entry["kind"] == "active" and is_choice)


def _items(sheet: dict[str, Any]) -> Iterator[Part]:
    for item in sheet.get("equipment", ()):
        label = title(item["id"]) if item["id"].islower() else item["id"]
        yield Part("item", item["id"], label, {"equipment": {item["id"]: None}})
    for slot, label in SLOTS.items():
        if held := sheet.get(slot):
            name = held.get("name") if isinstance(held, dict) else None
            yield Part("item", slot, f"{label} ({name})" if name else label, {slot: None})


def characters_of(fight: LoadedFight, side: str | None, *, with_parts: bool) -> list[Character]:
    """Each is off the map, and a side of its own."""
    sheets = fight.resolve()["combatants"]
    sides = [sheet["side"] for sheet in sheets if sheet["side"]]
    if side is not None and side not in sides:
        raise UsageError(f"--side: {unknown('side', side, sides)}")
    sheets = [sheet for sheet in sheets if side in (None, sheet["side"])]
    if len(sheets) < 2:
        raise UsageError("A ranking needs at least two characters, and there is only one.")
    catalogue = operations.describe(fight.system, fight.rules)
    entries = {row["name"]: row for row in catalogue["feats"]}
    actions = {row["name"] for row in catalogue["actions"]}
    found = []
    for sheet in sheets:
        held = [*_feats(sheet, entries, actions), *_items(sheet)] if with_parts else []
        parts = [part for part in held if part.kind == "item" or entries[part.name]["applies"]]
        untried = [part.label for part in held if part not in parts]
        alone = {**sheet, "side": sheet["id"], "at": None}
        if isinstance(tactic := sheet.get("tactic"), dict):
            # In a duel it has no ally to protect.
            alone["tactic"] = {**tactic, "protect": None}
        found.append(Character(alone, fight.labels[sheet["id"]], parts, untried))
    return found


def _without(duel: LoadedFight, who: Character, part: Part) -> LoadedFight:
    """Through `edit`, so that full points follow a maximum that the part had raised."""
    edit = {"type": "edit", "target": who.id, "set": part.removal}
    with duel.locating_errors():
        after = operations.call(duel.system, "resolve", duel.body(commands=[edit]))["state"]
    return duel.with_combatants(after["combatants"])


def _variants(fight: LoadedFight, pair: tuple[Character, Character]) -> list[LoadedFight]:
    duel = replace(fight, state={"combatants": [who.sheet for who in pair]})
    return [duel, *(_without(duel, who, part) for who in pair for part in who.parts)]


def rank(simulator: Simulator, fight: LoadedFight, everyone: list[Character]) -> Ranking:
    """Plays the simulator's `fights` for every pair, and fills in the characters' records."""
    pairs, batches, each = list(combinations(everyone, 2)), [], simulator.flags["fights"]
    try:
        sample = records.play_one(simulator, _variants(fight, pairs[0])[0])
        for pair in pairs:
            # No character meets two foes in the same fights: its dice would repeat, and the
            # interval of its total would be too narrow.
            block = sum(map(everyone.index, pair)) % len(everyone)
            start = sample["first_fight"] + block * each
            batches.append(Batch(_variants(fight, pair), range(start, start + each)))
        played = records.play(simulator, batches)
    except UnusableFileError as error:
        # Its lines are those of the file's first two combatants, whoever was in the duel.
        raise UsageError(f"{error.findings[0].file}: {error.findings[0].cause}") from None
    duels = []
    for pair, batch, (whole, *lacking) in zip(pairs, batches, played, strict=True):
        duels.append(Duel((pair[0].id, pair[1].id), batch.fights, whole))
        for who in pair:
            who.record.add(whole)
        for part, record in zip([*pair[0].parts, *pair[1].parts], lacking, strict=True):
            part.without.add(record)
    return Ranking(sorted(everyone, key=lambda who: -who.wins), duels, sample)
