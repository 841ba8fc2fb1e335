# A pool of fury that fills as its bearer is hurt. Corin hits on 12, with two dice of impact.
system: 3d6
rules:
  homebrew:
    counters:
      fury: {max: 5, start: 0, refills: encounter_end}
    feats:
      berserker:
        summary: Gains 1 Fury for each wound to its Body. It can use Furious Blow.
        effects:
          - trigger: damaged
            when: ["pool:body"]
            do: [{gain: {fury: 1}}]
    actions:
      furious_blow:
        summary: For 2 Fury, a Hit at +2 with one more damage die.
        like: hit
        when: ["feat:berserker"]
        cost: {actions: 1, fury: 2}
        bonus: 2
        effects: [{trigger: hit, do: [{add: {damage_class: 1}}]}]
state:
  combatants:
    - {id: corin, side: party, feats: [berserker], template: bandit, armor: 0, stats: {agility: 9},
       weapon: {skill: axe, required_strength: 11, damage_class: 2, damage_type: impact}}
    - {id: bron, side: raiders, template: bandit, armor: 0}
definitions:
  - &wound {type: damage, target: corin, amount: {stamina: 2, body: 1}}
  - &blow {type: use, action: furious_blow, actor: corin, target: bron}
scenarios:
  - name: one wound is not enough, and two pay for a Furious Blow
    steps:
      - do: *wound
        expect: {combatants: {corin: {counters: {fury: 1}}}}
      - do: *blow
        expect: {refused: cannot_pay}
      - do: *wound
      - do: {<<: *blow, dice: {corin: {attack: [4, 5, 5], damage: [2, 3, 4]}}}
        expect: {outcome: {target: 14, damage: {stamina: 9, body: 3}}, combatants: {bron: {body: 5}}}
  - name: it is gone when the encounter ends
    set: {corin: {counters: {fury: 5}}}
    steps:
      - do: {type: start_encounter}
      - do: {type: end_encounter}
      - do: *blow
        expect: {refused: cannot_pay}
