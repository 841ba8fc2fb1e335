# Parry and Dodge. Ilse hits and parries on 13. Gorm parries on 11 by his shield; both dodge on 10, less 2.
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
  - name: a parry uses the better of the weapon's and the shield's skill, and lowers the hit score
    steps:
      - do:
          {type: hit, actor: ilse, target: gorm, choices: {gorm: {defense: parry}},
           dice: {ilse: {attack: [2, 2, 2], damage: [4, 4]}, gorm: {defense: [3, 3, 3]}}}
        expect: {outcome: {success: true, score: 7, defense_score: 2, effective_score: 5, damage: {stamina: 8, body: 2}}}
  - name: a parry that beats the hit score cancels it, and no damage is rolled
    steps:
      - do:
          {type: hit, actor: gorm, target: ilse, choices: {ilse: {defense: parry}},
           dice: {gorm: {attack: [2, 3, 3]}, ilse: {defense: [3, 3, 4]}}}
        expect:
          outcome: {success: false, score: 2, defense_score: 3, effective_score: -1, damage: {stamina: 0, body: 0}}
          combatants: {gorm: {stamina: 16}, ilse: {stamina: 30}}
  - name: a failed parry does not raise the hit score
    steps:
      - do:
          {type: hit, actor: gorm, target: ilse, choices: {ilse: {defense: parry}},
           dice: {gorm: {attack: [3, 3, 4], damage: [4, 4]}, ilse: {defense: [6, 6, 4]}}}
        expect: {outcome: {score: 0, defense_score: -3, effective_score: 0, graze: false, damage: {stamina: 6, body: 2}}}
  - name: an equal parry leaves a graze, which halves both amounts and rounds down
    steps:
      - do: &graze
          {type: hit, actor: gorm, target: ilse, choices: {ilse: {defense: parry}},
           dice: {gorm: {attack: [2, 3, 3], damage: [6, 4]}, ilse: {defense: [3, 4, 4]}}}
        expect: {outcome: {success: true, effective_score: 0, graze: true, damage: {stamina: 3, body: 1}}}
  - name: "house rule: a graze deals full damage"
    rules: {graze: full}
    steps:
      - do: *graze
        expect: {outcome: {success: true, damage: {stamina: 7, body: 3}}}
  - name: "house rule: a graze is a miss"
    rules: {graze: miss}
    steps:
      - do:
          {type: hit, actor: gorm, target: ilse, choices: {ilse: {defense: parry}},
           dice: {gorm: {attack: [2, 3, 3]}, ilse: {defense: [3, 4, 4]}}}
        expect: {outcome: {success: false, damage: {stamina: 0, body: 0}}}
  - name: the skill of a shield that is not carried does not count
    set: {gorm: {shield: null}}
    steps:
      - do: &parried
          {type: hit, actor: ilse, target: gorm, choices: {gorm: {defense: parry}},
           dice: {ilse: {attack: [4, 4, 5]}, gorm: {defense: [2, 2, 2]}}}
        expect: {outcome: {defense_score: 4}}
  - name: "house rule: the shield skill counts with no shield"
    rules: {parry_skill: any}
    set: {gorm: {shield: null}}
    steps:
      - do: *parried
        expect: {outcome: {defense_score: 5}}
  - name: a shield alone can parry
    set: {gorm: {weapon: null}}
    steps:
      - do: *parried
        expect: {outcome: {defense_score: 5}}
  - name: empty hands cannot parry
    set: {gorm: {weapon: null, shield: null}}
    steps:
      - do: {type: parry, actor: gorm}
        expect: {refused: needs_equipment}
      - do: {type: hit, actor: ilse, target: gorm, choices: {gorm: {defense: parry}}, dice: {ilse: {attack: [3, 3, 3]}}}
        expect: {refused: needs_equipment, combatants: {ilse: {stamina: 30}}}
  - name: a dodge is at -2 against a weapon, and its score comes off the hit score
    steps:
      - do:
          {type: hit, actor: ilse, target: gorm, choices: {gorm: {defense: dodge}},
           dice: {ilse: {attack: [3, 3, 4], damage: [2, 2]}, gorm: {defense: [2, 2, 3]}}}
        expect: {outcome: {defense_score: 1, effective_score: 2, shield_used: false, damage: {stamina: 4, body: 2}}}
  - name: "house rule: any successful dodge cancels the hit"
    rules: {dodge_effect: cancel}
    steps:
      - do:
          {type: hit, actor: ilse, target: gorm, choices: {gorm: {defense: dodge}},
           dice: {ilse: {attack: [1, 1, 2]}, gorm: {defense: [2, 3, 3]}}}
        expect: {outcome: {success: false, defense_score: 0}, combatants: {gorm: {stamina: 18}}}
  - name: a dodge has no penalty against a fist
    steps:
      - do:
          {type: hit, actor: ilse, target: gorm, with: unarmed, choices: {gorm: {defense: dodge}},
           dice: {ilse: {attack: [3, 3, 4]}, gorm: {defense: [3, 3, 3]}}}
        expect: {outcome: {defense_score: 1, success: false}}
  - name: the GM can clear the armed penalty, or impose it
    steps:
      - do:
          {type: hit, actor: ilse, target: gorm, dodge: {armed_opponent: false}, choices: {gorm: {defense: dodge}},
           dice: {ilse: {attack: [4, 4, 5]}, gorm: {defense: [2, 2, 2]}}}
        expect: {outcome: {defense_score: 4}}
      - do:
          {type: hit, actor: ilse, target: gorm, with: unarmed, dodge: {armed_opponent: true}, choices: {gorm: {defense: dodge}},
           dice: {ilse: {attack: [3, 3, 4]}, gorm: {defense: [2, 2, 2]}}}
        expect: {outcome: {defense_score: 2}}
  - name: a dodge adds Surprise Move, Supporting Skill and the GM's modifier
    steps:
      - do:
          {type: hit, actor: ilse, target: gorm, dodge: {surprise_move: 3, supporting_skill: 2}, defense_modifier: -1,
           choices: {gorm: {defense: dodge}}, dice: {ilse: {attack: [4, 4, 5]}, gorm: {defense: [3, 4, 4]}}}
        expect: {outcome: {defense_score: 1, success: false}}
  - name: a parry takes the GM's modifier and the answer's, and none of a dodge's bonuses
    steps:
      - do:
          {type: hit, actor: ilse, target: gorm, dodge: {surprise_move: 3}, defense_modifier: 2,
           choices: {gorm: {defense: {value: parry, modifier: -1}}}, dice: {ilse: {attack: [4, 4, 5]}, gorm: {defense: [3, 4, 4]}}}
        expect: {outcome: {defense_score: 1}}
  - name: with no room there is no dodge, but there is a parry
    steps:
      - do:
          {type: hit, actor: ilse, target: gorm, dodge: {no_room: true}, choices: {gorm: {defense: dodge}},
           dice: {ilse: {attack: [4, 4, 5]}}}
        expect: {refused: not_allowed}
      - do:
          {type: hit, actor: ilse, target: gorm, dodge: {no_room: true}, choices: {gorm: {defense: parry}},
           dice: {ilse: {attack: [4, 4, 5]}, gorm: {defense: [3, 3, 4]}}}
        expect: {outcome: {success: false, defense_score: 1}}
  - name: the Stunned cannot defend
    set: {gorm: {stamina: -1, reactions: auto}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, choices: {gorm: {defense: parry}}, dice: {ilse: {attack: [4, 4, 5]}}}
        expect: {refused: blocked_by_condition}
      - do: &undefended {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [4, 4, 5], damage: [1, 1]}}}
        expect: {outcome: {defense_score: null, damage: {stamina: 2}}}
  - name: the Unconscious cannot defend, even with a guard up
    set: {gorm: {body: -1, guard: parry, reactions: ask}}
    steps:
      - do: *undefended
        expect: {outcome: {defense_score: null, shield_used: false, damage: {stamina: 2}}}
  - name: the Stunned can defend while staying active
    set: {gorm: {stamina: -1, conditions: [staying_active]}}
    steps:
      - do: *parried
        expect: {outcome: {success: false, defense_score: 5}}
  - name: "house rule: all the Stunned can defend"
    rules: {stunned_defend: true}
    set: {gorm: {stamina: -1}}
    steps:
      - do: *parried
        expect: {outcome: {success: false, defense_score: 5}}
