# Distract, which only edition 2025-07 has. Skiv's Speechcraft is 5 and Presence 9; Mara's Tenacity is 2 and Discipline 4.
system: shattered-wilds
editions: [2025-07]
state:
  combatants:
    - {id: mara, side: party, stats: {tenacity: 2, discipline: 4}, equipment: [mace]}
    - {id: skiv, side: raiders, stats: {speechcraft: 5, presence: 9}}
definitions:
  - &heckles {skiv: {distract: true}}
scenarios:
  - name: Speechcraft over Tenacity leaves the actor Distracted, and the Concentrate action lost
    steps:
      - do: &heckled
          {type: focused_strike, actor: mara, target: skiv, threatened_by: [skiv], choices: *heckles,
           dice: {skiv: {check@skiv.distract: [3, 5]}, mara: {defense@skiv.distract: [4, 6]}}}
        expect:
          outcome: {lost: true}
          combatants: {mara: {ap: 1, fp: 4, conditions: [{name: distracted}]}, skiv: {ap: 3, vp: 5}}
  - name: a Distract that ties is paid for, and does nothing
    steps:
      - do: &seven
          {type: focused_strike, actor: mara, target: skiv, distracters: [skiv], choices: *heckles,
           dice: {skiv: {check@skiv.distract: [3, 4]}, mara: {defense@skiv.distract: [4, 6]}}}
        expect: {outcome: {lost: false}, combatants: {mara: {conditions: []}, skiv: {ap: 3}}}
  - name: only the first who takes it rolls, even if that fails
    state:
      combatants:
        - {id: mara, side: party, stats: {tenacity: 2}}
        - {id: shy, side: raiders}
        - {id: skiv, side: raiders, stats: {speechcraft: 5}}
        - {id: loud, side: raiders, reactions: auto}
    steps:
      - do:
          {type: focus, actor: mara, distracters: [shy, skiv, loud], choices: *heckles,
           dice: {skiv: {check@skiv.distract: [2, 3]}, mara: {defense@skiv.distract: [4, 6]}}}
        expect: {outcome: {lost: false}, combatants: {shy: {ap: 4}, skiv: {ap: 3}, loud: {ap: 4}}}
  - name: only a Concentrate action can be Distracted
    steps:
      - do: {type: stride, actor: mara, threatened_by: [skiv], choices: *heckles}
        expect: {unused_choices: &ignored [{who: skiv, key: distract}]}
  - name: the Silenced cannot Distract
    set: {skiv: {conditions: [silenced]}}
    steps:
      - do: {type: focus, actor: mara, distracters: [skiv], choices: *heckles}
        expect: {unused_choices: *ignored}
  - name: nobody Distracts an ally
    set: {skiv: {side: party}}
    steps:
      - do: &unheckled {type: focus, actor: mara, distracters: [skiv], choices: *heckles}
        expect: {unused_choices: *ignored}
  - name: nobody pays to Distract the Distracted
    set: {mara: {conditions: [distracted]}}
    steps:
      - do: *unheckled
        expect: {unused_choices: *ignored, combatants: {skiv: {ap: 4}, mara: {conditions: []}}}
  - name: "ask: the Opportunity Attack is decided before Distract"
    set: {skiv: {reactions: ask}}
    steps:
      - do: {type: focus, actor: mara, threatened_by: [skiv]}
        expect: {prompt: {who: skiv, key: opportunity_attack}}
      - do: {type: focus, actor: mara, threatened_by: [skiv], choices: {skiv: {opportunity_attack: none}}}
        expect: {prompt: {who: skiv, key: distract, options: [{value: false}, {value: true, cost: {ap: 1}}]}}
  - name: "auto: someone with AP to spare Distracts"
    set: {skiv: {reactions: auto}}
    steps:
      - do: {type: focus, actor: mara, distracters: [skiv], dice: {skiv: {check@skiv.distract: [3, 5]}, mara: {defense@skiv.distract: [4, 6]}}}
        expect: {outcome: {lost: true}}
  - name: "house rule: Distract rolls Presence"
    rules: {distract_stat: presence}
    steps:
      - do: *seven
        expect: {outcome: {lost: true}}
  - name: "house rule: Discipline resists Distract"
    rules: {distract_against: discipline}
    steps:
      - do: *heckled
        expect: {outcome: {lost: false}}
  - name: "house rule: the action goes on though its actor is Distracted"
    rules: {reactions_interrupt: false}
    steps:
      - do: *heckled
        expect: {outcome: {lost: false}, derived: {mara: {conditions: [distracted]}}}
