"""Random homebrew, drawn from a game's own vocabulary so that a new word is tried by itself."""

import copy
from collections import Counter

from rulekeeper import GAMES
from rulekeeper.core.errors import InvalidError
from rulekeeper.core.operations.base import Scalable
from rulekeeper_schemas import operations

# No name has a digit, so that a test can look for numbers in what is public.
CONDITIONS = ("gloom", "blaze", "chill")
FEATS = ("knack", "quirk", "trick", "gift")
ITEMS = ("relic", "fang")
ACTIONS = ("roar", "lunge", "rite", "gust")
AURAS = ("halo", "dread")
COUNTERS = ("fury", "ward")
ZONES = ("embers", "snare")
TYPES = ("fire", "silver")
SIDES = ("everyone", "foes", "allies")
COMMON_TRIGGERS = (
    *("roll", "result", "result", "action", "hit"),
    *("targeted", "turn_start", "turn_end", "other_action"),
)
OWN_TRIGGERS = ("result", "result", "result", "roll", "action", "hit")
STAPLES = {
    "always": ("immune", "resist", "weak", "prevent", "block", "add", "set", "halve"),
    "declare": ("add_trait", "remove_trait"),
    "action": ("pay_with",),
    "roll": ("bonus", "swap"),
    "take_damage": ("absorb",),
    "turn_end": ("summon", "zone", "heal"),
    "result": ("push", "pull", "teleport"),
    "targeted": ("act",),
    "other_action": ("cancel",),
}
SPRITE = {"id": "sprite", "template": "wolf", "tactic": "basic"}
"""A tactician would take seconds to weigh one choice under rules that roll so many dice."""


class Author:
    def __init__(self, system, rules, rng, *, has_staples=True):
        self.has_staples = has_staples
        self.system, self.rules, self.rng = system, rules, rng
        self.game, self.is_3d6 = GAMES[system], system == "3d6"
        self.words = self.game.vocabulary
        names = {
            "conditions": {name: {"ranked": True} for name in CONDITIONS},
            "feats": {name: {} for name in FEATS},
            "actions": {name: {} for name in ACTIONS},
            "counters": {name: {"max": 3} for name in COUNTERS},
            "damage_types": list(TYPES),
        }
        catalogue = operations.describe(system, {**rules, "homebrew": names})
        self.triggers = {row["name"]: row for row in catalogue["vocabulary"]["triggers"]}
        self.values = {row["kind"]: row["values"] for row in catalogue["vocabulary"]["tags"]}
        self.values["damage"] = TYPES
        self.written = Counter()
        self.actions = [row["name"] for row in catalogue["actions"]]
        self.feats = [row["name"] for row in catalogue["feats"] if row["origin"] != "house"]
        self.stored = [row["name"] for row in catalogue["conditions"] if not row["derived"]]
        self.models = [
            row["name"]
            for row in catalogue["actions"]
            if row["command"] and row["kind"] in ("attack", "movement", "miscellaneous")
        ]

    def maybe(self, chance, /, **fields):
        return fields if self.rng.random() < chance else {}

    def tag(self, trigger):
        kind = self.rng.choice(trigger["tags"])
        return f"{kind}:{self.rng.choice(self.values[kind] or ['fire', 'impact', 'sword'])}"

    def predicate(self, trigger):
        several = {"any": [self.tag(trigger) for _ in range(4)]}
        return self.rng.choice(
            [self.tag(trigger), {"not": self.tag(trigger)}, several, {"not": several}]
        )

    def amounts(self, keys, low=0):
        return {self.rng.choice(keys): self.rng.randint(low, 2)}

    def rolled(self, keys, low=1):
        """Amounts that may be dice."""
        dice = self.rng.choice(["1d4", "1d2+1", "2d2", "-1d2" if low < 0 else "1d3-1"])
        return self.amounts(keys, low) if self.rng.random() < 0.7 else {self.rng.choice(keys): dice}

    def cost(self):
        return self.amounts((*self.words.cost_pools, *COUNTERS))

    def argument(self, verb, trigger):
        rng, words, pools = self.rng, self.words, (*self.words.cost_pools, *COUNTERS)
        figures = [*trigger["figures"], *COUNTERS * (trigger["name"] == "action")]
        feats = self.maybe(0.5, feats=[rng.choice(FEATS)])
        return {
            "bonus": lambda: rng.choice([rng.randint(-4, 4)] * 3 + ["1d4", "-1d4"]),
            "swap": lambda: {rng.choice(words.stats): rng.choice((*words.stats, "parameter"))},
            "add": lambda: self.rolled(figures, -2),
            "set": lambda: self.amounts(figures, -2),
            "halve": lambda: rng.choice(figures),
            "pay_with": lambda: dict([rng.sample(pools, 2)]),
            "damage": lambda: self.rolled(self.game.pools),
            "heal": lambda: self.rolled(words.cost_pools),
            "gain": lambda: self.rolled(COUNTERS, -1),
            "inflict": lambda: rng.choice([*self.stored, *CONDITIONS * 2]),
            "change_rank": lambda: self.rolled(CONDITIONS, -2),
            "absorb": lambda: rng.choice(COUNTERS),
            "act": lambda: rng.choice(["hit" if self.is_3d6 else "strike", rng.choice(ACTIONS)]),
            "cancel": lambda: True,
            "summon": lambda: SPRITE | feats,
            "zone": lambda: rng.choice([*ZONES * 2, "difficult"]),
            **dict.fromkeys(("prevent", "clear"), lambda: rng.choice(self.stored)),
            **dict.fromkeys(("immune", "resist", "weak"), lambda: rng.choice(TYPES)),
            **dict.fromkeys(
                ("add_trait", "remove_trait", "block"), lambda: rng.choice(words.traits)
            ),
        }.get(verb, lambda: rng.randint(1, 3))()

    def further_keys(self, verb):
        rng = self.rng
        return {
            "add": self.maybe(0.3, min=1),
            "damage": self.maybe(0.7, damage_type=rng.choice(TYPES)),
            "inflict": self.maybe(0.6, turns=rng.randint(1, 2)) | self.maybe(0.2, rank="1d3"),
            "teleport": self.maybe(0.5, away=True),
            "zone": self.maybe(0.5, radius=1) | self.maybe(0.7, turns=rng.randint(1, 2)),
            **dict.fromkeys(("resist", "weak"), self.maybe(0.5, by=1)),
        }.get(verb, {})

    def operation(self, trigger, verb=None):
        """Of two verbs drawn, it takes the one written less often, so that each gets its turn."""
        rng, words = self.rng, self.words
        verb = verb or min(rng.choices(trigger["operations"], k=2), key=self.written.__getitem__)
        self.written[verb] += 3 if verb == "summon" else 1
        kind = self.game.operations[verb]
        operation = {verb: self.argument(verb, trigger), **self.further_keys(verb)}
        if issubclass(kind, Scalable):
            per = [*words.multipliers * 2, words.stats[1], *COUNTERS, "dealt", "absorbed"]
            operation |= self.maybe(0.2, per=rng.choice(per), **self.maybe(0.3, half=True))
        if kind.is_consequence and verb not in ("act", "summon"):
            group = {rng.choice(SIDES): rng.randint(1, 3)}
            operation |= self.maybe(0.6, to=rng.choice(["target", "target", group]))
        return operation

    def stat_check(self):
        stat = self.rng.choice(self.words.stats)
        return {"stat": stat, "bonus": -1} if self.is_3d6 else {"stat": stat, "dc": 13}

    def effect(self, triggers=None, verb=None):
        rng = self.rng
        trigger = self.triggers[rng.choice(triggers or [*self.triggers, *COMMON_TRIGGERS])]
        if trigger["name"] == "enter" and not triggers:
            return self.effect()
        effect = {
            "trigger": trigger["name"],
            "when": [self.predicate(trigger) for _ in range(rng.choice([0, 0, 1, 1, 2]))],
            "do": [self.operation(trigger, verb) for _ in range(rng.choice([1, 1, 2]))],
        }
        effect |= self.maybe(0.2, pay=rng.choice([{}, self.cost()]), levels=rng.randint(1, 2))
        effect |= self.maybe(0.1, ask=True) | self.maybe(0.1, while_down=rng.random() < 0.5)
        effect |= self.maybe(0.15, chance={"dice": "1d6", "at_least": 3})
        effect |= self.maybe(0.1, check=self.stat_check())
        effect |= self.maybe(0.2, save=self.stat_check() | self.maybe(0.5, halves=True))
        return self.rationed(effect | self.maybe(0.3, once=True))

    def rationed(self, effect):
        """Summons, acts and cancels are made rare, or they would be all that a fight comes to."""
        if any("cancel" in each for each in effect["do"]):
            return effect | {"chance": {"dice": "1d20", "at_least": 20}}
        if any("summon" in each or "act" in each for each in effect["do"]):
            return effect | {"chance": {"dice": "1d6", "at_least": 6}}
        return effect

    def entry(self, triggers=None, **fields):
        return {"effects": [self.effect(triggers) for _ in range(3)], **fields}

    def borne(self, **fields):
        """A condition, a feat or an item, any of which may have an aura."""
        rng = self.rng
        aura = {"within": rng.randint(1, 3), "on": rng.choice(SIDES), "gives": rng.choice(AURAS)}
        return self.entry(**fields, **self.maybe(0.3, aura=aura))

    def condition(self):
        lasts = self.rng.choice(["encounter_end", "short_rest", "long_rest", "removed"])
        return self.borne(
            ranked=True, fades=self.rng.random() < 0.5, **self.maybe(0.5, lasts=lasts)
        )

    def counter(self):
        refills = self.rng.choice(["turn_start", "turn_start", "encounter_end", "long_rest"])
        return {"max": 3, "start": self.rng.randint(1, 3), **self.maybe(0.8, refills=refills)}

    def zone(self, name):
        rng, on = self.rng, self.maybe(0.3, on=self.rng.choice(SIDES))
        entering = [self.effect(["enter"]) for _ in range(2)]
        if name == "snare":
            return {"effects": entering, "single_use": rng.random() < 0.7, "withheld": True, **on}
        return {"effects": [*entering, self.effect()], "difficult": rng.random() < 0.5, **on}

    def item(self):
        kind = self.rng.choice(TYPES)
        if not self.is_3d6:
            attack = {"kind": self.rng.choice(["light_melee", "thrown"]), "damage_type": kind}
            return self.borne(attacks=[attack])
        weapon = {"skill": "sword", "required_strength": 8, "damage_class": 2, "parry": 1}
        return self.borne(weapon={**weapon, "damage_type": kind})

    def area(self):
        rng = self.rng
        shape, on = rng.choice(["burst", "cone", "line"]), rng.choice([*SIDES, "everyone"])
        return {"shape": shape, "size": rng.randint(1, 4), "on": on}

    def action(self):
        rng, stats = self.rng, self.words.stats
        like = "hit" if self.is_3d6 else rng.choice([*self.models, *["strike"] * 20])
        own = {"damage_class": 1} if self.is_3d6 else {"against": rng.choice(stats)}
        return self.entry(
            OWN_TRIGGERS,
            **self.maybe(0.7, like=like),
            **self.maybe(0.4, stat=rng.choice(stats)),
            **self.maybe(0.4, **own),
            **rng.choice([{}, {"targets": 3}, {"area": self.area()}, {"area": self.area()}]),
            **self.maybe(0.5, range=4),
            **self.maybe(0.5, damage_type=rng.choice(TYPES)),
            **self.maybe(0.3, inflicts=rng.choice(self.stored)),
            **self.maybe(0.3, cost=self.cost()),
            **self.maybe(0.2, when=[self.predicate(self.triggers["action"])]),
        )

    def spell(self):
        return self.entry(
            OWN_TRIGGERS,
            school="evocation",
            against="body",
            held=self.rng.random() < 0.5,
            **self.maybe(0.6, pool="vp", damage_type=self.rng.choice(TYPES)),
            **self.maybe(0.5, area=self.area()),
            **self.maybe(0.3, zone=self.rng.choice(ZONES), zone_turns=2),
        )

    def staples(self):
        """Rules for everyone, with the operations that luck alone would seldom reach."""
        rules = {}
        for name, verbs in STAPLES.items() if self.has_staples else ():
            trigger = self.triggers.get(name, {"operations": ()})
            for verb in (verb for verb in verbs if verb in trigger["operations"]):
                do = {verb: self.argument(verb, trigger), **self.further_keys(verb)}
                effect = {"trigger": name, "do": [do]}
                if name in ("result", "turn_end", "targeted"):
                    effect["chance"] = {"dice": "1d6", "at_least": 5}
                effect |= {"when": ["hurt:" + self.game.health]} if verb == "block" else {}
                rules.setdefault(f"on_{name}", {"effects": []})["effects"].append(
                    self.rationed(effect)
                )
        return rules

    def draft(self):
        """House rules of the right shape, with faults such as effects that could never fire."""
        rng = self.rng
        homebrew = {
            "damage_types": list(TYPES),
            "counters": {name: self.counter() for name in COUNTERS},
            "conditions": {name: self.condition() for name in CONDITIONS}
            | {name: {"effects": [self.effect(), self.effect()]} for name in AURAS},
            "feats": {name: self.borne() for name in (*FEATS, rng.choice(self.feats))},
            "items": {name: self.item() for name in ITEMS},
            "actions": {name: self.action() for name in (*ACTIONS, rng.choice(self.actions))},
            "zones": {name: self.zone(name) for name in ZONES},
            "everyone": {"custom": {"effects": [self.effect()]}, **self.staples()},
            "remove": {"actions": [rng.choice(self.actions)], "feats": [rng.choice(self.feats)]},
        }
        homebrew["actions"]["gust"] = self.entry(["result"], area=self.area())
        if self.is_3d6:
            moves = {"hook": {"stamina": 1, "inflicts": "chill", "turns": 1}}
            return {**self.rules, "homebrew": homebrew, "moves": moves}
        return {**self.rules, "homebrew": {**homebrew, "spells": {"hex": self.spell()}}}

    def house_rules(self):
        """A draft, less whatever the service's own faults point at."""
        rules = self.draft()
        while True:
            try:
                operations.load_request(self.system, "rules", {"rules": copy.deepcopy(rules)})
            except InvalidError as error:
                for place in sorted({_culprit(fault.path) for fault in error.faults}, key=_order):
                    _remove(rules, place)
            else:
                return rules


def _culprit(path):
    """The key that is at fault if it can be left out, else the whole effect."""
    if "effects" not in path:
        return path[1:6] if path[2] == "remove" else path[1:5]
    is_of_effect = len(path) == 7 and path[-1] in ("ask", "chance", "check", "save", "once")
    is_optional = path[-1] in ("per", "half", "to", "rank", "radius", "halves", "while_down")
    return path[1:] if is_of_effect or is_optional else path[1:6]


def _order(place):
    return -len(place), -place[-1] if isinstance(place[-1], int) else 0


def _remove(rules, place):
    for key in place[:-1]:
        rules = rules[key]
    del rules[place[-1]]
