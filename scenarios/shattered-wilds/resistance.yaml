# Karmic Resistance and Steel Conviction, in edition 2026-02. Mara attacks at +8; Brock has Body 1 and Karma 4.
system: shattered-wilds
editions: [2026-02]
state:
  combatants:
    - {id: mara, side: party, stats: {str: 3}, equipment: [mace]}
    - {id: brock, side: raiders, level: 3, stats: {karma: 4}}
definitions:
  - &strike {type: strike, actor: mara, target: brock, dice: {mara: {attack: [4, 6]}, brock: {defense: [4, 6]}}}
  - &karma {brock: {karmic_resistance: true}}
scenarios:
  - name: Karma is rolled once, and if it fails too the first result stands
    steps:
      - do: &nearly {<<: *strike, choices: *karma, dice: {mara: {attack: [4, 6]}, brock: {defense: [4, 6], karmic_resistance: [6, 7]}}}
        expect: {outcome: {success: true, against: 11, damage: {vp: 2}}, combatants: {brock: {heroism: 2}}}
  - name: "house rule: a failed Karma roll sets the Shifts"
    rules: {failed_karma: replaces}
    steps:
      - {do: *nearly, expect: {outcome: {success: true, against: 17, damage: {vp: 1}}}}
  - name: Karma turns a Special Attack too, and needs no AP
    set: {brock: {ap: 0}}
    steps:
      - do: {<<: *strike, type: trip, choices: *karma, dice: {mara: {attack: [4, 6]}, brock: {defense: [4, 6], karmic_resistance: [7, 8]}}}
        expect: {outcome: {success: false}, derived: {brock: {conditions: []}}}
  - name: a contest that is won needs no Karma
    steps:
      - {do: {<<: *strike, modifier: -7, choices: *karma}, expect: {outcome: {success: false}, combatants: {brock: {heroism: 3}}}}
  - name: Karmic Resistance is Channel
    set: {brock: {conditions: [distraught]}}
    steps:
      - {do: {<<: *strike, choices: *karma}, expect: {unused_choices: [{who: brock, key: karmic_resistance}]}}
  - name: "auto: no Heroism is spent"
    set: {brock: {reactions: auto, ap: 0}}
    steps:
      - {do: *strike, expect: {combatants: {brock: {heroism: 3, vp: 3}}}}
  - name: "ask: Karmic Resistance is decided before Shrug Off"
    set: {brock: {reactions: ask}}
    steps:
      - do: {<<: *strike, choices: {brock: {defense: none}}}
        expect: {prompt: {who: brock, key: karmic_resistance, options: [{value: false}, {value: true, cost: {heroism: 1}}]}}
  - name: inside an Opportunity Attack, Karmic Resistance carries its cause
    steps:
      - do:
          type: stride
          actor: brock
          threatened_by: [mara]
          choices: {mara: {opportunity_attack: strike}, brock: {karmic_resistance@mara.opportunity_attack: true}}
          dice:
            mara: {attack@mara.opportunity_attack: [4, 6]}
            brock: {defense@mara.opportunity_attack: [4, 6], karmic_resistance@mara.opportunity_attack: [7, 8]}
        expect: {combatants: {brock: {vp: 5, heroism: 2}}}
  - name: Steel Conviction is Concentrate
    set: {brock: {conditions: [distracted]}}
    steps:
      - do: {<<: *strike, stat: int, against: soul, choices: {brock: {defense: steel_conviction}}}
        expect: {refused: blocked_by_condition}
