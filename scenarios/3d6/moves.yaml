# Combat moves. Ilse hits on 13 with a class 2 impact axe. Gorm has Agility 8, shield 3 and Strength 9.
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
  - name: Surprise Move adds 1 a level, up to 3
    steps:
      - do: {type: hit, actor: ilse, target: gorm, moves: {surprise_move: 3}, dice: {ilse: {attack: [6, 5, 5], damage: [1, 1]}}}
        expect: {outcome: {target: 16, success: true}}
      - do: {type: hit, actor: ilse, target: gorm, moves: {surprise_move: 4}}
        expect: {refused: not_allowed}
  - name: Extended Aim adds 1 a level, and Bracing adds 1
    steps:
      - do: {type: hit, actor: ilse, target: gorm, moves: {extended_aim: 2}, dice: {ilse: {attack: [6, 5, 5]}}}
        expect: {outcome: {target: 15, success: false}}
      - do: {type: hit, actor: ilse, target: gorm, moves: {bracing: 1}, dice: {ilse: {attack: [6, 5, 5]}}}
        expect: {outcome: {target: 14}}
      - do: {type: hit, actor: ilse, target: gorm, moves: {bracing: 2}}
        expect: {refused: not_allowed}
  - name: Charge trades 1 to hit for a die
    steps:
      - do: {type: hit, actor: ilse, target: gorm, moves: {charge: 1}, dice: {ilse: {attack: [4, 4, 4], damage: [2, 3, 4]}}}
        expect: {outcome: {target: 12, damage: {stamina: 9, body: 3}}, combatants: {ilse: {stamina: 27}}}
  - name: Set Weapon adds 1 to hit and a die, and needs a weapon
    steps:
      - do: {type: hit, actor: ilse, target: gorm, with: unarmed, moves: {set_weapon: 1}}
        expect: {refused: needs_equipment}
      - do: {type: hit, actor: ilse, target: gorm, moves: {set_weapon: 1}, dice: {ilse: {attack: [4, 4, 6], damage: [1, 1, 6]}}}
        expect: {outcome: {target: 14, damage: {stamina: 8, body: 2}}}
  - name: a Placed Shot is at -4 and passes the armour
    set: {gorm: {armor: 6}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, moves: {placed_shot: 1}, dice: {ilse: {attack: [3, 3, 3], damage: [4, 5]}}}
        expect: {outcome: {target: 9, damage: {stamina: 9, body: 2}}}
  - name: a Placed Shot does not pass the shield
    set: {gorm: {armor: 6}}
    steps:
      - do:
          {type: hit, actor: ilse, target: gorm, moves: {placed_shot: 1}, choices: {gorm: {defense: parry}},
           dice: {ilse: {attack: [2, 2, 3], damage: [4, 5]}, gorm: {defense: [3, 3, 4]}}}
        expect: {outcome: {score: 2, defense_score: 1, shield_used: true, damage: {stamina: 7, body: 0}}}
  - name: a Throw is at -2, and the weapon leaves the hand even on a miss
    steps:
      - do: {type: hit, actor: ilse, target: gorm, moves: {throw: 1}, dice: {ilse: {attack: [4, 4, 4]}}}
        expect: {outcome: {target: 11, success: false}, combatants: {ilse: {weapon: null, stamina: 27}}}
      - do: {type: hit, actor: ilse, target: gorm, moves: {throw: 1}}
        expect: {refused: needs_equipment}
  - name: throwing from the off hand keeps the main weapon
    set: {ilse: {off_hand: {name: Knife, skill: knife, required_strength: 4, damage_class: 1, damage_type: piercing}}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, with: off_hand, moves: {throw: 1}, dice: {ilse: {attack: [1, 2, 3], damage: [6]}}}
        expect:
          outcome: {target: 6, damage: {stamina: 4, body: 2}}
          combatants: {ilse: {off_hand: null, weapon: {name: Axe}}}
  - name: a Shield Bash uses the shield's skill and class, as impact, at the unarmed cost
    set: {gorm: {stats: {strength: 17, agility: 8}, shield: {resilience: 4, bash_class: 2}}}
    steps:
      - do: {type: hit, actor: gorm, target: ilse, moves: {shield_bash: 1}, dice: {gorm: {attack: [3, 4, 4], damage: [6, 5]}}}
        expect: {outcome: {target: 11, damage: {stamina: 11, body: 3}}, combatants: {gorm: {stamina: 14}}}
  - name: a Shield Bash is dodged as an armed attack
    steps:
      - do:
          {type: hit, actor: gorm, target: ilse, moves: {shield_bash: 1}, choices: {ilse: {defense: dodge}},
           dice: {gorm: {attack: [3, 4, 4], damage: [3]}, ilse: {defense: [3, 3, 3]}}}
        expect: {outcome: {defense_score: -1, damage: {stamina: 3, body: 1}}}
  - name: a Shield Bash needs a shield
    steps:
      - do: {type: hit, actor: ilse, target: gorm, moves: {shield_bash: 1}}
        expect: {refused: needs_equipment}
  - name: moves add up, with each other and with extra strength
    steps:
      - do:
          {type: hit, actor: ilse, target: gorm, extra_strength: 1, moves: {Surprise Move: 2, charge: 1, placed-shot: 1},
           dice: {ilse: {attack: [3, 3, 4], damage: [1, 1, 1, 1]}}}
        expect: {outcome: {target: 10, damage: {stamina: 4, body: 0}}, combatants: {ilse: {stamina: 26}}}
  - name: "house rule: a changed move keeps the numbers that were not changed"
    rules: {moves: {charge: {to_hit: -3}}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, moves: {charge: 1}, dice: {ilse: {attack: [3, 3, 4], damage: [1, 1, 1]}}}
        expect: {outcome: {target: 10, damage: {stamina: 3}}}
  - name: a move never takes the class below 1
    rules: {moves: {charge: {levels: 3, to_hit: 1, damage_class: -1}}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, moves: {charge: 3}, dice: {ilse: {attack: [3, 3, 4], damage: [5]}}}
        expect: {outcome: {target: 16, damage: {stamina: 5, body: 1}}}
  - name: "house rule: a move of the table's own, which cannot take the class below 2"
    rules: {min_damage_class: 2, moves: {pulled_blow: {levels: 2, to_hit: 1, damage_class: -1}}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, moves: {pulled_blow: 2}, dice: {ilse: {attack: [3, 3, 4], damage: [5, 1]}}}
        expect: {outcome: {target: 15, damage: {stamina: 6, body: 1}}}
