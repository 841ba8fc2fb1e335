# The Hit and its cost. Ilse hits on 13 for 3 Stamina; Gorm hits on 10 for 2.
system: 3d6
state:
  combatants:
    - id: ilse
      side: party
      player: true
      stats: {strength: 14, agility: 9, constitution: 10, willpower: 11, initiative: 11, speed: 4}
      skills: {axe: 4, knife: 2, unarmed: 1}
      max_stamina: 30
      max_body: 12
      weapon: {name: Axe, skill: axe, required_strength: 13, damage_class: 2, damage_type: impact}
    - id: gorm
      side: raiders
      stats: {strength: 9, agility: 8, constitution: 9, willpower: 8, initiative: 9, speed: 2}
      skills: {pike: 2, shield: 3, unarmed: 2}
      max_stamina: 18
      max_body: 10
      weapon: {name: Pike, skill: pike, required_strength: 8, damage_class: 2, damage_type: piercing}
      shield: {resilience: 4}
scenarios:
  - name: a Hit is against Agility and the weapon's skill, and rolls a die for each damage class
    steps:
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [6, 4, 3], damage: [5, 2]}}}
        expect:
          outcome: {success: true, target: 13, score: 0, graze: false, defense_score: null, target_id: gorm,
                    raw: {stamina: 7, body: 2}, damage: {stamina: 7, body: 2}}
          combatants: {ilse: {stamina: 27}, gorm: {stamina: 11, body: 8}}
  - name: a miss costs the same, and nobody is asked to defend
    set: {gorm: {reactions: ask}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [6, 4, 4]}}}
        expect:
          outcome: {success: false, score: -1, raw: {stamina: 0, body: 0}, damage: {stamina: 0, body: 0}}
          combatants: {ilse: {stamina: 27}, gorm: {stamina: 18, body: 10, guard: null}}
  - name: "house rule: a miss is free, and a Hit that lands is not"
    rules: {miss_costs_stamina: false}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [6, 4, 4]}}}
        expect: {combatants: {ilse: {stamina: 30}}}
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [3, 4, 4], damage: [1, 1]}}}
        expect: {combatants: {ilse: {stamina: 27}}}
  - name: the GM's modifier moves the target
    steps:
      - do: {type: hit, actor: gorm, target: ilse, modifier: 2, dice: {gorm: {attack: [4, 4, 4], damage: [6, 2]}}}
        expect: {outcome: {target: 12, score: 0, damage: {stamina: 5, body: 3}}, combatants: {gorm: {stamina: 16}}}
  - name: the lightest weapon costs 1
    set: {gorm: {weapon: {name: Awl, skill: awl, required_strength: 0, damage_class: 1, damage_type: piercing}}}
    steps:
      - do: {type: hit, actor: gorm, target: ilse, dice: {gorm: {attack: [3, 3, 3]}}}
        expect: {outcome: {target: 8, success: false}, combatants: {gorm: {stamina: 17}}}
  - name: "house rule: a quarter of Strength rounds up"
    rules: {rounding: up}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [6, 6, 5]}}}
        expect: {combatants: {ilse: {stamina: 26}}}
      - do: {type: hit, actor: gorm, target: ilse, dice: {gorm: {attack: [6, 6, 5]}}}
        expect: {combatants: {gorm: {stamina: 16}}}
  - name: "house rule: a quarter of Strength rounds to the nearest, so 13 costs 3 and 14 costs 4"
    rules: {rounding: nearest}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [6, 6, 5]}}}
        expect: {combatants: {ilse: {stamina: 27}}}
      - do: {type: hit, actor: ilse, target: gorm, with: unarmed, dice: {ilse: {attack: [6, 6, 5]}}}
        expect: {combatants: {ilse: {stamina: 23}}}
  - name: an unarmed blow is impact, and a quarter of Strength is both its cost and its class
    steps:
      - do: {type: hit, actor: ilse, target: gorm, with: unarmed, dice: {ilse: {attack: [3, 3, 3], damage: [6, 4, 1]}}}
        expect: {outcome: {target: 10, damage: {stamina: 11, body: 3}}, combatants: {ilse: {stamina: 27}}}
  - name: with no weapon a Hit is unarmed, and the weakest fist costs 1 and rolls one die
    set: {ilse: {weapon: null, stats: {strength: 2, agility: 9}}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, with: weapon}
        expect: {refused: needs_equipment}
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [3, 3, 3], damage: [6]}}}
        expect: {outcome: {target: 10, damage: {stamina: 6, body: 2}}, combatants: {ilse: {stamina: 29}}}
  - name: "house rule: fists are piercing, of class Strength / 7, at the same cost"
    rules: {unarmed_class_divisor: 7, unarmed_damage_type: piercing}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, with: unarmed, dice: {ilse: {attack: [3, 3, 3], damage: [6, 4]}}}
        expect: {outcome: {damage: {stamina: 7, body: 3}}, combatants: {ilse: {stamina: 27}}}
  - name: each level of extra strength costs 1 and adds a die, up to 3
    steps:
      - do: {type: hit, actor: ilse, target: gorm, extra_strength: 4}
        expect: {refused: not_allowed, combatants: {ilse: {stamina: 30}}}
      - do:
          {type: hit, actor: ilse, target: gorm, extra_strength: 3,
           dice: {ilse: {attack: [3, 3, 3], damage: [1, 2, 3, 4, 5]}}}
        expect: {outcome: {target: 13, damage: {stamina: 15, body: 4}}, combatants: {ilse: {stamina: 24}}}
  - name: "house rule: one level of extra strength at most, worth two dice"
    rules: {max_extra_strength: 1, extra_strength_class: 2}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, extra_strength: 2}
        expect: {refused: not_allowed}
      - do: {type: hit, actor: ilse, target: gorm, extra_strength: 1, dice: {ilse: {attack: [3, 3, 3], damage: [2, 2, 2, 2]}}}
        expect: {outcome: {damage: {stamina: 8, body: 4}}, combatants: {ilse: {stamina: 26}}}
  - name: the off hand uses its own weapon, at -3
    set: {ilse: {off_hand: &knife {name: Knife, skill: knife, required_strength: 4, damage_class: 1, damage_type: piercing}}}
    steps:
      - do: &stab {type: hit, actor: ilse, target: gorm, with: off_hand, dice: {ilse: {attack: [2, 3, 3], damage: [5]}}}
        expect: {outcome: {target: 8, damage: {stamina: 3, body: 2}}, combatants: {ilse: {stamina: 29}}}
  - name: the ambidextrous have no off-hand penalty
    set: {ilse: {off_hand: *knife, ambidextrous: true}}
    steps:
      - do: *stab
        expect: {outcome: {target: 11, score: 3}}
  - name: "house rule: the off hand is at -1"
    rules: {off_hand_modifier: -1}
    set: {ilse: {off_hand: *knife}}
    steps:
      - do: *stab
        expect: {outcome: {target: 10}}
  - name: an empty off hand cannot strike as a weapon
    steps:
      - do: {type: hit, actor: ilse, target: gorm, with: off_hand}
        expect: {refused: needs_equipment}
  - name: the cost can Stun the attacker, and the blow still lands
    set: {ilse: {stamina: 2}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [3, 3, 3], damage: [3, 3]}}}
        expect:
          combatants: {ilse: {stamina: -1}, gorm: {stamina: 12, body: 8}}
          derived: {ilse: {conditions: [stunned]}}
  - name: a cost that leaves exactly 0 does not Stun
    set: {ilse: {stamina: 3}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [6, 6, 5]}}}
        expect: {combatants: {ilse: {stamina: 0}}, derived: {ilse: {conditions: []}}}
  - name: nobody hits themselves
    steps:
      - do: {type: hit, actor: ilse, target: ilse}
        expect: {refused: not_allowed}
