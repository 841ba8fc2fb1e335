# Take Hit. Here Gorm wears armour of Resilience 3; his shield has 4. Ilse has neither.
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
      armor: 3
      weapon: {name: Pike, skill: pike, required_strength: 8, damage_class: 2, damage_type: piercing}
      shield: {resilience: 4}
scenarios:
  - name: the impact table, face by face
    set: {ilse: {max_stamina: 100, max_body: 100}}
    steps:
      - do: {type: damage, target: ilse, damage_class: 1, damage_type: impact, dice: {ilse: {damage: [1]}}}
        expect: {outcome: {raw: {stamina: 1, body: 0}}}
      - do: {type: damage, target: ilse, damage_class: 1, damage_type: impact, dice: {ilse: {damage: [2]}}}
        expect: {outcome: {raw: {stamina: 2, body: 1}}}
      - do: {type: damage, target: ilse, damage_class: 1, damage_type: impact, dice: {ilse: {damage: [3]}}}
        expect: {outcome: {raw: {stamina: 3, body: 1}}}
      - do: {type: damage, target: ilse, damage_class: 1, damage_type: impact, dice: {ilse: {damage: [4]}}}
        expect: {outcome: {raw: {stamina: 4, body: 1}}}
      - do: {type: damage, target: ilse, damage_class: 1, damage_type: impact, dice: {ilse: {damage: [5]}}}
        expect: {outcome: {raw: {stamina: 5, body: 1}}}
      - do: {type: damage, target: ilse, damage_class: 1, damage_type: impact, dice: {ilse: {damage: [6]}}}
        expect: {outcome: {raw: {stamina: 6, body: 2}}, combatants: {ilse: {stamina: 79, body: 94}}}
  - name: the piercing table, face by face
    steps:
      - do: {type: damage, target: ilse, damage_class: 1, damage_type: piercing, dice: {ilse: {damage: [1]}}}
        expect: {outcome: {raw: {stamina: 1, body: 0}}}
      - do: {type: damage, target: ilse, damage_class: 1, damage_type: piercing, dice: {ilse: {damage: [2]}}}
        expect: {outcome: {raw: {stamina: 1, body: 1}}}
      - do: {type: damage, target: ilse, damage_class: 1, damage_type: piercing, dice: {ilse: {damage: [3]}}}
        expect: {outcome: {raw: {stamina: 2, body: 1}}}
      - do: {type: damage, target: ilse, damage_class: 1, damage_type: piercing, dice: {ilse: {damage: [4]}}}
        expect: {outcome: {raw: {stamina: 3, body: 1}}}
      - do: {type: damage, target: ilse, damage_class: 1, damage_type: piercing, dice: {ilse: {damage: [5]}}}
        expect: {outcome: {raw: {stamina: 3, body: 2}}}
      - do: {type: damage, target: ilse, damage_class: 1, damage_type: piercing, dice: {ilse: {damage: [6]}}}
        expect: {outcome: {raw: {stamina: 4, body: 2}}, combatants: {ilse: {stamina: 16, body: 5}}}
  - name: "house rule: a table read by total, whose last row serves for all above"
    rules: {damage_tables: {piercing: {by: total, rows: [[0, 0], [1, 0], [2, 1], [5, 3]]}}}
    steps:
      - do: {type: damage, target: ilse, damage_class: 2, damage_type: piercing, dice: {ilse: {damage: [1, 2]}}}
        expect: {outcome: {raw: {stamina: 2, body: 1}}}
      - do: {type: damage, target: ilse, damage_class: 2, damage_type: piercing, dice: {ilse: {damage: [6, 5]}}}
        expect: {outcome: {raw: {stamina: 5, body: 3}}}
      - do: {type: damage, target: ilse, damage_class: 2, damage_type: impact, dice: {ilse: {damage: [6, 5]}}}
        expect: {outcome: {raw: {stamina: 11, body: 3}}}
  - name: "house rule: a table read by face serves a Hit too"
    rules: {damage_tables: {impact: {by: face, rows: [[0, 0], [0, 0], [1, 0], [1, 0], [7, 1], [9, 4]]}}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [3, 3, 3], damage: [3, 6]}}}
        expect: {outcome: {raw: {stamina: 10, body: 4}, damage: {stamina: 8, body: 3}}}
  - name: Resilience absorbs in turn, Stamina first
    steps:
      - do: &plain {type: damage, target: gorm, amount: {stamina: 8, body: 5}}
        expect:
          outcome: {success: true, shield_used: false, damage: {stamina: 6, body: 4},
                    absorbed: {armor: {stamina: 2, body: 1}, shield: {stamina: 0, body: 0}}}
          combatants: {gorm: {stamina: 12, body: 6}}
  - name: "house rule: Body is absorbed first"
    rules: {absorb_first: body}
    steps:
      - do: *plain
        expect: {outcome: {damage: {stamina: 7, body: 3}}}
  - name: when one amount is used up, the rest of the Resilience goes to the other
    steps:
      - do: {type: damage, target: gorm, amount: {stamina: 8, body: 0}}
        expect: {outcome: {damage: {stamina: 5, body: 0}}}
      - do: {type: damage, target: gorm, amount: {stamina: 1, body: 5}}
        expect: {outcome: {damage: {stamina: 0, body: 3}}}
  - name: "house rule: Resilience that finds nothing to absorb is wasted"
    rules: {absorb_spillover: false}
    steps:
      - do: {type: damage, target: gorm, amount: {stamina: 8, body: 0}}
        expect: {outcome: {damage: {stamina: 6, body: 0}}}
  - name: Resilience to spare heals nothing
    set: {gorm: {stamina: 5, body: 5}}
    steps:
      - do: {type: damage, target: gorm, amount: {stamina: 1, body: 1}}
        expect: {outcome: {success: true, damage: {stamina: 0, body: 0}}, combatants: {gorm: {stamina: 5, body: 5}}}
  - name: the shield joins in at 2 above the parry, and armour and shield alternate as one
    steps:
      - do: {type: damage, target: gorm, amount: {stamina: 8, body: 5}, hit_score: 6, parry_score: 4}
        expect: {outcome: {shield_used: true, effective_score: 2, damage: {stamina: 4, body: 2}}}
  - name: the shield is overwhelmed at 3 above the parry
    steps:
      - do: {type: damage, target: gorm, amount: {stamina: 8, body: 5}, hit_score: 7, parry_score: 4}
        expect: {outcome: {shield_used: false, effective_score: 3, damage: {stamina: 6, body: 4}}}
  - name: "house rule: the shield test uses the effective score"
    rules: {shield_test_score: effective}
    steps:
      - do: {type: damage, target: gorm, amount: {stamina: 8, body: 5}, hit_score: 7, parry_score: 4}
        expect: {outcome: {shield_used: true, damage: {stamina: 4, body: 2}}}
  - name: a failed parry brings the shield in if it is close enough
    steps:
      - do: &near_parry {type: damage, target: gorm, amount: {stamina: 8, body: 5}, hit_score: 1, parry_score: -1}
        expect: {outcome: {shield_used: true, effective_score: 1, damage: {stamina: 4, body: 2}}}
      - do: {type: damage, target: gorm, amount: {stamina: 8, body: 5}, hit_score: 1, parry_score: -2}
        expect: {outcome: {shield_used: false}}
  - name: "house rule: a failed parry never brings the shield in"
    rules: {shield_on_failed_parry: false}
    steps:
      - do: *near_parry
        expect: {outcome: {shield_used: false, damage: {stamina: 6, body: 4}}}
  - name: with no parry there is no shield, however poor the hit
    steps:
      - do: &unparried {type: damage, target: gorm, amount: {stamina: 8, body: 5}, hit_score: 0}
        expect: {outcome: {shield_used: false, graze: false, damage: {stamina: 6, body: 4}}}
  - name: "house rule: the shield counts with no parry"
    rules: {shield_without_parry: true}
    steps:
      - do: *unparried
        expect: {outcome: {shield_used: true, damage: {stamina: 4, body: 2}}}
  - name: each flag drops its own part
    set: {gorm: {max_stamina: 50, max_body: 50}}
    steps:
      - do: {type: damage, target: gorm, amount: {stamina: 8, body: 5}, hit_score: 2, parry_score: 1, ignore_shield: true}
        expect: {outcome: {shield_used: false, damage: {stamina: 6, body: 4}}}
      - do: {type: damage, target: gorm, amount: {stamina: 8, body: 5}, hit_score: 2, parry_score: 1, ignore_armor: true}
        expect:
          outcome: {damage: {stamina: 6, body: 3}, absorbed: {armor: {stamina: 0, body: 0}, shield: {stamina: 2, body: 2}}}
      - do:
          {type: hit, actor: ilse, target: gorm, ignore_armor: true, ignore_shield: true, choices: {gorm: {defense: parry}},
           dice: {ilse: {attack: [3, 4, 4], damage: [6, 6]}, gorm: {defense: [3, 3, 4]}}}
        expect: {outcome: {damage: {stamina: 12, body: 4}}}
  - name: a parry score above the hit score cancels Take Hit
    steps:
      - do: {type: damage, target: gorm, damage_class: 4, damage_type: impact, hit_score: 1, parry_score: 2}
        expect: {outcome: {success: false, effective_score: -1}, combatants: {gorm: {stamina: 18, body: 10}}}
  - name: a graze is halved before Resilience
    steps:
      - do: {type: damage, target: gorm, amount: {stamina: 15, body: 9}, hit_score: 2, parry_score: 2}
        expect: {outcome: {graze: true, shield_used: true, damage: {stamina: 3, body: 1}}}
  - name: Stamina and Body go negative freely
    steps:
      - do: {type: damage, target: ilse, amount: {stamina: 100, body: 40}}
        expect: {combatants: {ilse: {stamina: -70, body: -28}}}
