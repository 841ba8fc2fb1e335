"""The combatants of these tests."""

import pytest

both = pytest.mark.parametrize("generation", [13, 14])

# Level 1 makes an omitted stat 1: Revia has 5 VP and attacks at +7; the bandit has 6 VP.
REVIA = {"stats": {"dex": 3}, "equipment": ["rapier"]}
BANDIT = {"stats": {"body": 2}, "equipment": ["mace"], "reactions": "never"}

STATS = {
    "strength": 12,
    "agility": 10,
    "constitution": 11,
    "willpower": 10,
    "initiative": 10,
    "speed": 2,
}
SWORD = {"skill": "sword", "required_strength": 8, "damage_class": 2, "damage_type": "impact"}
GUARD = {"stats": STATS, "skills": {"sword": 3}, "max_stamina": 20, "max_body": 10, "weapon": SWORD}
GOBLIN = {"stats": STATS, "max_stamina": 8, "max_body": 5, "reactions": "never"}


def uuid(token):
    """The combatant id of a token."""
    unlinked = token in ("g1", "g2", "g3")
    return f"Scene.map.Token.{token}.Actor.goblin" if unlinked else f"Actor.{token}"


def dice(**rolls):
    return {uuid(token): purposes for token, purposes in rolls.items()}
