# A corridor of six hexes, with Wren at its west end and Osk beside her.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &howl {type: use, action: howl, actor: wren}
rules:
  homebrew:
    counters: {calls: {max: 2}}
    feats:
      splitting: {effects: [{trigger: down, do: [{summon: {id: blob, max_vp: 2}}]}]}
    actions:
      howl: {cost: {ap: 1, calls: 1}, effects: [{trigger: result, do: [{summon: wolf}]}]}
      seance: {effects: [{trigger: result, do: [{summon: {id: spirit, template: wolf, max_vp: 2}, count: 4}]}]}
state:
  map: {grid: hex, bounds: {columns: [0, 5], rows: [0, 0]}}
  combatants:
    - {id: wren, side: party, at: [0, 0], reactions: ask}
    - {id: osk, side: raiders, at: [1, 0]}
scenarios:
  - name: a foe of the bestiary comes on the nearest free hex, on the bearer's side, while the counter lasts
    steps:
      - do: *howl
        expect: {combatants: {wren_wolf_1: {side: party, at: [2, 0], reactions: ask, movement: 6}}}
      - do: *howl
        expect: {combatants: {wren_wolf_2: {at: [3, 0]}}}
      - do: *howl
        expect: {refused: cannot_pay}
  - name: it has the bearer's Initiative, acts next, and stays after the encounter
    steps:
      - do: {type: start_encounter, initiative: {wren: 20, osk: 10}}
      - do: *howl
        expect: {combatants: {wren_wolf_1: {initiative: 20}}, encounter: {turn: wren}}
      - do: {type: end_turn}
        expect: {encounter: {round: 1, turn: wren_wolf_1}}
      - do: {type: end_encounter}
        expect: {combatants: {wren_wolf_1: {side: party}}}
  - name: several of a whole sheet come, as far as there is room within 4 hexes
    steps:
      - do: {<<: *howl, action: seance}
        expect: {combatants: {wren_spirit_1: {at: [2, 0], vp: 2}, wren_spirit_3: {at: [4, 0]}}}
      - do: {type: leave, actor: wren_spirit_4}
        expect: {refused: invalid}
  - name: a creature splits as it goes down
    set: {osk: {feats: [splitting]}}
    steps:
      - do: {type: damage, target: osk, amount: 5}
        expect: {combatants: {osk_blob_1: {side: raiders, vp: 2, at: [2, 0]}}}
  - name: a summons needs no map
    state: {combatants: [{id: wren, side: party}]}
    steps:
      - do: *howl
        expect: {combatants: {wren_wolf_1: {side: party}}}
