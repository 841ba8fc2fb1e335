# Everyone has 30 Stamina and 12 Body, and hits on 13 for 3 Stamina. `hit` scores 4 and deals 7 Stamina and 2 Body.
# A type counts a hit's points as one total, of which Stamina comes first.
system: 3d6
definitions:
  - &sheet
    stats: {strength: 12, agility: 10, constitution: 10, willpower: 10, initiative: 10, speed: 2}
    skills: {axe: 3}
    max_stamina: 30
    max_body: 12
    weapon: {name: Axe, skill: axe, required_strength: 12, damage_class: 2, damage_type: impact}
  - &blow {attack: [3, 3, 3], damage: [3, 4]}
  - &hit {type: hit, actor: ilse, target: gorm, dice: {ilse: *blow}}
  - &fire {type: damage, target: gorm, amount: {stamina: 8}, damage_type: fire}
rules:
  homebrew:
    damage_types: [silver]
    counters: {ward: {max: 5, start: 0}}
    feats:
      fireproof: {effects: [{trigger: always, do: [{immune: fire}]}]}
      half_fire: {effects: [{trigger: always, do: [{resist: fire}]}]}
      less_fire: {effects: [{trigger: always, do: [{resist: fire, by: 2}]}]}
      dry: {effects: [{trigger: always, do: [{weak: fire}]}]}
      oily: {effects: [{trigger: always, do: [{weak: fire, by: 3}]}]}
      rubbery: {effects: [{trigger: always, do: [{resist: impact}, {weak: silver, by: 2}]}]}
      frail: {effects: [{trigger: take_damage, do: [{add: {stamina_damage: 1}}]}]}
      warded: {effects: [{trigger: take_damage, do: [{absorb: ward}]}]}
    items:
      silver_axe: {weapon: {skill: axe, required_strength: 12, damage_class: 2, damage_type: silver}}
      brand:
        weapon: {skill: axe, required_strength: 12, damage_class: 2, damage_type: fire}
        effects: [{trigger: result, when: ["action:hit", "result:success"], do: [{damage: {stamina: 3}, damage_type: fire, to: target}]}]
    actions:
      flame_blow: {like: hit, damage_type: fire}
state:
  combatants: [{<<: *sheet, id: ilse, side: party}, {<<: *sheet, id: gorm, side: raiders}]
scenarios:
  - name: the damage command takes a type, and resistance halves only that type
    set: {gorm: {feats: [half_fire]}}
    steps:
      - do: {<<: *fire, amount: {stamina: 7}}
        expect: {combatants: {gorm: {stamina: 27}}, cites: [effect.damage_types, feat.half_fire]}
      - do: {<<: *fire, damage_type: Cold}
        expect: {combatants: {gorm: {stamina: 19}}}
      - do: {<<: *fire, damage_type: frie}
        expect: {refused: invalid}
  - name: a type with no table is rolled on that of impact
    steps:
      - do: {type: damage, target: gorm, damage_class: 2, damage_type: acid, dice: {gorm: {damage: [3, 4]}}}
        expect: {outcome: {damage: {stamina: 7, body: 2}}, cites: [damage.other_types]}
  - name: only the best resistance counts, whichever that is for this amount
    set: {gorm: {feats: [half_fire, less_fire]}}
    steps:
      - do: *fire
        expect: {combatants: {gorm: {stamina: 26}}}
      - do: {<<: *fire, amount: {stamina: 2}}
        expect: {combatants: {gorm: {stamina: 26}}}
  - name: only the worst weakness counts, and it comes before the resistance
    set: {gorm: {feats: [half_fire, dry, oily]}}
    steps:
      - do: *fire
        expect: {combatants: {gorm: {stamina: 24}}}
      - do: {<<: *fire, amount: {stamina: 3}}
        expect: {combatants: {gorm: {stamina: 21}}}
  - name: immunity is final
    set: {gorm: {feats: [oily, fireproof, frail]}}
    steps:
      - do: {<<: *hit, type: use, action: flame_blow}
        expect: {outcome: {success: true, damage: {stamina: 0, body: 0}}, combatants: {gorm: {stamina: 30, body: 12}}}
  - name: damage meets Resilience, its type, the effects on take_damage, and then a ward
    set: {gorm: {armor: 2, feats: [warded, frail, half_fire], counters: {ward: 3}}}
    steps:
      # 12 is 10 past armour, is halved to 5 and raised to 6, of which the ward takes 3.
      - do: {<<: *fire, amount: {stamina: 12}}
        expect: {combatants: {gorm: {stamina: 27}}}
  - name: a resistance applies once to both pools of a blow and its effect together
    set: {ilse: {weapon: brand}, gorm: {feats: [less_fire]}}
    steps:
      - do: *hit
        expect: {combatants: {gorm: {stamina: 22, body: 10}}}
  - name: so does a weakness
    set: {ilse: {weapon: brand}, gorm: {feats: [oily]}}
    steps:
      - do: *hit
        expect: {combatants: {gorm: {stamina: 17, body: 10}}}
  - name: a damage table is a type, and halving takes from both pools
    set: {gorm: {feats: [rubbery]}}
    steps:
      - do: *hit
        expect: {outcome: {damage: {stamina: 3, body: 1}}}
  - name: a weapon has the table's own type
    set: {ilse: {weapon: silver_axe}, gorm: {feats: [rubbery]}}
    steps:
      - do: *hit
        expect: {outcome: {damage: {stamina: 9, body: 2}}}
