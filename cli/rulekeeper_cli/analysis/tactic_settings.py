"""The tactician's settings that are worth trying in a fight, and the tactics that they make.

A setting is a key of `tactic`. One such as `never.stun` adds a name to that key's list.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any, Final

from rulekeeper import GAMES
from rulekeeper.core.model.tactics import STYLES, Tactic
from rulekeeper.simulate import Tally
from rulekeeper.simulate.search import Choices, Plan, Settings
from rulekeeper_cli.analysis.fight_file import LoadedFight
from rulekeeper_schemas import operations

ANYWHERE: Final[Choices] = {
    "target": ("weakest", "strongest"),
    "defend": ("never", "when_it_pays", "always"),
    "spend": ("never", "sparingly", "freely"),
    "heal_below": (0, 75),
    "flee_below": (0,),
}
"""Those who flee are out of the fight, so fleeing more can win nothing."""
ON_A_MAP: Final[Choices] = {
    "target": ("weakest", "strongest", "nearest"),
    "stance": ("charge", "hold", "keep_range"),
}
OPPOSITES: Final = {"never": ("only", "first"), "only": ("never",), "first": ("never",)}
"""A name that joins one list leaves these, as an action cannot be both wanted and forbidden."""
MOST_FORBIDDEN: Final = 6
"""How many of a side's most used actions and feats it tries to do without."""
MOST_FOCUSED: Final = 2
"""How many of the foes who deal most damage it tries to attack first."""


def _as_tactician(tactic: Any) -> dict[str, Any]:
    stated = dict(tactic) if isinstance(tactic, dict) else {"base": tactic}
    base = stated.pop("base", None)
    return {"base": base if base in STYLES else "tactician", **stated}


def _actions_of(fight: LoadedFight, actor: str) -> set[str]:
    """Those that `options` lists for it, whether or not it could take them just now."""
    options = operations.call(fight.system, "options", fight.body(actor=actor))["options"]
    return {each["command"].get("action", each["type"]) for each in options}


def without_overruled(settings: Settings) -> Settings:
    """`only` and `first` beat a `never` of the same action."""
    wanted = {value for key, value in settings.items() if key.startswith(("only", "first"))}
    return {k: v for k, v in settings.items() if not (k.startswith("never.") and v in wanted)}


class Lineup:
    """A fight in which everyone is a tactician, and keeps its own style and settings."""

    def __init__(self, fight: LoadedFight) -> None:
        shared = fight.top.at("tactic").value
        sheets = [{"tactic": shared, **sheet} for sheet in fight.resolve()["combatants"]]
        self.fight = fight
        self.sheets: list[dict[str, Any]] = [
            {**sheet, "tactic": _as_tactician(sheet.get("tactic"))}
            for sheet in fight.with_combatants(sheets).resolve()["combatants"]
        ]
        self.sides: dict[str, list[dict[str, Any]]] = {}
        for sheet in self.sheets:
            self.sides.setdefault(sheet["side"], []).append(sheet)
        catalogue = operations.describe(fight.system, fight.rules)
        self.kinds: dict[str, str] = {row["name"]: row["kind"] for row in catalogue["actions"]}
        self.names: dict[str, list[str]] = catalogue["tactics"]["names"]
        """What each list of a tactic may hold."""
        offered = {name for sheet in self.sheets for name in _actions_of(fight, sheet["id"])}
        attacks = (name for name, kind in self.kinds.items() if kind in ("attack", "magic"))
        self.attacks = [name for name in attacks if name in offered]
        """Those that someone in this fight could make."""

    def fight_under(self, plan: Plan) -> LoadedFight:
        return self.fight.with_combatants(
            [{**who, "tactic": self.tactic(who, plan.get(who["side"], {}))} for who in self.sheets]
        )

    def tactic(self, sheet: dict[str, Any], settings: Settings) -> dict[str, Any]:
        """The combatant's own tactic, with the settings laid over it."""
        tactic = dict(sheet["tactic"])
        for setting, value in sorted(without_overruled(settings).items()):
            key, _, name = setting.partition(".")
            if name:
                tactic[key] = [*self._names_but(name, tactic, key), name]
            elif key in ("only", "focus", "never"):
                tactic[key] = [value] if value else []
            else:
                tactic[key] = value
            if key == "stance":
                tactic.pop("protect", None)
            for other in OPPOSITES.get(key, ()):
                if value in (Tactic(**tactic).in_force(other) or ()):
                    tactic[other] = self._names_but(value, tactic, other)
        return {key: value for key, value in tactic.items() if value != [] or key != "only"}

    def _names_but(self, unwanted: Hashable, tactic: dict[str, Any], key: str) -> list[str]:
        """A style may name actions that this game lacks, and a tactic may not."""
        names = Tactic(**tactic).in_force(key) or ()
        return [
            name
            for name in names
            if name != unwanted and (key in tactic or name in self.names[key])
        ]

    def uses(self, side: str, tally: Tally) -> Counter[str]:
        """Of the side's actions and feats."""
        ids = {sheet["id"] for sheet in self.sides[side]}
        figures: dict[str, Counter[str]] = {"actions": Counter(), "feats": Counter()}
        for (who, figure, name), count in sorted(tally.usage.items()):
            if who in ids and figure in figures:
                figures[figure][name] += count
        return figures["actions"] | figures["feats"]

    def choices(self, side: str, seen: Tally) -> Choices:
        """`seen` is of some fights under the default settings."""
        has_map = self.fight.state.get("map") and GAMES[self.fight.system].has_movement
        tactics = [Tactic(**sheet["tactic"]) for sheet in self.sides[side]]
        found: dict[str, Sequence[Hashable]] = {
            key: [value for value in values if any(own.in_force(key) != value for own in tactics)]
            for key, values in {**ANYWHERE, **(ON_A_MAP if has_map else {})}.items()
        }
        if len(foes := self._foes_by_damage(side, seen)) > 1:
            found["focus"] = foes[:MOST_FOCUSED]
        else:
            del found["target"]
        if any(own.in_force("never") for own in tactics):
            found["never"] = [None]
        return {**found, **self._action_choices(side, seen)}

    def _foes_by_damage(self, side: str, seen: Tally) -> list[str]:
        dealt = Counter({sheet["id"]: 0 for sheet in self.sheets if sheet["side"] != side})
        for (who, figure, _), amount in seen.usage.items():
            if who in dealt and figure == "damage_dealt":
                dealt[who] += amount
        return [who for who, _ in dealt.most_common()]

    def _action_choices(self, side: str, seen: Tally) -> Choices:
        used = [
            name for name, _ in self.uses(side, seen).most_common() if name in self.names["never"]
        ]
        needed = self.attacks if len(self.attacks) == 1 else []
        optional = [n for n in used if self.kinds.get(n) != "movement" and n not in needed]
        held = (feat for sheet in self.sides[side] for feat in sheet.get("feats", ()))
        feats = [feat if isinstance(feat, str) else feat["name"] for feat in held]
        by_anyone = {name for one in self.sides for name in self.uses(one, seen)}
        # The first attack is the game's plain one.
        attacks = [name for name in self.attacks if name in by_anyone or name == self.attacks[0]]
        return {
            "only": [name for name in attacks if name not in needed],
            **{f"never.{name}": [name] for name in optional[:MOST_FORBIDDEN]},
            **{f"first.{n}": [n] for n in feats if n in self.names["first"]},
        }
