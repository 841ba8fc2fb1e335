# Immunity, resistance and weakness. Ada hits on 12, and each of her weapons rolls two dice.
# Silver has no damage table, so it is read as impact: two sixes are 12 Stamina and 4 Body.
system: 3d6
rules:
  homebrew:
    damage_types: [silver]
    feats:
      wight:
        summary: Immune to poison. It takes half from impact, and half as much again from silver.
        effects: [{trigger: always, do: [{immune: poison}, {resist: impact}, {weak: silver}]}]
state:
  combatants:
    - id: ada
      side: party
      stats: {agility: 9}
      skills: {mace: 3}
      max_stamina: 30
      max_body: 10
      ambidextrous: true
      weapon: {name: Iron Mace, skill: mace, required_strength: 8, damage_class: 2, damage_type: impact}
      off_hand: {name: Silver Mace, skill: mace, required_strength: 8, damage_class: 2, damage_type: silver}
    - {id: wight, side: dead, template: skeleton, feats: [wight], max_stamina: 20, max_body: 10}
definitions:
  - &hit {type: hit, actor: ada, target: wight, dice: {ada: {attack: [3, 3, 3], damage: [6, 6]}}}
scenarios:
  - name: iron deals half
    steps:
      - do: *hit
        expect: {combatants: {wight: {stamina: 14, body: 8}}}
  - name: silver deals half as much again
    steps:
      - do: {<<: *hit, with: off_hand}
        expect: {combatants: {wight: {stamina: 2, body: 4}}}
  - name: poison does nothing
    steps:
      - do: {type: damage, target: wight, amount: {stamina: 6, body: 6}, damage_type: poison}
        expect: {combatants: {wight: {stamina: 20, body: 10}}}
