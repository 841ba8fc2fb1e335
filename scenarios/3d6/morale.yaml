# Morale. Gorm has Willpower 8 and Nyx 10; they are the two raiders.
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
    - id: nyx
      side: raiders
      stats: {strength: 3, agility: 10, constitution: 8, willpower: 10, initiative: 8, speed: 1}
      max_stamina: 10
      max_body: 6
scenarios:
  - name: a passed morale roll changes nothing
    steps:
      - do: {type: morale, actor: gorm, modifier: 1, dice: {gorm: {willpower: [3, 3, 3]}}}
        expect: {outcome: {success: true, target: 9}, derived: {gorm: {conditions: []}}}
  - name: a failed morale roll means withdrawing, and the withdrawing can still fight
    steps:
      - do: {type: morale, actor: gorm, dice: {gorm: {willpower: [3, 3, 3]}}}
        expect: {outcome: {success: false}, combatants: {gorm: {conditions: [{name: withdrawing}]}}}
      - do: {type: hit, actor: gorm, target: ilse, dice: {gorm: {attack: [3, 3, 3], damage: [1, 1]}}}
        expect: {outcome: {success: true}}
  - name: a side rolls one by one
    steps:
      - do: {type: morale, side: raiders, modifier: -1, dice: {gorm: {willpower: [2, 3, 3]}, nyx: {willpower: [2, 3, 3]}}}
        expect:
          outcome: {rolls: {gorm: {success: false, score: -1}, nyx: {success: true, score: 1}}}
          derived: {gorm: {conditions: [withdrawing]}, nyx: {conditions: []}}
  - name: a side's players and its Unconscious do not roll
    set: {ilse: {side: raiders}, nyx: {body: -1}}
    steps:
      - do: {type: morale, side: raiders, modifier: -20}
        expect:
          derived: {ilse: {conditions: []}, gorm: {conditions: [withdrawing]}, nyx: {conditions: [unconscious]}}
  - name: morale is due at half Body, and never for a player
    set: {ilse: {body: 1}, gorm: {body: 6}}
    steps:
      - do: {type: damage, target: gorm, amount: {stamina: 1}}
        expect: {derived: {gorm: {morale_due: false}, ilse: {morale_due: false}}}
      - do: {type: damage, target: gorm, amount: {body: 1}}
        expect: {derived: {gorm: {morale_due: true}, nyx: {morale_due: false}}}
  - name: morale is due when half the side is Unconscious
    steps:
      - do: &fell_nyx {type: damage, target: nyx, amount: {body: 7}}
        expect: {derived: {gorm: {morale_due: true}, nyx: {morale_due: false}}}
  - name: morale is due when half the side is withdrawing
    steps:
      - do: {type: morale, actor: nyx, dice: {nyx: {willpower: [6, 6, 5]}}}
        expect: {derived: {gorm: {morale_due: true}}}
  - name: one down out of three is not half
    set: {ilse: {side: raiders}}
    steps:
      - do: *fell_nyx
        expect: {derived: {gorm: {morale_due: false}}}
  - name: "house rule: morale is due when a third of the side is out"
    rules: {morale_side_percent: 33}
    set: {ilse: {side: raiders}}
    steps:
      - do: *fell_nyx
        expect: {derived: {gorm: {morale_due: true}}}
  - name: "house rule: morale is due at a fifth of Body"
    rules: {morale_body_percent: 20}
    steps:
      - do: {type: damage, target: gorm, amount: {body: 7}}
        expect: {derived: {gorm: {morale_due: false}}}
      - do: {type: damage, target: gorm, amount: {body: 1}}
        expect: {derived: {gorm: {morale_due: true}}}
  - name: the Withdrawing are not down until they fall
    rules: {homebrew: {feats: {volatile: {effects: [{trigger: down, do: [{damage: {stamina: 3}}]}]}}}}
    set: {gorm: {feats: [volatile]}}
    steps:
      - do: {type: morale, side: raiders, modifier: -20}
        expect:
          derived: {gorm: {conditions: [withdrawing], down: false}, nyx: {conditions: [withdrawing], down: false}}
          combatants: {gorm: {stamina: 18}}
      - do: {type: damage, target: gorm, amount: {body: 11}}
        expect: {derived: {gorm: {down: true}, nyx: {down: false}}, combatants: {gorm: {stamina: 15}}}
  - name: the Withdrawing are still offered their effects
    rules: {homebrew: {feats: {flinch: {effects: [{trigger: take_damage, pay: {stamina: 1}, do: [{add: {body_damage: -2}}]}]}}}}
    set: {gorm: {feats: [flinch], conditions: [withdrawing]}}
    steps:
      - do: {type: damage, target: gorm, amount: {body: 3}, choices: {gorm: {flinch: true}}}
        expect: {combatants: {gorm: {stamina: 17, body: 9}}}
