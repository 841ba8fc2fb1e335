"""An import brings the feats that the author's own engine gives a sheet."""

import pytest

from rulekeeper.core.model.rules import feat_key
from rulekeeper.shattered_wilds.content.feats import FEATS
from tests.importing.sheets import vectors, warned

NEW = {"edition": "2026-02"}
ANYONE = {"General", "Race", "Upbringing", "ClassRole"}


def of_kind(shared, *kinds):
    return [v for v in vectors(shared, "feats-2026-02.jsonl") if v["kind"] in kinds]


def held(reply):
    feats = [{"name": f} if isinstance(f, str) else f for f in reply["combatant"]["feats"]]
    return [(feat_key(feat["name"]), feat.get("parameter")) for feat in feats]


def test_the_table_has_the_authors_feats(shared):
    theirs = {
        feat_key(v["key"]): (
            v["name"],
            v["type"].lower(),
            v["level"],
            {"anyone" if source in ANYONE else source.lower() for source in v["sources"]},
        )
        for v in of_kind(shared, "feat")
    }
    ours = {feat_key(r.name): (r.label, r.tier, r.level, r.open_to) for r in FEATS.values()}
    assert ours == theirs


def test_every_sheet_gets_the_authors_feats_and_his_warnings(imported, shared):
    sheets = of_kind(shared, "published", "class", "slotting")
    assert len(sheets) == 27
    for sheet in sheets:
        reply, expect = imported(share_string=sheet["share_string"], rules=NEW), sheet["expect"]
        assert held(reply) == [(feat_key(f["key"]), f["parameter"]) for f in expect["feats"]]
        unfit = [w for w in expect.get("warnings", ()) if w["warning"] != "Empty"]
        ours = [warning for warning in reply["warnings"] if "applies all the same" in warning]
        assert len(ours) == len(unfit), ours
        if "primary" in expect:
            assert reply["combatant"]["primary"] == expect["primary"].lower()


def test_a_class_may_choose_what_the_builder_offers_it(imported, shared):
    keys = [v["key"] for v in of_kind(shared, "feat") if v["type"] != "Core"]
    for sheet in of_kind(shared, "class")[::3]:
        slots = {f"feat.{2 * n + 6}.Major.0": key for n, key in enumerate(keys[:47])}
        rest = {f"feat.{2 * n + 6}.Major.0": key for n, key in enumerate(keys[47:])}
        replies = [imported(props=sheet["props"] | {"Level": "100"} | p) for p in (slots, rest)]
        foreign = {
            feat_key(row.name)
            for row in FEATS.values()
            if any(warned(reply, f"{row.label} is not a feat of this class") for reply in replies)
        }
        assert [k for k in keys if feat_key(k) not in foreign] == sheet["expect"]["may_choose"]


def test_trained_skills_are_those_with_points(imported):
    reply = imported(props={"Level": "3", "Agility": "2", "IQ": "1", "Stance": "0", "DEX": "1"})
    assert reply["combatant"]["trained"] == ["agility", "iq"]


@pytest.mark.parametrize(
    ("older", "name"),
    [
        ("Retaliation", "opportuneretaliation"),
        ("EffortlessImbuedItemChanneling", "effortlessattuning"),
    ],
)
def test_an_older_key_is_read(imported, older, name):
    assert (name, None) in held(imported(props={"Level": "4", "feat.4.Major.0": older}))


def test_a_feat_that_is_there_twice_counts_once(imported):
    twice = dict.fromkeys(("feat.5.Minor.0", "feat.7.Minor.0"), "SkillSpecialization#Agility")
    reply = imported(props={"Level": "8", "feat.2.Major.0": "SweepAttack", **twice})
    assert held(reply).count(("sweepattack", None)) == 1
    assert reply["combatant"]["stats"]["agility"] - reply["combatant"]["stats"]["dex"] == 1
    assert warned(reply, "Sweep Attack", "counts once")
