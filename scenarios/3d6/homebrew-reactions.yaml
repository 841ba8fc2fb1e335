# Everyone has 30 Stamina and 12 Body, and hits on 13 for 3 Stamina. `hit` scores 4 and deals 7 Stamina and 2 Body.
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
  - &lost {type: hit, actor: ilse, target: gorm}
  - &field
    map: {grid: square}
    combatants: [{<<: *sheet, id: ilse, side: party, at: [0, 0]}, {<<: *sheet, id: gorm, side: raiders, at: [1, 0]}]
rules:
  homebrew:
    counters: {legendary: {max: 1, refills: turn_start}, grudge: {max: 9, start: 0}}
    feats:
      intervene:
        effects:
          - trigger: other_action
            when: ["against:hit", "aimed_at:ally"]
            pay: {stamina: 4}
            check: {stat: willpower}
            do: [{cancel: true}]
      spiky: {effects: [{trigger: other_action, when: ["aimed_at:self"], do: [{damage: {body: 1}, to: target}]}]}
      repulsive: {effects: [{trigger: other_action, when: ["aimed_at:self"], do: [{push: 1, to: target}]}]}
      watchful: {effects: [{trigger: other_action, do: [{gain: {grudge: 1}}]}]}
      relentless: {effects: [{trigger: other_turn_end, when: ["target_is:foe"], pay: {legendary: 1}, do: [{act: hit}]}]}
      vengeful: {effects: [{trigger: other_down, when: ["target_is:ally"], do: [{gain: {grudge: 1}}]}]}
state:
  combatants:
    - {<<: *sheet, id: ilse, side: party}
    - {<<: *sheet, id: ada, side: party}
    - {<<: *sheet, id: gorm, side: raiders}
    - {<<: *sheet, id: tove, side: raiders}
scenarios:
  - name: a reaction with a price is a decision, and the Hit that it cancels stays paid for
    set: {tove: {feats: [intervene], reactions: ask}}
    steps:
      - do: *lost
        expect: {prompt: {who: tove, decision: intervene}}
      - do: {<<: *lost, choices: {tove: {intervene: true}}, dice: {tove: {check@tove.intervene: [3, 3, 4]}}}
        expect:
          outcome: {success: false}
          combatants: {ilse: {stamina: 27}, tove: {stamina: 26}, gorm: {stamina: 30}}
          cites: [effect.reactions, feat.intervene]
      - do: {<<: *hit, target: ada}
        expect: {prompt: null}
  - name: one whose check fails is paid for, and the Hit goes on
    set: {tove: {feats: [intervene]}}
    steps:
      - do: {<<: *hit, choices: {tove: {intervene: true}}, dice: {ilse: *blow, tove: {check@tove.intervene: [3, 4, 4]}}}
        expect: {combatants: {tove: {stamina: 26}, gorm: {stamina: 23}}}
  - name: without a price it always happens, and ends the action only if it fells the actor
    set: {ilse: {body: 1}, gorm: {feats: [spiky]}}
    steps:
      - do: *hit
        expect: {combatants: {ilse: {body: 0}, gorm: {stamina: 23}}}
      - do: *lost
        expect: {combatants: {ilse: {body: -1, stamina: 24}, gorm: {stamina: 23}}, cites: [effect.reactions]}
  - name: or moves the actor
    state: *field
    set: {gorm: {feats: [repulsive]}}
    steps:
      - do: *lost
        expect: {combatants: {ilse: {at: [-1, 0], stamina: 27}, gorm: {stamina: 30}}, cites: [effect.reactions]}
  - name: nobody reacts to a defence, or while Unconscious
    set: {ada: {feats: [watchful]}, tove: {feats: [watchful], body: -1}}
    steps:
      - do: {<<: *hit, choices: {gorm: {defense: parry}}, dice: {ilse: *blow, gorm: {defense: [6, 6, 6]}}}
        expect: {derived: {ada: {counters: {grudge: 1}}, tove: {counters: {grudge: 0}}}}
  - name: a boss hits as a foe's turn ends, for Stamina and no action, while its counter lasts
    set: {gorm: {feats: [relentless], reactions: ask}}
    steps:
      - do: {type: start_encounter, initiative: {ilse: 4, ada: 3, gorm: 2, tove: 1}}
      - do: {type: end_turn}
        expect: {prompt: {who: gorm, decision: relentless}}
      - do:
          type: end_turn
          choices: {gorm: {relentless: true}}
          dice: {gorm: {attack@gorm.relentless: [3, 3, 3], damage@gorm.relentless: [3, 4]}}
        expect:
          combatants: {ilse: {stamina: 23, body: 10}, gorm: {actions: 1, stamina: 27, counters: {legendary: 0}}}
          encounter: {turn: ada}
      - do: {type: end_turn}
        expect: {prompt: null, encounter: {turn: gorm}, derived: {gorm: {counters: {legendary: 1}}}}
  - name: that is offered only when the action is possible
    state: *field
    set: {gorm: {feats: [relentless], reactions: ask, at: [2, 0]}}
    steps:
      - do: {type: end_turn, actor: ilse}
        expect: {prompt: null, derived: {gorm: {counters: {legendary: 1}}}}
  - name: someone else going down is answered once
    set: {tove: {feats: [vengeful]}, gorm: {body: 1}, ada: {body: 1}}
    steps:
      - do: {<<: *hit, target: ada}
        expect: {derived: {tove: {counters: {grudge: 0}}}}
      - do: *hit
        expect: {combatants: {tove: {counters: {grudge: 1}}}}
      - do: *hit
        expect: {combatants: {tove: {counters: {grudge: 1}}}}
