# Are shields too strong? Equal fighters: one side has a mace and a small shield, and the other
# uses both hands for a longsword.
system: shattered-wilds
definitions:
  - &fighter {level: 3, stats: {body: 2, str: 4}}
  - &shield {<<: *fighter, side: shields, equipment: [mace, small_shield, light_armor]}
  - &sword {<<: *fighter, side: longswords, equipment: [longsword, light_armor]}
state:
  combatants:
    - {<<: *shield, id: shield-1}
    - {<<: *shield, id: shield-2}
    - {<<: *shield, id: shield-3}
    - {<<: *sword, id: sword-1}
    - {<<: *sword, id: sword-2}
    - {<<: *sword, id: sword-3}
