# Ada Hits against 10 + 3. Everyone rolls morale against 10.
system: 3d6
definitions:
  - &sheet
    max_stamina: 20
    max_body: 10
    stats: {strength: 8, agility: 10, constitution: 12, willpower: 10, initiative: 10, speed: 1}
    skills: {long_sword: 3}
    weapon: {skill: LongSword, required_strength: 8, damage_class: 1, damage_type: impact}
state:
  combatants:
    - {<<: *sheet, id: ada, side: guards}
    - {<<: *sheet, id: bron, side: thugs}
    - {<<: *sheet, id: cole, side: thugs}
scenarios:
  - name: a skill is found in any spelling
    steps:
      - do: {type: hit, actor: ada, target: bron}
        expect: {outcome: {target: 13}}
  - name: a defence that does not exist is refused, even with a guard up
    set: {bron: {guard: parry}}
    steps:
      - do: {type: hit, actor: ada, target: bron, dice: {ada: {attack: [3, 3, 3]}}, choices: {bron: {defense: banana}}}
        expect: {refused: not_allowed}
  - name: a morale roll answers its cause, and a new cause makes another due
    set: {bron: {body: 5}}
    steps:
      - do: &holds {type: morale, actor: bron, dice: {bron: {willpower: [2, 3, 4]}}}
        expect: {derived: {bron: {morale_due: false}}}
      - do: {type: adjust, target: cole, set: {body: -1}}
        expect: {derived: {bron: {morale_due: true}}}
      - do: *holds
        expect: {derived: {bron: {morale_due: false}}}
  - name: someone who is healed and hurt again is due again
    set: {bron: {body: 5}}
    steps:
      - do: *holds
      - do: {type: adjust, target: bron, set: {body: 9}}
      - do: {type: adjust, target: bron, set: {body: 4}}
        expect: {derived: {bron: {morale_due: true}}}
  - name: a later success ends Withdrawing
    set: {bron: {conditions: [withdrawing]}}
    steps:
      - do: *holds
        expect: {combatants: {bron: {conditions: []}}, cites: [morale.ends]}
  - name: so does the end of the encounter
    set: {bron: {conditions: [withdrawing]}}
    steps:
      - do: {type: start_encounter}
      - do: {type: end_encounter}
        expect: {derived: {bron: {conditions: [], down: false}}}
  - name: the Unconscious are not asked for their Initiative dice
    set: {bron: {body: -1, rolls: ask}}
    steps:
      - do: {type: start_encounter}
        expect: {prompt: null}
  - name: a condition holds until the last of its sources has ended
    set: {bron: {conditions: [{name: Burning, custom: true, source: oil}]}}
    steps:
      - do: {type: conditions, target: bron, add: [{name: burning, custom: true, source: torch, turns: 1}]}
      - do: {type: end_turn, actor: bron}
        expect: {combatants: {bron: {conditions: [{name: Burning, source: oil}]}}, cites: [table.sources]}
