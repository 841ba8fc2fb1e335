"""Random fights with random homebrew, and with random feats and casters."""

import random
from functools import cache, cached_property

from rulekeeper_schemas.operations import load_request
from rulekeeper_schemas.operations.registry import OPERATIONS
from tests.engine.fights import TABLES, RandomGm, Table, play, through_json
from tests.homebrew.random_homebrew import ITEMS, Author

LENGTH = 70


@cache
def played(name, kind, seed, length=LENGTH):
    """`kind` is `homebrew`, or `feats` for the built-in ones alone."""
    system, rules = TABLES[name]
    rng = random.Random(f"{name}/{kind}/{seed}")
    if kind == "homebrew":
        rules = Author(system, rules, rng).house_rules()
    return play(GmWithFeats(SettledTable(system, rules, f"fight-{seed}"), rng), length)


class SettledTable(Table):
    """It reads its house rules once, which would otherwise be most of each request's time."""

    @cached_property
    def game(self):
        return load_request(self.system, "rules", through_json({"rules": self.rules}))[0]

    def call(self, operation, **body):
        _, request = load_request(self.system, operation, through_json(body))
        return through_json(OPERATIONS[operation].run(self.game, request))


class GmWithFeats(RandomGm):
    def __init__(self, table, rng):
        super().__init__(table, rng)
        feats = [feat for feat in self.catalogue["feats"] if feat["applies"]]
        own = [feat["name"] for feat in feats if feat["origin"] == "house"]
        built_in = [feat["name"] for feat in feats if feat["origin"] != "house"]
        for who in self.roster:
            who["feats"] = rng.sample(own, min(2, len(own)))
            who["feats"] += rng.sample(built_in, len(built_in) // (8 if own else 3))
            if not self.is_3d6:
                self._make_caster(who)
            if "homebrew" in table.rules and rng.random() < 0.5:
                item = rng.choice(ITEMS)
                who |= {"weapon": item} if self.is_3d6 else {"equipment": [item, *who["equipment"]]}

    def _make_caster(self, who):
        who["feats"] += [self.rng.choice(["arcane_casting", "divine_channeling"])]
        who["feats"] += [{"name": "signature_spell", "parameter": "conjure_water"}]
        who |= {"primary": "int", "trained": ["toughness"], "max_vp": 12, "max_fp": 9, "max_sp": 9}
        who["stats"] = {**who["stats"], "int": 9, "div": 9}

    def embellished(self, option, ids):
        rng, command = self.rng, super().embellished(option, ids)
        if command["type"] == "use" and "target" in command and rng.random() < 0.5:
            command["targets"] = rng.sample(ids, 2)
        decisions = [name for name in self.catalogue["decisions"] if name != "defense"]
        for who in rng.sample(ids, 3) if decisions else ():
            answers = dict.fromkeys(rng.sample(decisions, (len(decisions) + 1) // 2), True)
            answers.pop("opportunity_attack", None)
            choices = command.setdefault("choices", {})
            choices[who] = answers | choices.get(who, {})
        return command
