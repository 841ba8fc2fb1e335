"""Characters' attributes, as a GM might type them."""

WREN = {"Level": "3", "Body": "2", "DEX": "4", "Equipment": "Rapier", "notes": "Owes Osk 3 gold"}
BRUTE = {"body": 2, "equipment": "mace, light armor, small shield"}
MIRA = {"INT": 4, "Primary": "INT", "Feats": "Arcane Casting", "Equipment": "wand"}

GUARD = {
    "Strength": 12,
    "Agility": 8,
    "Constitution": 11,
    "Willpower": 10,
    "Stamina": ("", 20),
    "max body": 10,
    "skill_sword": 4,
    "weapon_name": "Sword",
    "weapon_skill": "sword",
    "Weapon Required Strength": 8,
    "weapon_damage_class": 2,
    "weapon_damage_type": "Impact",
}
GOBLIN = {"agility": 9, "skill_unarmed": 2, "max_stamina": 8, "max_body": 6}
