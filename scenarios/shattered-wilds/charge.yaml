# Mara has Movement 3, STR 3, Muscles 6 and DEX 1. Brock has Body 3 and Stance 4.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, stats: {str: 3, muscles: 6, dex: 1}, equipment: [mace, rapier, bow]}
    - {id: brock, side: raiders, stats: {body: 3, stance: 4}}
scenarios:
  - name: a Charge goes Movement + 1, and Strikes with Muscles in place of STR
    steps:
      - do: {type: charge, actor: mara, target: brock, hexes: 5}
        expect: {refused: out_of_range}
      - do: {type: charge, actor: mara, target: brock, hexes: 4, dice: &tens {mara: {attack: [4, 6]}, brock: {defense: [4, 6]}}}
        expect: {outcome: {total: 21, against: 13, damage: {vp: 2}}}
  - name: a DEX weapon keeps DEX
    steps:
      - do: {type: charge, actor: mara, target: brock, hexes: 2, weapon: rapier, dice: *tens}
        expect: {outcome: {total: 15}}
  - name: a Charge that Shoves is a Tackle, at +3
    steps:
      - do: {type: charge, actor: mara, target: brock, hexes: 2, attack: shove, dice: *tens}
        expect: {outcome: {total: 24, against: 14, damage: {vp: 0}}}
  - name: a Charge that Trips has no such bonus
    steps:
      - do: {type: charge, actor: mara, target: brock, hexes: 2, attack: trip, dice: *tens}
        expect: {outcome: {total: 21, against: 14}, derived: {brock: {conditions: [prone]}}}
  - name: a Charge ends in melee
    steps:
      - do: {type: charge, actor: mara, target: brock, hexes: 2, weapon: bow}
        expect: {refused: needs_equipment}
