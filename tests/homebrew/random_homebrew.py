"""Random homebrew, drawn from a game's own vocabulary so that a new word is tried by itself."""

import copy

from rulekeeper import GAMES
from rulekeeper.core.errors import InvalidError
from rulekeeper_schemas import operations

# No name has a digit, so that a test can look for numbers in what is public.
CONDITIONS = ("gloom", "blaze", "chill")
FEATS = ("knack", "quirk", "trick", "gift")
ITEMS = ("relic", "fang")
ACTIONS = ("roar", "lunge", "rite", "gust")


class Author:
    def __init__(self, system, rules, rng):
        self.system, self.rules, self.rng = system, rules, rng
        self.game, self.is_3d6 = GAMES[system], system == "3d6"
        self.words = self.game.vocabulary
        names = {
            "conditions": {name: {"ranked": True} for name in CONDITIONS},
            "feats": {name: {} for name in FEATS},
            "actions": {name: {} for name in ACTIONS},
        }
        catalogue = operations.describe(system, {**rules, "homebrew": names})
        self.triggers = {row["name"]: row for row in catalogue["vocabulary"]["triggers"]}
        self.values = {row["kind"]: row["values"] for row in catalogue["vocabulary"]["tags"]}
        self.stored = [row["name"] for row in catalogue["conditions"] if not row["derived"]]
        self.models = [
            row["name"]
            for row in catalogue["actions"]
            if row["command"] and row["kind"] in ("attack", "movement", "miscellaneous")
        ]

    def maybe(self, chance, **fields):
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

    def operation(self, trigger):
        rng, words = self.rng, self.words
        verb = rng.choice(trigger["operations"])
        argument = {
            "bonus": lambda: rng.randint(-4, 4),
            "swap": lambda: {rng.choice(words.stats): rng.choice((*words.stats, "parameter"))},
            "add": lambda: self.amounts(trigger["figures"], -2),
            "set": lambda: self.amounts(trigger["figures"], -2),
            "pay_with": lambda: {rng.choice(words.cost_pools): rng.choice(words.cost_pools)},
            "add_trait": lambda: rng.choice(words.traits),
            "remove_trait": lambda: rng.choice(words.traits),
            "block": lambda: rng.choice(words.traits),
            "prevent": lambda: rng.choice(self.stored),
            "damage": lambda: self.amounts(self.game.pools),
            "heal": lambda: self.amounts(words.cost_pools),
            "inflict": lambda: rng.choice([*self.stored, *CONDITIONS * 2]),
            "clear": lambda: rng.choice(self.stored),
            "change_rank": lambda: self.amounts(CONDITIONS, -2),
        }.get(verb, lambda: rng.randint(1, 3))()
        operation = {verb: argument}
        operation |= self.maybe(0.2, per=rng.choice([*words.multipliers * 3, words.stats[1]]))
        operation |= self.maybe(0.5 * self.game.operations[verb].is_consequence, to="target")
        operation |= self.maybe(0.6 * (verb == "inflict"), turns=rng.randint(1, 2))
        operation |= self.maybe(0.5 * (verb == "damage"), damage_type="fire")
        return operation | self.maybe(0.3 * (verb == "add"), min=1)

    def effect(self):
        rng = self.rng
        trigger = self.triggers[rng.choice([*self.triggers, "roll", "result", "action", "hit"])]
        effect = {
            "trigger": trigger["name"],
            "when": [self.predicate(trigger) for _ in range(rng.choice([0, 0, 1, 1, 2]))],
            "do": [self.operation(trigger) for _ in range(rng.choice([1, 1, 2]))],
        }
        pay = rng.choice([{}, self.amounts(self.words.cost_pools)])
        effect |= self.maybe(0.25, pay=pay, levels=rng.randint(1, 2))
        return effect | self.maybe(0.1, ask=True)

    def entry(self, **fields):
        return {"effects": [self.effect() for _ in range(5)], **fields}

    def item(self):
        if not self.is_3d6:
            return self.entry(attacks=[{"kind": self.rng.choice(["light_melee", "thrown"])}])
        weapon = {"skill": "sword", "required_strength": 8, "damage_class": 2, "parry": 1}
        return self.entry(weapon={**weapon, "damage_type": "impact"})

    def action(self):
        rng, stats = self.rng, self.words.stats
        like = "hit" if self.is_3d6 else rng.choice([*self.models, *["strike"] * 10])
        own = {"damage_class": 1} if self.is_3d6 else {"against": rng.choice(stats)}
        return self.entry(
            **self.maybe(0.7, like=like),
            **self.maybe(0.4, stat=rng.choice(stats)),
            **self.maybe(0.4, **own),
            **self.maybe(0.5, targets=3),
            **self.maybe(0.3, inflicts=rng.choice(self.stored)),
            **self.maybe(0.3, cost=self.amounts(self.words.cost_pools)),
            **self.maybe(0.2, when=[self.predicate(self.triggers["action"])]),
        )

    def draft(self):
        """House rules of the right shape, with faults such as effects that could never fire."""
        rng = self.rng
        homebrew = {
            "conditions": {
                n: self.entry(ranked=True, fades=rng.random() < 0.5) for n in CONDITIONS
            },
            "feats": {name: self.entry() for name in FEATS},
            "items": {name: self.item() for name in ITEMS},
            "actions": {name: self.action() for name in ACTIONS},
            "everyone": {"custom": {"effects": [self.effect()]}},
        }
        if self.is_3d6:
            moves = {"hook": {"stamina": 1, "inflicts": "chill", "turns": 1}}
            return {**self.rules, "homebrew": homebrew, "moves": moves}
        spell = self.entry(school="evocation", against="body", held=rng.random() < 0.5)
        return {**self.rules, "homebrew": {**homebrew, "spells": {"hex": spell}}}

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
    """The key of an operation or of an action, else the whole effect."""
    is_qualifier = path[-1] in ("per", "to", "ask") and "effects" in path
    return path[1:] if is_qualifier else path[1 : 6 if path[4] == "effects" else 5]


def _order(place):
    return -len(place), -place[-1] if isinstance(place[-1], int) else 0


def _remove(rules, place):
    for key in place[:-1]:
        rules = rules[key]
    del rules[place[-1]]
