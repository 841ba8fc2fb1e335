# The roll of 3d6 against a target.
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
  - name: the score is the target less the roll, and 0 is enough
    steps:
      - check: {target: 12, dice: [1, 2, 5]}
        expect: {outcome: {success: true, roll: 8, target: 12, score: 4}}
      - check: {target: 12, dice: [6, 5, 1]}
        expect: {outcome: {success: true, score: 0}}
      - check: {target: 12, dice: [6, 5, 2]}
        expect: {outcome: {success: false, score: -1}}
  - name: a positive modifier helps and a negative one hinders
    steps:
      - check: {target: 9, modifier: 3, dice: [4, 4, 4]}
        expect: {outcome: {success: true, target: 12, score: 0}}
      - check: {target: 14, modifier: -3, dice: [4, 4, 4]}
        expect: {outcome: {success: false, target: 11, score: -1}}
  - name: a natural 3 can fail and a natural 18 can succeed
    steps:
      - check: {target: 2, dice: [1, 1, 1]}
        expect: {outcome: {success: false, score: -1}}
      - check: {target: 18, dice: [6, 6, 6]}
        expect: {outcome: {success: true, score: 0}}
  - name: "house rule: a natural 3 always succeeds and a natural 18 always fails"
    rules: {criticals: natural}
    steps:
      - check: {target: 2, dice: [1, 1, 1]}
        expect: {outcome: {success: true}}
      - check: {target: 25, dice: [6, 6, 6]}
        expect: {outcome: {success: false}}
      - check: {target: 3, dice: [1, 1, 2]}
        expect: {outcome: {success: false}}
      - check: {target: 17, dice: [6, 6, 5]}
        expect: {outcome: {success: true}}
  - name: "house rule: a natural 3 lands a hopeless Hit, and a natural 18 misses a sure one"
    rules: {criticals: natural}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, modifier: -12, dice: {ilse: {attack: [1, 1, 1], damage: [4, 4]}}}
        expect: {outcome: {success: true, damage: {stamina: 8, body: 2}}}
      - do: {type: hit, actor: ilse, target: gorm, modifier: 9, dice: {ilse: {attack: [6, 6, 6]}}}
        expect: {outcome: {success: false, damage: {stamina: 0, body: 0}}}
  - name: "house rule: success needs a score of 1"
    rules: {success_at: 1}
    steps:
      - check: {target: 12, dice: [4, 4, 4]}
        expect: {outcome: {success: false, score: 0}}
      - check: {target: 12, dice: [4, 4, 3]}
        expect: {outcome: {success: true, score: 1}}
  - name: a check adds its stat, its skill and the GM's modifier
    steps:
      - do: {type: check, actor: ilse, stat: agility, skill: knife, modifier: -1, dice: {ilse: {check: [2, 3, 4]}}}
        expect: {outcome: {success: true, target: 10, score: 1}, combatants: {ilse: {stamina: 30}}}
  - name: a skill that one lacks is 0
    steps:
      - do: {type: check, actor: gorm, stat: willpower, skill: haggling, dice: {gorm: {check: [2, 3, 4]}}}
        expect: {outcome: {success: false, target: 8, score: -1}}
  - name: the game's names are read in any letter case
    steps:
      - do: {type: Check, actor: ilse, stat: AGILITY, skill: Knife, dice: {ilse: {check: [2, 3, 4]}}}
        expect: {outcome: {target: 11}}
