# Spell Attacks. Oda casts with INT 6. Brock has Body 3 and armour 1, Mind 2 and Soul 0.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: oda, side: party, stats: {int: 6}, equipment: [mace]}
    - {id: brock, side: raiders, stats: {body: 3, mind: 2, soul: 0}, equipment: [light_armor]}
scenarios:
  - name: a spell rolls its attribute with no weapon bonus, and against Body it meets armour
    steps:
      - do: {type: strike, actor: oda, target: brock, stat: int, against: body, dice: &tens {oda: {attack: [4, 6]}, brock: {defense: [4, 6]}}}
        expect: {outcome: {total: 16, against: 14, damage: {vp: 1, fp: 0, sp: 0}}, combatants: {oda: {ap: 2}}}
  - name: against Mind a spell meets no armour, and deals FP
    steps:
      - do: &on_mind {type: strike, actor: oda, target: brock, stat: int, against: mind, dice: *tens}
        expect: {outcome: {against: 12, damage: {vp: 0, fp: 1, sp: 0}}, combatants: {brock: {fp: 5}}}
  - name: against Soul a spell deals SP, which cannot be shrugged off
    set: {brock: {reactions: ask, heroism: 0}}
    steps:
      - do: {type: strike, actor: oda, target: brock, stat: int, against: soul, choices: {brock: {defense: none}}, dice: *tens}
        expect: {outcome: {against: 10, shifts: 1, damage: {vp: 0, fp: 0, sp: 2}}, combatants: {brock: {sp: 2}}}
  - name: only a spell against Body can be dodged
    steps:
      - do: {type: strike, actor: oda, target: brock, stat: int, against: mind, choices: {brock: {defense: dodge}}}
        expect: {refused: not_allowed}
      - do: {type: strike, actor: oda, target: brock, stat: int, against: body, choices: {brock: {defense: dodge}}, dice: *tens}
        expect: {outcome: {success: false, against: 17}}
  - name: Off Guard and cover mean nothing to the Mind
    set: {brock: {conditions: [off_guard]}}
    steps:
      - do: {type: strike, actor: oda, target: brock, stat: int, against: mind, ranged: true, cover: greater, dice: *tens}
        expect: {outcome: {total: 16, against: 12}}
  - name: a spell is melee unless it is ranged, and then its range works as a weapon's
    steps:
      - do: {type: strike, actor: oda, target: brock, stat: int, against: mind, distance: 2}
        expect: {refused: out_of_range}
      - do: {type: strike, actor: oda, target: brock, stat: int, against: mind, ranged: true, range: 10, distance: 11, dice: *tens}
        expect: {outcome: {total: 13}}
  - name: a spell's traits meet the conditions that block them
    set: {oda: {conditions: [distracted, distraught]}}
    steps:
      - do: {type: strike, actor: oda, target: brock, stat: int, against: mind, traits: [concentrate]}
        expect: {refused: blocked_by_condition, refusal: {rule: condition.distracted}}
      - do: {type: strike, actor: oda, target: brock, stat: int, against: mind, traits: [channel]}
        expect: {refused: blocked_by_condition, refusal: {rule: condition.distraught}}
      - do: *on_mind
        expect: {outcome: {success: true}}
