# The three reaction policies, and asking for real dice.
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
  - name: "never: an unanswered defence is none"
    steps:
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [4, 4, 4], damage: [2, 2]}}}
        expect: {outcome: {defense_score: null}, combatants: {gorm: {stamina: 14}}}
  - name: "auto: the defence with the higher target is taken"
    set: {gorm: {reactions: auto}}
    steps:
      - do: &answered {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [4, 4, 4]}, gorm: {defense: [2, 2, 2]}}}
        expect: {outcome: {defense_score: 5}}
  - name: "auto: a nimble defender dodges"
    set: {gorm: {reactions: auto, skills: {unarmed: 7}}}
    steps:
      - do: *answered
        expect: {outcome: {defense_score: 7}}
  - name: "auto: the round's own action goes on a defence only at half Body"
    set: {gorm: {reactions: auto, body: 6}}
    steps:
      - do: {type: start_encounter, dice: {ilse: {initiative: [2, 2, 2]}, gorm: {initiative: [5, 5, 5], speed: [1]}}}
      - do: {type: adjust, target: ilse, set: {extra_actions: 1}}
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [4, 4, 4], damage: [1, 2]}}}
        expect: {outcome: {defense_score: null}, combatants: {gorm: {body: 5, actions: 1}}}
      - do: *answered
        expect: {outcome: {defense_score: 5}, combatants: {gorm: {actions: 0}}}
  - name: "ask: the Hit pauses with nothing spent, and an answer finishes it"
    set: {gorm: {reactions: ask}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [4, 4, 4]}}}
        expect:
          prompt: {kind: choice, who: gorm, key: defense, default: none, options: [{value: none}, {value: parry}, {value: dodge}]}
          combatants: {ilse: {stamina: 30}}
      - do: {type: hit, actor: ilse, target: gorm, choices: {gorm: {defense: none}}, dice: {ilse: {attack: [4, 4, 4], damage: [2, 2]}}}
        expect: {combatants: {ilse: {stamina: 27}, gorm: {stamina: 14}}}
  - name: "ask: only what is possible is offered"
    set: {gorm: {reactions: ask, weapon: null, shield: null}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [4, 4, 4]}}}
        expect: {prompt: {options: [{value: none}, {value: dodge}]}}
  - name: "ask: a raised guard answers with no question"
    set: {gorm: {reactions: ask, guard: parry}}
    steps:
      - do: *answered
        expect: {outcome: {defense_score: 5}}
  - name: real dice are asked for one roll at a time, and only when needed
    set: {ilse: {rolls: ask}, gorm: {rolls: ask}}
    steps:
      - do: {type: hit, actor: ilse, target: gorm, choices: {gorm: {defense: dodge}}}
        expect: {prompt: {kind: roll, who: ilse, key: attack, count: 3, sides: 6}}
      - do: {type: hit, actor: ilse, target: gorm, choices: {gorm: {defense: dodge}}, dice: {ilse: {attack: [4, 4, 4]}}}
        expect: {prompt: {kind: roll, who: gorm, key: defense, count: 3}}
      - do:
          {type: hit, actor: ilse, target: gorm, choices: {gorm: {defense: dodge}},
           dice: {ilse: {attack: [4, 4, 4]}, gorm: {defense: [6, 6, 6]}}}
        expect: {prompt: {kind: roll, who: ilse, key: damage, count: 2}, combatants: {ilse: {stamina: 30}}}
      - do: {type: hit, actor: ilse, target: gorm, dice: {ilse: {attack: [6, 6, 6]}}}
        expect: {outcome: {success: false}, combatants: {ilse: {stamina: 27}}}
  - name: in Take Hit the damage dice are asked of the target
    set: {gorm: {rolls: ask}}
    steps:
      - do: {type: damage, target: gorm, damage_class: 5, damage_type: impact}
        expect: {prompt: {kind: roll, who: gorm, key: damage, count: 5}}
