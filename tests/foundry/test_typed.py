"""Typed questions, and gear that changes hands."""

from tests.foundry.characters import BANDIT
from tests.foundry.scenes import SQUARE, Scene

RUN = "api.run(a)"


def test_a_question_is_answered_to_its_asker_alone_from_what_they_can_see(wilds):
    wilds.add_actor("lurker", BANDIT)
    wilds.add_actor("thug", BANDIT, name="<b>Thug</b> [[1d6]]")
    scene = Scene(wilds, SQUARE)
    scene.put(revia=(0, 0), bandit=(3, 0), lurker=(1, 1), thug=(-3, 0))
    scene.wall((-1.5, -11), (-1.5, 20))
    wilds.change("Scene.map.Token.lurker", hidden=True)
    ann, gm, bob = wilds.ann.point(["revia"]), wilds.gm.point(), wilds.connect("bob")
    bystander_saw, revia = bob.cards.count(), wilds.fields("revia")

    assert "Bandit is 3 squares from Revia" in ann.run(RUN, "how far is the bandit?")["summary"]
    assert ann.run(RUN, "status")["status"] == "resolved"
    assert "Revia (party) at K11: VP 5/5" in ann.chat
    assert "A question is not played" in ann.run(RUN, "strike bandit?")["detail"]
    assert "Bandit (foes) at N11: VP 6/6" in gm.run(RUN, "status")["summary"]
    assert "<b>Thug</b> [[1d6]]" in gm.cards.last.text_content()
    seen = "".join(ann.cards.all_text_contents())
    assert [secret for secret in ("Lurker", "Thug", "6/6") if secret in seen] == []
    assert (bob.cards.count(), wilds.fields("revia")) == (bystander_saw, revia)


def test_gear_is_given_and_taken_and_an_undo_hands_it_back(wilds):
    def gear(token):
        return [item["id"] for item in wilds.fields(token)["equipment"]]

    wilds.add_actor("osk", {"level": 1}, owner="bob")
    assert wilds.ann.point(["revia"]).run(RUN, "give osk rapier")["status"] == "resolved"
    assert (gear("revia"), gear("osk")) == ([], ["rapier"])
    gm = wilds.gm.point(["revia"])
    gm.run(RUN, "damage bandit 6; take bandit mace")
    assert (gear("revia"), gear("bandit")) == (["mace"], [])
    gm.run("api.undo()")
    assert (gear("revia"), gear("bandit")) == ([], ["mace"])
